"""Check that every pinned dependency has a wheel for each system that our users have."""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.14")
SYSTEMS = {
    "Windows": ("win_amd64",),
    "macOS 13, Intel": ("macosx_13_0_x86_64",),
    "macOS 13, Apple Silicon": ("macosx_13_0_arm64",),
    "Linux, x86": ("manylinux_2_28_x86_64", "manylinux2014_x86_64"),
    "Linux, Arm": ("manylinux_2_28_aarch64", "manylinux2014_aarch64"),
}


def missing_wheel(python: str, platforms: tuple[str, ...]) -> str:
    """Return pip's error if a wheel is missing for this system, or else "". Nothing is installed."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with tempfile.TemporaryDirectory() as target:
        command = [
            *(sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", "--ignore-installed"),
            *("--target", target, "--only-binary", ":all:", "--python-version", python),
            *(f"--platform={name}" for name in platforms),
            *("--constraint", str(ROOT / "constraints.txt"), *project["dependencies"]),
        ]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    return (result.stdout + result.stderr).strip()[-2000:] if result.returncode else ""


def main() -> int:
    status = 0
    for system, platforms in SYSTEMS.items():
        for python in PYTHONS:
            complaint = missing_wheel(python, platforms)
            print(f"{system}, Python {python}: {complaint or 'every dependency has a wheel'}")
            status |= bool(complaint)
    return status


if __name__ == "__main__":
    sys.exit(main())
