"""Impose a finished document as a booklet to fold."""

import io
from contextlib import closing
from typing import Any

from rulepress.impose.booklet import spreads
from rulepress.model.sizes import POINTS_PER_MM, Size
from rulepress.pdf.join import finish_pdf
from rulepress.pdf.writer import pdf_numbers


def page_sizes(document: bytes) -> list[Size]:
    """Return the size of each page of a PDF, in mm. pypdf would parse all its tags first."""
    import pypdfium2

    with closing(pypdfium2.PdfDocument(document)) as pdf:
        sizes = map(pdf.get_page_size, range(len(pdf)))
        return [Size(*(round(side / POINTS_PER_MM, 2) for side in size)) for size in sizes]


def booklet(document: bytes, half: Size, flip: str, title: str, language: str) -> bytes:
    """Return the document with two pages on each side of a sheet.

    Each page lies against the fold, at its true size. One that is wider than `half` is turned.
    """
    from pypdf import PdfReader, PdfWriter
    from pypdf.generic import ContentStream, DictionaryObject, NameObject

    source, pdf, sizes = PdfReader(io.BytesIO(document)), PdfWriter(), page_sizes(document)
    paper = Size(2 * half.width, half.height)
    for spread in spreads(len(sizes), flip):
        sheet = pdf.add_blank_page(*(round(side * POINTS_PER_MM, 3) for side in paper))
        steps = [f"-1 0 0 -1 {pdf_numbers(*paper)} cm"] if spread.is_upside_down else []
        forms = DictionaryObject()
        for name, index in (("/Left", spread.left), ("/Right", spread.right)):
            if index is not None:
                forms[NameObject(name)] = _as_form(pdf, source.pages[index])
                steps.append(f"q {_matrix(sizes[index], half, is_left=name == '/Left')} cm {name} Do Q")
        content = ContentStream(None, pdf)
        content.set_data("\n".join(steps).encode())
        sheet.replace_contents(content)
        sheet[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
    return finish_pdf(pdf, title, language, flip)


def _as_form(pdf: Any, page: Any) -> Any:
    """Copy a page as a form XObject. WeasyPrint writes a page as one stream, so it needs no parsing."""
    from pypdf.generic import NameObject

    form = page["/Contents"].clone(pdf)
    form[NameObject("/Type")] = NameObject("/XObject")
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = page.mediabox
    form[NameObject("/Resources")] = page.raw_get("/Resources").clone(pdf)
    return form.indirect_reference


def _matrix(page: Size, half: Size, *, is_left: bool) -> str:
    is_turned = page.width > half.width + 0.1
    width, height = page.turned() if is_turned else page
    x, y = half.width - (width if is_left else 0), (half.height - height) / 2
    return f"0 1 -1 0 {pdf_numbers(x + width, y)}" if is_turned else f"1 0 0 1 {pdf_numbers(x, y)}"
