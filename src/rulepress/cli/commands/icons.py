"""Define the command icons."""

import shutil
import textwrap
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulepress.cli import options
from rulepress.cli.console import show
from rulepress.model.options import Edition
from rulepress.model.problems import Problem, printable, shown_path
from rulepress.model.report import Report
from rulepress.model.sizes import Paper
from rulepress.read.project import Project

if TYPE_CHECKING:
    from rulepress.icons.library import Icon, IconLibrary
    from rulepress.icons.sets import IconSet


@click.command()
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--sheet", is_flag=True, help="Also write a PDF that shows them, at 20 mm and at 4 mm.")
@options.papers
@options.low_ink
@options.out
@click.pass_obj
def icons(
    project: Project,
    words: tuple[str, ...],
    sheet: bool,
    papers: tuple[Paper, ...],
    low_ink: bool,
    out: Path | None,
) -> int:
    """Find icons by name and keyword.

    With no WORD, list Rulepress's own. A prefix such as fa: lists a whole set.
    """
    from rulepress.icons.library import IconLibrary
    from rulepress.icons.sets import FAMILY_PREFIX
    from rulepress.read.icon_files import read_icon_sets

    problems: list[Problem] = []
    games = sorted(path.parent for path in project.root.glob("content/*/game.yaml"))
    library = IconLibrary(read_icon_sets(project, games, problems))
    query = " ".join(words).strip()
    found = library.search(query or f"{FAMILY_PREFIX}:")
    for source, group in groupby(found, key=lambda icon: icon.source):
        _print_icons(source, list(group))
    labels = [icon.label for icon in found] or _try_as_icon(library, query)
    if not query:
        for source in list(library.sets())[1:]:
            click.echo(printable(f"`rulepress icons {source.prefix}:` lists {_describe_set(source)}."))
    report = Report(problems=problems)
    if labels and (sheet or papers or low_ink or out):
        from rulepress.pipeline.session import Session
        from rulepress.targets.icon_sheet import icon_sheets

        with options.execution(None, no_cache=False) as execution, Session(project, execution) as session:
            folder = project.output_folder(out)
            report.extend(
                icon_sheets(session, library, labels, query, papers or Edition().papers[:1], low_ink, folder)
            )
    return show(report) or int(not labels)


def _describe_set(source: "IconSet") -> str:
    from rulepress.icons.sets import FAMILY_PREFIX

    if not source.built_in:
        return f"the icons in {shown_path(source.path)}"
    return "Rulepress's own icons" if source.prefix == FAMILY_PREFIX else "the icons of Font Awesome Free"


def _print_icons(source: "IconSet", found: Sequence["Icon"]) -> None:
    click.secho(printable(f"{len(found):,} of {_describe_set(source)}:"), bold=True)
    names = "  ".join(icon.label for icon in found)
    width = shutil.get_terminal_size().columns - 2
    click.echo(
        textwrap.indent(
            textwrap.fill(names, max(width, 20), break_on_hyphens=False, break_long_words=False), "  "
        )
    )


def _try_as_icon(library: "IconLibrary", query: str) -> list[str]:
    """Return `[query]` if it is an icon with a color or a mark, which a search misses, or else `[]`.

    Either way, tell the user.
    """
    from rulepress.model.problems import Place, ProblemError
    from rulepress.read.icons import typed_icon

    try:
        typed_icon(library, query, Place(""))
    except ProblemError as error:
        for problem in error.problems:
            click.echo(printable(f"Nothing found: {problem.message}. {problem.hint}".strip()), err=True)
        return []
    click.echo(printable(f"“{query}” can be used as an icon."))
    return [query]
