"""Group today's texts into catalog entries: one for each text, or for each group of repeats."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import polib

from rulepress.localize.catalog import Catalog, is_meant, is_override, is_reworded, key_of, translations
from rulepress.localize.following import EntryMatch, follow
from rulepress.localize.messages import Message, game_messages, tool_messages
from rulepress.localize.plurals import Plurals
from rulepress.model.game import Game
from rulepress.model.keys import NO_KEY, Key


class Unit(NamedTuple):
    """The texts that are translated once and share an entry, and that entry if the catalog has it.

    `moved_from` is the entry's old key, if it may have been written for something else.
    """

    messages: list[Message]
    entry: polib.POEntry | None = None
    moved_from: Key = NO_KEY

    @property
    def message(self) -> Message:
        return self.messages[0]

    @property
    def forms(self) -> list[str]:
        return translations(self.entry) if self.entry else [""]


def units_of(catalog: Catalog, game: Game) -> list[Unit]:
    """List a game's units in reading order, each with its entry in the catalog."""
    translated = {key_of(entry) for entry in catalog.po if entry.msgstr.strip() and not entry.obsolete}
    messages = [] if catalog.language == game.language else game_messages(game)
    messages += tool_messages(game, catalog.language, translated)
    found = follow(catalog.po, messages)
    groups: dict[object, list[Message]] = defaultdict(list)
    for message in messages:
        groups[message.group].append(message)
    units = [unit for group in groups.values() for unit in _units(group, found, catalog.plurals)]
    order = {message.key: index for index, message in enumerate(messages)}
    return sorted(units, key=lambda unit: order[unit.message.key])


def _units(group: Sequence[Message], found: dict[Key, EntryMatch], plurals: Plurals) -> list[Unit]:
    """Split the repeats of one text into units.

    A repeat with no translation of its own takes that of another, if it suits its figures.
    """
    first = group[0]
    # Most texts do not repeat and have not moved, and so there is nothing to choose.
    if len(group) == 1 and first.key in found and not found[first.key].moved_from:
        return [Unit([first], found[first.key].entry)]
    known = [(message, found[message.key]) for message in group if message.key in found]
    filled = {
        message.key: match
        for message, match in known
        if any(translations(match.entry)) or is_meant(match.entry)
    }
    current = {
        key: match
        for key, match in filled.items()
        if not match.moved_from and not is_reworded(match.entry, first)
    }
    # An override is not what the others should print, unless they have nothing else.
    donors = [(message, match) for message, match in known if message.key in current]
    if any(not is_override(match.entry) for _, match in known):
        donors = [(message, match) for message, match in donors if not is_override(match.entry)]
    # By figures: a translation, else an outdated one, else an empty entry.
    best: dict[tuple[str, ...], EntryMatch] = {}
    unused = [(message, match) for message, match in known if message.key not in current]
    for message, match in (*donors, *sorted(unused, key=lambda pair: pair[0].key not in filled)):
        best.setdefault(message.amounts, match if message.key in filled else EntryMatch(match.entry))
    shared = {message.amounts: (message, match) for message, match in reversed(donors)}
    units: dict[object, Unit] = {}
    for message in group:
        candidates = [shared[message.amounts]] if message.amounts in shared else reversed(shared.values())
        suitable = (match for donor, match in candidates if _suits(match.entry, donor, message, plurals))
        key = message.key
        chosen = current.get(key) or next(suitable, None) or filled.get(key) or best.get(message.amounts)
        name = id(chosen.entry) if chosen else message.amounts
        units.setdefault(name, Unit([], *chosen) if chosen else Unit([])).messages.append(message)
    return list(units.values())


def _suits(entry: polib.POEntry, written_for: Message, message: Message, plurals: Plurals) -> bool:
    """Tell whether a translation suits another repeat's figures.

    The words after a bare figure were written for its plural form: “1 card” does not do for 3.
    """
    return all(
        plurals.index(figure) == plurals.index(written_for.figures[name]) or f"{{{name}}}" not in entry.msgstr
        for name, figure in message.figures.items()
    )
