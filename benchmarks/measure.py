"""Time whole processes, and check what they wrote."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pikepdf

from benchmarks.deck import sheets_for

_MB = 1_000_000
# An installed program has its bytecode, so a shell that forbids writing it must not count.
WITH_BYTECODE = {"PYTHONDONTWRITEBYTECODE": ""}


class RunError(Exception):
    """A tool's failure or wrong output, which makes its time meaningless."""


class Sample(NamedTuple):
    """The measurements of one run, with times in seconds and None for what is not measured.

    `peak_mb` is the memory of the largest single process.
    """

    wall: float
    cpu: float
    peak_mb: float | None = None
    pdf_mb: float | None = None


class Result(NamedTuple):
    """The samples of one tool at one job. There are none if it failed."""

    job: str
    tool: str
    samples: list[Sample]

    @property
    def typical(self) -> Sample | None:
        """The median times, and the highest memory and size."""
        if not self.samples:
            return None
        walls, cpus, peaks, sizes = (
            [value for value in column if value is not None] for column in zip(*self.samples, strict=True)
        )
        return Sample(median(walls), median(cpus), max(peaks, default=None), max(sizes, default=None))


def time_command(command: Sequence[str], folder: Path, environment: Mapping[str, str]) -> Sample:
    """Run a command in `folder`, and measure it. Raises RunError if it fails."""
    stopwatch = [sys.executable, "-I", "-S", str(Path(__file__).with_name("stopwatch.py"))]
    done = subprocess.run(
        [*stopwatch, *command],
        cwd=folder,
        env={**os.environ, **WITH_BYTECODE, **environment},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise RunError(f"`{' '.join(command)}` failed:\n{done.stderr[-2000:]}")
    wall, cpu, peak = json.loads(done.stdout)
    return Sample(wall, cpu, peak / _MB)


def with_pdfs(
    sample: Sample, paths: Sequence[Path], cards: int | None = None, least_pages: int = 1
) -> Sample:
    """Add the PDFs' size to a sample. Raises RunError unless each opens, and has the expected pages."""
    if not paths:
        raise RunError("no PDF was written")
    for path in paths:
        try:
            with pikepdf.open(path) as pdf:
                pages = len(pdf.pages)
        except (OSError, pikepdf.PdfError) as error:
            raise RunError(f"cannot read {path.name}: {error}") from None
        if pages < least_pages or (cards is not None and pages != sheets_for(cards)):
            raise RunError(f"{path.name} has {pages} pages, which is not what its sources make")
    return sample._replace(pdf_mb=sum(path.stat().st_size for path in paths) / _MB)
