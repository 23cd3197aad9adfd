"""Drawing faces as bitmaps of an exact size."""

import io
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

import pypdfium2
from PIL import Image

from rulepress.impose.sheets import single_face_sheet
from rulepress.model.drawing import Face
from rulepress.model.sizes import Size
from rulepress.pdf.writer import Writer

MM_PER_INCH = 25.4
PRINT_DPI = 300
# PDFium keeps what it has decoded until its document closes.
_FACES_A_PDF = 140


class Frame(NamedTuple):
    """A bitmap's size in pixels. The card lies in its middle, at exactly `dpi`, and bleed fills the rest."""

    width: int
    height: int
    dpi: float


def frame_around(card: Size, dpi: float, extra: int = 0) -> Frame:
    """`extra` pixels are added to the width and to the height."""
    width, height = (max(1, round(side * dpi / MM_PER_INCH)) + extra for side in card)
    return Frame(width, height, dpi)


def rasterize(writer: Writer, faces: Sequence[Face], card: Size, frame: Frame) -> Iterator[Image.Image]:
    # A page of whole pixels: rounding then moves the edge a little, and never stretches the card.
    page_size = Size(frame.width * MM_PER_INCH / frame.dpi, frame.height * MM_PER_INCH / frame.dpi)
    for start in range(0, len(faces), _FACES_A_PDF):
        sheets = (single_face_sheet(face, card, page_size) for face in faces[start : start + _FACES_A_PDF])
        with closing(pypdfium2.PdfDocument(writer.write(sheets, "", "und"))) as pdf:
            for index in range(len(pdf)):
                with closing(pdf[index]) as page:
                    image = _draw(page, frame)
                yield image


def _draw(page: pypdfium2.PdfPage, frame: Frame) -> Image.Image:
    """`page.render` takes a scale and rounds the size up, which can add a pixel."""
    area = (0, 0, frame.width, frame.height)
    with closing(pypdfium2.PdfBitmap.new_native(*area[2:], pypdfium2.raw.FPDFBitmap_BGRx)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 255), *area)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, *area, 0, 0)
        image: Image.Image = bitmap.to_pil().convert("RGB")
    return image


def png_bytes(image: Image.Image, dpi: float) -> bytes:
    output = io.BytesIO()
    image.save(output, "PNG", dpi=(dpi, dpi))
    return output.getvalue()
