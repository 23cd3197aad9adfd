"""Preparing an SVG file: its limits, and its low-ink form."""

from contextlib import suppress
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulepress.model import limits

_MAX_DEPTH = 100
_THINNER = 0.65


def parse_svg(data: bytes, *, low_ink: bool) -> Element:
    """Raises ElementTree.ParseError or ValueError."""
    root = ElementTree.fromstring(data)
    if root.tag.rpartition("}")[2] != "svg":
        raise ValueError("this is not an SVG picture")
    targets = {f"#{element.get('id')}": element for element in root.iter()}
    if _expanded_size(root, targets, {}, 0) > limits.VALUES:
        raise ValueError(f"this picture has more than the limit of {limits.VALUES:,} shapes")
    if low_ink and any(_classes(element) & {"tint", "shade"} for element in root.iter()):
        _to_line_art(root)
    return root


def has_text(root: Element) -> bool:
    return any(element.tag.rpartition("}")[2] == "text" for element in root.iter())


def _expanded_size(
    element: Element, targets: dict[str, Element], sizes: dict[Element, int], depth: int
) -> int:
    if depth > _MAX_DEPTH:
        raise ValueError("this picture is nested too deeply, or uses itself")
    if element not in sizes:
        children = list(element)
        link = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or ""
        if element.tag.rpartition("}")[2] == "use":
            # WeasyPrint would leave that part out without a word.
            if link not in targets:
                raise ValueError(f"it uses “{link[:60]}”, which is not in the same file")
            children.append(targets[link])
        sizes[element] = 1 + sum(_expanded_size(child, targets, sizes, depth + 1) for child in children)
    return sizes[element]


def _classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _to_line_art(parent: Element) -> None:
    with suppress(KeyError, ValueError):
        parent.set("stroke-width", f"{float(parent.attrib['stroke-width']) * _THINNER:g}")
    for element in list(parent):
        classes = _classes(element)
        if "shade" in classes:
            parent.remove(element)
            continue
        if "tint" in classes:
            element.set("style", f"{element.get('style', '')};fill:#fff".lstrip(";"))
        _to_line_art(element)
