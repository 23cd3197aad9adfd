"""Stage the pictures of the decks that can be played on the screen, and gather the data for their pages."""

from typing import NamedTuple

from rulepress.model.inline_parser import plain
from rulepress.model.pieces import Pieces
from rulepress.pipeline.producer import Producer
from rulepress.targets.site.staging import Staging
from rulepress.web.assets import Json
from rulepress.web.names import component_title
from rulepress.web.pictures import pixels_for


class DrawPile(NamedTuple):
    """A deck to play on the screen. `cards` is for its script, and `ratio` is a card's width over its height.

    `moves` are those that only some decks have: turn-deck, turn-card and flip-card.
    """

    name: str
    title: str
    ratio: float
    moves: list[str]
    cards: list[Json]

    @property
    def file_name(self) -> str:
        return f"play-{self.name}.html"


def make_draw_piles(producer: Producer, staging: Staging, folder: str, notes: list[str]) -> list[DrawPile]:
    """Stage every card of the game's draw piles.

    Pass a separate `producer`, since a side that no edition prints may have a problem.
    """
    version, piles = producer.version, []
    for name in version.game.documents:
        deck = producer.printables[name]
        if not isinstance(deck, Pieces) or not deck.is_draw_pile:
            continue
        if pile := _draw_pile(producer, deck, staging, folder):
            piles.append(pile)
        else:
            notes.append(
                f"{version.game.name} [{version.language}]: the draw pile “{deck.name}” is left out, since a "
                "card of it cannot be printed. `rulepress serve` shows why."
            )
    return piles


def _draw_pile(producer: Producer, deck: Pieces, staging: Staging, folder: str) -> DrawPile | None:
    """Return None if a front is faulty, since a deck that lacks a card plays wrongly. A back may be blank."""
    count = len(deck.items)
    sides = [piece.front for piece in deck.items] + [piece.back for piece in deck.items]
    pictures = staging.pictures.of_sides(producer, deck, sides, keep_faulty=False)
    if not all(pictures[:count]):
        return None
    drawn = list(dict.fromkeys(filter(None, pictures)))
    url_of = dict(zip(drawn, staging.add_pictures(folder, drawn, pixels_for(drawn[0], "site")), strict=True))
    urls = [url_of[picture] if picture else "" for picture in pictures]
    title = component_title(producer.version.localized, deck.name)
    cards = [
        {
            "id": card.id,
            "copies": card.copies,
            "name": plain(card.title) or f"{title}, {card.id}",
            "front": front,
            "back": back,
        }
        for card, front, back in zip(deck.items, urls[:count], urls[count:], strict=True)
    ]
    moves = [f"turn-{deck.turns}"] if deck.turns else []
    moves += ["flip-card"] if deck.has_second_faces else []
    return DrawPile(deck.name, title, deck.size.width / deck.size.height, moves, cards)
