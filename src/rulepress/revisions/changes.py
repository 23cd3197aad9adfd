"""The differences between a recorded revision and today's sources, in one language."""

import difflib
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from rulepress.revisions.snapshot import CardRecord, Snapshot, is_picture


class Edit(NamedTuple):
    """One changed value. `note` is "art", "order" or "layout" where there are no two texts to show."""

    card: str
    key: str
    old: str = ""
    new: str = ""
    note: str = ""


@dataclass
class Changes:
    """Of one document. `replace`, `add` and `discard` give copies by card id."""

    name: str
    status: str = "same"
    look_changed: bool = False
    edits: list[Edit] = field(default_factory=list)
    replace: dict[str, int] = field(default_factory=dict)
    add: dict[str, int] = field(default_factory=dict)
    discard: dict[str, int] = field(default_factory=dict)

    @property
    def reprints(self) -> dict[str, int]:
        return {card: self.replace.get(card, 0) + self.add.get(card, 0) for card in self.replace | self.add}


def compare(then: Snapshot, now: Snapshot, *, reprint_templates: bool = False) -> list[Changes]:
    """One item for each document of either side. Its status is same, changed, new or removed."""
    found = []
    for name, record in now.documents.items():
        if name not in then.documents:
            found.append(
                Changes(name, "new", add={card_id: card.copies for card_id, card in record.cards.items()})
            )
            continue
        changes = Changes(name, look_changed=record.look != then.documents[name].look)
        relaid = changes.look_changed and reprint_templates
        if record.cards:
            _compare_cards(changes, then, now, everything=relaid)
        elif then.fingerprint(name) != now.fingerprint(name):
            edits = _edits("", then, then.documents[name].values, now, record.values)
            changes.edits = edits or [Edit("", "", note="order")]
        if relaid:
            changes.edits.append(Edit("", "", note="layout"))
        if changes.edits or changes.reprints or changes.discard:
            changes.status = "changed"
        found.append(changes)
    return found + [Changes(name, "removed") for name in then.documents if name not in now.documents]


def _compare_cards(changes: Changes, then: Snapshot, now: Snapshot, *, everything: bool) -> None:
    deck = changes.name
    old_cards, new_cards = then.documents[deck].cards, now.documents[deck].cards
    pairs = _pair_cards(then, now, deck)
    shared: list[Edit] = []
    for card_id, card in new_cards.items():
        if card_id not in pairs:
            changes.add[card_id] = card.copies
            changes.edits += _edits(card_id, then, {}, now, card.values)
            continue
        old = old_cards[pairs[card_id]]
        changed = then.fingerprints[deck][pairs[card_id]] != now.fingerprints[deck][card_id]
        if changed:
            changes.edits += _edits(card_id, then, old.values, now, card.values)
            both = then.shared_values(deck, old).keys() & now.shared_values(deck, card).keys()
            shared += [
                edit
                for edit in _edits("", then, then.documents[deck].values, now, now.documents[deck].values)
                if edit not in shared and (edit.key in both or not (edit.old and edit.new))
            ]
        if changed or everything:
            changes.replace[card_id] = min(old.copies, card.copies)
        if card.copies != old.copies:
            (changes.add if card.copies > old.copies else changes.discard)[card_id] = abs(
                card.copies - old.copies
            )
            changes.edits.append(Edit(card_id, "count", f"{{{old.copies}}}", f"{{{card.copies}}}"))
    kept = set(pairs.values())
    changes.discard |= {card_id: card.copies for card_id, card in old_cards.items() if card_id not in kept}
    changes.edits[:0] = shared


def _pair_cards(then: Snapshot, now: Snapshot, deck: str) -> dict[str, str]:
    """Each card's earlier id. Ids that come from titles and texts change, so content is tried too."""
    old_cards, new_cards = then.documents[deck].cards, now.documents[deck].cards
    pairs: dict[str, str] = {}

    def clues(snapshot: Snapshot, card_id: str, card: CardRecord) -> tuple[object, ...]:
        mark = snapshot.fingerprints[deck][card_id]
        return (card_id, mark), mark, card_id, card.values.get("title"), card.values.get("text")

    old_clues = {card_id: clues(then, card_id, card) for card_id, card in old_cards.items()}
    new_clues = {card_id: clues(now, card_id, card) for card_id, card in new_cards.items()}
    for level in range(5):
        waiting: dict[object, list[str]] = {}
        for card_id, found in old_clues.items():
            if found[level]:
                waiting.setdefault(found[level], []).append(card_id)
        for card_id, found in list(new_clues.items()):
            if candidates := waiting.get(found[level]):
                pairs[card_id] = candidates.pop(0)
                del old_clues[pairs[card_id]], new_clues[card_id]
    return pairs


def _edits(card: str, then: Snapshot, old: dict[str, str], now: Snapshot, new: dict[str, str]) -> list[Edit]:
    gone = [key for key in old if key not in new]
    earlier = {key: key for key in new if key in old}
    if not card:
        # A part without an id gets a new key when it is reworded: pair it with the one that stood there.
        old_keys, new_keys = list(old), list(new)
        for _, i1, i2, j1, j2 in difflib.SequenceMatcher(
            None, old_keys, new_keys, autojunk=False
        ).get_opcodes():
            was = (key for key in old_keys[i1:i2] if key not in new)
            for new_key, old_key in zip_longest((key for key in new_keys[j1:j2] if key not in old), was):
                if new_key and old_key:
                    earlier[new_key] = old_key
                    gone.remove(old_key)
    edits = []
    compared = [(key, old.get(earlier.get(key, ""), ""), text) for key, text in new.items()]
    for key, before, after in (*compared, *((key, old[key], "") for key in gone)):
        if then.printed(before) == now.printed(after):
            continue
        same_words = then.printed(before, art=False) == now.printed(after, art=False)
        if same_words or is_picture(before) or is_picture(after):
            art = Edit(card, "", note="art")
            edits += [art] if art not in edits and old else []
        else:
            edits.append(Edit(card, key, before, after))
    return edits
