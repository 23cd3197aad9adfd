"""What the commands print."""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import click

from rulepress.model.problems import Problem, printable, shown_path
from rulepress.model.report import Completeness, Report, counted
from rulepress.read.project import Project

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 1.0
_MOST_OF_A_KIND = 20


def say_if_bundled(project: Project) -> None:
    if project.bundled:
        click.echo("No project here (a folder with content/), so these are the bundled games.", err=True)


def show_problems(problems: Sequence[Problem]) -> None:
    seen: Counter[str] = Counter()
    for problem in problems:
        kind = problem.code if problem.warning else ""
        seen[kind] += 1
        if not kind or seen[kind] <= _MOST_OF_A_KIND:
            click.echo(str(problem), err=True)
    for kind, count in seen.items():
        if kind and count > _MOST_OF_A_KIND:
            more = counted(count - _MOST_OF_A_KIND, "more warning")
            click.echo(f"And {more} of the kind {kind}. `rulepress check --json` lists them all.", err=True)
    if errors := sum(not problem.warning for problem in problems):
        click.secho(f"{counted(errors, 'problem')} found.", err=True, fg="red", bold=True)


def show(report: Report, *, languages: bool = False) -> int:
    """Prints a report, and gives the exit status."""
    for note in (*report.notes, *dict.fromkeys(report.advice)):
        click.echo(printable(note))
    for file in report.files:
        verb = "Wrote" if file.changed else "Unchanged"
        click.echo(printable(f"{verb} {shown_path(file.path)} ({counted(file.pages, 'page')})"))
    for language in report.languages if languages else ():
        click.echo(_completeness(language))
    show_problems(report.problems)
    return 0 if report.ok else 1


def _completeness(item: Completeness) -> str:
    percent = 100 * item.translated // item.total if item.total else 100
    faults = (("missing", item.missing), ("outdated", item.outdated), ("wrong", item.wrong))
    rest = "".join(f", {count} {name}" for name, count in faults if count)
    return f"{item.game} [{item.language}]: {percent}% translated ({item.translated} of {item.total}{rest})"


def show_json(report: Report) -> int:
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
    """A bar that appears only on a terminal, once the work has proved long."""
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
