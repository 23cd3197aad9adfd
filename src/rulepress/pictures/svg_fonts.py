"""Set an SVG's text in the project's fonts, since no other font can be printed."""

import unicodedata
from collections.abc import Sequence

from rulepress.pictures.fonts import GENERIC_FAMILIES, StaticFont, characters_of
from rulepress.pictures.svg import Svg
from rulepress.pictures.svg_walk import drawn_elements

_TEXT_TAGS = ("text", "tspan", "textPath")
_SERIF_NAMES = ("times", "georgia", "garamond", "minion", "serif")


def choose_fonts(svg: Svg, fonts: Sequence[StaticFont]) -> list[str]:
    """Set each text in the first of its fonts that exists, and return the first choices that are missing.

    Raises ValueError for a character that no font has.
    """
    known = {font.family.lower(): font.family for font in fonts} | GENERIC_FAMILIES
    missing = []
    for element, attributes, _ in list(drawn_elements(svg)):
        if element.tag not in _TEXT_TAGS:
            continue
        wanted = [name.strip(" '\"") for name in attributes.get("font-family", "sans-serif").split(",")]
        family = next(filter(None, (_known_family(name, known) for name in wanted)), None)
        element.set("font-family", f"'{family or _fallback_family(wanted[0])}'")
        text = (element.text or "") + "".join(child.tail or "" for child in element)
        if text.strip() and not _known_family(wanted[0], known):
            missing.append(wanted[0])
        _require_glyphs(text, fonts)
    for picture in dict.fromkeys(svg.embedded.values()):
        if isinstance(picture, Svg):
            missing += choose_fonts(picture, fonts)
    return list(dict.fromkeys(missing))


def has_text(svg: Svg) -> bool:
    inner = (picture for picture in svg.embedded.values() if isinstance(picture, Svg))
    return svg.root.find(".//text") is not None or any(map(has_text, inner))


def _known_family(name: str, known: dict[str, str]) -> str | None:
    """Find a family by its name, or by a PostScript name such as Illustrator's FiraSansCondensed-Regular."""
    bare = name.lower().removesuffix("-regular")
    return next((family for key, family in known.items() if bare in (key, key.replace(" ", ""))), None)


def _fallback_family(name: str) -> str:
    is_serif = "sans" not in name.lower() and any(word in name.lower() for word in _SERIF_NAMES)
    return GENERIC_FAMILIES["serif" if is_serif else "sans-serif"]


def _require_glyphs(text: str, fonts: Sequence[StaticFont]) -> None:
    for char in dict.fromkeys(text):
        is_visible = unicodedata.category(char)[0] not in "ZC" and not "\ufe00" <= char <= "\ufe0f"
        if is_visible and not any(ord(char) in characters_of(font) for font in fonts):
            raise ValueError(f"no font has its “{char}”. Add one to fonts/, or turn the text into paths")
