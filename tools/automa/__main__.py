"""Run the simulator from the command line."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from . import report
from .cardfile import read_cards
from .chart import svg_histogram
from .command import exit_status, new_parser, whole_number
from .figures import measure
from .files import write_atomically
from .humans import MODELS
from .targets import REPORT_SEEDS, missed_targets


def main(arguments: Sequence[str] | None = None) -> int:
    parser = new_parser(
        "tools.automa",
        "Play the Heaven & Ale Automa against models of how a person moves and buys.",
        games=len(REPORT_SEEDS),
        seed=REPORT_SEEDS[0],
    )
    add = parser.add_argument
    add("--json", action="store_true", help="print JSON in place of the table and the histogram")
    add("--svg", type=Path, metavar="FILE", help="also write the histogram as a picture")
    add("--your-score", type=whole_number(0), metavar="N", help="show how often this score beats the Automa")
    add("--check", action="store_true", help="exit with 1 if a target is missed")
    options = parser.parse_args(arguments)
    if options.svg and options.svg.suffix.lower() != ".svg":
        parser.error("argument --svg: the file's name must end in .svg")
    return exit_status(lambda: simulate(options))


def simulate(options: Namespace) -> int:
    """Play the games, print the report, and return the exit status."""
    cards = read_cards(options.cards)
    seeds = range(options.seed, options.seed + options.games)
    results = {name: measure(cards, model, seeds) for name, model in MODELS.items()}
    missed = list(missed_targets(cards, results))
    if options.svg:
        write_atomically(options.svg, svg_histogram(results, seeds))
    if options.json:
        print(report.as_json(results, seeds, missed, options.your_score))
    else:
        print(
            f"{report.describe_seeds(seeds)}.\nThe models move and buy; they do not play the full game.",
            report.table(results, options.your_score),
            report.text_histogram(results),
            "\n".join(f"Missed: {target}" for target in missed) or "Every target is met.",
            sep="\n\n",
        )
    return 1 if options.check and missed else 0


if __name__ == "__main__":
    sys.exit(main())
