"""Draw bitmaps and SVGs for WeasyPrint, each with the resolution that its printed size needs."""

import copy
import io
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError

import pydyf
from PIL import Image
from weasyprint.images import RasterImage, SVGImage

from rulepress.model.findings import Finding
from rulepress.model.ids import stable_digest
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.pictures.bitmaps import PrintBitmap, bitmap_size, for_print
from rulepress.pictures.drawings import Drawing
from rulepress.pictures.frames import WHOLE, PictureBox
from rulepress.pictures.svg_pixels import drawing_pixels, to_png
from rulepress.pictures.svg_vectors import for_weasyprint
from rulepress.pictures.svg_walk import pixel_sizes
from rulepress.typeset.jobs import GOOD_DPI
from rulepress.typeset.objects import COLOR_SPACES
from rulepress.typeset.weasy.box_tree import POINTS_PER_PIXEL
from rulepress.typeset.weasy.faults import logged_faults
from rulepress.typeset.weasy.fonts import OwnFonts

_FORM_WIDTH = 240
_CSS_PIXELS_PER_INCH = 96
# A bitmap this thin is a color or a gradient that is meant to be stretched.
_STRIP_PIXELS = 4
_FORMS_KEPT = 500
# The forms of kept drawings, by their name, drawing and color spaces.
_kept_forms: dict[tuple[str, Drawing, bytes | None], "Form"] = {}


@dataclass
class PictureContext:
    """The state that one job's pictures share. `by_url` has them all, and `findings` their warnings."""

    dpi: int
    fonts: OwnFonts
    layout: Any = None
    by_url: dict[str, Any] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)


class PictureView(NamedTuple):
    """A view of a picture: the visible `part`, in shares of its sides, and the `zoom` of CSS transforms."""

    part: PictureBox = WHOLE
    zoom: float = 1
    is_smoothed: bool = True


class Picture(ABC):
    """A picture as WeasyPrint uses one: it has a size, and draws itself. `digest` names it in warnings."""

    def __init__(self, context: PictureContext, digest: str, place: Place) -> None:
        self.context = context
        self.digest = digest
        self.place = place

    @abstractmethod
    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[Any, Any, float]: ...

    @abstractmethod
    def paint(self, stream: Any, width: float, height: float, view: PictureView) -> None: ...

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        # A group starts again in CSS pixels, while a page's own stream ends in points.
        unit = 1 if "Group" in stream.extra else POINTS_PER_PIXEL
        a, b, c, d, _, _ = stream.ctm.values
        zoom = math.sqrt(abs(a * d - b * c)) / unit
        self.paint(stream, width, height, PictureView(WHOLE, zoom, style["image_rendering"] == "auto"))

    def warn(self, code: str, message: str, hint: str) -> None:
        """Record a warning about this picture, once. `message` continues the picture's name."""
        finding = Finding(code, message, hint, picture=self.digest)
        if finding not in self.context.findings:
            self.context.findings.append(finding)

    def _warn_if_coarse(self, dpi: float, verb: str) -> None:
        if round(dpi) < GOOD_DPI:
            hint = f"Use a larger picture: {GOOD_DPI} dpi is the least, and 300 is sharp."
            self.warn("low-resolution", f"{verb} at {round(dpi)} dpi and will look coarse", hint)

    def _pixels_needed(self, width: float, height: float, view: PictureView) -> tuple[int, int]:
        scale = view.zoom * self.context.dpi / _CSS_PIXELS_PER_INCH
        return math.ceil(round(width * scale, 2)) or 1, math.ceil(round(height * scale, 2)) or 1


@contextmanager
def picture_faults(place: Place) -> Iterator[None]:
    """Raise ProblemError for a picture that cannot be read inside the block."""
    try:
        yield
    except ParseError as error:
        line, column = error.position
        message = f"this is not a valid SVG picture: {str(error).partition(':')[0]}"
        raise ProblemError(Problem(Place(place.path, line, column + 1), message)) from None
    except (OSError, ValueError, SyntaxError, LookupError) as error:
        raise ProblemError(Problem(place, f"cannot use this picture: {error}")) from None


class _Pixels(RasterImage):  # type: ignore[misc]
    """A bitmap as it goes into the PDF."""

    def __init__(self, bitmap: PrintBitmap) -> None:
        super().__init__(Image.open(io.BytesIO(bitmap.data)), stable_digest(bitmap.data), bitmap.data)
        self._part = bitmap.part

    def place(self, stream: Any, width: float, height: float, view: PictureView) -> None:
        """Draw the bitmap.

        `width` and `height` are those of the whole picture, of which this may be a part.
        """
        x, y, across, down = self._part
        name = stream.add_image(self, view.is_smoothed, 1)
        stream.transform(across * width, 0, 0, -down * height, x * width, (y + down) * height)
        stream.draw_x_object(name)


class BitmapPicture(Picture):
    """A PNG, JPEG or WebP picture. It reads its file again when it is drawn, since photos are large."""

    def __init__(
        self,
        context: PictureContext,
        digest: str,
        place: Place,
        size: tuple[int, int],
        read: Callable[[], bytes],
    ) -> None:
        super().__init__(context, digest, place)
        self._read = read
        self._width, self._height = size
        self._versions: dict[object, _Pixels] = {}

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        return self._width / resolution, self._height / resolution, self._width / self._height

    def paint(self, stream: Any, width: float, height: float, view: PictureView) -> None:
        pixels = self._pixels_needed(width, height, view)
        if view.is_smoothed and min(self._width, self._height) > _STRIP_PIXELS and width * view.zoom:
            self._warn_if_coarse(self._width / (width * view.zoom) * _CSS_PIXELS_PER_INCH, "prints")
        if (pixels, view.part) not in self._versions:
            with picture_faults(self.place):
                self._versions[pixels, view.part] = _Pixels(for_print(self._read(), pixels, view.part))
        self._versions[pixels, view.part].place(stream, width, height, view)


class _EmbeddedBitmap:
    """A bitmap inside an SVG, which is reduced already: that SVG's units say nothing about paper."""

    def __init__(self, data: bytes, scale: float) -> None:
        self._width, self._height = bitmap_size(data)
        self._pixels = _Pixels(for_print(data, (self._width * (scale or 1), self._height * (scale or 1))))

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        return self._width, self._height, self._width / self._height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        is_smoothed = style["image_rendering"] not in ("pixelated", "crisp-edges", "optimizeSpeed")
        self._pixels.place(stream, width, height, PictureView(is_smoothed=is_smoothed))


class Form:
    """A drawing in the unit square, which WeasyPrint places like a raster image and stores once."""

    def __init__(self, name: str, stream: Any) -> None:
        self.id = name
        self.stream = stream

    def get_x_object(self, interpolate: bool, dpi_ratio: float) -> Any:
        return self.stream

    def place(self, stream: Any, width: float, height: float) -> None:
        name = stream.add_image(self, False, 1)
        stream.transform(width, 0, 0, -height, 0, height)
        stream.draw_x_object(name)


class SvgPicture(Picture):
    """An SVG picture: vectors where WeasyPrint draws them right, and else pixels from resvg.

    It is drawn once for each shape or size that it takes. WeasyPrint would redraw it at each use.
    """

    def __init__(self, context: PictureContext, digest: str, place: Place, drawing: Drawing) -> None:
        super().__init__(context, digest, place)
        self._drawing = drawing
        self._svg = drawing.svg
        self._size = drawing.svg.size
        self._is_vector = drawing.is_vector
        self._forms: dict[str, Form] = {}
        self._versions: dict[tuple[int, int], _Pixels] = {}

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[Any, Any, float]:
        return self._size

    def paint(self, stream: Any, width: float, height: float, view: PictureView) -> None:
        pixels = self._pixels_needed(width, height, view)
        if self._drawing.largest_pixel:
            dpi = self.context.dpi / (self._drawing.largest_pixel * self._pixels_per_unit(pixels))
            self._warn_if_coarse(dpi, "holds a bitmap that prints")
        for family in self._drawing.missing_fonts:
            hint = "Put that font's file in fonts/, or turn the text into paths."
            self.warn("picture-font", f"has text in “{family}”, which prints in another font", hint)
        if self._is_vector and self._drawing.has_text:
            # Glyphs are recorded for each face, so a drawing with text cannot be shared.
            stream.rectangle(0, 0, width, height)
            stream.clip()
            stream.end()
            self._draw_vectors(stream, width, height, pixels)
            return
        if self._is_vector:
            try:
                self._form(stream, height / width, pixels).place(stream, width, height)
                return
            except ProblemError:
                # WeasyPrint stops at a slip, such as a broken path, that a browser and resvg pass over.
                self._is_vector = False
        self._rasterized(drawing_pixels(*pixels)).place(stream, width, height, PictureView())

    def _pixels_per_unit(self, pixels: tuple[int, int]) -> float:
        return max(count / side for count, side in zip(pixels, self._svg.view_box[2:], strict=True))

    def _rasterized(self, size: tuple[int, int]) -> _Pixels:
        if size not in self._versions:
            with picture_faults(self.place):
                png = to_png(self._svg, size, self.context.fonts.files if self._drawing.has_text else ())
                self._versions[size] = _Pixels(for_print(png, size))
        return self._versions[size]

    def _form(self, stream: Any, ratio: float, pixels: tuple[int, int]) -> Form:
        thousandths = max(1, round(ratio * 1000))
        name = f"{self.digest[:10]}-{thousandths}" + (f"-{pixels[0]}" if self._svg.embedded else "")
        if name not in self._forms:
            draw = partial(self._drawn, stream, _FORM_WIDTH * thousandths / 1000, pixels)
            self._forms[name] = self._kept_form(stream, name, draw) or Form(name, draw())
        return self._forms[name]

    def _kept_form(self, stream: Any, name: str, draw: Callable[..., Any]) -> Form | None:
        """Return the form from a cache that all jobs share, or None for a drawing that is not kept."""
        if not self._drawing.is_kept:
            return None
        spaces = stream._resources["ColorSpace"]
        is_on_face = spaces is COLOR_SPACES
        key = (name, self._drawing, None if is_on_face else spaces)
        if key not in _kept_forms:
            if len(_kept_forms) > _FORMS_KEPT:
                _kept_forms.clear()
            # It must not keep this job's photos in memory.
            _kept_forms[key] = Form(name, draw(images={}, fonts={}))
        # Writing a document's PDF numbers its objects and changes them, so each document gets its own.
        return _kept_forms[key] if is_on_face else Form(name, _copied(_kept_forms[key].stream, {}))

    def _drawn(self, stream: Any, height: float, pixels: tuple[int, int], **own: object) -> Any:
        form = stream.clone(resources=new_resources(stream._resources["ColorSpace"]), tags=None, **own)
        form.extra = form_dictionary((0, 0, _FORM_WIDTH, height), form._resources)
        form.extra["Matrix"] = f"[{1 / _FORM_WIDTH:.9f} 0 0 {-1 / height:.9f} 0 1]"
        self._draw_vectors(form, _FORM_WIDTH, height, pixels)
        return form

    def _draw_vectors(self, stream: Any, width: float, height: float, pixels: tuple[int, int]) -> None:
        links: dict[Element, str] = {}
        for element, size in pixel_sizes(self._svg).items():
            if isinstance(data := self._svg.embedded[element], bytes):
                scale = size * self._pixels_per_unit(pixels)
                url = links[element] = f"file:///embedded/{stable_digest(data)}/{scale:.4f}"
                if url not in self.context.by_url:
                    with picture_faults(self.place):
                        self.context.by_url[url] = _EmbeddedBitmap(data, scale)
        with logged_faults(self.place):
            image = SVGImage(for_weasyprint(self._svg, links), "file:///", None, self.context.layout)
            image._svg.draw(stream, width, height, "file:///", self.context.layout)
        _space_out_gradients(stream._resources)


def _copied(item: Any, copies: dict[int, Any]) -> Any:
    """Copy a PDF object and those inside it. Streams share their operators, which never change."""
    if not isinstance(item, pydyf.Stream | dict | list):
        return item
    if id(item) not in copies:
        own: Any = copy.copy(item)
        copies[id(item)] = own
        if isinstance(item, pydyf.Stream):
            own.extra, own._resources = _copied(item.extra, copies), _copied(item._resources, copies)
        else:
            for key, inner in item.items() if isinstance(item, dict) else enumerate(item):
                own[key] = _copied(inner, copies)
    return copies[id(item)]


def _space_out_gradients(resources: Any) -> None:
    """Move apart the tiles of each gradient, which WeasyPrint paints as a pattern of one tile.

    Poppler, which Linux prints with, misplaces touching tiles on a sheet, and draws spaced ones right.
    """
    for pattern in resources["Pattern"].values():
        if any(group._resources["Shading"] for group in _groups(pattern._resources)):
            left, top, right, bottom = pattern.extra["BBox"]
            pattern.extra.update(XStep=2 * (right - left), YStep=2 * (bottom - top))
    for inner in (*resources["Pattern"].values(), *_groups(resources)):
        _space_out_gradients(inner._resources)


def _groups(resources: Any) -> list[Any]:
    """List the groups and forms among the resources. Bitmaps have no entry until the PDF is written."""
    return [group for group in resources["XObject"].values() if hasattr(group, "_resources")]


def new_resources(color_spaces: object) -> Any:
    kinds = ("ExtGState", "XObject", "Pattern", "Shading")
    return pydyf.Dictionary(
        {kind: pydyf.Dictionary() for kind in kinds} | {"ColorSpace": color_spaces, "Font": None}
    )


def form_dictionary(box: tuple[float, ...], resources: object) -> Any:
    return pydyf.Dictionary({"Subtype": "/Form", "BBox": pydyf.Array(box), "Resources": resources})
