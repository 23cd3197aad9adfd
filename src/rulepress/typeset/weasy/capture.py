"""Painting one laid-out box into PDF objects that are named by their content."""

from typing import Any

import pydyf
from tinycss2.color4 import D50, D65
from weasyprint.draw import draw_stacking_context
from weasyprint.pdf.stream import Stream
from weasyprint.stacking import StackingContext

from rulepress.model.drawing import FONTS_REFERENCE, Face, PdfObject
from rulepress.model.ids import stable_digest
from rulepress.model.sizes import MAX_BLEED, POINTS_PER_MM, Size
from rulepress.typeset.weasy.checks import PIXELS_PER_MM
from rulepress.typeset.weasy.fonts import UsedFonts
from rulepress.typeset.weasy.images import form_dictionary, new_resources
from rulepress.typeset.weasy.layout import LayoutEngine

_POINTS_PER_PIXEL = 0.75
_COLOR_SPACES = pydyf.Dictionary(
    {
        name: pydyf.Array(
            ("/Lab", pydyf.Dictionary({"WhitePoint": pydyf.Array(white), "Range": "[-125 125 -125 125]"}))
        )
        for name, white in (("lab-d50", D50), ("lab-d65", D65))
    }
)


class Capture:
    """A painter of faces of one size. Pictures that they share are turned into objects once."""

    def __init__(self, engine: LayoutEngine, size: Size) -> None:
        self._engine = engine
        self._size = size
        self._images: dict[str, Any] = {}
        self._shared: dict[str, tuple[bytes, dict[str, PdfObject]]] = {}

    def paint(self, box: Any, page: Any) -> tuple[Face, list[Any]]:
        """The face, and WeasyPrint's fonts with the glyphs that it lacked."""
        fonts = UsedFonts(self._engine.fonts)
        self._engine.images.coarse.clear()
        resources = new_resources(_COLOR_SPACES)
        full = self._size.grown(MAX_BLEED)
        rectangle = (0, 0, full.width * PIXELS_PER_MM, full.height * PIXELS_PER_MM)
        stream = Stream(fonts, rectangle, resources, self._images, None, {}, None, compress=True)
        left, right, top = (
            round(mm * POINTS_PER_MM, 3)
            for mm in (-MAX_BLEED, self._size.width + MAX_BLEED, self._size.height + MAX_BLEED)
        )
        stream.extra = form_dictionary((left, left, right, top), resources)
        stream.transform(a=_POINTS_PER_PIXEL, d=-_POINTS_PER_PIXEL, e=left, f=top)
        draw_stacking_context(stream, StackingContext.from_box(box, page))
        objects: dict[str, PdfObject] = {}
        root = self._syntax(stream, objects).decode().strip("@")
        used: dict[str, Any] = {}
        for font in fonts.values():
            glyphs = used.setdefault(font.hash, (self._engine.fonts.file_digest(font), font.index, {}))[2]
            glyphs |= {glyph: (font.widths[glyph], text) for glyph, text in font.to_unicode.items()}
        return Face(root, objects, used, dict(self._engine.images.coarse)), list(fonts.values())

    def _syntax(self, value: Any, objects: dict[str, PdfObject]) -> bytes:
        """`value` in PDF syntax. Streams and resources go into `objects`, and leave a reference."""
        if isinstance(value, pydyf.Stream):
            extra = {key: self._entry(key, child, objects) for key, child in value.extra.items()}
            head, _, rest = pydyf.Stream(value.stream, extra, value.compress).data.partition(b"\nstream\n")
            return _reference(PdfObject(head, rest.removesuffix(b"\nendstream")), objects)
        if isinstance(value, dict):
            entries = (
                b"/%s %s" % (key.encode(), self._entry(key, child, objects))
                for key, child in value.items()
                if child != {}
            )
            return b"<<%s>>" % b"".join(entries)
        if isinstance(value, list):
            return b"[%s]" % b" ".join(self._syntax(child, objects) for child in value)
        syntax: bytes = pydyf.Array([value]).data[1:-1]
        return syntax

    def _entry(self, key: str, value: Any, objects: dict[str, PdfObject]) -> bytes:
        if value is None and key == "Font":
            return f"@{FONTS_REFERENCE}@".encode()
        if value is None or value is _COLOR_SPACES:
            if key not in self._shared:
                own: dict[str, PdfObject] = {}
                if value is None:
                    image = self._images[key]
                    self._shared[key] = (
                        self._syntax(image["image"].get_x_object(image["interpolate"], 1), own),
                        own,
                    )
                else:
                    self._shared[key] = _reference(PdfObject(self._syntax(value, own), None), own), own
            reference, needed = self._shared[key]
            objects |= needed
            return reference
        syntax = self._syntax(value, objects)
        return _reference(PdfObject(syntax, None), objects) if key == "Resources" else syntax


def _reference(pdf_object: PdfObject, objects: dict[str, PdfObject]) -> bytes:
    name = stable_digest(pdf_object.head, pdf_object.stream or b"")
    objects[name] = pdf_object
    return f"@{name}@".encode()
