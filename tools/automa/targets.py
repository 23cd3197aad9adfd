"""Define the targets that a fair opponent must meet against every model."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from .cards import Card
from .figures import Figures


class Band(NamedTuple):
    """A range of acceptable values, with both ends included."""

    low: int
    high: int

    def __str__(self) -> str:
        return f"{self.low} to {self.high}"


MEDIAN_SCORE = Band(45, 60)
DISCS = Band(4, 8)
MONKS = Band(3, 7)
RUN_OUT_LIMIT = 0.02

# The published figures come from these games, which the tuner refuses to play.
REPORT_SEEDS = range(1, 10_001)


def missed_targets(cards: Sequence[Card], results: Mapping[str, Figures]) -> Iterator[str]:
    """Yield a message for each target that the deck misses."""
    for model, figures in results.items():
        for name, value, band in (
            ("the median score", figures.median, MEDIAN_SCORE),
            ("the mean of discs taken", figures.discs_per_game, DISCS),
            ("the mean of monks taken", figures.monks_per_game, MONKS),
        ):
            if not band.low <= value <= band.high:
                yield f"against the {model}, {name} is {value:g} (target: {band})"
        if (share := figures.share_of_games_deck_ran_out) >= RUN_OUT_LIMIT:
            yield (
                f"against the {model}, the deck runs out in {share:.2%} of games "
                f"(target: under {RUN_OUT_LIMIT:.0%})"
            )
    for card in cards:
        if card.count > 1:
            yield f"the {card.count} copies of card {card.id} are alike"
    for one, other in combinations(cards, 2):
        if (one.plain, one.wood) == (other.plain, other.wood):
            yield f"cards {one.id} and {other.id} are alike"
