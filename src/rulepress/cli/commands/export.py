"""Define the commands export and publish."""

from pathlib import Path
from typing import Any

import click

from rulepress.cli import options
from rulepress.cli.console import say_if_bundled, show
from rulepress.read.project import Project


@click.command()
@click.argument("game")
@click.option(
    "--to",
    "target",
    required=True,
    type=click.Choice(["png", "tts", "mpc", "tgc"]),
    help="What to export for.",
)
@click.option(
    "--dpi", type=click.IntRange(30, 1200), metavar="N", help="The resolution of png. The default is 300."
)
@click.option(
    "--base-url", metavar="URL", help="Where the tts images will be hosted. The default is local files."
)
@click.option("--since", metavar="REVISION", help="Only the cards to reprint since this revision.")
@options.languages
@options.low_ink
@options.draft
@options.out
@options.execution_options
@click.pass_obj
def export(
    project: Project, /, game: str, out: Path | None, jobs: int | None, no_cache: bool, **given: Any
) -> int:
    """Write images of the pieces: PNG, Tabletop Simulator, MakePlayingCards or The Game Crafter."""
    from rulepress.pipeline.session import Session
    from rulepress.targets.images.game import export_game
    from rulepress.targets.images.request import ExportRequest

    say_if_bundled(project)
    with options.execution(jobs, no_cache) as execution, Session(project, execution) as session:
        report = export_game(session, game, ExportRequest(**given), project.output_folder(out))
    return show(report)


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Instead of output/_site."
)
@options.execution_options
@click.pass_obj
def publish(
    project: Project, games: tuple[str, ...], out: Path | None, jobs: int | None, no_cache: bool
) -> int:
    """Write a website with the files of these games, or of all."""
    from rulepress.pipeline.session import Session
    from rulepress.targets.site.publish import publish_site

    say_if_bundled(project)
    with options.execution(jobs, no_cache) as execution, Session(project, execution) as session:
        report = publish_site(session, games, out)
    return show(report)
