"""Define the tree of a text: its words, tokens, emphasis, code and links.

`inline_parser.parse` makes the tree. `to_markup` writes it as catalogs and revisions hold it, `to_plain` as
bare words, and `typeset/html/text.py` as HTML.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal, TypeAlias

from rulepress.model import markup
from rulepress.model.keys import Key
from rulepress.model.markup import Token

# Authors cannot type the last two. Lowering uses them to keep on one line each side of an “or” in a
# cost, and a reference to a page.
Style: TypeAlias = Literal["strong", "em", "struck", "code", "sup", "sub", "alternative", "unbroken"]

WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
_MARKS = {"strong": "**", "em": "*", "struck": "~~"}
# The characters to escape, since they would be read as markup. An underscore inside a word is safe.
_SPECIAL = re.compile(r"[\\{*`]|(?<![^\W_])_|_(?![^\W_])|~(?=~)|\](?=\()")
_SPECIAL_IN_CODE = re.compile(r"[\\{*_`~\]]")


@dataclass(frozen=True)
class Styled:
    """A part of a text in one style, such as bold."""

    style: Style
    children: "Inline"


@dataclass(frozen=True)
class Link:
    """A link to a heading, as in `[words](#setup)`, or to a web address.

    `span` is where the parser found it in the text.
    """

    target: str
    children: "Inline"
    span: tuple[int, int] = field(default=(0, 0), compare=False)


@dataclass(frozen=True)
class Picture:
    """A small picture inside a text, as in `![alt](map.png)`. If it `is_card`, it pictures a game's card.

    With a `width`, which is a CSS length or `auto`, it is no longer as small as the words.
    """

    target: str
    alt: "Inline"
    is_card: bool = False
    width: str = ""
    span: tuple[int, int] = field(default=(0, 0), compare=False)


@dataclass(frozen=True)
class Verbatim:
    """Markup that is passed on as typed, such as a star that opens bold and is never closed."""

    text: str


@dataclass(frozen=True)
class PageNumber:
    """The number of the page that a link leads to. Only the layout knows it."""

    target: str


@dataclass(frozen=True)
class QuoteEdge:
    """The start or the end of the words that a reference to `key` brought in. It prints nothing."""

    key: Key
    is_start: bool


InlineNode: TypeAlias = str | Token | Styled | Link | Picture | Verbatim | PageNumber | QuoteEdge
Inline: TypeAlias = tuple[InlineNode, ...]


def walk(nodes: Inline) -> Iterator[InlineNode]:
    """Yield every node in reading order, each before those inside it."""
    for node in nodes:
        yield node
        if isinstance(node, Styled | Link):
            yield from walk(node.children)


def rewrite(nodes: Inline, change: Callable[[InlineNode], Inline]) -> Inline:
    """Replace each node by those that `change` gives for it, from the inside out."""
    changed: list[InlineNode] = []
    for node in nodes:
        if isinstance(node, Styled | Link):
            node = replace(node, children=rewrite(node.children, change))
        changed += change(node)
    return tuple(changed)


def with_scripts(nodes: Inline, scripts: tuple[str, ...]) -> Inline:
    """Raise or lower each of the `scripts`, which are spelled as in the text: `^2` or `_max`."""
    if not scripts:
        return nodes
    pattern = re.compile(f"({'|'.join(map(re.escape, sorted(scripts, key=len, reverse=True)))})")

    def scripted(node: InlineNode) -> Inline:
        if isinstance(node, Styled | Link):
            return (replace(node, children=with_scripts(node.children, scripts)),)
        if not isinstance(node, str):
            return (node,)
        return tuple(
            Styled("sup" if part[0] == "^" else "sub", (part[1:],)) if index % 2 else part
            for index, part in enumerate(pattern.split(node))
        )

    # An escape or a stray underscore is a node of its own, so neighboring words are joined first.
    words = (node.text if isinstance(node, Verbatim) else node for node in nodes)
    joined: list[InlineNode] = []
    for is_text, group in groupby(words, lambda node: isinstance(node, str)):
        run = list(group)
        joined += ["".join(map(str, run))] if is_text else run
    return tuple(part for node in joined for part in scripted(node))


def to_plain(nodes: Inline) -> str:
    """Write the tree as bare words on one line.

    An icon is written as its term's name, unless that would repeat a word of the text.
    """
    flat = list(walk(nodes))
    named = {node.term for node in flat if isinstance(node, Token) and not node.icon_only}

    def words(node: InlineNode) -> str:
        if isinstance(node, Token) and (node.figure or not node.icon_only or node.term not in named):
            return f"{node.figure} {node.forms[0] if node.forms else node.term or node.reference}".strip()
        return node if isinstance(node, str) else node.text if isinstance(node, Verbatim) else ""

    return " ".join("".join(map(words, flat)).split())


def to_markup(nodes: Inline, *, in_link: bool = False) -> str:
    """Write the tree as markup. Catalogs and revisions store this for Markdown, so it must never change."""
    text = ""
    for node in nodes:
        match node:
            case Link(target, children):
                label = to_markup(children, in_link=True)
                if label or target.startswith("#"):
                    # After an exclamation mark, a link would be read as a picture.
                    text = re.sub(r"!\Z", r"\\!", text) + f"[{label}]({target})"
            case Picture(target, alt):
                text += f"![{re.sub(r'[][]', '', to_markup(alt))}]({target})"
            case Styled(style, children) if style != "code":
                inner, mark = to_markup(children, in_link=in_link), _MARKS.get(style, "")
                # A mark with a space on its inner side would print.
                text += inner.replace(words, mark + words + mark) if (words := inner.strip()) else inner
            case _:
                text += _without_brackets(_leaf_markup(node)) if in_link else _leaf_markup(node)
    return text


def _leaf_markup(node: InlineNode) -> str:
    match node:
        case str():
            return _SPECIAL.sub(r"\\\g<0>", node)
        case Token():
            return str(node)
        case Verbatim(text):
            return text
        case Styled(_, children):
            parts = (
                _SPECIAL_IN_CODE.sub(r"\\\g<0>", part) if isinstance(part, str) else _leaf_markup(part)
                for part in children
            )
            return f"`{markup.join(parts)}`"
        case _:
            return ""


def _without_brackets(text: str) -> str:
    """Escape the brackets that would end a link's words."""
    return re.sub(r"\\.|([\[\]])", lambda found: f"\\{found[1]}" if found[1] else found[0], text)
