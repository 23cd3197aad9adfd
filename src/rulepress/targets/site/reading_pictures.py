"""Draw the pictures of a document's reading page. All become bitmaps, since an SVG file can hold script."""

import io
from collections.abc import Callable
from urllib.parse import unquote

from PIL import Image

from rulepress.model.content import Asset
from rulepress.model.ids import stable_digest
from rulepress.model.page_content import PageArea, PrintedElement
from rulepress.model.pieces import Flow, Pieces
from rulepress.model.sizes import MM_PER_INCH
from rulepress.pictures.bitmaps import bitmap_size, for_print, is_bitmap
from rulepress.pictures.svg import read_svg
from rulepress.pictures.svg_fonts import has_text
from rulepress.pictures.svg_pixels import to_png
from rulepress.pipeline.producer import Producer
from rulepress.read.assets import read_asset
from rulepress.runtime.cache import cache_key
from rulepress.targets.site.staging import Staging
from rulepress.typeset.jobs import CARDS_URL, PICTURES_URL
from rulepress.web.pictures import pixels_for, webp_bytes

_PAGE_DPI = 240
# The longer side of an icon, which prints at most this large, and of any other picture.
_ICON_MM, _ICON_PIXELS, _PICTURE_PIXELS = 20, 192, 1400


class ReadingPictures:
    """The pictures of one document. One that has no file of its own is cut from the printed page."""

    def __init__(self, producer: Producer, flow: Flow, pdf: bytes, staging: Staging, folder: str) -> None:
        self._producer = producer
        self._assets = producer.version.setup(low_ink=False).pictures
        self._cards = {str(key): key for key in flow.pictured}
        self._pdf, self._pdf_digest = pdf, stable_digest(pdf)
        self._staging = staging
        self._folder = folder
        self._page: tuple[int, Image.Image] | None = None
        self._addresses: dict[str, str] = {}

    def address(self, element: PrintedElement) -> str:
        """Stage a picture or a drawing, and return its address."""
        area, source = element.area, element.attributes.get("src", "")
        assert area
        found = ""
        if source.startswith(CARDS_URL):
            found = self._card(unquote(source.removeprefix(CARDS_URL)))
        elif source.startswith(PICTURES_URL) and (asset := self._assets.get(unquote(source.split("/")[-1]))):
            is_icon = max(area.right - area.left, area.bottom - area.top) <= _ICON_MM
            pixels = _ICON_PIXELS if is_icon else _PICTURE_PIXELS
            found = self._staged((asset.digest, asset.framing.turn, pixels), lambda: _drawn(asset, pixels))
        return found or self._staged((self._pdf_digest, *area), lambda: self._cut_from_page(area))

    def _card(self, name: str) -> str:
        key = self._cards[name]
        pieces = self._producer.printables[key.component]
        assert isinstance(pieces, Pieces)
        (picture,) = self._staging.pictures.of_sides(self._producer, pieces, [pieces.pictured[key]])
        if not picture:
            return ""
        return self._staging.add_pictures(self._folder, [picture], pixels_for(picture, "site"))[0]

    def _staged(self, identity: tuple[object, ...], draw: Callable[[], Image.Image | None]) -> str:
        name = stable_digest(repr(identity))
        if name not in self._addresses:
            cache, key = self._staging.typesetter.cache, cache_key("reading picture", name)
            data: bytes | None = cache.get(key)
            if data is None:
                data = webp_bytes(image) if (image := draw()) else b""
                cache.put({key: data})
            self._addresses[name] = f"pictures/{name[:16]}.webp" if data else ""
            if data:
                self._staging.add(f"{self._folder}/{self._addresses[name]}", data)
        return self._addresses[name]

    def _cut_from_page(self, area: PageArea) -> Image.Image:
        from rulepress.pdf.raster import draw_pages

        if not self._page or self._page[0] != area.page:
            (page,) = draw_pages(self._pdf, [area.page], _PAGE_DPI)
            self._page = area.page, page
        left, top, right, bottom = (round(edge * _PAGE_DPI / MM_PER_INCH) for edge in area[1:])
        return self._page[1].crop((left, top, max(right, left + 1), max(bottom, top + 1)))


def _drawn(asset: Asset, pixels: int) -> Image.Image | None:
    """Draw a picture from its file. Return None for an SVG that needs the page's fonts or other files."""
    data = read_asset(asset)
    if is_bitmap(data):
        width, height = bitmap_size(data)
        data = for_print(data, _within(pixels, width / height)).data
    else:
        try:
            svg = read_svg(data, _refuse_link)
            if has_text(svg):
                return None
            data = to_png(svg, _within(pixels, svg.size[2]), ())
        except ValueError:
            return None
    image = Image.open(io.BytesIO(data)).convert("RGBA")
    image.thumbnail((pixels, pixels))
    return image.rotate(-(asset.framing.turn or 0), expand=True)


def _within(pixels: int, ratio: float) -> tuple[int, int]:
    return max(1, round(pixels * min(ratio, 1))), max(1, round(pixels / max(ratio, 1)))


def _refuse_link(link: str) -> bytes:
    raise ValueError(f"this picture links to {link}")
