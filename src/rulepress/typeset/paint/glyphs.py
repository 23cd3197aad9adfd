"""Read the shapes of a font's glyphs, in thousandths of an em."""

import io
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.ttLib import TTFont

from rulepress.typeset.paint.geometry import Bounds, Operators, Point, operator

_shapes_cache: dict[tuple[str, int], "GlyphShapes"] = {}


class GlyphShapes(dict[int, tuple[int, Bounds | None]]):
    """A table of each glyph's advance and ink box, filled on demand. A space has no box."""

    def __init__(self, file: bytes, index: int) -> None:
        super().__init__()
        font = TTFont(io.BytesIO(file), fontNumber=index, lazy=True)
        if "glyf" in font:
            # Reading the glyphs' real names would take most of the time.
            font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        self._names = font.getGlyphOrder()
        self._glyphs = font.getGlyphSet()
        self._scale = 1000 / font["head"].unitsPerEm

    def __missing__(self, number: int) -> tuple[int, Bounds | None]:
        if number >= len(self._names):
            return 0, None
        glyph, pen = self._glyphs[self._names[number]], ControlBoundsPen(self._glyphs)
        glyph.draw(pen)
        ink = Bounds(*(side * self._scale for side in pen.bounds)) if pen.bounds else None
        self[number] = round(glyph.width * self._scale), ink if ink and ink.area else None
        return self[number]

    def path(self, number: int) -> Operators:
        """Return a glyph's outline as PDF path operators."""
        pen = _PathPen(self._glyphs, self._scale)
        self._glyphs[self._names[number]].draw(pen)
        return tuple(pen.steps)


def shapes_of(font: Any) -> GlyphShapes:
    """Return the cached glyph shapes of a WeasyPrint font.

    The key covers the file's content, since two projects may each have their own file for one family.
    """
    key = font.hash, hash(font.file_content)
    if key not in _shapes_cache:
        _shapes_cache[key] = GlyphShapes(font.file_content, font.index)
    return _shapes_cache[key]


class _PathPen(BasePen):  # type: ignore[misc]
    """A fontTools pen that writes PDF path operators."""

    def __init__(self, glyphs: Any, scale: float) -> None:
        super().__init__(glyphs)
        self._scale = scale
        self.steps: list[bytes] = []

    def _add(self, name: str, *points: Point) -> None:
        self.steps.append(operator(name, *(side * self._scale for point in points for side in point)))

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: Point) -> None:
        self._add("c", *points)
