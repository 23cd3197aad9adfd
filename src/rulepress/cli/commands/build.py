"""Define the commands build, check, errata and release."""

from pathlib import Path
from typing import Any

import click

from rulepress.cli import options
from rulepress.cli.console import say_if_bundled, show, show_json
from rulepress.model.names import PSEUDO_LANGUAGE
from rulepress.model.options import Options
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
@click.option("--since", "errata_since", metavar="REVISION", help="The revision that players own. Required.")
@click.option("--reprint-templates", is_flag=True, help="Also reprint what a template edit touched.")
@options.printing
@click.pass_obj
def errata(project: Project, /, game: str, **given: Any) -> int:
    """Write an errata sheet, and reprint just the changed cards."""
    if not given["errata_since"]:
        from rulepress.pipeline.errata import revision_hint
        from rulepress.pipeline.source import open_source

        hint = revision_hint(open_source(project, project.game_names([game])[0], draft=True))
        raise click.UsageError(f"--since needs the revision that is printed on your copy. {hint}")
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
@click.argument("revision")
@options.languages
@options.execution_options
@click.pass_obj
def release(
    project: Project, game: str, revision: str, languages: tuple[str, ...], jobs: int | None, no_cache: bool
) -> int:
    """Record what the game prints today, for later errata."""
    from rulepress.edit.release import release_game
    from rulepress.pipeline.session import Session

    with options.execution(jobs, no_cache) as execution, Session(project, execution) as session:
        report = release_game(session, game, revision, languages)
    return show(report)
