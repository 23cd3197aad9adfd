"""Reading `kind: bundle`."""

from rulepress.formats.nodes import Node
from rulepress.model.kinds import Bundle
from rulepress.read.components.common import TITLE, ComponentReader, Entry, GameContext
from rulepress.read.parsers import FLAG, STRING, one_of
from rulepress.read.settings import ListSetting, Setting

PARTS = ListSetting("parts", "The documents and decks to join, in order.", STRING, example="[rules, cards]")
LAYOUT = Setting("layout", "How its sheets are laid out.", one_of(("fronts", "duplex", "fold")), "")
SHARE_SHEETS = Setting("share-sheets", "Let its cards and tokens fill each other's sheets.", FLAG, False)


def _read(entry: Entry, context: GameContext) -> Bundle:
    others = [name for name, node in context.documents.items() if not _is_bundle(node)]
    parts = entry.settings.each(PARTS.name, one_of(others))
    return Bundle(
        name=entry.name,
        place=entry.place,
        fields=entry.fields,
        parts=parts,
        layout=entry.settings.value(LAYOUT),
        share_sheets=entry.settings.value(SHARE_SHEETS),
    )


def _is_bundle(node: Node) -> bool:
    return isinstance(node.value, dict) and PARTS.name in node.value


BUNDLE = ComponentReader((TITLE, PARTS, LAYOUT, SHARE_SHEETS), _read)
