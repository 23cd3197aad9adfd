"""Localized markup to HTML. Nothing that a user typed is ever taken for HTML."""

import re
from collections.abc import Callable
from functools import cache
from html import escape
from typing import TYPE_CHECKING

from rulepress.localize.language import number
from rulepress.model import markup
from rulepress.model.markup import Token

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# A noncharacter, which sources cannot hold, keeps a token's place while Markdown runs.
_TOKEN = "\ufdd0"
_MARKDOWN = re.compile(r"[*_`\\\n]")


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero", {"breaks": True}).enable(["emphasis", "escape", "newline", "backticks"])


def to_html(text: str, locale: str, icon_url: Callable[[str], str], *, compact: bool = False) -> str:
    """With `compact`, an amount that has an icon drops its word."""
    parts = markup.parse(text.replace(_TOKEN, ""))
    prose = "".join(_TOKEN if isinstance(part, Token) else part for part in parts)
    if _MARKDOWN.search(prose):
        html = re.sub(r"(?:<br>\n){2,}", '<span class="paragraph"></span>', _markdown().renderInline(prose))
    else:
        html = escape(prose)
    tokens = (part for part in parts if isinstance(part, Token))
    return re.sub(_TOKEN, lambda _: _token_html(next(tokens), locale, icon_url, compact), html)


def _token_html(token: Token, locale: str, icon_url: Callable[[str], str], compact: bool) -> str:
    figure = number(token.figure, locale) if token.figure else ""
    word = escape(token.forms[0] if token.forms else token.term)
    url = icon_url(token.term) if token.shows_icon else ""
    icon = f'<img class="icon" src="{url}" alt="{word}">' if url else ""
    if icon and (token.icon_only or compact):
        return f'<span class="amount">{figure}{icon}</span>' if figure else icon
    words = "\xa0".join(part for part in (figure, word) if part)
    # The icon stays with the last word.
    start, space, last = words.rpartition(" ")
    return f'{start}{space}<span class="together">{last} {icon}</span>' if icon else words
