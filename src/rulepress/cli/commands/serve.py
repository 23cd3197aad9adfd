"""The command serve."""

import click

from rulepress.cli import options
from rulepress.cli.console import say_if_bundled
from rulepress.model.problems import printable
from rulepress.read.project import Project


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
