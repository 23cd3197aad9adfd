"""Reading `kind: board`."""

import re
from collections.abc import Callable

from rulepress.model.box import NARROWEST_LAP, Board
from rulepress.model.content import Asset, text_of, values_in
from rulepress.model.sizes import PAPERS, Size, parse_length, parse_size
from rulepress.read.assets import read_asset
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
from rulepress.read.parsers import Parser, number, one_of
from rulepress.read.settings import PrintedSetting, Setting
from rulepress.read.shapes import IMAGE, PLAIN, TEXT, ListOf, Record
from rulepress.read.theme import THEME

_USUAL_LAP = 10
_LOW_INK_CLASS = re.compile(rb"""class\s*=\s*["'](?:[^"']*\s)?(?:tint|shade)["'\s]""")


def _parse_size(text: str) -> Size:
    return parse_size(text, PAPERS, "board size", "380x270 or 18x18in", smallest=50)


def _parse_lap(text: str) -> float:
    named = {"true": _USUAL_LAP, "yes": _USUAL_LAP, "false": 0, "no": 0, "0": 0}
    return named[text.lower()] if text.lower() in named else parse_length(text, NARROWEST_LAP, 25)


BOARD_IMAGE = PrintedSetting("image", "The picture that fills the board.", IMAGE)
BOARD_SIZE = Setting("size", "Width and height, in mm.", Parser(_parse_size), Size(0, 0), example="380x270")
LAP = Setting("lap", "The width of the strips to glue the parts on, in mm.", Parser(_parse_lap), 0)
PLACES = PrintedSetting(
    "places",
    "Texts on the board, each with its middle at x and y, in mm from the top left corner.",
    ListOf(Record({"text": TEXT, "x": PLAIN, "y": PLAIN, "size": PLAIN, "style": PLAIN}, ("text", "x", "y"))),
)


def _read(entry: Entry, context: GameContext) -> Board | None:
    settings = entry.settings
    size, template = settings.value(BOARD_SIZE), settings.value(TEMPLATE)
    has_art = template or settings.require(BOARD_IMAGE.name, "map.png")
    if not size.width or not has_art or not _places_are_right(size, entry):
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


def _places_are_right(size: Size, entry: Entry) -> bool:
    parsers: dict[str, Callable[[str], object]] = {
        "x": number(0, size.width),
        "y": number(0, size.height),
        "size": number(6, 200),
        "style": one_of(("plate", "dark", "light")),
    }
    are_right = True
    for value in values_in(entry.fields.get(PLACES.name, [])):
        name = value.key.field
        try:
            parsers.get(name, str)(value.text)
        except ValueError as error:
            entry.settings.report(value.place, f"{name}: {error}")
            are_right = False
    return are_right


BOARD = ComponentReader(
    (TITLE, BOARD_IMAGE, BOARD_SIZE, LAP, PLACES, TEMPLATE, THEME, MAIN_COLOR, LABELS, PICTURES), _read
)
