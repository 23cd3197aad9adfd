"""Order a booklet's pages on its sheets."""

from typing import NamedTuple

from rulepress.model.sizes import Paper, Size


class Spread(NamedTuple):
    """One side of a sheet: the indexes of its left and right pages, or None for a blank one."""

    left: int | None
    right: int | None
    is_upside_down: bool


def half_of(paper: Paper) -> Size:
    """Return the size of a booklet's page: the paper, folded in half."""
    return Size(paper.size.height / 2, paper.size.width)


def spreads(pages: int, flip: str) -> list[Spread]:
    """Return the sides of the sheets in print order, from the outermost sheet in.

    Blank pages are added at the end to make a multiple of four.
    """
    padded = -(-pages // 4) * 4
    order = [page if page < pages else None for page in range(padded)]
    sides = []
    for outer in range(0, padded // 2, 2):
        sides.append(Spread(order[-1 - outer], order[outer], is_upside_down=False))
        # The fold is parallel to the short edges. A flip on the long edge would turn the inner side over.
        sides.append(Spread(order[outer + 1], order[-2 - outer], is_upside_down=flip == "long"))
    return sides
