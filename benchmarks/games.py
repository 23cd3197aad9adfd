"""Copy the bundled games for the benchmark, and correct a figure in them as an author would."""

import shutil
from pathlib import Path

from benchmarks.measure import RunError

CAYLUS, AID = "caylus", "aid"
BOTH_GAMES = (CAYLUS, "heaven-and-ale")
_SENTENCE = "Il primo che passa riceve {%d denier}."


def copy_games(checkout: Path, project: Path) -> None:
    """Give a project the games of that checkout, in place of any edited copy."""
    shutil.rmtree(project / "content", ignore_errors=True)
    shutil.copytree(checkout / "content", project / "content")


def change_figure(project: Path, old: int, new: int) -> None:
    """Change what the first player to pass gets, on the first page of the Caylus aid."""
    path = project / "content" / CAYLUS / f"{AID}.yaml"
    text = path.read_text(encoding="utf-8")
    if _SENTENCE % old not in text:
        raise RunError(f"{path.name} does not say “{_SENTENCE % old}”")
    path.write_text(text.replace(_SENTENCE % old, _SENTENCE % new), encoding="utf-8")
