"""Play many games, and sum them up in statistics."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from .board import ROUNDS
from .cards import Card
from .game import play_game
from .humans import Human
from .rules import outcome, score


@dataclass(frozen=True)
class Figures:
    """The Automa's statistics against one model."""

    scores: list[int]  # One for each game, lowest first.
    cards_per_round: float
    discs_per_game: float
    monks_per_game: float
    share_of_rounds_home_first: float
    share_of_games_deck_ran_out: float

    def percentile(self, percent: int) -> int:
        """Return a percentile of the scores by nearest rank, so that it is always a score that was made."""
        rank = -(-len(self.scores) * percent // 100)
        return self.scores[rank - 1]

    @property
    def median(self) -> int:
        return self.percentile(50)

    def outcomes(self, human_score: int) -> dict[str, float]:
        """Return the shares of games that a human with this score wins, ties and loses."""
        counts = Counter(outcome(human_score, automa_score) for automa_score in self.scores)
        return {name: counts[name] / len(self.scores) for name in ("win", "tie", "loss")}

    def histogram(self, width: int) -> dict[int, float]:
        """Return the share of games in each bin of scores, by the bin's lowest score."""
        counts = Counter(points - points % width for points in self.scores)
        return {low: count / len(self.scores) for low, count in counts.items()}


def measure(cards: Sequence[Card], model: type[Human], seeds: range) -> Figures:
    """Play one game for each seed, and return the statistics."""
    scores = []
    drawn = discs = monks = home_first = ran_out = 0
    for seed in seeds:
        rounds = play_game(cards, model, seed)
        moves = [move for round_ in rounds for move in round_.moves]
        scores.append(score(moves))
        drawn += len(moves)
        discs += sum([move.discs for move in moves])
        monks += sum([move.monks for move in moves])
        home_first += sum([round_.home_first for round_ in rounds])
        ran_out += any(round_.deck_ran_out for round_ in rounds)
    games = len(scores)
    return Figures(
        scores=sorted(scores),
        cards_per_round=drawn / (games * ROUNDS),
        discs_per_game=discs / games,
        monks_per_game=monks / games,
        share_of_rounds_home_first=home_first / (games * ROUNDS),
        share_of_games_deck_ran_out=ran_out / games,
    )
