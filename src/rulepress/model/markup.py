"""Parse the brace tokens inside a text: `{2 stone}`, `{3}`, `{stone}`, `{:stone}` and `{stone|pietre}`.

Sources, catalogs and revision files share this one syntax. `inline_parser.py` reads the emphasis around it.
Two more tokens end at the localize stage: an inflected word, `{2|space|spaces}`, and a reference, `{@KEY}`.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from rulepress.model.keys import NO_KEY, Key

FIGURE = r"[-+−]?[0-9]{1,12}(?:\.[0-9]{1,6})?"
TERM_ID = r"[^\W\d_][\w-]*"
PLACEHOLDER = re.compile(r"n[0-9]+")
REFERENCE = r"[^\s{}|]+"

_INSIDE = re.compile(
    rf"\s*(?:(?:(?P<figure>{FIGURE}|n[0-9]+)|@(?P<reference>{REFERENCE}))(?:\s+|$|(?=\|)))?"
    rf"(?:(?P<icon>:)?(?P<term>{TERM_ID})\s*)?(?:\|(?P<forms>.*))?",
    re.DOTALL,
)
# Finds braces. Escapes, and the braces of other template languages such as {{x}}, are plain text.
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
    """A parsed brace token. `forms` are the words to print: one, or one for each plural form.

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
    """Split a text into its tokens and the typed text between them. Raises MarkupError."""
    parts: list[str | Token] = []
    done = 0
    for start, end, token in token_spans(text):
        parts += (text[done:start], token)
        done = end
    return [*parts, text[done:]]


@lru_cache(maxsize=16384)
def token_spans(text: str) -> tuple[tuple[int, int, Token], ...]:
    """Find each token, with the positions at which it starts and ends. Raises MarkupError."""
    spans = []
    for match in _SCAN.finditer(text):
        if match["open"]:
            raise MarkupError(f"a brace is not closed in “{text[match.start() :][:30]}”")
        if match["inside"] is not None:
            spans.append((*match.span(), _token(match[0])))
    return tuple(spans)


@lru_cache(maxsize=4096)
def _token(braces: str) -> Token:
    inside = _INSIDE.fullmatch(braces[1:-1])
    if not inside or not (inside["figure"] or inside["term"] or inside["reference"]):
        raise MarkupError(f"“{braces[:40]}” is not an amount, a figure or a term")
    forms = () if inside["forms"] is None else tuple(form.strip() for form in inside["forms"].split("|"))
    if not all(forms):
        raise MarkupError(f"“{braces[:40]}” has no word after its |")
    figure, term, reference = (inside[name] or "" for name in ("figure", "term", "reference"))
    return Token(figure, term, bool(inside["icon"]), forms, Key.parse(reference))


def with_braces_replaced(text: str, change: Callable[[str], str]) -> str:
    """Replace all that would be read as a token, right or wrong, by what `change` makes of it."""
    return _SCAN.sub(lambda it: change(it[0]) if it["open"] or it["inside"] is not None else it[0], text)


def tokens(text: str) -> list[Token]:
    return [token for _, _, token in token_spans(text)]


def join(parts: Iterable[str | Token]) -> str:
    return "".join(map(str, parts))


def map_tokens(text: str, change: Callable[[Token], str | Token]) -> str:
    """Replace each token in `text` by what `change` returns for it."""
    return join(change(part) if isinstance(part, Token) else part for part in parse(text))


def without_figures(text: str) -> tuple[str, dict[str, str]]:
    """Replace the figures by n1, n2…, as catalogs do. Return the text, and the figures by name."""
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
    """Tell whether a text has words to translate. `{2 stone}` and `3` have none."""
    return any(part.forms if isinstance(part, Token) else any(map(str.isalpha, part)) for part in parse(text))


def escape(text: str) -> str:
    """Return markup that prints `text` exactly."""
    return re.sub(r"[\\{*_`]", r"\\\g<0>", text)
