"""The head of a card: its title, its cost and its points."""

from dataclasses import dataclass

from rulepress.designs.content import CardContent, CardOptions
from rulepress.designs.frame import Frame, round_up

_LETTERS_IN_COST_DISC = 2
LETTERS_IN_POINTS_MARK = 3
_NARROWEST_FOR_TWO_DISCS = 50


@dataclass(frozen=True)
class Tags:
    """Which of the cost and the points hang below the head, having no room in it."""

    has_cost: bool
    has_points: bool
    height: float
    points_width: float


@dataclass(frozen=True)
class Head:
    """The strip at the top. `disc` is the diameter of a cost or points in it."""

    is_shown: bool
    top: float
    height: float
    disc: float
    title_left: float
    title_right: float
    title_lines: float
    tags: Tags
    tag_top: float
    art_top: float

    @property
    def tags_height(self) -> float:
        """How far the tags hang into the art."""
        has_tags = self.tags.has_cost or self.tags.has_points
        return self.tag_top - self.art_top + self.tags.height + 0.5 if has_tags else 0


def place_head(frame: Frame, content: CardContent, options: CardOptions) -> Head:
    """Place the title between the cost and the points."""
    u, border = frame.u, frame.border
    disc = max(11 * u, 8)
    tags = _choose_tags(frame, content, options, disc)
    has_title = content.title is not None
    holds_cost = content.cost is not None and not tags.has_cost
    holds_points = content.points is not None and not tags.has_points
    is_shown = (has_title or holds_cost or holds_points) if options.has_head is None else options.has_head

    left = border + disc + 0.6 if holds_cost else frame.left + 1.5
    right = frame.width - border - disc - 0.6 if holds_points else frame.width - frame.left - 1.5
    lines = 0 if content.title is None else round_up(content.title * frame.letter * 10.5 / (right - left))
    top, height = border + 1.7 * u, round(max(8.4 * u, 6.4, 2.6 * lines + 1), 1)
    below = top + height + 1.3 * u if is_shown else top
    # With no title, the discs lie on the art.
    art_top = below if has_title else top
    return Head(is_shown, top, height, disc, left, right, lines, tags, tag_top=below, art_top=art_top)


def _choose_tags(frame: Frame, content: CardContent, options: CardOptions, disc: float) -> Tags:
    height = round(max((9.6 if options.cost_is_tag else 8) * frame.u, 6.2), 1)
    has_cost = content.cost is not None and (options.cost_is_tag or content.cost > _LETTERS_IN_COST_DISC)
    if content.points is not None and content.points > LETTERS_IN_POINTS_MARK:
        width = round(min((content.points * 0.25 + 1.15) * height, frame.inner / 2), 1)
        return Tags(has_cost, True, height, width)
    is_full = None not in (content.title, content.cost, content.points) and not has_cost
    has_points = is_full and frame.width < _NARROWEST_FOR_TWO_DISCS
    return Tags(has_cost, has_points, height, disc if has_points else 0)


def cost_tag_width(letters: float, height: float, room: float) -> float:
    """Make the cost's tag as wide as its text, as far as `room` allows, and at least round."""
    return max(round(min(letters * height * 0.25 + height * 0.6, room + 0.6), 1), height)
