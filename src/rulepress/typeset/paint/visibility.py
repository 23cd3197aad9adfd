"""Measure how much of a text or an icon is hidden by the cut, by clips and by later marks."""

from typing import Literal, NamedTuple

from PIL import Image, ImageChops, ImageStat

from rulepress.typeset.paint.geometry import EVERYWHERE, Bounds, Operators, Region, operator
from rulepress.typeset.paint.layers import Layers, Window, shared_window
from rulepress.typeset.paint.marks import Glyph, GraphicsState, Mark, Painting, Run

Cause = Literal["cut", "clip", "cover"]
PIXELS_TO_AN_EM = 56
# Through a mark of this opacity, out of 255, nothing can be read any more.
_OPAQUE = 230
# In square ems. A comma has less ink than this, and is still a comma without the tip of its tail.
_SMALL_GLYPH_INK = 0.03


class Canvas(NamedTuple):
    """A painting with the cut around it, and a renderer for its marks."""

    painting: Painting
    cut: Region
    cut_path: Operators
    layers: Layers


class Loss(NamedTuple):
    """The share of one glyph's or icon's ink that cannot be seen, and its main cause."""

    share: float
    cause: Cause
    bounds: Bounds


def text_losses(canvas: Canvas, run: Run) -> dict[int, Loss]:
    """Return the loss of each partly or wholly hidden glyph, by its position in the run."""
    over = _opaque_marks(canvas, canvas.painting.over(run.depth, run.bounds), run.bounds)
    if _is_clear(canvas, run.state, over, run.bounds):
        return {}
    losses: dict[int, Loss] = {}
    undecided: dict[int, Glyph] = {}
    for position, glyph in enumerate(run.glyphs):
        bounds = run.bounds_of(glyph)
        if not bounds.meets(canvas.cut.bounds):
            losses[position] = Loss(1, "cut", bounds)
        elif not _is_clear(canvas, run.state, over, bounds):
            undecided[position] = glyph
    if undecided:
        reach = run.bounds.within(canvas.cut.bounds.grown(2 * run.size))
        window = Window.around(reach, PIXELS_TO_AN_EM / run.size)
        obstacles = _obstacles(canvas, run.state, over, window)
        least = _SMALL_GLYPH_INK * (run.size * window.scale) ** 2
        for masks in glyph_masks(canvas.layers, run, undecided, window):
            for position in masks.positions:
                losses[position] = _loss(
                    masks.bitmap, obstacles, window, run.bounds_of(undecided[position]), least
                )
    return {position: loss for position, loss in sorted(losses.items()) if loss.share}


def icon_loss(canvas: Canvas, icon: Mark, whole: Mark, over: list[Mark]) -> Loss | None:
    """Return how much of an icon is hidden, or None if it is plainly clear. `whole` is the icon unclipped."""
    # A picture is often clipped to exactly its own box, and its rim matters little.
    middle = whole.bounds.grown(-0.05 * whole.bounds.area**0.5)
    over = _opaque_marks(canvas, over, middle)
    if _is_clear(canvas, icon.state, over, middle):
        return None
    window = Window.around(whole.bounds, PIXELS_TO_AN_EM / whole.bounds.area**0.5)
    obstacles = _obstacles(canvas, icon.state, over, window)
    return _loss(canvas.layers.coverage([whole], window), obstacles, window, whole.bounds)


def cover_opacity(canvas: Canvas, depth: int, bounds: Bounds) -> float:
    """Return the mean opacity of the marks that lie over `bounds`."""
    over = canvas.painting.over(depth, bounds)
    return ImageStat.Stat(_coarse_cover(canvas, over, bounds)).mean[0] / 255 if over else 0


class GlyphMasks(NamedTuple):
    """A bitmap of some glyphs of a run, by their positions in it."""

    positions: list[int]
    bitmap: Image.Image


def glyph_masks(layers: Layers, run: Run, glyphs: dict[int, Glyph], window: Window) -> list[GlyphMasks]:
    """Render these glyphs in up to three bitmaps, so that no two neighbors share one.

    Neighbors reach into each other's boxes, most of all in turned text.
    """
    groups = [[position for position in glyphs if position % 3 == turn] for turn in range(3)]
    return [
        GlyphMasks(group, layers.shape(run.silhouette([glyphs[position] for position in group]), window))
        for group in groups
        if group
    ]


def ink_in(bitmap: Image.Image) -> float:
    """Return the amount of ink in a mask, in pixels."""
    return ImageStat.Stat(bitmap).sum[0] / 255


def _is_clear(canvas: Canvas, state: GraphicsState, over: list[Mark], bounds: Bounds) -> bool:
    """Return whether geometry alone shows that nothing hides any of `bounds`."""
    is_whole = canvas.cut.holds(bounds) and state.leaves_whole(bounds)
    return is_whole and not any(mark.may_touch(bounds) for mark in over)


def _opaque_marks(canvas: Canvas, over: list[Mark], bounds: Bounds) -> list[Mark]:
    """Return `over`, or no marks if they are transparent all over `bounds`, as the middle of a frame is."""
    if (
        over
        and canvas.cut.bounds.holds(bounds)
        and not any(_coarse_cover(canvas, over, bounds).histogram()[128:])
    ):
        return []
    return over


def _coarse_cover(canvas: Canvas, over: list[Mark], bounds: Bounds) -> Image.Image:
    window = shared_window(over, bounds, canvas.cut.bounds)
    return canvas.layers.coverage(over, window).crop(window.pixels(bounds))


def _obstacles(
    canvas: Canvas, state: GraphicsState, over: list[Mark], window: Window
) -> dict[Cause, Image.Image]:
    """Return a bitmap for each cause that may apply, white where that cause hides things."""
    layers, found = canvas.layers, dict[Cause, Image.Image]()
    if not canvas.cut.holds(window.bounds):
        inside = Mark(GraphicsState(), (*canvas.cut_path, b"f"), canvas.cut.bounds)
        found["cut"] = ImageChops.invert(layers.shape(inside, window))
    if not state.leaves_whole(window.bounds):
        x0, y0, x1, y1 = EVERYWHERE
        flood = Mark(_solid_black(state), (operator("re f", x0, y0, x1 - x0, y1 - y0),), state.clip_bounds)
        found["clip"] = layers.shape(flood, window).point(lambda level: 255 if level < 64 else 0)
    if over:
        found["cover"] = layers.coverage(over, window).point(lambda level: 255 if level >= _OPAQUE else 0)
    return found


def _solid_black(state: GraphicsState) -> GraphicsState:
    return state._replace(fill=(b"0 g",), alpha=1, outer=state.outer and _solid_black(state.outer))


def _loss(
    mask: Image.Image, obstacles: dict[Cause, Image.Image], window: Window, bounds: Bounds, least: float = 1
) -> Loss:
    """Measure how much of a mask the obstacles hide, and which one hides the most.

    A glyph with fewer than `least` pixels is measured against that many, unless it is almost all hidden.
    """
    box = window.pixels(bounds)
    left = mask.crop(box)
    whole = before = ink_in(left)
    taken: dict[Cause, float] = {"cut": 0}
    for cause, obstacle in obstacles.items():
        left = ImageChops.multiply(left, ImageChops.invert(obstacle.crop(box)))
        after = ink_in(left)
        taken[cause], before = before - after, after
    is_gone = before < whole / 5
    share = (whole - before) / (whole if is_gone else max(whole, least))
    return Loss(share, max(taken, key=taken.__getitem__), bounds)
