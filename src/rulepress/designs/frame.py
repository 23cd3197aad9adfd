"""The measures that all parts of a design start from."""

import math
from dataclasses import dataclass
from typing import NamedTuple

BORDER = 3.2
# How many mm a letter takes for each point of its size.
LETTER = 0.165
_SQUARE_LETTER = 0.35
_LANGUAGES_WITH_SQUARE_LETTERS = ("ja", "zh", "ko")


class Rect(NamedTuple):
    """A box, by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Frame:
    """A face, and the column inside its border, which starts at `left` and is `inner` wide.

    `u` is the unit that parts scale with, and is 1 on a poker card. `floor` is the smallest size of text.
    """

    width: float
    height: float
    u: float
    border: float
    left: float
    inner: float
    letter: float = LETTER
    floor: float = 0

    @property
    def is_wide(self) -> bool:
        return self.width > 1.15 * self.height


def card_frame(width: float, height: float, lang: str, floor: float) -> Frame:
    """Scale the front of a card to its size and its language."""
    u = round(card_scale(width, height), 2)
    letter = _SQUARE_LETTER if lang[:2] in _LANGUAGES_WITH_SQUARE_LETTERS else LETTER
    return Frame(width, height, u, BORDER, BORDER + 1.7 * u, width - 2 * BORDER - 3.4 * u, letter, floor)


def card_scale(width: float, height: float) -> float:
    """How large a card is, beside a poker card. Its height counts only where it is short."""
    return min(width / 63.5, height / 66)


def round_up(number: float) -> float:
    """Round up to a whole number, which stays a float, as in Jinja."""
    return float(math.ceil(number))
