"""The command publish."""

from pathlib import Path

import click

from rulepress.cli import options
from rulepress.cli.console import say_if_bundled, show
from rulepress.read.project import Project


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
