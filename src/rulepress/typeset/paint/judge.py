"""Decide which painted texts and icons cannot be read, and convert those into findings."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from PIL import ImageFilter, ImageStat

from rulepress.model.content import FieldPath
from rulepress.model.findings import Finding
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

# Shares of one glyph's ink. Above the first a fault is a warning, and above the second an error.
_LOST = (0.06, 0.25)
_OVERPRINTED = (0.05, 0.2)
# The same for an icon, which can be told from half of it.
_ICON_LOST = (0.4, 0.8)
_SMALLEST_TEXT = 3.5
# Text that is this large, in points, and has less than this contrast, may be a watermark.
_WATERMARK_SIZE, _WATERMARK_CONTRAST = 30, 3


_Defect: TypeAlias = Cause | Literal["collision", "contrast", "size"]
# For each defect: its code, what the message says of the text, and a hint.
_WORDING: dict[_Defect, tuple[str, str, str]] = {
    "cut": ("hidden-text", "runs over the edge of the {piece}", "Shorten it, or move it in the template."),
    "clip": (
        "hidden-text",
        "is cut off by a box that hides what overflows",
        "Shorten it, or enlarge that box.",
    ),
    "cover": (
        "hidden-text",
        "is covered by something that is painted later",
        "Shorten it, or move one of the two. To put a text in front, give it `position` and a `z-index`.",
    ),
    "collision": ("overlap", "is printed over {other}", "Shorten one of them, or move them apart."),
    "contrast": ("low-contrast", "can hardly be told from its ground", "Make one of them lighter or darker."),
    "size": ("small-text", "is too small to read", "Set it larger."),
}


@dataclass(frozen=True)
class PaintJudge:
    """The checks on what one face or page paints. `piece` is the word for it in messages.

    `field_in` gives the value that a box of the layout prints, and `is_stamp` tells whether the box is part
    of a card's stamp. `palettes` keeps each picture's colors from one face to the next.
    """

    canvas: Canvas
    piece: str
    field_in: Callable[[Any], FieldPath]
    is_stamp: Callable[[Any], bool]
    palettes: dict[bytes, Palette]

    def texts(self, runs: list[Run]) -> Iterator[Finding]:
        """Report the runs that are cut off, covered, faint, tiny or printed over each other."""
        canvas = self.canvas
        pairs = list(meeting_pairs(runs))
        shadows = {lower: upper for lower, upper in pairs if is_shadow(lower, upper)}
        runs = [run for run in runs if run not in shadows]
        losses = {run: text_losses(canvas, run) for run in runs}
        whole = [run for run in runs if not losses[run]]
        readable: dict[Run, bool] = {}
        for run in runs:
            hidden = [loss for loss in losses[run].values() if loss.share > _LOST[1]]
            is_gone = len(hidden) == len(run.glyphs) and min(loss.share for loss in hidden) > 0.95
            contrast = None if is_gone else _contrast(canvas, run, shadows)
            is_watermark = (
                run.size >= _WATERMARK_SIZE and contrast is not None and contrast < _WATERMARK_CONTRAST
            )
            if hidden:
                is_replaced = is_gone and hidden[0].cause == "cover" and self._is_printed_again(run, whole)
                yield self._lost(run, hidden, is_error=not (is_watermark or is_replaced))
                continue
            if touched := [loss for loss in losses[run].values() if loss.share > _LOST[0]]:
                yield self._lost(run, touched, is_error=False)
            if contrast is not None and contrast < LOW_CONTRAST:
                yield self._finding("contrast", run.owner, run.bounds)
            elif run.size < _SMALLEST_TEXT:
                yield self._finding("size", run.owner, run.bounds)
            if run.state.opacity:
                readable[run] = not is_watermark and run.state.opacity > 0.3
        for lower, upper in pairs:
            found = (
                collision(canvas.layers, lower, upper) if lower in readable and upper in readable else None
            )
            if found and found.share > _OVERPRINTED[0]:
                is_error = found.share > _OVERPRINTED[1] and readable[lower] and readable[upper]
                area = lower.bounds.within(upper.bounds)
                yield self._finding("collision", upper.owner, area, is_error=is_error, other=lower.owner)

    def _is_printed_again(self, covered: Run, whole: list[Run]) -> bool:
        """Tell whether a template has painted over a value, and printed it again in its own way.

        The same words from another value do not count: a cost of 2 does not stand for 2 points.
        """
        field = self.field_in(covered.owner)
        copies = [self.field_in(run.owner) for run in whole if _words(run.owner) == _words(covered.owner)]
        return bool(field) and any(other in (field, ()) for other in copies)

    def _lost(self, run: Run, losses: list[Loss], *, is_error: bool) -> Finding:
        cause = max(losses, key=lambda loss: loss.share).cause
        area = Bounds.around_all([loss.bounds for loss in losses])
        return self._finding(cause, run.owner, area, is_error=is_error)

    def icons(self, is_icon: Callable[[Any], bool]) -> Iterator[Finding]:
        """Report the icons that are cut off, covered or faint."""
        canvas = self.canvas
        icons = _pictures(canvas, is_icon)
        for icon, depth in icons.items():
            state, name = icon.state, icon.operators[0]
            bounds = Bounds(0, 0, 1, 1).transformed(state.matrix)
            whole = Mark(GraphicsState(state.resources), (operator("cm", *state.matrix), name), bounds)
            # Icons may be stacked on purpose.
            over = [mark for mark in canvas.painting.over(depth + 1, bounds) if mark not in icons]
            loss = icon_loss(canvas, icon, whole, over)
            if loss and loss.share > _ICON_LOST[0]:
                yield self._finding(loss.cause, icon.owner, bounds, is_error=loss.share > _ICON_LOST[1])
            elif icon_contrast(canvas, depth, icon, self._palette(icon), state.opacity) < LOW_CONTRAST:
                yield self._finding("contrast", icon.owner, bounds)

    def faint_drawings(self, digests: Collection[str]) -> Iterator[Finding]:
        """Report those of these drawings that have no background, and are in the color of what they lie on.

        Their opacity does not count, since low ink fades them on purpose.
        """
        canvas = self.canvas
        drawings = _pictures(canvas, lambda box: getattr(box.replacement, "digest", "") in digests)
        for drawing, depth in drawings.items():
            if drawing.bounds.within(canvas.cut.bounds).area > 1:
                palette = self._palette(drawing)
                if is_cut_out(palette) and icon_contrast(canvas, depth, drawing, palette, 1) < LOW_CONTRAST:
                    yield Finding(*_WORDING["contrast"], picture=drawing.owner.replacement.digest)

    def _palette(self, picture: Mark) -> Palette:
        name = picture.operators[0]
        if name not in self.palettes:
            square = Mark(
                GraphicsState(picture.state.resources), (b"9 0 0 9 0 0 cm", name), Bounds(0, 0, 9, 9)
            )
            self.palettes[name] = palette_of(self.canvas.layers, square)
        return self.palettes[name]

    def _finding(
        self, defect: _Defect, box: Any, area: Bounds, *, is_error: bool = False, other: Any = None
    ) -> Finding:
        """Word a defect of the text or icon in `box`. `other` is the box that it collides with."""
        code, message, hint = _WORDING[defect]
        message = f"{_named(box)} {message.format(piece=self.piece, other=_named(other) if other else '')}"
        fields = (self.field_in(one) for one in (box, other) if one and not self.is_stamp(one))
        # A card whose stamp is painted over is still right for playing.
        is_error = is_error and (defect == "collision" or not self.is_stamp(box))
        return Finding(code, message, hint, next(filter(None, fields), ()), is_error=is_error, area=area)


def _words(box: Any) -> str:
    text: str = box.text if hasattr(box, "text") else box.element.get("alt", "")
    return text.replace("\u200b", "").strip()


def _named(box: Any) -> str:
    words = _words(box)[:40]
    return f"“{words}”" if hasattr(box, "text") else f"the icon “{words}”" if words else "an icon"


def _contrast(canvas: Canvas, run: Run, shadows: dict[Run, Run]) -> float | None:
    """Return a run's best contrast with its background, or with a shadow or an outline behind it."""
    contrast, color = text_contrast(canvas, run), run.state.color
    if contrast is None or color is None:
        return None
    behind = (lower.state.color for lower, upper in shadows.items() if upper is run)
    return max([contrast, *(ratio(color, run.state.opacity, shade) for shade in behind if shade)])


def _pictures(canvas: Canvas, is_wanted: Callable[[Any], bool]) -> dict[Mark, int]:
    """Return the wanted pictures, each with its index among the marks."""
    drawn = ((mark, depth) for depth, mark in enumerate(canvas.painting.marks) if mark.owner is not None)
    return {
        mark: depth
        for mark, depth in drawn
        if mark.operators[0].endswith(b"Do") and scale_of(mark.state.matrix) and is_wanted(mark.owner)
    }


def ink_share(canvas: Canvas) -> float:
    """Measure how much of the piece its backgrounds and pictures cover, from 0 to 1.

    Text and lines do not count.
    """
    piece = canvas.cut.bounds
    if not canvas.painting.marks:
        return 0
    window = Window.around(piece, COARSE / 2)
    bitmap = canvas.layers.colors(canvas.painting.marks, window).crop(window.pixels(piece))
    # PDFium draws the finest line a whole pixel wide, so lines are wiped out before the count.
    bitmap = bitmap.filter(ImageFilter.MaxFilter(3))
    return 1 - sum(ImageStat.Stat(bitmap).mean) / 3 / 255
