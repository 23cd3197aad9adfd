"""Draw numbers as marks on icons. They are paths and not text, so that an icon needs no font."""

import re

FIGURE_MARK = re.compile(r"[-+−]?[0-9]{1,2}|[?x]")
# Each glyph is 6 wide and 10 tall.
_GLYPH_PATHS = {
    "0": "M3 0C.9 0 .3 2.2 .3 5S.9 10 3 10S5.7 7.8 5.7 5S5.1 0 3 0Z",
    "1": "M.9 1.8L3.4 0V10M.9 10H5.5",
    "2": "M.5 1.5C1.7 -.7 5.4 -.5 5.4 2.5C5.4 4.9 2.4 7 .5 10H5.7",
    "3": "M.6 1.1C2 -.6 5.3 -.3 5.3 2.4C5.3 4 4 4.7 2.5 4.8C4.4 4.8 5.6 5.7 5.6 7.3C5.6 10.3 1.9 10.7 .4 8.8",
    "4": "M2.7 0L.1 7H6M4.5 4V10",
    "5": "M5.2 0H1.1L.9 4.5C3 3.2 5.6 4 5.6 6.8C5.6 10.2 1.9 10.7 .4 8.9",
    "6": "M4.9 .4C1.7 -1 .4 2.3 .4 5.8C.4 8.6 1.3 10 3.1 10C6.5 10 6.5 4 3.2 4C2 4 1 4.8 .4 5.8",
    "7": "M.4 0H5.6L2.2 10",
    "8": "M3 4.7C-.1 3.7 0 0 3 0S6.1 3.7 3 4.7C-.6 5.8 -.5 10 3 10S6.6 5.8 3 4.7Z",
    "9": "M1.1 9.6C4.3 11 5.6 7.7 5.6 4.2C5.6 1.4 4.7 0 2.9 0C-.5 0 -.5 6 2.8 6C4 6 5 5.2 5.6 4.2",
    "+": "M.4 5H5.6M3 2.4V7.6",
    "-": "M.9 5H5.4",
    "?": "M.6 1.3C1.8 -.6 5.4 -.4 5.4 2.3C5.4 4.5 2.9 4.5 2.9 6.7M2.9 9.9V10",
    "x": "M.3 0L5.7 10M5.7 0L.3 10",
}
_ADVANCE = 8.4
_STROKE_WIDTH = 2.3


def figure_svg(figure: str) -> str:
    """Return an SVG of a short number or sign, which must match `FIGURE_MARK`."""
    signs = "".join(
        f'<path transform="translate({index * _ADVANCE:g} 0)" d="{_GLYPH_PATHS[sign]}"/>'
        for index, sign in enumerate(figure.replace("−", "-"))
    )
    width = (len(figure) - 1) * _ADVANCE + 6 + _STROKE_WIDTH
    box = f"{-_STROKE_WIDTH / 2} {-_STROKE_WIDTH / 2} {width:g} {10 + _STROKE_WIDTH}"
    pen = (
        f'stroke="currentColor" stroke-width="{_STROKE_WIDTH}" stroke-linecap="round" stroke-linejoin="round"'
    )
    return f'<svg viewBox="{box}"><g fill="none" {pen}>{signs}</g></svg>'
