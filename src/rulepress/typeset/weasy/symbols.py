"""Set emoji and symbols in the fallback fonts, and paint the colored ones.

Pango picks a font for each character alone, which tears a keycap or a joined emoji apart, and it follows the
machine's own rules in doing so. So it sees the fallback fonts as empty, and is told here where to use them.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

from tinycss2.color4 import parse_color
from weasyprint.draw import text as drawing
from weasyprint.text.ffi import FROM_UNITS, ffi, pango
from weasyprint.text.line_break import Layout

from rulepress.pictures.fallbacks import FallbackRun
from rulepress.pictures.fonts import EMOJI, FALLBACK_FAMILIES, MONO
from rulepress.pictures.symbol_colors import BLACK_AND_WHITE, COLORS
from rulepress.typeset.paint.geometry import Operators, operator
from rulepress.typeset.paint.glyphs import GlyphShapes
from rulepress.typeset.weasy.fonts import OwnFonts, undeclared_functions
from rulepress.typeset.weasy.patches import replaced_in_this_thread

_BOX_DRAWING = re.compile("[\u2500-\u259f]")
_NAMES = {family.lower() for family in FALLBACK_FAMILIES}
# In thousandths of an em.
_OUTLINE_WIDTH = 50


@contextmanager
def fallback_fonts(*, low_ink: bool) -> Iterator[None]:
    """Use the fallback fonts for all text that is laid out or painted inside the block."""
    set_text, draw_first_line = Layout.set_text, drawing.draw_first_line

    def set_text_and_fonts(layout: Any, text: str, justify: bool = False) -> None:
        set_text(layout, text, justify)
        _assign_fonts(layout)

    def draw_line_and_colors(stream: Any, box: Any, *rest: Any) -> list[Any]:
        pictures: list[Any] = draw_first_line(stream, box, *rest)
        if box.pango_layout.fallback_runs:
            _name_joined_glyphs(stream, box.pango_layout)
            # WeasyPrint paints these over the line, as it does for color fonts.
            pictures += _colored_shapes(box, low_ink)
        return pictures

    with (
        replaced_in_this_thread(Layout, "set_text", set_text_and_fonts),
        replaced_in_this_thread(drawing, "draw_first_line", draw_line_and_colors),
    ):
        yield


def align_diagrams(root: Any, fonts: OwnFonts) -> None:
    """Set each code block that is drawn with box lines in the fixed-width font, so that its lines meet."""
    for element in root.iter():
        if element.tag == "pre" or "block-code" in element.get("class", "").split():
            lines = "".join(_BOX_DRAWING.findall("".join(element.itertext())))
            if fonts.fallbacks.are_needed(lines):
                _add_style(element, "font-size:0.85em")
                for inner in element.iter():
                    _add_style(inner, f"font-family:'{MONO}';line-height:1.2")


def _add_style(element: Any, declaration: str) -> None:
    element.set("style", f"{declaration};{element.get('style', '')}")


@cache
def _more_pango() -> Any:
    declarations = """
        void * pango_attr_family_new (const char *family);
        void * pango_attr_fallback_new (int enable_fallback);
        void pango_layout_line_index_to_x (void *line, int index, int trailing, int *x);
    """
    return undeclared_functions(pango, declarations)


def _runs(layout: Any) -> list[FallbackRun]:
    style, text = layout.style, layout.text
    family, fonts = style["font_family"][0], style.font_config
    if (text.isascii() and family.lower() not in _NAMES) or not isinstance(fonts, OwnFonts):
        return []
    is_light = not BLACK_AND_WHITE.isdisjoint(text) and _is_light(style["color"])
    return fonts.fallbacks.runs(text, family, is_light=is_light)


def _is_light(color: Any) -> bool:
    # tinycss2 converts only these spaces to RGB.
    return color.space in ("srgb", "hsl", "hwb") and sum(color.to("srgb")[:3]) > 1.8


def _assign_fonts(layout: Any) -> None:
    had_runs = getattr(layout, "fallback_runs", None)
    layout.fallback_runs = runs = _runs(layout)
    if not (runs or had_runs):
        return
    attributes = pango.pango_layout_get_attributes(layout.layout)
    if attributes == ffi.NULL:
        attributes = ffi.gc(pango.pango_attr_list_new(), pango.pango_attr_list_unref)

    def assign(start: int, end: int, family: str, may_fall_back: bool) -> None:
        library = _more_pango()
        for made in (
            library.pango_attr_family_new(family.encode()),
            library.pango_attr_fallback_new(may_fall_back),
        ):
            attribute = ffi.cast("PangoAttribute *", made)
            attribute.start_index, attribute.end_index = start, end
            pango.pango_attr_list_change(attributes, attribute)

    # A layout is given one text after another, and keeps the attributes of the last.
    if had_runs:
        assign(0, had_runs[-1].end, ",".join(layout.style["font_family"]), True)
    for run in runs:
        assign(run.start, run.end, run.family, False)
    pango.pango_layout_set_attributes(layout.layout, attributes)


def _name_joined_glyphs(stream: Any, layout: Any) -> None:
    """Give a glyph such as a keycap its text. WeasyPrint gives it to the unprinted selector that follows."""
    texts = {run.start: run.text for run in layout.fallback_runs}
    link = layout.get_first_line()[0].runs
    while link != ffi.NULL:
        item, glyphs, link = link.data.item, link.data.glyphs, link.next
        for index in range(glyphs.num_glyphs):
            if text := texts.pop(item.offset + glyphs.log_clusters[index], None):
                names = stream.add_font(item.analysis.font)[0].to_unicode
                if names.get(number := glyphs.glyphs[index].glyph) == "":
                    names[number] = text


@dataclass(frozen=True)
class _ColoredShape:
    """A symbol's shape in its color, with an outline in the text's, so that it shows on any background.

    The font tells colors apart by hatching. Low ink keeps that, for printers that have only black.
    """

    glyph: Operators
    color: str
    is_hatched: bool

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        stream.transform(a=width / 1000, d=-height / 1000)
        outline = _outer_contour(self.glyph)
        stream.set_color(style["color"], stroke=True)
        stream.set_color(parse_color(self.color))
        stream.stream += (*outline, b"f")
        if self.is_hatched:
            stream.set_color(style["color"])
            stream.stream += (*self.glyph, b"f")
        else:
            # Only the inner half of the line shows, so the shape is no larger than its glyph.
            stream.stream += (*outline, b"W", b"n", operator("w", 2 * _OUTLINE_WIDTH), *outline, b"S")


def _colored_shapes(box: Any, low_ink: bool) -> Iterator[list[Any]]:
    """Yield a line's colored symbols as WeasyPrint lists its emoji: picture, font, scale and position."""
    layout, size = box.pango_layout, box.style["font_size"]
    for run in layout.fallback_runs:
        symbol = run.text.removesuffix("\ufe0f")
        if run.family != EMOJI or symbol not in COLORS:
            continue
        line, _ = layout.get_first_line()
        if run.end <= line.length:
            x = ffi.new("int *")
            _more_pango().pango_layout_line_index_to_x(line, run.start, False, x)
            glyph = _emoji_glyph(box.style.font_config, symbol)
            shape = _ColoredShape(glyph, COLORS[symbol], low_ink and symbol not in BLACK_AND_WHITE)
            yield [shape, None, 1, 1, x[0] * FROM_UNITS / size, 0]


@cache
def _emoji_glyph(fonts: OwnFonts, symbol: str) -> Operators:
    import uharfbuzz

    data = next(file.path for file in fonts.files if file.name == EMOJI).read_bytes()
    return GlyphShapes(data, 0).path(uharfbuzz.Font(uharfbuzz.Face(data)).get_nominal_glyph(ord(symbol)))


@cache
def _outer_contour(glyph: Operators) -> Operators:
    """Return the widest of a glyph's contours."""
    contours: list[list[bytes]] = []
    for step in glyph:
        if step.endswith(b"m"):
            contours.append([])
        contours[-1].append(step)

    def width(contour: list[bytes]) -> float:
        xs = [float(x) for step in contour for x in step.split()[:-1:2]]
        return max(xs) - min(xs)

    return (*max(contours, key=width), b"h")
