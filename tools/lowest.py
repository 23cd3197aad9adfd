"""Build the example game with the lowest version of each library that pyproject.toml allows."""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def lowest_requirements() -> list[str]:
    """Return each dependency, pinned to its lower bound."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [line.split(",")[0].replace(">=", "==") for line in project["dependencies"]]


def other_pins(requirements: list[str]) -> list[str]:
    """Return the lines of constraints.txt for all other libraries, so that every run installs the same."""
    ours = set(map(_name, requirements))
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if _name(line) not in ours]


def _name(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")


def main() -> int:
    requirements = lowest_requirements()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pins, venv = folder / "constraints.txt", folder / "venv"
        pins.write_text("\n".join(other_pins(requirements)), encoding="utf-8")
        python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        uv = (sys.executable, "-m", "uv", "--quiet")
        build = ("-C", ROOT / "examples/game", "build", "--lang=en", "--paper=a4", "--out", folder / "output")
        commands: list[tuple[str | Path, ...]] = [
            (*uv, "venv", "--no-project", "--python", sys.executable, venv),
            (*uv, "pip", "install", "--python", python, "--constraints", pins, *requirements),
            (python, "-m", "rulepress", *build),
        ]
        environment = os.environ | {"PYTHONPATH": str(ROOT / "src"), "RULEPRESS_CACHE": str(folder / "cache")}
        for command in commands:
            if status := subprocess.call(command, env=environment):
                return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
