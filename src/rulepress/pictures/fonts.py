"""Convert the files in fonts/ to plain static fonts, which Pango, resvg and a PDF all handle alike."""

import io
import logging
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rulepress.model.ids import stable_digest
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.runtime.leftovers import save_for_this_run

GENERIC_FAMILIES = {
    "serif": "Alegreya",
    "sans-serif": "Fira Sans Condensed",
    "monospace": "Fira Sans Condensed",
}
# The fonts in fonts/fallback/, in the order in which they are tried for a plain sign.
FALLBACK_FAMILIES = SYMBOLS_2, SYMBOLS, EMOJI, MONO = (
    "Rulepress Symbols Two",
    "Rulepress Symbols",
    "Rulepress Emoji",
    "Rulepress Mono",
)
_WEIGHT_NAMES = ("Thin", "ExtraLight", "Light", "Regular", "Medium", "SemiBold", "Bold", "ExtraBold", "Black")
_WEIGHT_SUFFIX = re.compile(rf"( ({'|'.join(_WEIGHT_NAMES)}|Italic))+$", re.IGNORECASE)
_WEB_FONT_SIGNATURES = (b"wOFF", b"wOF2")
# Numbers in a font's table of names, and bits in its flags.
_FAMILY, _STYLE, _FULL_NAME, _POSTSCRIPT_NAME, _TYPOGRAPHIC_FAMILY = 1, 2, 4, 6, 16
_OTHER_GROUPINGS = (16, 17, 21, 22)
_ITALIC_BIT, _BOLD_BIT, _REGULAR_BIT = 1, 32, 64


class StaticFont(NamedTuple):
    """A font file to load. It is font `number` of the file in fonts/ whose digest is `source`.

    `name` is `family`, or that with a number when an earlier font has the same family and style.
    """

    path: Path
    family: str
    name: str
    source: str
    number: int


class _Style(NamedTuple):
    """The properties by which a program chooses a font."""

    family: str
    weight: int
    width: int
    is_italic: bool


class _Member(NamedTuple):
    """One font in a file. `converted` is its static form, or None when the file can be used as it is."""

    style: _Style
    converted: bytes | None
    is_supplement: bool = False


@contextmanager
def quiet_fonttools() -> Iterator[None]:
    """Let fontTools log only errors inside the block, and then restore the calling program's log level."""
    logger = logging.getLogger("fontTools")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)


@quiet_fonttools()
def load_fonts(files: Iterable[tuple[str, Path]]) -> list[StaticFont]:
    """Return the static fonts in these files, converting web and variable fonts. Raises ProblemError.

    `files` are pairs of a digest and a path, the preferred ones first.
    """
    members = [
        (digest, path, index, member)
        for digest, path in files
        for index, member in enumerate(_read_members(path))
    ]
    fonts = []
    taken: Counter[_Style] = Counter()
    for digest, path, index, (style, data, _) in sorted(members, key=lambda item: item[3].is_supplement):
        # WeasyPrint tells fonts apart by name, and would take one file's glyphs from another. Web fonts
        # often come as a file for each alphabet, all with one name.
        taken[style] += 1
        name = style.family
        if taken[style] > 1 and path.suffix.lower() != ".ttc":
            name = f"{style.family} ({taken[style]})"
            data = _with_style(data or path.read_bytes(), style._replace(family=name))
        # On Windows, Fontconfig and HarfBuzz disagree on how to read any other path.
        if data is None and sys.platform == "win32" and not str(path).isascii():
            data = path.read_bytes()
        loadable = path if data is None else save_for_this_run(f"{stable_digest(data)}.ttf", data)
        fonts.append(StaticFont(loadable, style.family, name, digest, index))
    # resvg takes a missing character from the first font that has it.
    return sorted(fonts, key=lambda font: font.family in FALLBACK_FAMILIES)


def renamed(data: bytes, family: str) -> bytes:
    """Return a font file with another family name."""
    return _with_style(data, _style_of(_open(data), trim_name=False)._replace(family=family))


@quiet_fonttools()
def open_static(path: Path, index: int) -> Any:
    """Open font number `index` of a file in fontTools: one of a collection, or a variable font's style."""
    data = _unpack_web_font(path.read_bytes())
    font = _open(data, index if data.startswith(b"ttcf") else 0)
    return _open(_instance(data, _locations(font)[index])) if "fvar" in font else font


@cache
@quiet_fonttools()
def characters_of(font: StaticFont) -> frozenset[int]:
    """Return the code points that the font has glyphs for."""
    return frozenset(_open(font.path.read_bytes()).getBestCmap() or ())


def postscript_name(font: Any) -> str:
    return _read_name(font, _POSTSCRIPT_NAME)


def _read_name(font: Any, number: int) -> str:
    """Return an entry of the font's name table.

    HarfBuzz reads a plain English name. fontTools reads any, but its reader is slow to import.
    """
    import uharfbuzz

    # HarfBuzz does not copy a table, so it must stay in a variable.
    tables = {"name": font.reader["name"]}
    face = uharfbuzz.Face.create_for_tables(lambda _, tag, known: known.get(tag), tables)
    family = face.get_name(_FAMILY)
    name = face.get_name(number) if family and family.isascii() else font["name"].getDebugName(number)
    return str(name or "")


def _open(data: bytes, index: int = 0) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(io.BytesIO(data), fontNumber=index, recalcTimestamp=False, recalcBBoxes=False)


def _to_bytes(font: Any) -> bytes:
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def _read_members(path: Path) -> list[_Member]:
    """Return the fonts in a file. Raises ProblemError for a color font or a damaged one."""
    hint = "Use a whole .ttf, .otf or .woff2 file."
    try:
        data = path.read_bytes()
        font = _open(_unpack_web_font(data))
        if not {"COLR", "CBDT", "sbix", "SVG "} & set(font.keys()):
            return _members(data, font)
        message, hint = "a color font cannot be embedded", "Use a one-color font, or SVG icons in terms.yaml."
    except (MemoryError, ImportError):
        raise
    except Exception:  # fontTools raises whatever its parser trips on.
        message = "this is not a readable TrueType or OpenType font"
    raise ProblemError(Problem(Place(str(path)), message, hint))


def _members(data: bytes, font: Any) -> list[_Member]:
    is_web_font = data.startswith(_WEB_FONT_SIGNATURES)
    data, tables = _unpack_web_font(data), set(font.keys())
    is_whole = all(entry.offset + entry.length <= len(data) for entry in font.reader.tables.values())
    if not is_whole or not tables & {"glyf", "CFF ", "CFF2"} or not {"cmap", "head", "hhea"} <= tables:
        raise ValueError("a table is missing or cut off")
    if "fvar" not in tables and not is_web_font:
        return [_Member(_style_of(font, trim_name=False), None)]
    is_supplement = ord("a") not in (font.getBestCmap() or ())
    if "fvar" not in tables:
        style = _style_of(font, trim_name=True)
        return [_Member(style, _with_style(data, style), is_supplement)]
    if data.startswith(b"ttcf"):
        raise ValueError("a collection of variable fonts")
    return [
        _Member(_style_at(font, place), _instance(data, place), is_supplement) for place in _locations(font)
    ]


@lru_cache(maxsize=4)
def _unpack_web_font(data: bytes) -> bytes:
    """Return the TrueType or OpenType file inside a web font. Return any other font unchanged."""
    if not data.startswith(_WEB_FONT_SIGNATURES):
        return data
    font = _open(data)
    font.flavor = None
    return _to_bytes(font)


def _style_of(font: Any, *, trim_name: bool) -> _Style:
    """Read a font's family, weight, width and slope.

    With `trim_name`, “Lora Medium” is of the family Lora: web fonts often lack their family's name.
    """
    metrics = font.get("OS/2")
    weight, width = (metrics.usWeightClass, metrics.usWidthClass) if metrics else (400, 5)
    is_italic = bool(metrics.fsSelection & _ITALIC_BIT if metrics else font["head"].macStyle & 2)
    family = _read_name(font, _TYPOGRAPHIC_FAMILY)
    if not family:
        family = _read_name(font, _FAMILY) or "Font"
        if trim_name and (weight != 400 or "fvar" in font):
            family = _WEIGHT_SUFFIX.sub("", family)
    return _Style(family, weight, width, is_italic)


def _locations(font: Any) -> list[dict[str, float]]:
    """Return a variable font's axis settings for each weight that CSS names, upright and then italic."""
    axes = {axis.axisTag: axis for axis in font["fvar"].axes}
    common = {tag: axis.defaultValue for tag, axis in axes.items()}
    if "wdth" in axes and axes["wdth"].minValue <= 100 <= axes["wdth"].maxValue:
        common["wdth"] = 100
    slopes: list[dict[str, float]] = [{}]
    if "ital" in axes:
        slopes = [{"ital": axes["ital"].minValue}, {"ital": axes["ital"].maxValue}]
    elif "slnt" in axes and axes["slnt"].minValue < 0:
        slopes = [{"slnt": min(axes["slnt"].maxValue, 0)}, {"slnt": axes["slnt"].minValue}]
    low, high = (axes["wght"].minValue, axes["wght"].maxValue) if "wght" in axes else (0, 0)
    weights = [{"wght": weight} for weight in range(100, 1000, 100) if low <= weight <= high]
    return [{**common, **slope, **weight} for slope in slopes for weight in weights or [{}]]


def _style_at(font: Any, location: dict[str, float]) -> _Style:
    style = _style_of(font, trim_name=True)
    if "ital" in location or "slnt" in location:
        style = style._replace(is_italic=location.get("ital", 0) > 0 or location.get("slnt", 0) < 0)
    weight = round(location.get("wght", 0))
    return style._replace(weight=weight if weight >= 100 else style.weight, width=5)


def _instance(data: bytes, location: dict[str, float]) -> bytes:
    """Return a variable font's static instance. HarfBuzz takes milliseconds, and fontTools seconds."""
    import uharfbuzz

    face = uharfbuzz.Face(data)
    request = uharfbuzz.SubsetInput()
    request.keep_everything()
    request.flags |= uharfbuzz.SubsetFlags.RETAIN_GIDS | uharfbuzz.SubsetFlags.DOWNGRADE_CFF2
    for tag, value in location.items():
        request.pin_axis_location(face, tag, value)
    return _with_style(request.subset(face).blob.data, _style_at(_open(data), location))


def _with_style(data: bytes, style: _Style) -> bytes:
    """Rewrite a font's names and flags to match `style`."""
    font = _open(data)
    weight_name = _WEIGHT_NAMES[min(max(round(style.weight / 100), 1), 9) - 1]
    style_name = f"{weight_name} Italic" if style.is_italic else weight_name
    names = {
        _FAMILY: style.family,
        _STYLE: style_name,
        _FULL_NAME: f"{style.family} {style_name}",
        _POSTSCRIPT_NAME: re.sub(r"[^A-Za-z0-9-]", "", f"{style.family}-{style_name}"),
    }
    for number in (*names, *_OTHER_GROUPINGS):
        font["name"].removeNames(nameID=number)
    for number, name in names.items():
        font["name"].setName(name, number, platformID=3, platEncID=1, langID=0x409)
    is_bold = style.weight >= 700
    font["head"].macStyle = is_bold + 2 * style.is_italic
    if metrics := font.get("OS/2"):
        metrics.usWeightClass, metrics.usWidthClass = style.weight, style.width
        metrics.fsSelection &= ~(_ITALIC_BIT | _BOLD_BIT | _REGULAR_BIT)
        metrics.fsSelection |= (_ITALIC_BIT * style.is_italic | _BOLD_BIT * is_bold) or _REGULAR_BIT
    return _to_bytes(font)
