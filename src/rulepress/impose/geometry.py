"""Where cards, marks and margin text go on a sheet. Positions are from the top left corner.

Pages are always upright, and the cards turn instead. So “long edge” means the same on every sheet.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulepress.model.options import DEFAULT_MARGIN
from rulepress.model.sizes import PAPERS, Paper, Size, parse_paper

MARK_WIDTH = 0.15
STRIP_HEIGHT = 2.9
# From the fold to the nearest card's bleed.
GUTTER = 3.0
_SHORTEST_MARK = 1.0
_LONGEST_MARK = 4.0
# A line's width and anti-aliasing must not reach into the margin.
_CLEARANCE = 0.1
_STRIP_ROOM = STRIP_HEIGHT + 0.35
_SHORTEST_STRIP = 120.0
_EPSILON = 1e-6


class DoesNotFitError(ValueError):
    """A piece that is too large for the paper, with a hint of what would fit."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


class Slot(NamedTuple):
    """The center of a face, and how far it is turned clockwise, in degrees."""

    x: float
    y: float
    turn: int


class Line(NamedTuple):
    """A straight line between two points."""

    x1: float
    y1: float
    x2: float
    y2: float


@dataclass(frozen=True)
class SheetRequest:
    """What a sheet must hold, and how it is printed."""

    card: Size
    paper: Paper
    layout: str = "fronts"
    flip: str = "long"
    bleed: float = 0
    margin: float = DEFAULT_MARGIN


@dataclass(frozen=True)
class Grid:
    """The fronts of a full sheet. For a fold, they fill the left half when turned, and else the top half."""

    request: SheetRequest
    turned: bool
    columns: int
    rows: int
    side_strips: bool

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def cut(self) -> Size:
        """A card as it lies on the page."""
        return self.request.card.turned() if self.turned else self.request.card

    @property
    def borders(self) -> Size:
        """The blank paper beside and above the outermost bleed."""
        cell, paper = self.cut.grown(self.request.bleed), self.request.paper.size
        width, height = self.columns * cell.width, self.rows * cell.height
        if self.request.layout == "fold":
            width, height = (2 * (width + GUTTER), height) if self.turned else (width, 2 * (height + GUTTER))
        return Size((paper.width - width) / 2, (paper.height - height) / 2)

    def front(self, index: int) -> Slot:
        row, column = divmod(index, self.columns)
        cell, borders = self.cut.grown(self.request.bleed), self.borders
        x, y = borders.width + (column + 0.5) * cell.width, borders.height + (row + 0.5) * cell.height
        return Slot(x, y, 90 if self.turned else 0)

    @property
    def _mirrors_sideways(self) -> bool:
        return self.turned if self.request.layout == "fold" else self.request.flip == "long"

    def back(self, index: int) -> Slot:
        """The slot that ends up behind `front(index)`, with the same edge on top."""
        x, y, turn = self.front(index)
        width, height = self.request.paper.size
        if self._mirrors_sideways:
            return Slot(width - x, y, -turn % 360)
        return Slot(x, height - y, (180 - turn) % 360)

    def marks(self, slots: list[Slot]) -> list[Line]:
        """Crop marks for the cuts that these slots need, around the grid of a full sheet."""
        paper, borders, cut = self.request.paper.size, self.borders, self.cut
        lines = []
        start, end = self._mark_span(borders.height, beside_strip=not self.side_strips)
        for x in sorted({round(slot.x + side * cut.width / 2, 4) for slot in slots for side in (-1, 1)}):
            lines += [Line(x, start, x, end), Line(x, paper.height - start, x, paper.height - end)]
        start, end = self._mark_span(borders.width, beside_strip=self.side_strips)
        for y in sorted({round(slot.y + side * cut.height / 2, 4) for slot in slots for side in (-1, 1)}):
            lines += [Line(start, y, end, y), Line(paper.width - start, y, paper.width - end, y)]
        return lines

    def _mark_span(self, border: float, *, beside_strip: bool) -> tuple[float, float]:
        room = border - self.request.margin - _CLEARANCE - (_STRIP_ROOM if beside_strip else 0)
        gap = 1 if room >= 2.5 else 0
        return border - min(room, gap + _LONGEST_MARK), border - gap

    def fold_line(self) -> Line:
        (width, height), borders = self.request.paper.size, self.borders
        if self.turned:
            return Line(width / 2, borders.height, width / 2, height - borders.height)
        return Line(borders.width, height / 2, width - borders.width, height / 2)

    @property
    def strip(self) -> Size:
        """The size of each of the two lines of margin text."""
        width, height = self.request.paper.size
        length = (height if self.side_strips else width) - 2 * (self.request.margin + _CLEARANCE)
        grid = (height - 2 * self.borders.height) if self.side_strips else (width - 2 * self.borders.width)
        # Shorter than the grid, so that the ruler's end is not taken for a crop mark.
        return Size(round(min(length, max(grid - 12, 170)), 1), STRIP_HEIGHT)

    def strips(self) -> tuple[Slot, Slot]:
        width, height = self.request.paper.size
        border = self.borders.width if self.side_strips else self.borders.height
        inset = self._mark_span(border, beside_strip=True)[0] - _STRIP_ROOM + STRIP_HEIGHT / 2
        if self.side_strips:
            return Slot(inset, height / 2, 270), Slot(width - inset, height / 2, 270)
        return Slot(width / 2, inset, 0), Slot(width / 2, height - inset, 0)


def plan_grid(request: SheetRequest) -> Grid:
    """The grid with the most cards, and on a tie the wider margins. Raises DoesNotFitError."""
    if grid := _best_grid(request):
        return grid
    with_bleed = f" with {request.bleed:g} mm of bleed" if request.bleed else ""
    beside_back = ", next to its back," if request.layout == "fold" else ""
    raise DoesNotFitError(
        f"a {request.card} mm card{with_bleed}{beside_back} does not fit {request.paper.label} paper, "
        f"inside a {request.margin:g} mm margin and with room for marks and margin text",
        f"Cards are never scaled. It would fit with {' or '.join(_remedies(request))}.",
    )


def _best_grid(request: SheetRequest) -> Grid | None:
    grids = [
        grid for turned in (False, True) for side in (False, True) if (grid := _grid(request, turned, side))
    ]
    return max(
        grids, key=lambda grid: (grid.capacity, round(min(grid.borders), 3), _strip_room(grid)), default=None
    )


def _strip_room(grid: Grid) -> float:
    """Level text is easier to read, so the sides win only where top and bottom are tight."""
    return min(grid.borders.width, 11) if grid.side_strips else min(grid.borders.height, 11.1)


def _grid(request: SheetRequest, turned: bool, side_strips: bool) -> Grid | None:
    paper = request.paper.size
    if (paper.height if side_strips else paper.width) - 2 * request.margin < _SHORTEST_STRIP:
        return None
    inside = paper.grown(-request.margin - _CLEARANCE - _SHORTEST_MARK)
    width = inside.width - (2 * _STRIP_ROOM if side_strips else 0)
    height = inside.height - (0 if side_strips else 2 * _STRIP_ROOM)
    if request.layout == "fold":
        width, height = (width / 2 - GUTTER, height) if turned else (width, height / 2 - GUTTER)
    cell = (request.card.turned() if turned else request.card).grown(request.bleed)
    columns, rows = math.floor(width / cell.width + _EPSILON), math.floor(height / cell.height + _EPSILON)
    return Grid(request, turned, columns, rows, side_strips) if columns > 0 and rows > 0 else None


def _remedies(request: SheetRequest) -> list[str]:
    papers = sorted(map(parse_paper, PAPERS), key=lambda paper: math.prod(paper.size))
    fitting = [f"--paper {paper.name}" for paper in papers if _best_grid(replace(request, paper=paper))][:1]
    for option, change in (
        ("--bleed 0", replace(request, bleed=0)),
        ("--layout fronts", replace(request, layout="fronts")),
        ("--margin 0", replace(request, margin=0)),
    ):
        fitting += [option] if _best_grid(change) else []
    if not fitting:
        width, height = request.card.grown(request.bleed + request.margin + 5)
        height = 2 * height if request.layout == "fold" else height
        sides = sorted((math.ceil(width), math.ceil(max(height, _SHORTEST_STRIP + 2 * request.margin))))
        fitting.append(f"--paper {sides[0]}x{sides[1]}")
    return fitting


def page_shift(back_offset: tuple[float, float], flip: str) -> tuple[float, float]:
    """A back offset on the PDF page. With a short-edge flip, that page prints upside down."""
    x, y = back_offset
    return (x, y) if flip == "long" else (-x, -y)
