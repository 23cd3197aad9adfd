"""An image for each face, and a manifest that pairs them: the targets png, mpc and tgc."""

import csv
import io
from collections.abc import Iterator
from typing import NamedTuple

from rulepress.model import limits
from rulepress.model.deck import Deck
from rulepress.model.problems import UsageError
from rulepress.model.sizes import CARD_SIZES, Size
from rulepress.pdf.raster import PRINT_DPI, Frame, draw_faces, frame_around, png_bytes
from rulepress.pdf.writer import Writer
from rulepress.targets.images.deck import ReadyDeck
from rulepress.targets.images.request import ExportRequest


class PrintShop(NamedTuple):
    """A shop that prints cards. `extra` is the bleed of two opposite edges, in pixels at 300 dpi."""

    name: str
    extra: int


_SHOPS = {"mpc": PrintShop("MakePlayingCards", 72), "tgc": PrintShop("The Game Crafter", 75)}


def frame_for(request: ExportRequest, card: Size) -> Frame:
    shop = _SHOPS.get(request.target)
    return frame_around(card, request.dpi or PRINT_DPI, shop.extra if shop else 0)


def check_size(request: ExportRequest, deck: Deck) -> None:
    """Raises UsageError when one card would need an absurd bitmap."""
    width, height, dpi = frame_for(request, deck.size)
    if width * height <= limits.IMAGE_PIXELS:
        return
    fitting = int(dpi * (limits.IMAGE_PIXELS / ((width + 1) * (height + 1))) ** 0.5) - 1
    raise UsageError(
        f"{deck.name}: a card of {deck.size} mm at {dpi:g} dpi is {width} × {height} pixels, and the most is "
        f"{limits.IMAGE_PIXELS // 1_000_000} million. Use --to png --dpi {fitting} or less."
    )


def size_notes(request: ExportRequest, deck: Deck) -> list[str]:
    shop = _SHOPS.get(request.target)
    if shop is None or deck.size == CARD_SIZES["poker"]:
        return []
    width, height, _ = frame_for(request, deck.size)
    return [
        f"{deck.name}: only poker's pixel size is known for {shop.name}. These {deck.size} mm cards have the "
        f"same bleed, which makes {width} × {height} pixels: compare that with the shop's template."
    ]


def single_files(deck: ReadyDeck, request: ExportRequest, writer: Writer) -> Iterator[tuple[str, bytes]]:
    """The prefixes keep a card named `back` from its back, and one named `con` from a Windows device."""
    back_names = deck.back_names()
    pairs = [(card, f"front-{card.stem}.png", f"{back_names[card.back.root]}.png") for card in deck.cards]
    faces = {front: card.front for card, front, _ in pairs} | {back: card.back for card, _, back in pairs}
    frame = frame_for(request, deck.size)
    for name, image in zip(faces, draw_faces(writer, list(faces.values()), deck.size, frame), strict=True):
        yield name, png_bytes(image, frame.dpi)
    manifest = io.StringIO()
    rows = ((front, back, card.copies, card.id) for card, front, back in pairs)
    csv.writer(manifest).writerows([("file", "back", "copies", "id"), *rows])
    yield "manifest.csv", manifest.getvalue().encode()
