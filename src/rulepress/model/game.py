"""Define a game: its components, terms, pictures and editions."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulepress.model.components import CardList, Component
from rulepress.model.content import Asset, Fields, FontChoice, Term, Value, map_fields, values_in
from rulepress.model.keys import TERMS, Key
from rulepress.model.markup import Token
from rulepress.model.options import Edition
from rulepress.model.problems import Place, Problem


@dataclass(frozen=True)
class Game:
    """A game as its sources give it, or in one of its languages.

    `fields` has the title, author and notice, and what the site says of its makers and terms.
    `errata` has the texts for errata sheets, and `minor_changes` the keys that stay off them, under the
    revision after which they changed.
    `items` has the key of each card and of each item of a list, and whether its author gave it its id.
    `allowed` has the codes of the warnings to silence, by component, and under "" for the whole game.
    """

    name: str
    folder: Path
    language: str
    fields: Fields
    documents: Mapping[str, Component]
    terms: Mapping[str, Term] = field(default_factory=dict)
    pictures: Mapping[str, Asset] = field(default_factory=dict)
    editions: tuple[Edition, ...] = ()
    errata: Fields = field(default_factory=dict)
    minor_changes: Mapping[str, Mapping[Key, Place]] = field(default_factory=dict)
    items: Mapping[Key, bool] = field(default_factory=dict)
    picture_dpi: int = 300
    fonts: tuple[FontChoice, ...] = ()
    allowed: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def place(self) -> Place:
        return Place(str(self.folder / "game.yaml"))

    @property
    def card_lists(self) -> list[CardList]:
        """Its decks and its sets of tokens."""
        return [document for document in self.documents.values() if isinstance(document, CardList)]

    @property
    def icons(self) -> dict[str, str]:
        """The name of each term's picture."""
        return {name: term.icon for name, term in self.terms.items() if term.icon in self.pictures}

    def allows(self, problem: Problem) -> bool:
        """Tell whether the author has silenced this warning."""
        codes = (*self.allowed.get("", ()), *self.allowed.get(problem.key.component, ()))
        return problem.warning and problem.code in codes

    def values(self) -> Iterator[Value]:
        """Yield every value of the game, its components and its errata notes."""
        yield from values_in(self.fields)
        for document in self.documents.values():
            yield from document.values()
        yield from values_in(self.errata)

    def quotable_values(self) -> Iterator[Value]:
        """Yield all that a reference can name: each term, each deck's and card's count, and every value."""
        for name, term in self.terms.items():
            yield Value("text", str(Token(term=name)), TERMS / name, term.place)
        for deck in self.card_lists:
            yield Value(
                "number", str(sum(card.copies for card in deck.cards)), deck.key / "count", deck.place
            )
            for card in deck.cards:
                yield Value("number", str(card.copies), card.key / "count", card.place, span=card.count_span)
        yield from self.values()

    def unknown_sides(self) -> list[Value]:
        """List the values that picture a card or piece which the game does not have."""
        known = {side for component in self.documents.values() for side in component.pictured_sides()}
        return [value for value in self.values() if value.kind == "card" and value.pictured not in known]

    def with_values(self, change: Callable[[Value], Value]) -> "Game":
        """Return a copy with `change` applied to every value."""
        return replace(
            self,
            fields=map_fields(self.fields, change),
            documents={name: document.with_values(change) for name, document in self.documents.items()},
            errata=map_fields(self.errata, change),
        )
