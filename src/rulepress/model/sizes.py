"""Name and parse sizes of cards and paper. Every length is in millimeters unless its name says otherwise."""

import re
from typing import NamedTuple

from rulepress.model.problems import suggestion

MM_PER_INCH = 25.4
POINTS_PER_MM = 72 / MM_PER_INCH
MAX_BLEED = 10.0


class Size(NamedTuple):
    """A width and a height."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g}x{self.height:g}"

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def grown(self, border: float) -> "Size":
        """Return this size with `border` added on all four sides."""
        return Size(self.width + 2 * border, self.height + 2 * border)


class Paper(NamedTuple):
    """A size of paper, always upright. `name` goes into file names."""

    name: str
    size: Size

    @property
    def label(self) -> str:
        return self.name.capitalize() if self.name in PAPERS else f"{self.name.replace('x', ' × ')} mm"


CARD_SIZES = {
    "poker": Size(63.5, 88.9),
    "standard": Size(63, 88),
    "bridge": Size(57, 89),
    "euro": Size(59, 92),
    "mini-euro": Size(44, 68),
    "mini-us": Size(41, 63),
    "tarot": Size(70, 120),
    "square": Size(70, 70),
}
PAPERS = {
    "a3": Size(297, 420),
    "a4": Size(210, 297),
    "a5": Size(148, 210),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
}

_UNITS = {"mm": 1, "cm": 10, "in": MM_PER_INCH, "inch": MM_PER_INCH, "inches": MM_PER_INCH, '"': MM_PER_INCH}
_LENGTH = rf"([0-9]{{1,6}}(?:[.,][0-9]{{1,4}})?)\s*({'|'.join(_UNITS)})?"
_SIZE = re.compile(rf"{_LENGTH}\s*[x×]\s*{_LENGTH}")


def parse_card_size(text: str) -> Size:
    return parse_size(text, CARD_SIZES, "card size", "63x88 or 2.5x3.5in", smallest=15)


def parse_paper(text: str) -> Paper:
    size = Size(*sorted(parse_size(text, PAPERS, "paper", "200x300 or 11x17in", smallest=50)))
    name = text.strip().lower()
    return Paper(name if name in PAPERS else str(size), size)


def parse_size(text: str, named: dict[str, Size], what: str, example: str, smallest: int) -> Size:
    """Parse one of the `named` sizes, or WIDTHxHEIGHT.

    Raises ValueError, which cites `what` and `example`.
    """
    name = text.strip().lower()
    if name in named:
        return named[name]
    if not (match := _SIZE.fullmatch(name)):
        raise ValueError(
            f"unknown {what} “{text}”. {suggestion(name, named)} Or give it in mm or inches, as {example}."
        )
    width, width_unit, height, height_unit = match.groups()
    # One unit at the end counts for both sides.
    size = Size(_in_mm(width, width_unit or height_unit), _in_mm(height, height_unit or width_unit))
    if min(size) < smallest or max(size) > 1200:
        raise ValueError(f"each side of a {what} is from {smallest} to 1200 mm, and this is {size} mm")
    return size


def parse_length(text: str, low: float, high: float) -> float:
    """Parse a length such as `20`, `2cm` or `0.75in` into mm. Raises ValueError."""
    match = re.fullmatch(_LENGTH, text.strip().lower())
    if not match or not low <= (length := _in_mm(*match.groups())) <= high:
        raise ValueError(f"expected a length from {low:g} to {high:g} mm, such as 20 or 0.75in, not “{text}”")
    return length


def _in_mm(figure: str, unit: str | None) -> float:
    return round(float(figure.replace(",", ".")) * _UNITS[unit or "mm"], 4)


def parse_number(text: str, low: float, high: float) -> float:
    """Parse a number from `low` to `high`, with a decimal point or comma. Raises ValueError."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        number = float("nan")
    if not low <= number <= high:
        raise ValueError(f"expected a number from {low:g} to {high:g}, not “{text}”")
    return number


def parse_offset(text: str) -> tuple[float, float]:
    """Parse X,Y in mm. Raises ValueError."""
    parts = text.split(",")
    if len(parts) != 2:
        raise ValueError(f"expected X,Y in mm, such as 1.5,-0.5, not “{text}”")
    return parse_number(parts[0], -20, 20), parse_number(parts[1], -20, 20)
