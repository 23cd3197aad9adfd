"""Find what has changed in each component between two printed copies, in one language."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from rulepress.model.components import BACK_FIELDS
from rulepress.model.pairing import Pairing
from rulepress.revisions.edits import Edit, TreeComparison
from rulepress.revisions.format1 import COUNT, STRUCTURE, Snapshot
from rulepress.revisions.matching import pair_items
from rulepress.revisions.parts import Part, PrintedCopy, has_own_back


@dataclass(frozen=True)
class Changes:
    """One component's changes. Copies are by id: today's in `replace` and `add`, the old in `discard`.

    `old_ids` has the earlier id of each card, and `later` what each card, or part of a document, has become.
    """

    name: str
    presence: Literal["kept", "new", "removed"] = "kept"
    edits: list[Edit] = field(default_factory=list)
    replace: dict[str, int] = field(default_factory=dict)
    add: dict[str, int] = field(default_factory=dict)
    discard: dict[str, int] = field(default_factory=dict)
    old_ids: dict[str, str] = field(default_factory=dict)
    later: Mapping[Part, Part] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return self.presence != "kept" or bool(self.edits or self.reprints or self.discard)

    @property
    def has_changed_backs(self) -> bool:
        # The step after the card's id, or after the deck's name for what the cards share.
        fields = (
            name for edit in self.edits for name in edit.part.key.steps[2 if card_of(edit.part) else 1 :][:1]
        )
        return bool(self.replace) and any(name == "back" or name.startswith("back-") for name in fields)

    @property
    def reprints(self) -> dict[str, int]:
        return {card: self.replace.get(card, 0) + self.add.get(card, 0) for card in self.replace | self.add}


def card_of(part: Part | None) -> Part | None:
    """Return the card that `part` is or is on, or None in a document or among what a deck's cards share."""
    root = part and [part, *part.ancestors][-1]
    return root if root and root.is_item else None


def is_count(edit: Edit) -> bool:
    """Tell whether the edit is of a card's number of copies."""
    return edit.part.parent is card_of(edit.part) is not None and edit.part.id == str(COUNT)


def with_current_names(then: Snapshot, now: Snapshot) -> Snapshot:
    """Return `then`, with the documents that were renamed since under today's names."""

    def likeness(old: str, new: str) -> float:
        before, after = _contents(then, old), _contents(now, new)
        return max(len(before & after) / len(before | after) - 0.3, 0)

    pairing = Pairing(then.documents, now.documents)
    pairing.by_equal(
        lambda name: (name, bool(then.documents[name].cards)),
        lambda name: (name, bool(now.documents[name].cards)),
    )
    pairing.by_likeness(likeness)
    # A deck that became a document, or the reverse, is another thing under the same name.
    names = {name: f"{name} (old)" if name in now.documents else name for name in pairing.old}
    names |= {old: new for new, old in pairing.earlier.items()}
    if all(old == new for old, new in names.items()):
        return then
    return Snapshot({names[name]: record for name, record in then.documents.items()}, then.icons)


def _contents(snapshot: Snapshot, name: str) -> set[str]:
    return set(snapshot.fingerprints[name].values() or snapshot.documents[name].values.values()) or {name}


def compare(then: PrintedCopy, now: PrintedCopy) -> list[Changes]:
    """Return the changes of each component that either copy has."""
    before, after = then.snapshot.documents, now.snapshot.documents
    found = []
    for name, record in after.items():
        if name not in before or bool(record.cards) != bool(before[name].cards):
            found.append(Changes(name, "new", add={card: it.copies for card, it in record.cards.items()}))
        else:
            found.append((_compare_decks if record.cards else _compare_documents)(name, then, now))
    return found + [Changes(name, "removed") for name in before if name not in after]


def _compare_documents(name: str, then: PrintedCopy, now: PrintedCopy) -> Changes:
    old, new = then.component(name), now.component(name)
    found = TreeComparison(old, new)
    # Steps that became a list, or a track whose gate moved, have the same values and another digest.
    was, is_now = (copy.snapshot.documents[name].values.get(STRUCTURE) for copy in (then, now))
    # That digest also changes with any item that comes, goes or moves, and then tells nothing more.
    has_same_items = all(edit.kind in ("changed", "art") for edit in found.edits)
    layout = [Edit("layout", old, new)] if was != is_now and has_same_items else []
    return Changes(name, edits=found.edits + layout, later=found.later)


def _compare_decks(name: str, then: PrintedCopy, now: PrintedCopy) -> Changes:
    old_cards, new_cards = then.cards(name), now.cards(name)
    old_contents, new_contents = then.card_contents(name), now.card_contents(name)
    old_ids = _pair_cards(name, then, now)
    owned, spare = _copies_owned(name, then, now, old_ids)
    edits: list[Edit] = []
    replace, add = {}, {}
    for card_id, card in new_cards.items():
        old_id, copies = old_ids.get(card_id, ""), now.snapshot.documents[name].cards[card_id].copies
        if old_id and old_contents[old_id] != new_contents[card_id]:
            edits += TreeComparison(old_cards[old_id], card).edits
            replace[card_id] = owned[card_id]
        elif not owned[card_id]:
            edits.append(Edit("new", None, card))
        if extra := copies - owned[card_id]:
            add[card_id] = extra
        if owned[card_id] and (extra or spare.get(old_id)):
            was = _count(old_cards.get(old_id, card), owned[card_id] + spare.get(old_id, 0))
            edits.append(Edit("changed", was, _count(card, copies)))
    discard = {old_id: copies for old_id, copies in spare.items() if copies}
    kept = set(old_ids.values())
    edits += (Edit("removed", old_cards[old_id], None) for old_id in discard if old_id not in kept)
    shared = TreeComparison(then.component(name), now.component(name)).edits
    shared = [edit for edit in shared if any(shows(new_cards[card_id], edit) for card_id in replace)]
    later = {old_cards[old_id]: new_cards[card_id] for card_id, old_id in old_ids.items()}
    return Changes(name, "kept", shared + edits, replace, add, discard, old_ids, later)


def shows(card: Part, shared: Edit) -> bool:
    """Tell whether an edit of what a deck's cards share reaches this card."""
    return shared.part.id not in BACK_FIELDS or not has_own_back(card)


def _count(card: Part, copies: int) -> Part:
    return Part(card.key / COUNT, "field", f"{{{copies}}}", parent=card)


def _pair_cards(deck: str, then: PrintedCopy, now: PrintedCopy) -> dict[str, str]:
    """Return the old id of each of today's cards that has one. Cards that print alike are paired first."""
    old, new = then.cards(deck), now.cards(deck)
    old_contents, new_contents = then.card_contents(deck), now.card_contents(deck)

    def have_same_count(was: Part, card: Part) -> bool:
        before, after = (copy.snapshot.documents[deck].cards for copy in (then, now))
        return before[was.id].copies == after[card.id].copies

    alike = Pairing(old, new)
    alike.by_equal(lambda card: (card, old_contents[card]), lambda card: (card, new_contents[card]))
    alike.by_equal(old_contents.__getitem__, new_contents.__getitem__)
    rest = pair_items([old[card] for card in alike.old], [new[card] for card in alike.new], have_same_count)
    return alike.earlier | {card.id: was.id for card, was in rest.earlier.items()}


def _copies_owned(
    deck: str, then: PrintedCopy, now: PrintedCopy, old_ids: dict[str, str]
) -> tuple[dict[str, int], dict[str, int]]:
    """Count the player's copies that stand for each of today's cards, and those left over, by old id."""
    spare = {old_id: card.copies for old_id, card in then.snapshot.documents[deck].cards.items()}
    cards = now.snapshot.documents[deck].cards
    owned = dict.fromkeys(cards, 0)

    def take(card_id: str, old_id: str) -> None:
        taken = min(spare[old_id], cards[card_id].copies - owned[card_id])
        spare[old_id] -= taken
        owned[card_id] += taken

    for card_id, old_id in old_ids.items():
        take(card_id, old_id)
    # Entries for one and the same card may have been merged or split.
    alike: dict[Hashable, list[str]] = {}
    for old_id, content in then.card_contents(deck).items():
        alike.setdefault(content, []).extend([old_id] if spare[old_id] else [])
    for card_id, content in now.card_contents(deck).items():
        for old_id in alike.get(content, ()):
            take(card_id, old_id)
    return owned, spare
