"""The recipe card: an emblem on a landscape, and a formula in the panel."""

from dataclasses import dataclass

from rulepress.designs.frame import Frame


@dataclass(frozen=True)
class Landscape:
    """The drawing in the art's place. `free` is the height that the tags leave to its emblem."""

    width: float
    height: float
    free: float
    emblem_size: float


def place_landscape(width: float, height: float, under_tags: float, tags_height: float) -> Landscape:
    """Fit the emblem below a wide tag, or partly beside a narrow one."""
    width, height = round(width, 1), round(height, 1)
    free = height - (under_tags * 0.9 or tags_height * 0.55)
    return Landscape(width, height, free, min(free * 0.7, width * 0.6))


def formula_size(frame: Frame, width: float, height: float, letters: float) -> float:
    """Keep a formula on one line, unless that makes it too small to read."""
    on_one_line = width * 4.3 / (letters + 1)
    return min(20 * frame.u, height * 1.4, on_one_line) if on_one_line > 9 else 13 * frame.u
