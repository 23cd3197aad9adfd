"""Play the turns of one round, and the three rounds of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from .board import LAST_ROUND_DOUBLE_DISCS, RESOURCE_PILE, ROUNDS, START, Board, starting_space
from .cards import FIRST_PLAYER, Card
from .humans import Human
from .rules import Deck, Move, choose_action, play_action, side_in_use


@dataclass(frozen=True, slots=True)
class Round:
    """A record of the Automa's round. It made one move for each card drawn."""

    moves: list[Move]
    started: bool
    home_first: bool
    starting_space: str
    deck_ran_out: bool


def play_round(board: Board, cards: Sequence[Card], human: Human, rng: Random, automa_starts: bool) -> Round:
    deck = Deck(cards, rng)
    moves: list[Move] = []
    automa_at = human_at = START
    automa_space: str | None = None
    human_space: str | None = None
    home_first = False
    automa_to_play = automa_starts
    while automa_space is None or human_space is None:
        if automa_to_play and automa_space is None:
            half = deck.draw()
            move = play_action(board, automa_at, choose_action(half, automa_at, human_at))
            moves.append(move)
            automa_at = move.space
            deck.side = side_in_use(board, automa_at)
            if automa_at == board.home:
                automa_space = starting_space(half.bonus, taken=human_space)
                home_first = human_space is None
        elif not automa_to_play and human_space is None:
            human_at = human.take_turn(board, human_at)
            if human_at == board.home:
                human_space = starting_space(human.choose_bonus(), taken=automa_space)
                human.collect(human_space)
        automa_to_play = not automa_to_play
    return Round(moves, automa_starts, home_first, automa_space, deck.ran_out)


def play_game(cards: Sequence[Card], model: type[Human], seed: int) -> list[Round]:
    rng = Random(seed)
    pile = list(RESOURCE_PILE)
    rng.shuffle(pile)
    board = Board()
    human = model(rng)
    automa_starts = rng.random() < 0.5
    if automa_starts:
        # The second player begins on a reward space. The Automa would collect nothing there.
        human.collect(starting_space(human.choose_bonus(), taken=FIRST_PLAYER))
    rounds = []
    for index in range(ROUNDS):
        board.restock(pile, LAST_ROUND_DOUBLE_DISCS if index == ROUNDS - 1 else ())
        human.begin_round(index)
        rounds.append(play_round(board, cards, human, rng, automa_starts))
        automa_starts = rounds[-1].starting_space == FIRST_PLAYER
    return rounds
