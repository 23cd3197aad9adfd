"""Describe what a face or a page paints, in order: marks, and runs of glyphs."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from rulepress.typeset.paint.geometry import (
    EVERYWHERE,
    IDENTITY,
    Bounds,
    Matrix,
    Operators,
    Region,
    combined,
    operator,
    scale_of,
)
from rulepress.typeset.paint.glyphs import GlyphShapes

# Red, green and blue, from 0 to 1.
Color: TypeAlias = tuple[float, ...]
# The height of the bands in which marks are looked up, in points.
_BAND = 24


class GraphicsState(NamedTuple):
    """PDF's graphics state. Running `steps`, `fill` and `stroke` in a stream with `resources` restores it.

    Inside a transparency group, `outer` is the state in which that group is drawn.
    `color` is the fill where that is plain RGB. `is_masked` says that a soft mask may apply.
    """

    resources: Any = None
    matrix: Matrix = IDENTITY
    steps: Operators = ()
    fill: Operators = ()
    stroke: Operators = ()
    color: Color | None = (0, 0, 0)
    alpha: float = 1
    stroke_alpha: float = 1
    line_width: float = 1
    clips: tuple[Region, ...] = ()
    clip_bounds: Bounds = EVERYWHERE
    is_masked: bool = False
    outer: "GraphicsState | None" = None

    @property
    def opacity(self) -> float:
        return self.alpha * (self.outer.opacity if self.outer else 1)

    def leaves_whole(self, bounds: Bounds) -> bool:
        """Tell whether it is certain that no clip or mask takes anything from `bounds`."""
        return not self.is_masked and all(clip.holds(bounds) for clip in self.clips)


@dataclass(eq=False)
class Mark:
    """One fill, stroke, gradient or picture. `owner` is the layout's box, for a picture in the HTML."""

    state: GraphicsState
    operators: Operators
    bounds: Bounds
    region: Region | None = None
    owner: Any = None

    def may_touch(self, bounds: Bounds) -> bool:
        if not self.bounds.meets(bounds):
            return False
        return not (self.region and self.operators[-1] == b"f*" and self.region.has_hole_around(bounds))

    def plain_color(self, bounds: Bounds) -> Color | None:
        """Return the mark's color, if it certainly hides all that lies under `bounds` with that one color."""
        state = self.state
        is_solid = self.region and state.opacity == 1 and self.region.holds(bounds)
        return state.color if is_solid and state.leaves_whole(bounds) else None


class Glyph(NamedTuple):
    """One glyph of a run. `x` and `y` are its origin, and `unit` is a thousandth of its em, in text space."""

    shapes: GlyphShapes
    number: int
    x: float
    y: float
    unit: float
    ink: Bounds


@dataclass(eq=False)
class Run:
    """The glyphs of one text box. `depth` is the number of marks that were painted before it."""

    state: GraphicsState
    text_matrix: Matrix
    owner: Any
    depth: int
    glyphs: list[Glyph] = field(default_factory=list)

    @cached_property
    def matrix(self) -> Matrix:
        return combined(self.text_matrix, self.state.matrix)

    @cached_property
    def size(self) -> float:
        """The font size as printed."""
        return self.glyphs[0].unit * 1000 * scale_of(self.matrix)

    @cached_property
    def ink(self) -> Bounds:
        """The bounds of the glyphs, in text space."""
        return Bounds.around_all(glyph.ink for glyph in self.glyphs)

    @cached_property
    def bounds(self) -> Bounds:
        return self.ink.transformed(self.matrix)

    def bounds_of(self, glyph: Glyph) -> Bounds:
        return glyph.ink.transformed(self.matrix)

    def silhouette(self, glyphs: list[Glyph]) -> Mark:
        """Return a mark that paints these glyphs in black, without any clip."""
        steps = [operator("cm", *self.matrix)]
        for glyph in glyphs:
            place = operator("cm", glyph.unit, 0, 0, glyph.unit, glyph.x, glyph.y)
            steps += (b"q", place, *glyph.shapes.path(glyph.number), b"f", b"Q")
        return Mark(GraphicsState(), tuple(steps), self.bounds)


@dataclass(eq=False)
class Painting:
    """All that one face or page paints."""

    marks: list[Mark]
    runs: list[Run]
    _bands: dict[tuple[float, float], list[tuple[int, Mark]]] = field(default_factory=dict)

    def under(self, depth: int, bounds: Bounds) -> list[Mark]:
        """List the marks painted before `depth` that may touch `bounds`."""
        return [mark for index, mark in self._near(bounds) if index < depth and mark.may_touch(bounds)]

    def over(self, depth: int, bounds: Bounds) -> list[Mark]:
        """List the marks painted from `depth` on that may touch `bounds`."""
        return [mark for index, mark in self._near(bounds) if index >= depth and mark.may_touch(bounds)]

    def _near(self, bounds: Bounds) -> list[tuple[int, Mark]]:
        """List the marks at about the height of `bounds`, with their indexes. A page has hundreds more."""
        band = bounds.y0 // _BAND * _BAND, (bounds.y1 // _BAND + 1) * _BAND
        if band not in self._bands:
            bottom, top = band
            self._bands[band] = [
                (index, mark)
                for index, mark in enumerate(self.marks)
                if mark.bounds[1] < top and bottom < mark.bounds[3]
            ]
        return self._bands[band]
