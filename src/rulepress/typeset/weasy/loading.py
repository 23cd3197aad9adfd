"""Loading WeasyPrint and the Pango library."""

import importlib
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from rulepress.model.problems import SetupError
from rulepress.typeset.weasy.compatibility import check_names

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


def load_weasyprint() -> None:
    """Raises SetupError when Pango is missing, or WeasyPrint is not as this package knows it."""
    if "weasyprint" not in sys.modules:
        _import_weasyprint()
    check_names()


def _import_weasyprint() -> None:
    from PIL import ImageFile

    # Importing WeasyPrint tells Pillow to accept cut-off pictures, in the whole program.
    accepts_truncated = ImageFile.LOAD_TRUNCATED_IMAGES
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
    except ImportError as error:
        raise SetupError(f"WeasyPrint cannot be loaded: {error}. Install Rulepress again.") from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = accepts_truncated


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
