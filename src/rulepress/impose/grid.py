"""Lay out equal pieces in rows: cards, tokens and tiles."""

import math
from dataclasses import dataclass, replace

from rulepress.impose.geometry import (
    CLEARANCE,
    EPSILON,
    SHORTEST_STRIP,
    STRIP_ROOM,
    DoesNotFitError,
    Line,
    Slot,
    Strips,
    room_inside,
    smallest_paper,
    strips_at,
)
from rulepress.model.options import DEFAULT_MARGIN
from rulepress.model.outline import Circle, Hexagon, Outline
from rulepress.model.sizes import Paper, Size

# The distance from the fold to the nearest piece's bleed.
GUTTER = 3.0
# A punch or scissors cannot share a cut, so round tokens always have this much bleed.
ROUND_BLEED = 1.5
# The room around a block of hexes, whose marks run in three directions.
HEX_RIM = 3.0
# The reach of the marks above and below a block that shares its sheet.
SHARED_MARK = 2.5
_SHORTEST_MARK = 1.0
_LONGEST_MARK = 4.0


@dataclass(frozen=True)
class SheetRequest:
    """The shape of a sheet's pieces, and its print settings. Empty `marks` mean the outline's usual ones."""

    outline: Outline
    paper: Paper
    layout: str = "fronts"
    flip: str = "long"
    bleed: float = 0
    margin: float = DEFAULT_MARGIN
    marks: str = ""

    @property
    def spacing(self) -> float:
        """The room that each piece has around its cut."""
        return max(self.bleed, ROUND_BLEED) if isinstance(self.outline, Circle) else self.bleed

    @property
    def rim(self) -> float:
        """The room for cut marks around a block of hexes."""
        return HEX_RIM if isinstance(self.outline, Hexagon) else 0

    def cell(self, turned: bool) -> Size:
        """Return the distance from one piece to the next in a row, and from one row to the next."""
        if isinstance(self.outline, Hexagon):
            # Hexes touch at their corners, so that every cut runs straight across the sheet.
            return Hexagon(self.outline.across + 2 * self.spacing).size
        size = self.outline.size
        return (size.turned() if turned else size).grown(self.spacing)


@dataclass(frozen=True)
class Grid:
    """The arrangement of the fronts on a full sheet.

    In a fold layout they fill the left half if they are turned, and otherwise the top half.

    Every second row of hexes is shifted by half a cell, and holds `shifted_columns`. A grid with a `top`
    starts there, and shares its sheet with others.
    """

    request: SheetRequest
    turned: bool
    columns: int
    rows: int
    side_strips: bool
    shifted_columns: int = 0
    top: float | None = None

    @property
    def _in_two_rows(self) -> int:
        return self.columns + (self.shifted_columns or self.columns)

    @property
    def capacity(self) -> int:
        return self.rows // 2 * self._in_two_rows + self.rows % 2 * self.columns

    def rows_for(self, count: int) -> int:
        """Return the number of rows that `count` pieces take."""
        pairs, rest = divmod(count - 1, self._in_two_rows)
        return 2 * pairs + (1 if rest < self.columns else 2)

    @property
    def cut(self) -> Size:
        """The size of a piece as it lies on the page."""
        size = self.request.outline.size
        return size.turned() if self.turned else size

    @property
    def block(self) -> Size:
        """The size of all the fronts together, with their bleed."""
        cell = self.request.cell(self.turned)
        columns = self.columns + (0.5 if self.shifted_columns == self.columns else 0)
        return Size(columns * cell.width, self.rows * cell.height).grown(self.request.rim)

    @property
    def borders(self) -> Size:
        """The blank paper beside and above the outermost bleed."""
        (width, height), paper = self.block, self.request.paper.size
        if self.request.layout == "fold":
            width, height = (2 * (width + GUTTER), height) if self.turned else (width, 2 * (height + GUTTER))
        return Size((paper.width - width) / 2, (paper.height - height) / 2 if self.top is None else self.top)

    def front(self, index: int) -> Slot:
        """Return the slot of the front number `index`, counting row by row."""
        pairs, column = divmod(index, self._in_two_rows)
        row, shift = 2 * pairs, 0.0
        if column >= self.columns:
            row, column, shift = row + 1, column - self.columns, 0.5 if self.shifted_columns else 0
        cell, (left, top) = self.request.cell(self.turned), self.borders
        x, y = left + (column + shift + 0.5) * cell.width, top + (row + 0.5) * cell.height
        return Slot(x + self.request.rim, y + self.request.rim, 90 if self.turned else 0)

    @property
    def mirrors_sideways(self) -> bool:
        """Whether the backs mirror the fronts left to right, and not top to bottom."""
        return self.turned if self.request.layout == "fold" else self.request.flip == "long"

    def back(self, index: int) -> Slot:
        """Return the slot that ends up behind `front(index)`, with the same edge on top."""
        x, y, turn = self.front(index)
        width, height = self.request.paper.size
        if self.mirrors_sideways:
            return Slot(width - x, y, -turn % 360)
        return Slot(x, height - y, (180 - turn) % 360)

    def mark_reach(self, *, upright: bool) -> tuple[float, float]:
        """Return how far from the block a crop mark starts and ends.

        The `upright` marks lie above and below the block, and the others at its sides.
        """
        if upright and self.top is not None:
            return 0.5, SHARED_MARK
        border = self.borders.height if upright else self.borders.width
        room = border - self.request.margin - CLEARANCE - (STRIP_ROOM if upright != self.side_strips else 0)
        gap = 1 if room >= 2.5 else 0
        return gap, min(room, gap + _LONGEST_MARK)

    def fold_line(self) -> Line:
        (width, height), borders = self.request.paper.size, self.borders
        if self.turned:
            return Line(width / 2, borders.height, width / 2, height - borders.height)
        return Line(borders.width, height / 2, width - borders.width, height / 2)

    def strips(self) -> Strips:
        """Place the margin text just beyond the crop marks, on a sheet that holds only this grid."""
        paper, borders = self.request.paper.size, self.borders
        if self.side_strips:
            side, across, border = paper.height, paper.height - 2 * borders.height, borders.width
        else:
            side, across, border = paper.width, paper.width - 2 * borders.width, borders.height
        # Shorter than the grid, so that the ruler's end is not taken for a crop mark.
        length = min(side - 2 * (self.request.margin + CLEARANCE), max(across - 12, 170))
        edge = border - self.mark_reach(upright=not self.side_strips)[1] - STRIP_ROOM
        return strips_at(paper, edge, length, side_strips=self.side_strips)


def plan_grid(request: SheetRequest) -> Grid:
    """Return the best grid, or raise DoesNotFitError with a hint of what would fit."""
    if grid := best_grid(request):
        return grid
    outline = request.outline
    if isinstance(outline, Circle | Hexagon):
        what, all_of_them = f"{outline.size.height:g} mm {outline.shape} token", "Tokens"
    else:
        what, all_of_them = f"{outline.size} mm card", "Cards"
    with_bleed = f" with {request.bleed:g} mm of bleed" if request.bleed else ""
    beside_back = ", next to its back," if request.layout == "fold" else ""
    raise DoesNotFitError(
        f"a {what}{with_bleed}{beside_back} does not fit {request.paper.label} paper, "
        f"inside a {request.margin:g} mm margin and with room for marks and margin text",
        f"{all_of_them} are never scaled. It would fit with {' or '.join(_remedies(request))}.",
    )


def best_grid(request: SheetRequest) -> Grid | None:
    """Return the grid with the most pieces, and on a tie the wider margins, or None if no piece fits."""
    grids = [grid for side in (False, True) for grid in grids_that_fit(request, side_strips=side)]
    # On a full tie, upright pieces come first.
    grids.sort(key=lambda grid: grid.turned)
    return max(
        grids, key=lambda grid: (grid.capacity, round(min(grid.borders), 3), _strip_room(grid)), default=None
    )


def grids_that_fit(request: SheetRequest, *, side_strips: bool, height: float = math.inf) -> list[Grid]:
    """Return a grid for each orientation of the pieces that fits, no taller than `height`."""
    if not (room := room_inside(request.paper.size, request.margin, side_strips=side_strips)):
        return []
    room = room.grown(-_SHORTEST_MARK)
    grids = []
    for turned in (False,) if isinstance(request.outline, Hexagon) else (False, True):
        free = Size(room.width, min(room.height, height))
        if request.layout == "fold":
            half = Size(free.width / 2 - GUTTER, free.height / 2 - GUTTER)
            free = Size(half.width, free.height) if turned else Size(free.width, half.height)
        free, cell = free.grown(-request.rim), request.cell(turned)
        across, rows = free.width / cell.width + EPSILON, math.floor(free.height / cell.height + EPSILON)
        shifted = 0
        if isinstance(request.outline, Hexagon) and rows > 1:
            # With one hex in a row and no room to shift it, the slanted cuts would cross the next one.
            shifted = math.floor(across - 0.5)
            rows = rows if shifted else 1
        if across >= 1 and rows > 0:
            grids.append(Grid(request, turned, math.floor(across), rows, side_strips, shifted))
    return grids


def _strip_room(grid: Grid) -> float:
    """Score the room for margin text.

    Horizontal text is easier to read, so the sides win only where the top and bottom are tight.
    """
    return min(grid.borders.width, 11) if grid.side_strips else min(grid.borders.height, 11.1)


def _remedies(request: SheetRequest) -> list[str]:
    """Return the command-line options with which the piece would fit."""
    larger = smallest_paper(lambda paper: best_grid(replace(request, paper=paper)))
    fitting = [f"--paper {larger.name}"] if larger else []
    for option, change in (
        ("--bleed 0", replace(request, bleed=0)),
        ("--layout fronts", replace(request, layout="fronts")),
        ("--margin 0", replace(request, margin=0)),
    ):
        fitting += [option] if best_grid(change) else []
    if not fitting:
        width, height = request.cell(turned=False).grown(request.rim + request.margin + 5)
        height = 2 * height if request.layout == "fold" else height
        sides = sorted((math.ceil(width), math.ceil(max(height, SHORTEST_STRIP + 2 * request.margin))))
        fitting.append(f"--paper {sides[0]}x{sides[1]}")
    return fitting
