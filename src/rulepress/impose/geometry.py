"""Define the geometry that all sheets share. Positions are in mm from the page's top left corner.

Pages are always upright, and the pieces turn instead. So “long edge” means the same on every sheet.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from rulepress.model.sizes import PAPERS, Paper, Size, parse_paper

MARK_WIDTH = 0.15
STRIP_HEIGHT = 2.9
STRIP_ROOM = STRIP_HEIGHT + 0.35
SHORTEST_STRIP = 120.0
# A line's width and anti-aliasing must not reach into the margin.
CLEARANCE = 0.1
EPSILON = 1e-6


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


class Strips(NamedTuple):
    """The two lines of margin text: their size, and the places of the label and of the ruler."""

    size: Size
    label: Slot
    ruler: Slot


def room_inside(paper: Size, margin: float, *, side_strips: bool) -> Size | None:
    """Return the area left inside the margin and the margin text, or None if that text does not fit."""
    if (paper.height if side_strips else paper.width) - 2 * margin < SHORTEST_STRIP:
        return None
    width, height = paper.grown(-margin - CLEARANCE)
    return Size(width - 2 * STRIP_ROOM, height) if side_strips else Size(width, height - 2 * STRIP_ROOM)


def strips_at(paper: Size, edge: float, length: float, *, side_strips: bool) -> Strips:
    """Place the margin text at the distance `edge` from two opposite edges of the paper."""
    width, height = paper
    size, inset = Size(round(length, 1), STRIP_HEIGHT), edge + STRIP_HEIGHT / 2
    if side_strips:
        return Strips(size, Slot(inset, height / 2, 270), Slot(width - inset, height / 2, 270))
    return Strips(size, Slot(width / 2, inset, 0), Slot(width / 2, height - inset, 0))


def outermost_strips(paper: Size, margin: float, *, side_strips: bool, free_ends: float = 0) -> Strips:
    """Place the margin text right against the margin, leaving `free_ends` clear at both its ends."""
    edge = margin + CLEARANCE
    length = (paper.height if side_strips else paper.width) - 2 * (edge + free_ends)
    return strips_at(paper, edge, min(math.floor(length), 180), side_strips=side_strips)


def smallest_paper(fits: Callable[[Paper], object], like: Paper | None = None) -> Paper | None:
    """Return the smallest named paper that `fits`, or None.

    Papers of the same series as `like`, ISO or American, are tried first.
    """

    def order(paper: Paper) -> tuple[bool, float]:
        return bool(like and like.name.startswith("a") != paper.name.startswith("a")), math.prod(paper.size)

    papers = sorted(map(parse_paper, PAPERS), key=order)
    return next(filter(fits, papers), None)


def page_shift(back_offset: tuple[float, float], flip: str) -> tuple[float, float]:
    """Convert a back offset to a shift of the PDF page. With a short-edge flip, it prints upside down."""
    x, y = back_offset
    return (x, y) if flip == "long" else (-x, -y)
