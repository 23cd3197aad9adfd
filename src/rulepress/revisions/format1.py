"""Define all that a revision file of format 1 stores or hashes.

That is what a game prints, free of layout and formatting.

Users keep these results, so none may ever change for the same sources. Golden tests pin them.
"""

import json
import re
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, assert_never

from rulepress.model import markup
from rulepress.model.blocks import without_html_layout
from rulepress.model.components import BACK_FIELDS, Board, Box, Bundle, CardList, FlowDocument
from rulepress.model.content import Fields, Tree, Value, text_of, values_in
from rulepress.model.game import Game
from rulepress.model.ids import stable_digest
from rulepress.model.keys import Key
from rulepress.model.markup import Token
from rulepress.read.assets import BUILT_IN_PREFIX, Assets, template_files
from rulepress.read.project import BUILT_IN

# A document's fields in their stored order. Any other field follows them, and only if it holds a value.
_DOCUMENT_FIELDS = ("title", "subtitle", "color", "labels", "pictures", "sections")
_DRAWN_SUFFIXES = (".j2", ".svg", ".png", ".jpg", ".jpeg")
_PICTURE = re.compile(r"\(picture [0-9a-f]*\)")
_DIGEST_LENGTH = 12
# Among a document's values, a digest of its kinds of block and field: steps that become a list count.
STRUCTURE = Key(("(structure)",))
# The game's own values, under the keys that a document's record gives them.
GAME_VALUES = {Key(("(game)",)): "title", Key(("(author)",)): "author"}
# Keys within a card or a component.
TITLE, TEXT, COUNT, SIZE, BACK = (Key((name,)) for name in ("title", "text", "count", "size", "back"))


class CardRecord(NamedTuple):
    """The record of one card: its copies, and the markup that it prints, by key."""

    copies: int
    values: dict[Key, str]


@dataclass(frozen=True)
class DocumentRecord:
    """The record of one component. `values` are markup by key; those of a deck are what its cards share."""

    title: str
    values: dict[Key, str]
    look: str
    cards: dict[str, CardRecord] = field(default_factory=dict)


@dataclass(frozen=True)
class Snapshot:
    """The record of what a game prints in one language. `icons` has a digest of each term's icon."""

    documents: dict[str, DocumentRecord]
    icons: dict[str, str]

    def printed(self, text: str, *, art: bool = True) -> str:
        """Reduce a text to what it puts on paper: a term's words and icon count, and its id does not."""

        def shown(token: Token) -> str:
            if not token.term and token.figure.isdigit() and len(token.figure) < 5:
                return " ".join((token.figure, *token.forms))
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

    def picture_of(self, deck: str, card: str) -> str:
        """Return what is recorded for a picture of a card, or of what the deck's cards share."""
        mark = self.fingerprints[deck].get(card) or stable_digest(spelled(self.documents[deck].values))
        return f"(picture {mark[:_DIGEST_LENGTH]})"

    def fingerprint(self, name: str) -> str:
        """Return a digest of all that a document or deck prints."""
        record = self.documents[name]
        if not record.cards:
            return stable_digest(self.texts(name), record.values.get(STRUCTURE))
        return stable_digest(
            sorted((mark, record.cards[card].copies) for card, mark in self.fingerprints[name].items())
        )

    def texts(self, name: str) -> list[str]:
        """Return a document's values in order. The ids of its parts print nowhere, so they do not count."""
        return [self.printed(text) for key, text in self.documents[name].values.items() if key != STRUCTURE]

    def _card_fingerprint(self, deck: DocumentRecord, card: CardRecord) -> str:
        has_own_back = any(key.steps[0] in BACK_FIELDS for key in card.values)
        shown: dict[Key, str] = {}
        for key, text in deck.values.items():
            if str(key) not in BACK_FIELDS:
                shown[Key(("(deck)",)) / key] = text
            elif not has_own_back:
                shown[key] = text
        shown |= card.values
        # By field alone, since the order inside a list is printed.
        ordered = sorted(shown, key=lambda key: key.steps[0])
        return stable_digest([(str(key), self.printed(shown[key])) for key in ordered])


def spelled(values: dict[Key, str]) -> dict[str, str]:
    """Return the values with their keys as strings, as they are stored and hashed."""
    return {str(key): text for key, text in values.items()}


def is_picture(text: str) -> bool:
    """Tell whether a recorded value stands for a picture."""
    return bool(_PICTURE.fullmatch(text))


def take_snapshot(game: Game, assets: Assets) -> Snapshot:
    """Record what a localized game prints."""
    icons = {term: game.pictures[icon].digest[:_DIGEST_LENGTH] for term, icon in game.icons.items()}
    templates = _template_digests(game, assets)
    # Decks come first, since a document may picture their cards.
    decks = Snapshot({deck.name: _deck(game, deck, templates) for deck in game.card_lists}, icons)
    documents = {}
    for name, component in game.documents.items():
        match component:
            case CardList():
                documents[name] = decks.documents[name]
            case FlowDocument():
                documents[name] = _flow(game, component, decks, templates)
            case Board() | Box():
                documents[name] = _single_piece(game, component, decks, templates)
            case Bundle():
                pass  # Its parts are recorded.
            case _:
                assert_never(component)
    return Snapshot(documents, icons)


def _deck(game: Game, deck: CardList, templates: dict[str, list[str]]) -> DocumentRecord:
    values = {
        SIZE: f"{deck.size.width:g}x{deck.size.height:g}",
        **_flat(game, None, deck.shared_fields, deck.key),
    }
    values |= {
        Key((name,)): _recorded(game, None, tree) for name, tree in deck.back_of(None, game.fields).items()
    }
    cards = {
        card.id: CardRecord(card.copies, _flat(game, None, card.fields, card.key)) for card in deck.cards
    }
    look = _look(game, templates, deck.template, "card")
    return DocumentRecord(text_of(deck.fields, "title"), values, look, cards)


def _flow(
    game: Game, document: FlowDocument, decks: Snapshot, templates: dict[str, list[str]]
) -> DocumentRecord:
    fields: Fields = {name: document.fields[name] for name in _DOCUMENT_FIELDS if name in document.fields}
    fields |= {name: tree for name, tree in sorted(document.fields.items()) if any(values_in(tree))}
    values = {
        **_of_game(game),
        **_flat(game, decks, fields, document.key),
    }
    # Layout changes no rule, and earlier releases did not read it from HTML.
    blocks = without_html_layout(fields) if document.is_markdown else fields
    values[STRUCTURE] = stable_digest(_structure(blocks))[:_DIGEST_LENGTH]
    look = _look(game, templates, document.template, "document")
    return DocumentRecord(text_of(fields, "title"), values, look)


def _single_piece(
    game: Game, piece: Board | Box, decks: Snapshot, templates: dict[str, list[str]]
) -> DocumentRecord:
    """Record a board or a box like a document: whatever changes, all of it is printed again."""
    values = {SIZE: _dimensions(game, piece), **_flat(game, decks, piece.fields, piece.key)}
    if isinstance(piece, Box):
        values |= _of_game(game)
    else:
        values.pop(TITLE, None)  # A board's title prints only in the margin.
    return DocumentRecord(
        text_of(piece.fields, "title"), values, _look(game, templates, piece.template, "card")
    )


def _dimensions(game: Game, piece: Board | Box) -> str:
    if isinstance(piece, Board):
        return str(piece.size)
    net = piece.net(game.documents)
    return f"{net.width:g}x{net.height:g}x{net.depth:g}" if net else ""


def _of_game(game: Game) -> dict[Key, str]:
    return {
        key: _recorded(game, None, game.fields[name])
        for key, name in GAME_VALUES.items()
        if name in game.fields
    }


def _look(game: Game, templates: dict[str, list[str]], template: str, built_in: str) -> str:
    """Return a digest of the files that can shape a document. Other documents' templates cannot."""
    styles = ("base.css", f"{built_in}.css", f"{template}.css")
    others = {"card", "document", *(document.template for document in game.documents.values())}
    foreign = [
        "tools/",
        *(f"{name}{end}" for name in others - {"", template, built_in} for end in (".", "-back.")),
    ]
    foreign += ["blocks/"] if built_in == "card" else []
    used = [
        (name, digests)
        for name, digests in sorted(templates.items())
        if name in styles or (name.endswith(_DRAWN_SUFFIXES) and not name.startswith(tuple(foreign)))
    ]
    return stable_digest(used)[:_DIGEST_LENGTH]


def _template_digests(game: Game, assets: Assets) -> dict[str, list[str]]:
    """Return the digest of each layer of each template.

    The built-in templates count as the first release shipped them, so that no upgrade changes a look. In
    Rulepress's own folder they are the project's files, and count as they are.
    """
    shipped = (_first_templates()["games"].get(game.name, {}), _first_templates()["shared"])
    is_own_folder = game.folder.parent.parent == BUILT_IN
    known = {name for document in game.documents.values() for name in template_files(document.template)}
    known.update(*shipped)

    def counts(name: str, path: Path) -> bool:
        if not path.is_relative_to(BUILT_IN / "templates"):
            return True
        return is_own_folder and (name in known or path.is_relative_to(BUILT_IN / "templates" / game.name))

    digests = {
        name: [asset.digest for asset in layers if counts(name, asset.path)]
        for name, layers in assets.templates.items()
        if not name.startswith(BUILT_IN_PREFIX)
    }
    for layer in () if is_own_folder else shipped:
        for name, digest in layer.items():
            digests.setdefault(name, []).append(digest)
    return {name: layers for name, layers in digests.items() if layers}


def without_first_release_copies(game: Game, assets: Assets) -> Assets:
    """Drop from `assets` the project's unchanged copies of the templates that the first release shipped."""
    shipped = {*_first_templates()["games"].get(game.name, {}).items(), *_first_templates()["shared"].items()}
    templates = {
        name: tuple(asset for asset in layers if (name, asset.digest) not in shipped)
        for name, layers in assets.templates.items()
    }
    return replace(assets, templates=templates)


@cache
def _first_templates() -> Any:
    return json.loads(Path(__file__).with_name("format1_templates.json").read_bytes())


def _structure(tree: Tree) -> object:
    if isinstance(tree, dict):
        return {name: _structure(child) for name, child in tree.items() if name not in ("id", "key")}
    if isinstance(tree, list):
        return [_structure(child) for child in tree]
    return tree if isinstance(tree, str) else ""


def _flat(game: Game, decks: Snapshot | None, tree: Tree, holder: Key) -> dict[Key, str]:
    return {value.key.relative_to(holder): _recorded(game, decks, value) for value in values_in(tree)}


def _recorded(game: Game, decks: Snapshot | None, value: Tree) -> str:
    """Convert any value to markup. A picture is known by its digest, so renaming its file changes nothing."""
    assert isinstance(value, Value)
    if value.kind == "image":
        return f"(picture {'' if value.is_missing else game.pictures[value.text].digest[:_DIGEST_LENGTH]})"
    if value.kind == "card" and decks and value.pictured.component in decks.documents:
        return decks.picture_of(value.pictured.component, value.pictured.item)
    if value.kind == "choice":
        (token,) = markup.tokens(value.text)
        name = token._replace(figure="")
        icon = name._replace(icon_only=True) if game.terms[token.term].icon else ""
        return " ".join(str(part) for part in (icon, name, token.figure and Token(token.figure)) if part)
    if value.kind == "number":
        return str(Token(value.text))
    return value.text if value.kind in ("text", "formula") else markup.escape(value.text)
