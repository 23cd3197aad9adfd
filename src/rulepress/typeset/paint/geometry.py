"""Compute with rectangles, transforms and the outlines of PDF paths."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Matrix: TypeAlias = tuple[float, ...]
Operators: TypeAlias = tuple[bytes, ...]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_INNER_INSET = 3


class Bounds(NamedTuple):
    """An upright rectangle, by its least and greatest coordinates."""

    x0: float
    y0: float
    x1: float
    y1: float

    @staticmethod
    def around_all(parts: Iterable["Bounds"]) -> "Bounds":
        """Return the smallest rectangle that holds all of these."""
        x0, y0, x1, y1 = zip(*parts, strict=True)
        return Bounds(min(x0), min(y0), max(x1), max(y1))

    @property
    def area(self) -> float:
        return max(self.x1 - self.x0, 0) * max(self.y1 - self.y0, 0)

    @property
    def corners(self) -> tuple[Point, ...]:
        x0, y0, x1, y1 = self
        return (x0, y0), (x1, y0), (x1, y1), (x0, y1)

    def meets(self, other: "Bounds") -> bool:
        """Return whether the two rectangles overlap."""
        return self[0] < other[2] and other[0] < self[2] and self[1] < other[3] and other[1] < self[3]

    def holds(self, other: "Bounds") -> bool:
        """Return whether `other` lies wholly inside this rectangle."""
        return self[0] <= other[0] and self[1] <= other[1] and other[2] <= self[2] and other[3] <= self[3]

    def within(self, other: "Bounds") -> "Bounds":
        """Return the intersection. It has no area if the rectangles do not overlap."""
        return Bounds(
            max(self[0], other[0]), max(self[1], other[1]), min(self[2], other[2]), min(self[3], other[3])
        )

    def grown(self, by: float) -> "Bounds":
        return Bounds(self[0] - by, self[1] - by, self[2] + by, self[3] + by)

    def transformed(self, matrix: Matrix) -> "Bounds":
        a, b, c, d, e, f = matrix
        if b or c:
            return bounds_of(transform(corner, matrix) for corner in self.corners)
        x0, y0, x1, y1 = self[0] * a + e, self[1] * d + f, self[2] * a + e, self[3] * d + f
        return Bounds(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


EVERYWHERE = Bounds(-1e5, -1e5, 1e5, 1e5)


def bounds_of(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def transform(point: Point, matrix: Matrix) -> Point:
    a, b, c, d, e, f = matrix
    return point[0] * a + point[1] * c + e, point[0] * b + point[1] * d + f


def combined(first: Matrix, then: Matrix) -> Matrix:
    """Return the matrix that applies `first` and then `then`."""
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def scale_of(matrix: Matrix) -> float:
    """Return how much a matrix enlarges, as the geometric mean of both directions."""
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def operator(name: str, *numbers: float) -> bytes:
    """Format a PDF operator with its operands."""
    return " ".join((*(f"{number:.5f}" for number in numbers), name)).encode()


def polygon_path(points: Iterable[Point]) -> Operators:
    return tuple(operator("l" if index else "m", *point) for index, point in enumerate(points))


class Region(NamedTuple):
    """The inside of a path, as polygons. Its tests answer False whenever they are not sure."""

    polygons: tuple[tuple[Point, ...], ...]
    bounds: Bounds
    is_rectangle: bool

    def holds(self, other: Bounds) -> bool:
        """Return whether `other` certainly lies inside the region."""
        if len(self.polygons) != 1 or not self.bounds.holds(other):
            return False
        return self.is_rectangle or _surrounds(self.polygons[0], other)

    def has_hole_around(self, other: Bounds) -> bool:
        """Return whether `other` lies in the hole of an even-odd fill, as inside a border."""
        return len(self.polygons) == 2 and all(_surrounds(polygon, other) for polygon in self.polygons)


def _surrounds(polygon: tuple[Point, ...], bounds: Bounds) -> bool:
    core = _inner_rectangle(polygon)
    return (core is not None and core.holds(bounds)) or _has_corners_inside(polygon, bounds)


@lru_cache(maxsize=4096)
def _inner_rectangle(polygon: tuple[Point, ...]) -> Bounds | None:
    """Return a rectangle that nearly fills a rounded box, or None. It is quicker to test than the box."""
    core = bounds_of(polygon).grown(-_INNER_INSET)
    return core if core.area and _has_corners_inside(polygon, core) else None


def _has_corners_inside(polygon: tuple[Point, ...], bounds: Bounds) -> bool:
    """Return whether every corner of `bounds` is on the same side of every edge of the polygon."""
    sides = {
        (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0)
        for (x0, y0), (x1, y1) in zip(polygon, (*polygon[1:], polygon[0]), strict=True)
        if abs(x1 - x0) + abs(y1 - y0) > 1e-3
        for x, y in bounds.corners
    }
    return len(sides) == 1


@lru_cache(maxsize=4096)
def region_of(path: Operators, matrix: Matrix) -> Region:
    """Approximate a transformed path with polygons."""
    polygons: list[list[Point]] = []
    reach: list[Point] = []
    for step in path:
        *operands, name = step.split()
        numbers = [float(operand) for operand in operands]
        if name == b"re":
            x, y, width, height = numbers
            numbers = [x, y, x + width, y, x + width, y + height, x, y + height]
        points = [transform(point, matrix) for point in zip(numbers[::2], numbers[1::2], strict=True)]
        reach += points
        if name in (b"m", b"re") or not polygons:
            polygons.append(points)
        else:
            polygons[-1] += _flatten_curve(polygons[-1][-1], *points) if name == b"c" else points[-1:]
    if not reach:
        return Region((), Bounds(0, 0, 0, 0), is_rectangle=False)
    is_rectangle = len(path) == 1 and path[0].endswith(b"re") and not (matrix[1] or matrix[2])
    return Region(tuple(map(tuple, polygons)), bounds_of(reach), is_rectangle)


def _flatten_curve(*controls: Point) -> list[Point]:
    """Approximate a cubic curve by its middle and its end."""
    x, y = ((a + 3 * b + 3 * c + d) / 8 for a, b, c, d in zip(*controls, strict=True))
    return [(x, y), controls[-1]]
