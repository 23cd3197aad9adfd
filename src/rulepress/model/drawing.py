"""Represent a typeset face as PDF objects, which can be cached and placed in any PDF."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from rulepress.model.findings import Inspection

# A glyph's width in thousandths of an em, and the text it stands for, by glyph number.
Glyphs: TypeAlias = dict[int, tuple[int, str]]
FONTS_REFERENCE = "fonts"


class PdfObject(NamedTuple):
    """One object of a PDF, whose id is its digest. In `head`, `@id@` stands for a reference."""

    head: bytes
    stream: bytes | None


class Face(NamedTuple):
    """A form XObject in points, with its origin at the lower left corner of the cut.

    `fonts` maps a resource name to the font file's digest, the index in that file and the glyphs used.
    """

    root: str
    objects: Mapping[str, PdfObject]
    fonts: Mapping[str, tuple[str, int, Glyphs]]
    inspection: Inspection = Inspection()
