"""Render PDF pages and faces as bitmaps, for exports and the preview."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

import pypdfium2
from PIL import Image

from rulepress.impose.sheets import single_face_sheet
from rulepress.model.drawing import Face
from rulepress.model.sizes import MM_PER_INCH, Size
from rulepress.pdf.writer import Writer

PRINT_DPI = 300
# PDFium keeps what it has decoded until its document closes.
_FACES_PER_PDF = 140


class Frame(NamedTuple):
    """A bitmap's size in pixels. The card lies in its middle, at exactly `dpi`, and bleed fills the rest."""

    width: int
    height: int
    dpi: float


def frame_around(card: Size, dpi: float, extra: int = 0) -> Frame:
    """Return the frame of a card at `dpi`, with `extra` pixels added to its width and to its height."""
    width, height = (max(1, round(side * dpi / MM_PER_INCH)) + extra for side in card)
    return Frame(width, height, dpi)


def draw_faces(writer: Writer, faces: Sequence[Face], card: Size, frame: Frame) -> Iterator[Image.Image]:
    """Render each face in the middle of a bitmap of the size `frame`."""
    # A page of whole pixels: rounding then moves the edge a little, and never stretches the card.
    page_size = Size(frame.width * MM_PER_INCH / frame.dpi, frame.height * MM_PER_INCH / frame.dpi)
    for start in range(0, len(faces), _FACES_PER_PDF):
        sheets = [single_face_sheet(face, card, page_size) for face in faces[start : start + _FACES_PER_PDF]]
        yield from draw_pages(writer.write(sheets, "", "und"), range(len(sheets)), frame.dpi)


def draw_pages(pdf: bytes, indexes: Iterable[int], dpi: float) -> Iterator[Image.Image]:
    """Render these pages of a PDF as RGB bitmaps."""
    # Everything is closed here: PDFium is not made for threads, and the collector could free it on any.
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for index in indexes:
            with closing(document[index]) as page:
                image = _draw(page, dpi)
            yield image


def _draw(page: pypdfium2.PdfPage, dpi: float) -> Image.Image:
    """Render one page. This avoids `page.render`, which rounds the size up and can add a pixel."""
    width, height = (max(1, round(points * dpi / 72)) for points in page.get_size())
    with closing(pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGRx)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        image: Image.Image = bitmap.to_pil().convert("RGB")
    return image


def png_bytes(image: Image.Image, dpi: float, *, quickly: bool = False) -> bytes:
    output = io.BytesIO()
    image.save(output, "PNG", dpi=(dpi, dpi), compress_level=1 if quickly else 6)
    return output.getvalue()
