"""Split a board into equal parts, one to a sheet. The board is drawn once, and each sheet shows a part."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from rulepress.impose.geometry import (
    CLEARANCE,
    EPSILON,
    SHORTEST_STRIP,
    STRIP_HEIGHT,
    DoesNotFitError,
    Line,
    Slot,
    outermost_strips,
    room_inside,
    smallest_paper,
)
from rulepress.impose.sheets import Caption, FacePart, Imposed, Placed, Sheet, upright
from rulepress.model.drawing import Face
from rulepress.model.sizes import Paper, Size

# The picture goes on past each trim, so that a join that is a little off shows no white.
BOARD_BLEED = 1.5
# Around each part: its bleed, and then its marks and the names of its neighbors.
_BORDER = BOARD_BLEED + STRIP_HEIGHT + 0.2
# The most that the small map and the name take, each at one end of the label.
_LEGEND_SIZE = 11
_NEIGHBOR_CAPTION = Size(7, STRIP_HEIGHT)
_SMALLEST_PART = 50


@dataclass(frozen=True)
class Tiling:
    """The split of a board into columns and rows of equal parts.

    `page` is the paper, in portrait or landscape, on which the board is upright. `lap` is the width of the
    glue strip where two parts join.
    """

    board: Size
    page: Size
    margin: float
    lap: float
    columns: int
    rows: int
    side_strips: bool

    @property
    def sheets(self) -> int:
        return self.columns * self.rows

    @property
    def part(self) -> Size:
        return Size(self.board.width / self.columns, self.board.height / self.rows)

    @property
    def laps(self) -> Size:
        """The room for a glue strip at the right of a part, and below it."""
        return Size(self.lap if self.columns > 1 else 0, self.lap if self.rows > 1 else 0)

    @property
    def corner(self) -> tuple[float, float]:
        """The position of each part's top left corner on its page."""
        page, part, laps = self.page, self.part, self.laps
        return (page.width - part.width - laps.width) / 2, (page.height - part.height - laps.height) / 2


def plan_tiling(board: Size, paper: Paper, margin: float, lap: float) -> Tiling:
    """Choose the tiling with the fewest sheets, and on a tie the shortest joins. Raises DoesNotFitError."""
    if tiling := _best_tiling(board, paper, margin, lap):
        return tiling
    larger = smallest_paper(lambda other: _best_tiling(board, other, margin, lap))
    raise DoesNotFitError(
        f"{paper.label} paper is too small for the parts of a board, inside a {margin:g} mm margin",
        f"A board is never scaled. It would fit with {f'--paper {larger.name}' if larger else '--margin 5'}.",
    )


def _best_tiling(board: Size, paper: Paper, margin: float, lap: float) -> Tiling | None:
    def count(length: float, room: float) -> int:
        return 1 if length <= room + EPSILON else math.ceil(length / (room - lap) - EPSILON)

    tilings = []
    for page, side_strips in product((paper.size, paper.size.turned()), (False, True)):
        room = room_inside(page, margin, side_strips=side_strips)
        along = (page.height if side_strips else page.width) - 2 * margin
        if (
            room
            and min(room := room.grown(-_BORDER)) - lap >= _SMALLEST_PART
            and along >= SHORTEST_STRIP + _LEGEND_SIZE
        ):
            columns, rows = count(board.width, room.width), count(board.height, room.height)
            tilings.append(Tiling(board, page, margin, lap, columns, rows, side_strips))
    return min(
        tilings,
        key=lambda it: (it.sheets, it.columns * board.height + it.rows * board.width),
        default=None,
    )


def board_sheets(tiling: Tiling, face: Face, owner: str) -> Iterator[Imposed]:
    """Yield a sheet for each part of the board, row by row from the top left."""
    free_ends = _LEGEND_SIZE + 1
    strips = outermost_strips(tiling.page, tiling.margin, side_strips=tiling.side_strips, free_ends=free_ends)
    (left, top), part, board = tiling.corner, tiling.part, tiling.board
    for row, column in product(range(tiling.rows), range(tiling.columns)):
        window = FacePart(column * part.width, row * part.height, part)
        center = Slot(left - window.x + board.width / 2, top - window.y + board.height / 2, 0)
        sheet = Sheet(tiling.page, [Placed(face, board, center, BOARD_BLEED, window=window)])
        laps = Size(
            tiling.lap if column + 1 < tiling.columns else 0, tiling.lap if row + 1 < tiling.rows else 0
        )
        _add_trim(sheet, tiling, laps)
        imposed = Imposed(sheet, strips, (owner,))
        if tiling.sheets > 1:
            captions = (
                *_add_join_marks(sheet, tiling, laps, column, row),
                _add_legend(sheet, tiling, column, row),
            )
            imposed = imposed._replace(advice="join-laps" if tiling.lap else "join-edges", captions=captions)
        yield upright(imposed)


def _part_name(column: int, row: int) -> str:
    """Name a part as a spreadsheet names its cells, such as B3."""
    first, last = divmod(column, 26)
    return f"{chr(64 + first) if first else ''}{chr(65 + last)}{row + 1}"


def _add_trim(sheet: Sheet, tiling: Tiling, laps: Size) -> None:
    """Add crop marks around the part and its glue strips, and hatch the strips."""
    (left, top), part = tiling.corner, tiling.part
    right, bottom = left + part.width + laps.width, top + part.height + laps.height
    near, far = BOARD_BLEED + 0.3, _BORDER - 0.2
    for x in (left, right):
        sheet.marks += [Line(x, top - far, x, top - near), Line(x, bottom + near, x, bottom + far)]
    for y in (top, bottom):
        sheet.marks += [Line(left - far, y, left - near, y), Line(right + near, y, right + far, y)]
    if laps.width:
        join = left + part.width
        sheet.hatching += _hatch_lines(join + BOARD_BLEED, top, right, top + part.height)
        sheet.folds += [Line(join, top - far, join, top), Line(join, top + part.height, join, bottom + far)]
    if laps.height:
        join = top + part.height
        sheet.hatching += _hatch_lines(left, join + BOARD_BLEED, right, bottom)
        sheet.folds += [Line(left - far, join, left, join), Line(left + part.width, join, right + far, join)]


def _hatch_lines(left: float, top: float, right: float, bottom: float) -> list[Line]:
    """Return slanted lines that fill a rectangle."""
    width, height = right - left, bottom - top
    return [
        Line(
            left + min(step, width),
            top + max(step - width, 0),
            left + max(step - height, 0),
            top + min(step, height),
        )
        for step in range(1, math.ceil(width + height), 3)
    ]


def _add_join_marks(sheet: Sheet, tiling: Tiling, laps: Size, column: int, row: int) -> Iterator[Caption]:
    """Add a mark in the middle of each edge that meets another part, and yield that part's name."""
    (left, top), part = tiling.corner, tiling.part
    out = BOARD_BLEED + 0.1 + STRIP_HEIGHT / 2
    middle_x, middle_y = left + part.width / 2, top + part.height / 2
    for dx, dy, x, y in (
        (-1, 0, left - out, middle_y),
        (1, 0, left + part.width + laps.width + out, middle_y),
        (0, -1, middle_x, top - out),
        (0, 1, middle_x, top + part.height + laps.height + out),
    ):
        if 0 <= column + dx < tiling.columns and 0 <= row + dy < tiling.rows:
            tip, base = (x + 1.1 * dx, y + 1.1 * dy), (x - 1.1 * dx, y - 1.1 * dy)
            sheet.solids.append([tip, *((base[0] + side * dy, base[1] + side * dx) for side in (-1.5, 1.5))])
            beside = Slot(x, y - 5.5, 270) if dx else Slot(x + 5.5, y, 0)
            yield Caption(_part_name(column + dx, row + dy), _NEIGHBOR_CAPTION, beside)


def _add_legend(sheet: Sheet, tiling: Tiling, column: int, row: int) -> Caption:
    """Add a map of the parts, with this one filled, at one end of the label.

    Returns the part's name, as a caption for the other end.
    """
    edge, page, (left, top) = tiling.margin + CLEARANCE, tiling.page, tiling.corner
    depth = min((left if tiling.side_strips else top) - _BORDER - edge - 0.2, _LEGEND_SIZE)
    name = Size(_LEGEND_SIZE, min(depth, 6))
    if tiling.side_strips:
        room = Size(depth, _LEGEND_SIZE)
        slot = Slot(edge + name.height / 2, page.height - edge - _LEGEND_SIZE / 2, 270)
    else:
        room = Size(_LEGEND_SIZE, depth)
        slot = Slot(page.width - edge - _LEGEND_SIZE / 2, edge + name.height / 2, 0)
    _add_map(sheet, tiling, room, column, row)
    return Caption(_part_name(column, row), name, slot)


def _add_map(sheet: Sheet, tiling: Tiling, room: Size, column: int, row: int) -> None:
    scale = min(room.width / tiling.board.width, room.height / tiling.board.height)
    width, height = (side * scale for side in tiling.part)
    left = top = tiling.margin + CLEARANCE
    xs = [left + step * width for step in range(tiling.columns + 1)]
    ys = [top + step * height for step in range(tiling.rows + 1)]
    sheet.marks += [Line(x, top, x, ys[-1]) for x in xs] + [Line(left, y, xs[-1], y) for y in ys]
    x, y = xs[column], ys[row]
    sheet.solids.append([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
