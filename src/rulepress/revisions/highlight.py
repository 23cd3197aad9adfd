"""Find and mark the sentences and words in which two texts differ."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher
from itertools import groupby

from rulepress.model import markup
from rulepress.model.inline import Verbatim, walk
from rulepress.model.inline_parser import parse, plain
from rulepress.model.markup import Token

# Chinese and Japanese have no spaces, so each character is compared on its own.
_PIECE = re.compile(r"[\u2e80-\u9fff]|\w+|\s+|.")
_ENDS, _UNSPACED_ENDS = frozenset(".!?"), frozenset("。！？")


def sentences(text: str) -> list[str]:
    """Split a text into its sentences, without their emphasis."""
    found, pieces = [""], _pieces(without_emphasis(text))
    for before, piece, after in zip(["", *pieces], pieces, [*pieces[1:], ""], strict=False):
        # A full stop before a small letter or a figure ends an abbreviation.
        goes_on = after[:1].islower() or after.lstrip("{")[:1].isdigit()
        if "\n" in piece or (piece.isspace() and before in _ENDS and not (goes_on and before == ".")):
            found.append("")
        else:
            found[-1] += piece
            found += [""] if piece in _UNSPACED_ENDS else []
    return [sentence.strip() for sentence in found if sentence.strip()]


def changed_sentences(old: str, new: str) -> tuple[list[str], list[str]]:
    """Return the sentences of each text that the other does not have in the same place."""
    before, after = sentences(old), sentences(new)
    spans = [span for span in SequenceMatcher(None, before, after, False).get_opcodes() if span[0] != "equal"]
    return (
        [sentence for _, start, end, _, _ in spans for sentence in before[start:end]],
        [sentence for _, _, _, start, end in spans for sentence in after[start:end]],
    )


def excerpt(text: str, chosen: Collection[str]) -> str:
    """Return the `chosen` sentences of a text, with an ellipsis wherever others are left out between them."""
    runs = groupby(sentences(text), key=chosen.__contains__)
    return " … ".join(" ".join(run) for is_chosen, run in runs if is_chosen)


def opening(text: str, length: int) -> str:
    """Return about the first `length` letters of a text, without its emphasis."""
    shown, letters = "", 0
    for piece in _pieces(without_emphasis(text)):
        if letters > length and piece.isspace():
            return f"{shown.rstrip(' ·,;:.')}…"
        shown += piece
        letters += len(plain(piece)) if piece.startswith("{") else len(piece)
    return shown


def highlighted(old: str, new: str) -> tuple[str, str]:
    """Return both texts with the differing words in bold.

    Their own emphasis stays only if it is the change.
    """
    if not old or not new:
        return without_emphasis(old), without_emphasis(new)
    before, after = _pieces(without_emphasis(old)), _pieces(without_emphasis(new))
    if before == after:
        return old, new
    matcher = SequenceMatcher(None, _words(before), _words(after), autojunk=False)
    blocks = matcher.get_matching_blocks()
    same_before = {block.a + offset for block in blocks for offset in range(block.size)}
    same_after = {block.b + offset for block in blocks for offset in range(block.size)}
    return _in_bold(before, same_before), _in_bold(after, same_after)


def without_emphasis(text: str) -> str:
    """Return a text's markup without its bold, italics and code."""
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
