"""A deck as pieces."""

from rulepress.model.content import Fields, text_of
from rulepress.model.deck import Card, Deck
from rulepress.model.pieces import Design, Piece, Pieces, Side, Subject
from rulepress.pipeline.version import LanguageVersion


def lower_deck(deck: Deck, version: LanguageVersion) -> Pieces:
    unread = version.keys_with_read_errors
    deck_is_unread = "game" in unread or any(f"{deck.name}/{name}" in unread for name in deck.fields)
    front_design, back_design = _design(deck, "", version.marks), _design(deck, "-back", {})
    stamps = version.piece_stamps(deck.name)

    def side(design: Design, fields: Fields, card: Card | None) -> Side:
        if card is None:
            return Side(design, Subject(fields, deck.name, deck.place), deck_is_unread)
        key = f"{deck.name}/{card.id}"
        return Side(design, Subject(fields, key, card.place), deck_is_unread or key in unread)

    def front(card: Card) -> Side:
        return side(
            front_design, {"card": {**card.fields, "id": card.id}, "revision": stamps.get(card.id, "")}, card
        )

    def back(card: Card | None) -> Side:
        shown = deck.back_of(card, version.game.fields)
        return side(
            back_design, {"back": {"text": shown.get("back", ""), "image": shown.get("back-image", "")}}, card
        )

    items = tuple(
        Piece(card.id, text_of(card.fields, "title"), card.copies, front(card), back(card))
        for card in deck.cards
    )
    pictured = {"back": back(None)} | {piece.id: piece.front for piece in items}
    return Pieces(deck.name, deck.place, deck.size, items, pictured)


def _design(deck: Deck, suffix: str, shared: Fields) -> Design:
    """A template's name may stand for a stylesheet alone, or for a front with the built-in back."""
    return Design(
        (f"{deck.template}{suffix}.html.j2", f"card{suffix}.html.j2"),
        ("base.css", "card.css", f"{deck.template}.css"),
        {**shared, "deck": deck.shared_fields},
        deck.min_text_size,
    )
