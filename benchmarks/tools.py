"""Run Rulepress and each rival tool under the stopwatch."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

from benchmarks.deck import GAME, Card, write_rival_sources
from benchmarks.measure import WITH_BYTECODE, RunError, Sample, time_command, with_pdfs

RULEPRESS = (sys.executable, "-m", "rulepress")


class Project:
    """A project with a cache of its own, which the Rulepress in `checkout` builds.

    `workers` is None for all cores.
    """

    def __init__(self, folder: Path, checkout: Path, workers: int | None) -> None:
        self.folder = folder
        self.pdf = folder / "output" / GAME / f"{GAME}-cards-en-a4.pdf"
        self._code = checkout / "src"
        self.environment = {
            "RULEPRESS_CACHE": str(folder / "cache"),
            "PYTHONPATH": str(self._code),
            **WITH_BYTECODE,
        }
        self.options = ("--jobs", str(workers)) if workers else ()
        folder.mkdir(parents=True, exist_ok=True)

    def compile(self) -> None:
        """Compile the checkout's bytecode, as an install does."""
        time_command([sys.executable, "-m", "compileall", "-q", str(self._code)], self.folder, {})

    def pdfs(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.glob("output/*/*.pdf")}

    def clear(self) -> None:
        """Delete the cache and the output, so that the next build is cold."""
        for name in ("cache", "output"):
            shutil.rmtree(self.folder / name, ignore_errors=True)

    def build(self, cards: int) -> Sample:
        command = [*RULEPRESS, "build", "--paper", "a4", *self.options]
        return with_pdfs(time_command(command, self.folder, self.environment), [self.pdf], cards)

    def build_rules(self, least_pages: int) -> Sample:
        command = [*RULEPRESS, "build", "--paper", "a4", *self.options]
        sample = time_command(command, self.folder, self.environment)
        return with_pdfs(sample, [self.pdf.with_name(f"{GAME}-rules-en-a4.pdf")], least_pages=least_pages)

    def build_editions(self, files: int) -> Sample:
        sample = time_command([*RULEPRESS, "build", *self.options], self.folder, self.environment)
        if len(paths := list(self.pdf.parent.glob("*.pdf"))) != files:
            raise RunError(f"{len(paths)} PDFs were written, and not {files}")
        return with_pdfs(sample, paths)

    def build_games(self, games: Sequence[str]) -> Sample:
        """Time a build of every edition of these games."""
        sample = time_command([*RULEPRESS, "build", *games, *self.options], self.folder, self.environment)
        return with_pdfs(
            sample, [path for game in games for path in self.folder.glob(f"output/{game}/*.pdf")]
        )


class Rival(NamedTuple):
    """Another tool that makes the deck. `package` is what `python` must have installed."""

    name: str
    script: str
    package: str
    python: str

    def build(self, folder: Path, cards: Sequence[Card]) -> Sample:
        write_rival_sources(folder, cards)
        pdf = folder / "cards.pdf"
        pdf.unlink(missing_ok=True)
        # A copy, since protograf looks for files beside its script.
        shutil.copy(Path(__file__).with_name("rivals") / self.script, folder)
        environment = font_environment(folder) if self.package == "protograf" else {}
        sample = time_command([self.python, self.script], folder, environment)
        return with_pdfs(sample, [pdf], len(cards))


def font_environment(folder: Path) -> dict[str, str]:
    """Return an environment in which only the folder's fonts/ are installed.

    protograf keeps a list of the installed fonts in the home folder.
    """
    config = folder / "fonts.conf"
    place = escape(str(folder))
    config.write_text(f"<fontconfig><dir>{place}/fonts</dir><cachedir>{place}/cache</cachedir></fontconfig>")
    return {"FONTCONFIG_FILE": str(config), "HOME": str(folder)}


def version_in(python: str, package: str) -> str | None:
    """Return a package's version in that Python, or None if it is not installed there."""
    code = "import sys, importlib.metadata as m; print(m.version(sys.argv[1]))"
    done = subprocess.run([python, "-c", code, package], capture_output=True, text=True)
    return None if done.returncode else done.stdout.strip()
