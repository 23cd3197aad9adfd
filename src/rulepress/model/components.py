"""Define the components of a game: its decks, tokens, boards, boxes, documents and bundles.

`Component` is a closed set. Match on it with `assert_never`, so that mypy finds a kind that was missed.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar, Literal, NamedTuple, Self, TypeAlias

from rulepress.model.blocks import uses_library
from rulepress.model.content import Fields, Value, map_fields, values_by_path, values_in
from rulepress.model.keys import Key
from rulepress.model.markings import RecordedMarking
from rulepress.model.net import Net, Pile
from rulepress.model.outline import Circle, Hexagon, Rectangle
from rulepress.model.problems import Place
from rulepress.model.sizes import Size
from rulepress.model.spans import Span
from rulepress.model.theme import Theme

# The words that `kind` takes in game.yaml.
KindName: TypeAlias = Literal["deck", "document", "tokens", "board", "box", "bundle"]
BACK_FIELDS = ("back", "back-image")
# A deck's labels for the keys inside its cards' values. They print only where a card quotes them.
INNER_LABELS = "inner-labels"
MARKDOWN_SUFFIXES = (".md", ".markdown")
NARROWEST_LAP = 5


@dataclass(frozen=True, kw_only=True)
class BaseComponent:
    """One entry under `documents` in game.yaml. `fields` has the values that it prints, such as its title.

    One that `is_cut_out` is printed on sheets and cut out, and `noun` is then the word for one of its pieces.
    """

    kind: ClassVar[KindName]
    is_cut_out: ClassVar[bool] = False
    noun: ClassVar[str] = "piece"

    name: str
    place: Place
    fields: Fields
    template: str = ""
    source: Path | None = None
    theme: Theme | None = None

    @property
    def key(self) -> Key:
        return Key((self.name,))

    def pictured_sides(self) -> list[Key]:
        """List the keys by which a document can picture its sides."""
        return [self.key / "front"] if self.is_cut_out else []

    def values(self) -> Iterator[Value]:
        return values_in(self.fields)

    def with_values(self, change: Callable[[Value], Value]) -> Self:
        return replace(self, fields=map_fields(self.fields, change))


class Card(NamedTuple):
    """One entry of a card list, and how many copies of it the game has.

    In one that `has_second_face`, the field `back` is a mapping with the fields of that face.
    """

    key: Key
    copies: int
    fields: Fields
    place: Place
    has_second_face: bool = False
    count_span: Span | None = None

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


def alike_backs(cards: Iterable[Card]) -> list[list[Key]]:
    """Group the second faces that several cards have in common, by key. Those must not tell cards apart."""
    groups: dict[frozenset[object], list[Key]] = {}
    for card in cards:
        if (face := card.faces.get(card.key / "back")) is not None:
            content = frozenset((path, value.text) for path, value in values_by_path(face).items())
            groups.setdefault(content, []).append(card.key / "back")
    return [keys for keys in groups.values() if len(keys) > 1]


@dataclass(frozen=True, kw_only=True)
class CardList(BaseComponent):
    """Pieces of one size that are listed, translated and corrected one by one, as cards are.

    `look` has what a design needs beside the content, and `face_looks` the colors and emblem of each face.
    Both are chosen from the untranslated sources, and revisions record only their `markings`.
    `declared_fields` are the author's own fields, with their places, and `known_fields` all that a piece has.
    Pieces that `are_cards` are held in the hand: they go in sleeves, and print shops take them.
    """

    is_cut_out = True
    are_cards: ClassVar[bool] = False

    size: Size
    min_text_size: float
    cards: tuple[Card, ...]
    design: str = ""
    has_stamp: bool = True
    is_line_art: bool = False
    look: Fields = field(default_factory=dict)
    face_looks: Mapping[Key, Fields] = field(default_factory=dict)
    markings: Mapping[Key, RecordedMarking] = field(default_factory=dict)
    declared_fields: Mapping[str, Place] = field(default_factory=dict)
    known_fields: tuple[str, ...] = ()

    @property
    def has_second_faces(self) -> bool:
        """Whether printing only its fronts would lose something that players need."""
        return any(card.has_second_face for card in self.cards)

    @property
    def shared_fields(self) -> Fields:
        """The values that every card may show. The list's own title prints only in the sheets' margins."""
        unshared = ("title", INNER_LABELS, *BACK_FIELDS)
        return {name: tree for name, tree in self.fields.items() if name not in unshared}

    def back_of(self, card: Card | None, game_fields: Fields) -> Fields:
        """Return what a back shows: the card's text and picture, else the list's, else the game's title."""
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


@dataclass(frozen=True, kw_only=True)
class Deck(CardList):
    """A deck of cards. Without a `design` they are the built-in card.

    One that `is_draw_pile` can be played on the published site. That changes nothing in print.
    """

    kind = "deck"
    noun = "card"
    are_cards = True

    is_draw_pile: bool = False


@dataclass(frozen=True, kw_only=True)
class Tokens(CardList):
    """Tokens or tiles of one shape and size."""

    kind = "tokens"
    noun = "token"

    outline: Rectangle | Circle | Hexagon

    @property
    def has_second_faces(self) -> bool:
        """Whether any token has a back. A token is turned over in play, so even a simple back counts."""
        return any(self.back_of(card, {}) for card in self.cards)

    def back_of(self, card: Card | None, game_fields: Fields) -> Fields:
        """Return what a back shows. A token that was given no back has none: both its sides are the same."""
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
    is_cut_out = True
    noun = "board"

    size: Size
    lap: float = 0
    has_line_art: bool = False


@dataclass(frozen=True, kw_only=True)
class Box(BaseComponent):
    """A tuck box for the decks that it `holds`. `depth` is its inner depth, or 0 for that of their pile."""

    kind = "box"
    is_cut_out = True
    noun = "box"

    holds: tuple[str, ...]
    sleeves: str = "none"
    depth: float = 0

    def pile(self, components: Mapping[str, BaseComponent]) -> Pile | None:
        """Measure the pile of all its cards. There is none when one of its decks could not be read."""
        decks = [deck for name in self.holds if isinstance(deck := components.get(name), Deck)]
        if not decks or len(decks) < len(self.holds):
            return None
        # Cards stand on their short edge, whichever way they are read.
        largest = Size(*(max(side(deck.size) for deck in decks) for side in (min, max)))
        return Pile(sum(card.copies for deck in decks for card in deck.cards), largest, self.sleeves)

    def net(self, components: Mapping[str, BaseComponent]) -> Net | None:
        """Work out the flat shape that folds around its pile."""
        pile = self.pile(components)
        return pile.net(self.depth) if pile else None


@dataclass(frozen=True, kw_only=True)
class FlowDocument(BaseComponent):
    """Rules or an aid, with its `sections` among its fields. `pages` is the most that are allowed, or 0.

    The other settings are its look, which revisions do not record. One that is None is left to the design,
    or for `size` to the paper. Sizes of text are in points.
    """

    kind = "document"

    pages: int = 0
    size: Size | None = None
    margin: float | None = None
    text_size: float | None = None
    min_text_size: float = 7
    columns: int = 1
    has_cover: bool = False
    has_contents: bool = False

    @property
    def is_markdown(self) -> bool:
        return self.source is not None and self.source.suffix.lower() in MARKDOWN_SUFFIXES

    @property
    def uses_library(self) -> bool:
        return uses_library(self.fields)


@dataclass(frozen=True, kw_only=True)
class Bundle(BaseComponent):
    """Other components, joined into one PDF. Without a `layout` of its own, it has the edition's."""

    kind = "bundle"

    parts: tuple[str, ...]
    layout: str = ""
    share_sheets: bool = False


Component: TypeAlias = Deck | Tokens | Board | Box | FlowDocument | Bundle
