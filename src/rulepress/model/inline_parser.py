"""Parse a text's markup into the tree of `inline.py`.

Emphasis follows CommonMark, with three changes for the texts that games have: the stars of 2*3 and of
“Spieler*innen” print, bold may start and end beside any punctuation, and the backtick of “don`t” prints.
"""

import re
import unicodedata
from collections import deque
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import lru_cache
from string import punctuation
from typing import NamedTuple

from rulepress.model import markup
from rulepress.model.inline import (
    Inline,
    InlineNode,
    Link,
    Picture,
    QuoteEdge,
    Styled,
    Verbatim,
    to_plain,
    walk,
)
from rulepress.model.keys import Key

# Thai and CJK, as ranges for a character class. They have no spaces between words.
UNSPACED_LETTERS = r"\u0e00-\u0eff\u2e80-\ud7ff"

_SPECIAL = re.compile(r"[\\{`*_\[!~]")
_ESCAPE = re.compile(rf"\\(?:([{re.escape(punctuation)}])|\n[ \t]*)")
# Code starts a word, and ends one unless it is a single word. Any other backtick is someone's apostrophe.
_CODE = re.compile(
    r"(``+)(?!`)(?P<long>.+?)(?<!`)\1(?!`)|(?<!\w)`(?P<code>[^`\s]+(?=`)|[^`]+(?=`(?!\w)))`", re.DOTALL
)
# The Markdown reader escapes what is inside code, so code never holds a link.
_MARKDOWN_CODE = re.compile(r"(?<![^\W_])`(?P<code>(?:\\.|(?!\]\()[^`\\])+)`")
_STRUCK = re.compile(r"~~((?:\\.|[^\\])+?)~~")
_LABEL = r"(?:\\.|[^\[\]\\])*"
# A link or a picture. The words of a link may hold a picture.
_LINK = re.compile(
    rf"(?P<picture>!)?\[(?P<label>{_LABEL}(?:\[{_LABEL}\]\([^()\s]*\){_LABEL})*)\]\((?P<target>[^()\s]*)\)"
)
# A star that means “times”, as in 2*3, (a+b)*2 and 2*X.
_TIMES = re.compile(r"(?:(?<=[0-9)}])|(?<=\b[A-Z]))\*(?=[0-9({]|[A-Z]\b)")
# In a script without spaces, all italics start and end between two letters.
_STAR_IN_A_WORD = re.compile(rf"(?<=[\w)}}])(?<![{UNSPACED_LETTERS}])\*(?=[\w({{])")
_WORD_WITH_STARS = re.compile(r"[\w*(){}]+")
_ITALICS = re.compile(r"\*(?=[^\s*])[^*]*[^\s*]\*")
# More marks than this are never open at once, which keeps the tree shallow.
_MOST_OPEN_MARKS = 64


class Quote(NamedTuple):
    """The part of a localized text, from `start` up to `end`, that a reference to `key` brought in."""

    key: Key
    start: int
    end: int


@lru_cache(maxsize=32768)
def parse(text: str, *, is_markdown: bool = False, quotes: tuple[Quote, ...] = ()) -> Inline:
    """Return the tree of a text. Raises MarkupError for a brace that is no token.

    Only a text that `is_markdown` can have links, pictures and struck words. In any other, those print as
    typed.
    """
    return _Parser(text, is_markdown, quotes).read(0, len(text))


@lru_cache(maxsize=65536)
def plain(text: str) -> str:
    """Return a localized text as bare words, for messages, file metadata and web pages."""
    return to_plain(parse(text))


def links_in(text: str) -> list[Link | Picture]:
    """List the links and pictures of a Markdown text, in reading order."""
    nodes = walk(parse(text, is_markdown=True)) if "](" in text else ()
    return [node for node in nodes if isinstance(node, Link | Picture)]


def replace_links(text: str, change: Callable[[Link | Picture, str], str | None]) -> str:
    """Replace each outermost link or picture by what `change` gives for it and its typed words.

    One for which it gives None stays, and so does all other text, to the letter.
    """
    changed, done = "", 0
    for link in links_in(text):
        start, end = link.span
        label = text[text.index("[", start) + 1 : end - len(f"]({link.target})")]
        if start >= done:
            new = change(link, label)
            changed, done = changed + text[done:start] + (text[start:end] if new is None else new), end
    return changed + text[done:]


@lru_cache(maxsize=256)
def printed_stars(text: str) -> frozenset[int]:
    """Find the stars that CommonMark would take for italics, though they were not meant so.

    Those are times signs, and a word's only inner star, as in “Spieler*innen”. Inner stars do mark italics
    where another star needs one as its partner, as in “*a card*s”.
    """
    times = {star.start() for star in _TIMES.finditer(text)}
    inner: set[int] = set()
    for word in _WORD_WITH_STARS.finditer(text):
        stars = [star.start() for star in _STAR_IN_A_WORD.finditer(text, *word.span())]
        inner.update(stars if len(stars) == 1 else ())
    others = re.sub(r"\\.|\*\*|(?<!\S)\*(?!\S)", ".", _without_stars(text, times | inner))
    return frozenset(times if "*" in _ITALICS.sub("", others) else times | inner)


def _without_stars(text: str, positions: Container[int]) -> str:
    return re.sub(r"\*", lambda star: "." if star.start() in positions else "*", text)


@dataclass(eq=False)
class _Delimiter:
    """A run of stars or of underscores. `unused` counts the marks that have no partner yet."""

    mark: str
    start: int
    length: int
    unused: int
    can_open: bool = False
    can_close: bool = False

    @property
    def end(self) -> int:
        return self.start + self.length

    def is_closed_by(self, closer: "_Delimiter") -> bool:
        """Apply CommonMark's “rule of three”, which keeps `*a**b*` from closing in its middle."""
        is_ambiguous = self.can_close or closer.can_open
        is_odd = (self.length + closer.length) % 3 == 0 and self.length % 3 != 0
        return self.mark == closer.mark and not (is_ambiguous and is_odd)


class _Parser:
    """The parser of one text, which reads it once from left to right."""

    def __init__(self, text: str, is_markdown: bool, quotes: tuple[Quote, ...]) -> None:
        self._text = text
        self._is_markdown = is_markdown
        self._tokens = {start: (token, end) for start, end, token in markup.token_spans(text)}
        self._printed_stars = printed_stars(text) if "*" in text else frozenset()
        # The first and last positions of tokens, links and the like, which count as letters beside a mark.
        self._like_letters: set[int] = set()
        filled = [quote for quote in quotes if quote.start < quote.end]
        edges = [(quote.end, QuoteEdge(quote.key, False)) for quote in reversed(filled)]
        edges += [(quote.start, QuoteEdge(quote.key, True)) for quote in filled]
        self._edges = deque(sorted(edges, key=lambda edge: edge[0]))

    def read(self, start: int, end: int, *, is_code: bool = False) -> Inline:
        """Parse the text from `start` up to `end`."""
        items: list[InlineNode | _Delimiter] = []
        words_start = at = start
        while special := _SPECIAL.search(self._text, at, end):
            at = special.start()
            items += self._words(words_start, at)
            found = self._in_code(at, end) if is_code else self._at_special(at, end)
            if found:
                items.append(found[0])
            words_start, at = (found[1], found[1]) if found else (at, at + 1)
        items += self._words(words_start, end)
        self._set_flanking([item for item in items if isinstance(item, _Delimiter)])
        return _with_emphasis(items)

    def _words(self, start: int, end: int) -> list[InlineNode]:
        """Return the plain words in this range, split at the edges of quotes."""
        nodes: list[InlineNode] = []
        while self._edges and self._edges[0][0] <= end:
            position, edge = self._edges.popleft()
            nodes += (self._text[start:position], edge)
            start = max(start, position)
        return [node for node in (*nodes, self._text[start:end]) if node]

    def _in_code(self, at: int, end: int) -> tuple[InlineNode, int] | None:
        """Return the token or escape that starts here inside a code span, and where it ends."""
        return self._token(at, end) or (self._escape(at, end) if self._is_markdown else None)

    def _at_special(self, at: int, end: int) -> tuple[InlineNode | _Delimiter, int] | None:
        """Return what starts at this character, and where that ends. None means that it only prints."""
        char = self._text[at]
        if char == "\\":
            return self._escape(at, end)
        if char in "*_" and at not in self._printed_stars:
            stop = at
            while stop < end and self._text[stop] == char and stop not in self._printed_stars:
                stop += 1
            return _Delimiter(char, at, stop - at, stop - at), stop
        if char == "`" and not self._is_markdown:
            return self._code(_CODE, at, end)
        found = ("*", at + 1) if char == "*" else self._token(at, end) or self._markdown_only(at, end)
        self._like_letters.update((at, found[1] - 1) if found else ())
        return found

    def _token(self, at: int, end: int) -> tuple[InlineNode, int] | None:
        found = self._tokens.get(at)
        return found if found and found[1] <= end else None

    def _escape(self, at: int, end: int) -> tuple[InlineNode, int] | None:
        found = _ESCAPE.match(self._text, at, end)
        return (found[1] or "\n", found.end()) if found else None

    def _markdown_only(self, at: int, end: int) -> tuple[InlineNode, int] | None:
        """Return the struck words, link, picture or code that starts here, and where it ends."""
        if not self._is_markdown:
            return None
        if struck := _STRUCK.match(self._text, at, end):
            return Styled("struck", self.read(*struck.span(1))), struck.end()
        if link := _LINK.match(self._text, at, end):
            kind = Picture if link["picture"] else Link
            return kind(link["target"], self.read(*link.span("label")), span=link.span()), link.end()
        return self._code(_MARKDOWN_CODE, at, end)

    def _code(self, pattern: re.Pattern[str], at: int, end: int) -> tuple[InlineNode, int] | None:
        if not (found := pattern.match(self._text, at, end)):
            return None
        start, stop = found.span("code" if found["code"] else "long")
        typed = self._text[start:stop].replace("\n", " ")
        if not self._is_markdown and typed[0] == typed[-1] == " " and typed.strip():
            start, stop = start + 1, stop - 1
        nodes = self.read(start, stop, is_code=True)
        on_one_line = (node.replace("\n", " ") if isinstance(node, str) else node for node in nodes)
        return Styled("code", tuple(on_one_line)), found.end()

    def _set_flanking(self, delimiters: list[_Delimiter]) -> None:
        """Decide from its two neighbors whether each run of marks can open emphasis, or close it."""
        stars = deque(run for run in delimiters if run.mark == "*")
        while len(stars) > 1:
            first, second = stars.popleft(), stars[0]
            inside = self._text[first.end : second.start]
            if first.length == second.length == 2 and inside == inside.strip() and "\n" not in inside:
                self._like_letters.update((first.end, stars.popleft().start - 1))
        for run in delimiters:
            before, after = self._neighbor(run.start - 1), self._neighbor(run.end)
            starts_word = after == "letter" or (after == "punctuation" and before != "letter")
            ends_word = before == "letter" or (before == "punctuation" and after != "letter")
            # Underscores inside a word mark nothing.
            run.can_open = starts_word and (run.mark == "*" or not ends_word or before == "punctuation")
            run.can_close = ends_word and (run.mark == "*" or not starts_word or after == "punctuation")

    def _neighbor(self, position: int) -> str:
        char = self._text[position] if 0 <= position < len(self._text) else " "
        if char.isspace():
            return "space"
        is_punctuation = unicodedata.category(char)[0] in "PS" and position not in self._like_letters
        return "punctuation" if is_punctuation else "letter"


def _with_emphasis(items: list[InlineNode | _Delimiter]) -> Inline:
    """Pair the runs of marks into bold and italics. Marks with no partner print."""
    done: list[InlineNode | _Delimiter] = []
    openers: list[tuple[int, _Delimiter]] = []
    for item in items:
        while isinstance(item, _Delimiter) and item.can_close and item.unused:
            matching = [depth for depth, (_, run) in enumerate(openers) if run.is_closed_by(item)]
            if not matching:
                break
            index, opener = openers[matching[-1]]
            used = min(opener.unused, item.unused, 2)
            opener.unused -= used
            item.unused -= used
            done[index + 1 :] = [Styled("strong" if used == 2 else "em", _as_nodes(done[index + 1 :]))]
            del openers[matching[-1] + bool(opener.unused) :]
        if isinstance(item, _Delimiter) and item.can_open and item.unused:
            has_room = sum(run.length for _, run in openers) + item.length <= _MOST_OPEN_MARKS
            openers += [(len(done), item)] if has_room else []
        done.append(item)
    return _as_nodes(done)


def _as_nodes(items: list[InlineNode | _Delimiter]) -> Inline:
    nodes = (Verbatim(item.mark * item.unused) if isinstance(item, _Delimiter) else item for item in items)
    return tuple(node for node in nodes if node != Verbatim(""))
