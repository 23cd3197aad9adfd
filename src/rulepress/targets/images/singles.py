"""Export an image for each face, and a manifest that pairs them: the targets png, mpc and tgc."""

import csv
import io
from collections.abc import Iterator

from PIL import Image, ImageDraw

from rulepress.model import limits
from rulepress.model.outline import Outline, Rectangle
from rulepress.model.pieces import Pieces
from rulepress.model.problems import UsageError
from rulepress.model.sizes import MM_PER_INCH, Size
from rulepress.pdf.raster import PRINT_DPI, Frame, draw_faces, frame_around, png_bytes
from rulepress.pdf.writer import Writer
from rulepress.targets.images.deck import ReadyDeck
from rulepress.targets.images.request import ExportRequest
from rulepress.targets.images.shops import SHOPS

# A mask is drawn this many times larger, so that its edge comes out smooth.
_SMOOTHING = 3


def frame_for(request: ExportRequest, card: Size) -> Frame:
    shop = SHOPS.get(request.target)
    return shop.frame(card) if shop else frame_around(card, request.dpi or PRINT_DPI)


def fitting_dpi(request: ExportRequest, size: Size) -> int:
    """Return the resolution asked for, or else the highest at which the image is not absurdly large."""
    width, height, dpi = frame_for(request, size)
    if width * height <= limits.IMAGE_PIXELS:
        return round(dpi)
    return int(dpi * (limits.IMAGE_PIXELS / ((width + 1) * (height + 1))) ** 0.5) - 1


def size_notes(request: ExportRequest, pieces: Pieces) -> list[str]:
    """Return notes on a size that the target does not suit.

    Raises UsageError when one card would need an absurd bitmap. A board is drawn more coarsely instead.
    """
    name, size, shop = pieces.name, pieces.size, SHOPS.get(request.target)
    width, height, dpi = frame_for(request, size)
    if (fitting := fitting_dpi(request, size)) < dpi:
        most = f"{limits.IMAGE_PIXELS // 1_000_000} million"
        if pieces.imposition == "tiled":
            return [f"{name}: drawn at {fitting} dpi, since an image has at most {most} pixels."]
        raise UsageError(
            f"{name}: a card of {size} mm at {dpi:g} dpi is {width} × {height} pixels, and the most is "
            f"{most}. Use --to png --dpi {fitting} or less."
        )
    if shop is None or shop.product(size):
        return []
    return [
        f"{name}: no product of {shop.name} is known for {size} mm cards. They have the shop's usual "
        f"bleed, which makes {width} × {height} pixels: compare that with the shop's template."
    ]


def single_files(deck: ReadyDeck, request: ExportRequest, writer: Writer) -> Iterator[tuple[str, bytes]]:
    """Yield the name and bytes of each image, and then the manifest.

    The prefixes keep a card named `back` from its back, and one named `con` from a Windows device.
    """
    back_names = deck.back_names()
    pairs = []
    for card in deck.cards:
        front = "board.png" if deck.is_board else f"front-{card.stem}.png"
        pairs.append((card, front, f"{back_names[card.back.root]}.png" if card.has_back else ""))
    faces = {front: card.front for card, front, _ in pairs}
    faces |= {back: card.back for card, _, back in pairs if back}
    is_turned = request.target in SHOPS and deck.size.width > deck.size.height
    frame = frame_for(request, deck.size)
    if is_turned:
        frame = Frame(frame.height, frame.width, frame.dpi)
    elif deck.is_board:
        frame = frame_around(deck.size, fitting_dpi(request, deck.size))
    for name, image in zip(faces, draw_faces(writer, list(faces.values()), deck.size, frame), strict=True):
        # A shop flips a card about its long edge, so a back turns the other way to keep the same edge on top.
        turn = Image.Transpose.ROTATE_90 if name.startswith("back") else Image.Transpose.ROTATE_270
        shown = image.transpose(turn) if is_turned else _cut_to(deck.outline, image, frame.dpi)
        yield name, png_bytes(shown, frame.dpi)
    manifest = io.StringIO()
    rows = ((front, back, card.copies, card.id) for card, front, back in pairs)
    csv.writer(manifest).writerows([("file", "back", "copies", "id"), *rows])
    yield "manifest.csv", manifest.getvalue().encode()


def _cut_to(outline: Outline, image: Image.Image, dpi: float) -> Image.Image:
    """Return the image, transparent outside the cut."""
    if isinstance(outline, Rectangle):
        return image
    mask = Image.new("L", (image.width * _SMOOTHING, image.height * _SMOOTHING))
    scale, (width, height) = dpi / MM_PER_INCH * _SMOOTHING, outline.size
    points = [
        (mask.width / 2 + (x - width / 2) * scale, mask.height / 2 + (y - height / 2) * scale)
        for x, y in outline.polygon()
    ]
    ImageDraw.Draw(mask).polygon(points, fill=255)
    image.putalpha(mask.reduce(_SMOOTHING))
    return image
