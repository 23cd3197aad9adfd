"""Define the `rulepress` group, with all its commands."""

from pathlib import Path

import click

from rulepress.cli.commands.build import build, check, errata, release
from rulepress.cli.commands.export import export, publish
from rulepress.cli.commands.icons import icons
from rulepress.cli.commands.machine import calibrate, doctor
from rulepress.cli.commands.project import new, serve
from rulepress.cli.commands.translate import accept, translate
from rulepress.read.project import find_project


@click.group(
    commands=[
        build,
        check,
        translate,
        accept,
        release,
        errata,
        export,
        serve,
        new,
        calibrate,
        icons,
        doctor,
        publish,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "-C", "folder", type=click.Path(path_type=Path), metavar="DIR", help="Work on the project in DIR."
)
@click.version_option(package_name="rulepress")
@click.pass_context
def rulepress(context: click.Context, folder: Path | None) -> None:
    """Print-and-play cards, rules and player aids, from YAML or a spreadsheet."""
    context.obj = find_project(folder)
