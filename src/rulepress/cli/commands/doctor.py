"""The command doctor."""

import textwrap

import click

from rulepress.read.project import Project


@click.command()
@click.pass_obj
def doctor(project: Project) -> int:
    """Say what this computer has, what it lacks, and how to mend that."""
    from rulepress.targets.doctor import examine

    faults = 0
    for subject, state, remedy in examine(project):
        click.echo(f"{'MEND' if remedy else 'ok':<5}{subject}: {state}")
        if remedy:
            click.echo(textwrap.indent(remedy, " " * 5))
            faults += 1
    click.echo("Mend the above, and run this again." if faults else "Rulepress is ready.")
    return 1 if faults else 0
