"""Compute a tuck box's net: the flat shape that folds into it, seen from its printed side.

                         tongue
    flap          flap   lid
    left   front  right  back   tab
    flap   bottom flap   floor

The tab is glued inside the left side, and the bottom onto the floor.
"""

import math
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from rulepress.model.sizes import Size

Polyline: TypeAlias = list[tuple[float, float]]
# How much shorter a flap that goes inside is at each end, so that it does not rub.
_CLEARANCE = 0.5
_ARC_STEPS = 12
# For each kind of sleeve: the thickness of a card in it, and how much wider and taller that is.
SLEEVES = {"none": (0.33, 0.0), "thin": (0.40, 2.5), "thick": (0.53, 3.0)}
_SHALLOWEST_BOX = 8
_BOX_STOCK = 0.3
_ROOM_AROUND_CARDS = 1.5
_ROOM_ABOVE_PILE = 1.0


class Panel(NamedTuple):
    """One flat part of a box, by the rectangle that it takes in the net.

    What is printed on it is turned clockwise by `turn` degrees, so that it is upright on the folded box.
    """

    name: str
    x: float
    y: float
    size: Size
    use: Literal["outside", "inside", "glue"]
    turn: int = 0


@dataclass(frozen=True)
class Net:
    """The outline of a tuck box, whose folds are `width`, `height` and `depth` apart."""

    shape: ClassVar[str] = "net"

    width: float
    height: float
    depth: float

    @property
    def tab(self) -> float:
        """The width of the glue tab."""
        return min(self.depth - 1, 12)

    @property
    def tongue(self) -> float:
        """The length of the tongue, which tucks in behind the front."""
        return min(max(self.height / 6, 12), 15, self.height / 2)

    @property
    def flap(self) -> float:
        """The length of a dust flap. Two that face each other must not meet."""
        return min(0.6 * self.depth, self.width / 2 - _CLEARANCE)

    @property
    def size(self) -> Size:
        return Size(2 * (self.width + self.depth) + self.tab, self.tongue + 2 * self.depth + self.height)

    def panels(self) -> dict[str, Panel]:
        """Return the flat parts of the box, by name."""
        width, height, depth, flap = self.width, self.height, self.depth, self.flap
        front, right, back, tab = depth, depth + width, 2 * depth + width, 2 * (depth + width)
        top = self.tongue + depth
        bottom = top + height
        panels = (
            Panel("front", front, top, Size(width, height), "outside"),
            Panel("back", back, top, Size(width, height), "outside"),
            # The sides read like a book's spine: they are upright while the box lies face up.
            Panel("left", 0, top, Size(depth, height), "outside", 90),
            Panel("right", right, top, Size(depth, height), "outside", 270),
            Panel("lid", back, self.tongue, Size(width, depth), "outside", 180),
            Panel("bottom", front, bottom, Size(width, depth), "outside"),
            Panel("tongue", back, 0, Size(width, self.tongue), "inside"),
            Panel("top-left-flap", 0, top - flap, Size(depth, flap), "inside"),
            Panel("top-right-flap", right, top - flap, Size(depth, flap), "inside"),
            Panel("bottom-left-flap", 0, bottom, Size(depth, flap), "inside"),
            Panel("bottom-right-flap", right, bottom, Size(depth, flap), "inside"),
            Panel("floor", back, bottom, Size(width, depth - 2 * _CLEARANCE), "glue"),
            Panel("tab", tab, top, Size(self.tab, height), "glue", 90),
        )
        return {panel.name: panel for panel in panels}

    def polygon(self, bleed: float = 0) -> Polyline:
        """Return the cut, clockwise. With bleed, it is the rectangle around the net."""
        if bleed:
            right, bottom = self.size.width + bleed, self.size.height + bleed
            return [(-bleed, -bleed), (right, -bleed), (right, bottom), (-bleed, bottom)]
        width, depth, top = self.width, self.depth, self.tongue + self.depth
        front, right, back, tab = depth, depth + width, 2 * depth + width, 2 * (depth + width)
        bottom, slope = top + self.height, min(self.tab / 2, 4)
        return [
            *self._dust_flap(0, front, top, -1),
            *_arc(front + width / 2, top, self.notch, 180, 0),
            *self._dust_flap(right, back, top, -1),
            *self._lid(back, tab),
            (tab, top),
            (tab + self.tab, top + slope),
            (tab + self.tab, bottom - slope),
            (tab, bottom),
            (tab - 2 * _CLEARANCE, bottom + depth - 2 * _CLEARANCE),
            (back + 2 * _CLEARANCE, bottom + depth - 2 * _CLEARANCE),
            *reversed(self._dust_flap(right, back, bottom, 1)),
            (right, bottom + depth),
            (front, bottom + depth),
            *reversed(self._dust_flap(0, front, bottom, 1)),
        ]

    @property
    def notch(self) -> float:
        """The radius of the thumb notch in the front."""
        return min(self.width / 8, self.tongue - 4)

    def slits(self) -> list[Polyline]:
        """Return the two cuts at the ends of the tongue's fold, which lock the lid."""
        left, right, length = 2 * self.depth + self.width, 2 * (self.depth + self.width), self.width / 10
        y = self.tongue
        return [[(left, y), (left + length, y)], [(right - length, y), (right, y)]]

    def folds(self) -> list[Polyline]:
        """Return the fold lines."""
        width, depth, top = self.width, self.depth, self.tongue + self.depth
        front, right, back, tab = depth, depth + width, 2 * depth + width, 2 * (depth + width)
        bottom = top + self.height
        first_slit, second_slit = self.slits()
        return [
            *([(x, top), (x, bottom)] for x in (front, right, back, tab)),
            [(0, top), (front, top)],
            [(right, top), (tab, top)],
            [(0, bottom), (tab, bottom)],
            [first_slit[1], second_slit[0]],
        ]

    def _dust_flap(self, left: float, right: float, y: float, direction: int) -> Polyline:
        end, taper = y + direction * self.flap, min(self.depth / 5, 3)
        return [(left, y), (left + taper, end), (right - taper, end), (right, y)]

    def _lid(self, left: float, right: float) -> Polyline:
        radius = min(self.tongue - 3, self.width / 4)
        return [
            (left, self.tongue),
            (left + _CLEARANCE, self.tongue),
            *_arc(left + _CLEARANCE + radius, radius, radius, 180, 270),
            *_arc(right - _CLEARANCE - radius, radius, radius, 270, 360),
            (right - _CLEARANCE, self.tongue),
            (right, self.tongue),
        ]


def _arc(x: float, y: float, radius: float, start: float, end: float) -> Polyline:
    """Return points along an arc around (x, y). Angles are in degrees, clockwise from the right."""
    steps = round(_ARC_STEPS * abs(end - start) / 90)
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


class Pile(NamedTuple):
    """The cards that go in a box: how many, the size of the largest, and their kind of sleeve."""

    cards: int
    size: Size
    sleeves: str

    @property
    def thickness(self) -> float:
        return self.cards * SLEEVES[self.sleeves][0]

    def net(self, depth: float = 0) -> Net:
        """Work out the net of a box for it. A `depth` is the box's inner depth, in place of the pile's."""
        around = SLEEVES[self.sleeves][1] + _ROOM_AROUND_CARDS + 2 * _BOX_STOCK
        width, height = (round(side + around, 2) for side in self.size)
        # Whole millimeters, so that one more card seldom needs a new box.
        return Net(width, height, net_depth(depth or math.ceil(round(self.thickness + _ROOM_ABOVE_PILE, 6))))

    def cards_in(self, depth: float) -> int:
        """Count how many cards like these go in that inner depth."""
        return math.floor(round((depth - _ROOM_ABOVE_PILE) / SLEEVES[self.sleeves][0], 6))


def net_depth(inside: float) -> float:
    """Return how far apart the folds of a box are, for that inner depth."""
    return round(max(inside + 2 * _BOX_STOCK, _SHALLOWEST_BOX), 2)


def inner_depth(net: Net) -> float:
    """Return the depth inside the folded box."""
    return round(net.depth - 2 * _BOX_STOCK, 2)
