"""Run the `rulepress` command."""

import gc
import io
import sys
from collections.abc import Sequence

import click

from rulepress.cli.console import show_problems
from rulepress.cli.group import rulepress
from rulepress.model.problems import ProblemError, SetupError, UsageError, printable
from rulepress.runtime.workers import OUT_OF_MEMORY, stopping_on_sigterm

_INTERRUPTED = 130


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status: 0 for success, 1 for problems, 2 for a usage error."""
    try:
        with stopping_on_sigterm():
            return int(rulepress.main(arguments, "rulepress", standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except ProblemError as error:
        show_problems(error.problems)
        return 1
    except (UsageError, SetupError, OSError) as error:
        click.echo("rulepress: " + "\n".join(map(printable, str(error).splitlines())), err=True)
        return 2 if isinstance(error, UsageError) else 1
    except MemoryError:
        click.echo(f"rulepress: {OUT_OF_MEMORY}", err=True)
        return 1
    except (click.Abort, KeyboardInterrupt):
        click.echo("Interrupted. No file is left half-written.", err=True)
        return _INTERRUPTED


def main() -> None:
    """Set up the process, run the command in `sys.argv`, and exit."""
    for stream in (sys.stdout, sys.stderr):
        # Messages quote any script, and not every terminal can show it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # A build makes many small objects and few cycles, so the default would collect far too often.
    gc.set_threshold(300_000, 20, 100)
    status = run()
    # Skip the collection at exit: it takes longer than a small build, and the system frees all anyway.
    gc.freeze()
    sys.exit(status)
