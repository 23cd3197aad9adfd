"""Find a project, and keep every read inside it."""

import os
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rulepress.model.problems import Place, Problem, ProblemError, UsageError, suggestion

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries content/, templates/ and fonts/ inside the package. A checkout has them at its top.
BUILT_IN = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent
SETTINGS_FILE = "rulepress.yaml"


@dataclass(frozen=True)
class Project:
    """A folder of games. `home` takes the output and settings; only the bundled games have it elsewhere."""

    root: Path
    home: Path
    bundled: bool = False

    def game_names(self, asked: Sequence[str] = ()) -> list[str]:
        """Return the games asked for, or all of them. Raises UsageError for an unknown one."""
        content = self.root / "content"
        known = sorted(path.parent.name for path in content.glob("*/game.yaml"))
        if not known:
            raise UsageError(f"no game in {content}: a game is a folder there with a game.yaml")
        # macOS saves accents in folder names decomposed, and a keyboard types them composed.
        spelled = {unicodedata.normalize("NFC", name): name for name in known}
        names = [spelled.get(unicodedata.normalize("NFC", name.rstrip("/\\")), name) for name in asked]
        for name in names:
            if name not in known:
                raise UsageError(f"unknown game “{name}”. {suggestion(name, known)}")
        return list(dict.fromkeys(names)) or known

    def game_folder(self, name: str) -> Path:
        return self.root / "content" / name

    def holds(self, path: Path) -> bool:
        """Tell whether `path` stays in the project once `..` and links are followed."""
        try:
            return Path(os.path.realpath(path)).is_relative_to(self.root)
        except ValueError:
            return False

    def own(self, path: Path, place: Place | None = None) -> Path:
        """Return `path` if it stays in the project, and otherwise raise ProblemError."""
        if not self.holds(path):
            message = f"“{path.name}” is outside the project, so it is not used"
            raise ProblemError(Problem(place or Place(str(path)), message, "Copy it into the project."))
        return path

    def output_folder(self, out: Path | None) -> Path:
        """Return `out`, or else the project's output folder. Raises UsageError."""
        folder = self.home / "output"
        if out is None and not Project(self.home, self.home).holds(folder):
            raise UsageError(
                "`output` is a link that leads out of the project. To write there, name it with --out."
            )
        return out.absolute() if out else folder

    def require_writable(self) -> None:
        """Raise UsageError for the bundled games, whose sources cannot be edited."""
        if self.bundled:
            raise UsageError(
                "this command writes sources, and there is no project here (a folder with content/). "
                "Go to one, name one with -C DIR, or make one with `rulepress new DIR`. "
                "To work on a bundled game, copy it with `rulepress new DIR --copy GAME`."
            )


def find_project(start: Path | None = None) -> Project:
    """Find the nearest project from `start` upward. Without a `start` or a project, the bundled games."""
    here = (start or Path.cwd()).resolve()
    if not here.is_dir():
        raise UsageError(f"{start} is not a folder")
    for folder in (here, *here.parents):
        if (folder / "content").is_dir():
            return Project(folder, folder)
    if start is not None:
        raise UsageError(f"no project in {start} or above it: a project is a folder with content/")
    return Project(BUILT_IN, here, bundled=True)


def files_under(folder: Path) -> Iterator[Path]:
    """Yield every file below `folder` in a fixed order, without hidden files and editors' backups."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        # A linked folder is not entered, and is listed so that it is not passed over without a word.
        for name in sorted((*names, *(name for name in folders if Path(parent, name).is_symlink()))):
            if not name.startswith((".", "~$")) and not name.endswith("~"):
                yield Path(parent, name)
