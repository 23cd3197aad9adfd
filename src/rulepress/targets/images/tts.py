"""Export a deck for Tabletop Simulator: its images, and the saved object that names them."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeAlias
from urllib.parse import quote

from rulepress.model.drawing import Face
from rulepress.model.ids import stable_digest
from rulepress.model.sizes import CARD_SIZES
from rulepress.pdf.raster import draw_faces, png_bytes
from rulepress.pdf.writer import Writer
from rulepress.targets.images.deck import ReadyCard, ReadyDeck
from rulepress.targets.images.tts_sheets import CARDS_PER_SHEET, CellGrid, cell_for, grid_for, sheet_image

Json: TypeAlias = dict[str, object]

_SINGLE = CellGrid(1, 1)
_FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
# At scale 1, every card is as tall on the table as a poker card, whatever its pixels.
_MM_AT_SCALE_1 = CARD_SIZES["poker"].height


def tts_files(
    deck: ReadyDeck, folder: Path, base_url: str | None, writer: Writer, first_id: int
) -> Iterator[tuple[str, bytes]]:
    """Yield the name and bytes of each sheet image, and then the saved object.

    Each name starts with the folder's, so that all decks and languages can be hosted in one place. Its sheets
    have the ids from `first_id` on.
    """
    is_lone = sum(card.copies for card in deck.cards) == 1
    cell = cell_for(deck.size, len(deck.cards))
    back_names = deck.back_names()
    images: dict[str, tuple[list[Face], CellGrid]] = {}

    def url(name: str, faces: list[Face], grid: CellGrid) -> str:
        file = image_name(folder, name, faces, (cell, grid))
        images[file] = (faces, grid)
        return image_url(folder / file, base_url)

    scale = round(deck.size.height / _MM_AT_SCALE_1, 3)
    sheets: dict[str, Json] = {}
    cards: list[Json] = []
    for number, start in enumerate(range(0, len(deck.cards), CARDS_PER_SHEET), 1):
        group = deck.cards[start : start + CARDS_PER_SHEET]
        grid = _SINGLE if is_lone else grid_for(cell, len(group))
        backs = [card.back for card in group]
        is_unique = len({back.root for back in backs}) > 1
        sheet_id = first_id + number - 1
        sheets[str(sheet_id)] = sheet = {
            "FaceURL": url(f"fronts-{number}", [card.front for card in group], grid),
            "BackURL": url(f"backs-{number}", backs, grid)
            if is_unique
            else url(back_names.get(backs[0].root, "back"), backs[:1], _SINGLE),
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            # Otherwise the last slot would be what others see of every card in a hand.
            "BackIsHidden": True,
            "UniqueBack": is_unique,
            "Type": 0,
        }
        for slot, card in enumerate(group):
            cards += [_card(card, sheet_id, slot, sheet, scale)] * card.copies

    for file, (faces, grid) in images.items():
        yield file, png_bytes(sheet_image(draw_faces(writer, faces, deck.size, cell), cell, grid), cell.dpi)
    thing = {**cards[0], "Name": "CardCustom"} if is_lone else _deck(deck.title, cards, sheets, scale)
    saved = {"SaveName": deck.title, "ObjectStates": [thing]}
    yield f"{folder.name}.json", json.dumps(saved, indent=2).encode() + b"\n"


def first_sheet_id(name: str) -> int:
    """Derive an export's first sheet id from its name.

    Decks on one table that share an id show the same faces.
    """
    return 1000 + int(stable_digest(name), 16) % 90_000


def _card(card: ReadyCard, number: int, slot: int, sheet: Json, scale: float) -> Json:
    return {
        **_object("Card", card.title, scale),
        "Description": card.text,
        "Hands": True,
        "CardID": number * 100 + slot,
        "CustomDeck": {str(number): sheet},
    }


def _deck(title: str, cards: Sequence[Json], sheets: dict[str, Json], scale: float) -> Json:
    return {
        **_object("DeckCustom", title, scale),
        "Hands": False,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }


def _object(kind: str, nickname: str, scale: float) -> Json:
    transform = _FACE_DOWN | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    # Without HideWhenFaceDown, the tooltip would give a face-down card away.
    return {"Name": kind, "Nickname": nickname, "Transform": transform, "HideWhenFaceDown": True}


def image_name(folder: Path, name: str, faces: Sequence[Face], arrangement: object) -> str:
    """Name an image after what it shows, since Tabletop Simulator never loads the same address twice."""
    digest = stable_digest([face.root for face in faces], repr(arrangement))
    return f"{folder.name}-{name}-{digest[:8]}.png"


def image_url(path: Path, base_url: str | None) -> str:
    """Return the address from which Tabletop Simulator loads an image: under `base_url`, or else on disk."""
    if base_url is None:
        # Tabletop Simulator writes a path as it is, and would take %20 for part of the name.
        return f"file:///{str(path.absolute()).lstrip('/')}"
    # A base that is already quoted stays as it is.
    base = quote(base_url.rstrip("/"), safe="%/:@[]!$&'()*+,;=")
    return f"{base}/{quote(path.name)}"
