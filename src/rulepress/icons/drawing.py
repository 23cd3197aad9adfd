"""Edit an icon's SVG: recolor it, or draw a mark on it.

An icon of our family names its main color on its root, and has the classes `main`, `dark` and `light` on
the parts that follow that color, and `pips` on dark details that lie on it. Any other icon is
painted with `currentColor`, or has colors of its own.
"""

from copy import deepcopy
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from rulepress.icons.tones import INK, WHITE, highlight_of, is_dark, lighter_than_outline, shade_of

_PAINTS = ("fill", "stroke", "stop-color")
# The outline around a colored icon of another set, as a fraction of the icon's size.
_OUTLINE = 0.036


def parse_icon(svg: str | bytes) -> Element:
    """Parse an SVG, and strip the namespaces from its tags."""
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def to_bytes(root: Element) -> bytes:
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return ElementTree.tostring(root, "unicode").encode()


def paint(root: Element, color: str) -> None:
    """Recolor an icon in place.

    With no `color`, the icon keeps its own colors, or is painted in `INK` if it has none. Raises ValueError
    if the icon cannot be recolored.
    """
    if _is_family(root):
        if color:
            _repaint_family(root, color)
        return
    parts = [(part, name) for part in root.iter() for name in _PAINTS if part.get(name) == "currentColor"]
    if color and not parts:
        raise ValueError("has colors of its own, and cannot take another")
    # A light color needs an outline to show on paper. Line drawings and see-through parts cannot have one.
    if color and all(name == "fill" for _, name in parts) and not _has_transparency(root):
        _add_outline(root)
        for part, _ in parts:
            part.set("class", "tint")
    for part, name in parts:
        part.set(name, color or INK)
    root.set("color", color or INK)


def add_mark(root: Element, mark: Element) -> None:
    """Draw `mark`, dark or white, at each position in the icon's `data-marks` (“x y size, …”).

    Raises ValueError if the icon has no such position.
    """
    if "data-marks" not in root.attrib:
        raise ValueError("has no room for a mark")
    left, top, width, height = _view_box(mark)
    for position in root.attrib["data-marks"].split(","):
        x, y, size = map(float, position.split())
        # A figure of several digits may be a little wider than it is tall.
        scale = min(size / height, size * 1.2 / width)
        center = f"{-left - width / 2:g} {-top - height / 2:g}"
        placed = SubElement(
            root, "g", transform=f"translate({x:g} {y:g}) scale({scale:g}) translate({center})"
        )
        placed.append(_monochrome_copy(mark, INK))
        if is_dark(root.attrib["color"]):
            # Low ink turns the icon white and leaves this out, which uncovers the dark mark.
            placed.append(_monochrome_copy(mark, WHITE))
            placed[-1].set("class", "shade")
    # The mark takes the place where an amount would be printed.
    if root.get("data-amount") == "inside":
        del root.attrib["data-amount"]


def _is_family(root: Element) -> bool:
    return "color" in root.attrib


def _has_transparency(root: Element) -> bool:
    return any("opacity" in name for part in root.iter() for name in part.attrib)


def _classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def _view_box(root: Element) -> list[float]:
    return [float(number) for number in root.attrib["viewBox"].split()]


def _repaint_family(root: Element, color: str) -> None:
    color = lighter_than_outline(color)
    tones = {"main": color, "dark": shade_of(color), "light": highlight_of(color)}
    root.set("color", color)
    for group in root.findall("g") if is_dark(color) else ():
        # White pips on a dark die. Low ink leaves them out, which uncovers the dark ones.
        for pips in group.findall("*[@class='pips']"):
            SubElement(group, pips.tag, pips.attrib | {"class": "shade", "fill": WHITE})
    for part in root.iter():
        for role in tones.keys() & _classes(part):
            part.set("fill" if "fill" in part.attrib else "stroke", tones[role])


def _add_outline(root: Element) -> None:
    """Outline an icon with a thick dark copy behind it, so that the line hides no detail."""
    left, top, width, height = _view_box(root)
    line = max(width, height) * _OUTLINE
    outline = _monochrome_copy(root, INK)
    outline.attrib |= {"class": "outline", "stroke": INK, "stroke-width": f"{2 * line:g}"}
    outline.set("stroke-linejoin", "round")
    root.insert(0, outline)
    root.set("viewBox", f"{left - line:g} {top - line:g} {width + 2 * line:g} {height + 2 * line:g}")


def _monochrome_copy(root: Element, color: str) -> Element:
    """Copy the icon's shapes into one group of one color, without shades, highlights or an added outline.

    The copy has no classes for low ink to change.
    """

    def repaint(parent: Element) -> None:
        parent[:] = [
            part for part in parent if part.tag != "desc" and not {"shade", "outline"} & set(_classes(part))
        ]
        for part in parent:
            # A mask's black and white set opacity, so they must not be recolored.
            if part.tag == "mask":
                continue
            for name in _PAINTS:
                if part.get(name, "none") != "none":
                    part.set(name, color)
            if "tint" in part.attrib.pop("class", "").split():
                part.set("fill", color)
            repaint(part)

    group = Element("g", fill=color)
    group.extend(deepcopy(list(root)))
    repaint(group)
    return group
