"""A catalog's entries as today's sources want them: one for each text, or for each group of repeats."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import polib

from rulepress.localize.catalog import Catalog, is_meant, is_override, is_reworded, key_of, translations
from rulepress.localize.following import Found, follow
from rulepress.localize.messages import Message, game_messages, tool_messages
from rulepress.localize.plurals import Plurals
from rulepress.model.game import Game
from rulepress.model.keys import NO_KEY, Key


class Unit(NamedTuple):
    """What is translated once: the texts that share an entry, and that entry if the catalog has it.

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
    """In reading order."""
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


def _units(group: Sequence[Message], found: dict[Key, Found], plurals: Plurals) -> list[Unit]:
    """A text with no translation of its own takes that of a repeat, if it suits its figures."""
    first = group[0]
    # Most texts do not repeat and have not moved, and so there is nothing to choose.
    if len(group) == 1 and first.key in found and not found[first.key].moved_from:
        return [Unit([first], found[first.key].entry)]
    known = [(message, found[message.key]) for message in group if message.key in found]
    filled = {
        message.key: its for message, its in known if any(translations(its.entry)) or is_meant(its.entry)
    }
    current = {
        key: its for key, its in filled.items() if not its.moved_from and not is_reworded(its.entry, first)
    }
    # An override is not what the others should print, unless they have nothing else.
    donors = [(message, its) for message, its in known if message.key in current]
    if any(not is_override(its.entry) for _, its in known):
        donors = [(message, its) for message, its in donors if not is_override(its.entry)]
    # By figures: a translation, else an outdated one, else an empty entry.
    best: dict[tuple[str, ...], Found] = {}
    unused = [(message, its) for message, its in known if message.key not in current]
    for message, its in (*donors, *sorted(unused, key=lambda pair: pair[0].key not in filled)):
        best.setdefault(message.amounts, its if message.key in filled else Found(its.entry))
    shared = {message.amounts: (message, its) for message, its in reversed(donors)}
    units: dict[object, Unit] = {}
    for message in group:
        rivals = [shared[message.amounts]] if message.amounts in shared else reversed(shared.values())
        suitable = (its for donor, its in rivals if _suits(its.entry, donor, message, plurals))
        key = message.key
        chosen = current.get(key) or next(suitable, None) or filled.get(key) or best.get(message.amounts)
        name = id(chosen.entry) if chosen else message.amounts
        units.setdefault(name, Unit([], *chosen) if chosen else Unit([])).messages.append(message)
    return list(units.values())


def _suits(entry: polib.POEntry, written_for: Message, message: Message, plurals: Plurals) -> bool:
    """The words after a bare figure were written for its plural form: “1 card” does not do for 3."""
    return all(
        plurals.index(figure) == plurals.index(written_for.figures[name]) or f"{{{name}}}" not in entry.msgstr
        for name, figure in message.figures.items()
    )
