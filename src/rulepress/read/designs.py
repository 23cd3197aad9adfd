"""The card designs, and the fields that each one prints. Their templates are in templates/library/cards/."""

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
