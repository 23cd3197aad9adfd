"""Measure the contrast of a text or an icon with its background, as a WCAG ratio from 1 (none) to 21."""

from collections import Counter
from functools import lru_cache
from typing import Any, TypeAlias

from PIL import Image

from rulepress.typeset.paint.geometry import Bounds
from rulepress.typeset.paint.layers import Layers, Window, shared_window
from rulepress.typeset.paint.marks import Color, Mark, Run
from rulepress.typeset.paint.visibility import Canvas, cover_opacity

# The colors of a picture, each with its number of pixels.
Palette: TypeAlias = frozenset[tuple[Color, int]]
LOW_CONTRAST = 1.5
_PAPER: Color = (1, 1, 1)
# An icon's contrast is that of its best tenth, which may be its outline.
_ICON_FRACTION = 0.1
_ICON_PIXELS = 48
# Keeping 32 levels of each primary makes a photograph's colors few enough to count.
_LEVELS = [level // 8 * 255 // 31 for level in range(256)]


@lru_cache(maxsize=65536)
def ratio(color: Color, opacity: float, background: Color) -> float:
    """Return the WCAG contrast ratio of a color, painted at this opacity, with its background."""
    mixed = tuple(one * opacity + other * (1 - opacity) for one, other in zip(color, background, strict=True))
    darker, lighter = sorted((_luminance(mixed), _luminance(background)))
    return (lighter + 0.05) / (darker + 0.05)


def text_contrast(canvas: Canvas, run: Run) -> float | None:
    """Return the contrast of a run's faintest glyph with most of that glyph's background.

    Returns None if the text's color is not RGB.
    """
    color = run.state.color
    if color is None:
        return None
    opacity = run.state.opacity * (1 - cover_opacity(canvas, run.depth, run.bounds))
    under, plain = _find_background(canvas, run.depth, run.bounds)
    if plain:
        return ratio(color, opacity, plain)
    window = shared_window(under, run.bounds, canvas.cut.bounds)
    background = canvas.layers.colors(under, window)
    if (
        least := _ratio_lower_bound(color, opacity, background.crop(window.pixels(run.bounds)))
    ) >= LOW_CONTRAST:
        return least
    # A glyph's box is shrunk a little, so that a badge that fits it tightly counts as its background.
    boxes = (run.bounds_of(glyph).grown(-0.04 * run.size) for glyph in run.glyphs)
    return min(
        _ratio_reached_by({shade: ratio(color, opacity, shade) for shade in shades}, shades, 0.4)
        for shades in (_shades(background, window, box) for box in boxes)
    )


def icon_contrast(canvas: Canvas, depth: int, icon: Mark, palette: Palette, opacity: float) -> float:
    """Return an icon's contrast with the mean color behind it. `depth` is its index among the marks."""
    under, background = _find_background(canvas, depth, icon.bounds)
    if background is None:
        window = shared_window(under, icon.bounds, canvas.cut.bounds)
        around = canvas.layers.colors(under, window).crop(window.pixels(icon.bounds))
        background = tuple(
            _LEVELS[level] / 255 for level in around.resize((1, 1), Image.Resampling.BOX).tobytes()
        )
    return _palette_contrast(palette, opacity, background)


@lru_cache(maxsize=4096)
def _palette_contrast(palette: Palette, opacity: float, background: Color) -> float:
    counts = Counter(dict(palette))
    return _ratio_reached_by(
        {shade: ratio(shade, opacity, background) for shade in counts}, counts, _ICON_FRACTION
    )


def palette_of(layers: Layers, whole: Mark) -> Palette:
    """Count the colors of a picture's pixels, without those that are mostly transparent."""
    window = Window.around(whole.bounds, _ICON_PIXELS / whole.bounds.area**0.5)
    bitmap = layers.colors([whole], window).point(_LEVELS * 3)
    bitmap.putalpha(layers.coverage([whole], window).point(lambda level: 255 if level > 160 else 0))
    return _palette_of_pixels(bitmap.size, bitmap.tobytes())


@lru_cache(maxsize=256)
def _palette_of_pixels(size: tuple[int, int], pixels: bytes) -> Palette:
    """Count a bitmap's colors.

    The cache gives every batch the same object, since comparing palettes is slow.
    """
    return frozenset(_count_colors(Image.frombytes("RGBA", size, pixels)).items())


def is_cut_out(palette: Palette) -> bool:
    """Return whether more than a fifth of the picture is transparent."""
    return sum(pixels for _, pixels in palette) < 0.8 * _ICON_PIXELS**2


def _find_background(canvas: Canvas, depth: int, bounds: Bounds) -> tuple[list[Mark], Color | None]:
    """Return the marks that show under `bounds`, and their color if they are known to have just one."""
    under = canvas.painting.under(depth, bounds)
    for index in reversed(range(len(under))):
        if color := under[index].plain_color(bounds):
            return under[index:], color if index == len(under) - 1 else None
    return under, None if under else _PAPER


def _ratio_lower_bound(color: Color, opacity: float, background: Image.Image) -> float:
    """Return a ratio that every pixel of `background` reaches. It is quick, but may be far too low."""
    extremes: Any = background.getextrema()
    darkest, lightest = (tuple(level / 255 for level in levels) for levels in zip(*extremes, strict=True))
    if _luminance(darkest) <= _luminance(color) <= _luminance(lightest):
        return 1
    return min(ratio(color, opacity, darkest), ratio(color, opacity, lightest))


def _shades(background: Image.Image, window: Window, bounds: Bounds) -> Counter[Color]:
    return _count_colors(background.crop(window.pixels(bounds)).point(_LEVELS * 3))


def _count_colors(bitmap: Image.Image) -> Counter[Color]:
    counts: Counter[Color] = Counter()
    for count, pixel in bitmap.getcolors(bitmap.width * bitmap.height) or ():
        if isinstance(pixel, tuple) and pixel[3:] != (0,):
            counts[pixel[0] / 255, pixel[1] / 255, pixel[2] / 255] += count
    return counts


def _ratio_reached_by(ratios: dict[Color, float], counts: Counter[Color], part: float) -> float:
    """Return the ratio that the best `part` of the pixels reaches, where `part` is a fraction."""
    wanted = part * counts.total()
    for shade in sorted(ratios, key=ratios.__getitem__, reverse=True):
        if (wanted := wanted - counts[shade]) <= 0:
            return ratios[shade]
    return 21


@lru_cache(maxsize=4096)
def _luminance(color: Color) -> float:
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in color
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
