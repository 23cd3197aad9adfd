"""Trying each thing that Rulepress needs of a computer."""

import platform
import re
import shlex
import sys
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from rulepress.model.keys import NO_KEY
from rulepress.model.problems import ProblemError, SetupError, UsageError, shown_path
from rulepress.read.project import Project
from rulepress.runtime.cache import default_folder
from rulepress.runtime.libraries import text_library_versions
from rulepress.runtime.pango import pango_advice, pango_folders


class Checkup(NamedTuple):
    """The state of one thing. `remedy` is empty when it is in order."""

    subject: str
    state: str
    remedy: str = ""


def examine(project: Project) -> Iterator[Checkup]:
    yield Checkup("Python", f"{platform.python_version()} on {sys.platform}, at {sys.executable}")
    needed = [_libraries(), _pango()]
    yield from needed
    if not any(checkup.remedy for checkup in needed):
        yield _typesetting(project)
    yield _games(project)
    yield _folder(
        "Output", project.home / "output", "Work in a folder of your own, or name another with --out."
    )
    yield _folder(
        "Cache",
        default_folder(),
        "Set RULEPRESS_CACHE to a folder of your own. Until then, builds are slower.",
    )


def _libraries() -> Checkup:
    try:
        required = [line for line in metadata.requires("rulepress") or () if "extra ==" not in line]
    except metadata.PackageNotFoundError:
        return Checkup(
            "Libraries", "not checked, since Rulepress runs from its folder without being installed"
        )
    missing = [line for line in required if not _is_installed(re.split(r"[^\w.-]", line)[0])]
    if missing:
        return Checkup(
            "Libraries", f"missing: {', '.join(missing)}", f"Install them with:\n    {_pip(missing)}"
        )
    return Checkup(
        "Libraries", f"all {len(required)} found, with WeasyPrint {metadata.version('weasyprint')}"
    )


def _is_installed(name: str) -> bool:
    return any(metadata.distributions(name=name))


def _pip(requirements: list[str]) -> str:
    """For PowerShell on Windows, which runs a quoted path only after `&`."""
    command = [sys.executable, "-m", "pip", "install", *requirements]
    if sys.platform == "win32":
        return "& " + " ".join(f'"{word}"' if re.search(r"[^\w-]", word) else word for word in command)
    return shlex.join(command)


def _pango() -> Checkup:
    pango, harfbuzz = text_library_versions()
    if "missing" in (pango, harfbuzz):
        return Checkup("Pango", "not found", pango_advice())
    where = next((f"in {folder}" for folder in pango_folders()), "from the system")
    return Checkup("Pango", f"{pango} with HarfBuzz {harfbuzz}, {where}")


def _typesetting(project: Project) -> Checkup:
    """A real face, with the project's fonts, shows what loading the libraries does not."""
    from rulepress.model.pieces import Subject
    from rulepress.model.problems import Place
    from rulepress.model.sizes import Size
    from rulepress.read.assets import find_assets
    from rulepress.typeset.jobs import FaceJob, Setup
    from rulepress.typeset.run import run_faces

    subject = Subject({"line": "Rulepress"}, NO_KEY, Place(""))
    try:
        assets = find_assets(project)
        styles = ("base.css", "tools/margin.css")
        result = run_faces(
            FaceJob(Setup(assets, "en"), ("tools/label.html.j2",), styles, Size(60, 5), (subject,))
        )
        if not result.faces[0]:
            raise ProblemError(*result.problems)
    except (SetupError, ProblemError) as error:
        return Checkup("Typesetting", "failed", str(error))
    return Checkup("Typesetting", f"works, with {len(assets.fonts)} font files")


def _games(project: Project) -> Checkup:
    try:
        games = ", ".join(project.game_names())
    except UsageError as error:
        return Checkup("Project", str(error), "Make a game with:\n    rulepress new my-game")
    return Checkup(
        "Project", f"{'none here, so the bundled games' if project.bundled else project.root}: {games}"
    )


def _folder(subject: str, folder: Path, remedy: str) -> Checkup:
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        return Checkup(subject, f"{shown_path(folder)} cannot be written: {error.strerror}", remedy)
    return Checkup(subject, f"{shown_path(folder)} can be written")
