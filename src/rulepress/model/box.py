"""What a game has beside its cards and documents: tokens, a board and the box itself."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from rulepress.model.component import BaseComponent
from rulepress.model.content import Fields
from rulepress.model.deck import BACK_FIELDS, Card, Deck
from rulepress.model.keys import Key
from rulepress.model.net import Net
from rulepress.model.outline import Circle, Hexagon, Rectangle
from rulepress.model.sizes import Size

# For each kind of sleeve: the thickness of a card in it, and how much wider and taller that is.
SLEEVES = {"none": (0.33, 0.0), "thin": (0.40, 2.5), "thick": (0.53, 3.0)}
NARROWEST_LAP = 5
_SHALLOWEST_BOX = 8
_BOX_STOCK = 0.3
_ROOM_AROUND_CARDS = 1.5
_ROOM_ABOVE_PILE = 1.0


def net_depth(inside: float) -> float:
    """How far apart the folds of a box are, for that inner depth."""
    return round(max(inside + 2 * _BOX_STOCK, _SHALLOWEST_BOX), 2)


def inner_depth(net: Net) -> float:
    return round(net.depth - 2 * _BOX_STOCK, 2)


@dataclass(frozen=True, kw_only=True)
class Tokens(Deck):
    """Tokens or tiles of one shape and size. They are listed, translated and corrected as cards are."""

    kind = "tokens"

    outline: Rectangle | Circle | Hexagon

    @property
    def has_second_faces(self) -> bool:
        """A token is turned over in play, so even a simple back counts."""
        return any(self.back_of(card, {}) for card in self.cards)

    def back_of(self, card: Card | None, game_fields: Fields) -> Fields:
        """Nothing, for a token that was given no back: both its sides are then the same."""
        has_back = any(
            name in fields for name in BACK_FIELDS for fields in (card.fields if card else {}, self.fields)
        )
        return super().back_of(card, game_fields) if has_back else {}


@dataclass(frozen=True, kw_only=True)
class Board(BaseComponent):
    """A board, printed at its true size over several sheets. `lap` is the width of the glued joins, or 0.

    One that `has_line_art` has a picture that low ink redraws, and so need not fade.
    """

    kind = "board"
    is_cut = True

    size: Size
    lap: float = 0
    has_line_art: bool = False

    def dimensions(self, documents: Mapping[str, BaseComponent]) -> str:
        return str(self.size)

    def pictured_sides(self) -> list[Key]:
        return [self.key / "front"]


@dataclass(frozen=True, kw_only=True)
class Box(BaseComponent):
    """A tuck box for the decks that it `holds`. `depth` is its inner depth, or 0 for that of their pile."""

    kind = "box"
    is_cut = True

    holds: tuple[str, ...]
    sleeves: str = "none"
    depth: float = 0

    def net(self, documents: Mapping[str, BaseComponent]) -> Net | None:
        """None when one of its decks could not be read."""
        decks = self._decks(documents)
        if not decks or len(decks) < len(self.holds):
            return None
        around = SLEEVES[self.sleeves][1] + _ROOM_AROUND_CARDS + 2 * _BOX_STOCK
        # Cards stand on their short edge, whichever way they are read.
        width, height = (round(max(side(deck.size) for deck in decks) + around, 2) for side in (min, max))
        # Whole millimeters, so that one more card seldom needs a new box.
        depth = self.depth or math.ceil(round(self.pile(documents) + _ROOM_ABOVE_PILE, 6))
        return Net(width, height, net_depth(depth))

    def card_count(self, documents: Mapping[str, BaseComponent]) -> int:
        return sum(card.copies for deck in self._decks(documents) for card in deck.cards)

    def pile(self, documents: Mapping[str, BaseComponent]) -> float:
        """The thickness of all its cards."""
        return self.card_count(documents) * SLEEVES[self.sleeves][0]

    def cards_in(self, depth: float) -> int:
        """How many cards like its own go in that inner depth."""
        return math.floor(round((depth - _ROOM_ABOVE_PILE) / SLEEVES[self.sleeves][0], 6))

    def dimensions(self, documents: Mapping[str, BaseComponent]) -> str:
        net = self.net(documents)
        return f"{net.width:g}x{net.height:g}x{net.depth:g}" if net else ""

    def _decks(self, documents: Mapping[str, BaseComponent]) -> list[Deck]:
        return [deck for name in self.holds if isinstance(deck := documents.get(name), Deck)]
