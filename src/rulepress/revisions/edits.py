"""Find the edits between two trees: of one document or one card, then and now."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from rulepress.model import markup
from rulepress.model.keys import GAME, Key
from rulepress.model.pairing import Pairing
from rulepress.revisions.format1 import GAME_VALUES, is_picture
from rulepress.revisions.parts import COLUMNS, Part, named_around

EditKind: TypeAlias = Literal[
    "changed", "new", "removed", "moved", "order", "art", "pictured", "layout", "marking"
]

# Two items without an id are the same one if they share this part of their words.
_ALIKE = 0.5
# Texts longer than this share many words by chance, and so they are compared by pairs of words.
_FEW_WORDS = 30
# Chinese and Japanese have no spaces, so each character counts as a word.
_WORD = re.compile(r"[\u2e80-\u9fff]|\w+")


class Edit(NamedTuple):
    """One difference. `old` and `new` are the part then and now, and None where it does not exist.

    For "order" they are the list, and `displaced` has its items that changed places. For "new" and "removed",
    `displaced` has the items in it that only moved. `causes` are the keys of the terms and quoted values
    that explain all of the edit. `unprinted` are the values in it that print no words.
    """

    kind: EditKind
    old: Part | None
    new: Part | None
    displaced: tuple[tuple[Part, Part], ...] = ()
    causes: tuple[Key, ...] = ()
    unprinted: frozenset[Part] = frozenset()

    @property
    def part(self) -> Part:
        """The part as it is now, or else as it was."""
        found = self.new or self.old
        assert found
        return found

    @property
    def texts(self) -> tuple[str, str]:
        """The markup of a value, then and now."""
        return (self.old.text or "" if self.old else ""), (self.new.text or "" if self.new else "")

    @property
    def own_values(self) -> list[Part]:
        """The values of a new or removed part, without those that only moved."""
        moved = {value for pair in self.displaced for part in pair for value in part.values()}
        return [value for value in self.part.values() if value not in moved]

    def is_under(self, key: Key) -> bool:
        """Tell whether `key` names this edit, then or now, or something that holds it."""
        parts = (part for side in (self.old, self.new) if side for part in (side, *side.ancestors))
        # A Markdown section holds its paragraphs, though their keys do not say so.
        return any(part.key.is_under(key) for part in parts) or any(
            cause.is_under(key) for cause in self.of_game
        )

    def concerns(self, key: Key) -> bool:
        """Tell whether `key` names this edit, one of its causes, or a value that came or went with it."""
        inside = self.own_values if self.kind in ("new", "removed") else [now for _, now in self.displaced]
        return self.is_under(key) or any(
            own.is_under(key) for own in (*self.causes, *(it.key for it in inside))
        )

    @property
    def of_game(self) -> tuple[Key, ...]:
        """The game's own key, if this edits the copy of its title or author that a document records."""
        name = GAME_VALUES.get(Key(self.part.key.steps[1:]))
        return (GAME / name,) if name else ()


class TreeComparison:
    """The edits between two trees. `later` has, for each old part, the part that it has become."""

    def __init__(self, old: Part, new: Part) -> None:
        self.edits: list[Edit] = []
        self.later: dict[Part, Part] = {}
        self._columns: dict[Part, Part] = {}
        self._compare(old, new)
        self._find_moves(old, new)

    def _compare(self, old: Part, new: Part) -> None:
        self.later[old] = new
        if old.text is not None and new.text is not None:
            if old.content != new.content:
                self.edits.append(Edit("art" if is_picture(new.text) else "changed", old, new))
            return
        earlier = self._pair_children(old, new)
        if displaced := _displaced(old, [(earlier[part], part) for part in new.children if part in earlier]):
            self.edits.append(Edit("order", old, new, displaced))
        kept = set(earlier.values())
        for child in new.children:
            if child in earlier:
                self._compare(earlier[child], child)
            else:
                self.edits.append(Edit("new", None, child))
        self.edits += (Edit("removed", child, None) for child in old.children if child not in kept)

    def _pair_children(self, old: Part, new: Part) -> dict[Part, Part]:
        """Return the earlier part of each child that has one."""
        if new.id == COLUMNS and not new.is_item:
            self._columns |= (heads := _pair_heads(old, new))
            items = {head: earlier for earlier, head in heads.items()}
        else:
            items = pair_items(old.items, new.items).earlier
        paired = set(items.values())
        rest = Pairing(
            (part for part in old.children if part not in paired),
            (part for part in new.children if part not in items),
        )
        # A table's columns come before its rows, and so they are paired already.
        rest.by_equal(
            lambda part: self._columns.get(part.head, part) if part.role == "cell" and part.head else part,
            lambda part: part.head if part.role == "cell" else None,
        )
        rest.by_equal(*[lambda part: part if part.role == "cell" else _identity(part)] * 2)
        return items | rest.earlier

    def _find_moves(self, old: Part, new: Part) -> None:
        """Pair the items that left one list and came to another, and take them out of the other edits."""
        gone, come = (
            [part for edit in self.edits if edit.kind == kind for part in _movable(edit.part)]
            for kind in ("removed", "new")
        )
        if not (gone and come):
            return
        pairing = Pairing(gone, come)
        pairing.by_equal(lambda part: part.content, lambda part: part.content)
        # A Markdown paragraph keeps its key wherever it stands, and with any figures.
        pairing.by_equal(
            *[lambda part: part if part.id.startswith("(") else (part.key, part.text is None)] * 2
        )
        moves: list[tuple[Part, Part]] = []
        taken: set[Part] = set()
        for part in (part for part in come if part in pairing.earlier):
            both = {*part.walk(), *pairing.earlier[part].walk()}
            if taken.isdisjoint(both):
                moves.append((pairing.earlier[part], part))
                taken |= both
        self.edits = [left for edit in self.edits if (left := _without_moved(edit, moves))]
        for was, now in moves:
            self._compare(was, now)
        in_order = set(
            _in_order([value for value in old.values() if value in self.later], new.values(), self.later)
        )
        for was, now in moves:
            # Between two lists under one heading, a move shows only if it changes the order of the text.
            if self.later.get(named_around(was)) is not named_around(now):
                self.edits.append(Edit("moved", was, now))
            elif not in_order.issuperset(value for value in was.values() if value in self.later):
                self.edits.append(Edit("order", was.parent, now.parent, ((was, now),)))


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
    pairing.by_equal(_identity, lambda part: _identity(part) if part.role == "with-id" else None)
    words = cache(_words)

    def likeness(was: Part, now: Part) -> float:
        if "with-id" in (was.role, now.role) or (was.text is None) != (now.text is None):
            return 0
        has_same_name = bool(was.name and now.name and was.name.content == now.name.content)
        shared = _shared_part(words(was), words(now))
        is_same = shared >= _ALIKE or has_same_name or was.id == now.id
        # A made id may have a number for its position, so the same words count for more than the same id.
        return shared + has_same_name + 0.1 * (was.id == now.id) + 0.01 * wins_tie(was, now) if is_same else 0

    pairing.by_likeness(likeness)
    pairing.by_equal(_identity, _identity)
    return pairing


def likeness_of(first: str, second: str) -> float:
    """Return the share of their words that two texts have in common, or 0 if they are not alike."""
    shared = _shared_part(_words_in(first), _words_in(second))
    return shared if shared >= _ALIKE else 0


def _identity(part: Part) -> Hashable:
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


def _pair_heads(old: Part, new: Part) -> dict[Part, Part]:
    """Return the later head of each column. A head without an id that was reworded keeps its position."""
    pairing = pair_items(old.items, new.items)
    pairing.by_equal(
        lambda head: old.children.index(head) if head.role == "without-id" else None, new.children.index
    )
    return {earlier: head for head, earlier in pairing.earlier.items()}


def _displaced(old: Part, pairs: Sequence[tuple[Part, Part]]) -> tuple[tuple[Part, Part], ...]:
    """Return the fewest items whose moving explains a list's new order. Of two that swapped, return both."""
    later = {was: now for was, now in pairs if now.is_item}
    before, after = [part for part in old.children if part in later], list(later.values())
    shifted = [was for was, now in zip(before, after, strict=True) if later[was] is not now]
    stayed = set(_in_order(before, after, later)) if len(shifted) > 2 else set(before) - set(shifted)
    return tuple((was, later[was]) for was in before if was not in stayed)


def _in_order(old: Sequence[Part], new: Sequence[Part], later: dict[Part, Part]) -> Iterator[Part]:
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


def _movable(part: Part) -> Iterator[Part]:
    """Yield the items in `part` that have words. The same bare figure in two lists is chance."""
    for inner in part.walk():
        if inner.is_item and any(markup.has_words(value.text or "") for value in inner.values()):
            yield inner


def _without_moved(edit: Edit, moves: Sequence[tuple[Part, Part]]) -> Edit | None:
    """Record in a new or removed part what only moved. Return None if that is all of it."""
    if edit.kind not in ("new", "removed"):
        return edit
    inside = set(edit.part.walk())
    edit = edit._replace(displaced=tuple(pair for pair in moves if not inside.isdisjoint(pair)))
    return edit if edit.own_values else None
