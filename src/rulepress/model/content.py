"""A game and what it holds. The same types carry the sources and each translation of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from rulepress.model.options import Edition
from rulepress.model.problems import Place
from rulepress.model.sizes import CARD_SIZES, Size

Kind: TypeAlias = Literal["text", "formula", "choice", "plain", "number", "color", "image", "card"]
MARKUP_KINDS = ("text", "formula", "choice")
BACK_FIELDS = ("back", "back-image")


class Value(NamedTuple):
    """One printed thing. `key` is its stable id; `is_missing` marks what a draft lacks."""

    kind: Kind
    text: str
    key: str
    place: Place
    is_missing: bool = False


# A bare string is structure that prints nothing: an id or a block's kind.
Tree: TypeAlias = "Value | str | list[Tree] | dict[str, Tree]"
Fields: TypeAlias = "dict[str, Tree]"


class Asset(NamedTuple):
    """A picture, template or font, and the digest of its content."""

    path: Path
    digest: str


class Term(NamedTuple):
    """`forms` are by CLDR plural category, and `icon` names one of the game's pictures."""

    forms: dict[str, str]
    icon: str
    place: Place


class Card(NamedTuple):
    id: str
    copies: int
    fields: Fields
    place: Place


@dataclass(frozen=True)
class Document:
    """A deck, a flowing document or a bundle of others. `fields` has its title, labels and pictures."""

    name: str
    kind: str
    place: Place
    fields: Fields
    template: str = ""
    source: Path | None = None
    size: Size = CARD_SIZES["poker"]
    min_text_size: float = 8
    cards: tuple[Card, ...] = ()
    pages: int = 0
    parts: tuple[str, ...] = ()

    @property
    def shared_fields(self) -> Fields:
        """What every card of a deck may show. The deck's title prints only in the sheets' margins."""
        return {name: tree for name, tree in self.fields.items() if name not in ("title", *BACK_FIELDS)}


@dataclass(frozen=True)
class Game:
    """`fields` has the title and the notice. `errata` has the reasons and field names for errata sheets."""

    name: str
    folder: Path
    language: str
    fields: Fields
    documents: dict[str, Document]
    terms: dict[str, Term] = field(default_factory=dict)
    pictures: dict[str, Asset] = field(default_factory=dict)
    editions: tuple[Edition, ...] = ()
    errata: Fields = field(default_factory=dict)

    @property
    def place(self) -> Place:
        return Place(str(self.folder / "game.yaml"))

    @property
    def decks(self) -> list[Document]:
        return [document for document in self.documents.values() if document.kind == "deck"]

    @property
    def icons(self) -> dict[str, str]:
        """The name of each term's picture."""
        return {name: term.icon for name, term in self.terms.items() if term.icon in self.pictures}

    def values(self) -> Iterator[Value]:
        yield from values_in(self.fields)
        for document in self.documents.values():
            yield from values_in(document.fields)
            for card in document.cards:
                yield from values_in(card.fields)
        yield from values_in(self.errata)

    def with_values(self, change: Callable[[Value], Value]) -> "Game":
        def changed(document: Document) -> Document:
            fields = map_fields(document.fields, change)
            cards = (card._replace(fields=map_fields(card.fields, change)) for card in document.cards)
            return replace(document, fields=fields, cards=tuple(cards))

        return replace(
            self,
            fields=map_fields(self.fields, change),
            documents={name: changed(document) for name, document in self.documents.items()},
            errata=map_fields(self.errata, change),
        )


def values_in(tree: Tree) -> Iterator[Value]:
    if isinstance(tree, Value):
        yield tree
    elif not isinstance(tree, str):
        for child in tree.values() if isinstance(tree, dict) else tree:
            yield from values_in(child)


def map_fields(fields: Fields, change: Callable[[Value], Value]) -> Fields:
    def mapped(tree: Tree) -> Tree:
        if isinstance(tree, Value):
            return change(tree)
        if isinstance(tree, dict):
            return map_fields(tree, change)
        return tree if isinstance(tree, str) else [mapped(child) for child in tree]

    return {name: mapped(tree) for name, tree in fields.items()}


def text_of(fields: Fields, name: str) -> str:
    value = fields.get(name)
    return value.text if isinstance(value, Value) else ""


def back_of(game: Game, deck: Document, card: Card | None = None) -> Fields:
    """What a back shows: the card's own text and picture, else the deck's, else the game's title."""
    for fields in (card.fields if card else {}, deck.fields):
        if back := {name: fields[name] for name in BACK_FIELDS if name in fields}:
            return back
    return {"back": game.fields.get("title", "")}


def is_under(key: str, parent: str) -> bool:
    """Whether `key` is `parent`, or that of something inside it."""
    return f"{key}/".startswith(f"{parent}/")
