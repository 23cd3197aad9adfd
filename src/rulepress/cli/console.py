"""Print the commands' reports, problems and progress."""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import groupby
from typing import TYPE_CHECKING

import click

from rulepress.cli.causes import by_cause
from rulepress.model.problems import MISSING_TRANSLATION, Problem, printable, shown_path
from rulepress.model.report import Completeness, Recommended, Report, counted
from rulepress.read.project import Project

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 1.0
_MAX_MISSING = 3


def say_if_bundled(project: Project) -> None:
    """Tell the user when there is no project, so that the bundled games are used."""
    if project.bundled:
        click.echo("No project here (a folder with content/), so these are the bundled games.", err=True)


def show_problems(problems: Sequence[Problem], *, all_missing: bool = True) -> None:
    """Print problems to stderr. A cause that hits many values is one message.

    Without `all_missing`, only a few missing translations of a language are listed, so that they do not bury
    the other problems.
    """
    missing: Counter[str] = Counter()
    for problem in by_cause(problems):
        if problem.code == MISSING_TRANSLATION and not all_missing:
            missing[problem.language] += 1
            if missing[problem.language] > _MAX_MISSING:
                continue
        click.echo(str(problem), err=True)
    for language, count in missing.items():
        click.echo(
            f"“{language}” lacks {counted(count, 'translation')}, and `rulepress check` lists them. "
            "Meanwhile, choose other languages with --lang, or build this one with --draft.",
            err=True,
        )
    if errors := sum(not problem.warning for problem in problems):
        click.secho(f"{counted(errors, 'problem')} found.", err=True, fg="red", bold=True)


def show(report: Report, *, languages: bool = False) -> int:
    """Print a report, and return the exit status.

    `languages` adds how complete each language is, and lists all its missing translations.
    """
    for note in (*report.notes, *dict.fromkeys(report.advice)):
        click.echo(printable(note))
    for file in report.files:
        verb = "Wrote" if file.changed else "Unchanged"
        click.echo(printable(f"{verb} {shown_path(file.path)} ({counted(file.pages, 'page')})"))
    for language in report.languages if languages else ():
        click.echo(_completeness(language))
    show_problems(report.problems, all_missing=languages)
    if report.ok and len(report.files) > 1:
        _say_what_to_print(report.recommended)
    return 0 if report.ok else 1


def _say_what_to_print(recommended: Sequence[Recommended]) -> None:
    for game, files in groupby(recommended, key=lambda file: file.game):
        click.echo("\n" + printable(f"To play {game}, print what is listed for your language and paper:"))
        for file in files:
            sides = " (on both sides)" if file.is_two_sided else ""
            click.echo(printable(f"  {file.language + ', ' + file.paper:12} {shown_path(file.path)}{sides}"))


def _completeness(item: Completeness) -> str:
    percent = 100 * item.translated // item.total if item.total else 100
    faults = (("missing", item.missing), ("outdated", item.outdated), ("wrong", item.wrong))
    rest = "".join(f", {count} {name}" for name, count in faults if count)
    return f"{item.game} [{item.language}]: {percent}% translated ({item.translated} of {item.total}{rest})"


def show_json(report: Report) -> int:
    """Print a report as JSON, and return the exit status."""
    problems = [
        {
            "file": shown_path(problem.place.path),
            "line": problem.place.line,
            "column": problem.place.column,
            "severity": "warning" if problem.warning else "error",
            "about": problem.about,
            "language": problem.language,
            "message": problem.message,
            "hint": problem.hint,
        }
        for problem in report.problems
    ]
    languages = [language._asdict() for language in report.languages]
    click.echo(json.dumps({"ok": report.ok, "problems": problems, "languages": languages}, indent=2))
    return 0 if report.ok else 1


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    """Yield a callback for progress, or None outside a terminal.

    The bar appears once the work proves long.
    """
    if not sys.stderr.isatty():
        yield None
        return
    started = time.monotonic()
    bar: Progress | None = None
    with ExitStack() as cleanup:

        def advance(done: int, total: int) -> None:
            nonlocal bar
            if bar is None and time.monotonic() - started > _QUIET_SECONDS:
                from rich.console import Console
                from rich.progress import MofNCompleteColumn, Progress, SpinnerColumn

                columns = (SpinnerColumn(), *Progress.get_default_columns()[:2], MofNCompleteColumn())
                bar = cleanup.enter_context(Progress(*columns, console=Console(stderr=True), transient=True))
                bar.add_task("Typesetting")
            if bar:
                bar.update(bar.task_ids[0], completed=done, total=total)

        yield advance
