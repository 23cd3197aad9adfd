"""Define the shapes that pieces are cut to. Points are in mm from the top left corner of their `size`."""

import math
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from rulepress.model.net import Net
from rulepress.model.sizes import Size

Point: TypeAlias = tuple[float, float]
# With this many points, the polygon of a 100 mm circle is within 0.02 mm of it.
_CIRCLE_POINTS = 120


@dataclass(frozen=True)
class Rectangle:
    """The outline of a card, a square token or a board."""

    shape: ClassVar[str] = "rectangle"

    size: Size

    def polygon(self, bleed: float = 0) -> list[Point]:
        """Return the cut, or the line that lies `bleed` outside it."""
        right, bottom = self.size.width + bleed, self.size.height + bleed
        return [(-bleed, -bleed), (right, -bleed), (right, bottom), (-bleed, bottom)]


@dataclass(frozen=True)
class Circle:
    """The outline of a round token."""

    shape: ClassVar[str] = "round"

    diameter: float

    @property
    def size(self) -> Size:
        return Size(self.diameter, self.diameter)

    def polygon(self, bleed: float = 0) -> list[Point]:
        return _regular_polygon(self.size, self.diameter / 2 + bleed, _CIRCLE_POINTS)


@dataclass(frozen=True)
class Hexagon:
    """The outline of a hex tile, with a flat side on top. `across` is the distance between its flats."""

    shape: ClassVar[str] = "hex"

    across: float

    @property
    def size(self) -> Size:
        return Size(2 * self.across / math.sqrt(3), self.across)

    def polygon(self, bleed: float = 0) -> list[Point]:
        return _regular_polygon(self.size, (self.across + 2 * bleed) / math.sqrt(3), 6)


Outline: TypeAlias = Rectangle | Circle | Hexagon | Net


def _regular_polygon(size: Size, radius: float, corners: int) -> list[Point]:
    angles = (2 * math.pi * corner / corners for corner in range(corners))
    return [(size.width / 2 + radius * math.cos(a), size.height / 2 + radius * math.sin(a)) for a in angles]
