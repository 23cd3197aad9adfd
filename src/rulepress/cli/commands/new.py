"""The command new."""

from pathlib import Path

import click

from rulepress.cli.console import show


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option(
    "--from",
    "card_list",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A card list: CSV, TSV, XLSX, ODS or YAML.",
)
@click.option("--lang", "language", metavar="L", help="The language of the sources.")
@click.option("--copy", "bundled", metavar="GAME", help="Copy a bundled game, to translate or correct it.")
def new(folder: Path, card_list: Path | None, language: str | None, bundled: str | None) -> int:
    """Make a project with one small game, named after DIR."""
    from rulepress.scaffold import copy_bundled_game, new_project

    if bundled is not None:
        if card_list or language:
            raise click.UsageError("--copy takes the game as it is, with no --from or --lang")
        return show(copy_bundled_game(folder, bundled))
    return show(new_project(folder, card_list, language))
