"""What a game prints in one language, free of layout, order of cards and YAML formatting."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rulepress.model import markup
from rulepress.model.content import BACK_FIELDS, Document, Game, Tree, Value, back_of, text_of, values_in
from rulepress.model.markup import Token
from rulepress.model.names import digest

_PICTURE = re.compile(r"\(picture [0-9a-f]*\)")
_DIGEST_LENGTH = 12


class CardRecord(NamedTuple):
    copies: int
    values: dict[str, str]


@dataclass(frozen=True)
class DocumentRecord:
    """`values` are markup by key. Those of a deck are what all its cards share."""

    title: str
    values: dict[str, str]
    look: str
    cards: dict[str, CardRecord] = field(default_factory=dict)


@dataclass(frozen=True)
class Snapshot:
    documents: dict[str, DocumentRecord]
    icons: dict[str, str]

    def printed(self, text: str, *, art: bool = True) -> str:
        """What a text puts on paper: a term's words and icon count, and its id does not."""

        def shown(token: Token) -> str:
            icon = self.icons.get(token.term, "") if token.shows_icon else ""
            words = "".join(token.forms) if not (token.icon_only and icon and art) else ""
            return f"{{{token.figure} {words} {icon if art else ''}}}"

        return markup.map_tokens(text, shown)

    def shared_values(self, deck: str, card: CardRecord) -> dict[str, str]:
        """The deck's values that this card shows."""
        own_back = any(name in card.values for name in BACK_FIELDS)
        values = self.documents[deck].values
        return {key: text for key, text in values.items() if not (own_back and key in BACK_FIELDS)}

    @cached_property
    def fingerprints(self) -> dict[str, dict[str, str]]:
        """For each deck, the fingerprint of each card."""
        return {
            name: {
                card_id: self._fingerprint(self.shared_values(name, card), card.values)
                for card_id, card in record.cards.items()
            }
            for name, record in self.documents.items()
        }

    def fingerprint(self, name: str) -> str:
        """Of a whole document or deck."""
        record = self.documents[name]
        if not record.cards:
            # The ids of a document's parts print nowhere, so they do not count.
            return digest([self.printed(text) for text in record.values.values()])
        return digest(
            sorted((mark, record.cards[card].copies) for card, mark in self.fingerprints[name].items())
        )

    def _fingerprint(self, *groups: dict[str, str]) -> str:
        return digest([[(key, self.printed(text)) for key, text in group.items()] for group in groups])


def is_picture(text: str) -> bool:
    return bool(_PICTURE.fullmatch(text))


def take_snapshot(game: Game, looks: dict[str, str]) -> Snapshot:
    """`game` is localized, and `looks` has a digest of each document's templates."""
    icons = {term: game.pictures[icon].digest[:_DIGEST_LENGTH] for term, icon in game.icons.items()}
    decks = Snapshot({deck.name: _deck(game, deck, looks[deck.name]) for deck in game.decks}, icons)
    documents = dict(decks.documents)
    for name, document in game.documents.items():
        if document.kind == "document":
            values = {"(game)": _recorded(game, decks, game.fields["title"])}
            values |= _flat(game, decks, document.fields, name)
            documents[name] = DocumentRecord(text_of(document.fields, "title"), values, looks[name])
    return Snapshot({name: documents[name] for name in game.documents if name in documents}, icons)


def _deck(game: Game, deck: Document, look: str) -> DocumentRecord:
    # A deck's title prints in the sheets' margins, and not on its cards.
    shared = {name: tree for name, tree in deck.fields.items() if name not in ("title", *BACK_FIELDS)}
    values = {"size": str(deck.size), **_flat(game, None, shared, deck.name)}
    values |= {name: _recorded(game, None, tree) for name, tree in back_of(game, deck).items()}
    cards = {
        card.id: CardRecord(card.copies, _flat(game, None, card.fields, f"{deck.name}/{card.id}"))
        for card in deck.cards
    }
    return DocumentRecord(text_of(deck.fields, "title"), values, look, cards)


def _flat(game: Game, decks: Snapshot | None, tree: Tree, prefix: str) -> dict[str, str]:
    return {value.key.removeprefix(f"{prefix}/"): _recorded(game, decks, value) for value in values_in(tree)}


def _recorded(game: Game, decks: Snapshot | None, value: Tree) -> str:
    """Any value as markup. A picture is known by its digest, so renaming its file changes nothing."""
    assert isinstance(value, Value)
    if value.kind == "image":
        return f"(picture {'' if value.gap else game.pictures[value.text].digest[:_DIGEST_LENGTH]})"
    if value.kind == "card" and decks and value.text.partition("/")[0] in decks.documents:
        deck, _, card = value.text.partition("/")
        mark = decks.fingerprints[deck].get(card) or digest(decks.documents[deck].values)
        return f"(picture {mark[:_DIGEST_LENGTH]})"
    if value.kind == "choice":
        (token,) = markup.tokens(value.text)
        name = token._replace(figure="")
        icon = name._replace(icon_only=True) if game.terms[token.term].icon else ""
        return " ".join(str(part) for part in (icon, name, token.figure and Token(token.figure)) if part)
    if value.kind == "number":
        return str(Token(value.text))
    return value.text if value.kind in ("text", "formula") else markup.escape(value.text)
