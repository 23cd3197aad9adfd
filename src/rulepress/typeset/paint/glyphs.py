"""Read the shapes of a font's glyphs, in thousandths of an em."""

from functools import cache
from typing import Any

import uharfbuzz
from fontTools.pens.basePen import BasePen
from fontTools.pens.boundsPen import ControlBoundsPen

from rulepress.typeset.paint.geometry import Bounds, Operators, Point, operator

_shapes_cache: dict[tuple[str, int], "GlyphShapes"] = {}


class GlyphShapes:
    """The glyphs of one font. `measures` gives a glyph's advance and its ink box, which a space lacks."""

    def __init__(self, file: bytes, index: int) -> None:
        face = uharfbuzz.Face(file, index)
        self._font = uharfbuzz.Font(face)
        self._count = face.glyph_count
        self._scale = 1000 / face.upem
        self.measures = cache(self._measure)

    def _measure(self, number: int) -> tuple[int, Bounds | None]:
        if number >= self._count:
            return 0, None
        pen = ControlBoundsPen(None)
        self._font.draw_glyph_with_pen(number, pen)
        ink = Bounds(*(side * self._scale for side in pen.bounds)) if pen.bounds else None
        return round(self._font.get_glyph_h_advance(number) * self._scale), ink if ink and ink.area else None

    def path(self, number: int) -> Operators:
        """Return a glyph's outline as PDF path operators."""
        pen = _PathPen(self._scale)
        self._font.draw_glyph_with_pen(number, pen)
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

    def __init__(self, scale: float) -> None:
        super().__init__()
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
