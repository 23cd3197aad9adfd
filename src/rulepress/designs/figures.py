"""Figures in discs and badges. A box can only keep a text in a rectangle, so their size is chosen here."""

import math
import unicodedata

MM_PER_POINT = 0.353
# These are in em, and of the labels' font.
_DIGIT_HEIGHT = 0.69
_ICON_WIDTH = 1.15
# The share of the points' mark that lies inside its wreath.
_INSIDE_POINTS_MARK = 0.61


def figure_width(text: str, icons: int = 0) -> float:
    """Estimate the width of a short text and its icons, in em."""
    return sum(map(_sign_width, text)) + icons * _ICON_WIDTH


def _sign_width(sign: str) -> float:
    if unicodedata.east_asian_width(sign) in "WF":
        return 1
    if sign in "MWmw%½¼¾∞":
        return 0.8
    if sign in ".,:'Iil" or sign.isspace():
        return 0.25
    return 0.56 if sign.isupper() else 0.5


def size_in_disc(width: float, disc: float, largest: float) -> float:
    """The size in points at which a figure, `width` em wide, has its corners inside the rim of a badge."""
    return _size_in_circle(width, disc * 0.85 - 0.6, largest)


def size_in_points_mark(width: float, mark: float, largest: float) -> float:
    """The size in points at which a figure, `width` em wide, stays inside the wreath of the points' mark."""
    return _size_in_circle(width, mark * _INSIDE_POINTS_MARK, largest)


def size_in_stat(width: float, room: float, height: float, largest: float) -> float:
    """The size in points at which a figure stays clear of a stat's icon and of its badge's round end."""
    return min(largest, (room - height * 0.25) / max(width, 0.5) / MM_PER_POINT)


def _size_in_circle(width: float, diameter: float, largest: float) -> float:
    return min(largest, diameter / math.hypot(width, _DIGIT_HEIGHT) / MM_PER_POINT)
