"""Read a component of any kind. The settings of the smaller kinds are here, each above its reader.

Decks and documents have modules of their own.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import assert_never, get_args

from rulepress.formats.nodes import Node
from rulepress.model.components import (
    NARROWEST_LAP,
    Board,
    Box,
    Bundle,
    Component,
    Deck,
    KindName,
    Tokens,
)
from rulepress.model.content import Asset, Value, text_of, values_in
from rulepress.model.keys import RESERVED, Key
from rulepress.model.names import NAME_RULE, is_name
from rulepress.model.net import SLEEVES
from rulepress.model.outline import Circle, Hexagon, Rectangle
from rulepress.model.problems import Problem, suggestion
from rulepress.model.sizes import PAPERS, Size, parse_length, parse_size
from rulepress.read.assets import read_asset
from rulepress.read.components.common import (
    ALLOW,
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
    DECK,
    DESIGN_SETTINGS,
    FIELDS,
    MIN_TEXT_SIZE,
    STAMP,
    read_card_list,
)
from rulepress.read.components.flow import FLOW_DOCUMENT
from rulepress.read.deck import READ
from rulepress.read.parsers import FLAG, STRING, Parser, number, one_of
from rulepress.read.settings import ListSetting, PrintedSetting, Setting, Settings
from rulepress.read.shapes import ICON, IMAGE, PLAIN, TEXT, ListOf, Record
from rulepress.read.theme import THEME

_SMALLEST, _LARGEST = 9.5, 150


def _parse_tokens_size(text: str) -> Size:
    """Parse one length, or WIDTHxHEIGHT. The smallest length allows for a 3/8 inch punch."""
    if re.search("[x×]", text.lower()):
        return parse_size(text, {}, "token size", "20x30", smallest=10)
    across = parse_length(text, _SMALLEST, _LARGEST)
    return Size(across, across)


SHAPE = Setting("shape", "How the tokens are cut.", one_of(("round", "square", "hex")), "round")
TOKEN_SIZE = Setting(
    "size",
    "Mm across; for a hex, between its flats. A square may be 20x30.",
    Parser(_parse_tokens_size),
    Size(20, 20),
)
TOKEN_TEXT_SIZE = replace(MIN_TEXT_SIZE, doc="The floor for shrinking a token's text, in points.", default=6)


def _read_tokens(entry: Entry, context: GameContext) -> Tokens | None:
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
    make = partial(
        Tokens,
        outline=outline,
        size=outline.size,
        min_text_size=settings.value(TOKEN_TEXT_SIZE),
        has_stamp=False,
    )
    tokens = read_card_list(
        entry._replace(fields=entry.fields | {SHAPE.name: shown}), context, "classic", make
    )
    return _with_matching_backs(tokens) if tokens else None


def _with_matching_backs(tokens: Tokens) -> Tokens:
    """Give the simple backs the tokens' color, if all tokens have the same one."""
    first, *rest = [look["color"] for look in tokens.face_looks.values()] or [""]
    back = tokens.look.get("back")
    if not first or not isinstance(back, dict) or any(color != first for color in rest):
        return tokens
    return replace(tokens, look=tokens.look | {"back": back | {"color": first}})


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
    _read_tokens,
)


_USUAL_LAP = 10
_LOW_INK_CLASS = re.compile(rb"""class\s*=\s*["'](?:[^"']*\s)?(?:tint|shade)["'\s]""")


def _parse_board_size(text: str) -> Size:
    return parse_size(text, PAPERS, "board size", "380x270 or 18x18in", smallest=50)


def _parse_lap(text: str) -> float:
    named = {"true": _USUAL_LAP, "yes": _USUAL_LAP, "false": 0, "no": 0, "0": 0}
    return named[text.lower()] if text.lower() in named else parse_length(text, NARROWEST_LAP, 25)


BOARD_IMAGE = PrintedSetting("image", "The picture that fills the board.", IMAGE)
BOARD_SIZE = Setting(
    "size", "Width and height, in mm.", Parser(_parse_board_size), Size(0, 0), example="380x270"
)
LAP = Setting("lap", "The width of the strips to glue the parts on, in mm.", Parser(_parse_lap), 0)
PLACES = PrintedSetting(
    "places",
    "Texts on the board, each with its middle at x and y, in mm from the top left corner.",
    ListOf(Record({"text": TEXT, "x": PLAIN, "y": PLAIN, "size": PLAIN, "style": PLAIN}, ("text", "x", "y"))),
)


def _read_board(entry: Entry, context: GameContext) -> Board | None:
    settings = entry.settings
    size, template = settings.value(BOARD_SIZE), settings.value(TEMPLATE)
    has_art = template or settings.require(BOARD_IMAGE.name, "map.png")
    if not size.width or not has_art or not _check_places(size, entry):
        return None
    return Board(
        name=entry.name,
        place=entry.place,
        fields=entry.fields,
        template=template,
        theme=context.theme_or_default(settings),
        size=size,
        lap=settings.value(LAP),
        has_line_art=_has_line_art(context.pictures.found.get(text_of(entry.fields, BOARD_IMAGE.name))),
    )


def _has_line_art(picture: Asset | None) -> bool:
    return bool(
        picture and picture.path.suffix.lower() == ".svg" and _LOW_INK_CLASS.search(read_asset(picture))
    )


def _check_places(size: Size, entry: Entry) -> bool:
    parsers: dict[str, Callable[[str], object]] = {
        "x": number(0, size.width),
        "y": number(0, size.height),
        "size": number(6, 200),
        "style": one_of(("plate", "dark", "light")),
    }
    are_valid = True
    for value in values_in(entry.fields.get(PLACES.name, [])):
        name = value.key.field
        try:
            parsers.get(name, str)(value.text)
        except ValueError as error:
            entry.settings.report(value.place, f"{name}: {error}")
            are_valid = False
    return are_valid


BOARD = ComponentReader(
    (TITLE, BOARD_IMAGE, BOARD_SIZE, LAP, PLACES, TEMPLATE, THEME, MAIN_COLOR, LABELS, PICTURES), _read_board
)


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


def _read_box(entry: Entry, context: GameContext) -> Box | None:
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
    _read_box,
)


PARTS = ListSetting("parts", "The documents and decks to join, in order.", STRING, example="[rules, cards]")
LAYOUT = Setting("layout", "How its sheets are laid out.", one_of(("fronts", "duplex", "fold")), "")
SHARE_SHEETS = Setting("share-sheets", "Let its cards and tokens fill each other's sheets.", FLAG, False)


def _read_bundle(entry: Entry, context: GameContext) -> Bundle:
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


BUNDLE = ComponentReader((TITLE, PARTS, LAYOUT, SHARE_SHEETS), _read_bundle)


def reader_of(kind: KindName) -> ComponentReader:
    match kind:
        case "deck":
            return DECK
        case "document":
            return FLOW_DOCUMENT
        case "tokens":
            return TOKENS
        case "board":
            return BOARD
        case "box":
            return BOX
        case "bundle":
            return BUNDLE
        case _:
            assert_never(kind)


READERS: dict[str, ComponentReader] = {kind: reader_of(kind) for kind in get_args(KindName)}
KIND = Setting("kind", "What this is.", one_of(list(READERS)), "", example="deck")
COMMON = (KIND, ALLOW)


def read_component(name: str, context: GameContext) -> Component | None:
    """Read the entry `name` under `documents`. Return None, with a problem, when too little can be read."""
    node = context.documents[name]
    place = node.key_place or node.place
    if not is_name(name) or Key((name,)) in RESERVED:
        hint = f"{NAME_RULE} These are taken: {', '.join(map(str, RESERVED))}."
        context.problems.append(Problem(place, f"a document cannot be named “{name}”", hint))
        return None
    unchecked = Settings(node, None, context.problems)
    if not unchecked.require(KIND.name, KIND.example) or not (kind := unchecked.value(KIND)):
        return None
    table, read = READERS[kind]
    settings = Settings.of_table(node, (*COMMON, *table), context.problems)
    return read(Entry(name, place, settings, context.printed_fields(settings, table, Key((name,)))), context)
