"""Typeset a deck's cards for export, and name their files."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rulepress.model.drawing import Face
from rulepress.model.ids import stable_digest
from rulepress.model.inline_parser import plain
from rulepress.model.names import slug
from rulepress.model.outline import Outline
from rulepress.model.pieces import Pieces
from rulepress.model.sizes import Size
from rulepress.pipeline.producer import Producer
from rulepress.targets.images.card_text import card_text


class ReadyCard(NamedTuple):
    """A typeset card. `stem` is safe in a file name, and no other card of the deck has it.

    One with no back of its own, such as a one-sided token, has its front on both sides.
    """

    id: str
    stem: str
    title: str
    copies: int
    front: Face
    back: Face
    has_back: bool
    text: str


class ReadyDeck(NamedTuple):
    """The typeset cards of one deck, or the tokens of one set, or a board."""

    title: str
    outline: Outline
    cards: list[ReadyCard]
    is_board: bool
    are_cards: bool

    @property
    def size(self) -> Size:
        return self.outline.size

    def back_names(self) -> dict[str, str]:
        """Return a name for each distinct back, by the root of its face."""
        roots = dict.fromkeys(card.back.root for card in self.cards if card.has_back)
        return {root: f"back-{n}" if len(roots) > 1 else "back" for n, root in enumerate(roots, 1)}


def typeset_deck(producer: Producer, pieces: Pieces, counts: Mapping[str, int]) -> ReadyDeck | None:
    """Typeset the cards that have copies in `counts`. Return None on a problem, or with no card to export."""
    chosen = [piece for piece in pieces.items if counts.get(piece.id)]
    sides = [side for piece in chosen for side in (piece.front, piece.back)]
    faces = list(filter(None, producer.faces(sides, pieces.size, low_ink=producer.options.low_ink)))
    if not chosen or len(faces) < len(sides):
        return None
    # From the whole deck, so that a reprint's files are named like those they replace.
    stems = file_stems(piece.id for piece in pieces.items)
    ready = [
        ReadyCard(
            piece.id,
            stems[piece.id],
            plain(piece.title) or piece.id,
            counts[piece.id],
            front,
            back,
            piece.back != piece.front,
            card_text(piece.front, producer.version.localized),
        )
        for piece, front, back in zip(chosen, faces[::2], faces[1::2], strict=True)
    ]
    return ReadyDeck(
        producer.version.title(pieces.name),
        pieces.outline,
        ready,
        pieces.imposition == "tiled",
        pieces.are_cards,
    )


def file_stems(ids: Iterable[str]) -> dict[str, str]:
    """Give each id a file name that is unique even ignoring case and accents, whatever the cards' order."""
    stems = {card: slug(card.casefold()) or "card" for card in ids}
    uses = Counter(stems.values())
    # A slug has no underscore, so a name with a digest cannot be another card's plain one.
    return {
        card: stem if uses[stem] == 1 or stem == card else f"{stem}_{stable_digest(card)[:8]}"
        for card, stem in stems.items()
    }
