"""Draw the marks that show where to cut the pieces of a grid."""

import math
from collections.abc import Sequence

from rulepress.impose.geometry import EPSILON, Line, Slot
from rulepress.impose.grid import HEX_RIM, Grid
from rulepress.impose.sheets import Placed, Ring, Sheet
from rulepress.model.outline import Circle, Hexagon, Point

_CROSS_ARM = 1.0
# A ruler cannot be laid along a mark that is shorter than this.
_USABLE_MARK = 2.0
_RUN_IN = 3.0
_CLEAR_BLEED = 1.5
# The ring lies outside the cut, so that none of it stays on the token.
_RING_GAP = 0.25
_HEX_MARK = HEX_RIM - 0.5


def add_marks(sheet: Sheet, grid: Grid, on_front: Sequence[Placed], on_back: Sequence[Placed]) -> None:
    """Add the cut marks for these fronts and backs.

    Nothing is drawn on a back itself: the two sides never line up exactly, so it would show.
    """
    outline, kind = grid.request.outline, grid.request.marks
    fronts, backs = [placed.slot for placed in on_front], [placed.slot for placed in on_back]
    if isinstance(outline, Circle):
        sheet.rings += (Ring(it.slot.x, it.slot.y, it.size.width / 2 + _RING_GAP) for it in on_front)
    elif isinstance(outline, Hexagon):
        _mark_hexes(sheet, outline, fronts, kind or "lines", grid.request.bleed)
    else:
        marks = _edge_marks(grid, [*fronts, *backs], is_back=not fronts)
        sheet.marks += marks
        if fronts and kind == "cross":
            sheet.cuts += _crosses(grid, fronts)
        elif fronts and kind == "lines":
            sheet.cuts += _full_lines(grid, fronts)
        if fronts and not kind:
            of_fronts = _edge_marks(grid, fronts, is_back=False) if backs else marks
            sheet.cuts += filter(None, (_run_in(mark, grid) for mark in of_fronts))


def _cuts(grid: Grid, slots: Sequence[Slot]) -> tuple[list[float], list[float]]:
    """Return the x of each vertical cut, and the y of each horizontal one."""
    width, height = grid.cut
    xs = {round(slot.x + side * width / 2, 4) for slot in slots for side in (-1, 1)}
    ys = {round(slot.y + side * height / 2, 4) for slot in slots for side in (-1, 1)}
    return sorted(xs), sorted(ys)


def _edge_marks(grid: Grid, slots: Sequence[Slot], *, is_back: bool) -> list[Line]:
    """Return crop marks around the whole grid, for the cuts that these slots need."""
    paper, (left, top) = grid.request.paper.size, grid.borders
    right = paper.width - left
    bottom = paper.height - top if grid.top is None else top + grid.block.height
    if is_back and not grid.mirrors_sideways:
        top, bottom = paper.height - bottom, paper.height - top
    xs, ys = _cuts(grid, slots)
    lines = []
    near, far = grid.mark_reach(upright=True)
    for x in xs:
        lines += [Line(x, top - far, x, top - near), Line(x, bottom + far, x, bottom + near)]
    near, far = grid.mark_reach(upright=False)
    for y in ys:
        lines += [Line(left - far, y, left - near, y), Line(right + far, y, right + near, y)]
    return lines


def _run_in(mark: Line, grid: Grid) -> Line | None:
    """Continue a mark along its cut, if the margin has room only for a stub, as with nine cards on Letter."""
    x1, y1, x2, y2 = mark
    length = math.dist((x1, y1), (x2, y2))
    if not 0 < length < _USABLE_MARK - EPSILON:
        return None
    # A line over the last of the bleed would show on a card that is cut a little off.
    reach = min(_RUN_IN, grid.request.bleed - _CLEAR_BLEED) if grid.request.bleed else _RUN_IN
    return (
        Line(x2, y2, x2 + (x2 - x1) / length * reach, y2 + (y2 - y1) / length * reach) if reach > 0 else None
    )


def _crosses(grid: Grid, slots: Sequence[Slot]) -> list[Line]:
    corners = {(x, y) for xs, ys in (_cuts(grid, [slot]) for slot in slots) for x in xs for y in ys}
    return [
        line
        for x, y in sorted(corners)
        for line in (Line(x - _CROSS_ARM, y, x + _CROSS_ARM, y), Line(x, y - _CROSS_ARM, x, y + _CROSS_ARM))
    ]


def _full_lines(grid: Grid, slots: Sequence[Slot]) -> list[Line]:
    (xs, ys), (left, top), (width, height) = _cuts(grid, slots), grid.borders, grid.block
    return [Line(x, top, x, top + height) for x in xs] + [Line(left, y, left + width, y) for y in ys]


def _mark_hexes(sheet: Sheet, hexagon: Hexagon, slots: Sequence[Slot], kind: str, bleed: float) -> None:
    """Add the marks for hexes. They all count as `cuts`, since even those at the ends lie partly on bleed."""
    reach = _HEX_MARK + bleed
    for (x, y), (dx, dy), edges in _hex_cuts(hexagon, slots):
        first, last = min(start for start, _ in edges), max(end for _, end in edges)
        spans = (
            [(first - reach, last + reach)]
            if kind == "lines"
            else [(first - reach, first), (last, last + reach)]
        )
        if kind == "cross":
            corners = sorted({round(corner, 3) for edge in edges for corner in edge})
            spans += ((corner - _CROSS_ARM, corner + _CROSS_ARM) for corner in corners)
        sheet.cuts += (
            Line(x + start * dx, y + start * dy, x + end * dx, y + end * dy) for start, end in spans
        )


def _hex_cuts(
    hexagon: Hexagon, slots: Sequence[Slot]
) -> list[tuple[Point, Point, list[tuple[float, float]]]]:
    """Return each straight cut: a point on it, its direction, and the spans of the hex edges along it."""
    half_edge = hexagon.size.width / 4
    cuts = []
    for angle in map(math.radians, (0, 60, 120)):
        cosine, sine = math.cos(angle), math.sin(angle)
        edges = sorted(
            (y * cosine - x * sine + side * hexagon.across / 2, x * cosine + y * sine)
            for x, y, _ in slots
            for side in (-1, 1)
        )
        previous = -math.inf
        for offset, middle in edges:
            if offset - previous > 0.01:
                spans: list[tuple[float, float]] = []
                cuts.append(((-offset * sine, offset * cosine), (cosine, sine), spans))
            spans.append((middle - half_edge, middle + half_edge))
            previous = offset
    return cuts
