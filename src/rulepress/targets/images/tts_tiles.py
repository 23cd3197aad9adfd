"""Export tokens and boards for Tabletop Simulator, as its custom tiles."""

import json
from collections.abc import Iterator
from pathlib import Path

from rulepress.model.drawing import Face
from rulepress.model.outline import Hexagon
from rulepress.model.sizes import MM_PER_INCH, Size
from rulepress.pdf.raster import PRINT_DPI, draw_faces, frame_around, png_bytes
from rulepress.pdf.writer import Writer
from rulepress.targets.images.deck import ReadyDeck
from rulepress.targets.images.tts import Json, image_name, image_url
from rulepress.targets.images.tts_sheets import MAX_PIXELS

_TILE_TYPES = {"rectangle": 0, "hex": 1, "round": 2}
# A tile of scale 1 is about two thirds as tall as a poker card is there.
_MM_AT_SCALE_1 = 58


def tile_files(
    pieces: ReadyDeck, folder: Path, base_url: str | None, writer: Writer
) -> Iterator[tuple[str, bytes]]:
    """Yield each image and then the saved object. A board is one tile, and tokens are a bag of them."""
    size = pieces.size
    # A hex tile is cut from a square image.
    shown = Size(size.width, size.width) if isinstance(pieces.outline, Hexagon) else size
    frame = frame_around(shown, min(2 * PRINT_DPI, MAX_PIXELS * MM_PER_INCH / max(shown)))
    images: dict[str, Face] = {}

    def url(name: str, face: Face) -> str:
        images[file := image_name(folder, name, [face], frame)] = face
        return image_url(folder / file, base_url)

    back_names, tiles = pieces.back_names(), list[Json]()
    for piece in pieces.cards:
        front = url("board" if pieces.is_board else f"front-{piece.stem}", piece.front)
        image = {
            "ImageURL": front,
            "ImageSecondaryURL": url(back_names[piece.back.root], piece.back) if piece.has_back else front,
            "CustomTile": {
                "Type": _TILE_TYPES[pieces.outline.shape],
                "Thickness": 0.1,
                "Stackable": not pieces.is_board,
                "Stretch": True,
            },
        }
        name = pieces.title if pieces.is_board else piece.title
        tile = _face_up("Custom_Tile", name, round(shown.height / _MM_AT_SCALE_1, 3))
        tile["Description"] = piece.text
        tiles += [{**tile, "HideWhenFaceDown": piece.has_back, "CustomImage": image}] * piece.copies
    for file, picture in zip(images, draw_faces(writer, list(images.values()), size, frame), strict=True):
        yield file, png_bytes(picture, frame.dpi)
    thing = tiles[0] if len(tiles) == 1 else {**_face_up("Bag", pieces.title, 1), "ContainedObjects": tiles}
    saved = {"SaveName": pieces.title, "ObjectStates": [thing]}
    yield f"{folder.name}.json", json.dumps(saved, indent=2).encode() + b"\n"


def _face_up(kind: str, nickname: str, scale: float) -> Json:
    transform = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    scales = {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    return {"Name": kind, "Nickname": nickname, "Transform": transform | scales}
