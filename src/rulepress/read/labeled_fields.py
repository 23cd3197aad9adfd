"""Read the further fields that a design prints with a label: stats and paragraphs."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from rulepress.formats.nodes import Node
from rulepress.model import markup
from rulepress.model.content import Tree
from rulepress.model.keys import Key
from rulepress.read.components.common import Entry, GameContext
from rulepress.read.parsers import Parser
from rulepress.read.settings import Setting, Settings
from rulepress.read.shapes import TEXT

MOST_STATS = 5
_NAMES = Parser(str, {"type": ["array", "object", "string"]})
STATS = Setting("stats", "Further fields that print as badges: names, or `name: Label` lines.", _NAMES, "")
PARAGRAPHS = Setting("paragraphs", "Further texts with a label: names, or `name: Label` lines.", _NAMES, "")


class LabeledField(NamedTuple):
    """A stat or a paragraph. `settings` may have a stat's color and icon."""

    name: str
    label: Tree
    is_stat: bool
    settings: Settings

    @property
    def name_in_templates(self) -> str:
        return self.name.replace("-", "_")


def read_labeled_fields(entry: Entry, context: GameContext, taken: Collection[str]) -> list[LabeledField]:
    """Read a deck's `stats` and `paragraphs`. `taken` are the fields that the design prints in other ways."""
    found: dict[str, LabeledField] = {}
    for setting in (STATS, PARAGRAPHS):
        for position, (name, node) in enumerate(_named(entry.settings, setting.name)):
            place = node.key_place or node.place
            if name in taken or name in found:
                hint = "The design prints it already. Leave it out here, or give the field another name."
                entry.settings.report(place, f"“{name}” cannot be one of the {setting.name}", hint)
            elif name in ("id", "count", "key") or not re.fullmatch(r"[^\W\d][\w -]*", name):
                hint = "Start with a letter. For a label with other signs, write `name: Label`."
                entry.settings.report(place, f"a field cannot be named “{name}”", hint)
            elif setting is STATS and position >= MOST_STATS:
                hint = "List the others under `paragraphs`."
                entry.settings.report(place, f"a card has room for {MOST_STATS} stats", hint)
            else:
                found[name] = _field(name, node, setting is STATS, entry.key, context)
    return list(found.values())


def _named(settings: Settings, key: str) -> Iterator[tuple[str, Node]]:
    """Yield each name with what follows it, from a mapping, or from a list of names and mappings."""
    for item in settings.items(key):
        if isinstance(item.value, dict):
            yield from item.value.items()
        elif isinstance(item.value, str):
            yield item.value.strip(), item._replace(value="")
        else:
            settings.report(item.place, f"{key}: expected the name of a field")


def _field(name: str, node: Node, is_stat: bool, deck: Key, context: GameContext) -> LabeledField:
    if isinstance(node.value, str):
        node = node._replace(value={"label": node})
    settings = Settings(node, ("label", "icon", "color") if is_stat else ("label",), context.problems)
    words = re.sub("[-_]", " ", name)
    label = settings.node("label") or Node(markup.escape(words[0].upper() + words[1:]), node.place)
    return LabeledField(name, context.records.read(label, TEXT, deck / "labels" / name), is_stat, settings)
