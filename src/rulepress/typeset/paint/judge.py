"""Deciding which texts and icons of a painting are certainly wrong, and which are doubtful."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from PIL import ImageFilter, ImageStat

from rulepress.typeset.paint.collisions import collision, is_shadow, meeting_pairs
from rulepress.typeset.paint.contrast import (
    LOW_CONTRAST,
    Palette,
    icon_contrast,
    is_cut_out,
    palette_of,
    ratio,
    text_contrast,
)
from rulepress.typeset.paint.geometry import Bounds, operator, scale_of
from rulepress.typeset.paint.layers import COARSE, Window
from rulepress.typeset.paint.marks import GraphicsState, Mark, Run
from rulepress.typeset.paint.visibility import Canvas, Cause, Loss, icon_loss, text_losses

# Shares of one glyph's ink. Above the first a fault is a doubt, and above the second it is certain.
_LOST = (0.06, 0.25)
_OVERPRINTED = (0.05, 0.2)
# The same for an icon, which can be told from half of it.
_ICON_LOST = (0.4, 0.8)
_SMALLEST_TEXT = 3.5
# Text that is this large, in points, and has less than this contrast, may be a watermark.
_WATERMARK_SIZE, _WATERMARK_CONTRAST = 30, 3


class Flaw(NamedTuple):
    """Something wrong with one text or icon. `box` is its box in the layout, and `other` one that it hits."""

    kind: Cause | Literal["collision", "contrast", "size"]
    box: Any
    bounds: Bounds
    is_certain: bool = False
    other: Any = None
    # Whether the same words can be read in another place.
    has_copy: bool = False


def text_flaws(canvas: Canvas, runs: list[Run]) -> Iterator[Flaw]:
    pairs = list(meeting_pairs(runs))
    shadows = {lower: upper for lower, upper in pairs if is_shadow(lower, upper)}
    runs = [run for run in runs if run not in shadows]
    losses = {run: text_losses(canvas, run) for run in runs}
    whole = {run.owner.text.strip() for run in runs if not losses[run]}
    readable: dict[Run, bool] = {}
    for run in runs:
        hidden = [loss for loss in losses[run].values() if loss.share > _LOST[1]]
        is_gone = len(hidden) == len(run.glyphs) and min(loss.share for loss in hidden) > 0.95
        contrast = None if is_gone else _contrast(canvas, run, shadows)
        is_watermark = run.size >= _WATERMARK_SIZE and contrast is not None and contrast < _WATERMARK_CONTRAST
        if hidden:
            has_copy = is_gone and hidden[0].cause == "cover" and run.owner.text.strip() in whole
            yield _lost(run, hidden, is_certain=not is_watermark)._replace(has_copy=has_copy)
            continue
        if touched := [loss for loss in losses[run].values() if loss.share > _LOST[0]]:
            yield _lost(run, touched, is_certain=False)
        if contrast is not None and contrast < LOW_CONTRAST:
            yield Flaw("contrast", run.owner, run.bounds)
        elif run.size < _SMALLEST_TEXT:
            yield Flaw("size", run.owner, run.bounds)
        if run.state.opacity:
            readable[run] = not is_watermark and run.state.opacity > 0.3
    for lower, upper in pairs:
        found = collision(canvas.layers, lower, upper) if lower in readable and upper in readable else None
        if found and found.share > _OVERPRINTED[0]:
            is_certain = found.share > _OVERPRINTED[1] and readable[lower] and readable[upper]
            yield Flaw("collision", upper.owner, lower.bounds.within(upper.bounds), is_certain, lower.owner)


def _contrast(canvas: Canvas, run: Run, shadows: dict[Run, Run]) -> float | None:
    """A shadow or an outline can be what makes a text stand out."""
    contrast, color = text_contrast(canvas, run), run.state.color
    if contrast is None or color is None:
        return None
    behind = (lower.state.color for lower, upper in shadows.items() if upper is run)
    return max([contrast, *(ratio(color, run.state.opacity, shade) for shade in behind if shade)])


def _lost(run: Run, losses: list[Loss], *, is_certain: bool) -> Flaw:
    x0, y0, x1, y1 = zip(*(loss.bounds for loss in losses), strict=True)
    cause = max(losses, key=lambda loss: loss.share).cause
    return Flaw(cause, run.owner, Bounds(min(x0), min(y0), max(x1), max(y1)), is_certain)


def icon_flaws(
    canvas: Canvas, is_icon: Callable[[Any], bool], palettes: dict[bytes, Palette]
) -> Iterator[Flaw]:
    """`palettes` keeps each picture's colors from one piece to the next."""
    icons = _pictures(canvas, is_icon)
    for icon, depth in icons.items():
        state, name = icon.state, icon.operators[0]
        bounds = Bounds(0, 0, 1, 1).transformed(state.matrix)
        whole = Mark(GraphicsState(state.resources), (operator("cm", *state.matrix), name), bounds)
        # Icons may be stacked on purpose.
        over = [mark for mark in canvas.painting.over(depth + 1, bounds) if mark not in icons]
        loss = icon_loss(canvas, icon, whole, over)
        if loss and loss.share > _ICON_LOST[0]:
            yield Flaw(loss.cause, icon.owner, bounds, loss.share > _ICON_LOST[1])
        elif (
            icon_contrast(canvas, depth, icon, _palette(canvas, icon, palettes), state.opacity) < LOW_CONTRAST
        ):
            yield Flaw("contrast", icon.owner, bounds)


def faint_drawings(
    canvas: Canvas, is_drawing: Callable[[Any], bool], palettes: dict[bytes, Palette]
) -> Iterator[Any]:
    """The boxes of drawings that have no ground of their own, and are in the color of what they lie on.

    Their opacity does not count, since low ink fades them on purpose.
    """
    for drawing, depth in _pictures(canvas, is_drawing).items():
        if drawing.bounds.within(canvas.cut.bounds).area > 1:
            palette = _palette(canvas, drawing, palettes)
            if is_cut_out(palette) and icon_contrast(canvas, depth, drawing, palette, 1) < LOW_CONTRAST:
                yield drawing.owner


def _pictures(canvas: Canvas, is_wanted: Callable[[Any], bool]) -> dict[Mark, int]:
    """Each with its place among the marks."""
    drawn = ((mark, depth) for depth, mark in enumerate(canvas.painting.marks) if mark.owner is not None)
    return {
        mark: depth
        for mark, depth in drawn
        if mark.operators[0].endswith(b"Do") and scale_of(mark.state.matrix) and is_wanted(mark.owner)
    }


def _palette(canvas: Canvas, picture: Mark, palettes: dict[bytes, Palette]) -> Palette:
    name = picture.operators[0]
    if name not in palettes:
        square = Mark(GraphicsState(picture.state.resources), (b"9 0 0 9 0 0 cm", name), Bounds(0, 0, 9, 9))
        palettes[name] = palette_of(canvas.layers, square)
    return palettes[name]


def ink_share(canvas: Canvas) -> float:
    """How much of the piece its grounds and pictures cover, from 0 to 1. Text and lines do not count."""
    piece = canvas.cut.bounds
    if not canvas.painting.marks:
        return 0
    window = Window.around(piece, COARSE / 2)
    bitmap = canvas.layers.colors(canvas.painting.marks, window).crop(window.pixels(piece))
    # PDFium draws the finest line a whole pixel wide, so lines are wiped out before the count.
    bitmap = bitmap.filter(ImageFilter.MaxFilter(3))
    return 1 - sum(ImageStat.Stat(bitmap).mean) / 3 / 255
