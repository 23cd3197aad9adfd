"""A token or tile. Its parts are stacked in rows, each as wide as the outline is at its height."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rulepress.designs.figures import MM_PER_POINT
from rulepress.designs.frame import Rect

_ROOT_OF_3 = 1.732
_ANY_SIZE = 999


@dataclass(frozen=True)
class TokenShape:
    """A token's outline. `across` is its shorter side, and `reach` goes from its middle up to its `rim`."""

    name: str
    width: float
    height: float
    across: float
    rim: float
    reach: float

    def half_width(self, distance: float) -> float:
        """Half the width inside the rim, at a distance from the middle."""
        if self.name == "round":
            return self.reach * math.pow(1 - (distance / self.reach) ** 2, 0.5)
        if self.name == "hex":
            return (2 * self.reach - distance) / _ROOT_OF_3
        return self.width / 2 - self.rim - 0.5

    def is_crowded(self, texts: int) -> bool:
        """Whether so many texts leave no room for an emblem."""
        return self.across < 5 + 5.5 * texts


@dataclass(frozen=True, kw_only=True)
class TokenContent:
    """What a token has to show. A figure is a short number, and `longest_word` is of the title and type."""

    has_art: bool = False
    title: int | None = None
    title_is_figure: bool = False
    title_has_space: bool = False
    has_type: bool = False
    body: int | None = None
    body_is_figure: bool = False
    body_is_short: bool = False
    has_figures: bool = False
    # The width in em of the cost, the points and each stat. A line breaks only between them.
    figures: Sequence[float] = ()
    longest_word: int = 0


@dataclass(frozen=True)
class TokenRow:
    """A part of the stack, with its share of the height. A text has a CSS class and a largest size."""

    name: str
    share: float
    style: str = ""
    largest: float = 0


@dataclass(frozen=True)
class Stack:
    """The rows and their boxes. `top` and `bottom` are from the middle, and no share is below `least`."""

    rows: list[TokenRow]
    boxes: list[Rect]
    shares: list[float]
    least: float
    top: float
    bottom: float
    half_word: float
    is_only_art: bool
    title_may_wrap: bool
    needs_narrow_font: bool


def token_shape(name: str, width: float, height: float) -> TokenShape:
    """Give a token a rim that suits its size."""
    across = min(width, height)
    rim = round(min(max(across * 0.09, 1), 3.2), 2)
    return TokenShape(name, width, height, across, rim, height / 2 - rim - 0.25)


def lay_out_token(shape: TokenShape, content: TokenContent, floor: float) -> Stack:
    """Stack a token's parts, for text that is no smaller than `floor`."""
    reach, longest = shape.reach, content.longest_word
    may_wrap = (content.title or 0) * 0.2 * floor > reach * 1.5 and content.title_has_space
    rows = _choose_rows(shape.across, content, may_wrap)
    is_only_art = content.has_art and len(rows) == 1
    half_word = min(longest * 0.094 * floor, reach * 0.96)
    bottom = reach * 0.8 if is_only_art else _stack_bottom(shape, rows, longest, half_word)
    top = -reach * 0.88 if content.has_art and not is_only_art else -bottom
    # A row gets at least the height of one line at the smallest size.
    least = floor * 0.42 / (bottom - top) * sum(row.share for row in rows)
    shares = [max(row.share, least) for row in rows]
    if content.has_art and content.figures:
        shares = _with_room_for_figures(shape, top, bottom, shares, content.figures, floor)
    # A theme's title font may be wide, so a word that is long for its token is set in the narrow one.
    is_narrow = (may_wrap and shape.across < 25) or longest * 0.27 * floor > reach * 1.25
    boxes = _place_rows(shape, top, bottom, shares)
    return Stack(rows, boxes, shares, least, top, bottom, half_word, is_only_art, may_wrap, is_narrow)


def _choose_rows(across: float, content: TokenContent, may_wrap: bool) -> list[TokenRow]:
    rows = []
    if content.has_art:
        rows.append(TokenRow("art", 5 if (content.body or 0) < 40 else 3.5))
    if content.title_is_figure:
        rows.append(TokenRow("title", 4.4, "figure", _ANY_SIZE))
    elif content.title is not None:
        is_short, has_long_body = content.title <= 3, content.body is not None and not content.body_is_short
        share = 3.3 if may_wrap else 3 if is_short else 2.7 if has_long_body else 2.1
        rows.append(TokenRow("title", share, "title", _ANY_SIZE if is_short else across * 0.62))
    if content.has_type:
        rows.append(TokenRow("type", 1.8, "type", across * 0.3))
    if content.body is not None:
        rows.append(_body_row(across, content, content.body))
    if content.has_figures:
        rows.append(TokenRow("points", 2.3, "figures", across * 1.1))
    return rows


def _body_row(across: float, content: TokenContent, letters: int) -> TokenRow:
    if content.body_is_figure:
        return TokenRow("text", 4.4, "figure", _ANY_SIZE)
    if content.body_is_short:
        return TokenRow("text", 2.7, "effect", across * (1.2 if letters <= 5 else 0.6))
    return TokenRow("text", min(1.6 + letters / across * 1.7, 9), "text", max(across * 0.28, 9))


def _stack_bottom(shape: TokenShape, rows: list[TokenRow], longest_word: int, half_word: float) -> float:
    """The stack ends where the outline is still wide enough for its longest word."""
    reach = shape.reach
    if shape.name == "round":
        ends_narrow = rows and rows[-1].style == "figure" and longest_word < 3
        # In a circle, the height at a given width is the width at that height.
        return min(
            reach * (0.7 if len(rows) == 1 else 0.84 if ends_narrow else 0.78), shape.half_width(half_word)
        )
    if shape.name == "hex":
        return min(reach * (0.75 if len(rows) == 1 else 0.9), 2 * reach - _ROOT_OF_3 * half_word)
    return reach * 0.94


def _with_room_for_figures(
    shape: TokenShape, top: float, bottom: float, shares: list[float], figures: Sequence[float], floor: float
) -> list[float]:
    """Move height from the art, which is the first row, to the figures, until all their lines have room."""
    em = floor * MM_PER_POINT
    while True:
        box = _place_rows(shape, top, bottom, shares)[-1]
        if _lines(figures, box.width / em) * em * 1.1 <= box.height or shares[0] < 2:
            return shares
        shares = [shares[0] - 0.5, *shares[1:-1], shares[-1] + 0.5]


def _lines(widths: Sequence[float], room: float) -> int:
    """Count the lines that figures of these widths take. All are in em, and the room has some padding."""
    lines, used = 0, math.inf
    for width in widths:
        used += 0.4 + width
        if used > room - 0.5:
            lines, used = lines + 1, width
    return lines


def _place_rows(shape: TokenShape, top: float, bottom: float, shares: list[float]) -> list[Rect]:
    boxes, y = [], top
    for share in shares:
        height = (bottom - top) * share / sum(shares)
        width = 2 * shape.half_width(max(abs(y), abs(y + height)))
        boxes.append(Rect((shape.width - width) / 2, shape.height / 2 + y, width, height))
        y += height
    return boxes
