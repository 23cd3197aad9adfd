"""Localized markup to HTML. Nothing that a user typed is ever taken for HTML."""

import re
from collections.abc import Callable
from functools import cache
from html import escape
from typing import TYPE_CHECKING, TypeAlias

from rulepress.localize.language import number
from rulepress.model import markup
from rulepress.model.markup import Token
from rulepress.typeset.html.data import PYTHON_VALUE

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# What prints an amount that has no word, from its figure, its <img> and its term.
Amount: TypeAlias = Callable[[str, str, str], str]
# A noncharacter, which sources cannot hold, keeps a token's place while Markdown runs.
_TOKEN = "\ufdd0"
# Another stands for a space where the line must not break.
_GLUE = "\ufdd1"
# A third hides a star that prints.
_STAR = "\ufdd2"
# Thai and CJK break between letters, so a word there must not be taken to reach the next space.
_WORD = rf"[^ \n<>{_GLUE}{markup.UNSPACED_LETTERS}\uff00-\uffef]"
_GLUED = re.compile(rf"(?<!{_WORD}){_WORD}*(?:{_GLUE}(?:<img[^>]*>|{_WORD}*))+")
_LAST_TWO_WORDS = re.compile(r" ([^ \n<>]+) ([^ \n<>]+)$")
# A short last word does not stand alone on a text's last line.
_WIDOWS_FROM = 30
_LONGEST_ENDING = 18
_BOLD = re.compile(r"(?<![\\*])\*\*(?=[^\s*])([^*\n]*[^\s*\\])\*\*(?!\*)")
# Code starts a word, and ends one unless it is a single word. Any other backtick is someone's apostrophe.
_BACKTICK = re.compile(r"\\.|``+.+?``+|(?<!\w)`(?:[^`\s]+`|[^`]+`(?!\w))|(?P<apostrophe>`)", re.DOTALL)
# Pasted text brings these, and no font has glyphs for them.
_SEPARATORS = {0x85: "\n", 0x2028: "\n", 0x2029: "\n\n"}
_MARKDOWN = re.compile(r"[*_`\\]")


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "escape", "backticks"])


def figure_beside_icon(figure: str, icon: str, term: str) -> str:
    return f'<span class="amount">{figure}{icon}</span>'


def to_html(
    text: str,
    locale: str,
    icon_url: Callable[[str], str],
    *,
    compact: bool = False,
    amount: Amount = figure_beside_icon,
    finish: Callable[[str], str] = str,
) -> str:
    """With `compact`, an amount that has an icon drops its word.

    `finish` gets the HTML before words are kept together.
    """
    text = text.translate(_SEPARATORS)
    parts = markup.parse(markup.replace_printed_stars(re.sub(f"[{_TOKEN}-{PYTHON_VALUE}]", "", text), _STAR))
    prose = "".join(_TOKEN if isinstance(part, Token) else part for part in parts)
    html = _emphasis(_keep_apostrophes(prose)) if _MARKDOWN.search(prose) else escape(prose)
    tokens = (part for part in parts if isinstance(part, Token))
    html = re.sub(_TOKEN, lambda _: _token_html(next(tokens), locale, icon_url, compact, amount), html)
    html = finish(html.replace(_STAR, "*"))
    # A margin and a kept line end look like a space and a <br>, and are much quicker to lay out.
    html = html.replace('"> <img class="icon"', '"><img class="icon next"').replace("<br>\n", "\n")
    html = html.replace(' <img class="icon"', f'{_GLUE}<img class="icon"')
    if (
        len(prose) > _WIDOWS_FROM
        and (ending := _LAST_TWO_WORDS.search(html))
        and len(ending[0]) <= _LONGEST_ENDING
    ):
        html = f"{html[: ending.start()]} {ending[1]}{_GLUE}{ending[2]}"
    # A no-break space would hold words together too, but a search of the PDF would not find it.
    html = _GLUED.sub(lambda run: f'<span class="together">{run[0].replace(_GLUE, " ")}</span>', html)
    if "\n" in html:
        html = re.sub(r" *\n\s*\n *", '<span class="paragraph"></span>', html)
        return f'<span class="lines">{html}</span>'
    return html


def _keep_apostrophes(prose: str) -> str:
    return _BACKTICK.sub(lambda match: "\\`" if match["apostrophe"] else match[0], prose)


def _emphasis(prose: str) -> str:
    """Markdown, except that bold may start and end next to any punctuation."""
    prose = _BOLD.sub(rf"**{_GLUE}\1{_GLUE}**", prose)
    html: str = _markdown().renderInline(prose)
    return html.replace(_GLUE, "")


def _token_html(
    token: Token, locale: str, icon_url: Callable[[str], str], compact: bool, amount: Amount
) -> str:
    figure = number(token.figure, locale) if token.figure else ""
    word = escape(token.forms[0] if token.forms else token.term)
    url = icon_url(token.term) if token.shows_icon else ""
    icon = f'<img class="icon" src="{url}" alt="{word}">' if url else ""
    if icon and (token.icon_only or compact):
        return amount(figure, icon, token.term) if figure else icon
    return _GLUE.join(part for part in (figure, word, icon) if part)
