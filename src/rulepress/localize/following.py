"""Following translations when the sources change: which entry was written for which of today's texts.

A catalog holds the key and wording of every text as they were when it was last updated. Cards are paired
whole, so that a translation stays with its card. Other texts are paired one by one.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeAlias

import polib

from rulepress.localize import words
from rulepress.localize.catalog import further_keys, is_reworded, translations
from rulepress.localize.messages import Message
from rulepress.model.names import slug
from rulepress.model.pairing import Pairing, similarity

# For each card, its texts by field.
_Cards: TypeAlias = dict[str, dict[str, str]]
_NO_COMPONENT = ("game", "terms", "errata")
_NAMED_FIELDS = ("title", "alt", "caption")
_ALIKE = 0.5


class Found(NamedTuple):
    """The entry for a text. `moved_from` is its old key, if it may have been written for something else."""

    entry: polib.POEntry
    moved_from: str = ""


def follow(entries: Sequence[polib.POEntry], messages: Sequence[Message]) -> dict[str, Found]:
    """By key, for each message that has an entry, or had one before it changed."""
    wanted = {message.key: message for message in messages}
    old = _by_key(entries, wanted)
    found = {key: Found(old[key]) for key in wanted if key in old and not is_reworded(old[key], wanted[key])}
    if len(found) == len(wanted):
        return found
    cut = {message.key: message for message in messages if message.is_cut}
    other = {key: message for key, message in wanted.items() if not (message.is_cut or message.is_tool_word)}
    cut_names, other_names = ({key.partition("/")[0] for key in side} for side in (cut, other))
    other_names.update(_NO_COMPONENT)
    own = {key: entry for key, entry in old.items() if not key.startswith(words.PREFIX)}
    old_cut = {key: entry for key, entry in own.items() if key.partition("/")[0] not in other_names}
    old_other = {key: entry for key, entry in own.items() if key.partition("/")[0] not in cut_names}
    found |= {key: Found(old[key]) for key in wanted if key.startswith(words.PREFIX) and key in old}
    for key, followed in (_follow_cards(old_cut, cut) | _follow_texts(old_other, other)).items():
        is_sure = not followed.moved_from and not is_reworded(followed.entry, wanted[key])
        if key not in found or (is_sure and any(translations(followed.entry))):
            found[key] = followed
    # A text that came back, such as a card whose count was 0, finds its obsolete entry.
    for entry in entries:
        message = wanted.get(entry.msgctxt or "")
        if message and entry.obsolete and not is_reworded(entry, message):
            current = found.get(message.key)
            if current is None or is_reworded(current.entry, message):
                found[message.key] = Found(entry)
    return found


def _by_key(entries: Sequence[polib.POEntry], wanted: dict[str, Message]) -> dict[str, polib.POEntry]:
    """A key's own entry comes before one that it shares, and any entry before an obsolete one."""
    old: dict[str, polib.POEntry] = {}
    for is_obsolete in (False, True):
        chosen = [entry for entry in entries if entry.msgctxt and bool(entry.obsolete) == is_obsolete]
        # gettext lets one context have several texts.
        current = (e for e in chosen if e.msgctxt in wanted and not is_reworded(e, wanted[e.msgctxt]))
        for entry in (*current, *chosen):
            old.setdefault(entry.msgctxt or "", entry)
        for entry in chosen:
            for key in further_keys(entry):
                old.setdefault(key, entry)
    return old


def _split(key: str) -> tuple[str, str]:
    """The card and the field. A component's own fields count as a card of theirs."""
    steps = key.split("/")
    depth = 2 if len(steps) > 2 else 1
    return "/".join(steps[:depth]), "/".join(steps[depth:])


def _cards(texts: dict[str, str]) -> _Cards:
    cards: _Cards = {}
    for key, text in texts.items():
        card, field = _split(key)
        cards.setdefault(card, {})[field] = text
    return cards


def _follow_cards(old: dict[str, polib.POEntry], new: dict[str, Message]) -> dict[str, Found]:
    live = {_split(key)[0] for key, entry in old.items() if not entry.obsolete}
    texts = {
        key: entry.msgid for key, entry in old.items() if not entry.obsolete or _split(key)[0] not in live
    }
    before, now = _cards(texts), _cards({key: message.source for key, message in new.items()})
    found = {}
    for card, was in _pair_cards(before, now, live).items():
        is_sure = before[was] == now[card] or was == card
        is_sure = is_sure or (was in live and _is_same_card(was, before[was], card, now[card]))
        for field in now[card].keys() & before[was].keys():
            found[f"{card}/{field}"] = Found(old[f"{was}/{field}"], "" if is_sure else f"{was}/{field}")
    # What is left of the same text in the same field is a suggestion at most.
    same = {key for key, followed in found.items() if not is_reworded(followed.entry, new[key])}
    taken = {id(found[key].entry) for key in same}
    left = {
        (_split(key)[1], entry.msgid): Found(entry, key)
        for key, entry in old.items()
        if id(entry) not in taken and any(translations(entry))
    }
    for key, message in new.items():
        if key not in same and (suggested := left.get((_split(key)[1], message.source))):
            found[key] = suggested
    return found


def _is_same_card(old_card: str, old: dict[str, str], new_card: str, new: dict[str, str]) -> bool:
    """With a new id, it has the same title, or a new title from which the id came."""
    return old.get("title") == new.get("title") or all(
        "title" in fields and card.rpartition("/")[2].startswith(slug(fields["title"]))
        for card, fields in ((old_card, old), (new_card, new))
    )


def _pair_cards(old: _Cards, new: _Cards, live: set[str]) -> dict[str, str]:
    uses = Counter(item for fields in old.values() for item in fields.items())

    def likeness(was: str, card: str) -> float:
        shared = old[was].keys() & new[card].keys()
        score = sum(similarity(old[was][field], new[card][field]) for field in shared)
        has_clue = any(
            old[was][field] == new[card][field]
            and (field in ("title", "text") or uses[field, new[card][field]] == 1)
            for field in shared
        )
        is_alike = similarity(old[was].get("text", ""), new[card].get("text", "-")) >= _ALIKE
        if was != card and not ((has_clue or is_alike) and ("/" in was) == ("/" in card)):
            return 0
        return score + 0.6 * (was == card) + 0.1 * (was in live)

    def pair_by(clue: Callable[[str, dict[str, str]], Hashable]) -> None:
        pairing.by_equal(lambda card: clue(card, old[card]), lambda card: clue(card, new[card]))

    def main_texts(card: str, fields: dict[str, str]) -> Hashable:
        return (fields.get("title"), fields.get("text")) if {"title", "text"} & fields.keys() else card

    pairing = Pairing(old, new)
    pair_by(lambda card, fields: (card, *sorted(fields.items())))
    pair_by(lambda _, fields: tuple(sorted(fields.items())))
    pair_by(lambda card, fields: (card, main_texts(card, fields)))
    pair_by(main_texts)
    pairing.by_likeness(likeness)
    pairing.by_name()
    return pairing.earlier


def _follow_texts(old: dict[str, polib.POEntry], new: dict[str, Message]) -> dict[str, Found]:
    fields = {*_NAMED_FIELDS, *(message.field for message in new.values())}

    def field_of(key: str) -> str:
        name = key.rpartition("/")[2]
        return "" if key.startswith("terms/") else name if name in fields else "text"

    def pair_by(clue: Callable[[str], Hashable]) -> None:
        pairing.by_equal(
            lambda key: (clue(key), old[key].msgid, old[key].msgid_plural),
            lambda key: (clue(key), new[key].source, new[key].plural),
        )

    def likeness(was: str, key: str) -> float:
        if old[was].obsolete or (was.partition("/")[0], field_of(was)) != (
            key.partition("/")[0],
            field_of(key),
        ):
            return 0
        return max(similarity(old[was].msgid, new[key].source) - _ALIKE + 0.01, 0)

    pairing = Pairing(old, new)
    pair_by(str)
    pair_by(lambda key: key.rpartition("/")[2])
    pair_by(field_of)
    # A section with a new title has a new id, which the texts in it give away.
    moves = Counter(pair for key, earlier in pairing.earlier.items() for pair in _parents(earlier, key))
    old_parents = {key.rpartition("/")[0] for key, entry in old.items() if not entry.obsolete}
    renamed = {was: now for (was, now), _ in reversed(moves.most_common()) if now not in old_parents}
    pairing.by_name()
    pairing.by_equal(lambda key: _under_new_parent(key, renamed), str)
    pairing.by_likeness(likeness)
    _pair_by_neighbors(pairing, [key for key in old if not old[key].obsolete], list(new), field_of)
    return {key: Found(old[was]) for key, was in pairing.earlier.items()}


def _parents(old: str, new: str) -> list[tuple[str, str]]:
    """The parts that hold a text, then and now, for as long as the two keys end alike."""
    pairs = []
    while old != new and "/" in old and old.rpartition("/")[2] == new.rpartition("/")[2]:
        old, new = old.rpartition("/")[0], new.rpartition("/")[0]
        pairs.append((old, new))
    return pairs


def _under_new_parent(key: str, renamed: dict[str, str]) -> str:
    parent, _, name = key.rpartition("/")
    return f"{renamed.get(parent, parent)}/{name}"


def _pair_by_neighbors(
    pairing: Pairing, old: list[str], new: list[str], field_of: Callable[[str], str]
) -> None:
    """Pairs a wholly reworded text with the one that stood alone before, or after, the same neighbor."""

    def neighbors(
        keys: list[str], left: dict[str, None], old_name: Callable[[str], str]
    ) -> dict[str, Hashable]:
        return {
            key: (old_name(neighbor), key.partition("/")[0], field_of(key))
            for other, key, neighbor in zip(["", *keys], keys, [*keys[1:], ""], strict=False)
            if key in left and field_of(key) and neighbor not in left and other not in left
        }

    def pair_in_order(step: int) -> None:
        were = neighbors(old[::step], pairing.old, str)
        are = neighbors(new[::step], pairing.new, lambda key: pairing.earlier.get(key, ""))
        pairing.by_equal(lambda key: were.get(key, ("old", key)), lambda key: are.get(key, ("new", key)))

    pair_in_order(-1)
    pair_in_order(1)
