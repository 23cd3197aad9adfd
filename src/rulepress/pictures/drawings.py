"""Prepare an SVG for print. A small one is prepared once for all batches, papers and languages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rulepress.pictures.fonts import StaticFont
from rulepress.pictures.svg import Svg, read_svg
from rulepress.pictures.svg_fonts import choose_fonts, has_text
from rulepress.pictures.svg_vectors import can_stay_vector
from rulepress.pictures.svg_walk import fix_stroke_widths, largest_pixel

_DRAWINGS_KEPT = 500
_LARGEST_KEPT_BYTES = 50_000


@dataclass(frozen=True, eq=False)
class Drawing:
    """An SVG that is ready for print, and what is known of it. Later jobs get the same one if `is_kept`."""

    svg: Svg
    has_text: bool
    missing_fonts: list[str]
    is_vector: bool
    largest_pixel: float
    is_kept: bool


_kept: dict[tuple[bytes, bool], Drawing] = {}


def prepare_drawing(
    data: bytes, fetch: Callable[[str], bytes], fonts: Sequence[StaticFont], *, low_ink: bool
) -> Drawing:
    """Read an SVG, and set its strokes and fonts. Raises ElementTree.ParseError or ValueError."""
    if drawing := _kept.get((data, low_ink)):
        return drawing
    svg = read_svg(data, fetch, low_ink=low_ink)
    fix_stroke_widths(svg)
    with_text = has_text(svg)
    missing_fonts = choose_fonts(svg, fonts) if with_text else []
    # Texts and links depend on the project's other files.
    is_kept = len(data) <= _LARGEST_KEPT_BYTES and not (with_text or svg.embedded)
    drawing = Drawing(svg, with_text, missing_fonts, can_stay_vector(svg), largest_pixel(svg), is_kept)
    if is_kept:
        if len(_kept) > _DRAWINGS_KEPT:
            _kept.clear()
        _kept[data, low_ink] = drawing
    return drawing
