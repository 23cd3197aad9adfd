"""A catalog's entries as today's sources want them: one for each text, or for each group of repeats."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import polib

from rulepress.localize.catalog import Catalog, further_keys, is_meant, is_reworded, translations
from rulepress.localize.following import Found, follow
from rulepress.localize.messages import Message, game_messages, tool_messages
from rulepress.model.game import Game


class Unit(NamedTuple):
    """What is translated once: the texts that share an entry, and that entry if the catalog has it.

    `moved_from` is the entry's old key, if it may have been written for something else.
    """

    messages: list[Message]
    entry: polib.POEntry | None = None
    moved_from: str = ""

    @property
    def message(self) -> Message:
        return self.messages[0]

    @property
    def forms(self) -> list[str]:
        return translations(self.entry) if self.entry else [""]


def units_of(catalog: Catalog, game: Game) -> list[Unit]:
    """In reading order."""
    translated = {entry.msgctxt or "" for entry in catalog.po if entry.msgstr.strip() and not entry.obsolete}
    messages = [] if catalog.language == game.language else game_messages(game)
    messages += tool_messages(game, catalog.language, translated)
    found = follow(catalog.po, messages)
    groups: dict[object, list[Message]] = defaultdict(list)
    for message in messages:
        groups[message.group].append(message)
    units = [unit for group in groups.values() for unit in _units(group, found)]
    order = {message.key: index for index, message in enumerate(messages)}
    return sorted(units, key=lambda unit: order[unit.message.key])


def _units(group: Sequence[Message], found: dict[str, Found]) -> list[Unit]:
    """A text that has no translation of its own takes the group's."""
    known = {message.key: found[message.key] for message in group if message.key in found}
    filled = {key: its for key, its in known.items() if any(translations(its.entry)) or is_meant(its.entry)}
    own = {
        key: its for key, its in filled.items() if not its.moved_from and not is_reworded(its.entry, group[0])
    }
    shared = min(own.values(), key=lambda its: _is_override(its.entry), default=None)
    # An override is not what the other texts should print.
    if shared and (_is_override(shared.entry) and len(own) < len(known)):
        shared = None
    blank = next((Found(its.entry) for key, its in known.items() if key not in filled), None)
    stale = next((its for key, its in filled.items() if key not in own), None)
    units: dict[int, Unit] = {}
    for message in group:
        its = own.get(message.key) or shared or filled.get(message.key) or stale or blank
        unit = units.setdefault(id(its and its.entry), Unit([], *(its or ())))
        unit.messages.append(message)
    return list(units.values())


def _is_override(entry: polib.POEntry) -> bool:
    return is_meant(entry) and not further_keys(entry)
