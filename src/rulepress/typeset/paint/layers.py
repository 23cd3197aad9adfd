"""Render chosen marks on their own. Cards share most of their marks, so bitmaps are cached by content."""

import io
import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import pydyf
from PIL import Image, ImageChops

from rulepress.model.drawing import Face, PdfObject
from rulepress.pdf.embed import Embedder
from rulepress.typeset.objects import ObjectWriter
from rulepress.typeset.paint.geometry import EVERYWHERE, Bounds, Operators, operator
from rulepress.typeset.paint.marks import GraphicsState, Mark

# Pixels per point. This is enough to tell the color of a background, and whether something is in the way.
COARSE = 1.5
_MAX_WINDOW_PIXELS = 3_000_000
_MAX_CACHED_PIXELS = 20_000_000
# A mark up to this size, in square points, is rendered whole, so that the bitmap serves all text on it.
_CARD_AREA = 120_000
_RESOURCE = re.compile(rb"/([^ ]+) ")


class Window(NamedTuple):
    """A rectangle of the piece, with `scale` pixels to a point."""

    bounds: Bounds
    scale: float

    @classmethod
    def around(cls, bounds: Bounds, scale: float) -> "Window":
        """Return a window around `bounds` whose sides fall on whole pixels. A huge one gets a lower scale."""
        scale = min(scale, math.sqrt(_MAX_WINDOW_PIXELS / bounds.grown(1).area))
        x0, y0 = (math.floor(side * scale - 1) / scale for side in bounds[:2])
        x1, y1 = (math.ceil(side * scale + 1) / scale for side in bounds[2:])
        return cls(Bounds(x0, y0, x1, y1), scale)

    def pixels(self, part: Bounds) -> tuple[int, int, int, int]:
        """Return the Pillow box that holds `part`. It has at least one pixel."""
        (x0, _, _, y1), scale = self
        left, top = math.floor((part.x0 - x0) * scale), math.floor((y1 - part.y1) * scale)
        right, bottom = math.ceil((part.x1 - x0) * scale), math.ceil((y1 - part.y0) * scale)
        return left, top, max(right, left + 1), max(bottom, top + 1)


def shared_window(marks: Sequence[Mark], bounds: Bounds, piece: Bounds) -> Window:
    """Return a coarse window around `bounds`, which other text among the same marks is likely to share."""
    for mark in reversed(marks):
        whole = mark.bounds.within(piece)
        if whole.holds(bounds) and (mark is marks[-1] or whole.area < _CARD_AREA):
            return Window.around(whole, COARSE)
    return Window.around(piece if piece.area < _CARD_AREA and piece.holds(bounds) else bounds, COARSE)


class _BitmapCache(dict[object, Image.Image]):
    """A bounded cache of bitmaps, by the digests of what they show."""

    _pixels = 0

    def keep(self, key: object, bitmap: Image.Image) -> None:
        if self._pixels > _MAX_CACHED_PIXELS:
            self.clear()
            self._pixels = 0
        self[key] = bitmap
        self._pixels += bitmap.width * bitmap.height


# One cache for the process, since a deck's batches, languages and papers have the same backgrounds.
_bitmaps = _BitmapCache()


class Layers:
    """A renderer of marks, for the faces or pages of one job."""

    def __init__(self, writer: ObjectWriter) -> None:
        self._writer = writer
        self._forms: dict[Mark, tuple[str, dict[str, PdfObject]]] = {}
        self._shared_forms: dict[object, tuple[str, dict[str, PdfObject]]] = {}

    def next_piece(self) -> None:
        """Forget the marks of the previous face or page."""
        self._forms.clear()

    def colors(self, marks: Sequence[Mark], window: Window, *, on_black: bool = False) -> Image.Image:
        """Render the marks in color, on white or on black."""
        forms = [self._form(mark) for mark in marks]
        key = (*(name for name, _ in forms), window, on_black)
        if key not in _bitmaps:
            _bitmaps.keep(key, _render(forms, window, on_black))
        return _bitmaps[key]

    def coverage(self, marks: Sequence[Mark], window: Window) -> Image.Image:
        """Render the marks' opacity in gray: 0 where they paint nothing, and 255 where they are opaque."""
        key = (*(self._form(mark)[0] for mark in marks), window)
        if key not in _bitmaps:
            showing = ImageChops.subtract(
                self.colors(marks, window), self.colors(marks, window, on_black=True)
            )
            _bitmaps.keep(key, ImageChops.invert(showing.convert("L")))
        return _bitmaps[key]

    def shape(self, mark: Mark, window: Window) -> Image.Image:
        """Render the coverage of a black mark, which takes one pass instead of two."""
        return ImageChops.invert(_render([self._form(mark)], window, on_black=False).convert("L"))

    def _form(self, mark: Mark) -> tuple[str, dict[str, PdfObject]]:
        """Return a form that paints the mark alone, inside the groups that it belongs to."""
        if mark not in self._forms:
            form = _form_in_state(mark.state, mark.operators)
            state = mark.state.outer
            while state:
                form.extra["Group"] = {"S": "/Transparency", "I": "true"}
                inner, form = form, _form_in_state(state, (b"/Inner Do",))
                form.extra["Resources"].setdefault("XObject", {})["Inner"] = inner
                state = state.outer
            self._forms[mark] = self._write_form(form)
        return self._forms[mark]

    def _write_form(self, form: Any) -> tuple[str, dict[str, PdfObject]]:
        """Serialize a form, and reuse the result across pieces where that is safe.

        A picture has the same name on every piece, but groups, masks and gradients are numbered on each.
        """
        resources = form.extra["Resources"]
        numbered = (*resources.get("Pattern", ()), *resources.get("Shading", ()))
        has_groups = any(group is not None for group in resources.get("XObject", {}).values())
        if numbered or has_groups or len(resources["ExtGState"]) > 1:
            return self._writer.write(form)
        key = (*form.stream, repr(resources))
        if key not in self._shared_forms:
            self._shared_forms[key] = self._writer.write(form)
        return self._shared_forms[key]


def _form_in_state(state: GraphicsState, operators: Operators) -> Any:
    """Return a form that restores a graphics state, and then runs `operators`."""
    steps = [*state.steps, *state.fill, *state.stroke, b"/Alpha gs", *operators]
    names = [name.decode() for name in _RESOURCE.findall(b"\n".join(steps))]
    resources: dict[str, Any] = {"ExtGState": {}, "ColorSpace": None}
    for kind in ("ExtGState", "XObject", "Pattern", "Shading") if state.resources else ():
        resources[kind] = {
            name: state.resources[kind][name] for name in names if name in state.resources[kind]
        }
    resources["ExtGState"]["Alpha"] = {"ca": state.alpha, "CA": state.stroke_alpha}
    return pydyf.Stream(steps, {"Subtype": "/Form", "BBox": list(EVERYWHERE), "Resources": resources})


def _render(forms: list[tuple[str, dict[str, PdfObject]]], window: Window, on_black: bool) -> Image.Image:
    # Most cards and pages never come here, and need not load PDFium.
    from rulepress.pdf.raster import draw_pages

    pdf = pydyf.PDF()
    embedder = Embedder(pdf, {})
    placed = {f"F{n}": embedder.add(Face(name, objects, {})) for n, (name, objects) in enumerate(forms)}
    (x0, y0, x1, y1), scale = window
    width, height = round((x1 - x0) * scale), round((y1 - y0) * scale)
    steps = [operator("re f", 0, 0, width, height)] if on_black else []
    steps.append(operator("cm", scale, 0, 0, scale, -x0 * scale, -y0 * scale))
    content = pydyf.Stream([*steps, *(f"/{name} Do" for name in placed)])
    pdf.add_object(content)
    page = {
        "Type": "/Page",
        "Parent": pdf.pages.reference,
        "MediaBox": pydyf.Array((0, 0, width, height)),
        "Contents": content.reference,
        "Resources": pydyf.Dictionary({"XObject": pydyf.Dictionary(placed)}),
    }
    pdf.add_page(pydyf.Dictionary(page))
    output = io.BytesIO()
    pdf.write(output)
    (bitmap,) = draw_pages(output.getvalue(), [0], 72)
    return bitmap
