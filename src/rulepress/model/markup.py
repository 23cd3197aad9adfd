"""The brace tokens inside a text: `{2 stone}`, `{3}`, `{stone}`, `{:stone}` and `{stone|pietre}`.

Sources, catalogs and revision files share this one syntax. Markdown is left to the typeset stage. Two more
tokens end at the localize stage: an inflected word, `{2|space|spaces}`, and a reference, `{@KEY}`.
"""

import re
from collections.abc import Callable, Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from rulepress.model.keys import NO_KEY, Key

FIGURE = r"[-+−]?[0-9]{1,12}(?:\.[0-9]{1,6})?"
TERM_ID = r"[^\W\d_][\w-]*"
PLACEHOLDER = re.compile(r"n[0-9]+")
# A star that means “times”, as in 2*3, (a+b)*2 and 2*X, and is no emphasis.
_TIMES = re.compile(r"(?:(?<=[0-9)}])|(?<=\b[A-Z]))\*(?=[0-9({]|[A-Z]\b)")
# Thai and CJK, as ranges for a character class. They have no spaces between words.
UNSPACED_LETTERS = r"\u0e00-\u0eff\u2e80-\ud7ff"
# Without spaces, any italics start and end between two letters.
_STAR_IN_A_WORD = re.compile(rf"(?<=[\w)}}])(?<![{UNSPACED_LETTERS}])\*(?=[\w({{])")
_WORD_WITH_STARS = re.compile(r"[\w*(){}]+")
_ITALICS = re.compile(r"\*(?=[^\s*])[^*]*[^\s*]\*")
REFERENCE = r"[^\s{}|]+"
# The target of a Markdown link or picture, which is no prose.
LINK_TARGET = re.compile(r"(?<!\\)\]\(([^()\s]*)\)")
# What `model/inline.py` puts around links after lowering.
_INLINE_MARK = re.compile("\ufdd8[^\ufdd9]*\ufdd9")
_MARKS = re.compile(
    r"\\([!-/:-@\[-`{-~])|(?<![^\W_])`(?P<code>[^`]+)`|(?<!\s)\*+|\*+(?!\s)|\b_{1,2}(?=[^\s_])|(?<=[^\s_])_{1,2}\b"
)

_INSIDE = re.compile(
    rf"\s*(?:(?:(?P<figure>{FIGURE}|n[0-9]+)|@(?P<reference>{REFERENCE}))(?:\s+|$|(?=\|)))?"
    rf"(?:(?P<icon>:)?(?P<term>{TERM_ID})\s*)?(?:\|(?P<forms>.*))?",
    re.DOTALL,
)
# Escapes, and what looks like another template language, are text.
_SCAN = re.compile(
    r"\\.|\{\{[^{}]*\}\}|\{%[^{}]*%\}|\{#[^{}]*#\}|\{(?P<inside>[^{}\n]*)\}|(?P<open>\{)", re.DOTALL
)


class MarkupError(ValueError):
    """A brace that is no token."""

    hint = (
        "Write {2 stone}, {3}, {stone}, {:stone}, {2|space|spaces} or {@cards/well/title}. "
        "For a brace that prints, write \\{."
    )


class Token(NamedTuple):
    """What stands in braces. `forms` are the words to print: one, or one for each plural form.

    `reference` is the key of the value to print. With a term, that value is the term's figure.
    """

    figure: str = ""
    term: str = ""
    icon_only: bool = False
    forms: tuple[str, ...] = ()
    reference: Key = NO_KEY

    def __str__(self) -> str:
        name = f":{self.term}" if self.icon_only else self.term
        figure = f"@{self.reference}" if self.reference else self.figure
        return "{" + "|".join((f"{figure} {name}".strip(), *self.forms)) + "}"

    @property
    def shows_icon(self) -> bool:
        return bool(self.term) and (self.icon_only or bool(self.figure or self.reference))


def parse(text: str) -> list[str | Token]:
    """The text as runs of plain text and tokens. Raises MarkupError."""
    return list(_parsed(text)) if "{" in text else [text]


# Each step that checks or resolves a text parses it again.
@lru_cache(maxsize=16384)
def _parsed(text: str) -> tuple[str | Token, ...]:
    parts: list[str | Token] = []
    start = 0
    for match in _SCAN.finditer(text):
        if match["open"]:
            raise MarkupError(f"a brace is not closed in “{text[match.start() :][:30]}”")
        if match["inside"] is None:
            continue
        inside = _INSIDE.fullmatch(match["inside"])
        if not inside or not (inside["figure"] or inside["term"] or inside["reference"]):
            raise MarkupError(f"“{match[0][:40]}” is not an amount, a figure or a term")
        forms = () if inside["forms"] is None else tuple(form.strip() for form in inside["forms"].split("|"))
        if not all(forms):
            raise MarkupError(f"“{match[0][:40]}” has no word after its |")
        figure, term, reference = (inside[name] or "" for name in ("figure", "term", "reference"))
        token = Token(figure, term, bool(inside["icon"]), forms, Key.parse(reference))
        parts += (text[start : match.start()], token)
        start = match.end()
    return (*parts, text[start:])


def tokens(text: str) -> list[Token]:
    return [part for part in parse(text) if isinstance(part, Token)]


def join(parts: Iterable[str | Token]) -> str:
    return "".join(map(str, parts))


def map_tokens(text: str, change: Callable[[Token], str | Token]) -> str:
    return join(change(part) if isinstance(part, Token) else part for part in parse(text))


def without_figures(text: str) -> tuple[str, dict[str, str]]:
    """The text with n1, n2… for its figures, as a catalog holds it, and the figures."""
    hidden, figures = _without_figures(text)
    return hidden, dict(figures)


@lru_cache(maxsize=16384)
def _without_figures(text: str) -> tuple[str, dict[str, str]]:
    figures: dict[str, str] = {}

    def hide(token: Token) -> Token:
        if not token.figure:
            return token
        name = f"n{len(figures) + 1}"
        figures[name] = token.figure
        return token._replace(figure=name)

    return map_tokens(text, hide), figures


def has_words(text: str) -> bool:
    """Whether a translator has anything to do: `{2 stone}` and `3` need nobody."""
    return any(part.forms if isinstance(part, Token) else any(map(str.isalpha, part)) for part in parse(text))


def escape(text: str) -> str:
    """Markup that prints `text` exactly."""
    return re.sub(r"[\\{*_`]", r"\\\g<0>", text)


def plain(text: str) -> str:
    """Localized markup as bare words, for messages and file metadata."""
    text = _INLINE_MARK.sub("", text)
    named = {token.term for token in tokens(text) if not token.icon_only}

    def words(token: Token) -> str:
        if token.icon_only and not token.figure and token.term in named:
            return ""
        word = token.forms[0] if token.forms else token.term or str(token.reference)
        return escape(f"{token.figure} {word}".strip())

    bare = _MARKS.sub(_unmarked, map_tokens(replace_printed_stars(text, "\\*"), words))
    return " ".join(bare.split())


@lru_cache(maxsize=256)
def printed_stars(text: str) -> frozenset[int]:
    """The positions of the stars that Markdown would take for italics, though they were not meant so.

    Those are times signs, and a word's only inner star, as in “Spieler*innen”. Inner stars stay Markdown's
    where another star needs one as its partner, as in “*a card*s”.
    """
    times = {star.start() for star in _TIMES.finditer(text)}
    inner: set[int] = set()
    for word in _WORD_WITH_STARS.finditer(text):
        stars = [star.start() for star in _STAR_IN_A_WORD.finditer(text, *word.span())]
        inner.update(stars if len(stars) == 1 else ())
    others = re.sub(r"\\.|\*\*|(?<!\S)\*(?!\S)", ".", _replaced_at(text, times | inner, "."))
    return frozenset(times if "*" in _ITALICS.sub("", others) else times | inner)


def replace_printed_stars(text: str, stand_in: str) -> str:
    return _replaced_at(text, printed_stars(text), stand_in) if "*" in text else text


def _replaced_at(text: str, positions: Container[int], stand_in: str) -> str:
    return re.sub(r"\*", lambda star: stand_in if star.start() in positions else "*", text)


def _unmarked(mark: re.Match[str]) -> str:
    """A backtick that follows a letter, as in “don`t”, opens no code and is no mark."""
    return mark[1] or re.sub(r"\\([\\{*_`])", r"\1", mark["code"] or "")
