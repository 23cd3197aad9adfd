"""How well a text or an icon stands out from its ground, as the ratio of WCAG: from 1, for none, to 21."""

from collections import Counter
from functools import lru_cache
from typing import Any, TypeAlias

from PIL import Image

from rulepress.typeset.paint.geometry import Bounds
from rulepress.typeset.paint.layers import Layers, Window, shared_window
from rulepress.typeset.paint.marks import Color, Mark, Run
from rulepress.typeset.paint.visibility import Canvas, veiling

# The colors of a picture, each with its number of pixels.
Palette: TypeAlias = frozenset[tuple[Color, int]]
LOW_CONTRAST = 1.5
_PAPER: Color = (1, 1, 1)
# An icon is as clear as its clearest tenth, which may be its outline.
_ICON_PART = 0.1
_ICON_PIXELS = 48
# Keeping 32 levels of each primary makes a photograph's colors few enough to count.
_LEVELS = [level // 8 * 255 // 31 for level in range(256)]


@lru_cache(maxsize=65536)
def ratio(color: Color, opacity: float, ground: Color) -> float:
    mixed = tuple(one * opacity + other * (1 - opacity) for one, other in zip(color, ground, strict=True))
    darker, lighter = sorted((_luminance(mixed), _luminance(ground)))
    return (lighter + 0.05) / (darker + 0.05)


def text_contrast(canvas: Canvas, run: Run) -> float | None:
    """That of its faintest glyph, against most of that glyph's ground. None for a color that is not RGB."""
    color = run.state.color
    if color is None:
        return None
    opacity = run.state.opacity * (1 - veiling(canvas, run.depth, run.bounds))
    under, plain = _ground(canvas, run.depth, run.bounds)
    if plain:
        return ratio(color, opacity, plain)
    window = shared_window(under, run.bounds, canvas.cut.bounds)
    ground = canvas.layers.colors(under, window)
    if (least := _least_ratio(color, opacity, ground.crop(window.pixels(run.bounds)))) >= LOW_CONTRAST:
        return least
    # A glyph's box is shrunk a little, so that a badge that fits it tightly counts as its ground.
    boxes = (run.bounds_of(glyph).grown(-0.04 * run.size) for glyph in run.glyphs)
    return min(
        _best_part({shade: ratio(color, opacity, shade) for shade in shades}, shades, 0.4)
        for shades in (_shades(ground, window, box) for box in boxes)
    )


def icon_contrast(canvas: Canvas, depth: int, icon: Mark, palette: Palette, opacity: float) -> float:
    """`depth` is the icon's place among the marks."""
    under, ground = _ground(canvas, depth, icon.bounds)
    if ground is None:
        window = shared_window(under, icon.bounds, canvas.cut.bounds)
        around = canvas.layers.colors(under, window).crop(window.pixels(icon.bounds))
        ground = tuple(
            _LEVELS[level] / 255 for level in around.resize((1, 1), Image.Resampling.BOX).tobytes()
        )
    return _palette_contrast(palette, opacity, ground)


@lru_cache(maxsize=4096)
def _palette_contrast(palette: Palette, opacity: float, ground: Color) -> float:
    counts = Counter(dict(palette))
    return _best_part({shade: ratio(shade, opacity, ground) for shade in counts}, counts, _ICON_PART)


def palette_of(layers: Layers, whole: Mark) -> Palette:
    """The colors of a picture's pixels, without those that are mostly see-through."""
    window = Window.around(whole.bounds, _ICON_PIXELS / whole.bounds.area**0.5)
    bitmap = layers.colors([whole], window).point(_LEVELS * 3)
    bitmap.putalpha(layers.coverage([whole], window).point(lambda level: 255 if level > 160 else 0))
    return _palette_of_pixels(bitmap.size, bitmap.tobytes())


@lru_cache(maxsize=256)
def _palette_of_pixels(size: tuple[int, int], pixels: bytes) -> Palette:
    """Every batch gets the same object, since comparing two equal palettes is slow."""
    return frozenset(_counted(Image.frombytes("RGBA", size, pixels)).items())


def is_cut_out(palette: Palette) -> bool:
    """Whether a good part of the picture is see-through."""
    return sum(pixels for _, pixels in palette) < 0.8 * _ICON_PIXELS**2


def _ground(canvas: Canvas, depth: int, bounds: Bounds) -> tuple[list[Mark], Color | None]:
    """The marks that show under `bounds`, and their color where they are known to have just one."""
    under = canvas.painting.under(depth, bounds)
    for index in reversed(range(len(under))):
        if color := under[index].plain_color(bounds):
            return under[index:], color if index == len(under) - 1 else None
    return under, None if under else _PAPER


def _least_ratio(color: Color, opacity: float, ground: Image.Image) -> float:
    """A ratio that every pixel of `ground` reaches. It is quick to find, and may be far too low."""
    extremes: Any = ground.getextrema()
    darkest, lightest = (tuple(level / 255 for level in levels) for levels in zip(*extremes, strict=True))
    if _luminance(darkest) <= _luminance(color) <= _luminance(lightest):
        return 1
    return min(ratio(color, opacity, darkest), ratio(color, opacity, lightest))


def _shades(ground: Image.Image, window: Window, bounds: Bounds) -> Counter[Color]:
    return _counted(ground.crop(window.pixels(bounds)).point(_LEVELS * 3))


def _counted(bitmap: Image.Image) -> Counter[Color]:
    counts: Counter[Color] = Counter()
    for count, pixel in bitmap.getcolors(bitmap.width * bitmap.height) or ():
        if isinstance(pixel, tuple) and pixel[3:] != (0,):
            counts[pixel[0] / 255, pixel[1] / 255, pixel[2] / 255] += count
    return counts


def _best_part(ratios: dict[Color, float], counts: Counter[Color], part: float) -> float:
    """The ratio that the best `part` of the pixels reaches."""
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
