"""Bring a catalog up to date with the sources, and keep all that its translator wrote."""

import copy
import datetime
import os
import re
from collections import defaultdict
from collections.abc import Sequence

import polib

from rulepress.localize.catalog import (
    ALSO,
    Catalog,
    earlier_wording,
    is_override,
    is_reworded,
    key_of,
    mark_as_meant,
    set_needs_work,
    sharing_keys,
    translations,
)
from rulepress.localize.credit import CREDIT_KEY
from rulepress.localize.messages import game_messages, tool_messages
from rulepress.localize.notes import LIMITED_ROOM, Notes
from rulepress.localize.plurals import plural_header, plurals_for
from rulepress.localize.translations import review
from rulepress.localize.units import Unit, units_of
from rulepress.model.game import Game
from rulepress.model.inline_parser import links_in
from rulepress.model.keys import Key

_HEADER = """\
Keep every {...} token, in any order. {n1} is a figure, which comes from the source.
{n1 stone} prints "2 stones" and the icon, {stone} the name, {:stone} the icon.
To inflect a term in place, write {stone|stone's}, or all plural forms: {n1 stone|big stone|big stones}.
Any other word follows its figure in the same way: {n1|space|spaces}.
{@cards/well/title} prints another text, and {@cards/well/title|Well's} this form of it.
**Bold** and *italic* are Markdown. {} leaves an optional text out.
The comment "meant" on an entry accepts its warnings."""
_GUIDE = re.compile(r"^Guide \(([\w@-]+)\): ", re.MULTILINE)
_STORED_ROOM = re.compile(r"^Room: about (\d+) characters$", re.MULTILINE)
# Weblate compares what these match in the source and the translation. A token's forms may differ.
_TOKEN_PATTERN = 'r"[{][^{}|]+"'
_LINK_PATTERN = 'r"[(]#[^()]+[)]"'


def guide_in(catalog: Catalog) -> str:
    """Return the language whose texts the catalog already carries as a guide."""
    return next((found[1] for entry in catalog.po if (found := _GUIDE.search(entry.comment))), "")


def update(catalog: Catalog, game: Game, guide: Catalog | None = None) -> None:
    """Bring `catalog.po` up to date, in memory. The translations in `guide` are added as comments."""
    units = units_of(catalog, game)
    guides = review(guide, game).good if guide else {}
    notes = Notes(game, catalog.plurals)
    entries = []
    for unit in units:
        if unit.message.key == CREDIT_KEY and not unit.entry and catalog.data is not None:
            continue  # An upgrade alone leaves a catalog as it is.
        entry = _entry(unit, catalog.plurals.count)
        _annotate(entry, unit, notes, game, unit.entry)
        if guide and (text := guides.get(unit.message.key)):
            entry.comment += f"\nGuide ({guide.language}): {' / '.join(text.forms)}"
        entries.append(entry)
    used = {id(unit.entry) for unit in units}
    # gettext refuses two entries with one context and text, even if one is obsolete.
    taken = {(entry.msgctxt, entry.msgid) for entry in entries}
    for old in catalog.po:
        is_worth_keeping = any(translations(old)) or old.tcomment
        if id(old) not in used and is_worth_keeping and (old.msgctxt, old.msgid) not in taken:
            taken.add((old.msgctxt, old.msgid))
            old.obsolete = True
            entries.append(old)
    catalog.po[:] = entries
    _complete_header(catalog, game)


def updated_entry(catalog: Catalog, game: Game, units: list[Unit], unit: Unit) -> polib.POEntry:
    """Bring one of the catalog's `units` up to date, in its place, and leave the others alone."""
    entry = _entry(unit, catalog.plurals.count)
    guides = [line for line in entry.comment.splitlines() if _GUIDE.match(line)]
    _annotate(entry, unit, Notes(game, catalog.plurals), game, unit.entry)
    entry.comment = "\n".join((entry.comment, *guides))
    in_use = {id(other.entry) for other in units if other is not unit}
    duplicates = [old for old in catalog.po if (old.msgctxt, old.msgid) == (entry.msgctxt, entry.msgid)]
    if any(id(old) in in_use for old in (unit.entry, *duplicates) if old is not None):
        # Ids have changed places, so other entries must move too.
        update(catalog, game)
        return next(new for new in catalog.po if new.msgctxt == entry.msgctxt and not new.obsolete)
    replaced = set(map(id, (unit.entry, *duplicates)))
    index = next((at for at, old in enumerate(catalog.po) if id(old) in replaced), len(catalog.po))
    catalog.po[:] = [
        *catalog.po[:index],
        entry,
        *(old for old in catalog.po[index:] if id(old) not in replaced),
    ]
    _complete_header(catalog, game)
    return entry


def separate(catalog: Catalog, key: Key, *, as_meant: bool) -> polib.POEntry | None:
    """Give a repeated text its own entry in an up-to-date catalog. Return None if it has one already."""
    for index, entry in enumerate(catalog.po):
        keys = [key_of(entry), *sharing_keys(entry)]
        if len(keys) > 1 and key in keys and not entry.obsolete:
            own = copy.copy(entry)
            own.msgctxt, own.occurrences = str(key), []
            if as_meant:
                mark_as_meant(own)
            keys.remove(key)
            entry.msgctxt, entry.occurrences = str(keys[0]), _further_places(keys[1:])
            catalog.po.insert(index + 1, own)
            return own
    return None


def template(game: Game, catalogs: Sequence[Catalog], earlier: Sequence[polib.POEntry] = ()) -> polib.POFile:
    """Build the .pot file, from which Weblate and Poedit start a language.

    A key that some catalog translates by itself has its own entry, or merging the template would drop that.
    `earlier` are the entries of the file that it replaces.
    """
    old = {entry.msgctxt: entry for entry in earlier}
    entries = [entry for catalog in catalogs for entry in catalog.po.translated_entries()]
    own_keys = {key_of(entry) for entry in entries}
    overrides = {key_of(entry) for entry in entries if is_override(entry)}
    groups: dict[object, Unit] = defaultdict(lambda: Unit([]))
    for message in (*game_messages(game), *tool_messages(game, "")):
        name = (message.group, message.amounts)
        is_separate = message.key in overrides or (message.key in own_keys and name in groups)
        groups[message.key if is_separate else name].messages.append(message)
    units = list(groups.values())
    notes = Notes(game, plurals_for(game.language, 0))
    po = polib.POFile(wrapwidth=0)
    po.header = _HEADER
    po.metadata = _usual_header(game) | {"Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;"}
    for unit in units:
        entry = _entry(unit, 2)
        _annotate(entry, unit, notes, game, old.get(entry.msgctxt))
        entry.comment = notes.where(unit) if unit.message.plural else entry.comment
        po.append(entry)
    return po


def _entry(unit: Unit, plural_forms: int) -> polib.POEntry:
    """Return a unit's entry with today's key and source, marked “Needs work” if it is outdated."""
    message, old = unit.message, unit.entry
    entry = copy.copy(old) if old else polib.POEntry()
    if old and any(unit.forms) and (unit.moved_from or is_reworded(old, message)):
        # A translator's own “Needs work” gets no earlier source, so that `accept` cannot clear it.
        if old.previous_msgid or not old.fuzzy:
            entry.previous_msgid, earlier_plural = earlier_wording(old)
            entry.previous_msgid_plural = earlier_plural or None
            entry.previous_msgctxt = str(unit.moved_from) or (old.previous_msgctxt if old.fuzzy else None)
        set_needs_work(entry, True)
    entry.msgctxt, entry.msgid, entry.msgid_plural = str(message.key), message.source, message.plural
    entry.obsolete = False
    entry.msgstr_plural = (
        dict.fromkeys(range(plural_forms), "") | entry.msgstr_plural if message.plural else {}
    )
    return entry


def _annotate(entry: polib.POEntry, unit: Unit, notes: Notes, game: Game, old: polib.POEntry | None) -> None:
    """Rewrite the comment, the places, and the flags that Rulepress wrote. Other flags stay.

    An earlier release estimated each entry's room. That stays for as long as the `old` entry's source does,
    so that an upgrade changes no catalog.
    """
    message = unit.message
    stored = _STORED_ROOM.search(old.comment) if old and not is_reworded(old, message) else None
    entry.flags = [flag for flag in entry.flags if not _is_ours(flag, entry.comment)]
    names = {flag.partition(":")[0] for flag in entry.flags}
    patterns = [_TOKEN_PATTERN] * bool(notes.tokens(unit) if not message.plural else False)
    patterns += [_LINK_PATTERN] * any("#" in link.target for link in links_in(message.source))
    if patterns and "placeholders" not in names:
        entry.flags.append(":".join(("placeholders", *patterns)))
    if stored and "max-length" not in names:
        entry.flags.append(f"max-length:{stored[1]}")
    lines = notes.comment(unit)
    entry.comment = "\n".join(stored[0] if stored and line == LIMITED_ROOM else line for line in lines)
    file = os.path.relpath(message.place.path, game.folder).replace("\\", "/").replace(" ", "_")
    entry.occurrences = [] if message.is_tool_word else [(file, str(message.place.line))]
    entry.occurrences += _further_places([other.key for other in unit.messages[1:]])


def _further_places(keys: list[Key]) -> list[tuple[str, str]]:
    return [(ALSO + str(key).replace("%", "%25").replace(" ", "%20"), "") for key in keys]


def _is_ours(flag: str, comment: str) -> bool:
    """Tell whether Rulepress wrote this flag, and not a translator."""
    name, _, value = flag.partition(":")
    if name == "max-length":
        # Earlier releases wrote this flag, together with this note.
        return f"Room: about {value} characters" in comment
    return name == "placeholders" and set(value.split(":")) <= {_TOKEN_PATTERN, _LINK_PATTERN}


def _usual_header(game: Game) -> dict[str, str]:
    return {
        "Project-Id-Version": game.name,
        "PO-Revision-Date": "YEAR-MO-DA HO:MI+ZONE",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": "",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "X-Source-Language": game.language,
    }


def _complete_header(catalog: Catalog, game: Game) -> None:
    po = catalog.po
    if not po.metadata:
        po.header = po.header or _HEADER
    usual = _usual_header(game) | {
        "PO-Revision-Date": datetime.datetime.now(datetime.UTC).strftime("%Y-%m-%d %H:%M%z"),
        "Language": catalog.language.replace("-", "_"),
    }
    po.metadata = usual | po.metadata | {"Content-Type": usual["Content-Type"]}
    if not catalog.has_plural_rule:
        is_usual = catalog.plurals.count == plurals_for(catalog.language, 0).count
        po.metadata["Plural-Forms"] = plural_header(catalog.language) if is_usual else catalog.plurals.header
