"""Make the fonts in fonts/fallback/ from the regular styles of four Noto fonts.

    python -m tools.fallback_fonts FOLDER

FOLDER holds the Noto files, at any depth. Their glyphs stay as they are. Each font gets a name that no font
of a project has, and the height of our text fonts, so that a symbol does not push lines apart.
"""

import sys
from pathlib import Path

from fontTools.ttLib import TTFont

from rulepress.pictures.fonts import EMOJI, MONO, SYMBOLS, SYMBOLS_2, renamed

_TARGET = Path(__file__).parent.parent / "fonts" / "fallback"
_FAMILIES = {
    "Noto Emoji": EMOJI,
    "Noto Sans Symbols": SYMBOLS,
    "Noto Sans Symbols 2": SYMBOLS_2,
    "Noto Sans Mono": MONO,
}
# In ems. These are the values of Fira Sans Condensed, the lower of the two text fonts.
_ASCENT, _DESCENT = 0.935, 0.265


def _convert(font: TTFont, family: str) -> None:
    ascent, descent = (round(length * font["head"].unitsPerEm) for length in (_ASCENT, _DESCENT))
    header, metrics = font["hhea"], font["OS/2"]
    header.ascent = metrics.sTypoAscender = ascent
    header.descent = metrics.sTypoDescender = -descent
    header.lineGap = metrics.sTypoLineGap = 0
    path = _TARGET / f"{family.replace(' ', '')}-Regular.ttf"
    font.save(path)
    path.write_bytes(renamed(path.read_bytes(), family))


def main(folder: Path) -> None:
    for path in sorted(folder.rglob("*Regular.ttf")):
        font = TTFont(path, recalcTimestamp=False, recalcBBoxes=False)
        if family := _FAMILIES.get(font["name"].getBestFamilyName()):
            _convert(font, family)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
