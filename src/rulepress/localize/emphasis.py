"""Whether a text's bold and italics are closed, judged as typeset/html/text.py prints them."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from rulepress.model import markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# As in print, bold may start and end next to any punctuation.
_BOLD = re.compile(r"(?<![\\*])\*\*(?=[^\s*])([^*\n]*[^\s*\\])\*\*(?!\*)")
_DOUBLE = re.compile(r"\*{2,}|(?<![\w])__(?=[^\W_])|(?<=[^\W_])__(?!\w)")
_OPENING = re.compile(r"(?<![\w*])[*_](?=[^\s*_])")
_CLOSING = re.compile(r"(?<=[^\s*_])[*_](?![\w*])")


class Emphasis(NamedTuple):
    """How many spans a text has, and how many of its marks print because they open or close none."""

    spans: int = 0
    double_marks: int = 0
    opening_marks: int = 0
    closing_marks: int = 0


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "backticks"])


def emphasis_of(text: str) -> Emphasis:
    """Raises MarkupError."""
    parts = markup.parse(markup.LINK_TARGET.sub("]", markup.replace_printed_stars(text, "x")))
    prose = re.sub(r"\\[\\*_`]", ".", "".join(part if isinstance(part, str) else "x" for part in parts))
    if not re.search("[*_]", _BOLD.sub(r"\1", prose)):
        return Emphasis(len(_BOLD.findall(prose)))
    nodes = _markdown().parseInline(_BOLD.sub(r"**x\1x**", prose))[0].children or []
    printed = "".join(node.content if node.type == "text" else "x" for node in nodes)
    spans = sum(node.type.endswith("_open") for node in nodes)
    return Emphasis(spans, *(len(marks.findall(printed)) for marks in (_DOUBLE, _OPENING, _CLOSING)))
