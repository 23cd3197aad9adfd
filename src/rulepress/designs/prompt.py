"""The prompt card: one large text, and an answer below it."""

import math
from dataclasses import dataclass

from rulepress.designs.frame import Frame, round_up


@dataclass(frozen=True)
class Answer:
    """The answer's plate, and the height that it leaves to the text."""

    size: float
    lines: float
    height: float
    text_height: float


def place_answer(
    frame: Frame,
    width: float,
    height: float,
    *,
    has_text: bool,
    letters: float | None = None,
    breaks: int = 0,
) -> Answer:
    """Give the answer the bottom of a panel, and at most half of it where there is a text."""
    size = max(10.5 * frame.u, 8.5, frame.floor)
    if letters is None:
        return Answer(size, 0, 0, height)
    lines = round_up(letters * frame.letter * 1.1 * size / (width - 2)) + breaks
    plate = round(min(lines * size * 0.41 + 3.4 * frame.u, height * (0.5 if has_text else 0.8)), 1)
    return Answer(size, lines, plate, height - plate - (2 * frame.u if plate else 0))


def prompt_size(frame: Frame, width: float, height: float, letters: float) -> float:
    """The size at which the text would cover about two thirds of its box."""
    return 10 * math.pow(min(max(height, 1) * width * 0.015 / frame.letter / (letters + 12), 9), 0.5)
