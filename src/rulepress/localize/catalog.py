"""Load a language's PO catalog, and read and mark its entries."""

import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

import polib

from rulepress.formats.po import parse_po
from rulepress.formats.text import read_bytes
from rulepress.localize.messages import Message
from rulepress.localize.plurals import Plurals, plural_header, plurals_for
from rulepress.model.keys import Key
from rulepress.model.problems import Place, Problem, ProblemError

# Among an entry's references, this starts each further key that it translates.
ALSO = "also:"
# The comment with which a translator accepts an entry's warnings. Poedit can add comments, but no flags.
MEANT = "meant"
_MEANT_LINE = re.compile(rf"^{MEANT}\b", re.IGNORECASE | re.MULTILINE)


class Catalog:
    """A language's PO file, empty if there is none. Raises ProblemError, with the line, for a broken one."""

    def __init__(self, path: Path, language: str) -> None:
        self.path = path
        self.language = language
        # The file as it was read, by which saving can tell that someone else has changed it.
        self.data = read_bytes(path) if path.exists() else None
        self.po = parse_po(self.data or b"", path)
        header = self.po.metadata.get("Plural-Forms", "")
        self.has_plural_rule = bool(header) and "INTEGER" not in header
        try:
            self.plurals = Plurals(header, language) if self.has_plural_rule else self._usual_plurals()
        except (ValueError, SyntaxError):
            before = (self.data or b"").partition(b"Plural-Forms")[0]
            hint = f"For this language it is: {plural_header(language)}"
            place = Place(str(path), before.count(b"\n") + 1)
            raise ProblemError(Problem(place, "the Plural-Forms header is not a valid rule", hint)) from None

    def _usual_plurals(self) -> Plurals:
        """Choose a plural rule for a catalog without one, by the number of forms that its terms have."""
        terms = (entry for entry in self.po if entry.msgid_plural and any(translations(entry)))
        return plurals_for(self.language, next((len(entry.msgstr_plural) for entry in terms), 0))

    def use_plural_rule(self, plurals: Plurals) -> None:
        """Switch to another plural rule, and empty the forms of every term."""
        self.plurals, self.has_plural_rule = plurals, True
        self.po.metadata["Plural-Forms"] = plurals.header
        for entry in self.po:
            entry.msgstr_plural = dict.fromkeys(range(plurals.count), "") if entry.msgid_plural else {}

    def place(self, entry: polib.POEntry) -> Place:
        return Place(str(self.path), entry.linenum or 1)


def translations(entry: polib.POEntry) -> list[str]:
    """Return an entry's translation, or a term's plural forms, stripped and normalized."""
    texts = (
        [text for _, text in sorted(entry.msgstr_plural.items())] if entry.msgid_plural else [entry.msgstr]
    )
    return [unicodedata.normalize("NFC", text.strip()) for text in texts or [""]]


def key_of(entry: polib.POEntry) -> Key:
    """Return the entry's own key, which a catalog keeps as its context."""
    return Key.parse(entry.msgctxt or "")


def sharing_keys(entry: polib.POEntry) -> list[Key]:
    """List the keys that the entry translates beside its own."""
    places = (place.removeprefix(ALSO) for place, _ in entry.occurrences if place.startswith(ALSO))
    return [Key.parse(unquote(place)) for place in places]


def is_meant(entry: polib.POEntry) -> bool:
    """Tell whether the translator has accepted the entry's warnings."""
    return MEANT in entry.flags or bool(_MEANT_LINE.search(entry.tcomment))


def is_override(entry: polib.POEntry) -> bool:
    """Tell whether the entry is for its own key alone, though its text may repeat."""
    return is_meant(entry) and not sharing_keys(entry)


def mark_as_meant(entry: polib.POEntry) -> None:
    if not is_meant(entry):
        entry.tcomment = f"{entry.tcomment}\n{MEANT}".strip()


def set_needs_work(entry: polib.POEntry, needs_work: bool) -> None:
    """Set or clear the fuzzy flag. Clearing it also drops the earlier source."""
    entry.flags = [*["fuzzy"] * needs_work, *(flag for flag in entry.flags if flag != "fuzzy")]
    if not needs_work:
        entry.previous_msgctxt = entry.previous_msgid = entry.previous_msgid_plural = None


def is_reworded(entry: polib.POEntry, message: Message) -> bool:
    """Tell whether today's source differs from the one in the entry."""
    return (entry.msgid, entry.msgid_plural) != (message.source, message.plural)


def earlier_wording(entry: polib.POEntry) -> tuple[str, str]:
    """Return the source that the entry's translation was made for."""
    if entry.fuzzy and entry.previous_msgid:
        return entry.previous_msgid, entry.previous_msgid_plural or ""
    return entry.msgid, entry.msgid_plural
