#!/usr/bin/env python3
"""Builds every game. `build.py test` runs the tests, and any other arguments go to `rulepress`.

The first run installs Rulepress into .venv, and so does any run after its dependencies change.
On a computer that cannot load the Pango text library, it also fetches that.
"""

import hashlib
import importlib.util
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "rulepress-installed.txt"
TEST_MODULES = (
    "hatchling",
    "hypothesis",
    "jsonschema",
    "odf",
    "openpyxl",
    "pikepdf",
    "playwright",
    "pytest",
    "xdist",
)

# What pip's output holds, and what that means.
CAUSES = (
    ("No space left|not enough space", "The disk is full."),
    ("Permission denied|Access is denied", "A file cannot be written. Close other programs that use .venv."),
    (
        "SSLError|certificate verify",
        "The connection is not trusted: check the computer's date, and any proxy.",
    ),
    (
        "ConnectionError|ProxyError|timed out|Retrying",
        "pip cannot reach the network: check it, and any proxy.",
    ),
    (
        "No matching distribution|ResolutionImpossible|Failed (building|to build)|metadata-generation-failed",
        f"One has no version for Python {platform.python_version()} on {sys.platform} {platform.machine()}.\n"
        "Use a Python from 3.11 to 3.14, and see docs/setup.md for the systems that have limits.",
    ),
)


def is_installed(testing: bool) -> bool:
    modules = ("rulepress", "weasyprint", *(TEST_MODULES if testing else ()))
    return all(importlib.util.find_spec(module) for module in modules)


def set_up(testing: bool) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    found = STAMP.read_text() if STAMP.is_file() and VENV_PYTHON.exists() else ""
    if found == f"{wanted} test" or (found == wanted and not testing):
        return
    print(
        f"Installing Rulepress and its libraries into {VENV}. This happens once.", file=sys.stderr, flush=True
    )
    if not VENV_PYTHON.exists() and (failure := run(sys.executable, "-m", "venv", str(VENV))):
        # Without this, the next run would take the half-made folder for a working one.
        if (VENV / "pyvenv.cfg").is_file():
            shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(
            f"{failure}\n\n"
            f"Could not make {VENV}. The folder must be writable, and Python needs its venv module.\n"
            "On Debian and Ubuntu: sudo apt install python3-venv"
        )
    pip = (str(VENV_PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if failure := run(*pip, "--constraint", "constraints.txt", "--editable", ".[test]" if testing else "."):
        sys.exit(f"{failure}\n\nCould not install the libraries. {likely_cause(failure)}")
    STAMP.write_text(f"{wanted} test" if testing else wanted)


def run(*command: str) -> str:
    """The end of what a failed command printed, or "" if it succeeded."""
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace", check=False)
    lines = (result.stdout + result.stderr).strip().splitlines() or [f"Exit status {result.returncode}"]
    return "\n".join(lines[-20:]) if result.returncode else ""


def likely_cause(output: str) -> str:
    """The network comes first: without it, pip also says that no version matches."""
    for signs, cause in CAUSES:
        if re.search(signs, output, re.IGNORECASE):
            return cause
    return "pip's own message is above. Delete .venv before you try again."


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Rulepress needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    python = sys.executable
    if not is_installed(testing):
        set_up(testing)
        python = str(VENV_PYTHON)
    # If this fails, a command that needs Pango says how to install it by hand, and the others still work.
    has_pango = subprocess.call([python, "-P", "-m", "rulepress.runtime.pango_fetch"]) == 0
    if testing:
        if not has_pango:
            sys.exit("The tests need Pango. docs/setup.md says how to install it by hand.")
        os.chdir(ROOT)
        command = [
            python,
            "-m",
            "pytest",
            "--numprocesses=auto",
            "--maxprocesses=4",
            "--dist=loadfile",
            *arguments[1:],
        ]
    else:
        # -P keeps the current folder, which may be someone else's project, off the import path.
        command = [python, "-P", "-m", "rulepress", *(arguments or ["-C", str(ROOT), "build"])]
    if os.name != "nt":
        os.execv(python, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
