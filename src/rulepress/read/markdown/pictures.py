"""Read the pictures that a Markdown file shows: files, real cards, and those that an editor has embedded."""

import base64
import io
import os
import re
import struct
import warnings
from pathlib import Path

from rulepress.formats import markdown
from rulepress.formats.html import RefusedError
from rulepress.formats.text import read_bytes
from rulepress.model import limits
from rulepress.model.content import Asset, Fields, Value
from rulepress.model.ids import stable_digest
from rulepress.model.keys import Key
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.model.sizes import parse_length
from rulepress.read.markdown.paragraphs import LinkedPicture, local_address
from rulepress.read.pictures import check_bitmap, existing_file
from rulepress.read.values import ValueReader

_CARD = "card:"
_EMBEDDED = re.compile(r"data:image/[\w+]+;base64,(.*)", re.DOTALL)
_LOOSE_WIDTH = re.compile(r"(?![0.]+(?:[a-z%]|$))([0-9]{1,5}(?:\.[0-9]+)?)\s*(px|in|pt|em|%|)")


def pictures_in(text: str) -> list[str]:
    """List the paths of the picture files that a Markdown text shows. A text that is refused has none."""
    try:
        root = markdown.parse(text).root
    except RefusedError:
        return []
    addresses = dict.fromkeys(local_address(node) for node in root.walk() if node.name == "img")
    return [address for address in addresses if address and not address.startswith((_CARD, "data:"))]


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
    # A path starts at the Markdown file, as on GitHub, and otherwise in the game's folder. So does one from
    # the root, unless it is the whole path of a file in the project.
    folder = Path(place.path).parent
    if address.startswith("/") and not Path(address).is_relative_to(values.pictures.project.root):
        address, folder = address.lstrip("/"), values.pictures.folder
    if existing_file(beside := values.pictures.project.own(folder / address, place)):
        address = os.path.relpath(beside, values.pictures.folder)
        if beside.suffix.lower() == ".gif":
            return _first_frame(beside, address, key, place, values)
    return values.read("image", address, key, place)


def _first_frame(path: Path, name: str, key: Key, place: Place, values: ValueReader) -> Value:
    """Read a GIF as a PNG of its first frame, with a warning if it has more. Raises ProblemError."""
    from PIL import Image

    data, png = read_bytes(path, limits.IMAGE_BYTES), io.BytesIO()
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=["GIF"]) as gif:
            if gif.width * gif.height > limits.IMAGE_PIXELS:
                raise ValueError("it has too many pixels")
            gif.convert("RGBA").save(png, "PNG")
            is_animated = getattr(gif, "is_animated", False)
    except (OSError, ValueError, IndexError, struct.error, Image.DecompressionBombError):
        raise ProblemError(
            Problem(place, f"“{path.name}” is not a readable GIF picture", about=str(key))
        ) from None
    if is_animated:
        message = f"“{path.name}” is animated, and only its first frame prints"
        values.problems.append(Problem(place, message, about=str(key), warning=True, code="left-out"))
    values.pictures.found[name] = Asset(path, stable_digest(data), png.getvalue())
    return Value("image", name, key, place)


def css_length(typed: str) -> str:
    """Return a length that was meant for a screen or another page, with its unit, or else ""."""
    loose = _LOOSE_WIDTH.fullmatch(typed)
    return f"{loose[1]}{loose[2] or 'px'}" if loose else ""


def width_of(picture: LinkedPicture, key: Key, values: ValueReader) -> Fields:
    """Return the fields for a picture's width.

    One in mm or cm is kept exactly. One meant for a screen or another page is only a limit.
    """
    if limit := css_length(picture.width):
        return {"max-width": limit}
    if not picture.width and (limit := css_length(picture.height)) and not limit.endswith("%"):
        return {"html-height": limit}
    if not picture.width.endswith(("mm", "cm")):
        return {}
    try:
        width = parse_length(picture.width, 3, 999)
    except ValueError as error:
        values.problems.append(Problem(picture.place, f"width: {error}", about=str(key)))
        return {}
    return {"width": Value("number", f"{width:g}", key / "width", picture.place)}
