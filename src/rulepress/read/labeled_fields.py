"""Read the further fields that a design prints with a label: stats, paragraphs and flags."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from rulepress.formats.nodes import Node
from rulepress.model import markup
from rulepress.model.content import Fields, Tree
from rulepress.model.keys import Key
from rulepress.read.components.common import Entry, GameContext
from rulepress.read.free_values import FreeValueReader
from rulepress.read.parsers import Parser
from rulepress.read.settings import Setting, Settings
from rulepress.read.shapes import TEXT, FreeValue, Shape, YesOrNo

MOST_STATS = 5
_NAMES = Parser(str, {"type": ["array", "object", "string"]})
STATS = Setting("stats", "Further fields that print as badges: names, or `name: Label` lines.", _NAMES, "")
PARAGRAPHS = Setting("paragraphs", "Further values with a label: names, or `name: Label` lines.", _NAMES, "")
FLAGS = Setting("flags", "Fields of yes or no, whose label prints for a yes: written as `stats`.", _NAMES, "")
_OPTIONS = {
    STATS.name: ("label", "icon", "color"),
    PARAGRAPHS.name: ("label", "labels"),
    FLAGS.name: ("label",),
}


class LabeledField(NamedTuple):
    """A stat, a paragraph or a flag. `settings` may have a stat's color and icon.

    `inner_labels` are those of the keys in a paragraph's mappings. Reading the cards fills them in.
    """

    name: str
    label: Tree
    is_stat: bool
    settings: Settings
    shape: Shape
    inner_labels: Fields

    @property
    def name_in_templates(self) -> str:
        return self.name.replace("-", "_")


def read_labeled_fields(entry: Entry, context: GameContext, taken: Collection[str]) -> list[LabeledField]:
    """Read a deck's `stats`, `paragraphs` and `flags`. `taken` are those that the design has."""
    found: dict[str, LabeledField] = {}
    for setting in (STATS, PARAGRAPHS, FLAGS):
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
                found[name] = _field(name, node, setting, entry.key, context)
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


def _field(name: str, node: Node, setting: Setting[str], deck: Key, context: GameContext) -> LabeledField:
    if isinstance(node.value, str):
        node = node._replace(value={"label": node})
    settings = Settings(node, _OPTIONS[setting.name], context.problems)
    words = re.sub("[-_]", " ", name)
    label = settings.node("label") or Node(markup.escape(words[0].upper() + words[1:]), node.place)
    records, key = context.records, deck / "labels" / name
    given = settings.section("labels")
    labels = {inner: node for inner, node in given.nodes.items() if given.get(inner, str, "")}
    reader = FreeValueReader(records.values, records.items, key, labels)
    shape = TEXT if setting is STATS else YesOrNo() if setting is FLAGS else FreeValue(reader.read)
    return LabeledField(
        name, records.read(label, TEXT, key), setting is STATS, settings, shape, reader.labels
    )
