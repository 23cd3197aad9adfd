"""Find the cards whose colors, symbols or numbers are no longer those of a revision."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rulepress.model.keys import Key
from rulepress.model.markings import ReleasedTypes
from rulepress.model.pieces import Pieces
from rulepress.revisions.store import Revision


class NewLook(NamedTuple):
    """A marking that has changed, by its key such as `cards/types/guild`, and the cards that show it.

    With a component's own key and no `cards`, it stands for a change of its templates or its theme.
    """

    key: Key
    cards: tuple[str, ...] = ()


def released_types(revisions: Sequence[Revision]) -> dict[str, ReleasedTypes]:
    """Return, by deck, what the latest revision that has the deck tells of its types."""
    found = {}
    for revision in revisions:
        for name in {name for snapshot in revision.languages.values() for name in snapshot.documents}:
            cards = {
                language: {card_id: card.values for card_id, card in snapshot.documents[name].cards.items()}
                for language, snapshot in revision.languages.items()
                if name in snapshot.documents
            }
            found[name] = ReleasedTypes(revision.markings.get(name), cards)
    return found


def new_markings(deck: Pieces, recorded: Mapping[Key, str]) -> Iterator[NewLook]:
    """Compare a deck's markings with the recorded ones. One that is new is on new or changed cards only."""
    for name, marking in deck.markings.items():
        if recorded.get(name, marking.spelling) != marking.spelling and marking.cards:
            yield NewLook(Key((deck.name,)) / name, marking.cards)
