"""Reading `kind: tokens`."""

import re
from copy import copy
from dataclasses import replace

from rulepress.model.box import Tokens
from rulepress.model.content import Value
from rulepress.model.deck import Deck
from rulepress.model.outline import Circle, Hexagon, Rectangle
from rulepress.model.sizes import Size, parse_length, parse_size
from rulepress.read.components.common import (
    LABELS,
    MAIN_COLOR,
    PICTURES,
    SOURCE,
    TEMPLATE,
    TITLE,
    ComponentReader,
    Entry,
    GameContext,
)
from rulepress.read.components.deck import (
    BACK,
    BACK_IMAGE,
    DESIGN_SETTINGS,
    FIELDS,
    MIN_TEXT_SIZE,
    STAMP,
    read_deck,
)
from rulepress.read.deck import READ
from rulepress.read.parsers import Parser, one_of
from rulepress.read.settings import Setting, Settings

_SMALLEST, _LARGEST = 9.5, 150


def _parse_size(text: str) -> Size:
    """9.5 mm lets a 3/8 inch punch in."""
    if re.search("[x×]", text.lower()):
        return parse_size(text, {}, "token size", "20x30", smallest=10)
    across = parse_length(text, _SMALLEST, _LARGEST)
    return Size(across, across)


SHAPE = Setting("shape", "How the tokens are cut.", one_of(("round", "square", "hex")), "round")
TOKEN_SIZE = Setting(
    "size",
    "Mm across; for a hex, between its flats. A square may be 20x30.",
    Parser(_parse_size),
    Size(20, 20),
)
TOKEN_TEXT_SIZE = replace(MIN_TEXT_SIZE, doc="The floor for shrinking a token's text, in points.", default=6)


def _read(entry: Entry, context: GameContext) -> Tokens | None:
    settings = entry.settings
    shape, size = settings.value(SHAPE), settings.value(TOKEN_SIZE)
    if shape != "square" and size.width != size.height:
        message = f"size: a {shape} token has one size, such as 20"
        settings.report(
            settings.place_of(TOKEN_SIZE.name), message, "For a rectangle, write `shape: square`."
        )
    outlines: dict[str, Circle | Hexagon] = {"round": Circle(size.width), "hex": Hexagon(size.width)}
    outline = outlines.get(shape) or Rectangle(size)
    # The shape is among the fields so that revisions record it.
    shown = Value("plain", shape, entry.key / "shape", settings.place_of(SHAPE.name))
    as_deck = entry._replace(settings=_without_size(settings), fields=entry.fields | {SHAPE.name: shown})
    if not (deck := read_deck(as_deck, context, design="classic")):
        return None
    deck = replace(deck, size=outline.size, min_text_size=settings.value(TOKEN_TEXT_SIZE), has_stamp=False)
    return Tokens(**vars(_with_matching_backs(deck)), outline=outline)


def _with_matching_backs(deck: Deck) -> Deck:
    """Where all tokens have one color, their simple backs have it too."""
    first, *rest = [look["color"] for look in deck.face_looks.values()] or [""]
    back = deck.look.get("back")
    if not first or not isinstance(back, dict) or any(color != first for color in rest):
        return deck
    return replace(deck, look=deck.look | {"back": back | {"color": first}})


def _without_size(settings: Settings) -> Settings:
    """A deck would read it as the size of a card."""
    others = copy(settings)
    others.nodes = {name: node for name, node in settings.nodes.items() if name != TOKEN_SIZE.name}
    return others


TOKENS = ComponentReader(
    (
        TITLE,
        SOURCE,
        SHAPE,
        TOKEN_SIZE,
        TEMPLATE,
        MAIN_COLOR,
        BACK,
        BACK_IMAGE,
        LABELS,
        PICTURES,
        FIELDS,
        READ,
        TOKEN_TEXT_SIZE,
        *(setting for setting in DESIGN_SETTINGS if setting is not STAMP),
    ),
    _read,
)
