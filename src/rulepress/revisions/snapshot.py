"""What a game prints in one language, free of layout, order of cards and YAML formatting."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rulepress.model import markup
from rulepress.model.content import BACK_FIELDS, Document, Game, Tree, Value, back_of, text_of, values_in
from rulepress.model.ids import stable_digest
from rulepress.model.markup import Token
from rulepress.revisions.pairing import Pairing

_PICTURE = re.compile(r"\(picture [0-9a-f]*\)")
_DIGEST_LENGTH = 12
# Among a document's values, a digest of its kinds of block and field: steps that become a list count.
STRUCTURE = "(structure)"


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
            if not token.term and token.figure.isdigit() and len(token.figure) < 5:
                return token.figure
            icon = self.icons.get(token.term, "") if token.shows_icon else ""
            words = "".join(token.forms) if not (token.icon_only and icon and art) else ""
            return f"{{{token.figure} {words} {icon if art else ''}}}"

        return markup.map_tokens(text, shown)

    @cached_property
    def fingerprints(self) -> dict[str, dict[str, str]]:
        """For each deck, the fingerprint of each card."""
        return {
            name: {card_id: self._card_fingerprint(record, card) for card_id, card in record.cards.items()}
            for name, record in self.documents.items()
        }

    def fingerprint(self, name: str) -> str:
        """Of a whole document or deck."""
        record = self.documents[name]
        if not record.cards:
            return stable_digest(self.texts(name), record.values.get(STRUCTURE))
        return stable_digest(
            sorted((mark, record.cards[card].copies) for card, mark in self.fingerprints[name].items())
        )

    def texts(self, name: str) -> list[str]:
        """A document's values in order. The ids of its parts print nowhere, so they do not count."""
        return [self.printed(text) for key, text in self.documents[name].values.items() if key != STRUCTURE]

    def _card_fingerprint(self, deck: DocumentRecord, card: CardRecord) -> str:
        own_back = any(name in card.values for name in BACK_FIELDS)
        shared = {key if key in BACK_FIELDS else f"(deck)/{key}": text for key, text in deck.values.items()}
        shown = {
            key: text for key, text in shared.items() if not (own_back and key in BACK_FIELDS)
        } | card.values
        # By field alone, since the order inside a list is printed.
        ordered = sorted(shown, key=lambda key: key.partition("/")[0])
        return stable_digest([(key, self.printed(shown[key])) for key in ordered])

    def with_current_names(self, now: "Snapshot") -> "Snapshot":
        """This snapshot with the documents that were renamed since under today's names."""

        def likeness(old: str, new: str) -> float:
            before, after = self._contents(old), now._contents(new)
            return max(len(before & after) / len(before | after) - 0.3, 0)

        pairing = Pairing(self.documents, now.documents)
        pairing.by_equal(
            lambda name: (name, bool(self.documents[name].cards)),
            lambda name: (name, bool(now.documents[name].cards)),
        )
        pairing.by_likeness(likeness)
        # A deck that became a document, or the reverse, is another thing under the same name.
        names = {name: f"{name} (old)" if name in now.documents else name for name in pairing.old}
        names |= {old: new for new, old in pairing.earlier.items()}
        if all(old == new for old, new in names.items()):
            return self
        return Snapshot({names[name]: record for name, record in self.documents.items()}, self.icons)

    def _contents(self, name: str) -> set[str]:
        return set(self.fingerprints[name].values() or self.documents[name].values.values()) or {name}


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
            values[STRUCTURE] = stable_digest(_structure(document.fields))[:_DIGEST_LENGTH]
            documents[name] = DocumentRecord(text_of(document.fields, "title"), values, looks[name])
    return Snapshot({name: documents[name] for name in game.documents if name in documents}, icons)


def _deck(game: Game, deck: Document, look: str) -> DocumentRecord:
    values = {"size": str(deck.size), **_flat(game, None, deck.shared_fields, deck.name)}
    values |= {name: _recorded(game, None, tree) for name, tree in back_of(game, deck).items()}
    cards = {
        card.id: CardRecord(card.copies, _flat(game, None, card.fields, f"{deck.name}/{card.id}"))
        for card in deck.cards
    }
    return DocumentRecord(text_of(deck.fields, "title"), values, look, cards)


def _structure(tree: Tree) -> object:
    if isinstance(tree, dict):
        return {name: _structure(child) for name, child in tree.items() if name not in ("id", "key")}
    if isinstance(tree, list):
        return [_structure(child) for child in tree]
    return tree if isinstance(tree, str) else ""


def _flat(game: Game, decks: Snapshot | None, tree: Tree, prefix: str) -> dict[str, str]:
    return {value.key.removeprefix(f"{prefix}/"): _recorded(game, decks, value) for value in values_in(tree)}


def _recorded(game: Game, decks: Snapshot | None, value: Tree) -> str:
    """Any value as markup. A picture is known by its digest, so renaming its file changes nothing."""
    assert isinstance(value, Value)
    if value.kind == "image":
        return f"(picture {'' if value.is_missing else game.pictures[value.text].digest[:_DIGEST_LENGTH]})"
    if value.kind == "card" and decks and value.text.partition("/")[0] in decks.documents:
        deck, _, card = value.text.partition("/")
        mark = decks.fingerprints[deck].get(card) or stable_digest(decks.documents[deck].values)
        return f"(picture {mark[:_DIGEST_LENGTH]})"
    if value.kind == "choice":
        (token,) = markup.tokens(value.text)
        name = token._replace(figure="")
        icon = name._replace(icon_only=True) if game.terms[token.term].icon else ""
        return " ".join(str(part) for part in (icon, name, token.figure and Token(token.figure)) if part)
    if value.kind == "number":
        return str(Token(value.text))
    return value.text if value.kind in ("text", "formula") else markup.escape(value.text)
