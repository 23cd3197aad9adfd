"""Find where each piece of a Markdown text stands in its file. markdown-it itself only counts lines."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from rulepress.formats.html import BLOCKS, Element, Piece, Tag
from rulepress.formats.nodes import Node
from rulepress.model.spans import MarkdownSyntax, Span

if TYPE_CHECKING:
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

# The start and end of a part of a text, and what takes its place.
Edit: TypeAlias = tuple[int, int, str]

# The signs of the lists and quotations that a line stands in.
_CONTAINERS = re.compile(r"(?:[ \t>]|(?:[-+*]|[0-9]{1,9}[.)])(?=[ \t]))*")
_TITLE = re.compile(
    r"""\]\(\s*(?:<[^<>]*>|\S+)\s+("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\((?:\\.|[^)\\])*\))"""
)
_ATTRIBUTE = re.compile(r"""([^\s=<>"',]+)\s*=\s*("[^"]*"|'[^']*')""")


class Excerpt:
    """A text that was made from a file. `in_file` gives the position there of each of its own, if known."""

    def __init__(self, path: str, file: str, text: str, in_file: Callable[[int], int | None]) -> None:
        self._path = path
        self._file = file
        self.text = text
        self.in_file = in_file

    @staticmethod
    def whole(path: str, text: str) -> "Excerpt":
        return Excerpt(path, text, text, lambda index: index)

    def _inner(self, text: str, starts: list[int], own_starts: list[int]) -> "Excerpt":
        """Make an excerpt whose stretches begin at `starts` in it, and at `own_starts` in this one."""

        def in_file(index: int) -> int | None:
            stretch = bisect_right(starts, index) - 1
            return self.in_file(own_starts[stretch] + index - starts[stretch]) if starts else None

        return Excerpt(self._path, self._file, text, in_file)

    def unplaced(self, text: str) -> "Excerpt":
        """Make an excerpt that gives no spans."""
        return self._inner(text, [], [])

    def part(self, start: int, end: int) -> "Excerpt":
        return self._inner(self.text[start:end], [0], [start])

    def edited(self, edits: Iterable[Edit]) -> "Excerpt":
        parts: list[str] = []
        starts, own_starts = [0], [0]
        for start, end, new in edits:
            parts.append(self.text[own_starts[-1] : start] + new)
            starts.append(starts[-1] + len(parts[-1]))
            own_starts.append(end)
        return self._inner("".join(parts) + self.text[own_starts[-1] :], starts, own_starts)

    @cached_property
    def _lines(self) -> list[re.Match[str]]:
        return list(re.finditer("(?m)^.*", self.text))

    def block(self, line: int, content: str) -> "Excerpt":
        """Locate the content of a block that starts on `line`. It is the ends of its lines."""
        starts, own_starts = [], []
        own_lines = self._lines[line : line + content.count("\n") + 1]
        for own, inner in zip(own_lines, re.finditer("(?m)^.*", content), strict=False):
            if not own[0].rstrip().endswith(inner[0].strip()):
                return self.unplaced(content)
            starts.append(inner.start())
            own_starts.append(own.start() + len(own[0].rstrip()) - len(inner[0].rstrip()))
        return self._inner(content, starts, own_starts)

    def heading(self, line: int, content: str) -> "Excerpt":
        """Locate the content of a heading that starts with #."""
        signs = re.compile(r"#+\s*").search(self.text, *self._lines[line].span())
        return self._checked(self.part(signs.end(), signs.end() + len(content)) if signs else self, content)

    def cells(self, line: int, *, is_head: bool) -> list["Excerpt"]:
        """Locate the cells of a table's row."""
        start, end = self._lines[line].span()
        margin = (_CONTAINERS if is_head else re.compile(r"[\s>]*")).match(self.text, start, end)
        start = margin.end() if margin else start
        start += self.text.startswith("|", start)
        cells = []
        for typed in re.split(r"(?<!\\)\|", self.text[start:end]):
            cell = self.part(start + len(typed) - len(typed.lstrip()), start + len(typed.rstrip()))
            cells.append(cell.edited((*bar.span(), "|") for bar in re.finditer(r"\\\|", cell.text)))
            start += len(typed) + 1
        return cells

    def cell(self, cells: list["Excerpt"], content: str) -> "Excerpt":
        """Take the next of a row's `cells`. A short row has fewer than its table."""
        return self._checked(cells.pop(0) if cells else self, content)

    def _checked(self, found: "Excerpt", content: str) -> "Excerpt":
        return found if found.text == content else self.unplaced(content)

    def margin(self, line: int = 0) -> str:
        """Return what a further line must start with, to stay in the lists and quotations of this one."""
        start = self.in_file(self._lines[line].start()) or 0
        signs = _CONTAINERS.match(self._file, self._file.rfind("\n", 0, start) + 1)
        return re.sub(r"[^>\s]", " ", signs[0]) if signs else ""

    def span(self, syntax: MarkdownSyntax, start: int, end: int) -> Span | None:
        first, last = self.in_file(start), self.in_file(end)
        if first is None or last is None:
            return None
        return Span(self._path, syntax, first, last, margin=self._first_margin)

    @cached_property
    def _first_margin(self) -> str:
        return self.margin()

    def picture_spans(self, token: "Token", start: int) -> dict[str, Span | None]:
        """Locate the alternative text and the title of a picture that starts at `start`."""
        if token.type == "html_inline" and self.text.startswith(token.content, start):
            found = _ATTRIBUTE.finditer(self.text, start, start + len(token.content))
            return {it[1].lower(): self.span("attribute", it.start(2) + 1, it.end(2) - 1) for it in found}
        if not self.text.startswith(f"![{token.content}]", start):
            return {}
        title = _TITLE.match(self.text, end := start + 2 + len(token.content))
        return {
            "alt": self.span("alt", start + 2, end),
            "title": title and self.span("title", title.start(1) + 1, title.end(1) - 1),
        }

    def located(self, node: Node, margin: str, skipped: int) -> Node:
        """Move into the file the spans of YAML that was read from `skipped` characters and this excerpt."""

        def moved(span: Span | None) -> Span | None:
            if span is None:
                return None
            start, end = self.in_file(span.start - skipped), self.in_file(span.end - skipped)
            return (
                None if start is None or end is None else span._replace(start=start, end=end, margin=margin)
            )

        value = node.value
        if isinstance(value, dict):
            value = {name: self.located(child, margin, skipped) for name, child in value.items()}
        elif isinstance(value, list):
            value = [self.located(child, margin, skipped) for child in value]
        return node._replace(value=value, span=moved(node.span), key_span=moved(node.key_span))


def note_ends(state: "StateInline", silent: bool = False) -> bool:
    """Give each token of the parser's last step its `end`. This is an inline rule that reads nothing."""
    if not silent:
        known, start, had_words = vars(state).get("last_step", (0, 0, False))
        new = state.tokens[known:]
        for token in new:
            token.meta["end"] = state.pos
        # Plain words wait, and become a token only when the next one comes.
        if had_words and len(new) > 1 and new[0].type == "text":
            new[0].meta["end"] = start
        vars(state)["last_step"] = (len(state.tokens), state.pos, bool(state.pending))
    return False


def note_last_ends(state: "StateInline") -> None:
    note_ends(state)


def with_marks_inside(pieces: Iterable[Piece]) -> list[Piece]:
    """Stretch the spans of words over the tags and stars around them, which the tree may drop."""
    listed = list(pieces)
    opening: Span | None = None
    last: Element | None = None
    for piece in listed:
        element = piece.element if isinstance(piece, Tag) else piece
        if not element.span or element.name in BLOCKS:
            opening = last = None
        elif isinstance(piece, Tag) and piece.closes:
            if last and last.span:
                last.span = last.span._replace(end=element.span.end)
            opening = None
        else:
            element.span = element.span._replace(start=(opening or element.span).start)
            opening = element.span if isinstance(piece, Tag) and element.name != "img" else None
            last = element
    return listed


def span_of(elements: Iterable[Element]) -> Span | None:
    """Return the span from the first of these elements to the last."""
    spans = [inner.span for element in elements for inner in element.walk() if inner.span]
    return spans[0]._replace(end=max(span.end for span in spans)) if spans else None
