"""Join finished PDFs into one."""

import io
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from rulepress.pdf.writer import DUPLEX_NAMES


class JoinedPart(NamedTuple):
    """A PDF to join. It `holds` the pages of a document, sheets with one side, or sheets with two."""

    title: str
    pdf: bytes
    holds: Literal["pages", "one-sided", "two-sided"] = "pages"


def two_sided_length(pages: int, holds: str) -> int:
    """Return how many pages a part takes in a two-sided print, where each part starts on a new sheet."""
    return 2 * pages if holds == "one-sided" else pages + pages % 2


def join(parts: Sequence[JoinedPart], title: str, language: str, flip: str = "") -> bytes:
    """Join PDFs, keeping their links and bookmarks but not their tags. `flip` makes the result two-sided."""
    from pypdf import PdfReader, PdfWriter

    pdf = PdfWriter()
    # The writer knows an object by its reader's id, so no reader may be freed before the end.
    readers = [PdfReader(io.BytesIO(part.pdf)) for part in parts]
    for part, reader in zip(parts, readers, strict=True):
        copies = {}
        for index, page in enumerate(reader.pages):
            annotations = page.pop("/Annots", None)
            copy = pdf.add_page(page, excluded_keys=["/StructParents"])
            copies[index] = copy, annotations.get_object() if annotations else ()
            is_upright = page.mediabox.width <= page.mediabox.height
            if flip and part.holds == "pages" and index % 2 and is_upright == (flip == "short"):
                copy.rotate(180)
            is_last_front = index % 2 == 0 and index + 1 == len(reader.pages)
            if flip and (part.holds == "one-sided" or is_last_front):
                pdf.add_blank_page()
        _PartLinks(pdf, reader, copies).copy(part.title)
    return finish_pdf(pdf, title, language, flip)


class _PartLinks:
    """A copier of one part's links and bookmarks.

    It resolves named destinations, since two parts may use the same name.
    """

    def __init__(self, pdf: Any, reader: Any, copies: dict[int, tuple[Any, Any]]) -> None:
        """Take the part's reader, and `copies`, which has each page's copy and its original links."""
        self._pdf = pdf
        self._reader = reader
        self._copies = copies
        self._pages = {reader.pages[index].indirect_reference: copy for index, (copy, _) in copies.items()}

    def copy(self, title: str) -> None:
        from pypdf.generic import ArrayObject, DictionaryObject, NameObject

        named = self._reader.named_destinations
        for page, links in self._copies.values():
            for link in (link.get_object() for link in links):
                kept = {key: link[key] for key in link if key not in ("/Dest", "/StructParent", "/P")}
                copy = DictionaryObject(kept).clone(self._pdf)
                added = self._pdf.add_annotation(page, copy)
                if "/Dest" in link:
                    target = link["/Dest"]
                    old, *view = named[target].dest_array if isinstance(target, str) else target
                    added[NameObject("/Dest")] = ArrayObject([self._pages[old].indirect_reference, *view])
        start = self._add_bookmark(title, None, self._copies[0][0], [NameObject("/Fit")])
        self._copy_bookmarks(self._reader.outline, start)

    def _copy_bookmarks(self, items: list[Any], parent: Any) -> None:
        """Copy an outline under `parent`. A list among `items` holds the children of the item before it."""
        last = parent
        for item in items:
            if isinstance(item, list):
                self._copy_bookmarks(item, last)
            else:
                page, *view = item.dest_array
                last = self._add_bookmark(item.title, parent, self._pages[page], view)

    def _add_bookmark(self, title: str, parent: Any, page: Any, view: list[Any]) -> Any:
        from pypdf.generic import ArrayObject, NameObject

        reference = self._pdf.add_outline_item(title=title, page_number=None, parent=parent)
        reference.get_object()[NameObject("/Dest")] = ArrayObject([page.indirect_reference, *view])
        return reference


def finish_pdf(pdf: Any, title: str, language: str, flip: str) -> bytes:
    """Set the metadata and viewer preferences that all our PDFs have, and return a pypdf writer's bytes."""
    from pypdf.generic import NameObject, TextStringObject

    pdf.pdf_header = "%PDF-1.7"
    pdf.metadata = {"/Title": title, "/Producer": "Rulepress"}
    pdf.root_object[NameObject("/Lang")] = TextStringObject(language.replace("_", "-"))
    preferences = pdf.create_viewer_preferences()
    preferences.display_doctitle = True
    preferences.print_scaling = "/None"
    if flip:
        preferences.duplex = f"/{DUPLEX_NAMES[flip]}"
    output = io.BytesIO()
    pdf.write(output)
    return output.getvalue()
