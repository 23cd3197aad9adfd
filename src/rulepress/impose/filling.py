"""Fill sheets with cards and tokens, of one component or of several."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rulepress.impose.geometry import Slot, outermost_strips, page_shift, room_inside
from rulepress.impose.grid import ROUND_BLEED, SHARED_MARK, Grid, SheetRequest, grids_that_fit
from rulepress.impose.marks import add_marks
from rulepress.impose.sheets import Imposed, Placed, Sheet
from rulepress.model.drawing import Face
from rulepress.model.outline import Circle, Hexagon, Outline, Point

# Between two blocks on one sheet: the marks of each, and a gap to cut them apart in.
_BLOCK_GAP = 2 * SHARED_MARK + 2
_HEX_BLEED = 1.5


class Copy(NamedTuple):
    """One physical piece of the component `owner`.

    `back` may be None in a layout without backs. `outline` is set only if it is smaller than the grid's.
    """

    front: Face
    back: Face | None
    owner: str
    outline: Outline | None = None


class Batch(NamedTuple):
    """Pieces of one outline, and the grid that they fill."""

    grid: Grid
    copies: Sequence[Copy]


def fill_sheets(batches: Sequence[Batch], back_offset: tuple[float, float] = (0, 0)) -> Iterator[Imposed]:
    """Yield the pages in print order. Batches share a sheet only where that saves one."""
    ways = (
        _split_into_sheets(batches, stack=False),
        _split_into_sheets(batches, stack=True),
        _split_into_sheets(_merge_round_batches(batches), stack=True),
    )
    for blocks in min(ways, key=len):
        yield from _pages(blocks, back_offset)


def _merge_round_batches(batches: Sequence[Batch]) -> list[Batch]:
    """Put all round tokens in the grid of the largest. They share no cuts, so sizes can mix."""
    rounds = [batch for batch in batches if isinstance(batch.grid.request.outline, Circle)]
    if len(rounds) < 2:
        return list(batches)
    largest = max((batch.grid for batch in rounds), key=lambda grid: grid.cut)
    copies = [copy._replace(outline=grid.request.outline) for grid, own in rounds for copy in own]
    others = [batch for batch in batches if not isinstance(batch.grid.request.outline, Circle)]
    return [*others, Batch(largest, copies)]


def _split_into_sheets(batches: Sequence[Batch], *, stack: bool) -> list[list[Batch]]:
    """Return the blocks of each sheet. With `stack`, a batch may start below the one before it."""
    sheets: list[list[Batch]] = []
    for grid, copies in batches:
        taken = 0
        # A folded sheet has its backs where the next block would go.
        can_stack = stack and sheets and grid.request.layout != "fold"
        if can_stack and (below := _grid_below(sheets[-1], grid.request)):
            taken = below.capacity
            sheets[-1].append(Batch(below, copies[:taken]))
        starts = range(taken, len(copies), grid.capacity)
        sheets += ([Batch(grid, copies[start : start + grid.capacity])] for start in starts)
    return sheets


def _occupied_grid(block: Batch) -> Grid:
    return replace(block.grid, rows=block.grid.rows_for(len(block.copies)))


def _height_for_blocks(grid: Grid) -> float:
    room = room_inside(grid.request.paper.size, grid.request.margin, side_strips=grid.side_strips)
    return room.height - 2 * SHARED_MARK if room else 0


def _grid_below(blocks: Sequence[Batch], request: SheetRequest) -> Grid | None:
    """Return the largest grid that fits below these blocks, or None."""
    first = blocks[0].grid
    used = sum(_occupied_grid(block).block.height + _BLOCK_GAP for block in blocks)
    grids = grids_that_fit(request, side_strips=first.side_strips, height=_height_for_blocks(first) - used)
    return max(grids, key=lambda grid: grid.capacity, default=None)


def _stack_blocks(blocks: Sequence[Batch]) -> Iterator[Batch]:
    """Position the blocks of one sheet below each other."""
    first = blocks[0].grid
    top = (first.request.paper.size.height - _height_for_blocks(first)) / 2
    for block in blocks:
        grid = replace(_occupied_grid(block), top=top)
        top += grid.block.height + _BLOCK_GAP
        yield Batch(grid, block.copies)


def _pages(blocks: Sequence[Batch], back_offset: tuple[float, float]) -> Iterator[Imposed]:
    """Yield the page with these blocks, and in a duplex layout the page with their backs."""
    first = blocks[0].grid
    request, strips = first.request, first.strips()
    if len(blocks) > 1:
        blocks = list(_stack_blocks(blocks))
        strips = outermost_strips(request.paper.size, request.margin, side_strips=first.side_strips)
    front = Sheet(request.paper.size, [])
    back = Sheet(request.paper.size, [], shift=page_shift(back_offset, request.flip))
    for grid, copies in blocks:
        fronts, backs = [], []
        for index, copy in enumerate(copies):
            outline, bleed = copy.outline or grid.request.outline, grid.request.spacing
            # A token is cut by its front, so only its back needs all the bleed.
            front_bleed = ROUND_BLEED if isinstance(outline, Circle) else bleed
            fronts.append(_placed(copy.front, outline, grid.front(index), front_bleed))
            backs += [_placed(copy.back, outline, grid.back(index), bleed)] if copy.back else []
        front.placed += fronts
        if request.layout == "duplex":
            back.placed += backs
            add_marks(back, grid, [], backs)
            add_marks(front, grid, fronts, [])
        else:
            front.placed += backs
            add_marks(front, grid, fronts, backs)
    if request.layout == "fold":
        front.folds.append(first.fold_line())
    owners = tuple(dict.fromkeys(copy.owner for block in blocks for copy in block.copies))
    page = Imposed(front, strips, owners, advice="cut-rings" if front.rings else "")
    if request.layout == "duplex":
        yield page._replace(side="fronts")
        yield Imposed(back, strips, owners, "backs")
    else:
        yield page


def _placed(face: Face, outline: Outline, slot: Slot, bleed: float) -> Placed:
    # A hex's bleed reaches farthest at its corners.
    reach = 2 / math.sqrt(3) * bleed + _HEX_BLEED if isinstance(outline, Hexagon) else bleed
    return Placed(face, outline.size, slot, reach, _clip(outline, bleed))


@lru_cache(maxsize=32)
def _clip(outline: Outline, bleed: float) -> tuple[Point, ...]:
    if isinstance(outline, Hexagon) and bleed < _HEX_BLEED:
        return tuple(_hex_bleed_polygon(outline, bleed))
    return tuple(outline.polygon(bleed)) if isinstance(outline, Circle | Hexagon) else ()


def _hex_bleed_polygon(hexagon: Hexagon, bleed: float) -> list[Point]:
    """Return the outline of a hex with its bleed, and its third of the six waste triangles around it."""
    corners = hexagon.polygon(bleed)
    # The middle of a triangle is a sixth of the hex away from each of the three hexes around it.
    depth = min(_HEX_BLEED - bleed, (hexagon.across + 2 * bleed) / 6)
    points: list[Point] = []
    for index, corner in enumerate(corners):
        angle = math.radians(60 * index)
        arriving, leaving = (
            (corner[0] + 2 * depth * math.cos(angle + turn), corner[1] + 2 * depth * math.sin(angle + turn))
            for turn in (-math.pi / 2, math.pi / 2)
        )
        points += (arriving, corner, leaving)
    return points
