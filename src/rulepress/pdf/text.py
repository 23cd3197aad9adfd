"""Reading a PDF's words back, to search its pages and to find where a text prints."""

import unicodedata
from contextlib import closing
from typing import NamedTuple

import pypdfium2

from rulepress.model.sizes import MM_PER_INCH, Size


class PageText(NamedTuple):
    """A page's size in mm, and its words in the order in which they were drawn."""

    size: Size
    text: str


class PageRegion(NamedTuple):
    """A rectangle on a page, in shares of the page's width and height from its top left corner."""

    left: float
    top: float
    width: float
    height: float


def read_pages(pdf: bytes) -> list[PageText]:
    found = []
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for index in range(len(document)):
            with closing(document[index]) as page, closing(page.get_textpage()) as text:
                size = Size(*(round(points * MM_PER_INCH / 72, 1) for points in page.get_size()))
                found.append(PageText(size, text.get_text_range()))
    return found


def letters(text: str) -> str:
    """What stays the same however a text is spaced, broken into lines, hyphenated or capitalized."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text).casefold()))


class PageLetters:
    """The `letters` of one page, and where each one stands."""

    def __init__(self, pdf: bytes, index: int) -> None:
        self._boxes: list[tuple[float, float, float, float]] = []
        found = []
        with (
            closing(pypdfium2.PdfDocument(pdf)) as document,
            closing(document[index]) as page,
            closing(page.get_textpage()) as text,
        ):
            self._width, self._height = page.get_size()
            for number in range(text.count_chars()):
                if own := letters(chr(pypdfium2.raw.FPDFText_GetUnicode(text, number))):
                    found.append(own)
                    self._boxes += [text.get_charbox(number, loose=True)] * len(own)
        self.text = "".join(found)

    def region(self, start: int, end: int) -> PageRegion:
        lefts, bottoms, rights, tops = zip(*self._boxes[start:end], strict=True)
        left, top = min(lefts) / self._width, 1 - max(tops) / self._height
        right, bottom = max(rights) / self._width, 1 - min(bottoms) / self._height
        return PageRegion(*(round(share, 4) for share in (left, top, right - left, bottom - top)))
