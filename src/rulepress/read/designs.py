"""List the card designs and the fields that each prints. Their templates are in templates/library/cards/."""

from collections import Counter

from rulepress.formats.nodes import Node
from rulepress.read.records import wording_digest
from rulepress.read.shapes import BLOCK_LIST, CARD, COLOR, ICON, TEXT, FormulaOrText, ListOf, Record, Shape

# Every design prints these, so that a deck can try any design and lose nothing.
_COMMON: dict[str, Shape] = CARD.fields | {"flavor": TEXT, "points": TEXT, "icon": ICON}
_ROWS = ListOf(Record({"condition": TEXT, "action": TEXT, "figure": TEXT, "icon": ICON, "color": COLOR}))
_HALF: dict[str, Shape] = {"rows": _ROWS, "footer": TEXT}

DESIGNS = {
    "classic": Record(_COMMON),
    "index": Record(_COMMON | {"rank": TEXT, "suit": TEXT}),
    "prompt": Record(_COMMON | {"answer": TEXT}),
    "recipe": Record(_COMMON | {"cost": FormulaOrText(), "formula": FormulaOrText()}),
    "split": Record(_COMMON | _HALF | {"second": Record({"title": TEXT} | _HALF)}),
    "reference": Record(_COMMON | {"blocks": BLOCK_LIST}),
}


def with_row_ids(card: Node) -> Node:
    """Give a split card's rows ids from their words, so that a new figure keeps their translations."""
    if not isinstance(card.value, dict):
        return card
    fields = card.value | {
        name: with_row_ids(card.value[name]) for name in ("second", "back") if name in card.value
    }
    if (rows := fields.get("rows")) and isinstance(rows.value, list):
        seen: Counter[str] = Counter()
        fields["rows"] = rows._replace(value=[_with_id(row, seen) for row in rows.value])
    return card._replace(value=fields)


def _with_id(row: Node, seen: Counter[str]) -> Node:
    if not isinstance(row.value, dict):
        return row
    words = {name: node for name, node in row.value.items() if name in ("condition", "action")}
    name = wording_digest(row._replace(value=words))
    seen[name] += 1
    return row._replace(value={"id": Node(f"{name}-{seen[name]}".removesuffix("-1"), row.place)} | row.value)
