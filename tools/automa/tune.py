"""Tune a deck toward the middle of the targets by hill climbing: `python -m tools.automa.tune`."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from .cardfile import format_cards, read_cards
from .cards import ACTIONS, SIDES, Card, Half, Side
from .command import exit_status, new_parser, whole_number
from .design import design_faults
from .figures import measure
from .humans import Lingerer, Racer, Rival
from .targets import DISCS, MEDIAN_SCORE, MONKS, REPORT_SEEDS, RUN_OUT_LIMIT, Band

TUNING_SEEDS = range(1_000_000, 1_000_400)
TUNING_MODELS = (Lingerer, Racer, Rival)
TRIES_FOR_A_CHANGE = 100


def _off_center(value: float, band: Band) -> float:
    """Return 0 in the middle of the band and 1 at its edges. The fourth power stresses the worst figure."""
    return ((2 * value - band.low - band.high) / (band.high - band.low)) ** 4


def loss(cards: Sequence[Card], seeds: range) -> float:
    """Return how far the deck is from the middle of the targets. Lower is better."""
    total = 0.0
    for model in TUNING_MODELS:
        figures = measure(cards, model, seeds)
        # The mean stands in for the median, which moves in whole points and hides small gains.
        total += _off_center(fmean(figures.scores), MEDIAN_SCORE)
        total += _off_center(figures.discs_per_game, DISCS) + _off_center(figures.monks_per_game, MONKS)
        total += figures.share_of_games_deck_ran_out / RUN_OUT_LIMIT
    return total


def _change(cards: Sequence[Card], rng: Random) -> list[Card]:
    """Replace one action, and let two halves trade their second actions.

    A trade hardly changes how the deck plays. It frees changes that the rules on pairing would bar.
    """
    side = rng.choice(SIDES)
    ahead = [card.half(side).ahead for card in cards]
    behind = [card.half(side).behind for card in cards]
    changed, one, other = (rng.randrange(len(cards)) for _ in range(3))
    rng.choice([ahead, behind])[changed] = rng.choice(list(ACTIONS.values()))
    behind[one], behind[other] = behind[other], behind[one]
    return [
        _with_half(card, side, Half(first, second, card.half(side).bonus))
        for card, first, second in zip(cards, ahead, behind, strict=True)
    ]


def _with_half(card: Card, side: Side, half: Half) -> Card:
    return replace(card, wood=half) if side == "wood" else replace(card, plain=half)


def _count_faults(cards: Sequence[Card]) -> int:
    return len(list(design_faults(cards)))


def tune(cards: Sequence[Card], seeds: range, steps: int) -> Sequence[Card]:
    """Keep each random change that has fewer design faults, or as many and a lower loss."""
    rng = Random(seeds[0])
    faults, lowest_loss = _count_faults(cards), loss(cards, seeds)
    for _ in range(steps):
        changes = (_change(cards, rng) for _ in range(TRIES_FOR_A_CHANGE))
        candidate = next((changed for changed in changes if _count_faults(changed) <= faults), cards)
        rank = _count_faults(candidate), loss(candidate, seeds)
        if rank < (faults, lowest_loss):
            cards, (faults, lowest_loss) = candidate, rank
    return cards


def main(arguments: Sequence[str] | None = None) -> int:
    parser = new_parser(
        "tools.automa.tune",
        "Change a deck's actions to bring it nearer the targets, and print the result as YAML.",
        games=len(TUNING_SEEDS),
        seed=TUNING_SEEDS[0],
    )
    parser.add_argument(
        "--steps", type=whole_number(0), default=400, metavar="N", help="changes to try (default: 400)"
    )
    options = parser.parse_args(arguments)
    if options.seed < REPORT_SEEDS.stop:
        parser.error(f"argument --seed: seeds below {REPORT_SEEDS.stop} are kept for the report")
    return exit_status(lambda: _print_tuned(options))


def _print_tuned(options: Namespace) -> int:
    cards = tune(read_cards(options.cards), range(options.seed, options.seed + options.games), options.steps)
    print(format_cards(cards), end="")
    for fault in design_faults(cards):
        print(f"Design fault: {fault}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
