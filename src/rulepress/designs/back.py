"""The simple back of a card: an emblem above a plate with a text."""

from dataclasses import dataclass

from rulepress.designs.frame import BORDER, Frame, card_scale, round_up

_LETTERS_IN_TITLE = 60


@dataclass(frozen=True)
class Back:
    """An emblem at `top`, a `gap` and a plate, which share the height `room`. A missing one is 0 tall."""

    frame: Frame
    room: float
    top: float
    emblem: float
    gap: float
    plate_top: float
    plate: float
    text_size: float
    lines: float
    is_title: bool


def lay_out_back(
    width: float,
    height: float,
    floor: float,
    letters: int,
    breaks: int,
    has_image: bool,
    has_wide_font: bool,
    has_emblem: bool = True,
) -> Back:
    """Center the emblem and the plate together. On a picture, the plate goes to the bottom."""
    u = round(card_scale(width, height), 2)
    frame = Frame(width, height, u, BORDER, BORDER + 4 * u, width - 2 * BORDER - 8 * u)
    room = height - 2 * BORDER - 8 * u

    is_title = letters <= _LETTERS_IN_TITLE
    size = max((18 if letters <= 24 else 14 if is_title else 11) * u, floor)
    letter = 0.18 if not is_title else 0.25 if has_wide_font else 0.2
    lines = round_up(letters * size * letter / (frame.inner - 4 * u)) + breaks
    plate = round(min(lines * size * 0.43 + 5 * u, room), 1) if letters else 0

    emblem = min(frame.inner + 2 * u, room - plate - (3 * u if plate else 0))
    if emblem < 10 * u or not has_emblem:
        emblem = 0
    gap = min((room - plate - emblem) / 3, 5 * u) if plate and emblem else 0
    top = (height - emblem - gap - plate) / 2
    plate_top = height - frame.left - plate if has_image else top + emblem + gap
    return Back(frame, room, top, emblem, gap, plate_top, plate, size, lines, is_title)
