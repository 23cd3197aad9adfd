"""Define the commands translate and accept."""

from pathlib import Path

import click

from rulepress.cli import options
from rulepress.cli.console import show
from rulepress.model.keys import Key
from rulepress.read.project import Project


@click.command()
@click.argument("game")
@click.argument("language", metavar="LANG")
@click.option("--guide", metavar="L", help="Add this language's text to each entry, as a guide.")
@click.option(
    "--from",
    "returned",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Merge a .po file, a spreadsheet with a column in LANG, or a translated copy of a card list.",
)
@click.option("--separate", metavar="KEY", multiple=True, help="Give a repeated text an entry of its own.")
@click.pass_obj
def translate(
    project: Project,
    game: str,
    language: str,
    guide: str | None,
    returned: Path | None,
    separate: tuple[str, ...],
) -> int:
    """Create or update the catalog locale/LANG.po."""
    from rulepress.edit.translate import update_catalog

    keys = [Key.parse(key) for key in separate]
    return show(update_catalog(project, game, language, guide, returned, keys), languages=True)


@click.command()
@click.argument("game")
@click.argument("keys", nargs=-1, required=True, metavar="KEY...")
@options.languages
@click.pass_obj
def accept(project: Project, game: str, keys: tuple[str, ...], languages: tuple[str, ...]) -> int:
    """Keep the translations of these texts, after a typo fix or in spite of a warning."""
    from rulepress.edit.translate import accept_rewording

    return show(accept_rewording(project, game, [Key.parse(key) for key in keys], languages))
