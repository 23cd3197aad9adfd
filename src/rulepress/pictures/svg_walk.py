"""Walk the elements that an SVG draws, with the attributes that each inherits."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulepress.pictures.bitmaps import bitmap_size
from rulepress.pictures.svg import Svg, pixels, view_box_of

_DEFINITIONS = ("defs", "clipPath", "mask", "marker", "pattern", "symbol", "filter")
GRADIENTS = ("linearGradient", "radialGradient")
_INHERITED = ("fill", "stroke", "marker", "font", "text", "paint-order", "clip-rule", "color", "visibility")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


class Drawn(NamedTuple):
    """One use of an element. `scale` is the size of its units in those of the picture's viewBox."""

    element: Element
    attributes: dict[str, str]
    scale: float


def drawn_elements(svg: Svg) -> Iterator[Drawn]:
    """Yield every element that is drawn. Unused definitions, of which editors leave many, are skipped."""
    return _walk(svg, svg.root, {}, 1, set())


def _walk(
    svg: Svg, element: Element, inherited: dict[str, str], scale: float, visited: set[Element]
) -> Iterator[Drawn]:
    """Yield an element and all that it draws.

    `visited` holds the masks and patterns seen so far, which may refer to themselves.
    """
    if element.get("display") == "none":
        return
    attributes = inherited | {name: value for name, value in element.items() if value != "inherit"}
    scale *= scale_of(element.get("transform", ""))
    yield Drawn(element, attributes, scale)
    if element is not svg.root and (box := view_box_of(element)):
        scale *= (pixels(element.get("width")) or box[2]) / box[2]
    passed_on = {name: value for name, value in attributes.items() if name.startswith(_INHERITED)}
    children = [child for child in element if child.tag not in (*_DEFINITIONS, *GRADIENTS)]
    if element.tag == "use" and (used := svg.target(element.get("href"))) is not None:
        children = [used]
    for child in children:
        yield from _walk(svg, child, passed_on, scale, visited)
    for name in ("fill", "mask"):
        source = svg.target(attributes.get(name))
        if source is not None and source.tag in ("pattern", "mask") and source not in visited:
            visited.add(source)
            yield from _walk(svg, source, {}, scale * _content_scale(source, element), visited)


def _content_scale(source: Element, user: Element) -> float:
    """Return the scale of a pattern's or a mask's content.

    Figma shows each photo through a pattern, whose units are the sides of the shape that it fills.
    """
    scale = scale_of(source.get("patternTransform", ""))
    if "objectBoundingBox" in (source.get("patternContentUnits"), source.get("maskContentUnits")):
        diameter = 2 * (pixels(user.get("r")) or 0)
        width, height = (pixels(user.get(side)) or diameter for side in ("width", "height"))
        scale *= math.sqrt(abs(width * height))
    return scale


def scale_of(transform: str) -> float:
    """Return how much a transform enlarges, as the geometric mean of both directions."""
    area = 1.0
    for name, numbers in transform_steps(transform):
        if name == "scale" and numbers:
            area *= numbers[0] * numbers[-1]
        elif name == "matrix" and len(numbers) == 6:
            area *= numbers[0] * numbers[3] - numbers[1] * numbers[2]
    return math.sqrt(abs(area))


def transform_steps(transform: str) -> list[tuple[str, list[float]]]:
    """Parse a transform attribute into the name and the numbers of each step."""
    steps = re.findall(r"(\w+)\s*\(([^)]*)\)", transform)
    return [(name, [float(number) for number in _NUMBER.findall(numbers)]) for name, numbers in steps]


def fix_stroke_widths(svg: Svg) -> None:
    """Give each non-scaling stroke the width that it has at the file's own size.

    Neither of our renderers supports non-scaling strokes.
    """
    if svg.root.find(".//*[@vector-effect='non-scaling-stroke']") is None:
        return
    pixels_per_unit = (svg.size[0] or svg.view_box[2]) / svg.view_box[2]
    for element, attributes, scale in list(drawn_elements(svg)):
        if attributes.get("vector-effect") == "non-scaling-stroke" and scale and not len(element):
            width = pixels(attributes.get("stroke-width", "1")) or 0
            element.set("stroke-width", str(width / scale / pixels_per_unit))


def pixel_sizes(svg: Svg) -> dict[Element, float]:
    """Return the size of each embedded picture's pixels or units, in viewBox units, or 0 if unknown."""
    sizes: dict[Element, float] = {}
    for element, _, scale in drawn_elements(svg) if svg.embedded else ():
        if (picture := svg.embedded.get(element)) is None:
            continue
        own_size = picture.view_box[2:] if isinstance(picture, Svg) else bitmap_size(picture)
        lengths = [element.get(side, "") for side in ("width", "height")]
        ratios = [
            (pixels(length) or (pixels(length.removesuffix("%")) or 0) * room / 100) / own
            for length, room, own in zip(lengths, svg.view_box[2:], own_size, strict=True)
            if length not in ("", "auto")
        ]
        fills = re.search("none|slice", element.get("preserveAspectRatio", ""))
        size = scale * (max if fills else min)(ratios, default=1)
        sizes[element] = max(size, sizes.get(element, 0))
    return sizes


def largest_pixel(svg: Svg) -> float:
    """Return the pixel size of the coarsest bitmap, in viewBox units, or 0 if there is no bitmap."""
    largest = 0.0
    for element, size in pixel_sizes(svg).items():
        picture = svg.embedded[element]
        largest = max(largest, size * largest_pixel(picture) if isinstance(picture, Svg) else size)
    return largest
