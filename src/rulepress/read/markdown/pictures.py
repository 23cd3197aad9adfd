"""Read the pictures that a Markdown file shows: files, real cards, and those that an editor has embedded."""

import base64
import os
import re
from pathlib import Path

from rulepress.model.content import Asset, Fields, Value
from rulepress.model.ids import stable_digest
from rulepress.model.keys import Key
from rulepress.model.problems import Problem
from rulepress.model.sizes import parse_length
from rulepress.read.markdown.paragraphs import LinkedPicture
from rulepress.read.pictures import check_bitmap, existing_file
from rulepress.read.values import ValueReader

_CARD = "card:"
_EMBEDDED = re.compile(r"data:image/[\w+]+;base64,(.*)", re.DOTALL)
_LOOSE_WIDTH = re.compile(r"([0-9]{1,5}(?:\.[0-9]+)?)\s*(px|in|pt|%|)")


def picture_value(picture: LinkedPicture, key: Key, values: ValueReader) -> Value:
    """Return the value for a Markdown picture: a card, an embedded bitmap or a file."""
    address, place = picture.address, picture.place
    if address.startswith(_CARD):
        # A board or a box has one side, which needs no name.
        side = address.removeprefix(_CARD)
        return values.read("card", side if "/" in side else f"{side}/front", key, place)
    if embedded := _EMBEDDED.fullmatch(address):
        try:
            data = base64.b64decode(embedded[1])
            check_bitmap(data)
        except ValueError as error:
            values.problems.append(
                Problem(place, f"this embedded picture cannot be read ({error})", about=str(key))
            )
            return Value("image", picture.target, key, place, is_missing=True)
        values.pictures.found[picture.target] = Asset(Path(place.path), stable_digest(data), data)
        return Value("image", picture.target, key, place)
    # A path starts at the Markdown file, as on GitHub, and otherwise in the game's folder.
    if existing_file(beside := values.pictures.project.own(Path(place.path).parent / address, place)):
        address = os.path.relpath(beside, values.pictures.folder)
    return values.read("image", address, key, place)


def width_of(picture: LinkedPicture, key: Key, values: ValueReader) -> Fields:
    """Return the fields for a picture's width.

    One in mm or cm is kept exactly. One meant for a screen or another page is only a limit.
    """
    if loose := _LOOSE_WIDTH.fullmatch(picture.width):
        return {"max-width": f"{loose[1]}{loose[2] or 'px'}"}
    if not picture.width.endswith(("mm", "cm")):
        return {}
    try:
        width = parse_length(picture.width, 3, 999)
    except ValueError as error:
        values.problems.append(Problem(picture.place, f"width: {error}", about=str(key)))
        return {}
    return {"width": Value("number", f"{width:g}", key / "width", picture.place)}
