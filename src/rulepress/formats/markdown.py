"""Parse CommonMark with tables, strikethrough and our brace tokens."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

from rulepress.model import limits
from rulepress.model.inline_parser import printed_stars

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

# A noncharacter stands for the | inside a token, which would otherwise end a table's cell.
_BAR = "\ufdd0"
_WITH_FORMS = re.compile(r"\{(?![\s{])[^{}\n|]*[^{}\n|\s]\\?\|[^{}\n]*\}")
_BRACES = re.compile(r"\{\{[^{}]*\}\}|\{[^{}]{0,300}\}|\{")
# CommonMark has no footnotes, and would take a short one for the address of a link.
_FOOTNOTE = re.compile(r"(?m)^\[(?=\^[^\]\n]+\]:)")
# The parser silently drops what lies deeper than its limit, so the reader stops well before that.
_DEEPEST = 4 * limits.NESTING


def prepared(text: str) -> str:
    """Hide the bars in tokens and escape footnotes, ready for `parse`. Line numbers stay the same."""
    text = _WITH_FORMS.sub(lambda token: re.sub(r"\\?\|", _BAR, token[0]), text)
    return _FOOTNOTE.sub(r"\\[", text)


def with_bars(text: str) -> str:
    """Restore the bars that `prepared` hid."""
    return text.replace(_BAR, "|")


def parse(text: str, references: dict[str, Any], *, html_blocks: bool = True) -> "SyntaxTreeNode":
    """Parse Markdown into a syntax tree.

    `references` collects link definitions. Without `html_blocks`, tags are part of paragraphs.
    """
    from markdown_it.tree import SyntaxTreeNode

    return SyntaxTreeNode(_parser(html_blocks).parse(text, references))


def inline_tokens(node: "SyntaxTreeNode") -> "list[Token]":
    """Return the parts of a paragraph, a heading or a table's cell."""
    inline = node.children[0].token if node.children else None
    return (inline and inline.children) or []


@cache
def _parser(html_blocks: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"])
    # An escaped brace must stay apart from one that starts a token.
    parser.disable("text_join" if html_blocks else ["text_join", "html_block"])
    parser.inline.ruler.before("escape", "braces", _braces)
    parser.inline.ruler.before("emphasis", "star", _printed_star)
    return parser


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
