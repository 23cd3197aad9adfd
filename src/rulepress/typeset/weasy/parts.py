"""Laying out once the parts that cards have in common: frames, ornament and identical boxes.

A part is an absolutely placed box with no sibling in the flow. Its place and size then follow from its own
HTML and from the styles around it, and not from the rest of the card. Repeats are taken out before the
layout, and afterwards each card that had one gets the first card's box.
"""

from collections.abc import Hashable, Iterable
from typing import Any

from weasyprint.formatting_structure.boxes import BlockBox

from rulepress.typeset.weasy.checks import children, descendants, text_boxes


class SharedParts:
    """The parts of the faces in one layout. `style_for` is WeasyPrint's table of styles by element."""

    def __init__(self, style_for: Any) -> None:
        self._style_for = style_for
        self._elements: dict[Hashable, Any] = {}
        self._laid_out: dict[Hashable, Any] = {}

    def take_out_repeats(self, box: Any, around: tuple[Hashable, ...] = ()) -> None:
        """Call it for each face, in order."""
        if type(box) is not BlockBox or not box.children or _has_columns(box):
            return
        around += (*box.element.items(),)
        if not all(child.style["position"] == "absolute" for child in box.children):
            if len(box.children) == 1:
                self.take_out_repeats(box.children[0], around)
            return
        # The layout copies a box with all its attributes, so this list outlasts it.
        box.parts, kept = [], []
        for part in box.children:
            key = self._key(part, box.element, around)
            is_repeat = key in self._elements
            box.parts.append((key, is_repeat))
            if is_repeat:
                # The checks go from a box to its element, and from there up to the face.
                box.element[list(box.element).index(part.element)] = self._elements[key]
            else:
                self._elements[key] = part.element
                kept.append(part)
                self.take_out_repeats(part, around)
        box.children = kept

    def put_back(self, box: Any) -> None:
        """Call it for each laid-out face, in the same order."""
        inner = children(box)
        if not hasattr(box, "parts"):
            if len(inner) == 1:
                self.put_back(inner[0])
            return
        firsts = [key for key, is_repeat in box.parts if not is_repeat]
        for key, placed, part in zip(firsts, box.children, inner, strict=True):
            self._laid_out[key] = placed
            self.put_back(part)
        box.children = [self._laid_out[key] for key, _ in box.parts]

    def _key(self, part: Any, parent: Any, around: tuple[Hashable, ...]) -> Hashable:
        """Equal for parts that come out the same. One that cannot be shared gets a key like no other."""
        if not any(part.element is child for child in parent) or _is_changed_by_painting(descendants(part)):
            return object()
        # Elements have the same style object only if the same rules apply to them and to all around them.
        elements = (
            (id(self._style_for(element)), element.tag, *element.items(), *_texts_in(element))
            for element in part.element.iter()
        )
        # A counter prints another text from the same HTML.
        return around, *elements, *(box.text for box in text_boxes(part))


def _texts_in(element: Any) -> list[str | None]:
    return [element.text, *(child.tail for child in element)]


def _has_columns(box: Any) -> bool:
    return bool(box.style["column_count"] != "auto" or box.style["column_width"] != "auto")


def _is_changed_by_painting(boxes: Iterable[Any]) -> bool:
    """WeasyPrint adds the “…” of a clamped text each time that it paints it."""
    return any(box.style["block_ellipsis"] != "none" for box in boxes)
