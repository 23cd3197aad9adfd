"""Describe a page as things to draw: faces, lines and the places of its texts."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.impose.geometry import Line, Slot, Strips
from rulepress.model.drawing import Face
from rulepress.model.outline import Point
from rulepress.model.sizes import Size


class FacePart(NamedTuple):
    """A part of a face, from the top left corner of its cut."""

    x: float
    y: float
    size: Size


class Placed(NamedTuple):
    """A face on a sheet. `bleed` is how much of it shows past its cut, or past its `window`.

    With a `clip`, only what lies inside that polygon shows. Its points are from the face's top left corner.
    """

    face: Face
    size: Size
    slot: Slot
    bleed: float = 0
    clip: tuple[Point, ...] = ()
    window: FacePart | None = None


class Ring(NamedTuple):
    """A circle to cut along."""

    x: float
    y: float
    radius: float


@dataclass
class Sheet:
    """One page. `shift` moves all of it right and down.

    `marks` and dashed `folds` lie on blank paper. `cuts`, `rings` and dashed `creases` show on any art.
    `trim` is the finished size of a page that holds one piece for a print shop.
    """

    size: Size
    placed: list[Placed]
    marks: list[Line] = field(default_factory=list)
    folds: list[Line] = field(default_factory=list)
    shift: tuple[float, float] = (0, 0)
    cuts: list[Line] = field(default_factory=list)
    creases: list[Line] = field(default_factory=list)
    rings: list[Ring] = field(default_factory=list)
    hatching: list[Line] = field(default_factory=list)
    solids: list[list[Point]] = field(default_factory=list)
    trim: Size | None = None


class Caption(NamedTuple):
    """A short text that needs no translation, such as the name of a board's part."""

    text: str
    size: Size
    slot: Slot


class Imposed(NamedTuple):
    """A sheet whose texts are still to be typeset.

    `owners` names the components on it. `side` is "fronts" or "backs" on a two-sided sheet, and `advice`
    names the tool's words on how to cut it.
    """

    sheet: Sheet
    strips: Strips
    owners: tuple[str, ...]
    side: str = ""
    advice: str = ""
    captions: tuple[Caption, ...] = ()


def single_face_sheet(face: Face, size: Size, page: Size | None = None, turn: int = 0) -> Sheet:
    """Center a face on a page of its own. A page larger than the face shows its bleed."""
    page = page or size
    lying = size.turned() if turn % 180 else size
    bleed = max(page.width - lying.width, page.height - lying.height) / 2
    return Sheet(page, [Placed(face, size, Slot(page.width / 2, page.height / 2, turn), bleed)])


def upright(imposed: Imposed) -> Imposed:
    """Turn a landscape sheet counterclockwise to portrait. Return any other unchanged."""
    sheet = imposed.sheet
    if sheet.size.width <= sheet.size.height:
        return imposed

    def point(x: float, y: float) -> Point:
        return y, sheet.size.width - x

    def slot(old: Slot) -> Slot:
        return Slot(*point(old.x, old.y), (old.turn - 90) % 360)

    def lines(old: list[Line]) -> list[Line]:
        return [Line(*point(x1, y1), *point(x2, y2)) for x1, y1, x2, y2 in old]

    turned = Sheet(
        sheet.size.turned(),
        [placed._replace(slot=slot(placed.slot)) for placed in sheet.placed],
        marks=lines(sheet.marks),
        folds=lines(sheet.folds),
        cuts=lines(sheet.cuts),
        creases=lines(sheet.creases),
        rings=[Ring(*point(x, y), radius) for x, y, radius in sheet.rings],
        hatching=lines(sheet.hatching),
        solids=[[point(*corner) for corner in solid] for solid in sheet.solids],
    )

    def readable(old: Slot) -> Slot:
        new = slot(old)
        return new._replace(turn=0) if new.turn == 180 else new

    size, *places = imposed.strips
    label, ruler = sorted(map(readable, places))
    captions = tuple(caption._replace(slot=readable(caption.slot)) for caption in imposed.captions)
    return imposed._replace(sheet=turned, strips=Strips(size, label, ruler), captions=captions)
