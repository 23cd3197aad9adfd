"""Find the edits between two trees: of one document or one card, then and now."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from rulepress.model import markup
from rulepress.model.keys import GAME, Key
from rulepress.model.pairing import Pairing
from rulepress.revisions.format1 import GAME_VALUES, is_picture
from rulepress.revisions.matching import (
    displaced_items,
    identity_of,
    pair_heads,
    pair_in_order,
    still_in_order,
)
from rulepress.revisions.parts import COLUMNS, Part, named_around

EditKind: TypeAlias = Literal[
    "changed", "new", "removed", "moved", "order", "art", "pictured", "layout", "marking"
]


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
        # On a card, what leaves one list for another is told under each of them.
        if not new.is_item:
            self._find_moves(old, new)

    def _compare(self, old: Part, new: Part) -> None:
        self.later[old] = new
        if old.text is not None and new.text is not None:
            if old.content != new.content:
                self.edits.append(Edit("art" if is_picture(new.text) else "changed", old, new))
            return
        earlier = self._pair_children(old, new)
        if displaced := displaced_items(
            old, [(earlier[part], part) for part in new.children if part in earlier]
        ):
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
            self._columns |= (heads := pair_heads(old, new))
            items = {head: earlier for earlier, head in heads.items()}
        else:
            items = pair_in_order(old.items, new.items)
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
        rest.by_equal(*[lambda part: part if part.role == "cell" else identity_of(part)] * 2)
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
            is_in_another_list = self.later.get(pairing.earlier[part].ancestors[0]) is not part.parent
            if is_in_another_list and taken.isdisjoint(both):
                moves.append((pairing.earlier[part], part))
                taken |= both
        self.edits = [left for edit in self.edits if (left := _without_moved(edit, moves))]
        for was, now in moves:
            self._compare(was, now)
        in_order = set(
            still_in_order([value for value in old.values() if value in self.later], new.values(), self.later)
        )
        for was, now in moves:
            # Between two lists under one heading, a move shows only if it changes the order of the text.
            if self.later.get(named_around(was)) is not named_around(now):
                self.edits.append(Edit("moved", was, now))
            elif not in_order.issuperset(value for value in was.values() if value in self.later):
                self.edits.append(Edit("order", was, now))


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
