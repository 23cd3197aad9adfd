"""Read back what a laid-out document prints, for showing it as text on a screen."""

from collections import defaultdict
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from rulepress.model.page_content import PageArea, PrintedElement
from rulepress.typeset.weasy.box_tree import PIXELS_PER_MM, border_area, descendants, text_boxes
from rulepress.typeset.weasy.layout import Layout

_BOLD = 600
_SIDES = ("top", "right", "bottom", "left")


def printed_content(layout: Layout) -> PrintedElement | None:
    """Return the document's elements, without those that are hidden or stand in a page's margin."""
    return _ContentReader(layout).read(layout.html.etree_element)


class _ContentReader:
    """A reader of one layout's HTML, which knows each element's boxes and their pages."""

    def __init__(self, layout: Layout) -> None:
        self._boxes: dict[Element, list[tuple[int, Any]]] = defaultdict(list)
        # The text that a stylesheet adds, by element and by “before” or “after”.
        self._added: dict[tuple[Element, str], str] = {}
        for number, page in enumerate(layout.pages):
            for root in (child for child in page.children if not isinstance(child, boxes.MarginBox)):
                for box in descendants(root):
                    if pseudo := (box.element_tag or "").partition("::")[2]:
                        words = "".join(part.text for part in text_boxes(box))
                        self._added.setdefault((box.element, pseudo), words)
                    elif not isinstance(box, boxes.TextBox | boxes.LineBox):
                        self._boxes[box.element].append((number, box))

    def read(self, element: Element) -> PrintedElement | None:
        if element.tag == "br":
            return PrintedElement("br", {}, {}, ())
        if not (box := self._box(element)):
            return None
        attributes = dict(element.attrib)
        has_picture = any(kind == "url" for kind, _ in box.style["background_image"])
        if isinstance(box, boxes.ReplacedBox) or (has_picture and _is_empty(element)):
            return PrintedElement("img", attributes, _styles(box), (), self._area([element]))
        children: list[PrintedElement | str | None] = [self._added.get((element, "before")), element.text]
        for child in element:
            children += (self.read(child), child.tail)
        children.append(self._added.get((element, "after")))
        # A whole section or page with one ornament on it is still text.
        holds_prose = any(inner.tag in ("section", "h1", "h2", "h3", "table") for inner in element.iter())
        is_drawing = not holds_prose and any(map(self._is_placed_shape, element))
        area = self._area(list(element.iter())) if is_drawing else None
        return PrintedElement(
            element.tag, attributes, _styles(box), tuple(filter(None, children)), area, is_drawing
        )

    def _box(self, element: Element) -> Any:
        """Return the element's own box. The anonymous boxes around a table or its cells name it too."""
        own = [box for _, box in self._boxes.get(element, ()) if not box.is_table_wrapper]
        return own[0] if own else None

    def _is_placed_shape(self, element: Element) -> bool:
        """Tell whether it is a wordless shape at a chosen spot, such as an arrow, a ring or a lane."""
        box = self._box(element)
        if not box or not box.is_absolutely_positioned() or not _is_empty(element):
            return False
        style = box.style
        return not isinstance(box, boxes.ReplacedBox) and bool(
            any(style[f"border_{side}_width"] for side in _SIDES)
            or any(kind != "none" for kind, _ in style["background_image"])
            or getattr(style["background_color"], "alpha", 1)
        )

    def _area(self, elements: list[Element]) -> PageArea:
        """Return the area that the elements cover, on the page where the first one starts."""
        placed = [found for element in elements for found in self._boxes.get(element, ())]
        page = placed[0][0]
        lefts, tops, rights, bottoms = zip(
            *(border_area(box) for on, box in placed if on == page), strict=True
        )
        edges = (min(lefts), min(tops), max(rights), max(bottoms))
        return PageArea(page, *(edge / PIXELS_PER_MM for edge in edges))


def _is_empty(element: Element) -> bool:
    return not len(element) and not (element.text or "").strip()


def _styles(box: Any) -> dict[str, str]:
    style = box.style
    turns = [angle for name, angle in style["transform"] if name == "rotate"]
    return {
        "display": " ".join(style["display"]),
        "font-weight": "600" if style["font_weight"] >= _BOLD else "400",
        "font-style": style["font_style"],
        "text-transform": style["text_transform"],
        "rotate": f"{sum(turns):.4f}rad" if turns else "",
    }
