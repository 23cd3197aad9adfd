"""Identify the installed libraries, without the cost of importing them."""

import ctypes
import importlib.util
from contextlib import suppress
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


def _version(library: str, function: str) -> str:
    for path in _candidate_paths(library):
        with suppress(OSError, AttributeError):
            version = getattr(ctypes.CDLL(path), function)
            version.restype = ctypes.c_char_p
            return str(version().decode())
    return "missing"


def _candidate_paths(library: str) -> list[str]:
    """Return the file that WeasyPrint is given, or else the names by which the system finds the library."""
    if path := library_path(library):
        return [path]
    return [f"lib{library}.so.0", f"lib{library}.0.dylib", f"lib{library}-0.dll"]
