"""Reading `kind: box`."""

from functools import partial

from rulepress.formats.nodes import Node
from rulepress.model.box import SLEEVES, Box
from rulepress.model.deck import Deck
from rulepress.model.problems import suggestion
from rulepress.model.sizes import parse_length
from rulepress.read.components.common import (
    LABELS,
    MAIN_COLOR,
    PICTURES,
    TEMPLATE,
    TITLE,
    ComponentReader,
    Entry,
    GameContext,
)
from rulepress.read.parsers import STRING, Parser, one_of
from rulepress.read.settings import ListSetting, PrintedSetting, Setting
from rulepress.read.shapes import ICON, IMAGE, TEXT
from rulepress.read.theme import THEME

HOLDS = ListSetting("holds", "The decks that go in it.", STRING, example="[cards]")
SLEEVED = Setting("sleeves", "The sleeves that the cards are in.", one_of(list(SLEEVES)), "none")
DEPTH = Setting(
    "depth",
    "Its inner depth in mm, in place of the pile's.",
    Parser(partial(parse_length, low=1, high=200)),
    0,
)
HEADING = PrintedSetting("heading", "What it says in place of the game's title.", TEXT)
BOX_SUBTITLE = PrintedSetting("subtitle", "A line under the game's title.", TEXT)
BOX_TEXT = PrintedSetting("text", "A few sentences for its back.", TEXT)
BOX_IMAGE = PrintedSetting("image", "A picture for its front.", IMAGE)
BOX_ICON = PrintedSetting("icon", "The emblem, where there is no picture.", ICON)


def _read(entry: Entry, context: GameContext) -> Box | None:
    settings = entry.settings
    decks = [name for name, node in context.documents.items() if _is_deck(node)]

    def deck(name: str) -> str:
        if name not in decks:
            raise ValueError(f"“{name}” is not a deck of cards. {suggestion(name, decks)}".strip())
        return name

    holds = settings.each(HOLDS.name, deck)
    if settings.node(HOLDS.name) and not settings.items(HOLDS.name):
        settings.report(settings.place_of(HOLDS.name), "holds: name at least one deck", suggestion("", decks))
    if not holds:
        return None
    return Box(
        name=entry.name,
        place=entry.place,
        fields=entry.fields,
        template=settings.value(TEMPLATE),
        theme=context.theme_or_default(settings),
        holds=tuple(dict.fromkeys(holds)),
        sleeves=settings.value(SLEEVED),
        depth=settings.value(DEPTH),
    )


def _is_deck(node: Node) -> bool:
    return isinstance(node.value, dict) and "kind" in node.value and node.value["kind"].value == Deck.kind


BOX = ComponentReader(
    (
        TITLE,
        HOLDS,
        SLEEVED,
        DEPTH,
        HEADING,
        BOX_SUBTITLE,
        BOX_TEXT,
        BOX_IMAGE,
        BOX_ICON,
        TEMPLATE,
        THEME,
        MAIN_COLOR,
        LABELS,
        PICTURES,
    ),
    _read,
)
