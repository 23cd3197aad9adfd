"""Place a tuck box's net, which is its flat pattern, on a sheet."""

import math
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from rulepress.impose.geometry import (
    SHORTEST_STRIP,
    DoesNotFitError,
    Line,
    Slot,
    outermost_strips,
    room_inside,
    smallest_paper,
)
from rulepress.impose.sheets import Imposed, Placed, Sheet, upright
from rulepress.model.drawing import Face
from rulepress.model.net import Net, Polyline, net_depth
from rulepress.model.sizes import Paper, Size

BOX_BLEED = 1.5
# Half of a cut line must fit beside the net, even where no bleed does.
_MIN_SPARE = 0.15
_LARGEST_PAPER = 1200


class NetPosition(NamedTuple):
    """The placement of a net: the page, in portrait or landscape, and the room left on its tightest side."""

    spare: float
    page: Size
    side_strips: bool


def plan_net(net: Net, paper: Paper, margin: float) -> NetPosition:
    """Choose how the net lies on the paper. Raises DoesNotFitError."""
    if position := _best_position(net, paper, margin):
        return position
    larger = smallest_paper(lambda other: _best_position(net, other, margin), like=paper)
    width, height = sorted(math.ceil(side) for side in net.size.grown(margin + 4))
    name = larger.name if larger else f"{width}x{max(height, math.ceil(SHORTEST_STRIP + 2 * margin))}"
    remedies = [f"--paper {name}"] if height <= _LARGEST_PAPER else []
    if depth := deepest_that_fits(net, paper, margin):
        remedies.append(f"a `depth` of {depth} mm or less")
    if _best_position(net, paper, 0):
        remedies.append("--margin 0")
    flat = Size(*(round(side) for side in net.size))
    raise DoesNotFitError(
        f"this box is {flat} mm when flat, and does not fit {paper.label} paper "
        f"inside a {margin:g} mm margin",
        f"A box is never scaled. It would fit with {' or '.join(remedies) or 'smaller cards'}.",
    )


def deepest_that_fits(net: Net, paper: Paper, margin: float) -> int:
    """Return the greatest inner depth, in whole mm, at which such a box fits, or 0 if none does."""
    depths = range(math.floor(min(net.depth, paper.size.height)), 0, -1)
    return next((it for it in depths if _best_position(replace(net, depth=net_depth(it)), paper, margin)), 0)


def _best_position(net: Net, paper: Paper, margin: float) -> NetPosition | None:
    positions = [
        NetPosition(min(room.width - net.size.width, room.height - net.size.height) / 2, page, side_strips)
        for page, side_strips in product((paper.size, paper.size.turned()), (False, True))
        if (room := room_inside(page, margin, side_strips=side_strips))
    ]
    fitting = (position for position in positions if position.spare >= _MIN_SPARE)
    return max(fitting, key=lambda position: min(position.spare, BOX_BLEED), default=None)


def box_sheet(net: Net, position: NetPosition, margin: float, face: Face, owner: str) -> Imposed:
    """Return the sheet with the box's face, cuts and folds."""
    spare, page, side_strips = position
    center = Slot(page.width / 2, page.height / 2, 0)
    sheet = Sheet(page, [Placed(face, net.size, center, min(spare, BOX_BLEED))])
    add_net_lines(sheet, net)
    strips = outermost_strips(page, margin, side_strips=side_strips)
    return upright(Imposed(sheet, strips, (owner,), advice="fold-box"))


def add_net_lines(sheet: Sheet, net: Net) -> None:
    """Add the cuts and folds of a net that lies in the middle of the sheet."""
    left, top = (sheet.size.width - net.size.width) / 2, (sheet.size.height - net.size.height) / 2

    def lines(polylines: list[Polyline]) -> list[Line]:
        pairs = (pair for points in polylines for pair in pairwise(points))
        return [Line(left + x1, top + y1, left + x2, top + y2) for (x1, y1), (x2, y2) in pairs]

    edge = net.polygon()
    sheet.cuts += lines([[*edge, edge[0]], *net.slits()])
    sheet.creases += lines(net.folds())
