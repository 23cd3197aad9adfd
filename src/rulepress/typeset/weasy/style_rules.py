"""Turn `style` attributes into rules of a stylesheet.

WeasyPrint computes one style for all elements that match the same rules, but a new one for each element with
a `style` attribute, and for everything inside it. The cards of a deck repeat the same few attributes.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement

import tinycss2

from rulepress.read.assets import Assets, read_asset

_NOTICES_THE_MOVE = re.compile(rb"\[\s*(style|class\s*([$|]?=|\]))", re.IGNORECASE)


def move_styles_to_rules(root: Element) -> None:
    """Replace each HTML element's `style` attribute by a class with the same declarations."""
    # A class outranks every stylesheet that we pass to WeasyPrint, but not one that the HTML itself holds.
    if any(element.tag in ("style", "link") for element in root.iter()):
        return
    classes: dict[str, str] = {}
    for element in root.iter():
        # The tags of SVG have a namespace, and its renderer reads the attribute itself.
        if "style" in element.attrib and not element.tag.startswith("{"):
            style = element.attrib["style"]
            if _fits_in_a_rule(style):
                name = classes.setdefault(style, f"_{len(classes)}")
                element.set("class", f"{element.get('class', '')} {name}")
                del element.attrib["style"]
    SubElement(root[0], "style").text = "".join(f".{name}{{{style}}}" for style, name in classes.items())


@lru_cache(maxsize=8)
def can_move_styles(assets: Assets) -> bool:
    """Tell whether no stylesheet has a selector, such as `[style]`, that would match other elements then."""
    sheets = (
        asset for layers in assets.templates.values() for asset in layers if asset.path.suffix == ".css"
    )
    return not any(_NOTICES_THE_MOVE.search(read_asset(sheet)) for sheet in sheets)


@contextmanager
def styles_as_rules(root: Element) -> Iterator[None]:
    """Move the styles to rules inside the block only, since the checks of a document read its attributes."""
    head, length = root[0], len(root[0])
    styled = [(element, element.attrib.copy()) for element in root.iter() if "style" in element.attrib]
    move_styles_to_rules(root)
    yield
    del head[length:]
    for element, attributes in styled:
        element.attrib = attributes


@lru_cache(maxsize=4096)
def _fits_in_a_rule(style: str) -> bool:
    """Tell whether the style can stand between braces. An unclosed quote would swallow the next rule."""
    return "{" not in style and "}" not in style and len(tinycss2.parse_stylesheet(f"a{{{style}}}b{{}}")) == 2
