"""A deck's typeset cards, with the names that their files take."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rulepress.model import markup
from rulepress.model.content import Document, text_of
from rulepress.model.drawing import Face
from rulepress.model.ids import stable_digest
from rulepress.model.names import slug
from rulepress.model.sizes import Size
from rulepress.press.printing import Printing


class ReadyCard(NamedTuple):
    """`stem` is safe in a file name, and no other card of the deck has it."""

    id: str
    stem: str
    title: str
    copies: int
    front: Face
    back: Face


class ReadyDeck(NamedTuple):
    title: str
    size: Size
    cards: list[ReadyCard]

    def back_names(self) -> dict[str, str]:
        """A name for each distinct back, by the root of its face."""
        roots = dict.fromkeys(card.back.root for card in self.cards)
        return {root: f"back-{n}" if len(roots) > 1 else "back" for n, root in enumerate(roots, 1)}


def typeset_deck(
    printing: Printing, deck: Document, counts: Mapping[str, int], *, low_ink: bool
) -> ReadyDeck | None:
    """`counts` gives the copies of each card. None when there is a problem, or no card to export."""
    cards = [card for card in deck.cards if counts.get(card.id)]
    if not cards:
        return None
    fronts = printing.fronts(deck, cards, low_ink=low_ink)
    backs = printing.backs(deck, cards, low_ink=low_ink)
    if not printing.ok:
        return None
    # From the whole deck, so that a reprint's files are named like those they replace.
    stems = file_stems(card.id for card in deck.cards)
    ready = [
        ReadyCard(
            card.id,
            stems[card.id],
            markup.plain(text_of(card.fields, "title")) or card.id,
            counts[card.id],
            fronts[card.id],
            backs[card.id],
        )
        for card in cards
    ]
    return ReadyDeck(printing.title(deck), deck.size, ready)


def file_stems(ids: Iterable[str]) -> dict[str, str]:
    """Names that differ even where the file system ignores case and accents. Card order does not count."""
    stems = {card: slug(card.casefold()) or "card" for card in ids}
    uses = Counter(stems.values())
    # A slug has no underscore, so a name with a digest cannot be another card's plain one.
    return {
        card: stem if uses[stem] == 1 or stem == card else f"{stem}_{stable_digest(card)[:8]}"
        for card, stem in stems.items()
    }
