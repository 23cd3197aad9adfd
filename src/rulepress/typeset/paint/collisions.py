"""Find texts that are printed over each other."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import ImageChops

from rulepress.typeset.paint.geometry import Bounds
from rulepress.typeset.paint.layers import Layers, Window
from rulepress.typeset.paint.marks import Glyph, Run
from rulepress.typeset.paint.visibility import PIXELS_TO_AN_EM, glyph_masks, ink_in

# Boxes that share less than this fraction of the smaller one are ordinary neighbors.
_MIN_OVERLAP = 0.15
# The ink of a thin letter, in square ems. A dot that touches something is measured against this.
_LETTER_INK = 0.08
# A copy of a text that lies within this many ems of it is its shadow or its outline.
_SHADOW_REACH = 0.2


class Collision(NamedTuple):
    """Two runs whose ink overlaps.

    `share` is the largest fraction of any one glyph that the other run covers.
    """

    lower: Run
    upper: Run
    share: float


def meeting_pairs(runs: list[Run]) -> Iterator[tuple[Run, Run]]:
    """Yield the pairs of runs whose boxes overlap, each pair in paint order."""
    rising = sorted((run.bounds.y0, order, run) for order, run in enumerate(runs))
    for index, (_, order, run) in enumerate(rising):
        bounds = run.bounds
        for bottom, other_order, other in rising[index + 1 :]:
            if bottom >= bounds.y1:
                break
            if bounds.meets(other.bounds):
                yield (run, other) if order < other_order else (other, run)


def is_shadow(lower: Run, upper: Run) -> bool:
    """Return whether `lower` is a slightly shifted copy of `upper`, as its shadow or outline is."""
    if [glyph.number for glyph in lower.glyphs] != [glyph.number for glyph in upper.glyphs]:
        return False
    reach = _SHADOW_REACH * upper.size
    return all(abs(one - other) <= reach for one, other in zip(lower.bounds, upper.bounds, strict=True))


def collision(layers: Layers, lower: Run, upper: Run) -> Collision | None:
    """Measure how far the ink of two runs overlaps. Return None if their glyphs' boxes barely do."""
    common = lower.bounds.within(upper.bounds)
    ours, theirs = _glyphs_in(lower, common), _glyphs_in(upper, common)
    if not any(
        one.within(other).area > _MIN_OVERLAP * min(one.area, other.area)
        for one in map(lower.bounds_of, ours.values())
        for other in map(upper.bounds_of, theirs.values())
    ):
        return None
    sizes = lower.size, upper.size
    window = Window.around(common.grown(max(sizes)), PIXELS_TO_AN_EM / min(sizes))
    share = 0.0
    for run, glyphs, other, other_glyphs in ((lower, ours, upper, theirs), (upper, theirs, lower, ours)):
        obstacle = layers.shape(other.silhouette(list(other_glyphs.values())), window)
        least = _LETTER_INK * (run.size * window.scale) ** 2
        for masks in glyph_masks(layers, run, glyphs, window):
            for position in masks.positions:
                box = window.pixels(run.bounds_of(glyphs[position]))
                mask = masks.bitmap.crop(box)
                share = max(
                    share, ink_in(ImageChops.multiply(mask, obstacle.crop(box))) / max(ink_in(mask), least)
                )
    return Collision(lower, upper, share)


def _glyphs_in(run: Run, bounds: Bounds) -> dict[int, Glyph]:
    return {
        position: glyph for position, glyph in enumerate(run.glyphs) if run.bounds_of(glyph).meets(bounds)
    }
