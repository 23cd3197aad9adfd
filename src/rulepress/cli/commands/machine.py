"""Define the commands calibrate and doctor, which are about the printer and the computer."""

import textwrap
from pathlib import Path

import click

from rulepress.cli import options
from rulepress.cli.console import show
from rulepress.model.options import Edition, Options
from rulepress.model.problems import UsageError, shown_path, suggestion
from rulepress.model.sizes import Paper, parse_offset
from rulepress.read.printer import read_printer
from rulepress.read.project import Project


@click.command()
@options.papers
@options.flip
@options.back_offset
@click.option("--lang", "language", metavar="L", default="en", help="The sheet's language.")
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
    from rulepress.edit.printer import save_offset
    from rulepress.localize.words import shipped_languages
    from rulepress.pipeline.session import Session
    from rulepress.targets.calibration import calibration_sheets

    if language not in shipped_languages():
        raise UsageError(
            f"the sheet does not come in “{language}”. {suggestion(language, shipped_languages())}"
        )
    if save:
        click.echo(f"Saved the back offset in {shown_path(save_offset(project, save))}.")
    printer = read_printer(project, Options(back_offset=back_offset))
    folder = project.output_folder(out)
    with options.execution(1, no_cache=False) as execution, Session(project, execution) as session:
        report = calibration_sheets(
            session, papers or Edition().papers, language, flip or "long", printer, folder
        )
    return show(report)


@click.command()
@click.option("--fetch-pango", "fetch", is_flag=True, help="Download the Pango library, if it is missing.")
@click.pass_obj
def doctor(project: Project, fetch: bool) -> int:
    """Say what this computer has, what it lacks, and how to mend that."""
    from rulepress.targets.doctor import examine, fetch_pango

    if fetch:
        fetch_pango()
    faults = 0
    for subject, state, remedy in examine(project):
        click.echo(f"{'MEND' if remedy else 'ok':<5}{subject}: {state}")
        if remedy:
            click.echo(textwrap.indent(remedy, " " * 5))
            faults += 1
    click.echo("Mend the above, and run this again." if faults else "Rulepress is ready.")
    return 1 if faults else 0
