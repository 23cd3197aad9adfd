"""Reading a PO file, and matching its entries to the game's texts."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import polib

from rulepress.localize.language import Plurals, plural_header
from rulepress.localize.messages import Message
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.encoding import decode
from rulepress.read.files import read_bytes

_STRING = r'"(?:[^"\\]|\\[\\"ntrvbf])*"'
_LINE = re.compile(rf"(?:(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])\s+)?{_STRING}")
# What each keyword may follow. polib takes a cut-off string or a missing msgstr without a word.
_FOLLOWS = {
    "msgctxt": ("", "msgstr", "msgstr[]"),
    "msgid": ("", "msgstr", "msgstr[]", "msgctxt"),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid",),
    "msgstr[]": ("msgid_plural", "msgstr[]"),
}


class Catalog:
    """A language's PO file, empty if there is none. Raises ProblemError, with the line, for a broken one."""

    def __init__(self, path: Path, language: str) -> None:
        self.path = path
        self.language = language
        self.po = _parse(path) if path.exists() else polib.POFile(wrapwidth=0)
        header = self.po.metadata.get("Plural-Forms", "")
        self.has_plural_rule = bool(header) and "INTEGER" not in header
        try:
            self.plurals = Plurals(header if self.has_plural_rule else plural_header(language), language)
        except (ValueError, SyntaxError):
            before = read_bytes(path).partition(b"Plural-Forms")[0]
            hint = f"For this language it is: {plural_header(language)}"
            place = Place(str(path), before.count(b"\n") + 1)
            raise ProblemError(Problem(place, "the Plural-Forms header is not a valid rule", hint)) from None

    def place(self, entry: polib.POEntry) -> Place:
        return Place(str(self.path), entry.linenum or 1)

    def match(self, messages: Sequence[Message]) -> dict[str, polib.POEntry]:
        """The entry for each message that has one.

        An entry goes first to the same key and text, then to the very same text under a new key (an id
        changed), and last to its own key with new words, where it is outdated.
        """
        wanted = {message.key: (message.source, message.plural) for message in messages}
        matched: dict[str, polib.POEntry] = {}
        loose: dict[tuple[str, str], list[polib.POEntry]] = defaultdict(list)
        for entry in sorted(self.po, key=lambda entry: bool(entry.obsolete)):
            key = entry.msgctxt or ""
            if wanted.get(key) == (entry.msgid, entry.msgid_plural) and key not in matched:
                matched[key] = entry
            elif any(translations(entry)):
                loose[entry.msgid, entry.msgid_plural].append(entry)
        for key, text in wanted.items():
            entries = [entry for entry in loose.get(text, ()) if not entry.obsolete] or loose.get(text, [])
            if key not in matched and len({tuple(translations(entry)) for entry in entries}) == 1:
                matched[key] = entries[0]
        taken = set(map(id, matched.values()))
        for entry in self.po:
            if entry.msgctxt in wanted and not entry.obsolete and id(entry) not in taken:
                matched.setdefault(entry.msgctxt, entry)
        return matched


def translations(entry: polib.POEntry) -> list[str]:
    if entry.msgid_plural:
        return [text.strip() for _, text in sorted(entry.msgstr_plural.items())]
    return [entry.msgstr.strip()]


def is_reworded(entry: polib.POEntry, message: Message) -> bool:
    return (entry.msgid, entry.msgid_plural) != (message.source, message.plural)


def earlier_wording(entry: polib.POEntry) -> tuple[str, str]:
    """The source that the entry's translation was made for."""
    if entry.fuzzy and entry.previous_msgid:
        return entry.previous_msgid, entry.previous_msgid_plural or ""
    return entry.msgid, entry.msgid_plural


def _parse(path: Path) -> polib.POFile:
    data = read_bytes(path)
    declared = re.search(rb"charset=([\w-]+)", data[:4000])
    charset = declared[1].decode() if declared and not data.startswith(b"\xef\xbb\xbf") else "CHARSET"
    text, _ = decode(data, str(path), [], "" if charset == "CHARSET" else charset)
    # polib would take these for line ends.
    text = re.sub("[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]", " ", text)
    _check_syntax(text, str(path))
    try:
        po = polib.pofile(text + "\n", encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError, IndexError) as error:
        line = re.search(r"line (\d+)", str(error))
        raise _broken(str(path), int(line[1]) if line else 1, "this line is out of place") from None
    seen: dict[str, polib.POEntry] = {}
    for entry in po:
        if (
            not entry.obsolete
            and (first := seen.setdefault(entry.msgctxt or entry.msgid, entry)) is not entry
        ):
            raise _broken(str(path), entry.linenum or 1, f"this entry is also on line {first.linenum or 1}")
    return po


def _check_syntax(text: str, path: str) -> None:
    last, last_line = "", 1
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if not (match := _LINE.fullmatch(line)):
            hint = (
                'A text stands between two quotes. Inside it, write \\" for a quote and \\\\ for a backslash.'
            )
            raise _broken(path, number, "cannot read this line", hint)
        keyword = re.sub(r"\d", "", match[1] or "")
        if keyword and last not in _FOLLOWS[keyword]:
            raise _broken(path, number, f"{match[1]} cannot follow {last or 'the start of the file'}")
        last, last_line = keyword or last, number
    if last not in _FOLLOWS["msgctxt"]:
        raise _broken(path, last_line, "the last entry has no msgstr")


def _broken(path: str, line: int, message: str, hint: str = "") -> ProblemError:
    return ProblemError(Problem(Place(path, line), f"broken catalog: {message}", hint))
