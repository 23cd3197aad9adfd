"""Reading text, positions and pixels back from a PDF. Lengths are mm from the top left corner."""

import io
import math
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium
from PIL import ImageChops, ImageStat

MM = 25.4 / 72


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def center(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    def holds(self, x, y):
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def grown(self, by):
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Char(NamedTuple):
    text: str
    box: Box
    turn: int
    points: float


class Card(NamedTuple):
    """`turn` is clockwise, and `shown` includes the bleed."""

    cut: Box
    shown: Box
    turn: int
    chars: list

    @property
    def text(self):
        return squeeze("".join(char.text for char in self.chars))


def squeeze(text):
    return " ".join(text.replace("\ufffe", "").split())


class Pdf:
    def __init__(self, source):
        self.data = source if isinstance(source, bytes) else Path(source).read_bytes()
        self.objects = pikepdf.open(io.BytesIO(self.data))
        self._document = pypdfium2.PdfDocument(self.data)
        self.pages = [Page(self, self._document[n], page) for n, page in enumerate(self.objects.pages)]

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    @property
    def cards(self):
        return [card for page in self.pages for card in page.cards]

    @property
    def fonts(self):
        found = (item for item in self.objects.objects if isinstance(item, pikepdf.Dictionary))
        return [item for item in found if item.get("/Type") == "/FontDescriptor"]

    def tagged(self, kind, inside=None):
        """The structure elements of one kind, in reading order."""

        def walk(node):
            if isinstance(node, pikepdf.Array):
                for child in node:
                    yield from walk(child)
            elif isinstance(node, pikepdf.Dictionary):
                yield node
                yield from walk(node.get("/K"))

        root = self.objects.Root.StructTreeRoot if inside is None else inside
        return [node for node in walk(root) if node.get("/S") == f"/{kind}"]


class Page:
    def __init__(self, pdf, page, objects):
        # pikepdf's objects die with their Pdf.
        self._pdf = pdf
        self._page = page
        self._objects = objects
        self.size = tuple(side * MM for side in page.get_size())

    @cached_property
    def text(self):
        return squeeze(self._page.get_textpage().get_text_range())

    def _box(self, xs, ys):
        height = self.size[1]
        return Box(min(xs) * MM, height - max(ys) * MM, max(xs) * MM, height - min(ys) * MM)

    @cached_property
    def chars(self):
        page = self._page.get_textpage()
        chars = []
        for index in range(page.count_chars()):
            left, bottom, right, top = page.get_charbox(index)
            matrix = pdfium.FS_MATRIX()
            pdfium.FPDFText_GetMatrix(page, index, matrix)
            turn = round(math.degrees(math.atan2(-matrix.b, matrix.a))) % 360
            points = pdfium.FPDFText_GetFontSize(page, index) * math.hypot(matrix.a, matrix.b)
            text = chr(pdfium.FPDFText_GetUnicode(page, index))
            chars.append(Char(text, self._box((left, right), (bottom, top)), turn, points))
        return chars

    @cached_property
    def _operations(self):
        return [(str(step.operator), step.operands) for step in pikepdf.parse_content_stream(self._objects)]

    @cached_property
    def cards(self):
        """Every placed form that is larger than a line of margin text."""
        cards = []
        for operator, operands in self._operations:
            if operator == "cm":
                matrix = pikepdf.Matrix(*operands)
            elif operator == "re":
                x, y, width, height = map(float, operands)
            elif operator == "Do" and min(width, height) * MM > 5:
                # A face's origin is the corner of its cut, and its clip reaches past that by the bleed.
                cut, shown = (
                    self._box(*zip(*(matrix.transform(corner) for corner in corners), strict=True))
                    for corners in (
                        ((0, 0), (width + 2 * x, height + 2 * y)),
                        ((x, y), (x + width, y + height)),
                    )
                )
                turn = round(math.degrees(math.atan2(-matrix.b, matrix.a))) % 360
                cards.append(
                    Card(cut, shown, turn, [char for char in self.chars if cut.holds(*char.box.center)])
                )
        return cards

    @property
    def lines(self):
        """The crop marks and the fold line."""
        points = [
            tuple(map(float, operands)) for operator, operands in self._operations if operator in ("m", "l")
        ]
        return [
            self._box(*zip(start, end, strict=True))
            for start, end in zip(points[::2], points[1::2], strict=True)
        ]

    def image(self, dpi=100):
        return self._page.render(scale=dpi / 72).to_pil().convert("RGB")

    def crop(self, box, dpi=100):
        return self.image(dpi).crop([round(side * dpi / 25.4) for side in box])

    def color_at(self, x, y):
        return self.image(127).getpixel((int(x * 5), int(y * 5)))

    def ink_box(self, dpi=254):
        inked = self.image(dpi).convert("L").point(lambda level: 255 if level < 235 else 0)
        return Box(*(side * 25.4 / dpi for side in inked.getbbox()))

    def ink(self):
        """The mean coverage of cyan, magenta and yellow, from 0 to 1."""
        return sum(ImageStat.Stat(ImageChops.invert(self.image(200))).mean) / 3 / 255
