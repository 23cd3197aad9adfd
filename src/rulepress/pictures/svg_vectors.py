"""Decide which SVGs WeasyPrint draws as a browser does. The others are rasterized.

tests/pictures/test_svg.py compares a picture for each rule here with Chromium's rendering.
"""

import copy
import re
from xml.etree.ElementTree import Element

from rulepress.pictures.svg import Svg, pixels
from rulepress.pictures.svg_walk import GRADIENTS, Drawn, drawn_elements, transform_steps

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_SUPPORTED_TAGS = (*_SHAPES, "g", "use", "image", "text", "mask")
# Properties that WeasyPrint ignores or draws wrongly, each with the values that are still safe.
_UNSUPPORTED = {
    **dict.fromkeys(("filter", "marker-start", "marker-mid", "marker-end", "pathLength"), ("none",)),
    "mix-blend-mode": ("normal",),
    "transform-origin": ("0 0",),
    "visibility": ("visible",),
    "mask-type": ("luminance",),
    "maskContentUnits": ("userSpaceOnUse",),
    "stroke-linejoin": ("miter", "round", "bevel"),
}
_PLAIN_TEXT = ("font-family", "font-size", "font-weight", "font-style", "text-anchor")
_TEXT_LAYOUT = re.compile(r"font|text|letter|word|writing|direction|.*baseline|d[xy]$|rotate")
# WeasyPrint finds the bounds of these path commands wrongly, and paints a gradient only inside the bounds.
_WRONG_BOUNDS = re.compile(r"[zZ]\s*[a-y]|[SsTtAa]")
_FAR = 100_000


def can_stay_vector(svg: Svg) -> bool:
    """Return whether WeasyPrint draws every element of the SVG correctly."""
    return all(_is_supported(svg, drawn) for drawn in drawn_elements(svg))


def _is_supported(svg: Svg, drawn: Drawn) -> bool:
    element, attributes, _ = drawn
    if element.tag not in _SUPPORTED_TAGS and element is not svg.root:
        return False
    if any(attributes[name] not in _UNSUPPORTED[name] for name in attributes.keys() & _UNSUPPORTED.keys()):
        return False
    if not _is_clip_supported(svg, drawn) or not _is_mask_supported(svg, drawn):
        return False
    if element is svg.root:
        return not {"transform", "opacity", "clip-path"} & attributes.keys()
    if element.tag == "use":
        return svg.target(element.get("href")) is not None
    if element.tag == "image":
        return isinstance(svg.embedded.get(element), bytes)
    if element.tag == "text":
        return _is_plain_text(drawn)
    return element.tag not in _SHAPES or _is_paint_supported(svg, drawn)


def _is_paint_supported(svg: Svg, drawn: Drawn) -> bool:
    element, attributes, _ = drawn
    fill, stroke = attributes.get("fill", "black"), attributes.get("stroke", "none")
    if stroke.startswith("url(") or (element.tag == "ellipse" and not {"rx", "ry"} <= attributes.keys()):
        return False
    order = attributes.get("paint-order", "").replace("markers", "").split()
    if order[:1] == ["stroke"] and "none" not in (fill, stroke):
        return False
    return not fill.startswith("url(") or _is_gradient_supported(svg, svg.target(fill), element)


def _is_gradient_supported(svg: Svg, gradient: Element | None, shape: Element) -> bool:
    if gradient is None or gradient.tag not in GRADIENTS:
        return False
    # Inkscape keeps a gradient's colors in a second gradient.
    colors = svg.target(gradient.get("href"))
    colors = gradient if colors is None else colors
    if colors is not gradient and (colors.attrib.keys() - {"id"} or len(gradient)):
        return False
    stops = [(stop.get("stop-color", "black"), stop.get("stop-opacity", "1")) for stop in colors]
    if len({color for color, _ in stops}) > 1 and len({opacity for _, opacity in stops}) > 1:
        return False
    if any(not re.fullmatch(r"#(\w{3}){1,2}|rgb\([^/]*|(?!transparent)[a-z]+", color) for color, _ in stops):
        return False
    for name, numbers in transform_steps(gradient.get("gradientTransform", "")):
        if name not in ("translate", "scale", "matrix") or (name == "matrix" and any(numbers[1:3])):
            return False
    path = shape.get("d", "")
    if gradient.get("gradientUnits") == "userSpaceOnUse":
        has_right_size = not any("%" in value for value in gradient.attrib.values())
        has_right_size &= ("x2" if gradient.tag == "linearGradient" else "r") in gradient.attrib
    else:
        has_right_size = not re.search("[CcQq]", path)
    has_focus = any(gradient.get(f"f{axis}") not in (None, gradient.get(f"c{axis}")) for axis in "xyr")
    is_padded = gradient.get("spreadMethod", "pad") == "pad"
    return has_right_size and is_padded and not has_focus and not _WRONG_BOUNDS.search(path)


def _is_clip_supported(svg: Svg, drawn: Drawn) -> bool:
    if drawn.attributes.get("clip-path", "none") == "none":
        return True
    clip = svg.target(drawn.attributes["clip-path"])
    if clip is None or clip.tag != "clipPath" or len(clip) != 1 or clip.get("clipPathUnits", "u")[0] != "u":
        return False
    shape = svg.target(clip[0].get("href")) if clip[0].tag == "use" else clip[0]
    if shape is None or shape.tag not in _SHAPES:
        return False
    parts = (svg.root, clip, clip[0], shape)
    is_even_odd = shape.tag in ("path", "polygon") and any(
        part.get("clip-rule") == "evenodd" for part in parts
    )
    return not is_even_odd and not any("clip-path" in part.attrib for part in parts)


def _is_mask_supported(svg: Svg, drawn: Drawn) -> bool:
    element, attributes, _ = drawn
    if attributes.get("mask", "none") == "none":
        return True
    mask = svg.target(attributes["mask"])
    if mask is None or element.tag != "rect" or attributes.get("fill", "").startswith("url("):
        return False
    if attributes.get("stroke", "none") != "none" or "opacity" in attributes:
        return False
    area = [pixels(mask.get(name)) for name in ("x", "y", "width", "height")]
    if mask.get("maskUnits") == "userSpaceOnUse":
        return None not in area
    return not any(area) and not pixels(element.get("x")) and not pixels(element.get("y"))


def _is_plain_text(drawn: Drawn) -> bool:
    element, attributes, _ = drawn
    has_layout = any(
        _TEXT_LAYOUT.match(name) and name not in _PLAIN_TEXT and value not in ("normal", "none", "0", "0px")
        for name, value in attributes.items()
    )
    is_painted_plainly = attributes.get("stroke", "none") == "none" and "url(" not in attributes.get(
        "fill", ""
    )
    # WeasyPrint sets each letter alone, which scripts beyond Cyrillic do not allow.
    is_simple_script = all(char < "\u0530" or "\u2000" <= char < "\u2c00" for char in element.text or "")
    return not len(element) and not has_layout and is_painted_plainly and is_simple_script


def for_weasyprint(svg: Svg, links: dict[Element, str]) -> Element:
    """Return a copy of the tree that avoids WeasyPrint's bugs. `links` has each embedded picture's URL."""
    root = copy.deepcopy(svg.root)
    for original, element in list(zip(svg.root.iter(), root.iter(), strict=True)):
        if original in links:
            element.set("href", links[original])
        if element.tag == "radialGradient" and element.get("gradientUnits") != "userSpaceOnUse":
            # It measures a radius in percent along the diagonal.
            radius = element.get("r", "50%")
            element.set("r", str(float(radius[:-1]) / 100) if radius.endswith("%") else radius)
        if element.get("opacity", "1") != "1" and element.tag in _SUPPORTED_TAGS and element.tag != "mask":
            _widen_bounds(element)
    return root


def _widen_bounds(element: Element) -> None:
    """Enlarge a translucent element's bounds with an invisible line.

    WeasyPrint clips such an element to bounds that leave out strokes and transforms.
    """
    if element.tag != "g":
        inner = Element(element.tag, element.attrib)
        inner.text = element.text
        element.tag, element.text = "g", None
        element.attrib = {name: inner.attrib.pop(name) for name in ("opacity", "id") if name in inner.attrib}
        element[:] = [inner]
    corners = f"{-_FAR} {-_FAR} {_FAR} {_FAR}"
    element.append(Element("polyline", points=corners, fill="none", stroke="none"))
