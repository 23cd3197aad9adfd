"""Lay a document out again until its lines fit their boxes, and its text fits its pages."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes

from rulepress.typeset.weasy import box_tree
from rulepress.typeset.weasy.font_sizes import Shrinking
from rulepress.typeset.weasy.layout import Layout, LayoutEngine, MarkedHtml
from rulepress.typeset.weasy.pagination import TooManyOverrunsError

# Body text shrinks in steps of this many points.
_STEP = 0.25
_NEAR_TRIES = 3
# The stylesheet lets an element with data-cramped="1" wrap and hyphenate, and with "2" break words anywhere.
_CRAMPED_LEVELS = ("1", "2")


class Fitted(NamedTuple):
    """A document's best layout. `is_at_floor` says that its text may get no smaller."""

    layout: Layout
    is_at_floor: bool


def fit_document(
    engine: LayoutEngine, source: MarkedHtml, rules: str, most_pages: int, floor: float
) -> Fitted:
    """Lay out a document. Text shrinks only to meet a limit of `most_pages`, and not below `floor` points."""
    layout = engine.lay_out(source, rules)
    attributes: dict[tuple[int, str], str] = {}
    for level in _CRAMPED_LEVELS:
        if not (tight := _too_narrow(layout)):
            break
        attributes |= {(position, "data-cramped"): level for position in tight}
        layout = engine.lay_out(source, rules, attributes=attributes)
    if long := _long_rows(layout):
        attributes |= {(position, "data-long"): "" for position in long}
        layout = engine.lay_out(source, rules, attributes=attributes)
    if not most_pages or (len(layout.pages) <= most_pages and not _misfits(layout)):
        return Fitted(layout, is_at_floor=False)
    body = body_size(layout)
    sizes = [
        max(body - step * _STEP, floor) for step in range(1, math.ceil((body - floor) / _STEP - 1e-6) + 1)
    ]
    if not sizes:
        return Fitted(layout, is_at_floor=True)

    finished: dict[float, Layout] = {}

    def shrunk(size: float, most_overruns: int | None = None) -> Layout:
        if size not in finished:
            own_rules = f"{rules} html {{ font-size: medium; --shrink: {size / body:.4f} }}"
            shrinking = Shrinking(size / body, floor / box_tree.POINTS_PER_PIXEL)
            finished[size] = engine.lay_out(
                source, own_rules, attributes=attributes, shrinking=shrinking, most_overruns=most_overruns
            )
        return finished[size]

    def fits(attempt: Layout) -> bool:
        if len(attempt.pages) > most_pages:
            return False
        # What does not fit even at the floor is no reason to shrink.
        misfits = _misfits(attempt)
        return not misfits or misfits <= _misfits(shrunk(sizes[-1]))

    def fits_at(index: int) -> bool:
        try:
            return fits(shrunk(sizes[index], max(most_pages - _parts(layout), 0)))
        except TooManyOverrunsError:
            return False

    if fits(layout):
        return Fitted(layout, is_at_floor=False)
    # The room that a text takes goes with the square of its size.
    filled = sum(box_tree.filled_height(page) / max(page.height, 1) for page in layout.pages)
    likely = body * math.sqrt(most_pages / max(filled, most_pages))
    start = min(range(len(sizes)), key=lambda index: abs(sizes[index] - likely))
    found = _first_that_fits(len(sizes), start, fits_at)
    return Fitted(shrunk(sizes[min(found, len(sizes) - 1)]), is_at_floor=found == len(sizes))


def _parts(layout: Layout) -> int:
    """Count the parts between forced breaks. Each takes a page at any size, which a blank page may not."""
    pages = zip(layout.pages, layout.starts_part, strict=True)
    return sum(starts_part and not page.page_type.blank for page, starts_part in pages)


def _first_that_fits(count: int, start: int, fits: Callable[[int], bool]) -> int:
    """Return the first of `count` indexes that fits, or `count` if none does.

    Each try is a layout, so this tries `start` and its neighbors before it halves what is left.
    """
    low, high = 0, count
    for _ in range(_NEAR_TRIES):
        if low < high:
            start = min(max(start, low), high - 1)
            low, high = (low, start) if fits(start) else (start + 1, high)
    return bisect_left(range(count), True, low, high, key=fits)


def _misfits(layout: Layout) -> int:
    """Count the lines that overflow, and the elements that have lost text."""
    lost = layout.letters - layout.letters_on_pages
    return len(lost) + sum(1 for item in layout.overflows.items() for _ in _unintended_overflows(*item))


def _unintended_overflows(page: Any, lines: list[box_tree.Line]) -> Iterator[box_tree.Line]:
    """Yield the overflowing lines, but not that of a coin or the like, which negative margins let stand out.

    Smaller text would stand out just the same. The check of what is painted still sees these lines.
    """
    holders = {
        inner: box
        for box in (box_tree.descendants(page) if lines else ())
        if isinstance(box, boxes.InlineBlockBox)
        for inner in box_tree.descendants(box)
    }
    for line in lines:
        # In a `fit` box, every overflow is an error.
        if not line.fit and (holder := holders.get(line.box)):
            own = box_tree.border_area(holder)
            top = max(line.room.y0 + min(holder.margin_top, 0), own.y0)
            bottom = min(line.room.y1 - min(holder.margin_bottom, 0), own.y1)
            if not line._replace(room=line.room._replace(y0=top, y1=bottom)).overflows:
                continue
        yield line


def body_size(layout: Layout) -> float:
    """Return the size of most of the text, in points."""
    letters: Counter[float] = Counter()
    for page in layout.pages:
        for box in box_tree.text_boxes(box_tree.children(page)[0]):
            letters[round(box.style["font_size"] * box_tree.POINTS_PER_PIXEL, 3)] += len(box.text)
    return max(letters, key=letters.__getitem__, default=0)


def _too_narrow(layout: Layout) -> list[int]:
    """List the tables and blocks whose content is too wide, by their positions among all elements."""
    elements = {line.box.element for lines in layout.overflows.values() for line in lines if line.is_too_wide}
    for page in layout.pages:
        for box in box_tree.descendants(page):
            for child in box.children:
                if child.is_table_wrapper and child.border_width() > box.width + 1:
                    elements.add(child.element)
    if not elements:
        return []
    everything = list(layout.html.etree_element.iter())
    # An inner table comes later than the one around it, and so it wins.
    tables = {inner: table for table in everything if table.tag == "table" for inner in table.iter()}
    tight = {tables.get(element, element) for element in elements}
    return [position for position, element in enumerate(everything) if element in tight]


def _long_rows(layout: Layout) -> list[int]:
    """List the rows that no page or column can hold whole, by their positions among all elements."""
    parts = Counter(
        row.element
        for page in layout.pages
        for group in box_tree.descendants(page)
        if isinstance(group, boxes.TableRowGroupBox) and not (group.is_header or group.is_footer)
        for row in group.children
    )
    elements = enumerate(layout.html.etree_element.iter())
    return [position for position, element in elements if element.tag == "tr" and parts[element] > 1]
