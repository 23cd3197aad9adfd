"""What the layout of a classic card depends on."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class CardContent:
    """What a card has to show, with its texts measured in letters."""

    title: int | None = None
    cost: float | None = None
    points: float | None = None
    has_type: bool = False
    has_image: bool = False
    has_emblem: bool = False
    # The rules, further paragraphs and flavor, and how many of their lines end early.
    body: float | None = None
    line_breaks: int = 0
    has_flavor: bool = False
    stat_count: int = 0
    longest_stat: float = 0
    longest_stat_label: int = 0
    has_stamp: bool = False
    is_draft: bool = False
    id: int = 0
    notice: int | None = None


@dataclass(frozen=True, kw_only=True)
class CardOptions:
    """What a design asks of the classic card. The top of classic.html.j2 describes each of these."""

    art_least: float | None = None
    art_most: float | None = None
    art_share: float = 0.4
    panel_extra: float | None = None
    cost_is_tag: bool = False
    has_head: bool | None = None
