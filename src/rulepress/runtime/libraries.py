"""Identify the installed libraries, without the cost of importing them."""

import ctypes
import importlib.util
import sys
from pathlib import Path

from rulepress.runtime.pango import library_path

# Every library that reads sources or shapes the output, by the name under which it is imported.
PYTHON_LIBRARIES = (
    *("babel", "cffi", "chardet", "cssselect2", "faicons", "fontTools", "jinja2", "markdown_it"),
    *("markupsafe", "pypdf", "PIL", "polib", "pydyf", "pypdfium2", "pyphen", "resvg_py"),
    *("tinycss2", "tinyhtml5", "uharfbuzz", "weasyprint", "weblate_language_data", "yaml"),
)


def install_times() -> list[int]:
    """Return when each Python library was installed. Reading their versions is several times slower."""
    specs = (importlib.util.find_spec(name) for name in PYTHON_LIBRARIES)
    return [Path(spec.origin).stat().st_mtime_ns for spec in specs if spec and spec.origin]


def text_library_versions() -> tuple[str, str]:
    """Return Pango's and HarfBuzz's versions. Line breaks and glyph positions depend on them."""
    return _version("pango-1.0", "pango_version_string"), _version("harfbuzz", "hb_version_string")


def pango_load_error() -> str:
    """Return the system's own words for why Pango does not load, or "" if it does."""
    try:
        # PangoFT2 brings in the other libraries that WeasyPrint needs.
        for library in ("pango-1.0", "harfbuzz", "pangoft2-1.0"):
            _load(library)
    except OSError as error:
        return str(error)
    return ""


def _version(library: str, function: str) -> str:
    try:
        version = getattr(_load(library), function)
    except (OSError, AttributeError):
        return "missing"
    version.restype = ctypes.c_char_p
    return str(version().decode())


def _load(library: str) -> ctypes.CDLL:
    """Load the file that WeasyPrint is given, or else the one that the system finds by name."""
    name = {"win32": "lib{}-0.dll", "darwin": "lib{}.0.dylib"}.get(sys.platform, "lib{}.so.0")
    return ctypes.CDLL(library_path(library) or name.format(library))
