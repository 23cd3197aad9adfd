"""Preparing an SVG file: its limits, and its low-ink form."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulepress.model import limits

_MAX_DEPTH = 100
_THINNER = 0.65
_UNSUPPORTED_TAGS = {"flowRoot": "flowed text", "textPath": "text on a path", "foreignObject": "HTML text"}
_UNSUPPORTED_CSS = {
    r"\bfilter\s*:\s*[\w-]+\(": "a filter, such as a blur or a soft shadow",
    r"\bvar\(": "a CSS variable",
    "@import|@font-face": "a link to a stylesheet or font",
}


def parse_svg(data: bytes, *, low_ink: bool) -> Element:
    """Raises ElementTree.ParseError or ValueError."""
    root = ElementTree.fromstring(data)
    if _tag(root) != "svg":
        raise ValueError("this is not an SVG picture")
    targets = {f"#{element.get('id')}": element for element in root.iter()}
    if _expanded_size(root, targets, {}, 0) > limits.VALUES:
        raise ValueError(f"this picture has more than the limit of {limits.VALUES:,} shapes")
    _check_features(root)
    if low_ink and any(_classes(element) & {"tint", "shade"} for element in root.iter()):
        _to_line_art(root)
    return root


def _check_features(root: Element) -> None:
    """Refuses what WeasyPrint would print wrongly without a word."""
    has_size = all(re.fullmatch(r"[\d.]+\s*[a-z]*", root.get(side, "")) for side in ("width", "height"))
    view_box = root.get("viewBox", "").replace(",", " ").split()
    is_box = len(view_box) == 4 and min(map(float, view_box[2:])) > 0
    if not is_box and (view_box or not has_size):
        raise ValueError('it needs a viewBox of four numbers, such as viewBox="0 0 100 100"')
    for parent in list(root.iter()):
        # Inkscape leaves empty text boxes behind, which would print as black rectangles.
        parent[:] = [
            child for child in parent if _tag(child) != "flowRoot" or "".join(child.itertext()).strip()
        ]
    for element in root.iter():
        css = ";".join(f"{name}:{value}" for name, value in element.items() if "href" not in name)
        css += (element.text or "") if _tag(element) == "style" else ""
        found = _UNSUPPORTED_TAGS.get(_tag(element)) or next(
            (what for pattern, what in _UNSUPPORTED_CSS.items() if re.search(pattern, css)), ""
        )
        if found:
            raise ValueError(f"it has {found}, which cannot be printed. Remove that, or export it as PNG")


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def font_families(root: Element) -> set[str]:
    """The first choice of each font-family that the file names."""
    declared = [
        f"font-family:{element.get('font-family', '')};{element.get('style', '')}" for element in root.iter()
    ]
    declared += [element.text or "" for element in root.iter() if _tag(element) == "style"]
    return {name.strip(" '\"") for name in re.findall(r"font-family\s*:([^,;}]+)", ";".join(declared))} - {""}


def has_text(root: Element) -> bool:
    return any(_tag(element) == "text" for element in root.iter())


def _expanded_size(
    element: Element, targets: dict[str, Element], sizes: dict[Element, int], depth: int
) -> int:
    if depth > _MAX_DEPTH:
        raise ValueError("this picture is nested too deeply, or uses itself")
    if element not in sizes:
        children = list(element)
        link = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or ""
        if _tag(element) == "use":
            # WeasyPrint would leave that part out without a word.
            if link not in targets:
                raise ValueError(f"it uses “{link[:60]}”, which is not in the same file")
            children.append(targets[link])
        sizes[element] = 1 + sum(_expanded_size(child, targets, sizes, depth + 1) for child in children)
    return sizes[element]


def _classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _to_line_art(parent: Element) -> None:
    for name, pattern in (("stroke-width", r"^()([\d.]+)"), ("style", r"(stroke-width\s*:\s*)([\d.]+)")):
        if name in parent.attrib:
            parent.set(
                name,
                re.sub(
                    pattern, lambda width: f"{width[1]}{float(width[2]) * _THINNER:g}", parent.attrib[name]
                ),
            )
    for element in list(parent):
        classes = _classes(element)
        if "shade" in classes:
            parent.remove(element)
            continue
        if "tint" in classes:
            element.set("style", f"{element.get('style', '')};fill:#fff".lstrip(";"))
        _to_line_art(element)
