"""The command release."""

import click

from rulepress.cli import options
from rulepress.cli.console import show
from rulepress.read.project import Project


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
