"""Find the differences between a recorded revision and today's sources, in one language."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.model.keys import GAME, NO_KEY, Key
from rulepress.model.pairing import Pairing, similarity
from rulepress.revisions.format1 import BACK, COUNT, GAME_VALUES, STRUCTURE, TEXT, TITLE, Snapshot, is_picture


class Edit(NamedTuple):
    """One changed value. `note` is "art", "pictured", "order" or "layout" where there are no two texts.

    `old_card` and `new_card` are the card's ids then and now, and empty where it does not exist. In a
    document, `around` has the values beside it, from which the sheet names what changed.
    """

    key: Key = NO_KEY
    old: str = ""
    new: str = ""
    note: str = ""
    old_card: str = ""
    new_card: str = ""
    old_key: Key = NO_KEY
    around: Mapping[Key, str] | None = None

    def paths(self, component: str) -> list[Key]:
        """Return the full keys of what changed, then and now."""
        sides = ((self.old_card, self.old_key or self.key), (self.new_card, self.key))
        paths = [Key((component,)) / Key.parse(card) / key for card, key in sides]
        # The game's title is recorded in each document, and as the default back.
        of_game = GAME_VALUES | {BACK: "title"}
        return [*paths, GAME / of_game[self.key]] if not self.new_card and self.key in of_game else paths


@dataclass
class Changes:
    """One component's changes. Copies are by id: today's in `replace` and `add`, the old in `discard`."""

    name: str
    status: str = "same"
    edits: list[Edit] = field(default_factory=list)
    replace: dict[str, int] = field(default_factory=dict)
    add: dict[str, int] = field(default_factory=dict)
    discard: dict[str, int] = field(default_factory=dict)
    old_ids: dict[str, str] = field(default_factory=dict)

    @property
    def has_changed_backs(self) -> bool:
        fields = (
            edit.key.steps[0] for edit in self.edits if edit.key and (edit.old_card or not edit.new_card)
        )
        return bool(self.replace) and any(field == "back" or field.startswith("back-") for field in fields)

    @property
    def reprints(self) -> dict[str, int]:
        return {card: self.replace.get(card, 0) + self.add.get(card, 0) for card in self.replace | self.add}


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


def compare(then: Snapshot, now: Snapshot, *, redrawn: Collection[str] = ()) -> list[Changes]:
    """Return the changes of each component in either snapshot. The status is same, changed, new or removed.

    The `redrawn` ones are reprinted whole.
    """
    found = []
    for name, record in now.documents.items():
        if name not in then.documents:
            found.append(
                Changes(name, "new", add={card_id: card.copies for card_id, card in record.cards.items()})
            )
            continue
        before = then.documents[name]
        changes = Changes(name)
        if record.cards:
            _compare_cards(changes, then, now, everything=name in redrawn)
        elif then.fingerprint(name) != now.fingerprint(name):
            note = "layout" if then.texts(name) == now.texts(name) else "order"
            edits = _edits(then, before.values, now, record.values, by_content=True) or [Edit(note=note)]
            changes.edits = [
                edit._replace(around=record.values if edit.key in record.values else before.values)
                for edit in edits
            ]
        if name in redrawn:
            changes.edits.append(Edit(note="layout"))
        if changes.edits or changes.reprints or changes.discard:
            changes.status = "changed"
        found.append(changes)
    return found + [Changes(name, "removed") for name in then.documents if name not in now.documents]


def _compare_cards(changes: Changes, then: Snapshot, now: Snapshot, *, everything: bool) -> None:
    deck = changes.name
    old_cards, new_cards = then.documents[deck].cards, now.documents[deck].cards
    old_digests, new_digests = then.fingerprints[deck], now.fingerprints[deck]
    pairing = _pair_cards(then, now, deck)
    changes.old_ids = pairing.earlier
    owned, spare = _copies_owned(then, now, deck, pairing.earlier)
    for card_id, card in new_cards.items():
        old_id = pairing.earlier.get(card_id, "")
        old = old_cards.get(old_id)
        edits = []
        if old and old_digests[old_id] != new_digests[card_id]:
            edits = _edits(then, old.values, now, card.values)
            changes.replace[card_id] = owned[card_id]
            if not edits and list(old.values) != list(card.values):
                edits = [Edit(note="order")]
        elif old and everything:
            changes.replace[card_id] = owned[card_id]
        elif not old and not owned[card_id]:
            edits = _edits(then, {}, now, card.values)
        if extra := card.copies - owned[card_id]:
            changes.add[card_id] = extra
        if owned[card_id] and (extra or spare.get(old_id)):
            edits.append(Edit(COUNT, f"{{{owned[card_id] + spare.get(old_id, 0)}}}", f"{{{card.copies}}}"))
        changes.edits += (edit._replace(old_card=old_id, new_card=card_id) for edit in edits)
    changes.discard = {old_id: copies for old_id, copies in spare.items() if copies}
    for old_id in filter(spare.get, pairing.old):
        values = old_cards[old_id].values
        changes.edits.append(Edit(old=values.get(TEXT) or values.get(TITLE, ""), old_card=old_id))
    if any(old_digests[pairing.earlier[card_id]] != new_digests[card_id] for card_id in changes.replace):
        changes.edits[:0] = _edits(then, then.documents[deck].values, now, now.documents[deck].values)


def _copies_owned(
    then: Snapshot, now: Snapshot, deck: str, earlier: dict[str, str]
) -> tuple[dict[str, int], dict[str, int]]:
    """Count the player's copies that stand for each of today's cards, and those left over, by old id."""
    spare = {old_id: card.copies for old_id, card in then.documents[deck].cards.items()}
    cards = now.documents[deck].cards
    owned = dict.fromkeys(cards, 0)

    def take(card_id: str, old_id: str) -> None:
        taken = min(spare[old_id], cards[card_id].copies - owned[card_id])
        spare[old_id] -= taken
        owned[card_id] += taken

    for card_id, old_id in earlier.items():
        take(card_id, old_id)
    # Entries for one and the same card may have been merged or split.
    alike: dict[str, list[str]] = {}
    for old_id in filter(spare.get, spare):
        alike.setdefault(then.fingerprints[deck][old_id], []).append(old_id)
    for card_id, mark in now.fingerprints[deck].items():
        for old_id in alike.get(mark, ()):
            take(card_id, old_id)
    return owned, spare


def _pair_cards(then: Snapshot, now: Snapshot, deck: str) -> Pairing[str]:
    """Match old cards with today's: by equal content, then by likeness, then by id."""
    old_cards, new_cards = then.documents[deck].cards, now.documents[deck].cards
    old_digests, new_digests = then.fingerprints[deck], now.fingerprints[deck]

    def likeness(old_id: str, new_id: str) -> float:
        (old_copies, old), (new_copies, new) = old_cards[old_id], new_cards[new_id]
        if old_id != new_id and not any(name in old and old[name] == new.get(name) for name in (TITLE, TEXT)):
            return 0
        shared = sum(similarity(old[key], new[key]) for key in old.keys() & new.keys())
        return shared + 0.6 * (old_id == new_id) + 0.2 * (old_copies == new_copies)

    pairing = Pairing(old_cards, new_cards)
    pairing.by_equal(lambda card: (card, old_digests[card]), lambda card: (card, new_digests[card]))
    pairing.by_equal(old_digests.__getitem__, new_digests.__getitem__)
    pairing.by_equal(lambda card: repr(old_cards[card].values), lambda card: repr(new_cards[card].values))
    pairing.by_likeness(likeness)
    pairing.by_name()
    return pairing


def _edits(
    then: Snapshot, old: dict[Key, str], now: Snapshot, new: dict[Key, str], *, by_content: bool = False
) -> list[Edit]:
    """List the values that differ.

    `by_content` also matches values by their text. Documents need that, since a part without an id gets a new
    key with any change to it.
    """
    pairing = Pairing(*((key for key in side if key != STRUCTURE) for side in (old, new)))
    pairing.by_name()
    if by_content:
        pairing.by_equal(lambda key: then.printed(old[key]), lambda key: now.printed(new[key]))
        pairing.by_likeness(lambda was, key: max(similarity(old[was], new[key]) - 0.4, 0))
        if len(pairing.old) == len(pairing.new) == 1:
            pairing.by_likeness(lambda *_: 1)
    compared = [
        (key, old.get(pairing.earlier.get(key, NO_KEY), ""), new[key]) for key in new if key != STRUCTURE
    ]
    edits = []
    for key, before, after in (*compared, *((key, old[key], "") for key in pairing.old)):
        if then.printed(before) == now.printed(after):
            continue
        same_words = then.printed(before, art=False) == now.printed(after, art=False)
        if not (same_words or is_picture(before) or is_picture(after)):
            edits.append(Edit(key, before, after, old_key=pairing.earlier.get(key, NO_KEY)))
        elif old and (is_picture(before or after) or not any(edit.note for edit in edits)):
            edits.append(Edit(key, note="art"))
    return edits
