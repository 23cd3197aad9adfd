"""Define the commands new and serve."""

from pathlib import Path

import click

from rulepress.cli import options
from rulepress.cli.console import say_if_bundled, show
from rulepress.model.problems import printable
from rulepress.read.project import Project


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option(
    "--from",
    "files",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A card list (CSV, TSV, XLSX, ODS, YAML or JSON) or Markdown rules. Repeat it for more files.",
)
@click.option("--lang", "language", metavar="L", help="The language of the sources.")
@click.option("--copy", "bundled", metavar="GAME", help="Copy a bundled game, to translate or correct it.")
def new(folder: Path, files: tuple[Path, ...], language: str | None, bundled: str | None) -> int:
    """Make a project with one game, named after DIR: from your files, or a small sample."""
    from rulepress.scaffold import copy_bundled_game, new_project

    if bundled is not None:
        if files or language:
            raise click.UsageError("--copy takes the game as it is, with no --from or --lang")
        return show(copy_bundled_game(folder, bundled))
    return show(new_project(folder, files, language))


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="The default is 8350, or any free one."
)
@click.option("--open", "open_browser", is_flag=True, help="Open the preview in your browser.")
@options.execution_options
@click.pass_obj
def serve(project: Project, port: int | None, open_browser: bool, jobs: int | None, no_cache: bool) -> int:
    """Show the cards and pages in a browser, and update them on save."""
    from rulepress.preview import serve_preview

    def announce(url: str) -> None:
        click.echo(printable(f"Preview at {url} (Ctrl-C stops it)"))
        if open_browser:
            click.launch(url)

    say_if_bundled(project)
    with options.execution(jobs, no_cache) as execution:
        serve_preview(project, execution, port, announce)
    return 0
