"""Sheets, and filling them with a deck's faces."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.impose.geometry import Grid, Line, Slot, page_shift
from rulepress.model.drawing import Face
from rulepress.model.sizes import Size


class Placed(NamedTuple):
    """A face on a sheet. `bleed` is how much of it shows past its cut."""

    face: Face
    size: Size
    slot: Slot
    bleed: float = 0


@dataclass
class Sheet:
    """One page. `shift` moves all of it right and down."""

    size: Size
    placed: list[Placed]
    marks: list[Line] = field(default_factory=list)
    folds: list[Line] = field(default_factory=list)
    shift: tuple[float, float] = (0, 0)


class Copy(NamedTuple):
    """One physical card. A layout without backs needs none."""

    front: Face
    back: Face | None


def sheet_count(grid: Grid, copies: int) -> int:
    return -(-copies // grid.capacity)


def fill_sheets(
    grid: Grid,
    copies: Sequence[Copy],
    labels: Sequence[Face],
    ruler: Face,
    back_offset: tuple[float, float],
) -> Iterator[Sheet]:
    """The pages in print order. `labels` has the margin text of each page."""
    request = grid.request
    page_labels = iter(labels)

    def page(faces: list[tuple[Face, Slot]]) -> Sheet:
        placed = [Placed(face, request.card, slot, request.bleed) for face, slot in faces]
        strips = zip((next(page_labels), ruler), grid.strips(), strict=True)
        placed += [Placed(face, grid.strip, slot) for face, slot in strips]
        return Sheet(request.paper.size, placed, grid.marks([slot for _, slot in faces]))

    for start in range(0, len(copies), grid.capacity):
        cards = list(enumerate(copies[start : start + grid.capacity]))
        fronts = [(card.front, grid.front(index)) for index, card in cards]
        backs = [(card.back, grid.back(index)) for index, card in cards if card.back]
        if request.layout == "fold":
            folded = page(fronts + backs)
            folded.folds = [grid.fold_line()]
            yield folded
            continue
        yield page(fronts)
        if request.layout == "duplex":
            reverse = page(backs)
            reverse.shift = page_shift(back_offset, request.flip)
            yield reverse


def single_face_sheet(face: Face, size: Size, page: Size | None = None, turn: int = 0) -> Sheet:
    """A face in the middle of a page of its own. A page larger than the face shows its bleed."""
    page = page or size
    bleed = max(page.width - size.width, page.height - size.height) / 2
    return Sheet(page, [Placed(face, size, Slot(page.width / 2, page.height / 2, turn), bleed)])
