"""Parse HTML into a tree of elements that know their lines. Words in angle brackets stay words.

A reader lists its text as tags and leaves. `build_tree` decides which of the tags are HTML, and has tinyhtml5
nest those as a browser does. That parser gets only names and numbers, so every element keeps its line.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from html import unescape
from html.parser import HTMLParser
from typing import TypeAlias
from xml.etree import ElementTree

from rulepress.model import limits
from rulepress.model.spans import Span


def _names(words: str) -> frozenset[str]:
    return frozenset(words.split())


HEADINGS = _names("h1 h2 h3 h4 h5 h6")
BLOCKS = HEADINGS | _names(
    "p div center section article header footer main nav aside address details summary figure figcaption "
    "blockquote pre hr ul ol li dl dt dd table caption colgroup col thead tbody tfoot tr th td html head body"
)
STYLES = _names("b strong i em s del strike u ins sub sup span font")
# What paper cannot show. Words inside it do print.
UNPRINTABLE = _names("video audio iframe embed object canvas svg style input button form link meta map area")
_INLINE = STYLES | _names(
    "a img br wbr picture source small big code kbd tt samp var mark abbr cite dfn q time label nobr"
)
_KNOWN = BLOCKS | _INLINE | UNPRINTABLE
_EMPTY = _names("br wbr hr img col source embed input link meta area")
_NEEDS_NO_END = _names("br wbr hr p li dt dd tr th td thead tbody tfoot")
_FLAGS = _names("open nowrap noshade reversed controls autoplay loop muted checked disabled allowfullscreen")
# Elements that the parser would drop, or read in a way of its own, go by the name of a plain one.
_PARSED_AS = {
    **dict.fromkeys(UNPRINTABLE | {"nobr"}, "span"),
    **dict.fromkeys(("html", "head", "body"), "div"),
    **dict.fromkeys(("dt", "dd"), "p"),
}
_DEEPEST = 5 * limits.NESTING

# A tag never reaches over the next <, which keeps a search for tags linear.
TAG = re.compile(r"""<(/?)([A-Za-z][A-Za-z0-9-]*)(?:[\s/](?:[^<>"']|"[^"<]*"|'[^'<]*')*)?>""")
_ENTITY = re.compile(r"&#?\w{1,32};")
_COMMENT_OR_TAG = re.compile(rf"<!--(?:(?!<!--).)*?-->|{TAG.pattern}", re.DOTALL)


@dataclass(slots=True)
class Element:
    """An HTML element, or a leaf with a `text`. The name of a leaf starts with #, as `#text` does.

    `#typed` is a tag that is no HTML, and `#warning` a doubt about the HTML. One that `is_markdown` was
    written as Markdown. In a Markdown file, words have a `span`, and so do a picture's `alt` and `title`.
    """

    name: str
    line: int
    text: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)
    is_markdown: bool = False
    span: Span | None = None
    attribute_spans: dict[str, Span | None] = field(default_factory=dict)

    def walk(self) -> Iterator["Element"]:
        """Yield it and all that it holds, in reading order."""
        yield self
        for child in self.children:
            yield from child.walk()

    def look(self, name: str) -> str:
        """Return a property of its `style`, or else the attribute of that name."""
        rules = (rule.partition(":") for rule in self.attributes.get("style", "").lower().split(";"))
        found = [value.partition("!")[0] for known, _, value in rules if known.strip() == name]
        return (found[-1] if found else self.attributes.get(name, "")).strip().lower()


@dataclass(slots=True)
class Tag:
    """The start or the end of an element. One that `is_alone` has no words beside it on its line."""

    element: Element
    closes: bool = False
    is_alone: bool = False
    is_paired: bool = False

    @property
    def has_stray_words(self) -> bool:
        """Whether it has words where attributes belong, as `<a coin>` has."""
        return any(not value and name not in _FLAGS for name, value in self.element.attributes.items())

    @property
    def has_attributes(self) -> bool:
        given = {name for name, value in self.element.attributes.items() if value}
        return self.element.name in _KNOWN and bool(
            given & {"src", "href", "style"} or (given and not self.has_stray_words)
        )

    @property
    def is_html(self) -> bool:
        name = self.element.name
        if self.element.is_markdown or name not in _KNOWN:
            return self.element.is_markdown
        if self.closes or self.is_paired or self.has_attributes:
            return True
        needs_no_end = name in _NEEDS_NO_END | STYLES or (self.is_alone and name in BLOCKS)
        return needs_no_end and not self.has_stray_words


Piece: TypeAlias = Tag | Element


class RefusedError(ValueError):
    """A text that is past a limit, at `line`."""

    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


class _AttributeParser(HTMLParser):
    """A reader of the attributes of one tag."""

    def __init__(self, tag: str) -> None:
        super().__init__()
        self.found: dict[str, str] = {}
        self.feed(tag)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # An attribute such as alt="" has a value, which tells it from a stray word.
        self.found = {name: value or "" for name, value in reversed(attrs) if value != ""}


def read_tag(typed: str, line: int, *, is_alone: bool = False) -> Tag:
    name = re.split(r"[\s/>]", typed.lstrip("</"), maxsplit=1)[0].lower()
    element = Element(name, line, typed, _AttributeParser(typed).found if len(typed.split()) > 1 else {})
    # Browsers read </br> as <br>.
    return Tag(element, typed.startswith("</") and name != "br", is_alone)


def holds_html(text: str) -> bool:
    """Tell whether a text has an HTML element, a comment or an entity such as `&amp;`."""
    if any(unescape(entity) != entity for entity in _ENTITY.findall(text)):
        return True
    pieces = _paired(_pieces(text)) if "<" in text else []
    return any(piece.is_html if isinstance(piece, Tag) else piece.name == "#comment" for piece in pieces)


def parse_html(text: str) -> Element:
    """Parse a text that has no Markdown blocks. Its leaves keep their entities. Raises RefusedError."""
    return build_tree(_pieces(text))


def _pieces(text: str) -> Iterator[Piece]:
    done = 0
    for found in _COMMENT_OR_TAG.finditer(text):
        yield Element("#text", 1, text[done : found.start()])
        yield read_tag(found[0], 1) if found[2] else Element("#comment", 1)
        done = found.end()
    yield Element("#text", 1, text[done:])


def _paired(pieces: Iterable[Piece]) -> list[Piece]:
    """Mark each start tag that has an end tag."""
    listed = list(pieces)
    starts: defaultdict[str, list[Tag]] = defaultdict(list)
    for tag in listed:
        if not isinstance(tag, Tag) or tag.element.is_markdown:
            continue
        if not tag.closes:
            starts[tag.element.name].append(tag)
        elif starts[tag.element.name]:
            starts[tag.element.name].pop().is_paired = True
    return listed


def build_tree(pieces: Iterable[Piece]) -> Element:
    """Nest tags and leaves into a tree. Raises RefusedError."""
    import tinyhtml5

    skeleton = _Skeleton()
    for piece in _paired(pieces):
        skeleton.add(piece)
    parsed = tinyhtml5.parse("".join(skeleton.html), namespace_html_elements=False)
    return skeleton.element(parsed[1], 1, 0)


class _Skeleton:
    """The HTML that the parser gets. Each tag has the number of its element, and each leaf is a <wbr>."""

    def __init__(self) -> None:
        self.html = ["<!doctype html><body>"]
        self._elements: list[Element] = []
        self._open_blocks: Counter[str] = Counter()
        self._open_inline: list[str] = []

    def add(self, piece: Piece) -> None:
        if isinstance(piece, Element):
            self._start("wbr", piece)
            return
        element, name = piece.element, piece.element.name
        if not piece.is_html:
            self.add(Element("#typed", element.line, element.text, span=element.span))
            return
        if name in BLOCKS:
            # A style that is never closed ends with its paragraph.
            self.html += (f"</{_PARSED_AS.get(inner, inner)}>" for inner in reversed(self._open_inline))
            self._open_inline.clear()
        if piece.closes:
            self._close(element)
            return
        if name in UNPRINTABLE:
            message = f"“{' '.join(element.text.split())[:60]}” cannot be printed, and is left out"
            self.add(Element("#warning", element.line, message))
        elif name in STYLES and not (piece.is_paired or piece.has_attributes or element.is_markdown):
            self.add(Element("#warning", element.line, f"“{element.text}” is read as HTML, but never closed"))
        if name in _EMPTY:
            self._start(name if name in BLOCKS else "wbr", element)
            return
        self._open(element)
        if element.text.endswith("/>") and not piece.is_paired:
            self._close(element)

    def _open(self, element: Element) -> None:
        name = element.name
        if not element.is_markdown and name not in BLOCKS:
            if len(self._open_inline) >= limits.NESTING:
                return
            self._open_inline.append(name)
        elif not element.is_markdown and name not in _NEEDS_NO_END:
            self._open_blocks[name] += 1
            _check_depth(self._open_blocks.total(), element.line)
        if name in ("td", "th") and not element.is_markdown and not self._open_blocks["table"]:
            # The parser drops a cell that has no table, which would join its words to the next one's.
            name = "p"
        self._start(_PARSED_AS.get(name, name), element)

    def _close(self, element: Element) -> None:
        name = element.name
        if not element.is_markdown and name not in BLOCKS:
            if name not in self._open_inline:
                return
            self._open_inline.remove(name)
        elif not element.is_markdown and self._open_blocks[name]:
            self._open_blocks[name] -= 1
        self.html.append(f"</{_PARSED_AS.get(name, name)}>")

    def _start(self, name: str, element: Element) -> None:
        self.html.append(f"<{name} n={len(self._elements)}>")
        self._elements.append(element)

    def element(self, parsed: ElementTree.Element, line: int, depth: int) -> Element:
        """Convert a parsed element. One that is only implied, such as <tbody>, gets the `line` around it."""
        number = parsed.get("n")
        element = self._elements[int(number)] if number else Element(parsed.tag, line)
        _check_depth(depth, element.line)
        children = [self.element(child, element.line, depth + 1) for child in parsed]
        return replace(element, children=children) if children else element


def _check_depth(depth: int, line: int) -> None:
    if depth > _DEEPEST:
        raise RefusedError("lists, quotations or HTML elements are nested too deeply here", line)
