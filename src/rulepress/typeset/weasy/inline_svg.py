"""Load an <svg> in a template like any other picture, within the same limits."""

import base64
import copy
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from xml.etree.ElementTree import tostring

from weasyprint import html

from rulepress.typeset.weasy.patches import replaced_in_this_thread

_SVG = "{http://www.w3.org/2000/svg}svg"
_XMLNS = "{http://www.w3.org/2000/xmlns/}"


@contextmanager
def inline_svg_as_pictures() -> Iterator[None]:
    """Send each <svg> through our loader inside the block. WeasyPrint's own handler would bypass it."""
    original = html.handle_element

    def handle(element: Any, box: Any, load: Any, base_url: str) -> Any:
        if box.element_tag != _SVG:
            return original(element, box, load, base_url)
        drawing = copy.deepcopy(element)
        drawing.tail = None
        drawing.attrib.pop("style", None)
        # The HTML parser keeps `xmlns` as an attribute, which XML would refuse.
        for inner in drawing.iter():
            inner.attrib = {name: value for name, value in inner.items() if not name.startswith(_XMLNS)}
        if box.style["color"].space == "srgb":
            # This is what `currentColor` stands for.
            red, green, blue = (round(level * 255) for level in box.style["color"].coordinates)
            drawing.attrib.setdefault("color", f"#{red:02x}{green:02x}{blue:02x}")
        url = f"data:image/svg+xml;base64,{base64.b64encode(tostring(drawing)).decode()}"
        return [html.make_replaced_box(element, box, load(url))]

    with replaced_in_this_thread(html, "handle_element", handle):
        yield
