"""What the typeset stage is asked for, as plain values that can go to another process."""

import importlib
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.model.content import Asset, Fields
from rulepress.model.drawing import Face
from rulepress.model.problems import Place, Problem, SetupError
from rulepress.model.sizes import Size
from rulepress.read.assets import Assets

GOOD_DPI = 150
_INSTALL_PANGO = {
    "darwin": (
        "Install it with Homebrew:\n    brew install pango\n"
        'If it is still not found, run: export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"'
    ),
    "win32": (
        "Install MSYS2 (msys2.org), and in its UCRT64 shell run:\n    pacman -S mingw-w64-ucrt-x86_64-pango\n"
        "Then, here: set WEASYPRINT_DLL_DIRECTORIES=C:\\msys64\\ucrt64\\bin"
    ),
    "debian": "Install it with:\n    sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "Install it with:\n    sudo dnf install pango",
    "arch": "Install it with:\n    sudo pacman -S pango",
    "alpine": "Install it with:\n    apk add pango harfbuzz-subset",
    "suse": "Install it with:\n    sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}


@dataclass(frozen=True)
class Setup:
    """`icons` names each term's picture."""

    assets: Assets
    locale: str
    low_ink: bool = False
    draft: bool = False
    pictures: dict[str, Asset] = field(default_factory=dict)
    icons: dict[str, str] = field(default_factory=dict)


class Subject(NamedTuple):
    """A template's data, with the key and place that its problems are about."""

    fields: Fields
    about: str
    place: Place


@dataclass(frozen=True)
class FaceJob:
    """`templates` are tried in order; `styles` all apply. `shared` is added to each subject's fields."""

    setup: Setup
    templates: tuple[str, ...]
    styles: tuple[str, ...]
    size: Size
    subjects: tuple[Subject, ...]
    shared: Fields = field(default_factory=dict)
    min_text_size: float = 8


@dataclass(frozen=True)
class PageJob:
    """`pages` is the most that are allowed, or 0. `cards` are the faces pictured, by key."""

    setup: Setup
    templates: tuple[str, ...]
    styles: tuple[str, ...]
    size: Size
    subject: Subject
    pages: int = 0
    cards: dict[str, tuple[Face, Size]] = field(default_factory=dict)


class Faces(NamedTuple):
    """A face for each subject, or None where it has a problem."""

    faces: list[Face | None]
    problems: list[Problem]


class Pages(NamedTuple):
    """`pdf` is empty when there are problems."""

    pdf: bytes
    pages: int
    coarse: dict[str, int]
    problems: list[Problem]


def run_faces(job: FaceJob) -> Faces:
    load_weasyprint()
    from rulepress.typeset.faces import typeset_faces

    return typeset_faces(job)


def run_pages(job: PageJob) -> Pages:
    load_weasyprint()
    from rulepress.typeset.pages import typeset_pages

    return typeset_pages(job)


def load_weasyprint() -> None:
    """Raises SetupError with the way to install Pango on this system."""
    if "weasyprint" in sys.modules:
        return
    try:
        # WeasyPrint prints its own advice, for every system at once.
        with redirect_stdout(io.StringIO()), _no_library_search():
            importlib.import_module("weasyprint")
    except OSError:
        advice = next(
            (_INSTALL_PANGO[name] for name in _system_names() if name in _INSTALL_PANGO),
            "Install the package named pango with your system's package manager.",
        )
        raise SetupError(f"Rulepress needs the Pango text library, and cannot load it. {advice}") from None


@contextmanager
def _no_library_search() -> Iterator[None]:
    """WeasyPrint tries other systems' names first, and on Linux each miss runs ldconfig, gcc and ld."""
    import ctypes.util

    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def _system_names() -> list[str]:
    import platform

    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    return [sys.platform, release.get("ID", ""), *release.get("ID_LIKE", "").split()]
