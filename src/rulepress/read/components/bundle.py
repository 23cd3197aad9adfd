"""Reading `kind: bundle`."""

from rulepress.model.kinds import Bundle
from rulepress.model.nodes import Node
from rulepress.read.components.common import TITLE, ComponentReader, Entry, GameContext
from rulepress.read.parsers import STRING, one_of
from rulepress.read.settings import ListSetting

PARTS = ListSetting("parts", "The documents and decks to join, in order.", STRING, example="[rules, cards]")


def _read(entry: Entry, context: GameContext) -> Bundle:
    others = [name for name, node in context.documents.items() if not _is_bundle(node)]
    parts = entry.settings.each(PARTS.name, one_of(others))
    return Bundle(name=entry.name, place=entry.place, fields=entry.fields, parts=parts)


def _is_bundle(node: Node) -> bool:
    return isinstance(node.value, dict) and PARTS.name in node.value


BUNDLE = ComponentReader((TITLE, PARTS), _read)
