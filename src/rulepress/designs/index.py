"""The index card: rank and suit in opposite corners, one large symbol, and any words below it."""

from dataclasses import dataclass

from rulepress.designs.classic import ribbon_height
from rulepress.designs.frame import Frame, Rect
from rulepress.designs.head import cost_tag_width


@dataclass(frozen=True)
class Corners:
    """The room for each corner, between `top` and `bottom`. Other parts keep `aside` from that edge."""

    top: float
    bottom: float
    width: float
    height: float
    aside: float


@dataclass(frozen=True)
class Words:
    """The words, which cover `area` and start no higher than `highest`. `band` is the caption's height."""

    is_shown: bool
    x: float
    width: float
    top: float
    bottom: float
    area: float
    highest: float
    band: float
    is_low: bool


@dataclass(frozen=True)
class Symbol:
    """The large symbol, centered at `y`. It has the height `room`, and the width `between` the corners."""

    y: float
    size: float
    room: float
    between: float


def place_corners(frame: Frame, top: float, bottom: float) -> Corners:
    """Scale the corners to the card, down to a size that can still be read."""
    width = max(12 * frame.u, 8)
    return Corners(top, bottom, width, max(19.5 * frame.u, 12.5), width + 1.2 * frame.u)


def words_height(body_height: float, title_lines: float, size: float, has_type_line: bool) -> float:
    """Estimate the height of the title, the type and the text together."""
    return body_height * 1.1 + 2 + title_lines * size * 0.55 + (size * 0.5 if has_type_line else 0)


def place_words(
    frame: Frame, corners: Corners, height: float, at_width: float, *, has_words: bool, has_caption: bool
) -> Words:
    """Place words that are `height` tall `at_width`: above the lower corner, beside it, or between both."""
    u, area = frame.u, height * at_width
    is_low = frame.is_wide or area / at_width > corners.bottom - corners.top - 2 * corners.height - 14 * u
    if frame.is_wide:
        x, width = frame.left + corners.aside, frame.inner - 2 * corners.aside
    else:
        x, width = frame.left, frame.inner - corners.aside if is_low else frame.inner
    bottom = corners.bottom if is_low else corners.bottom - corners.height - 1.4 * u
    band = ribbon_height(frame) if has_caption else 0
    highest = corners.top + band + (0 if frame.is_wide else corners.height - band * 0.3)
    top = round(max(bottom - area / (width - 3 * u), highest), 1) if has_words else corners.bottom
    return Words(has_words, x, width, top, bottom, area, highest, band, is_low)


def place_symbol(frame: Frame, corners: Corners, words: Words) -> Symbol:
    """Fit the symbol above the words. It is wider than the gap between the corners only if it clears them."""
    between = frame.inner - 2 * corners.aside + 2 * frame.u
    room = words.top - corners.top - words.band * 0.8
    clear = min(frame.inner * 0.94, (room - corners.height * 0.55) * (1 if words.is_shown else 0.82))
    size = min(room, between if frame.is_wide else max(between, clear))
    if words.is_shown:
        return Symbol(words.top - words.band * 0.7 - size / 2, size, room, between)
    return Symbol(
        (corners.top + corners.bottom - (words.band if frame.is_wide else 0)) / 2, size, room, between
    )


def corner_heights(frame: Frame, room: float, has_rank: bool, has_symbol: bool) -> tuple[float, float]:
    """The height of a corner's rank, and that of its whole plate."""
    rank = room * 0.54 if has_rank else 0
    return rank, rank + (room * 0.46 if has_symbol else frame.u) + (0 if has_rank else 2 * frame.u)


def place_marks(
    frame: Frame, disc: float, corner: float, bottom: float, has_points: bool
) -> tuple[Rect, Rect]:
    """Place the points at the top right, and the cost below them, or beside them if the `corner` is near."""
    size = max(disc * 0.88, 7)
    x, y = frame.width - frame.border - size - 0.6 * frame.u, frame.border + 0.6 * frame.u
    step = size if has_points else 0
    is_stacked = 2 * size + corner < bottom - frame.border - frame.u
    cost = Rect(x, y + step, size, size) if is_stacked else Rect(x - step, y, size, size)
    return Rect(x, y, size, size), cost


def widened_mark(frame: Frame, mark: Rect, letters: float, height: float, corner: float) -> Rect:
    """Turn the place of a disc into that of a tag, which grows to the left as far as the `corner`."""
    right = mark.x + mark.width
    width = cost_tag_width(letters, height, room=right - frame.left - corner - 1.2)
    return Rect(right - width, mark.y + (mark.height - height) / 2, width, height)
