"""Read an SVG file into a checked tree, with no CSS, no namespaces and no link to any other file."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulepress.model import limits
from rulepress.model.problems import ProblemError
from rulepress.pictures.bitmaps import bitmap_size, is_bitmap
from rulepress.pictures.svg_styles import apply_styles

_SVG = "{http://www.w3.org/2000/svg}"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_MAX_DEPTH = 100
_MAX_PICTURES_INSIDE_PICTURES = 4
_LOW_INK_STROKE_SCALE = 0.65
_NEVER_DRAWN = ("metadata", "title", "desc", "script", "animate", "animateTransform", "animateMotion", "set")
_UNPRINTABLE_TEXT = {"flowRoot": "flowed text, which no browser shows", "foreignObject": "HTML text"}
_PIXELS_PER_UNIT = {
    "": 1,
    "px": 1,
    "pt": 96 / 72,
    "pc": 16,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96,
    "em": 16,
}
_LENGTH = re.compile(r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*([a-z]*)\s*")


@dataclass(frozen=True, eq=False)
class Svg:
    """An SVG picture. `embedded` holds the pictures that its elements show, in place of their `href`."""

    root: Element
    by_link: dict[str, Element]
    embedded: "dict[Element, bytes | Svg]"

    @property
    def view_box(self) -> list[float]:
        return view_box_of(self.root)

    @property
    def size(self) -> tuple[float | None, float | None, float]:
        """The width and height in CSS pixels where the file gives them, and their ratio."""
        width, height = pixels(self.root.get("width")), pixels(self.root.get("height"))
        ratio = width / height if width and height else self.view_box[2] / self.view_box[3]
        return (
            width or (height * ratio if height else None),
            height or (width / ratio if width else None),
            ratio,
        )

    def target(self, reference: str | None) -> Element | None:
        """Return the element that `#id` or `url(#id)` names, or None."""
        link = re.search(r"#[^)]+", reference) if reference and reference.startswith(("#", "url(")) else None
        return self.by_link.get(link[0]) if link else None


def read_svg(data: bytes, fetch: Callable[[str], bytes], *, low_ink: bool = False, depth: int = 0) -> Svg:
    """Parse, check and simplify an SVG. Raises ElementTree.ParseError or ValueError.

    `fetch` returns the bytes of a linked picture.
    """
    root = ElementTree.fromstring(data)
    if root.tag not in ("svg", f"{_SVG}svg"):
        raise ValueError("this is not an SVG picture")
    if depth > _MAX_PICTURES_INSIDE_PICTURES:
        raise ValueError("this picture is nested too deeply, or uses itself")
    _strip_undrawn(root, 0)
    # Where two elements have one id, the first one counts.
    by_link = {f"#{element.get('id')}": element for element in reversed(list(root.iter()))}
    if _expanded_size(root, by_link, {}, 0) > limits.VALUES:
        raise ValueError(f"this picture has more than the limit of {limits.VALUES:,} shapes")
    apply_styles(root)
    if root.find(".//*[@transform-box='fill-box'][@transform][@transform-origin]") is not None:
        raise ValueError("it turns a shape with transform-box, which cannot be printed. Export it as PNG")
    _complete_root(root)
    if low_ink and any(_classes(element) & {"tint", "shade"} for element in root.iter()):
        _to_line_art(root)
    svg = Svg(root, by_link, {})
    _load_pictures(svg, cache(lambda link: _embedded(fetch(link), fetch, low_ink, depth)))
    return svg


def _load_pictures(svg: Svg, load: Callable[[str], bytes | Svg]) -> None:
    """Load the linked pictures, and remove every `href` that does not name an element of this SVG."""
    hidden = {inner for outer in svg.root.iterfind(".//*[@display='none']") for inner in outer.iter()}
    for element in svg.root.iter():
        if element.get("href") in svg.by_link and element.tag != "image":
            continue
        link = element.attrib.pop("href", "")
        if not link or element.tag not in ("image", "feImage"):
            continue
        try:
            svg.embedded[element] = load(link)
        except (ValueError, ProblemError):
            # A hidden layer often links to the photo that was traced.
            if element not in hidden:
                raise
        else:
            _complete_size(element, svg.embedded[element])


def _embedded(data: bytes, fetch: Callable[[str], bytes], low_ink: bool, depth: int) -> bytes | Svg:
    if is_bitmap(data):
        bitmap_size(data)
        return data
    try:
        return read_svg(data, fetch, low_ink=low_ink, depth=depth + 1)
    except ElementTree.ParseError:
        raise ValueError("a picture inside it is not an SVG, PNG, JPEG or WebP file") from None


def _complete_size(element: Element, picture: bytes | Svg) -> None:
    """Fill in an image's missing width or height from its pixels, before they are reduced."""
    if element.tag == "image" and isinstance(picture, bytes):
        own_width, own_height = bitmap_size(picture)
        width, height = pixels(element.get("width")), pixels(element.get("height"))
        scale = width / own_width if width else height / own_height if height else 1
        for side, own in (("width", own_width), ("height", own_height)):
            if element.get(side, "auto") == "auto":
                element.set(side, str(own * scale))


def pixels(length: str | None) -> float | None:
    """Convert a length to CSS pixels. Return None if it is missing, or relative to its surroundings."""
    match = _LENGTH.fullmatch(length or "")
    return float(match[1]) * _PIXELS_PER_UNIT[match[2]] if match and match[2] in _PIXELS_PER_UNIT else None


def view_box_of(element: Element) -> list[float]:
    """Return the four numbers of the element's viewBox, or an empty list if it has no usable one."""
    numbers = [pixels(part) for part in element.get("viewBox", "").replace(",", " ").split()]
    box = [number for number in numbers if number is not None]
    return box if len(box) == len(numbers) == 4 and min(box[2:]) > 0 else []


def _strip_undrawn(element: Element, depth: int) -> None:
    """Remove what is never drawn, such as editors' own data, and strip the namespaces from the rest."""
    if depth > _MAX_DEPTH:
        raise ValueError("this picture is nested too deeply, or uses itself")
    element.tag = element.tag.removeprefix(_SVG)
    if _XLINK_HREF in element.attrib:
        element.attrib.setdefault("href", element.attrib[_XLINK_HREF])
    element.attrib = {name: value for name, value in element.items() if name[0] != "{" or name == _XML_SPACE}
    if "href" in element.attrib:
        element.set("href", element.attrib["href"].strip())
    if element.tag == "switch":
        element.tag = "g"
        element[:] = [child for child in element if _is_choice(child)][:1]
    for child in list(element):
        tag = child.tag.removeprefix(_SVG)
        if tag in _UNPRINTABLE_TEXT and "".join(child.itertext()).strip():
            raise ValueError(f"it has {_UNPRINTABLE_TEXT[tag]}. Turn that into paths or plain text")
        if tag.startswith("{") or tag in _NEVER_DRAWN or tag in _UNPRINTABLE_TEXT:
            _remove_keeping_text(element, child)
        else:
            _strip_undrawn(child, depth + 1)


def _is_choice(child: Element) -> bool:
    """Return whether a `switch` may draw this child.

    Illustrator and draw.io put a plain version after their own.
    """
    tag = child.tag.removeprefix(_SVG)
    is_drawn = not tag.startswith("{") and tag not in (*_NEVER_DRAWN, "foreignObject")
    return is_drawn and not {"requiredExtensions", "systemLanguage"} & child.attrib.keys()


def _remove_keeping_text(parent: Element, child: Element) -> None:
    """Remove an element but not the text after it, which ElementTree stores in that element."""
    if child.tail and child.tail.strip():
        child.tag, child.text, child.attrib = "tspan", None, {}
        child[:] = []
    else:
        parent.remove(child)


def _complete_root(root: Element) -> None:
    """Give the root a viewBox, and turn its background color into a rectangle."""
    width, height = pixels(root.get("width")), pixels(root.get("height"))
    if "viewBox" not in root.attrib and width and height:
        root.attrib |= {"viewBox": f"0 0 {width} {height}", "preserveAspectRatio": "none"}
    if not (box := view_box_of(root)):
        raise ValueError('it needs a viewBox of four numbers, such as viewBox="0 0 100 100"')
    for name in ("x", "y"):
        root.attrib.pop(name, None)
    color = root.get("background-color") or root.get("background") or "none"
    if re.fullmatch(r"#\w+|rgba?\(.*\)|[a-z]+", color) and color not in ("none", "transparent"):
        x, y, width, height = box
        area = {"x": x - width, "y": y - height, "width": 3 * width, "height": 3 * height}
        root.insert(0, Element("rect", {name: str(n) for name, n in area.items()}, fill=color, stroke="none"))


def _expanded_size(
    element: Element, by_link: dict[str, Element], sizes: dict[Element, int], depth: int
) -> int:
    """Count the elements, with every `use` expanded."""
    if depth > _MAX_DEPTH:
        raise ValueError("this picture is nested too deeply, or uses itself")
    if element not in sizes:
        children = list(element)
        if element.tag == "use":
            link = element.get("href", "")
            if link in by_link:
                children.append(by_link[link])
            elif link and not link.startswith("#"):
                raise ValueError(f"it uses “{link[:60]}”, which is not in the same file")
        sizes[element] = 1 + sum(_expanded_size(child, by_link, sizes, depth + 1) for child in children)
    return sizes[element]


def _classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _to_line_art(parent: Element) -> None:
    """Convert to low ink: thin the strokes, remove the class `shade`, and fill the class `tint` white."""
    if width := re.match(r"[\d.]+", parent.get("stroke-width", "")):
        parent.set(
            "stroke-width", f"{float(width[0]) * _LOW_INK_STROKE_SCALE:g}{width.string[width.end() :]}"
        )
    for element in list(parent):
        classes = _classes(element)
        if "shade" in classes:
            parent.remove(element)
            continue
        if "tint" in classes:
            element.set("fill", "#fff")
        _to_line_art(element)
