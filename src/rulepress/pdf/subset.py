"""Cutting a font down to the glyphs that a PDF uses."""

import io
import re
from pathlib import Path
from typing import NamedTuple

from rulepress.pictures.fonts import open_static
from rulepress.runtime.logs import quiet_logger


class Subset(NamedTuple):
    """A font file with only some of its glyphs, and what a PDF must say about it.

    `metrics` are the font's box, ascent, descent and cap height, in thousandths of an em.
    """

    name: str
    program: bytes
    metrics: tuple[int, ...]
    italic_angle: float


@quiet_logger("fontTools")
def make_subset(path: Path, index: int, glyphs: tuple[int, ...]) -> Subset:
    """Glyphs keep their numbers, so that cached faces stay valid in any subset."""
    from fontTools import subset

    font = open_static(path, index)
    head, hhea = font["head"], font["hhea"]
    box = (head.xMin, head.yMin, head.xMax, head.yMax, hhea.ascent, hhea.descent, hhea.ascent)
    metrics = tuple(round(length * 1000 / head.unitsPerEm) for length in box)
    name = re.sub(r"[^A-Za-z0-9-]", "", font["name"].getDebugName(6) or "") or "Font"
    italic_angle = float(font["post"].italicAngle) if "post" in font else 0
    options = subset.Options(retain_gids=True, hinting=False, desubroutinize=True, layout_features=[])
    # The text is shaped already, and parsing these tables would take most of the time.
    for table in {"GSUB", "GPOS", "GDEF", "BASE", "MATH", "STAT", "JSTF"} & set(font.keys()):
        del font[table]
    subsetter = subset.Subsetter(options)
    subsetter.populate(gids=glyphs)
    subsetter.subset(font)
    program = io.BytesIO()
    font.save(program)
    return Subset(name, program.getvalue(), metrics, italic_angle)
