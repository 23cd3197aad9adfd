"""Match a catalog's entries to today's texts, so that translations survive changes to the sources.

A catalog holds the key and wording of every text as they were when it was last updated. Cards are paired
whole, so that a translation stays with its card. Other texts are paired one by one.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeAlias

import polib

from rulepress.localize.catalog import is_reworded, key_of, sharing_keys, translations
from rulepress.localize.messages import Message
from rulepress.model.keys import ERRATA, GAME, NO_KEY, TERMS, TOOL_WORDS, Key
from rulepress.model.names import slug
from rulepress.model.pairing import Pairing, similarity, words_of

# For each card, its texts by field.
_Cards: TypeAlias = dict[Key, dict[Key, str]]
_TITLE, _TEXT = Key(("title",)), Key(("text",))
_NAMED_FIELDS = ("title", "alt", "caption")
# Two texts are alike when they share this part of their words.
_ALIKE = 0.5
# What the same id adds to the likeness of two cards, where an equal field adds 1.
_SAME_ID = 0.6
# A card that is still in use wins a tie with an obsolete one.
_IN_USE = 0.1


class EntryMatch(NamedTuple):
    """The entry for a text.

    `moved_from` is set, to the entry's old key, when the match is doubtful and a translator must check it.
    """

    entry: polib.POEntry
    moved_from: Key = NO_KEY


def follow(entries: Sequence[polib.POEntry], messages: Sequence[Message]) -> dict[Key, EntryMatch]:
    """Return, by key, the entry of each message that has one, or had one before it changed."""
    wanted = {message.key: message for message in messages}
    old = _by_key(entries, wanted)
    found = {
        key: EntryMatch(old[key]) for key in wanted if key in old and not is_reworded(old[key], wanted[key])
    }
    if len(found) == len(wanted):
        return found
    on_cards = {message.key: message for message in messages if message.is_cut_out}
    other = {
        key: message for key, message in wanted.items() if not (message.is_cut_out or message.is_tool_word)
    }
    card_components, other_components = ({key.component for key in side} for side in (on_cards, other))
    other_components.update(key.component for key in (GAME, TERMS, ERRATA))
    own = {key: entry for key, entry in old.items() if not key.is_under(TOOL_WORDS)}
    old_on_cards = {key: entry for key, entry in own.items() if key.component not in other_components}
    old_other = {key: entry for key, entry in own.items() if key.component not in card_components}
    found |= {key: EntryMatch(old[key]) for key in wanted if key.is_under(TOOL_WORDS) and key in old}
    for key, followed in (_follow_cards(old_on_cards, on_cards) | _follow_texts(old_other, other)).items():
        is_sure = not followed.moved_from and not is_reworded(followed.entry, wanted[key])
        if key not in found or (is_sure and any(translations(followed.entry))):
            found[key] = followed
    # A text that came back, such as a card whose count was 0, finds its obsolete entry.
    for entry in entries:
        message = wanted.get(key_of(entry))
        if message and entry.obsolete and not is_reworded(entry, message):
            current = found.get(message.key)
            if current is None or is_reworded(current.entry, message):
                found[message.key] = EntryMatch(entry)
    return found


def _by_key(entries: Sequence[polib.POEntry], wanted: dict[Key, Message]) -> dict[Key, polib.POEntry]:
    """Index entries by key.

    One entry can serve several keys that have the same text. A key prefers the entry that bears its own name,
    and takes an obsolete one last.
    """
    old: dict[Key, polib.POEntry] = {}
    for is_obsolete in (False, True):
        chosen = [entry for entry in entries if entry.msgctxt and bool(entry.obsolete) == is_obsolete]
        # gettext lets one context have several texts.
        current = (e for e in chosen if key_of(e) in wanted and not is_reworded(e, wanted[key_of(e)]))
        for entry in (*current, *chosen):
            old.setdefault(key_of(entry), entry)
        for entry in chosen:
            for key in sharing_keys(entry):
                old.setdefault(key, entry)
    return old


def _split(key: Key) -> tuple[Key, Key]:
    """Split a key into its card and the rest. A component's own fields count as one more card."""
    card = key.parent.start(2)
    return card, key.relative_to(card)


def _cards(texts: dict[Key, str]) -> _Cards:
    cards: _Cards = {}
    for key, text in texts.items():
        card, field = _split(key)
        cards.setdefault(card, {})[field] = text
    return cards


def _follow_cards(old: dict[Key, polib.POEntry], new: dict[Key, Message]) -> dict[Key, EntryMatch]:
    """Match the entries of cards, tokens and other pieces to their texts, piece by piece."""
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
            found[card / field] = EntryMatch(old[was / field], NO_KEY if is_sure else was / field)
    # An unused entry with the same text in the same field is offered, but only as a suggestion.
    same = {key for key, followed in found.items() if not is_reworded(followed.entry, new[key])}
    taken = {id(found[key].entry) for key in same}
    unused = {
        (_split(key)[1], entry.msgid): EntryMatch(entry, key)
        for key, entry in old.items()
        if id(entry) not in taken and any(translations(entry))
    }
    for key, message in new.items():
        if key not in same and (suggested := unused.get((_split(key)[1], message.source))):
            found[key] = suggested
    return found


def _is_same_card(old_card: Key, old: dict[Key, str], new_card: Key, new: dict[Key, str]) -> bool:
    """Tell whether a card with a new id is the old one: it kept its title, or both ids came from titles."""
    return old.get(_TITLE) == new.get(_TITLE) or all(
        _TITLE in fields and card.item.startswith(slug(fields[_TITLE]))
        for card, fields in ((old_card, old), (new_card, new))
    )


def _pair_cards(old: _Cards, new: _Cards, live: set[Key]) -> dict[Key, Key]:
    """Return the old key of each new card. `live` are the old cards that are not obsolete."""
    uses = Counter(item for fields in old.values() for item in fields.items())

    def likeness(was: Key, card: Key) -> float:
        shared = old[was].keys() & new[card].keys()
        score = sum(similarity(old[was][field], new[card][field]) for field in shared)
        shares_a_text = any(
            old[was][field] == new[card][field]
            and (field in (_TITLE, _TEXT) or uses[field, new[card][field]] == 1)
            for field in shared
        )
        is_alike = _TEXT in shared and similarity(old[was][_TEXT], new[card][_TEXT]) >= _ALIKE
        if was != card and not ((shares_a_text or is_alike) and bool(was.item) == bool(card.item)):
            return 0
        return score + _SAME_ID * (was == card) + _IN_USE * (was in live)

    def pair_by(match_key: Callable[[Key, dict[Key, str]], Hashable]) -> None:
        pairing.by_equal(lambda card: match_key(card, old[card]), lambda card: match_key(card, new[card]))

    def main_texts(card: Key, fields: dict[Key, str]) -> Hashable:
        return (fields.get(_TITLE), fields.get(_TEXT)) if {_TITLE, _TEXT} & fields.keys() else card

    def words(card: Key, fields: dict[Key, str]) -> list[Hashable]:
        return [card, *((field, word) for field in sorted(fields) for word in words_of(fields[field]))]

    pairing = Pairing(old, new)
    pair_by(lambda card, fields: (card, *sorted(fields.items())))
    pair_by(lambda _, fields: tuple(sorted(fields.items())))
    pair_by(lambda card, fields: (card, main_texts(card, fields)))
    pair_by(main_texts)
    pairing.by_likeness(likeness, lambda card: words(card, old[card]), lambda card: words(card, new[card]))
    pairing.by_name()
    return pairing.earlier


def _follow_texts(old: dict[Key, polib.POEntry], new: dict[Key, Message]) -> dict[Key, EntryMatch]:
    """Match the entries of documents, terms and the game's own fields to their texts, one by one."""
    fields = {*_NAMED_FIELDS, *(message.field for message in new.values())}

    def field_of(key: Key) -> str:
        return "" if key.is_under(TERMS) else key.field if key.field in fields else "text"

    def pair_by(match_key: Callable[[Key], Hashable]) -> None:
        pairing.by_equal(
            lambda key: (match_key(key), old[key].msgid, old[key].msgid_plural),
            lambda key: (match_key(key), new[key].source, new[key].plural),
        )

    def likeness(was: Key, key: Key) -> float:
        if old[was].obsolete or (was.component, field_of(was)) != (
            key.component,
            field_of(key),
        ):
            return 0
        score = similarity(old[was].msgid, new[key].source)
        return score if score >= _ALIKE else 0

    def words(key: Key, text: str) -> list[str]:
        kind = f"{key.component}/{field_of(key)}/"
        return [kind + word for word in words_of(text)]

    pairing = Pairing(old, new)
    pair_by(lambda key: key)
    pair_by(lambda key: key.field)
    pair_by(field_of)
    # A section with a new title has a new id, which the texts in it give away.
    moves = Counter(pair for key, earlier in pairing.earlier.items() for pair in _parents(earlier, key))
    old_parents = {key.parent for key, entry in old.items() if not entry.obsolete}
    renamed = {was: now for (was, now), _ in reversed(moves.most_common()) if now not in old_parents}
    pairing.by_name()
    pairing.by_equal(lambda key: renamed.get(key.parent, key.parent) / key.field, lambda key: key)
    pairing.by_likeness(
        likeness,
        lambda key: [] if old[key].obsolete else words(key, old[key].msgid),
        lambda key: words(key, new[key].source),
    )
    _pair_by_neighbors(pairing, [key for key in old if not old[key].obsolete], list(new), field_of)
    return {key: EntryMatch(old[was]) for key, was in pairing.earlier.items()}


def _parents(old: Key, new: Key) -> list[tuple[Key, Key]]:
    """Pair the old and new parents of a text, for as long as the two keys end alike."""
    pairs = []
    while old != new and old.parent and old.field == new.field:
        old, new = old.parent, new.parent
        pairs.append((old, new))
    return pairs


def _pair_by_neighbors(
    pairing: Pairing[Key], old: list[Key], new: list[Key], field_of: Callable[[Key], str]
) -> None:
    """Pair a wholly reworded text by its position: it is the only unpaired one between two paired texts."""

    def neighbors(
        keys: list[Key], unpaired: dict[Key, None], old_name: Callable[[Key], Key]
    ) -> dict[Key, Hashable]:
        return {
            key: (old_name(neighbor), key.component, field_of(key))
            for other, key, neighbor in zip([NO_KEY, *keys], keys, [*keys[1:], NO_KEY], strict=False)
            if key in unpaired and field_of(key) and neighbor not in unpaired and other not in unpaired
        }

    def pair_in_order(step: int) -> None:
        were = neighbors(old[::step], pairing.old, lambda key: key)
        are = neighbors(new[::step], pairing.new, lambda key: pairing.earlier.get(key, NO_KEY))
        pairing.by_equal(lambda key: were.get(key, ("old", key)), lambda key: are.get(key, ("new", key)))

    pair_in_order(-1)
    pair_in_order(1)
