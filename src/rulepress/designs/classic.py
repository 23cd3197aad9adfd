"""The classic card, on which the other designs build. Its art and its panel share the middle."""

import math
from dataclasses import dataclass

from rulepress.designs.content import CardContent, CardOptions
from rulepress.designs.foot import Foot, place_foot
from rulepress.designs.frame import Frame, Rect, round_up
from rulepress.designs.head import LETTERS_IN_POINTS_MARK, Head, place_head

# In u. The panel takes one of a few heights, so that the cards of a deck look alike.
_PANEL_STEPS = (13, 19, 26, 33)
_LEAST_PICTURE_HEIGHT = 15
_TEXT_MARGINS = 3.6
_RIBBON_ON_PANEL = 0.56


@dataclass(frozen=True)
class Middle:
    """The room between the head and the foot. `space` is its height without the type's ribbon.

    The panel is wanted if there is a text, or if the design asks for `extra` height in it.
    """

    ribbon: float
    space: float
    extra: float
    has_panel: bool


@dataclass(frozen=True)
class Body:
    """The panel's text. `run` is its length on one line, and `breaks` the lines that its line ends waste.

    It starts at `size`, and can be counted on to shrink to the share `shrunk` of that.
    """

    size: float
    shrunk: float
    run: float
    breaks: float


@dataclass(frozen=True)
class Column:
    """The panel from side to side, and the height that its text needs at that width."""

    art_share: float
    left: float
    width: float
    text_width: float
    lines: float
    needed: float

    @property
    def is_beside_art(self) -> bool:
        return self.art_share > 0


@dataclass(frozen=True)
class Limits:
    """What the art must keep, in mm, and may take, in u. `panel_most` is what that leaves to the panel."""

    art_least: float
    art_most: float | None
    panel_most: float


@dataclass(frozen=True)
class Panel:
    """The panel from top to bottom. Below `text_top` it has `height`: first the `extra`, then the text.

    `steps` are the usual heights that would hold the text.
    """

    top: float
    bottom: float
    text_top: float
    height: float
    extra: float
    text_height: float
    steps: list[float]


@dataclass(frozen=True)
class Art:
    """A picture's box, and the center of an emblem, which has the height `emblem_room` below `under_tags`."""

    box: Rect
    bottom: float
    under_tags: float
    emblem_room: float
    x: float
    y: float


@dataclass(frozen=True)
class ClassicCard:
    """Every part of a classic card."""

    frame: Frame
    head: Head
    foot: Foot
    middle: Middle
    body: Body
    column: Column
    limits: Limits
    panel: Panel
    art: Art


def lay_out_card(frame: Frame, content: CardContent, options: CardOptions) -> ClassicCard:
    """Place the head and the foot, then give the panel what its text needs, and the art the rest."""
    head, foot = place_head(frame, content, options), place_foot(frame, content)
    ribbon = ribbon_height(frame) if content.has_type else 0
    extra = (options.panel_extra or 0) * frame.u
    has_panel = content.body is not None or bool(options.panel_extra)
    middle = Middle(ribbon, foot.top - head.art_top - ribbon, extra, has_panel)
    body = _measure_body(frame, content)
    column = _place_column(frame, content, body, _art_share(frame, content, options, head, middle, body))
    limits = _limit_art(frame, content, options, head, middle, body, column)
    panel = _place_panel(frame, foot, middle, body, column, limits)
    art = _place_art(frame, content, head, foot, middle, column, panel)
    return ClassicCard(frame, head, foot, middle, body, column, limits, panel, art)


def _measure_body(frame: Frame, content: CardContent) -> Body:
    size = max(10 * frame.u, 8.5, frame.floor)
    breaks = 0.7 * content.line_breaks + (0.5 if content.has_flavor else 0)
    return Body(size, max(frame.floor / size, 0.8), (content.body or 0) * frame.letter * size, breaks)


def _art_share(
    frame: Frame, content: CardContent, options: CardOptions, head: Head, middle: Middle, body: Body
) -> float:
    """On a wide card the art stands beside the panel, and gives way where the text needs the width."""
    if not (middle.has_panel and frame.is_wide) or head.tags.has_points:
        return 0
    width = frame.inner * (1 - options.art_share) - _TEXT_MARGINS * frame.u
    if options.art_share:
        lines = body.run * body.shrunk / width + body.breaks
        if lines * body.size * body.shrunk * 0.43 + middle.extra + 1 > middle.space:
            # Even a sliver counts as beside the panel, which then has the whole height.
            return 0.3 if head.tags_height else 0.2 if content.has_image else 0.001
    return options.art_share


def _place_column(frame: Frame, content: CardContent, body: Body, art_share: float) -> Column:
    left = frame.left + round(frame.inner * art_share, 1)
    width = frame.left + frame.inner - left
    text_width = width - _TEXT_MARGINS * frame.u
    lines = body.run / text_width + body.breaks
    needed = 0 if content.body is None else lines * body.size * 0.415 + 2
    return Column(art_share, left, width, text_width, lines, needed)


def _limit_art(
    frame: Frame,
    content: CardContent,
    options: CardOptions,
    head: Head,
    middle: Middle,
    body: Body,
    column: Column,
) -> Limits:
    most = options.art_most
    if most is None and not options.art_least and middle.has_panel:
        if content.has_image:
            most = frame.inner * 0.75 / frame.u - 1  # No taller than 4 by 3.
        elif not content.has_emblem and not options.panel_extra:
            most = 30  # With nothing to picture, the text gets more room.

    # The art gives up to half of its least height to a long text, but keeps room for what lies on it.
    asked = (options.art_least or (_LEAST_PICTURE_HEIGHT if content.has_image else 0)) * frame.u
    left_by_text = middle.space - column.needed * body.shrunk - middle.extra
    discs = head.disc if head.is_shown and content.title is None else 0
    least = max(min(asked, left_by_text), asked / 2, head.tags_height, discs)
    return Limits(least, most, middle.space - (discs if column.is_beside_art else least))


def _place_panel(
    frame: Frame, foot: Foot, middle: Middle, body: Body, column: Column, limits: Limits
) -> Panel:
    u, needed, extra, most = frame.u, column.needed, middle.extra, limits.panel_most
    # A longer text shrinks a little before it takes the next step.
    enough = needed if needed < _PANEL_STEPS[1] * u else needed * 0.86
    steps = [step for step in (0, *(step * u for step in _PANEL_STEPS)) if step >= enough]
    is_tight = limits.art_least > _LEAST_PICTURE_HEIGHT * u or extra
    height = (needed if is_tight else steps[0]) + extra if steps else most
    # A strip that is too low for an emblem goes to the panel.
    if column.is_beside_art or height > most - (0 if limits.art_least else 9 * u):
        height = most
    if limits.art_most is not None:
        height = max(height, min(most, middle.space - limits.art_most * u))

    text_top = round(foot.top - height, 1) if middle.has_panel else foot.top
    stats = foot.stats
    bottom = stats.top + stats.height / 2 if stats.rows and not column.is_beside_art else foot.top
    # Where the panel is too low for both, the extra and the text shrink alike.
    extra = min(extra, height * extra / (extra + needed * body.shrunk or 1))
    top = text_top - middle.ribbon * _RIBBON_ON_PANEL
    return Panel(top, bottom, text_top, height, extra, height - extra, steps)


def _place_art(
    frame: Frame, content: CardContent, head: Head, foot: Foot, middle: Middle, column: Column, panel: Panel
) -> Art:
    is_beside = column.is_beside_art
    if is_beside:
        width, bottom = column.left - frame.left - 1.4 * frame.u, foot.top
    else:
        width, bottom = frame.inner, panel.top - 1.2 * frame.u if middle.has_panel else panel.top
    box = Rect(frame.left, head.art_top, width, bottom - head.art_top)
    # The emblem keeps clear of a wide tag, and of most of the ribbon.
    has_wide_tag = (content.cost or 0) > 7 or (content.points or 0) > LETTERS_IN_POINTS_MARK
    under_tags = head.tags_height if has_wide_tag or is_beside else 0
    room = box.height - under_tags - (0 if is_beside else middle.ribbon * 0.35)
    return Art(box, bottom, under_tags, room, box.x + width / 2, box.y + under_tags + room / 2)


def ribbon_height(frame: Frame) -> float:
    """The height of the ribbon that names a card's type."""
    return round(max(5.8 * frame.u, 4.8), 1)


def place_ribbon(frame: Frame, letters: float, room: Rect) -> tuple[Rect, float]:
    """Center a ribbon as long as its text in `room`, and give the size of that text."""
    size = max(9 * frame.u, 7)
    # In steps of 4 mm, so that cards share the drawing.
    width = min(round_up((letters * frame.letter * 1.1 * size + room.height * 2.8) / 4) * 4, room.width + 2)
    return Rect(room.x + (room.width - width) / 2, room.y, width, room.height), size


def body_size(size: float, height: float, needed: float) -> float:
    """Enlarge a text that has far more height than it needs, and reduce one that has too little."""
    if height > 2 * needed:
        return size * (1.4 if height > 3.5 * needed else 1.2)
    return size * math.pow(min(max(height * 1.08 / needed, 0), 1), 0.5)
