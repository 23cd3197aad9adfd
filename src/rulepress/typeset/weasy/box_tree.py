"""Walk WeasyPrint's tree of boxes, and measure each line against the room that it has."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from rulepress.model.sizes import MM_PER_INCH
from rulepress.typeset.paint.geometry import EVERYWHERE, Bounds
from rulepress.typeset.paint.marks import Run

# The layout counts in CSS pixels, from the top left corner of the page.
PIXELS_PER_MM = 96 / MM_PER_INCH
POINTS_PER_PIXEL = 0.75
_TOLERANCE = 0.4


class Line(NamedTuple):
    """A laid-out line, and the `room` that it should stay in. `fit` is the box around it that may shrink."""

    box: Any
    room: Bounds
    fit: Any

    @property
    def text(self) -> str:
        return "".join(part.text for part in text_boxes(self.box)).strip().replace("\u200b", "")

    @property
    def is_too_wide(self) -> bool:
        left, _, right, _ = self.room.grown(_TOLERANCE)
        return bool(self.box.position_x < left or self.box.position_x + self.box.width > right)

    @property
    def crowded_box(self) -> Any:
        """The box whose texts make it overflow: the line itself, or the whole box if that is too full."""
        return self.box if self.is_too_wide or not self.fit else self.fit

    @property
    def share_outside(self) -> float:
        """How much of an overflowing line is outside its room, from 0 to 1."""
        if not self.is_too_wide:
            return 1
        return float(max(1 - (self.room.x1 - self.room.x0) / max(self.box.width, 1), 0))

    @property
    def overflows(self) -> bool:
        """Whether it leaves its room. A line of pictures alone may bleed, except in a `fit` box."""
        _, top, _, bottom = self.room.grown(_TOLERANCE)
        is_too_tall = self.box.position_y < top or self.box.position_y + self.box.height > bottom
        return (self.is_too_wide or is_too_tall) and bool(self.fit or self.text)

    def ink_overflows(self, runs: list[Run]) -> bool:
        """Tell whether its glyphs, which are in `runs`, or its pictures pass the end of its room.

        Text gets out at the top or the left only where a style puts it there on purpose.
        """
        if self.is_too_wide and self.box.text_overflow == "ellipsis":
            return True
        pictures = (border_area(box) for box in descendants(self.box) if isinstance(box, boxes.ReplacedBox))
        inks = (*(run.ink.transformed(run.text_matrix) for run in runs), *pictures)
        _, _, right, bottom = self.room.grown(_TOLERANCE)
        return any(ink.x1 > right or ink.y1 > bottom for ink in inks)


def children(box: Any) -> list[Any]:
    """Return a box's children, including those that absolute positioning hides behind placeholders."""
    return [child._box if type(child) is AbsolutePlaceholder else child for child in box.children]


def faces_in(root: Any) -> list[Any]:
    """Return the boxes in the body of a layout of faces."""
    return [face for body in children(root) for face in children(body)]


def descendants(box: Any) -> Iterator[Any]:
    """Yield the box and all inside it, in the order of the HTML."""
    waiting = [box]
    while waiting:
        box = waiting.pop()
        if type(box) is AbsolutePlaceholder:
            box = box._box
        yield box
        waiting += box.children[::-1]


def text_boxes(box: Any) -> Iterator[Any]:
    return (inner for inner in descendants(box) if isinstance(inner, boxes.TextBox))


def letters_by_element(*roots: Any) -> Counter[Any]:
    """Count the letters and digits that each HTML element has in these boxes."""
    letters: Counter[Any] = Counter()
    for root in roots:
        for box in text_boxes(root):
            letters[box.element] += sum(map(str.isalnum, box.text))
    return letters


def content_area(box: Any) -> Bounds:
    left, top = box.content_box_x(), box.content_box_y()
    return Bounds(left, top, left + box.width, top + box.height)


def content_height(box: Any) -> float:
    top: float = box.content_box_y()
    flowing = (child for child in children(box) if child.is_in_normal_flow())
    return max((child.position_y + child.margin_height() for child in flowing), default=top) - top


def filled_height(page: Any) -> float:
    """Measure how far down a page's text and pictures reach, in pixels."""
    ends = (
        box.position_y + box.height
        for box in descendants(children(page)[0])
        if isinstance(box, boxes.LineBox | boxes.BlockReplacedBox)
    )
    top: float = page.content_box_y()
    return max(ends, default=top) - top


def border_area(box: Any) -> Bounds:
    left, top = box.border_box_x(), box.border_box_y()
    return Bounds(left, top, left + box.border_width(), top + box.border_height())


def is_fit_box(box: Any) -> bool:
    """Tell whether a box's text may shrink to fit.

    Anonymous boxes and pseudo-elements share their parent's element, and do not count.
    """
    return (
        isinstance(box, boxes.BlockContainerBox)
        and box.element is not None
        and "data-fit" in box.element.attrib
        and "::" not in box.element_tag
        and type(box.style).__name__ != "AnonymousStyle"
    )


def overflowing_lines(box: Any, outer: Bounds, area: Bounds | None = None, fit: Any = None) -> Iterator[Line]:
    """Yield the lines that leave a box around them. An absolutely placed box is bound only by `outer`.

    The layout does not say where a transformed box ends up, so nothing outside such a box binds its lines.
    """
    if area is None or box.is_absolutely_positioned():
        area, fit = outer, None
    elif box.is_floated() and fit is None:
        # A float may be taller than its parent.
        area = area._replace(y0=outer.y0, y1=outer.y1)
    if isinstance(box, boxes.LineBox):
        yield from [line] if (line := Line(box, area, fit)).overflows else ()
    elif fit is None and _is_moved(box):
        area = outer = EVERYWHERE
    if isinstance(box, boxes.BlockContainerBox):
        if is_fit_box(box):
            fit, area = box, area.within(content_area(box))
        else:
            area = area.within(border_area(box))
    for child in children(box):
        if not isinstance(child, boxes.TextBox):
            yield from overflowing_lines(child, outer, area, fit)


def page_overflows(page: Any) -> list[Line]:
    """List the lines of a page that leave their boxes."""
    sheet, text = Bounds(0, 0, page.margin_width(), page.margin_height()), content_area(page)
    return [
        line
        for box in children(page)
        for line in overflowing_lines(box, sheet if isinstance(box, boxes.MarginBox) else text)
    ]


def _is_moved(box: Any) -> bool:
    style = box.style
    if style["position"] == "relative" and any(
        style[side] != "auto" for side in ("top", "left", "bottom", "right")
    ):
        return True
    return bool(style["transform"])
