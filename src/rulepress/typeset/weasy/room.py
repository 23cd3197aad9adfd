"""Measure the boxes of a face whose text may shrink: the size that it ended at, and the room that is left."""

from typing import Any

from weasyprint.formatting_structure import boxes

from rulepress.model.findings import FittedText
from rulepress.typeset.weasy import box_tree
from rulepress.typeset.weasy.origins import OriginMap

# A line breaks between words, which leaves about this many characters of it empty.
_LOST_AT_A_BREAK = 4


def fitted_texts(face: Any, origins: OriginMap) -> tuple[FittedText, ...]:
    """Measure each such box that holds a value. Call it before their content is centered."""
    return tuple(
        FittedText(
            box.element.get("data-fit"),
            round(box.style["font_size"] * box_tree.POINTS_PER_PIXEL, 2),
            _spare_characters(box),
            shares,
        )
        for box in box_tree.descendants(face)
        if box_tree.is_fit_box(box) and (shares := origins.shares_in(box))
    )


def _spare_characters(box: Any) -> int:
    """Count the characters, as wide as those in the box, that fit after its last line and below that."""
    lines = [
        (line, parent.width)
        for parent in box_tree.descendants(box)
        for line in box_tree.children(parent)
        if isinstance(line, boxes.LineBox) and line.height
    ]
    texts = list(box_tree.text_boxes(box))
    characters, ink = sum(len(text.text) for text in texts), sum(text.width for text in texts)
    if not lines or not characters or ink <= 0:
        return 0
    character = ink / characters
    last, width = max(lines, key=lambda pair: pair[0].position_y)
    wraps = last.style["white_space"] not in ("nowrap", "pre")
    free_lines = max(box.height - box_tree.content_height(box), 0) // last.height if wraps else 0
    on_a_line = max(width / character - _LOST_AT_A_BREAK, 0)
    return int(max(width - last.width, 0) / character + free_lines * on_a_line)
