"""Run the examples of a docs page, for the tests and for the docs' pictures.

A fenced block with `title="path"` writes that file, or edits it if it is a diff. In a `console` block,
each `$` line is run, and must print the lines below it. `python3 build.py` is run as `rulepress`.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


class ExampleError(Exception):
    """An example that does not do what its page says."""


def run_examples(page: Path, folder: Path) -> int:
    """Run a page's examples in `folder`, and return the number of commands. Raises ExampleError."""
    text = page.read_text(encoding="utf-8")
    folder.mkdir(parents=True, exist_ok=True)
    commands = 0
    for kind, title, body in _BLOCK.findall(text):
        if kind == "console":
            for step in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, *expected = step.splitlines()
                folder = _run(shlex.split(command.replace("python3 build.py", "rulepress")), expected, folder)
                commands += 1
        elif kind == "diff":
            _edit(folder / title, body.splitlines())
        elif title:
            (folder / title).parent.mkdir(parents=True, exist_ok=True)
            (folder / title).write_text(body, encoding="utf-8")
    return commands


def _run(command: list[str], expected: list[str], folder: Path) -> Path:
    """Run one command and check its output. Return the folder that the next command runs in."""
    if command[0] == "cd":
        return folder / command[1]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    result = subprocess.run(
        [sys.executable, "-m", *command],
        cwd=folder,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    output = (result.stdout + result.stderr).replace(os.sep, "/")
    status = 1 if any(line.endswith(" found.") for line in expected) else 0
    if result.returncode != status or not all(line in output for line in expected):
        raise ExampleError(f"{shlex.join(command)} ended with {result.returncode}, and printed:\n{output}")
    return folder


def _edit(path: Path, lines: list[str]) -> None:
    old, new = ("\n".join(line[1:] for line in lines if line[0] in kept) for kept in (" -", " +"))
    text = path.read_text(encoding="utf-8")
    if old not in text:
        raise ExampleError(f"{path.name} does not hold: {old}")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
