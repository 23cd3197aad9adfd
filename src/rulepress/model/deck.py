"""A deck and its cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from rulepress.model.component import BaseComponent
from rulepress.model.content import Fields, Value, map_fields, values_in
from rulepress.model.problems import Place
from rulepress.model.sizes import Size

BACK_FIELDS = ("back", "back-image")


class Card(NamedTuple):
    """One entry of a card list, and how many copies of it the deck has."""

    id: str
    copies: int
    fields: Fields
    place: Place


@dataclass(frozen=True, kw_only=True)
class Deck(BaseComponent):
    """Cards of one size."""

    kind = "deck"
    is_cut = True

    size: Size
    min_text_size: float
    cards: tuple[Card, ...]

    @property
    def shared_fields(self) -> Fields:
        """What every card may show. The deck's title prints only in the sheets' margins."""
        return {name: tree for name, tree in self.fields.items() if name not in ("title", *BACK_FIELDS)}

    def back_of(self, card: Card | None, game_fields: Fields) -> Fields:
        """What a back shows: the card's own text and picture, else the deck's, else the game's title."""
        for fields in (card.fields if card else {}, self.fields):
            if back := {name: fields[name] for name in BACK_FIELDS if name in fields}:
                return back
        return {"back": game_fields.get("title", "")}

    def values(self) -> Iterator[Value]:
        yield from super().values()
        for card in self.cards:
            yield from values_in(card.fields)

    def with_values(self, change: Callable[[Value], Value]) -> Self:
        fields = map_fields(self.fields, change)
        cards = tuple(card._replace(fields=map_fields(card.fields, change)) for card in self.cards)
        return replace(self, fields=fields, cards=cards)
