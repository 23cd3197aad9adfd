"""Find the Pango library where Rulepress or a package manager put it, and say how to install it."""

import os
import re
import sys
from pathlib import Path

from platformdirs import user_data_path

# Each fetch has a folder of its own, which counts only once the mark is in it.
FETCHED_PREFIX = "pango-"
FETCHED_MARK = "complete"

_WINDOWS_FOLDERS = (
    *(
        rf"{root}\{flavor}\bin"
        for root in (r"C:\msys64", r"C:\tools\msys64")
        for flavor in ("ucrt64", "mingw64")
    ),
    r"C:\Program Files\GTK3-Runtime Win64\bin",
)
# Homebrew on Apple Silicon and on Intel, and MacPorts.
_MAC_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib")
_INSTALL = {
    "darwin": "Install it with Homebrew (brew.sh):\n    brew install pango",
    "win32": (
        "Install MSYS2, and then Pango. In PowerShell:\n"
        "    winget install MSYS2.MSYS2\n"
        "    C:\\msys64\\usr\\bin\\pacman.exe -S --noconfirm mingw-w64-ucrt-x86_64-pango\n"
        "If MSYS2 is in another folder, name that too:\n"
        '    $env:WEASYPRINT_DLL_DIRECTORIES = "D:\\msys64\\ucrt64\\bin"'
    ),
    "debian": "Install it with:\n    sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "Install it with:\n    sudo dnf install pango",
    "arch": "Install it with:\n    sudo pacman -S pango",
    "alpine": "Install it with:\n    apk add pango harfbuzz-subset",
    "suse": "Install it with:\n    sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}
_WITH_CONDA = "Install it into this conda environment:\n    conda install -c conda-forge pango"


def data_folder() -> Path:
    """Return the folder into which Pango is fetched."""
    # The Microsoft Store's Python is shown this folder in another place than the one that DLLs load from.
    return user_data_path("rulepress", appauthor=False).resolve()


def pango_folders() -> list[Path]:
    """Return the folders outside the system's search path that hold Pango, the best first."""
    libraries = "Library/bin" if sys.platform == "win32" else "lib"
    conda = [prefix / libraries for prefix in _conda_prefixes()]
    if sys.platform == "win32":
        folders = [*_listed_in("WEASYPRINT_DLL_DIRECTORIES"), *conda, *map(Path, _WINDOWS_FOLDERS)]
        folders += _listed_in("PATH")
    elif sys.platform == "darwin":
        folders = [*_listed_in("DYLD_FALLBACK_LIBRARY_PATH"), *conda]
        folders += [*(prefix / "lib" for prefix in _listed_in("HOMEBREW_PREFIX")), *map(Path, _MAC_FOLDERS)]
    else:
        folders = conda
    # A fetched Pango comes first, since it is there only because the others did not load.
    folders = [*(prefix / libraries for prefix in _fetched_prefixes()), *folders]
    return [folder for folder in dict.fromkeys(folders) if _file_in(folder, "pango-1.0")]


def library_path(name: str) -> str | None:
    """Return the file of a library that comes with Pango, or None to leave the search to the system.

    `name` may be any system's name for it.

    All come from one folder, since libraries from two installations do not work together.
    """
    bare = re.sub(r"^lib|(-\d|-0\.0)?(\.dll)?$|(\.\d)?\.dylib$|\.so\.\d$", "", name)
    return next((_file_in(folder, bare) for folder in pango_folders()), None)


def pango_advice() -> str:
    """Return instructions for installing Pango on this computer."""
    return (
        "Let Rulepress fetch it, which needs a network and no administrator:\n"
        "    rulepress doctor --fetch-pango\n"
        f"Or do it by hand. {_manual_route()}"
    )


def _manual_route() -> str:
    import platform

    if Path(sys.base_prefix, "conda-meta").is_dir():
        return _WITH_CONDA
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    systems = [sys.platform, release.get("ID", ""), *release.get("ID_LIKE", "").split()]
    fallback = "Install the package named pango with your system's package manager."
    return next((_INSTALL[system] for system in systems if system in _INSTALL), fallback)


def _fetched_prefixes() -> list[Path]:
    try:
        return sorted(mark.parent for mark in data_folder().glob(f"{FETCHED_PREFIX}*/{FETCHED_MARK}"))
    except OSError:
        return []


def _conda_prefixes() -> list[Path]:
    return [
        prefix
        for prefix in (Path(sys.base_prefix), *_listed_in("CONDA_PREFIX"))
        if (prefix / "conda-meta").is_dir()
    ]


def _listed_in(variable: str) -> list[Path]:
    return [Path(folder) for folder in os.environ.get(variable, "").split(os.pathsep) if folder]


def _file_in(folder: Path, library: str) -> str | None:
    patterns = {
        "win32": ("lib{name}-{major}.dll", "{name}-{major}.dll", "{name}.dll"),
        "darwin": ("lib{name}.{major}.dylib", "lib{name}.dylib"),
    }.get(sys.platform, ("lib{name}.so.{major}",))
    files = (folder / pattern.format(name=library, major=major) for pattern in patterns for major in (0, 1))
    # Unlike Path.is_file, this returns False in a folder that may not be read.
    return next((str(file) for file in files if os.path.isfile(file)), None)  # noqa: PTH113
