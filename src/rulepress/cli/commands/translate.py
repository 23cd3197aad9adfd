"""The commands translate and accept."""

import click

from rulepress.cli import options
from rulepress.cli.console import show
from rulepress.read.project import Project


@click.command()
@click.argument("game")
@click.argument("language", metavar="LANG")
@click.option("--guide", metavar="L", help="Add this language's text to each entry, as a guide.")
@click.pass_obj
def translate(project: Project, game: str, language: str, guide: str | None) -> int:
    """Create or update the catalog locale/LANG.po."""
    from rulepress.edit.translate import update_catalog

    return show(update_catalog(project, game, language, guide), languages=True)


@click.command()
@click.argument("game")
@click.argument("keys", nargs=-1, required=True, metavar="KEY...")
@options.languages
@click.pass_obj
def accept(project: Project, game: str, keys: tuple[str, ...], languages: tuple[str, ...]) -> int:
    """After a typo fix, keep the translations of these texts."""
    from rulepress.edit.translate import accept_rewording

    return show(accept_rewording(project, game, keys, languages))
