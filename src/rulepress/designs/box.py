"""The front and the back of a tuck box."""

from dataclasses import dataclass

from rulepress.designs.frame import BORDER, Frame, Rect


@dataclass(frozen=True)
class BoxFront:
    """A plate with the title and subtitle at `top`, an emblem centered at `emblem_y`, and the author."""

    top: float
    title_height: float
    subtitle_height: float
    emblem_y: float
    emblem_size: float
    author: Rect


@dataclass(frozen=True)
class BoxBack:
    """An emblem centered at `emblem_y`, whose size is 0 if it has no room, and a plate with the text."""

    emblem_y: float
    emblem_size: float
    plate: Rect
    text_size: float


def box_frame(width: float, height: float) -> Frame:
    """Scale the front and the back, so that `u` is 1 on a box for poker cards."""
    u = round(min(width / 65.6, height / 91), 2)
    return Frame(width, height, u, BORDER, BORDER + 3 * u, width - 2 * BORDER - 6 * u)


def lay_out_box_front(frame: Frame, title_letters: int, has_subtitle: bool, has_author: bool) -> BoxFront:
    """Put the title below the thumb notch, the author at the bottom, and the emblem between them."""
    u = frame.u
    top = min(frame.width / 8, 11) + 2.5
    title = (13 if title_letters <= 16 else 19) * u
    subtitle = max(9 * u, 7) if has_subtitle else 0
    foot = max(7 * u, 5.5) if has_author else 0
    art_top, art_bottom = top + title + subtitle, frame.height - frame.left - foot
    emblem = min(art_bottom - art_top - 4 * u, frame.inner)
    author = Rect(frame.left + 4 * u, art_bottom, frame.inner - 8 * u, foot)
    return BoxFront(top, title, subtitle, (art_top + art_bottom) / 2, emblem, author)


def lay_out_box_back(frame: Frame, letters: int | None = None, breaks: int = 0) -> BoxBack:
    """Put the text below the emblem, or in the middle where it leaves no room for one."""
    u, room = frame.u, frame.height - 2 * frame.left
    size = max(10.5 * u, 8)
    height, free = 0.0, room
    if letters is not None:
        lines = letters * 0.175 * size / (frame.inner - 5) + 0.8 * breaks
        height = min(lines * size * 0.43 + 5, room)
        free = room - height - 3 * u
    emblem = min(free, frame.inner) if free > 12 * u else 0
    top = frame.height - frame.left - height if emblem else (frame.height - height) / 2
    return BoxBack(frame.left + free / 2, emblem, Rect(frame.left, top, frame.inner, height), size)


def unturned(panel: Rect, is_sideways: bool) -> Rect:
    """The box that covers `panel` once it is turned about its center."""
    width, height = (panel.height, panel.width) if is_sideways else (panel.width, panel.height)
    return Rect(panel.x + (panel.width - width) / 2, panel.y + (panel.height - height) / 2, width, height)
