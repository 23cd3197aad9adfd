"""A deck and its cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from rulepress.model.component import BaseComponent
from rulepress.model.content import Fields, Value, map_fields, values_in
from rulepress.model.keys import Key
from rulepress.model.problems import Place
from rulepress.model.sizes import Size

BACK_FIELDS = ("back", "back-image")


class Card(NamedTuple):
    """One entry of a card list, and how many copies of it the deck has.

    In one that `has_second_face`, the field `back` is a mapping with the fields of that face.
    """

    key: Key
    copies: int
    fields: Fields
    place: Place
    has_second_face: bool = False

    @property
    def id(self) -> str:
        return self.key.item

    @property
    def faces(self) -> dict[Key, Fields]:
        """The fields of its front and of any second face, by key."""
        back = self.fields.get("back")
        if not self.has_second_face or not isinstance(back, dict):
            return {self.key: self.fields}
        front = {name: tree for name, tree in self.fields.items() if name != "back"}
        return {self.key: front, self.key / "back": back}


@dataclass(frozen=True, kw_only=True)
class Deck(BaseComponent):
    """Cards of one size. Without a `design` they are the built-in card.

    `look` has what a design needs beside the content, and `face_looks` the colors and emblem of each face.
    Both are chosen from the untranslated sources, and revisions record neither.
    """

    kind = "deck"
    is_cut = True

    size: Size
    min_text_size: float
    cards: tuple[Card, ...]
    design: str = ""
    has_stamp: bool = True
    look: Fields = field(default_factory=dict)
    face_looks: dict[Key, Fields] = field(default_factory=dict)

    @property
    def has_second_faces(self) -> bool:
        return any(card.has_second_face for card in self.cards)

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

    def pictured_sides(self) -> list[Key]:
        fronts = [card.key for card in self.cards]
        return [*fronts, self.key / "back", *(front / "back" for front in fronts)]

    def values(self) -> Iterator[Value]:
        yield from super().values()
        for card in self.cards:
            yield from values_in(card.fields)

    def with_values(self, change: Callable[[Value], Value]) -> Self:
        fields = map_fields(self.fields, change)
        cards = tuple(card._replace(fields=map_fields(card.fields, change)) for card in self.cards)
        return replace(self, fields=fields, cards=cards)
