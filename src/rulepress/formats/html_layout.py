"""Arrange HTML elements for print: as a flat list of blocks, or as the lines of one text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from rulepress.formats.html import BLOCKS, HEADINGS, STYLES, Element

# Blocks with a look of their own. Any other only holds things.
_PRINTED = HEADINGS | {"ul", "ol", "table", "blockquote", "pre", "hr", "#fence"}
_WITH_MEANING = (STYLES - {"span", "font", "u", "ins"}) | {"a", "q"}
_ALIGNED = {"center": "center", "figcaption": "center", "caption": "center"}
_LABELS = ("summary", "dt")


def blocks_of(parent: Element, side: str = "") -> Iterator[Element]:
    """Yield the blocks inside an element, without the elements that only hold or align them.

    Loose words become a `p`, or a `#label` in a summary, with their side in the attribute `align`. A
    `#page` is a page break.
    """
    for is_block, group in groupby(parent.children, _is_block):
        if is_block:
            for child in group:
                yield from _blocks(child, side)
            continue
        children = [inner for child in group for inner in _unwrapped(child)]
        if first := next((child for child in children if not is_blank(child)), None):
            name = "#label" if parent.name in _LABELS else "p"
            yield Element(name, first.line, attributes={"align": side}, children=children)


def _blocks(element: Element, side: str) -> Iterator[Element]:
    if _breaks_page(element, "before"):
        yield Element("#page", element.line)
    if element.name not in HEADINGS and anchors_of(element):
        yield Element("p", element.line, children=[Element("a", element.line, "", element.attributes)])
    if element.name in _PRINTED:
        yield element
    elif element.name == "li":
        yield Element("ul", element.line, children=[element])
    else:
        yield from blocks_of(element, side_of(element) or side)
    if _breaks_page(element, "after") or re.search(r"\bpage-?break\b", element.look("class")):
        yield Element("#page", element.line)


def _is_block(element: Element) -> bool:
    return any(
        inner.name in BLOCKS or inner.name == "#fence" or _breaks_page(inner, "before", "after")
        for inner in element.walk()
    )


def _breaks_page(element: Element, *sides: str) -> bool:
    rules = (f"{prefix}break-{side}" for side in sides for prefix in ("", "page-"))
    return "style" in element.attributes and any(
        element.look(rule) in ("always", "page", "left", "right") for rule in rules
    )


def _unwrapped(element: Element) -> Iterator[Element]:
    """Replace an element such as <span>, which prints nothing of its own, by what it holds."""
    if element.name in _WITH_MEANING or element.name == "img" or not element.children:
        yield element
        return
    if anchors_of(element):
        yield Element("a", element.line, attributes=element.attributes)
    for child in element.children:
        yield from _unwrapped(child)


def is_blank(element: Element) -> bool:
    return element.name in ("#text", "#wrap", "#comment") and not element.text.strip()


def anchors_of(element: Element) -> list[str]:
    """List the names by which a link can lead to an element."""
    names = ("name", "id") if element.name == "a" else ("id",)
    return [element.attributes[name] for name in names if name in element.attributes]


def side_of(element: Element) -> str:
    """Return how an element aligns its text: left, center, right or ""."""
    side = element.look("text-align") or element.look("align")
    return side if side in ("left", "center", "right") else _ALIGNED.get(element.name, "")


def whole_number(element: Element, name: str, default: int) -> int:
    typed = element.attributes.get(name, "").strip()
    return int(typed) if re.fullmatch(r"-?[0-9]{1,9}", typed) else default


def as_lines(parent: Element) -> list[Element]:
    """Return what an element holds as one text, for a place that has no blocks, such as a card's text.

    A `#break` ends a line and a `#gap` a paragraph. Several in a row count as one.
    """
    nodes: list[Element] = []
    number = whole_number(parent, "start", 1)
    cells = 0
    for child in parent.children:
        inner = as_lines(child)
        if child.name in ("td", "th"):
            nodes += [Element("#text", child.line, " · " if cells else ""), *_trimmed(inner)]
            cells += 1
        elif child.name == "li":
            number = whole_number(child, "value", number)
            mark = Element("#text", child.line, f"{number}. " if parent.name == "ol" else "• ")
            nodes += [Element("#break", child.line), mark, *_trimmed(inner), Element("#break", child.line)]
            number += 1
        elif child.name in BLOCKS:
            edge = Element("#gap" if child.name in ("p", "hr") else "#break", child.line)
            is_bold = child.name in HEADINGS or child.name in _LABELS
            nodes += [edge, *([Element("b", child.line, children=inner)] if is_bold else inner), edge]
        else:
            nodes.append(replace(child, children=inner) if inner else child)
    return nodes


def _trimmed(nodes: list[Element]) -> list[Element]:
    filled = [at for at, node in enumerate(nodes) if not (is_blank(node) or node.name in ("#break", "#gap"))]
    return nodes[filled[0] : filled[-1] + 1] if filled else []


# These stand for a `#break` and a `#gap` in a text, until `with_line_ends` has joined those that meet.
LINE_ENDS = {"#break": "\ufdd1", "#gap": "\ufdd2"}


def with_line_ends(text: str) -> str:
    def joined(run: re.Match[str]) -> str:
        return "\n\n" if LINE_ENDS["#gap"] in run[0] else "\n" if LINE_ENDS["#break"] in run[0] else run[0]

    return re.sub("[ \t\n\ufdd1\ufdd2]+", joined, text)
