"""Lower a deck, or any other card list, to pieces."""

from collections import Counter
from dataclasses import replace
from typing import Literal

from rulepress.model.components import Card, CardList, Deck, alike_backs
from rulepress.model.content import Fields, text_of, values_in
from rulepress.model.keys import GAME, Key
from rulepress.model.outline import Outline
from rulepress.model.pieces import Design, Piece, Pieces, Side, Subject
from rulepress.pipeline.lowering.flow import block_words, printable_blocks
from rulepress.pipeline.version import LanguageVersion
from rulepress.read.template_code import card_use
from rulepress.typeset.html.data import template_name

_LIBRARY = "library/cards"
_MIN_FACES_PER_GROUP = 60


def lower_card_list(
    deck: CardList, version: LanguageVersion, library: str = "", outline: Outline | None = None
) -> Pieces:
    """Make a piece of each card. Tokens pass their built-in templates as `library`, and their `outline`."""
    sides = _SideBuilder(deck, version, library, outline)
    items = tuple(
        Piece(
            card.id, text_of(card.fields, "title"), card.copies, sides.face(card, card.key), sides.back(card)
        )
        for card in deck.cards
    )
    pictured = {deck.key / "back": sides.back(_card_with_usual_back(deck))}
    for piece in items:
        pictured |= {deck.key / piece.id: piece.front, deck.key / piece.id / "back": piece.back}
    return Pieces(
        name=deck.name,
        kind=deck.kind,
        place=deck.place,
        source=deck.source,
        has_second_faces=deck.has_second_faces,
        noun=deck.noun,
        size=deck.size,
        items=items,
        pictured=pictured,
        are_cards=deck.are_cards,
        markings=deck.markings,
        declared_fields=deck.declared_fields,
        known_fields=deck.known_fields,
        fields_on_backs=sides.back_use.fields if sides.back_use else frozenset(),
        is_draw_pile=isinstance(deck, Deck) and deck.is_draw_pile,
        turns=_turns(deck),
    )


def _turns(deck: CardList) -> Literal["deck", "card", ""]:
    """A second half is played by turning the deck, and an upside-down answer is read by turning its card."""
    if not (deck.look.get("upside-down") and deck.markings[Key(("upside-down",))].cards):
        return ""
    return "card" if deck.design == "prompt" else "deck"


def _card_with_usual_back(deck: CardList) -> Card | None:
    """Choose the card whose back stands for the deck's, or None for the shared back.

    If no card has the shared back, choose one with the most common back.
    """
    shared = deck.back_of(None, {})

    def printed(card: Card) -> tuple[str, ...]:
        return tuple(value.text for value in values_in(deck.back_of(card, {})))

    if shared and all(deck.back_of(card, {}) != shared for card in deck.cards):
        copies: Counter[tuple[str, ...]] = Counter()
        for card in deck.cards:
            copies[printed(card)] += card.copies
        return max(deck.cards, key=lambda card: copies[printed(card)], default=None)
    return None if shared else next(iter(deck.cards), None)


class _SideBuilder:
    """A builder of the fronts and backs of one deck, in one language."""

    def __init__(
        self, deck: CardList, version: LanguageVersion, library: str, outline: Outline | None
    ) -> None:
        self._deck = deck
        self._version = version
        self._unread = version.keys_with_read_errors
        self._stamps = version.piece_stamps(deck.name) if deck.has_stamp else {}
        # They are compared in the sources, so that every language leaves off the same stamps.
        typed = version.source.game.documents[deck.name]
        assert isinstance(typed, CardList)
        self._alike_backs = {key for keys in alike_backs(typed.cards) for key in keys}
        shared: Fields = {"deck": deck.shared_fields, "no-stamp": "" if deck.has_stamp else "yes"}
        fronts, backs, styles = ["card.html.j2"], ["card-back.html.j2"], ["card.css"]
        if deck.theme:
            shared |= {"theme": deck.theme.data(), "design": deck.look, "floor": f"{deck.min_text_size:g}"}
            fronts = [f"{library or f'{_LIBRARY}/{deck.design}'}.html.j2"]
            backs = [f"{library}-back.html.j2" if library else f"{_LIBRARY}/back.html.j2"]
            styles = [f"{library or f'{_LIBRARY}/cards'}.css"]
        elif deck.is_line_art:
            shared["line-color"] = "#000000"
        if deck.design == "reference":
            shared["words"] = block_words(version)
            styles.insert(0, "library/documents/blocks.css")
        # A template's name may stand for a stylesheet alone, or for a front with the built-in back.
        if deck.template:
            fronts.insert(0, f"{deck.template}.html.j2")
            backs.insert(0, f"{deck.template}-back.html.j2")
            styles.append(f"{deck.template}.css")
        self._front = Design(
            tuple(fronts),
            ("base.css", *styles),
            version.marks | shared,
            deck.min_text_size,
            outline,
            deck.is_line_art,
        )
        # Only a template that itself names `card` gets it. One that merely includes a file which fronts use
        # too must not start to give its cards away.
        self.back_use = card_use(version.source.assets, backs)
        self._back = replace(
            self._front,
            templates=tuple(backs),
            shared=shared,
            are_often_alike=self.back_use is not None,
        )
        # Sides are typeset in groups, by their Design. Faces of one color share their drawings, so a large
        # deck is quicker with a group for each color.
        colors = Counter(str(look["color"]) for look in deck.face_looks.values())
        self._front_by_color = {
            color: replace(self._front) for color, count in colors.items() if count >= _MIN_FACES_PER_GROUP
        }

    def face(self, card: Card, key: Key) -> Side:
        """Return the card's front, or its second face."""
        deck, fields = self._deck, card.faces[key]
        if deck.design == "reference" and "blocks" in fields:
            fields = fields | {"blocks": printable_blocks(fields["blocks"], self._version)}
        data: Fields = {"card": {**fields, "id": card.id}, "revision": self._stamps.get(card.id, "")}
        if key in self._alike_backs:
            data = {"card": {**fields, "id": ""}, "revision": "", "no-stamp": "yes"}
        if not deck.theme:
            return self._side(self._front, data, card)
        look = deck.face_looks[key]
        design = self._front_by_color.get(str(look["color"]), self._front)
        return self._side(design, data | {"look": look}, card)

    def back(self, card: Card | None) -> Side:
        """Return the card's back, or for None the deck's. A card with no back repeats its front."""
        if card and card.has_second_face:
            return self.face(card, card.key / "back")
        shown = self._deck.back_of(card, self._version.game.fields)
        if card and not shown:
            return self.face(card, card.key)
        data: Fields = {"back": {"text": shown.get("back", ""), "image": shown.get("back-image", "")}}
        if (use := self.back_use) and (front := card or next(iter(self._deck.cards), None)):
            # Without the fields that it does not read, most backs have the same data, and are rendered once.
            fields = {**front.faces[front.key], "id": front.id}
            data["card"] = {
                name: tree
                for name, tree in fields.items()
                if use.takes_whole_card or template_name(name) in use.fields
            }
        return self._side(
            self._back, data | ({"look": self._deck.look["back"]} if self._deck.theme else {}), card
        )

    def _side(self, design: Design, data: Fields, card: Card | None) -> Side:
        deck = self._deck
        key = card.key if card else deck.key
        sources = {GAME, *(deck.key / name for name in deck.fields), *([key] if card else [])}
        subject = Subject(data, key, card.place if card else deck.place)
        return Side(design, subject, not sources.isdisjoint(self._unread))
