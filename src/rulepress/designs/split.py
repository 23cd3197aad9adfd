"""The split card: rows of condition, action and figure, in one half or two."""

from dataclasses import dataclass

from rulepress.designs.frame import Frame, Rect, round_up

_LETTERS_IN_COLUMN = 14


@dataclass(frozen=True, kw_only=True)
class HalfContent:
    """What one half has to show. `longest_word` is that of its actions."""

    rows: int
    has_title: bool = False
    footer: float | None = None
    longest_condition: int | None = None
    longest_word: int = 0


@dataclass(frozen=True)
class Half:
    """The heights in one half. `column` is the width for conditions beside their actions, or 0."""

    title_height: float
    first_row: float
    row_height: float
    gap: float
    footer_lines: float
    footer_height: float
    column: float


@dataclass(frozen=True)
class Row:
    """A row, from its half's corner. Its condition begins at `start`, and its action at `indent`."""

    y: float
    start: float
    indent: float
    icon_size: float
    figure_size: float


def rows_height(frame: Frame, rows: int, has_title: bool, has_footer: bool) -> float:
    """The height that a half takes where it has room."""
    return (rows * 15.5 + (8 if has_footer else 0) + (6 if has_title else 0)) * max(frame.u, 0.9)


def place_halves(frame: Frame, top: float, bottom: float, ribbon: float) -> Rect:
    """Give the halves the art's place, without what the type's ribbon covers."""
    return Rect(frame.left, top, frame.inner, bottom - top - ribbon * 0.5)


def seal_size(frame: Frame, most_rows: int) -> float:
    """The diameter of the emblem between two halves."""
    return max((11 if most_rows < 3 else 8) * frame.u, 6)


def divide_in_two(frame: Frame, area: Rect, seal_y: float, seal: float) -> list[Rect]:
    """Place two halves above and below the seal, or on a wide card to its left and right."""
    x, y, width, height = area
    if frame.is_wide:
        half = (width - seal) / 2
        return [Rect(x, y, half, height), Rect(x + width - half, y, half, height)]
    clear = seal * 0.45
    return [
        Rect(x, y, width, seal_y - clear - y),
        Rect(x, seal_y + clear, width, y + height - seal_y - clear),
    ]


def divide_with_art(frame: Frame, area: Rect, wanted: float, has_image: bool) -> tuple[float, list[Rect]]:
    """Give the art the height that a single half does not want, and place that half below it."""
    spare = area.height - wanted
    spare = max(spare, 11 * frame.u) if has_image else spare if spare > 9 * frame.u else 0
    return spare, [Rect(area.x, area.y + spare, area.width, area.height - spare)]


def lay_out_half(frame: Frame, width: float, height: float, content: HalfContent) -> Half:
    """Share the height between a half's title and its footer evenly among its rows."""
    u, count = frame.u, content.rows
    title = max(5.6 * u, 4) if content.has_title else 0
    gap = 1.3 * u if height > 9 * (count + 1) else 0.7
    footer_lines: float = 0
    footer: float = 0
    if content.footer is not None:
        footer_lines = round_up(content.footer * frame.letter * 8 / (width - 3))
        footer = footer_lines * 3.1 + (2.8 * u if height > 10 * (count + 1) else 1)
    free = height - title - footer
    # Only a footer needs a gap after the last row.
    unused_gaps = 1 if content.footer is None else 0
    row = round(min((free - gap * (count - unused_gaps)) / (count or 1), 24 * u), 1)
    first_row = title + (free - count * (row + gap) + unused_gaps * gap) / 2

    # Conditions of a word or two stand in a column of their own. Longer ones go above their actions.
    are_short = content.longest_condition is not None and content.longest_condition <= _LETTERS_IN_COLUMN
    has_room = width > 45 and row > 9 and content.longest_word * 1.5 < width / 3 - 2.6
    return Half(
        title, first_row, row, gap, footer_lines, footer, width * 0.3 if are_short and has_room else 0
    )


def place_row(
    frame: Frame, half: Half, width: float, index: int, *, is_numbered: bool, has_icon: bool, is_full: bool
) -> Row:
    """Line up a row's parts. A narrow one that `is_full`, with an action and a figure, loses its icon."""
    u, height = frame.u, half.row_height
    start = max(4.2 * u, 3.2) if is_numbered else 1.2 * u
    icon = min(height - 1.6, width * 0.15) if has_icon and (width > 28 or not is_full) else 0
    indent = (half.column + 0.8 * u if half.column else start) + (icon + 0.8 * u if icon else 0)
    figure = round(min(height - (1.4 if height > 8 else 0), width * 0.215), 1)
    return Row(half.first_row + index * (height + half.gap), start, indent, icon, figure)
