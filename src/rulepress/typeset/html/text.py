"""Write the tree of a localized text as HTML. Nothing that a user typed is ever taken for HTML."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape, unescape
from itertools import pairwise
from typing import assert_never

from rulepress.icons import amount_style, figure_color
from rulepress.localize.language import number
from rulepress.localize.words import base_language
from rulepress.model.inline import (
    Inline,
    InlineNode,
    Link,
    PageNumber,
    Picture,
    QuoteEdge,
    Styled,
    Verbatim,
    to_plain,
)
from rulepress.model.inline_parser import UNSPACED_LETTERS
from rulepress.model.keys import TERMS, Key
from rulepress.model.markup import Token
from rulepress.typeset.jobs import Setup

_TAGS = {
    "strong": ("<strong>", "</strong>"),
    "em": ("<em>", "</em>"),
    "struck": ("<s>", "</s>"),
    "code": ("<code>", "</code>"),
    "sup": ('<span style="font-size:0.75em;line-height:0;vertical-align:0.45em">', "</span>"),
    "sub": ('<span style="font-size:0.75em;line-height:0;vertical-align:-0.25em">', "</span>"),
    "alternative": ('<span class="block-alternative">', "</span>"),
    "unbroken": ('<span class="together">', "</span>"),
}
# Pasted text brings these line breaks, and no font has glyphs for them.
_SEPARATORS = {0x85: "\n", 0x2028: "\n", 0x2029: "\n\n"}

# A text is first written as a list of parts. Each has one letter for its kind, so that a pattern on those
# letters can find the parts that must stay on one line.
_WORD, _UNSPACED, _SPACE, _NO_BREAK, _NEWLINE, _ICON, _TAG = "wu ~\nit"
# Thai and CJK break between any two letters, so a run of them is no word.
_UNSPACED_RANGES = rf"{UNSPACED_LETTERS}\uff00-\uffef"
_PART = re.compile(rf"(?P<w>[^ \n{_UNSPACED_RANGES}]+)|(?P<u>[{_UNSPACED_RANGES}]+)|[ \n]")
_UNBREAKABLE = re.compile(r"(?<!w)w*(?:~(?:i|w*))+")
_LAST_TWO_WORDS = re.compile(r" [wu~]+( )[wu~]+$")
# In a text longer than this, a short last word does not stand alone on the last line.
_WIDOWS_FROM = 30
_LONGEST_ENDING = 18
# The words that do not end a line, by language. A bracket or a quote may stand before one.
_ONE_LETTER_WORDS = {
    language: re.compile(rf"\W*[{letters}]", re.IGNORECASE)
    for language, letters in {"pl": "aiouwz", "cs": "aikosuvz", "sk": "aikosuvz"}.items()
}
# Words that are tied by a span are never hyphenated, and a longer one may need to be.
_LONGEST_TIED = 10

# An amount with its figure inside the icon. It is styled here, since a project may hold an older base.css.
# Nothing is positioned, since that would take the figure out of the PDF's reading order.
_ICON_SIZES = {1: "1.65em", 2: "2em"}
_AMOUNT_BOX = "display:inline-block;width:{0};line-height:{0};text-align:center"
_ICON_BEHIND = "display:block;overflow:visible;margin:0 0 -{0};width:{0};height:{0}"
_FIGURE_FONT = "font-family:Fira Sans Condensed;font-weight:600;font-style:normal"


@dataclass(slots=True)
class _Part:
    """A word, a space, an icon or a tag. `marks` are the origin marks that stand before it."""

    kind: str
    html: str
    marks: str = ""


@dataclass(frozen=True)
class TextWriter:
    """A writer of texts as HTML, for one game, language and ink.

    `picture_url` gives the address of a picture by its name, and `card_url` that of a pictured card.
    """

    setup: Setup
    picture_url: Callable[[str], str]
    card_url: Callable[[Key], str]

    def html(
        self, nodes: Inline, *, compact: bool = False, mark: Callable[[QuoteEdge], str] = lambda edge: ""
    ) -> str:
        """Write the text. With `compact`, an amount that has an icon drops its word.

        `mark` gives what to write at each edge of a quoted value or a term.
        """
        parts: list[_Part] = []
        marks = ""
        for part in self._parts(nodes, compact):
            if isinstance(part, QuoteEdge):
                marks += mark(part)
            else:
                part.marks, marks = marks, ""
                parts.append(part)
        _tie_icons(parts)
        if one_letter := _ONE_LETTER_WORDS.get(base_language(self.setup.locale)):
            _tie_to_next_word(parts, one_letter)
        if _typed_length(nodes) > _WIDOWS_FROM:
            _tie_last_words(parts)
        html = _joined(parts) + marks
        if "\n" not in html:
            return html
        # A kept line end and an empty block are much quicker to lay out than <br> and <p>.
        html = re.sub(r" *\n\s*\n *", '<span class="paragraph"></span>', html)
        return f'<span class="lines">{html}</span>'

    def icon_url(self, term: str) -> str:
        """Return the address of a term's icon, or "" if it has none."""
        return self.picture_url(self.setup.icons[term]) if term in self.setup.icons else ""

    def _parts(self, nodes: Inline, compact: bool) -> Iterator[_Part | QuoteEdge]:
        for node in nodes:
            match node:
                case str(text) | Verbatim(text):
                    yield from _words(text)
                case Token():
                    yield from [QuoteEdge(TERMS / node.term, True)] if node.term else ()
                    yield from self._token(node, compact)
                    yield from [QuoteEdge(TERMS / node.term, False)] if node.term else ()
                case Styled() | Link():
                    opening, closing = _tags(node)
                    yield _Part(_TAG, opening)
                    yield from self._parts(node.children, compact)
                    yield _Part(_TAG, closing)
                case Picture(target, alt, is_card, width):
                    url = self.card_url(Key.parse(target)) if is_card else self.picture_url(target)
                    source = f'src="{escape(url)}" alt="{escape(to_plain(alt) or "•")}"'
                    if width:
                        size = "" if width == "auto" else f";width:100%;max-width:{escape(width)}"
                        source += f' style="height:auto;max-height:150mm{size}"'
                    yield _Part(_TAG, f'<img class="inline-{"card" if is_card else "picture"}" {source}>')
                case PageNumber(target):
                    yield _Part(_TAG, f'<span class="page-of" data-target="{escape(target)}"></span>')
                case QuoteEdge():
                    yield node
                case _:
                    assert_never(node)

    def _token(self, token: Token, compact: bool) -> Iterator[_Part]:
        figure = number(token.figure, self.setup.locale) if token.figure else ""
        word = token.forms[0] if token.forms else token.term
        url = self.icon_url(token.term) if token.shows_icon else ""
        icon = f'<img class="icon" src="{url}" alt="{escape(word)}">' if url else ""
        if icon and (token.icon_only or compact):
            yield _Part(_TAG, self._amount(figure, icon, token.term)) if figure else _Part(_ICON, icon)
            return
        groups = (_words(figure), _words(word), [_Part(_ICON, icon)] if icon else [])
        for index, group in enumerate(filter(None, groups)):
            yield from [_Part(_NO_BREAK, " "), *group] if index else group

    def _amount(self, figure: str, icon: str, term: str) -> str:
        """Write an amount without its word: up to three cubes, a figure in its coin, or one beside it."""
        picture = self.setup.pictures[self.setup.icons[term]]
        style = amount_style(picture)
        if style == "repeat" and figure in ("1", "2", "3"):
            return f'<span class="amount">{icon * int(figure)}</span>'
        if style == "inside" and (size := _ICON_SIZES.get(len(figure))):
            behind = icon.replace("<img ", f'<img style="{_ICON_BEHIND.format(size)}" ')
            color = "" if self.setup.low_ink else f";color:{figure_color(picture)}"
            text = f'<span style="{_FIGURE_FONT}{color}">{figure}</span>'
            return f'<span class="amount inside" style="{_AMOUNT_BOX.format(size)}">{behind}{text}</span>'
        return f'<span class="amount">{figure}{icon}</span>'


def _tags(node: Styled | Link) -> tuple[str, str]:
    return _TAGS[node.style] if isinstance(node, Styled) else (f'<a href="{escape(node.target)}">', "</a>")


def _words(text: str) -> list[_Part]:
    found = _PART.finditer(text.translate(_SEPARATORS))
    return [_Part(part.lastgroup or part[0], escape(part[0])) for part in found]


def _typed_length(nodes: Inline) -> int:
    """Count a text's characters as typed, but for each token, which counts as one."""

    def length(node: InlineNode) -> int:
        match node:
            case str(text) | Verbatim(text):
                return len(text)
            case Styled("strong" | "em" | "code" as style, children):
                return _typed_length(children) + (4 if style == "strong" else 2)
            case Styled() | Link() | Picture():
                return _WIDOWS_FROM
            case _:
                return int(isinstance(node, Token))

    return sum(map(length, nodes))


def _tie_icons(parts: list[_Part]) -> None:
    """Keep each icon on the line of the word before it."""
    for index, (space, icon) in enumerate(pairwise(parts)):
        if (space.kind, icon.kind) != (_SPACE, _ICON):
            continue
        if index and parts[index - 1].html.startswith("<img"):
            # Between two icons a margin looks like a space, and is much quicker to lay out.
            space.kind, space.html = _TAG, ""
            icon.html = icon.html.replace('class="icon"', 'class="icon next"')
        else:
            space.kind = _NO_BREAK


def _tie_to_next_word(parts: list[_Part], short_word: re.Pattern[str]) -> None:
    """Keep each such word on the line of what follows it."""
    word = ""
    for index, part in enumerate(parts[:-1]):
        if part.kind == _SPACE and short_word.fullmatch(unescape(word)):
            before, after = parts[index - 1], parts[index + 1]
            if before.kind == after.kind == _WORD and len(after.html) <= _LONGEST_TIED:
                part.kind = _NO_BREAK
            else:
                # A span cannot reach into bold or a link.
                part.kind, part.html = _TAG, "\u00a0"
            word = ""
        elif part.kind != _TAG:
            word = word + part.html if part.kind == _WORD else ""


def _tie_last_words(parts: list[_Part]) -> None:
    ending = _LAST_TWO_WORDS.search("".join(part.kind for part in parts))
    if ending and sum(len(part.html) for part in parts[ending.start() :]) <= _LONGEST_ENDING:
        parts[ending.start(1)].kind = _NO_BREAK


def _joined(parts: list[_Part]) -> str:
    # A no-break space would hold words together too, but a search of the PDF would not find it.
    html = [part.marks + part.html for part in parts]
    for run in _UNBREAKABLE.finditer("".join(part.kind for part in parts)):
        html[run.start()] = f'<span class="together">{html[run.start()]}'
        html[run.end() - 1] += "</span>"
    return "".join(html)
