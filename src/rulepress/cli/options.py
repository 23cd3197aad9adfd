"""Define the options that several commands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from rulepress.cli.console import progress_bar
from rulepress.model.options import FLIPS, LAYOUTS, MARKS, MAX_MARGIN, Options
from rulepress.model.sizes import MAX_BLEED, parse_offset, parse_paper
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.read.parsers import number
from rulepress.runtime.workers import core_count

Command = TypeVar("Command", bound=Callable[..., Any])


def _option_group(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Combine several click options into one decorator."""

    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


languages = click.option(
    "--lang", "languages", metavar="L", multiple=True, help="Only this language. Repeatable."
)
papers = click.option(
    "--paper",
    "papers",
    type=parse_paper,
    metavar="P",
    multiple=True,
    help="a3, a4, a5, letter, legal, tabloid, mm as 200x300, or 11x17in. Repeatable.",
)
flip = click.option(
    "--flip", type=click.Choice(FLIPS), help="The edge that the printer flips on, for two-sided prints."
)
back_offset = click.option(
    "--back-offset", type=parse_offset, metavar="X,Y", help="Move duplex backs right and down, in mm."
)
low_ink = click.option("--low-ink", is_flag=True, help="White grounds and line art.")
draft = click.option(
    "--draft", is_flag=True, help="Print in spite of missing translations and art, marked as a draft."
)
out = click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Instead of output/."
)
execution_options = _option_group(
    click.option(
        "--jobs", type=click.IntRange(1, 61), metavar="N", help="Processes to use. The default is all cores."
    ),
    click.option("--no-cache", is_flag=True, help="Neither read nor write the cache."),
)
printing = _option_group(
    languages,
    papers,
    click.option("--only", metavar="DOCUMENT", multiple=True, help="Only this document. Repeatable."),
    click.option("--layout", type=click.Choice(LAYOUTS), help="How cards and tokens are laid out."),
    click.option("--marks", type=click.Choice(MARKS), help="What shows where to cut."),
    click.option("--booklet", is_flag=True, help="Print documents at half size, to fold."),
    flip,
    click.option(
        "--bleed",
        type=number(0, MAX_BLEED).parse,
        metavar="MM",
        help="Art past the cut. Duplex and single have 3 by default.",
    ),
    back_offset,
    click.option(
        "--margin",
        type=number(0, MAX_MARGIN).parse,
        metavar="MM",
        help="Blank edge of card sheets. The default is 5.",
    ),
    low_ink,
    click.option("--cards", metavar="ID,ID", multiple=True, help="Print only these cards."),
    draft,
    out,
    execution_options,
)


def build_options(*, cards: tuple[str, ...], **given: Any) -> Options:
    """Check the values of the `printing` options, and convert them to `Options`."""
    chosen = tuple(card.strip() for group in cards for card in group.split(",") if card.strip())
    if cards and not chosen:
        raise click.UsageError("--cards needs at least one id")
    if given["flip"] and not given["booklet"] and given["layout"] not in (None, "duplex"):
        raise click.UsageError(f"--flip is for --layout duplex, not {given['layout']}")
    return Options(cards=chosen, **given)


@contextmanager
def execution(jobs: int | None, no_cache: bool) -> Iterator[ExecutionOptions]:
    """Yield the execution options for --jobs and --no-cache, with a progress bar."""
    with progress_bar() as progress:
        yield ExecutionOptions(jobs or core_count(), not no_cache, progress)
