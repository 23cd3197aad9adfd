"""Lay a document out again until its lines fit their boxes, and its text fits its pages."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes

from rulepress.typeset.paint.geometry import Bounds
from rulepress.typeset.weasy import box_tree
from rulepress.typeset.weasy.font_sizes import Shrinking
from rulepress.typeset.weasy.layout import Layout, LayoutEngine, MarkedHtml

# Body text shrinks in steps of this many points.
_STEP = 0.25
# The stylesheet lets an element with data-cramped="1" wrap and hyphenate, and with "2" break words anywhere.
_CRAMPED_LEVELS = ("1", "2")


class Fitted(NamedTuple):
    """A document's best layout. `is_at_floor` says that its text may get no smaller."""

    layout: Layout
    is_at_floor: bool


def page_overflows(page: Any) -> Iterator[box_tree.Line]:
    """Yield the lines of a page that leave their boxes."""
    sheet = Bounds(0, 0, page.margin_width(), page.margin_height())
    for box in box_tree.children(page):
        yield from box_tree.overflowing_lines(
            box, sheet if isinstance(box, boxes.MarginBox) else box_tree.content_area(page)
        )


def fit_document(
    engine: LayoutEngine, source: MarkedHtml, rules: str, most_pages: int, floor: float
) -> Fitted:
    """Lay out a document. Text shrinks only to meet a limit of `most_pages`, and not below `floor` points."""
    layout = engine.lay_out(source, rules)
    attributes: dict[tuple[int, str], str] = {}
    for level in _CRAMPED_LEVELS:
        if tight := _too_narrow(layout):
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

    def shrunk(size: float) -> Layout:
        own_rules = f"{rules} html {{ font-size: medium; --shrink: {size / body:.4f} }}"
        shrinking = Shrinking(size / body, floor / box_tree.POINTS_PER_PIXEL)
        return engine.lay_out(source, own_rules, attributes=attributes, shrinking=shrinking)

    best = shrunk(floor)
    if len(best.pages) > most_pages:
        return Fitted(best, is_at_floor=True)
    # What does not fit even at the floor is no reason to shrink.
    unavoidable = _misfits(best)
    if len(layout.pages) <= most_pages and _misfits(layout) <= unavoidable:
        return Fitted(layout, is_at_floor=False)

    def fits(size: float) -> bool:
        nonlocal best
        attempt = shrunk(size)
        if len(attempt.pages) > most_pages or _misfits(attempt) > unavoidable:
            return False
        best = attempt
        return True

    # Each size that fits is larger than the last one that did, so the search leaves the largest in `best`.
    bisect_left(sizes[:-1], True, key=fits)
    return Fitted(best, is_at_floor=False)


def _misfits(layout: Layout) -> int:
    """Count the lines that overflow, and the elements that have lost text."""
    lost = layout.letters - box_tree.letters_by_element(*layout.pages)
    return len(lost) + sum(1 for page in layout.pages for _ in page_overflows(page))


def body_size(layout: Layout) -> float:
    """Return the size of most of the text, in points."""
    letters: Counter[float] = Counter()
    for page in layout.pages:
        for box in box_tree.text_boxes(box_tree.children(page)[0]):
            letters[round(box.style["font_size"] * box_tree.POINTS_PER_PIXEL, 3)] += len(box.text)
    return max(letters, key=letters.__getitem__, default=0)


def _too_narrow(layout: Layout) -> list[int]:
    """List the tables and blocks whose content is too wide, by their positions among all elements."""
    elements = {
        line.box.element for page in layout.pages for line in page_overflows(page) if line.is_too_wide
    }
    for page in layout.pages:
        for box in box_tree.descendants(page):
            for child in box_tree.children(box):
                if getattr(child, "is_table_wrapper", False) and child.border_width() > box.width + 1:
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
