"""Mark the words in which two texts differ."""

import re
from difflib import SequenceMatcher
from itertools import groupby

from rulepress.model import markup
from rulepress.model.inline import Verbatim, walk
from rulepress.model.inline_parser import parse
from rulepress.model.markup import Token

# Chinese and Japanese have no spaces, so each character is compared on its own.
_PIECE = re.compile(r"[\u2e80-\u9fff]|\w+|\s+|.")


def highlighted(old: str, new: str) -> tuple[str, str]:
    """Return both texts with the differing words in bold.

    Their own emphasis stays only if it is the change.
    """
    if not old or not new:
        return _without_emphasis(old), _without_emphasis(new)
    before, after = _pieces(_without_emphasis(old)), _pieces(_without_emphasis(new))
    if before == after:
        return old, new
    matcher = SequenceMatcher(None, _words(before), _words(after), autojunk=False)
    blocks = matcher.get_matching_blocks()
    same_before = {block.a + offset for block in blocks for offset in range(block.size)}
    same_after = {block.b + offset for block in blocks for offset in range(block.size)}
    return _in_bold(before, same_before), _in_bold(after, same_after)


def _without_emphasis(text: str) -> str:
    leaves = (node.text if isinstance(node, Verbatim) else node for node in walk(parse(text)))
    bare = markup.join(
        markup.escape(leaf) if isinstance(leaf, str) else leaf
        for leaf in leaves
        if isinstance(leaf, str | Token)
    )
    return "\n".join(" ".join(line.split()) for line in bare.split("\n"))


def _pieces(text: str) -> list[str]:
    """Split a text into words, tokens, punctuation and the spaces between them."""
    pieces: list[str] = []
    for part in markup.parse(text):
        pieces += [str(part)] if isinstance(part, Token) else re.findall(rf"\\.|{_PIECE.pattern}", part)
    return pieces


def _words(pieces: list[str]) -> list[str]:
    """Return the pieces to compare, without spaces. A figure is the same with braces and without."""
    return [piece.strip("{}") for piece in pieces if not piece.isspace()]


def _in_bold(pieces: list[str], same: set[int]) -> str:
    """Join the pieces, with changed words in bold. `same` has the others' positions, not counting spaces."""
    words = [index for index, piece in enumerate(pieces) if not piece.isspace()]
    # An escaped star cannot stand between Markdown's own.
    changed = {
        index for position, index in enumerate(words) if position not in same and pieces[index][0] != "\\"
    }
    runs = groupby(enumerate(pieces), key=lambda item: item[0] in changed)
    texts = ((is_changed, "".join(piece for _, piece in run)) for is_changed, run in runs)
    return "".join(f"**{text}**" if is_changed else text for is_changed, text in texts)
