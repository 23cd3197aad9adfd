"""The commands. Each imports its stage when it runs, so that the others start quickly."""

from pathlib import Path
from typing import Any

import click

from rulepress.cli import options
from rulepress.cli.console import show, show_json
from rulepress.model.names import PSEUDO_LANGUAGE
from rulepress.model.options import Edition, Options
from rulepress.model.problems import printable, shown_path
from rulepress.model.sizes import Paper, parse_offset
from rulepress.press.run import output_folder, printer_for, run
from rulepress.read.project import Project, find_project


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C", "folder", type=click.Path(path_type=Path), metavar="DIR", help="Work on the project in DIR."
)
@click.version_option(package_name="rulepress")
@click.pass_context
def rulepress(context: click.Context, folder: Path | None) -> None:
    """Print-and-play cards, rules and player aids, from YAML or a spreadsheet."""
    context.obj = find_project(folder)


def _say_if_bundled(project: Project) -> None:
    if project.bundled:
        click.echo("No project here (a folder with content/), so these are the bundled games.", err=True)


def _build(
    project: Project, games: tuple[str, ...], out: Path | None, jobs: int | None, no_cache: bool, **given: Any
) -> int:
    chosen = options.build_options(**given)
    _say_if_bundled(project)
    with options.machine_for(jobs, no_cache) as machine:
        report = run(project, games, chosen, machine, output_folder(project, out))
    return show(report)


@rulepress.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@options.printing
@click.pass_obj
def build(project: Project, /, **given: Any) -> int:
    """Write the PDFs of these games, or of all."""
    return _build(project, **given)


@rulepress.command()
@click.argument("game")
@click.option(
    "--since", "errata_since", required=True, metavar="REVISION", help="The revision that players own."
)
@click.option("--reprint-templates", is_flag=True, help="Also reprint what a template edit touched.")
@options.printing
@click.pass_obj
def errata(project: Project, /, game: str, **given: Any) -> int:
    """Write an errata sheet, and reprint just the changed cards."""
    if not given["errata_since"]:
        raise click.UsageError("--since needs a revision")
    return _build(project, (game,), **given)


@rulepress.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--pseudo", is_flag=True, help="Try the layout with texts that are 40% longer.")
@options.languages
@options.machine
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
    _say_if_bundled(project)
    chosen = Options(languages=(*languages, PSEUDO_LANGUAGE) if pseudo else languages)
    with options.machine_for(jobs, no_cache) as machine:
        report = run(project, games, chosen, machine, None)
    if as_json:
        return show_json(report)
    status = show(report, languages=True)
    if report.ok:
        click.echo("No problems.")
    return status


@rulepress.command()
@click.argument("game")
@click.argument("language", metavar="LANG")
@click.option("--guide", metavar="L", help="Add this language's text to each entry, as a guide.")
@click.pass_obj
def translate(project: Project, game: str, language: str, guide: str | None) -> int:
    """Create or update the catalog locale/LANG.po."""
    from rulepress.press import authoring

    return show(authoring.translate(project, game, language, guide), languages=True)


@rulepress.command()
@click.argument("game")
@click.argument("keys", nargs=-1, required=True, metavar="KEY...")
@options.languages
@click.pass_obj
def accept(project: Project, game: str, keys: tuple[str, ...], languages: tuple[str, ...]) -> int:
    """After a typo fix, keep the translations of these texts."""
    from rulepress.press import authoring

    return show(authoring.accept_rewording(project, game, keys, languages))


@rulepress.command()
@click.argument("game")
@click.argument("revision")
@options.languages
@options.machine
@click.pass_obj
def release(
    project: Project, game: str, revision: str, languages: tuple[str, ...], jobs: int | None, no_cache: bool
) -> int:
    """Record what the game prints today, for later errata."""
    from rulepress.press import authoring

    with options.machine_for(jobs, no_cache) as machine:
        report = authoring.release(project, game, revision, languages, machine)
    return show(report)


@rulepress.command()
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
@options.machine
@click.pass_obj
def export(
    project: Project, /, game: str, out: Path | None, jobs: int | None, no_cache: bool, **given: Any
) -> int:
    """Write card images: PNG, Tabletop Simulator, MakePlayingCards or The Game Crafter."""
    from rulepress.export import Request, export_game

    _say_if_bundled(project)
    with options.machine_for(jobs, no_cache) as machine, machine.shop() as shop:
        report = export_game(project, game, Request(**given), shop, output_folder(project, out))
    return show(report)


@rulepress.command()
@options.papers
@options.flip
@options.back_offset
@click.option(
    "--lang", "language", type=click.Choice(["en", "it"]), default="en", help="The sheet's language."
)
@click.option("--save", type=parse_offset, metavar="X,Y", help="Save this back offset in rulepress.yaml.")
@options.out
@click.pass_obj
def calibrate(
    project: Project,
    papers: tuple[Paper, ...],
    flip: str | None,
    back_offset: tuple[float, float] | None,
    language: str,
    save: tuple[float, float] | None,
    out: Path | None,
) -> int:
    """Write a two-sided sheet that shows how far your printer's backs drift."""
    from rulepress.press.calibration import calibration_sheets, save_offset

    if save:
        click.echo(f"Saved the back offset in {shown_path(save_offset(project, save))}.")
    printer = printer_for(project, Options(back_offset=back_offset))
    folder = output_folder(project, out)
    with options.machine_for(1, no_cache=False) as machine, machine.shop() as shop:
        report = calibration_sheets(
            project, papers or Edition().papers, language, flip or "long", printer, shop, folder
        )
    return show(report)


@rulepress.command()
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option(
    "--from",
    "card_list",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A card list: CSV, TSV, XLSX, ODS or YAML.",
)
@click.option("--lang", "language", metavar="L", help="The language of the sources.")
def new(folder: Path, card_list: Path | None, language: str | None) -> int:
    """Make a project with one small game, named after DIR."""
    from rulepress.scaffold import new_project

    return show(new_project(folder, card_list, language))


@rulepress.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="The default is 8350, or any free one."
)
@click.option("--open", "open_browser", is_flag=True, help="Open the preview in your browser.")
@options.machine
@click.pass_obj
def serve(project: Project, port: int | None, open_browser: bool, jobs: int | None, no_cache: bool) -> int:
    """Show the cards and pages in a browser, and update them on save."""
    from rulepress.preview import serve_preview

    def announce(url: str) -> None:
        click.echo(printable(f"Preview at {url} (Ctrl-C stops it)"))
        if open_browser:
            click.launch(url)

    _say_if_bundled(project)
    with options.machine_for(jobs, no_cache) as machine:
        serve_preview(project, machine, port, announce)
    return 0
