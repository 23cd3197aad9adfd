"""Parse CommonMark with tables, strikethrough, our brace tokens and HTML, into one tree of elements.

Besides those of `html.py`, the tree has these leaves: `#braces`, `#code`, `#star` (one that prints), `#wrap`
and `#newline` (the end of a source line, without and with a line break), and `#fence` (a block of code).
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from html import unescape
from typing import TYPE_CHECKING, Any, NamedTuple

from rulepress.formats.html import (
    BLOCKS,
    HEADINGS,
    TAG,
    Element,
    Piece,
    RefusedError,
    Tag,
    build_tree,
    read_tag,
)
from rulepress.formats.markdown_spans import Edit, Excerpt, note_ends, note_last_ends, with_marks_inside
from rulepress.model import limits
from rulepress.model.inline_parser import printed_stars
from rulepress.model.spans import MarkdownSyntax

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

# A noncharacter stands for the | inside a token, which would otherwise end a table's cell.
_BAR = "\ufdd0"
# Another stands for the start of a comment that has no end.
_UNCLOSED = "\ufdd3"
_WITH_FORMS = re.compile(r"\{(?![\s{])[^{}\n|]*[^{}\n|\s]\\?\|[^{}\n]*\}")
_TYPED_BAR = re.compile(r"\\?\|")
_BRACES = re.compile(r"\{\{[^{}]*\}\}|\{[^{}]{0,300}\}|\{")
# CommonMark has no footnotes, and would take a short one for the address of a link.
_FOOTNOTE = re.compile(r"(?m)^\[(?=\^[^\]\n]+\]:)")
# The parser silently drops what lies deeper than its limit, so the reader stops well before that.
_DEEPEST = 4 * limits.NESTING
# The start of what is left out whole. Escapes and code are matched only to pass over them.
_HIDDEN = re.compile(
    r"\\.|(?<!`)(`{1,9})(?!`)[^\n]{1,500}?(?<!`)\1(?!`)|(?P<start><!--|<(?P<name>style|svg)(?=[\s>]))"
)
_NO_WORDS = re.compile(rf"\]\([^()\s]*|{TAG.pattern}|<!---->|\s(?=\s)")
_LEAVES = {"braces": "#braces", "star": "#star", "softbreak": "#wrap", "hardbreak": "#newline"}
# What follows these tags is a text, even if it starts as a list or a heading does.
_HOLD_TEXT = HEADINGS | {"td", "th", "caption"}
_TABLE_PARTS = ("table", "caption", "colgroup", "col", "thead", "tbody", "tfoot", "tr", "th", "td")
_INDENTING = ("table", "div", "center", "ul", "ol", "dl", "details", "figure", "section")
_TAG_OR_END = re.compile(r"[ \t]*(?:<|\n|\Z)")


class Markdown(NamedTuple):
    """A parsed file. `unused` has the line and the text of each link definition that prints nowhere.

    `fences` has the content of each `#fence` and the margin of its lines, by the line on which it starts.
    """

    root: Element
    unused: list[tuple[int, str]]
    fences: dict[int, tuple[Excerpt, str]]


def parse(text: str, path: str = "") -> Markdown:
    """Parse a Markdown file. Raises RefusedError."""
    bars = (bar for token in _WITH_FORMS.finditer(text) for bar in _TYPED_BAR.finditer(text, *token.span()))
    file = Excerpt.whole(path, text).edited((*bar.span(), _BAR) for bar in bars)
    file = file.edited((*found.span(), "\\[") for found in _FOOTNOTE.finditer(file.text))
    edits, numbers = _hidden_parts(file.text)
    source = _Source(file.edited(edits), numbers)
    return Markdown(build_tree(source.pieces()), source.unused_definitions(), source.fences)


def _restored(text: str) -> str:
    return text.replace(_BAR, "|").replace(_UNCLOSED, "<!--")


def _hidden_parts(text: str) -> tuple[list[Edit], list[int]]:
    """Return the edits that empty each comment, stylesheet and drawing, and the number of each line left.

    This comes first, since Markdown would end them at a blank line, and read on inside them.
    """
    edits: list[Edit] = []
    numbers = [1]
    code = _code_lines(text) if any(start in text for start in ("<!--", "<style", "<svg")) else set()
    last_ends = {end: text.rfind(end) for end in ("-->", "</style>", "</svg>")}
    line, done, at = 1, 0, 0
    while found := _HIDDEN.search(text, at):
        at = found.end()
        if not found["start"]:
            continue
        before = text[done : found.start()]
        numbers += range(line + 1, (line := line + before.count("\n")) + 1)
        done, name = found.start(), found["name"]
        end = f"</{name}>" if name else "-->"
        if line in code or (name and last_ends[end] < done):
            continue
        is_in_sentence = not name and bool(before.rpartition("\n")[2].strip())
        if last_ends[end] < done + 2 or (is_in_sentence and _is_left_open(text, at)):
            # As it is, a comment with no end would take the rest of the file.
            edits.append((done, at, _UNCLOSED))
            done = at
            continue
        at = text.index(end, done + 2) + len(end)
        edits.append((done, at, f"<{name}></{name}>" if name else "<!---->"))
        line, done = line + text.count("\n", done, at), at
    numbers += range(line + 1, line + 1 + text.count("\n", done))
    return edits, numbers


def _is_left_open(text: str, start: int) -> bool:
    """Tell whether the next end of a comment belongs to another one, in a later paragraph."""
    following = text.find("<!--", start)
    between = text[start - 2 : max(following, 0)]
    return "-->" not in between and "\n\n" in between


def _code_lines(text: str) -> set[int]:
    tokens: list[Token] = []
    parser = _parser(in_html=False)
    parser.block.parse(text, parser, {}, tokens)
    spans = (token.map for token in tokens if token.type in ("fence", "code_block") and token.map)
    return {line + 1 for start, end in spans for line in range(start, end)}


class _Source:
    """One file, as the tags and leaves that `build_tree` takes. `numbers` has each line's place in the file.

    Its methods count lines from 0, as markdown-it does.
    """

    def __init__(self, file: Excerpt, numbers: list[int]) -> None:
        self.fences: dict[int, tuple[Excerpt, str]] = {}
        self._file = file
        self._lines = file.text.split("\n")
        self._numbers = numbers
        self._definitions: dict[str, Any] = {}
        self._used: set[str] = set()
        self._open: Counter[str] = Counter()

    def pieces(self) -> Iterator[Piece]:
        return self._blocks(self._parsed(self._file.text, 0, in_html=False), 0, self._file, "paragraph")

    def unused_definitions(self) -> list[tuple[int, str]]:
        """List the link definitions whose words are lost: no link uses them, or they hold no address."""
        lost = [
            found
            for label, found in self._definitions.get("references", {}).items()
            if label not in self._used or not re.search(r"[/#:]|\.\w", found["href"])
        ]
        lost += self._definitions.get("duplicate_refs", [])
        # `[//]: # (words)` is a common way to write a comment.
        starts = sorted(found["map"][0] for found in lost if found["href"] not in ("#", ""))
        return [(self._number(start), self._lines[start].strip()) for start in starts]

    def _number(self, line: int) -> int:
        return self._numbers[min(line, len(self._numbers) - 1)]

    def _parsed(self, text: str, line: int, *, in_html: bool, is_inline: bool = False) -> "list[Token]":
        parser = _parser(in_html=in_html)
        try:
            return (parser.parseInline if is_inline else parser.parse)(text, self._definitions)
        except RefusedError as error:
            raise RefusedError(str(error), self._number(line + error.line)) from None

    def _blocks(
        self, tokens: "list[Token]", first: int, text: Excerpt, syntax: MarkdownSyntax
    ) -> Iterator[Piece]:
        """Read the tokens of a `text` that starts on the line `first`. `syntax` is that of its paragraphs."""
        in_html = syntax != "paragraph"
        line, opening = first, None
        cells: list[Excerpt] = []
        for token in tokens:
            line = first + token.map[0] if token.map else line
            if token.type == "inline":
                own = syntax
                if in_cell := bool(opening and opening.type in ("th_open", "td_open")):
                    own, content = "table-cell", text.cell(cells, token.content)
                elif opening and opening.markup.startswith("#"):
                    own, content = "heading", text.heading(line - first, token.content)
                else:
                    content = text.block(line - first, token.content)
                pieces = with_marks_inside(
                    self._inline(token.children or [], line, content, own, in_html=in_html)
                )
                yield from map(_kept_in_cell, pieces) if in_cell else pieces
            elif token.type == "html_block" or self._is_indented_html(token):
                yield from self._html(text.block(line - first, token.content), line)
            elif token.type in ("fence", "code_block"):
                content = text.block(line - first + (token.type == "fence"), token.content)
                self.fences[self._number(line)] = (content, text.margin(line - first))
                yield Element("#fence", self._number(line), _restored(token.content), {"info": token.info})
            else:
                tag = self._tag(token, line)
                if token.type == "tr_open":
                    cells = text.cells(line - first, is_head=bool(opening and opening.type == "thead_open"))
                opening = token
                if token.type == "tr_open" and not in_html:
                    # markdown-it drops the cells beyond the last column.
                    tag.element.attributes["typed"] = self._lines[line].replace("<!---->", "")
                yield tag

    def _is_indented_html(self, token: "Token") -> bool:
        """Tell whether a block of code is the inside of an element, indented after a blank line."""
        is_inside = token.type == "code_block" and any(self._open[name] for name in _INDENTING)
        return is_inside and bool(TAG.match(token.content.lstrip()))

    def _tag(self, token: "Token", line: int) -> Tag:
        self._used.add(token.meta.get("label", ""))
        attributes = {name: _restored(str(value)) for name, value in token.attrs.items()}
        return Tag(
            Element(token.tag, self._number(line), "", attributes, is_markdown=True), token.nesting < 0
        )

    def _html(self, block: Excerpt, line: int) -> Iterator[Piece]:
        """Read a block of HTML. What stands between the tags of its blocks is Markdown."""
        html = block.text
        if re.match(r"(?i)\s*<(?:script|textarea)[\s>]", html):
            message = f"HTML is not run, so “{html.split()[0][:40]}” prints as typed"
            yield Element("#warning", self._number(line), message)
            yield Element("#fence", self._number(line), _restored(html))
            return
        done, within = 0, ""
        for found in TAG.finditer(html):
            if (name := found[2].lower()) not in BLOCKS:
                continue
            yield from self._between_tags(block.part(done, found.start()), line, within)
            before, done = html[done : found.start()], found.end()
            line += before.count("\n")
            is_alone = not before.rpartition("\n")[2].strip() and bool(_TAG_OR_END.match(html, done))
            yield read_tag(found[0], self._number(line), is_alone=is_alone)
            line += found[0].count("\n")
            within = "" if found[1] else name
            self._open[name] = max(0, self._open[name] + (-1 if found[1] else 1))
        yield from self._between_tags(block.part(done, len(html)), line, within)

    def _between_tags(self, part: Excerpt, line: int, within: str) -> Iterator[Piece]:
        text = part.text
        if within == "pre":
            code = re.sub(r"(?i)</?(?:code|span|b|i|em|strong)\b[^<>]*>|<!---->", "", text)
            yield Element("#text", self._number(line), unescape(_restored(code)))
            return
        if not (words := text.strip()):
            return
        start = text.index(words[0])
        line += text[:start].count("\n")
        tokens = self._parsed(words, line, in_html=True, is_inline=within in _HOLD_TEXT)
        if len(tokens) == 3 and tokens[0].type == "paragraph_open":
            # A paragraph of its own would end the <p> around it.
            tokens = tokens[1:2]
        # The spaces count where the tag beside them turns out to be a word.
        yield Element("#text", self._number(line), " " * text[0].isspace())
        yield from self._blocks(
            tokens, line, part.part(start, start + len(words)), "heading" if within in _HOLD_TEXT else "html"
        )
        yield Element("#text", self._number(line), " " * text[-1].isspace())

    def _inline(
        self, tokens: "list[Token]", line: int, content: Excerpt, syntax: MarkdownSyntax, *, in_html: bool
    ) -> Iterator[Piece]:
        start = 0
        for token in tokens:
            end = token.meta.get("end", start)
            for piece in self._pieces(token, line, content, in_html=in_html):
                element = piece.element if isinstance(piece, Tag) else piece
                if token.type not in ("softbreak", "hardbreak"):
                    element.span = content.span(syntax, start, end)
                if element.name == "img":
                    element.attribute_spans = content.picture_spans(token, start)
                yield piece
            # Of two stars that open or close together, one stays behind as an empty text.
            start = end if token.content or token.type != "text" else start
            line += token.type in ("softbreak", "hardbreak") or token.content.count("\n")

    def _pieces(self, token: "Token", line: int, content: Excerpt, *, in_html: bool) -> Iterator[Piece]:
        number, text = self._number(line), _restored(token.content)
        if token.type == "image":
            picture = self._tag(token, line).element
            alt = self._inline(token.children or [], line, content.unplaced(text), "alt", in_html=in_html)
            picture.children = build_tree(alt).children if token.children else []
            yield picture
        elif token.nesting:
            yield self._tag(token, line)
        elif token.type == "html_inline":
            if text[1] not in "!?":
                yield read_tag(text, number)
            elif not re.match(r"(?i)<!--|<!doctype", text):
                yield Element("#typed", number, text)
        elif token.type == "code_inline":
            yield Element("#code", number, text)
        elif token.type == "softbreak" and in_html:
            yield Element("#text", number, " ")
        elif text or token.type in _LEAVES:
            if _UNCLOSED in token.content:
                yield Element("#warning", number, "“<!--” has no “-->” after it, and prints as typed")
            yield Element(_LEAVES.get(token.type, "#text"), number, text)


def _kept_in_cell(piece: Piece) -> Piece:
    """Make plain blocks of the parts of an HTML table, which would end the Markdown cell around them."""
    if isinstance(piece, Tag) and piece.element.name in _TABLE_PARTS:
        piece.element.name = "p" if piece.element.name in ("td", "th", "tr") else "div"
    return piece


@cache
def _parser(*, in_html: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    options = {"maxNesting": _DEEPEST, "store_labels": True}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    # An escaped brace must stay apart from one that starts a token.
    parser.disable(["text_join", *(("html_block", "code", "reference", "lheading") if in_html else ())])
    parser.core.ruler.before("inline", "length", _check_lengths)
    parser.inline.ruler.before("text", "ends", note_ends)
    parser.inline.ruler2.before("balance_pairs", "ends", note_last_ends)
    parser.inline.ruler.before("escape", "braces", _braces)
    parser.inline.ruler.before("emphasis", "star", _printed_star)
    parser.inline.ruler.after("html_inline", "loose_tag", _loose_tag)
    return parser


def _check_lengths(state: "StateCore") -> None:
    """Refuse a paragraph that is far too long, before time is spent on its words."""
    for token in state.tokens:
        is_long = token.type == "inline" and len(token.content) > 2 * limits.TEXT_LENGTH
        if is_long and (length := len(_NO_WORDS.sub("", token.content))) > 2 * limits.TEXT_LENGTH:
            message = f"this text has {length:,} characters, and the limit is {limits.TEXT_LENGTH:,}"
            raise RefusedError(message, token.map[0] if token.map else 0)


def _loose_tag(state: "StateInline", silent: bool) -> bool:
    """Read a tag that browsers take and CommonMark does not, such as `<img src="a.png", width=40%>`."""
    found = TAG.match(state.src, state.pos, state.posMax)
    if not found or not read_tag(found[0], 0).has_attributes:
        return False
    if not silent:
        state.push("html_inline", "", 0).content = found[0]
    state.pos = found.end()
    return True


def _braces(state: "StateInline", silent: bool) -> bool:
    """Read a run of braces as one token. This is an inline rule for markdown-it."""
    found = _BRACES.match(state.src, state.pos, state.posMax)
    if found and not silent:
        state.push("braces", "", 0).content = found[0]
    if found:
        state.pos = found.end()
    return bool(found)


def _printed_star(state: "StateInline", silent: bool) -> bool:
    """Read the stars of 2*3 and Spieler*innen as text and not as emphasis, as in every other text."""
    if state.src[state.pos] != "*" or state.pos not in printed_stars(state.src):
        return False
    if not silent:
        state.push("star", "", 0).content = "*"
    state.pos += 1
    return True
