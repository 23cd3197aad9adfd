"""Convert a text that holds HTML, such as a spreadsheet's cell, to the markup that every text has."""

import re
from html import unescape
from typing import NamedTuple

from rulepress.formats.html import Element, parse_html
from rulepress.formats.html_layout import LINE_ENDS, as_lines, with_line_ends
from rulepress.model import markup
from rulepress.model.inline import InlineNode, Style, Styled, Verbatim, to_markup

STYLES: dict[str, Style] = {
    **dict.fromkeys(("b", "strong"), "strong"),
    **dict.fromkeys(("i", "em"), "em"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
}
_ENTITY = re.compile(r"&#?\w{1,32};")
# A break takes the place of the spaces and line ends around its tag.
_BR = "\ufdd4"


class Converted(NamedTuple):
    """A text without its HTML. `scripts` are as in `Value`, and `warnings` tell what did not convert."""

    text: str
    scripts: list[str]
    warnings: list[str]


def from_html(text: str) -> Converted:
    """Convert the HTML in a text. Its other markup, such as tokens, stays. Raises ValueError."""
    found = Converted("", [], [])
    text = with_line_ends(to_markup(_nodes(as_lines(parse_html(text)), found)))
    lines = (line.strip() for line in text.split(_BR))
    return found._replace(text=re.sub(" {2,}", " ", "\n".join(lines)).strip())


def script_of(element: Element, before: Element | None) -> tuple[str, str]:
    """Return the mark that a <sup> or <sub> has in a text, and its script, or "" if it is not plain words.

    Without the mark, 10<sup>2</sup> would be 102 in a catalog. A <sub> that follows no word is small print.
    """
    follows_word = before and (before.children or before.text[-1:].strip())
    mark = "^" if element.name == "sup" else "_" if follows_word else ""
    words = " ".join("".join(child.text for child in element.children).split())
    is_plain = all(child.name in ("#text", "#star") for child in element.children)
    return mark, mark + words if mark and words and is_plain else ""


def tag_warning(leaf: Element) -> str:
    """Word the warning for a `#typed` or a `#warning`."""
    if leaf.name == "#warning":
        return leaf.text
    return f"“{' '.join(leaf.text.split())[:40]}” is not read as HTML, and prints as typed"


def _nodes(elements: list[Element], found: Converted) -> tuple[InlineNode, ...]:
    nodes: list[InlineNode] = []
    for index, element in enumerate(elements):
        name, children = element.name, _nodes(element.children, found)
        if name in ("#typed", "#warning"):
            found.warnings.append(tag_warning(element))
        if name in ("#text", "#typed"):
            nodes.append(
                Verbatim(_ENTITY.sub(lambda entity: markup.escape(unescape(entity[0])), element.text))
            )
        elif name in LINE_ENDS or name == "br":
            nodes.append(LINE_ENDS.get(name, _BR))
        elif name == "img":
            address = element.attributes.get("src", "")[:60]
            found.warnings.append(f"the picture “{address}” cannot stand inside this text, and is left out")
            nodes.append(element.attributes.get("alt", ""))
        elif name in ("sup", "sub"):
            mark, script = script_of(element, elements[index - 1] if index else None)
            found.scripts.extend(filter(None, [unescape(script)]))
            nodes += (mark, *children)
        elif STYLES.get(name) == "struck":
            found.warnings.append(
                f"only a Markdown file can strike words, so “{element.text}” prints as typed"
            )
            nodes += (f"<{name}>", *children, f"</{name}>")
        elif name in STYLES:
            nodes += _styled(STYLES[name], children)
        else:
            nodes += ("“", *children, "”") if name == "q" else children
    return tuple(nodes)


def _styled(style: Style, children: tuple[InlineNode, ...]) -> list[InlineNode]:
    """Style each line alone, since a mark beside the end of a line would print."""
    parts = re.split(f"([{_BR}{''.join(LINE_ENDS.values())}])", to_markup(children))
    return [part if index % 2 else Styled(style, (Verbatim(part),)) for index, part in enumerate(parts)]
