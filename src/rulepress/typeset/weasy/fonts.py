"""Configure WeasyPrint with the fonts/ folders, and no other font on the machine."""

import copy
import os
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

import cffi
from tinycss2.serializer import serialize_string_value
from weasyprint.logger import LOGGER
from weasyprint.text.ffi import _dlopen, ffi, fontconfig, gobject, pangoft2
from weasyprint.text.fonts import FontConfiguration

from rulepress.model.ids import stable_digest
from rulepress.model.problems import Problem, ProblemError
from rulepress.pictures.fallbacks import Fallbacks
from rulepress.pictures.fonts import FALLBACK_FAMILIES, GENERIC_FAMILIES, StaticFont, load_fonts
from rulepress.runtime.pango import library_path
from rulepress.typeset.jobs import Setup


class OwnFonts(FontConfiguration):  # type: ignore[misc]
    """WeasyPrint's font configuration, with the given files and no font of the system."""

    def __init__(self, files: list[StaticFont]) -> None:
        self.files = files
        self.fallbacks = Fallbacks(files)
        self._config = _empty_config()
        rules = f"<fontconfig>{_aliases(files)}{_hidden_fallbacks(files)}</fontconfig>"
        fontconfig.FcConfigParseAndLoadFromMemory(self._config, rules.encode(), True)
        for file in files:
            fontconfig.FcConfigAppFontAddFile(self._config, os.fsencode(file.path))
        self.families = _family_names(self._config) | set(GENERIC_FAMILIES)
        self.font_map = ffi.gc(pangoft2.pango_ft2_font_map_new(), gobject.g_object_unref)
        pangoft2.pango_fc_font_map_set_config(ffi.cast("PangoFcFontMap *", self.font_map), self._config)
        fontconfig.FcConfigDestroy(self._config)
        self.strut_layouts: dict[object, object] = {}
        self.font_features: dict[object, object] = {}
        # WeasyPrint's Font objects, which hold a copy of the file, by its own key.
        self.loaded: dict[object, Any] = {}
        self._sources: dict[str, tuple[str, int]] = {}

    def file_digest(self, font: Any) -> str:
        """Return the digest of the file in fonts/ that one of WeasyPrint's fonts came from."""
        return self.source_of(font)[0]

    def source_of(self, font: Any) -> tuple[str, int]:
        """Return the digest of the file in fonts/ that a WeasyPrint font came from, and its index there."""
        if font.hash not in self._sources:
            digest = stable_digest(font.file_content)
            made = ((file.source, file.number) for file in self.files if file.path.stem == digest)
            source, index = next(made, (digest, 0))
            self._sources[font.hash] = source, index or font.index
        return self._sources[font.hash]

    def add_font_face(self, rule_descriptors: object, url_fetcher: object) -> None:
        LOGGER.error("@font-face is not needed: put the file in fonts/, and use its own family name")


def _aliases(files: list[StaticFont]) -> str:
    """Return Fontconfig rules that give fonts a second name: a generic one, or the family they continue.

    They apply as each file is added, because Pango does not run our rules when it looks a font up.
    """
    renamed = dict.fromkeys((file.family, file.name) for file in files if file.name != file.family)
    rules = [
        f'<match target="scan"><test name="family"><string>{escape(own_name)}</string></test>'
        f'<edit name="family" mode="append_last"><string>{escape(alias)}</string></edit></match>'
        for alias, own_name in (*renamed, *GENERIC_FAMILIES.items())
    ]
    return "".join(rules)


def _hidden_fallbacks(files: list[StaticFont]) -> str:
    """Return Fontconfig rules that leave the fallback fonts no characters and no languages.

    Pango then never picks one by itself. `symbols.py` tells it where to use them.
    """
    emptied = "".join(
        f'<edit name="{name}"><minus><name>{name}</name><name>{name}</name></minus></edit>'
        for name in ("charset", "lang")
    )
    return "".join(
        f'<match target="scan"><test name="family"><string>{file.name}</string></test>{emptied}</match>'
        for file in files
        if file.family in FALLBACK_FAMILIES
    )


def undeclared_functions(library: Any, declarations: str) -> Any:
    """Load more functions of one of WeasyPrint's libraries.

    Its own declarations stay untouched, since a calling program shares them.
    """
    own_ffi = cffi.FFI()
    own_ffi.cdef(declarations)
    # cffi names a library's class after the file that it opened.
    name = type(library).__name__.removeprefix("FFILibrary_")
    return _dlopen(own_ffi, library_path(name) or name)


def _empty_config() -> Any:
    library = undeclared_functions(fontconfig, "void * FcConfigCreate (void);")
    return ffi.cast("FcConfig *", library.FcConfigCreate())


def _family_names(config: Any) -> set[str]:
    """Return the family names in lower case. Like Pango, this takes the first one of each font."""
    fonts = fontconfig.FcConfigGetFonts(config, fontconfig.FcSetApplication)
    name = ffi.new("FcChar8 **")
    names = set()
    for index in range(fonts.nfont if fonts else 0):
        if fontconfig.FcPatternGetString(fonts.fonts[index], b"family", 0, name) == fontconfig.FcResultMatch:
            names.add(ffi.string(name[0]).decode(errors="replace").lower())
    return names


@cache
def own_fonts(fonts: tuple[tuple[str, Path], ...]) -> OwnFonts:
    """Return the font configuration for these files.

    It is kept for the life of the process, since WeasyPrint caches by the addresses of Pango's fonts.
    """
    return OwnFonts(load_fonts(fonts))


def font_rules(setup: Setup, fonts: OwnFonts) -> str:
    """Return the CSS that sets the fonts that the game chose.

    Raises ProblemError for one that is not in fonts/.
    """
    rules = ""
    for choice in setup.fonts:
        if choice.family.lower() not in fonts.families:
            names = ", ".join(sorted({file.family for file in fonts.files}))
            hint = f"Put its file in the project's fonts/, or choose from: {names}."
            raise ProblemError(Problem(choice.place, f"the font “{choice.family}” is not in fonts/", hint))
        name = serialize_string_value(choice.family)
        name = choice.family.lower() if choice.family.lower() in GENERIC_FAMILIES else f'"{name}"'
        rules += f"html {{ --{choice.role}-font: {name} !important }}"
    return rules


class UsedFonts(dict[object, Any]):
    """The fonts of one face. Each starts with no glyphs, so a face never depends on those before it."""

    def __init__(self, fonts: OwnFonts) -> None:
        super().__init__()
        self._fonts = fonts
        self._loaded = fonts.loaded

    def __contains__(self, key: object) -> bool:
        if not super().__contains__(key) and key in self._loaded:
            self[key] = self._loaded[key]
        return super().__contains__(key)

    def __setitem__(self, key: object, font: Any) -> None:
        fresh = copy.copy(self._loaded.setdefault(key, font))
        fresh.widths, fresh.to_unicode, fresh.missing = {}, {}, {}
        fresh.index = self._fonts.source_of(font)[1]
        super().__setitem__(key, fresh)
