"""Check each thing that Rulepress needs of a computer."""

import platform
import re
import shlex
import subprocess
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
from rulepress.runtime.libraries import pango_load_error, text_library_versions
from rulepress.runtime.pango import pango_advice, pango_folders


class CheckResult(NamedTuple):
    """The result of one check. `remedy` is empty when it passed."""

    subject: str
    state: str
    remedy: str = ""


def examine(project: Project) -> Iterator[CheckResult]:
    """Check Python, the libraries, typesetting, the project, and the folders that a build writes to."""
    yield CheckResult("Python", f"{platform.python_version()} on {sys.platform}, at {sys.executable}")
    needed = [_libraries(), _pango()]
    yield from needed
    if not any(result.remedy for result in needed):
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


def fetch_pango() -> None:
    """Fetch Pango if it is missing. Call this before anything here tries to load it."""
    subprocess.run([sys.executable, "-P", "-m", "rulepress.runtime.pango_fetch"], check=False)


def _libraries() -> CheckResult:
    try:
        required = [line for line in metadata.requires("rulepress") or () if "extra ==" not in line]
    except metadata.PackageNotFoundError:
        return CheckResult(
            "Libraries", "not checked, since Rulepress runs from its folder without being installed"
        )
    missing = [line for line in required if not _is_installed(re.split(r"[^\w.-]", line)[0])]
    if missing:
        return CheckResult(
            "Libraries", f"missing: {', '.join(missing)}", f"Install them with:\n    {_pip(missing)}"
        )
    return CheckResult(
        "Libraries", f"all {len(required)} found, with WeasyPrint {metadata.version('weasyprint')}"
    )


def _is_installed(name: str) -> bool:
    return any(metadata.distributions(name=name))


def _pip(requirements: list[str]) -> str:
    """Return the pip command for the user's shell.

    PowerShell on Windows runs a quoted path only after `&`.
    """
    command = [sys.executable, "-m", "pip", "install", *requirements]
    if sys.platform == "win32":
        return "& " + " ".join(f'"{word}"' if re.search(r"[^\w-]", word) else word for word in command)
    return shlex.join(command)


def _pango() -> CheckResult:
    if error := pango_load_error():
        return CheckResult("Pango", f"cannot be loaded: {error}", pango_advice())
    pango, harfbuzz = text_library_versions()
    where = next((f"in {folder}" for folder in pango_folders()), "from the system")
    return CheckResult("Pango", f"{pango} with HarfBuzz {harfbuzz}, {where}")


def _typesetting(project: Project) -> CheckResult:
    """Typeset a real face with the project's fonts, to find faults that loading the libraries does not."""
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
        return CheckResult("Typesetting", "failed", str(error))
    return CheckResult("Typesetting", f"works, with {len(assets.fonts)} font files")


def _games(project: Project) -> CheckResult:
    try:
        games = ", ".join(project.game_names())
    except UsageError as error:
        return CheckResult("Project", str(error), "Make a game with:\n    rulepress new my-game")
    return CheckResult(
        "Project", f"{'none here, so the bundled games' if project.bundled else project.root}: {games}"
    )


def _folder(subject: str, folder: Path, remedy: str) -> CheckResult:
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        return CheckResult(subject, f"{shown_path(folder)} cannot be written: {error.strerror}", remedy)
    return CheckResult(subject, f"{shown_path(folder)} can be written")
