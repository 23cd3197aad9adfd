"""Check that Rulepress, its tests and py-rattler install with no compiler on our users' systems."""

import os
import subprocess
import sys
from pathlib import Path

from rulepress.runtime.pango_fetch import RATTLER

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.14")
# uv's name for each system, and the version of macOS.
SYSTEMS = {
    "Windows": ("x86_64-pc-windows-msvc", ""),
    "macOS 13, Intel": ("x86_64-apple-darwin", "13.0"),
    "macOS 13, Apple Silicon": ("aarch64-apple-darwin", "13.0"),
    "macOS 14, Apple Silicon": ("aarch64-apple-darwin", "14.0"),
    "Linux, x86": ("x86_64-manylinux_2_28", ""),
    "Linux, Arm": ("aarch64-manylinux_2_28", ""),
}
# No version of pikepdf has a wheel for this, as docs/setup.md says.
WITHOUT_TESTS = {("macOS 13, Apple Silicon", "3.14")}


def missing_wheel(system: str, python: str, *, tests: bool) -> str:
    """Return uv's error if a wheel is missing for this system, or else "". Nothing is installed.

    pip cannot tell, since it reads each marker as if for the computer on which it runs.
    """
    platform, macos = SYSTEMS[system]
    command = [
        *(sys.executable, "-m", "uv", "pip", "compile", "--quiet", "pyproject.toml", "-"),
        *("--constraints=constraints.txt", f"--python-platform={platform}", f"--python-version={python}"),
        *("--python", sys.executable),
        # odfpy has no wheel, and needs none: it is plain Python.
        *("--only-binary=:all:", "--no-binary=odfpy"),
        *(["--extra=test"] if tests else []),
    ]
    environment = os.environ | ({"MACOSX_DEPLOYMENT_TARGET": macos} if macos else {})
    result = subprocess.run(
        command, input=RATTLER, cwd=ROOT, env=environment, capture_output=True, text=True, check=False
    )
    return (result.stderr.strip()[-2000:] or "uv failed") if result.returncode else ""


def main() -> int:
    status = 0
    for system in SYSTEMS:
        for python in PYTHONS:
            tests = (system, python) not in WITHOUT_TESTS
            complaint = missing_wheel(system, python, tests=tests)
            success = "Rulepress and its tests install" if tests else "Rulepress installs, without its tests"
            print(f"{system}, Python {python}: {complaint or success}")
            status |= bool(complaint)
    return status


if __name__ == "__main__":
    sys.exit(main())
