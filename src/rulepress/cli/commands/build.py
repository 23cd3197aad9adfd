"""Define the commands build, check, errata and release."""

from pathlib import Path
from typing import Any

import click

from rulepress.cli import options
from rulepress.cli.console import say_if_bundled, show, show_json
from rulepress.model.names import PSEUDO_LANGUAGE
from rulepress.model.options import Options
from rulepress.model.problems import printable
from rulepress.read.project import Project
from rulepress.targets.build import build_games


def _build(
    project: Project, games: tuple[str, ...], out: Path | None, jobs: int | None, no_cache: bool, **given: Any
) -> int:
    chosen = options.build_options(**given)
    say_if_bundled(project)
    with options.execution(jobs, no_cache) as execution:
        report = build_games(project, games, chosen, execution, project.output_folder(out))
    return show(report)


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@options.printing
@click.pass_obj
def build(project: Project, /, **given: Any) -> int:
    """Write the PDFs of these games, or of all."""
    return _build(project, **given)


@click.command()
@click.argument("game")
@click.option(
    "--since", "errata_since", metavar="REVISION", help="What players own. The default is the latest."
)
@click.option("--reprint-templates", is_flag=True, help="Also reprint what has only a new look.")
@options.printing
@click.pass_obj
def errata(project: Project, /, game: str, **given: Any) -> int:
    """Write an errata sheet, and one file with all that must be printed again."""
    if not given["errata_since"]:
        from rulepress.pipeline.errata import revision_names

        *earlier, given["errata_since"] = revision_names(project, project.game_names([game])[0])
        if earlier:
            click.echo(
                printable(f"This is for the latest revision. For the one before, add --since {earlier[-1]}.")
            )
    return _build(project, (game,), **given)


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--pseudo", is_flag=True, help="Try the layout with texts that are 40% longer.")
@options.languages
@options.execution_options
@click.pass_obj
def check(
    project: Project,
    games: tuple[str, ...],
    as_json: bool,
    pseudo: bool,
    languages: tuple[str, ...],
    jobs: int | None,
    no_cache: bool,
) -> int:
    """Find every problem, and write nothing."""
    say_if_bundled(project)
    chosen = Options(languages=(*languages, PSEUDO_LANGUAGE) if pseudo else languages)
    with options.execution(jobs, no_cache) as execution:
        report = build_games(project, games, chosen, execution, None)
    if as_json:
        return show_json(report)
    status = show(report, languages=True)
    if report.ok:
        click.echo("No problems.")
    return status


@click.command()
@click.argument("game")
@click.argument("revision", required=False)
@click.option("--draft", is_flag=True, help="Release it as a draft prints it, such as with art missing.")
@options.languages
@options.execution_options
@click.pass_obj
def release(
    project: Project,
    game: str,
    revision: str | None,
    draft: bool,
    languages: tuple[str, ...],
    jobs: int | None,
    no_cache: bool,
) -> int:
    """Record what the game prints today, for later errata. The default REVISION is the next number."""
    from rulepress.edit.release import release_game
    from rulepress.pipeline.session import Session

    with options.execution(jobs, no_cache) as execution, Session(project, execution) as session:
        report = release_game(session, game, revision, languages, draft=draft)
    return show(report)
