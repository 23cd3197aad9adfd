"""Subset a font to the glyphs that a PDF uses."""

import io
import re
from pathlib import Path
from typing import NamedTuple

from rulepress.pictures.fonts import open_static, postscript_name, quiet_fonttools

# These tables are dropped, since the text is shaped already.
_SHAPING_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"JSTF")


class Subset(NamedTuple):
    """A font file with only some of its glyphs, and what a PDF must say about it.

    `metrics` are the font's box, ascent, descent and cap height, in thousandths of an em.
    """

    name: str
    program: bytes
    metrics: tuple[int, ...]
    italic_angle: float


@quiet_fonttools()
def make_subset(path: Path, index: int, glyphs: tuple[int, ...]) -> Subset:
    """Subset a font. Glyphs keep their numbers, so that cached faces stay valid in any subset."""
    from fontTools.ttLib import TTFont

    font = open_static(path, index)
    head, hhea = font["head"], font["hhea"]
    box = (head.xMin, head.yMin, head.xMax, head.yMax, hhea.ascent, hhea.descent, hhea.ascent)
    metrics = tuple(round(length * 1000 / head.unitsPerEm) for length in box)
    name = re.sub(r"[^A-Za-z0-9-]", "", postscript_name(font)) or "Font"
    program = subset_program(glyphs, font.reader.file.getvalue(), index)
    # The subset has no names of glyphs, which are slow to read.
    post = TTFont(io.BytesIO(program)).get("post")
    return Subset(name, program, metrics, float(post.italicAngle) if post else 0)


def subset_program(glyphs: tuple[int, ...], data: bytes, index: int) -> bytes:
    """Return the font file with only these glyphs. HarfBuzz does this many times faster than fontTools."""
    import uharfbuzz

    request, flags = uharfbuzz.SubsetInput(), uharfbuzz.SubsetFlags
    request.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE
    # A PDF reads a CID-keyed font, as most CJK fonts are, by CID. So each glyph's CID must be its number.
    request.flags |= flags.CFF_IDENTITY_CHARSET
    request.glyph_set.update(glyphs)
    request.drop_table_tag_set.update(int.from_bytes(tag) for tag in _SHAPING_TABLES)
    face = uharfbuzz.Face(data, index if data.startswith(b"ttcf") else 0)
    return bytes(uharfbuzz.subset(face, request).blob.data)
