"""Share options and error handling between the simulator's and the tuner's command lines."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from .cardfile import SHIPPED_CARDS
from .files import FileError


def whole_number(lowest: int, highest: int = 10**9) -> Callable[[str], int]:
    """Return an argparse type for whole numbers in this range."""

    def convert(text: str) -> int:
        try:
            if lowest <= int(text) <= highest:
                return int(text)
        except ValueError:
            pass
        raise ArgumentTypeError(f"expected a whole number from {lowest} to {highest}, not {text!r}")

    return convert


def new_parser(module: str, description: str, *, games: int, seed: int) -> ArgumentParser:
    """Return a parser with --cards, --games and --seed."""
    parser = ArgumentParser(prog=f"python -m {module}", description=description)
    add = parser.add_argument
    add(
        "--cards",
        type=Path,
        default=SHIPPED_CARDS,
        metavar="FILE",
        help="the deck (default: the printed one)",
    )
    add(
        "--games",
        type=whole_number(1),
        default=games,
        metavar="N",
        help=f"games for each model (default: {games})",
    )
    add(
        "--seed",
        type=whole_number(0),
        default=seed,
        metavar="N",
        help=f"the first game's seed (default: {seed})",
    )
    return parser


def exit_status(command: Callable[[], int]) -> int:
    """Run a command, and turn a file error, Ctrl-C or a closed pipe into an exit status."""
    try:
        status = command()
        sys.stdout.flush()
    except FileError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes again on its way out, and would print the same error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
