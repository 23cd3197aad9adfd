"""A font configuration that knows the fonts/ folders and nothing else on the machine."""

import copy
import os
from functools import cache
from pathlib import Path
from typing import Any

import cffi
from weasyprint.logger import LOGGER
from weasyprint.text.ffi import _dlopen, ffi, fontconfig, gobject, pangoft2
from weasyprint.text.fonts import FontConfiguration

from rulepress.model.ids import stable_digest
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.typeset.jobs import Setup

GENERIC_FAMILIES = {
    "serif": "Alegreya",
    "sans-serif": "Fira Sans Condensed",
    "monospace": "Fira Sans Condensed",
}
_ALIASES = "".join(
    f'<alias binding="same"><family>{generic}</family><prefer><family>{family}</family></prefer></alias>'
    for generic, family in GENERIC_FAMILIES.items()
)


class OwnFonts(FontConfiguration):  # type: ignore[misc]
    """WeasyPrint's font configuration, with the given files and no font of the system."""

    def __init__(self, paths: tuple[Path, ...]) -> None:
        self._config = _empty_config()
        fontconfig.FcConfigParseAndLoadFromMemory(
            self._config, f"<fontconfig>{_ALIASES}</fontconfig>".encode(), True
        )
        for path in paths:
            _check_font(path)
            fontconfig.FcConfigAppFontAddFile(self._config, os.fsencode(path))
        self.families = _family_names(self._config) | set(GENERIC_FAMILIES)
        self.font_map = ffi.gc(pangoft2.pango_ft2_font_map_new(), gobject.g_object_unref)
        pangoft2.pango_fc_font_map_set_config(ffi.cast("PangoFcFontMap *", self.font_map), self._config)
        fontconfig.FcConfigDestroy(self._config)
        self.strut_layouts: dict[object, object] = {}
        self.font_features: dict[object, object] = {}
        # WeasyPrint's Font objects, which hold a copy of the file, by its own key.
        self.loaded: dict[object, Any] = {}
        self._digests: dict[str, str] = {}

    def file_digest(self, font: Any) -> str:
        """Which of our files one of WeasyPrint's fonts came from."""
        if font.hash not in self._digests:
            self._digests[font.hash] = stable_digest(font.file_content)
        return self._digests[font.hash]

    def add_font_face(self, rule_descriptors: object, url_fetcher: object) -> None:
        LOGGER.error("@font-face is not needed: put the file in fonts/, and use its own family name")


def _empty_config() -> Any:
    """WeasyPrint does not declare FcConfigCreate, and its declarations are a calling program's too."""
    own_ffi = cffi.FFI()
    own_ffi.cdef("void * FcConfigCreate (void);")
    # cffi names a library's class after the file that it opened.
    library = _dlopen(own_ffi, type(fontconfig).__name__.removeprefix("FFILibrary_"))
    return ffi.cast("FcConfig *", library.FcConfigCreate())


def _family_names(config: Any) -> set[str]:
    """In lower case. Like Pango, this takes the first family name of each font."""
    fonts = fontconfig.FcConfigGetFonts(config, fontconfig.FcSetApplication)
    name = ffi.new("FcChar8 **")
    names = set()
    for index in range(fonts.nfont if fonts else 0):
        if fontconfig.FcPatternGetString(fonts.fonts[index], b"family", 0, name) == fontconfig.FcResultMatch:
            names.add(ffi.string(name[0]).decode(errors="replace").lower())
    return names


@cache
def own_fonts(fonts: tuple[tuple[str, Path], ...]) -> OwnFonts:
    """Kept for the life of the process, since WeasyPrint caches by the addresses of Pango's fonts."""
    return OwnFonts(tuple(path for _, path in fonts))


def font_rules(setup: Setup, fonts: OwnFonts) -> str:
    """The CSS that sets the fonts that the game chose."""
    return ""


def _check_font(path: Path) -> None:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, fontNumber=0, lazy=True) as font:
            is_whole = all(
                entry.offset + entry.length <= path.stat().st_size for entry in font.reader.tables.values()
            )
            tables = set(font.keys()) if is_whole and not font.flavor else set()
    except Exception:  # fontTools raises whatever its parser trips on.
        tables = set()
    if not tables & {"glyf", "CFF ", "fvar", "CBDT"} or not {"cmap", "head", "hhea"} <= tables:
        hint = "Use a whole .ttf or .otf file. Web fonts (WOFF) cannot be embedded."
        raise ProblemError(
            Problem(Place(str(path)), "this is not a readable TrueType or OpenType font", hint)
        )
    if "fvar" in tables:
        hint = "Use its static files, which font downloads keep in a folder named static."
        raise ProblemError(Problem(Place(str(path)), "a variable font cannot be embedded", hint))
    if tables & {"COLR", "CBDT", "sbix", "SVG "}:
        hint = "Use a one-color font, or SVG icons in terms.yaml."
        raise ProblemError(Problem(Place(str(path)), "a color font cannot be embedded", hint))


class UsedFonts(dict[object, Any]):
    """The fonts of one face. Each starts with no glyphs, so a face never depends on those before it."""

    def __init__(self, fonts: OwnFonts) -> None:
        super().__init__()
        self._loaded = fonts.loaded

    def __contains__(self, key: object) -> bool:
        if not super().__contains__(key) and key in self._loaded:
            self[key] = self._loaded[key]
        return super().__contains__(key)

    def __setitem__(self, key: object, font: Any) -> None:
        fresh = copy.copy(self._loaded.setdefault(key, font))
        fresh.widths, fresh.to_unicode, fresh.missing = {}, {}, {}
        super().__setitem__(key, fresh)
