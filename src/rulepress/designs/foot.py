"""The foot of a card: rows of stats, then the stamp."""

import math
from dataclasses import dataclass

from rulepress.designs.content import CardContent
from rulepress.designs.frame import Frame, Rect, round_up

_STAMP_LINE = 2.3
_ROOM_FOR_LABEL = 2.7


@dataclass(frozen=True)
class Stamp:
    """The small print with the id, the revision and the notice. `letters` is 0 where there is no notice."""

    top: float
    width: float
    height: float
    letters: float


@dataclass(frozen=True)
class Stats:
    """Rows of labeled badges. `width` and `height` are those of one badge, and `across` fit in a row."""

    top: float
    width: float
    height: float
    label_width: float
    across: int
    rows: int


@dataclass(frozen=True)
class Foot:
    """The stats and the stamp. The rest of the card ends at `top`."""

    top: float
    stats: Stats
    stamp: Stamp


def place_foot(frame: Frame, content: CardContent) -> Foot:
    """Stack the stamp and the stats upward from the bottom of the card."""
    stamp = _place_stamp(frame, content)
    stats = _place_stats(frame, content, stamp.top)
    top = stats.top - 0.3 if stats.rows else min(stamp.top - 0.7, frame.height - frame.border - 1.7 * frame.u)
    return Foot(top, stats, stamp)


def _place_stamp(frame: Frame, content: CardContent) -> Stamp:
    width = frame.width - 2 * frame.border - 10 * frame.u
    # An id is shortened to fit one line, so only a notice can make the stamp wrap.
    id_and_revision = min(content.id, width) + (22 if content.is_draft else 15) if content.has_stamp else 0
    letters = 0 if content.notice is None else content.notice + id_and_revision
    height = _STAMP_LINE * max(round_up(letters * frame.letter * 5.5 / width), 1 if content.has_stamp else 0)
    return Stamp(frame.height - frame.border - 0.6 - height, width, height, letters)


def _place_stats(frame: Frame, content: CardContent, bottom: float) -> Stats:
    count, letters = content.stat_count, content.longest_stat
    unscaled = 8.4 if count < 3 and frame.height > frame.width else 7.2 if count < 4 else 6
    height = round(max(unscaled * frame.u, 5.2), 1)
    width = round(min(height * (1.04 + max(letters, 1.4) * (0.33 if letters < 3 else 0.25)), frame.inner), 1)
    label_width = content.longest_stat_label * frame.letter * 6.3 + 0.8 if count else 0
    across = max(int(frame.inner / max(label_width, width + 0.3)), 1)
    rows = math.ceil(count / across)
    return Stats(bottom - rows * (height + _ROOM_FOR_LABEL), width, height, label_width, across, rows)


def place_stat(frame: Frame, stats: Stats, index: int, count: int) -> tuple[Rect, Rect]:
    """Place the badge and the label of one of `count` stats. Rows are filled evenly, and centered."""
    per_row = math.ceil(count / stats.rows)
    row, column = divmod(index, per_row)
    in_row = min(per_row, count - row * per_row)
    cell = min(frame.inner / in_row, max(stats.label_width, stats.width + 9 * frame.u))
    middle = frame.width / 2 + (column - (in_row - 1) / 2) * cell
    y = stats.top + row * (stats.height + _ROOM_FOR_LABEL)
    badge = Rect(middle - stats.width / 2, y, stats.width, stats.height)
    return badge, Rect(middle - cell / 2, y + stats.height, cell, 2.6)
