"""Everything that a page may load. Addresses are virtual, and none is ever opened as a file or a URL."""

import io
import mimetypes
from typing import Any
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element, ParseError

import pydyf
from PIL import Image, ImageFile
from weasyprint.images import RasterImage, SVGImage
from weasyprint.urls import URLFetcher, URLFetcherResponse

from rulepress.model.content import Asset
from rulepress.model.ids import stable_digest
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.model.sizes import Size
from rulepress.read.assets import Assets, read_asset
from rulepress.read.pictures import check_raster
from rulepress.typeset.jobs import GOOD_DPI, Setup
from rulepress.typeset.svg import font_families, has_text, parse_svg
from rulepress.typeset.weasy.faults import TEMPLATES_URL, logged_faults

_PICTURES_URL = "file:///pictures/"
_FORM_WIDTH = 240


class Fetcher(URLFetcher):  # type: ignore[misc]
    """WeasyPrint's source of files, which has only the templates and data: addresses."""

    def __init__(self, assets: Assets) -> None:
        super().__init__(allowed_protocols={"data"})
        self._assets = assets

    def template(self, url: str) -> Asset | None:
        layers = self._assets.templates.get(unquote(url.removeprefix(TEMPLATES_URL)))
        return layers[0] if layers and url.startswith(TEMPLATES_URL) else None

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url)
        if asset := self.template(url):
            kind = mimetypes.guess_type(asset.path.name)[0] or "application/octet-stream"
            return URLFetcherResponse(url, read_asset(asset), {"Content-Type": kind})
        raise ValueError("only files under templates/ and the pictures named in the sources can be loaded")


class Images:
    """The pictures of one job, loaded for WeasyPrint. `coarse` collects those drawn below GOOD_DPI."""

    def __init__(self, setup: Setup, place: Place, families: set[str]) -> None:
        self.families = families
        self.fetcher = Fetcher(setup.assets)
        self.by_url: dict[str, Any] = {}
        self.coarse: dict[str, int] = {}
        self.context: Any = None
        # The file that names the next picture: the template, or an SVG while it is drawn.
        self.referrer = place
        self._setup = setup

    def picture_url(self, name: str) -> str:
        """Loads the picture at once, so that a broken one is a problem of the card that shows it."""
        picture = self._setup.pictures[name]
        url = f"{_PICTURES_URL}{picture.digest}/{quote(picture.path.name)}"
        if url not in self.by_url:
            self.by_url[url] = self._image(read_asset(picture), url, picture.digest, Place(str(picture.path)))
        return url

    def prepare(self, html: Element, piece: Size | None) -> None:
        """Called before layout, with the size of the face if the page holds faces."""

    def frame(self, pages: list[Any]) -> None:
        """Called after layout."""

    def load(self, url: str, forced_mime_type: object = None, context: object = None, **_: object) -> Any:
        """Stands in for WeasyPrint's get_image_from_uri. Raises ProblemError."""
        if url not in self.by_url:
            try:
                data = self.fetcher.fetch(url).read()
            except (OSError, ValueError) as error:
                message = f"cannot load “{url.removeprefix(TEMPLATES_URL)[-80:]}”: {error}"
                if url.startswith(_PICTURES_URL):
                    message = f"this picture links to “{unquote(url.rpartition('/')[2])}”: embed that in it"
                raise ProblemError(Problem(self.referrer, message)) from None
            asset = self.fetcher.template(url)
            self.by_url[url] = self._image(
                data, url, stable_digest(data), Place(str(asset.path)) if asset else self.referrer
            )
        return self.by_url[url]

    def _image(self, data: bytes, url: str, name: str, place: Place) -> Any:
        try:
            if not data.startswith((b"\x89PNG", b"\xff\xd8")):
                return _Svg(self, parse_svg(data, low_ink=self._setup.low_ink), url, name, place)
            check_raster(data)
            _require_whole_file(data)
            return _Raster(self, data, name)
        except ParseError as error:
            line, column = error.position
            message = f"this is not a valid SVG picture: {str(error).partition(':')[0]}"
            raise ProblemError(Problem(Place(place.path, line, column + 1), message)) from None
        except (OSError, ValueError, SyntaxError, LookupError) as error:
            raise ProblemError(Problem(place, f"cannot use this picture: {error}")) from None


def _require_whole_file(data: bytes) -> None:
    """A cut-off JPEG would go into the PDF unread, and WeasyPrint tells Pillow to accept one."""
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        Image.open(io.BytesIO(data)).load()
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


class _Raster(RasterImage):  # type: ignore[misc]
    """A PNG or JPEG picture, which notes when it is drawn too large for its pixels."""

    def __init__(self, images: Images, data: bytes, name: str) -> None:
        image: Image.Image = Image.open(io.BytesIO(data))
        if image.mode.startswith("I"):
            # Converting 16-bit gray would clip it to white.
            image = image.convert("I").point(lambda level: level / 257).convert("L")
        super().__init__(image, name, data, orientation="from-image")
        self._coarse = images.coarse

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        # A picture inside an SVG is drawn in that SVG's units, which say nothing about paper.
        if not getattr(stream, "is_svg_form", False) and (dpi := round(self.width / width * 96)) < GOOD_DPI:
            self._coarse[self.id] = min(dpi, self._coarse.get(self.id, dpi))
        super().draw(stream, width, height, style)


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


class _Svg:
    """An SVG picture, drawn once for each aspect ratio. WeasyPrint would redraw it at each use."""

    def __init__(self, images: Images, root: Element, url: str, name: str, place: Place) -> None:
        self._images = images
        self._root = root
        self._url = url
        self._name = name
        self._place = place
        self._has_text = has_text(root)
        unknown = sorted(name for name in font_families(root) if name.lower() not in images.families)
        if self._has_text and unknown:
            raise ValueError(f"its font “{unknown[0]}” is not in fonts/. Add it, or turn the text into paths")
        self._forms: dict[int, Form] = {}
        with logged_faults(place):
            self._size = self._parsed().get_intrinsic_size(1, 16)

    def _parsed(self) -> Any:
        return SVGImage(self._root, self._url, self._images.fetcher, self._images.context)

    def get_intrinsic_size(self, resolution: float, font_size: float) -> Any:
        return self._size

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        if self._has_text:
            # Glyphs are recorded for each face, so a drawing with text cannot be shared.
            self._draw(stream, width, height)
            return
        ratio = max(1, round(height / width * 1000))
        if ratio not in self._forms:
            form_height = _FORM_WIDTH * ratio / 1000
            form = stream.clone(resources=new_resources(stream._resources["ColorSpace"]), tags=None)
            form.is_svg_form = True
            form.extra = form_dictionary((0, 0, _FORM_WIDTH, form_height), form._resources)
            form.extra["Matrix"] = f"[{1 / _FORM_WIDTH:.9f} 0 0 {-1 / form_height:.9f} 0 1]"
            self._draw(form, _FORM_WIDTH, form_height)
            self._forms[ratio] = Form(f"{self._name[:10]}-{ratio}", form)
        self._forms[ratio].place(stream, width, height)

    def _draw(self, stream: Any, width: float, height: float) -> None:
        referrer, self._images.referrer = self._images.referrer, self._place
        try:
            with logged_faults(self._place):
                self._parsed()._svg.draw(stream, width, height, self._url, self._images.context)
        finally:
            self._images.referrer = referrer


def new_resources(color_spaces: object) -> Any:
    kinds = ("ExtGState", "XObject", "Pattern", "Shading")
    return pydyf.Dictionary(
        {kind: pydyf.Dictionary() for kind in kinds} | {"ColorSpace": color_spaces, "Font": None}
    )


def form_dictionary(box: tuple[float, ...], resources: object) -> Any:
    return pydyf.Dictionary({"Subtype": "/Form", "BBox": pydyf.Array(box), "Resources": resources})
