"""Implement the Automa's rules: its deck, its four actions and its score."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal, NamedTuple

from .board import DISC, MONK, RESOURCE, Board
from .cards import Action, Card, Half, Side


class Move(NamedTuple):
    """The space where the Automa stopped, and what it took there."""

    space: int
    resources: tuple[int, ...] = ()
    monks: int = 0
    discs: int = 0


class Deck:
    """The cards as they lie during one round."""

    def __init__(self, cards: Sequence[Card], rng: Random) -> None:
        self._cards = [card for card in cards for _ in range(card.count)]
        self._rng = rng
        self._undrawn = self._shuffled()
        self.side: Side = "plain"
        self.ran_out = False

    def _shuffled(self) -> list[Card]:
        cards = list(self._cards)
        self._rng.shuffle(cards)
        return cards

    def draw(self) -> Half:
        if not self._undrawn:
            self._undrawn = self._shuffled()
            self.ran_out = True
        return self._undrawn.pop().half(self.side)


def choose_action(half: Half, automa: int, human: int) -> Action:
    return half.ahead if automa > human else half.behind


def side_in_use(board: Board, position: int) -> Side:
    """Return the half of the cards that is on top for the next draw."""
    return "wood" if position > board.first_barrel else "plain"


def destination(board: Board, position: int, action: Action) -> int:
    """Return the space that an action takes the Automa to."""
    if action.kind == "disc":
        return board.next_stocked(position, DISC)
    if action.kind == "monk":
        return board.next_stocked(position, MONK)
    for _ in range(action.steps):
        position = board.next_stocked(position)
    if action.kind == "resource" and position != board.home and board.kinds[position] != RESOURCE:
        return board.next_stocked(position, RESOURCE)
    return position


def play_action(board: Board, position: int, action: Action) -> Move:
    """Move the Automa from `position`, and remove from the board what it takes."""
    space = destination(board, position, action)
    if space == board.home:
        return Move(space)
    pieces = board.pieces[space]
    if board.kinds[space] == DISC:
        pieces.pop()
        return Move(space, discs=1)
    board.pieces[space] = []
    if board.kinds[space] == MONK:
        return Move(space, monks=len(pieces))
    return Move(space, tuple(pieces))


def score(moves: Iterable[Move]) -> int:
    return sum(sum(move.resources) for move in moves)


def outcome(human_score: int, automa_score: int) -> Literal["win", "tie", "loss"]:
    """Return the result from the human's side."""
    if human_score == automa_score:
        return "tie"
    return "win" if human_score > automa_score else "loss"
