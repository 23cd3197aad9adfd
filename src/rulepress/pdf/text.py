"""Read a PDF's words back, so that the preview can search its pages."""

from contextlib import closing
from typing import NamedTuple

import pypdfium2

from rulepress.model.sizes import MM_PER_INCH, Size


class PageText(NamedTuple):
    """A page's size in mm, and its words in the order in which they were drawn."""

    size: Size
    text: str


def read_pages(pdf: bytes) -> list[PageText]:
    """Return the size and the text of each page."""
    found = []
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for index in range(len(document)):
            with closing(document[index]) as page, closing(page.get_textpage()) as text:
                size = Size(*(round(points * MM_PER_INCH / 72, 1) for points in page.get_size()))
                found.append(PageText(size, text.get_text_range()))
    return found
