"""Run Rulepress and each rival tool under the stopwatch."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

from benchmarks.deck import GAME, ROOT, Card, write_project, write_rival_sources
from benchmarks.measure import RunError, Sample, time_command, with_pdfs

RULEPRESS = (sys.executable, "-m", "rulepress")


class Project:
    """A Rulepress project with a cache of its own. `workers` is None for all cores."""

    def __init__(self, folder: Path, cards: Sequence[Card], workers: int | None) -> None:
        self.folder = folder
        self.pdf = folder / "output" / GAME / f"{GAME}-cards-en-a4.pdf"
        self.environment = {"RULEPRESS_CACHE": str(folder / "cache")}
        self.options = ("--jobs", str(workers)) if workers else ()
        write_project(folder, cards)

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

    def build_bundled(self) -> Sample:
        """Time a build of the repository's games, with only this project's cache and output folder."""
        out = self.folder / "output"
        command = [*RULEPRESS, "-C", str(ROOT), "build", "caylus", "heaven-and-ale", "--out", str(out)]
        sample = time_command([*command, *self.options], self.folder, self.environment)
        return with_pdfs(sample, list(out.glob("*/*.pdf")))


class Rival(NamedTuple):
    """Another tool that makes the deck.

    `package` is what `python` must have installed, and `most_cards` is the largest deck that it is given.
    """

    name: str
    script: str
    package: str
    python: str
    most_cards: int

    def build(self, folder: Path, cards: Sequence[Card]) -> Sample:
        write_rival_sources(folder, cards)
        pdf = folder / "cards.pdf"
        pdf.unlink(missing_ok=True)
        # A copy, since protograf looks for files beside its script.
        shutil.copy(Path(__file__).with_name("rivals") / self.script, folder)
        environment = _font_environment(folder) if self.package == "protograf" else {}
        sample = time_command([self.python, self.script], folder, environment)
        return with_pdfs(sample, [pdf], len(cards))


def _font_environment(folder: Path) -> dict[str, str]:
    """Return an environment in which the deck's fonts are installed.

    protograf knows only installed fonts, and keeps a list of them in the home folder.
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
