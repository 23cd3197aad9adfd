"""The plates that name the places of a board."""

from rulepress.designs.frame import Rect, round_up

_EDGE = 1


def place_plate(
    width: float, height: float, x: float, y: float, letters: int, breaks: int, size: float | None = None
) -> tuple[Rect, float]:
    """Center a plate on a point, and give the size of its text, which by default suits the board."""
    if size is None:
        size = min(max(min(width, height) / 14, 11), 20)
    # The width of its text on one line, with some to spare.
    length = letters * size * 0.21
    wide = min(length + size * 0.5 + 2, size * 5.5, width - 2 * _EDGE)
    tall = size * 0.3 + size * 0.37 * (round_up(length / (wide - size * 0.3)) + breaks)
    # A plate near an edge moves in, so that all of it is on the board.
    left = min(max(x - wide / 2, _EDGE), width - wide - _EDGE)
    top = min(max(y - tall / 2, _EDGE), height - tall - _EDGE)
    return Rect(left, top, wide, tall), size
