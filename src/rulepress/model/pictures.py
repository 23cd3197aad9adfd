"""What an author can say about pictures and fonts."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.model.problems import Place


class Framing(NamedTuple):
    """How a picture sits in its frame. What is None is left to the template, or told from the picture.

    `focus` is the point that a crop keeps, in shares of the width and height from the upper left corner.
    `bleed` is the margin, in mm, that a finished card picture has beyond the cut.
    `turn` is in degrees, clockwise.
    """

    whole: bool = False
    focus: tuple[float, float] | None = None
    bleed: float | None = None
    turn: int | None = None


@dataclass(frozen=True)
class FontChoice:
    """The font family that a game or a theme asks for, in one role such as title or text."""

    role: str
    family: str
    place: Place = field(compare=False, repr=False)
