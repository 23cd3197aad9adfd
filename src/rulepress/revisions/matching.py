"""Decide which old item of a list is which new one, and which of them have changed places."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise

from rulepress.model import markup
from rulepress.model.pairing import Pairing
from rulepress.revisions.format1 import is_picture
from rulepress.revisions.parts import Part

# Two items without an id are the same one if they share this part of their words.
_ALIKE = 0.5
# Things with different names often have much alike, such as “to any target”, and must share more.
_RENAMED = 0.75
# Texts longer than this share many words by chance, and so they are compared by pairs of words.
_FEW_WORDS = 30
# Chinese and Japanese have no spaces, so each character counts as a word.
_WORD = re.compile(r"[\u2e80-\u9fff]|\w+")


def pair_in_order(old: Sequence[Part], new: Sequence[Part]) -> dict[Part, Part]:
    """Return the earlier item of each new one, in a list whose order prints."""
    is_reordered = Counter(part.content for part in old) == Counter(part.content for part in new)
    if len(old) == len(new) and not is_reordered and all(part.is_known_by_position for part in (*old, *new)):
        return dict(zip(new, old, strict=True))
    earlier = pair_items(old, new).earlier
    sure = {was: now for now, was in earlier.items() if _is_surely(was, now)}
    fixed = set(still_in_order([part for part in old if part in sure], new, sure))
    gaps = _gaps(old, fixed) | _gaps(new, {sure[part] for part in fixed})
    # An item that is only alike, and stands elsewhere, is more likely another one than one that also moved.
    earlier = {now: was for now, was in earlier.items() if was in sure or gaps[was] == gaps[now]}
    paired = {*earlier, *earlier.values()}
    left: dict[int, tuple[list[Part], list[Part]]] = defaultdict(lambda: ([], []))
    for side, parts in enumerate((old, new)):
        for part in (part for part in parts if part not in paired):
            left[gaps[part]][side].append(part)
    return earlier | {come[0]: gone[0] for gone, come in left.values() if _is_rewritten(gone, come)}


def _is_surely(was: Part, now: Part) -> bool:
    return was.content == now.content or now.role == "with-id" or _have_same_name(was, now)


def _have_same_name(was: Part, now: Part) -> bool:
    return bool(was.name and now.name and was.name.content == now.name.content)


def _gaps(parts: Sequence[Part], fixed: Collection[Part]) -> dict[Part, int]:
    """Return, for each part, how many of the `fixed` ones come before it."""
    return dict(zip(parts, accumulate((part in fixed for part in parts), initial=0), strict=False))


def _is_rewritten(gone: Sequence[Part], come: Sequence[Part]) -> bool:
    """Tell whether a text with no id or name has taken the place of another, and kept some word of it."""
    are_texts = all(
        it.role == "without-id" and not it.name and len(it.values()) == 1 for it in (*gone, *come)
    )
    if not are_texts or len(gone) != 1 or len(come) != 1 or (gone[0].text is None) != (come[0].text is None):
        return False
    return _shared_part(_words(gone[0]), _words(come[0])) > 0


def pair_items(
    old: Sequence[Part], new: Sequence[Part], wins_tie: Callable[[Part, Part], bool] = lambda was, now: False
) -> Pairing[Part]:
    """Match the items of one list.

    Different ids from the author mean different things, unless all else is the same. Only items without an
    id are matched by likeness.
    """
    pairing = Pairing(old, new)
    pairing.by_equal(*[lambda part: (part.id, part.content)] * 2)
    pairing.by_equal(*[lambda part: part.content] * 2)
    pairing.by_equal(identity_of, lambda part: identity_of(part) if part.role == "with-id" else None)
    words = cache(_words)

    def likeness(was: Part, now: Part) -> float:
        if "with-id" in (was.role, now.role) or (was.text is None) != (now.text is None):
            return 0
        has_same_name = _have_same_name(was, now)
        shared = _shared_part(words(was), words(now))
        is_alike = _keeps_its_fields(was, now) if was.name and now.name else shared >= _ALIKE
        is_same = is_alike or has_same_name or was.id == now.id
        # A made id may have a number for its position, so the same words count for more than the same id.
        return shared + has_same_name + 0.1 * (was.id == now.id) + 0.01 * wins_tie(was, now) if is_same else 0

    pairing.by_likeness(likeness, words, words)
    pairing.by_equal(identity_of, identity_of)
    return pairing


def _keeps_its_fields(was: Part, now: Part) -> bool:
    """Tell whether a thing with another name is so much the same that it was only renamed."""
    before, after = (
        [word for value in part.values() if value is not part.name for word in _words_in(value.text or "")]
        for part in (was, now)
    )
    return _shared_part(before, after) >= _RENAMED


def likeness_of(first: str, second: str) -> float:
    """Return the share of their words that two texts have in common."""
    return _shared_part(_words_in(first), _words_in(second))


def identity_of(part: Part) -> Hashable:
    return part.id, part.text is None


def _words(part: Part) -> list[str]:
    return [word for value in part.values() for word in _words_in(value.text or "")]


def _words_in(text: str) -> list[str]:
    """Split a text into its words and tokens. A picture counts as one word."""
    words: list[str] = []
    for piece in [] if is_picture(text) else markup.parse(text):
        words += _WORD.findall(piece.casefold()) if isinstance(piece, str) else [piece.figure + piece.term]
    return words or [text]


def _shared_part(first: Sequence[str], second: Sequence[str]) -> float:
    is_long = min(len(first), len(second)) > _FEW_WORDS
    one, other = (Counter[Hashable](pairwise(words) if is_long else words) for words in (first, second))
    return 2 * (one & other).total() / (one.total() + other.total() or 1)


def pair_heads(old: Part, new: Part) -> dict[Part, Part]:
    """Return the later head of each column. One without an id that was reworded is known by its cells."""

    def cells(head: Part) -> list[str]:
        table = head.ancestors[1]
        return [cell.text or "" for row in table.items for cell in row.children if cell.head is head]

    def likeness(was: Part, now: Part) -> float:
        shared = _shared_part(cells(was), cells(now))
        return shared if shared >= _ALIKE and was.role == now.role == "without-id" else 0

    pairing = pair_items(old.items, new.items)
    pairing.by_likeness(likeness, cells, cells)
    return {earlier: head for head, earlier in pairing.earlier.items()}


def displaced_items(old: Part, pairs: Sequence[tuple[Part, Part]]) -> tuple[tuple[Part, Part], ...]:
    """Return the fewest items whose moving explains a list's new order. Of two that swapped, return both."""
    later = {was: now for was, now in pairs if now.is_item}
    before, after = [part for part in old.children if part in later], list(later.values())
    shifted = [was for was, now in zip(before, after, strict=True) if later[was] is not now]
    stayed = set(still_in_order(before, after, later)) if len(shifted) > 2 else set(before) - set(shifted)
    return tuple((was, later[was]) for was in before if was not in stayed)


def still_in_order(old: Sequence[Part], new: Sequence[Part], later: dict[Part, Part]) -> Iterator[Part]:
    """Yield the largest set of old parts that still come in the same order, last first."""
    positions = {part: index for index, part in enumerate(new)}
    # The lowest position at which a rising run of each length ends, and the part at its end.
    ends: list[int] = []
    last: list[Part] = []
    before: dict[Part, Part | None] = {}
    for part in old:
        length = bisect_left(ends, positions[later[part]])
        before[part] = last[length - 1] if length else None
        ends[length : length + 1], last[length : length + 1] = [positions[later[part]]], [part]
    current = last[-1] if last else None
    while current:
        yield current
        current = before[current]
