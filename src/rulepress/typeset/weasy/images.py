"""Load pictures and files for WeasyPrint. Addresses are virtual, and none is opened as a file or a URL."""

import mimetypes
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import quote, unquote, urljoin
from xml.etree.ElementTree import Element

from weasyprint.urls import URLFetcher, URLFetcherResponse

from rulepress.model.content import Asset
from rulepress.model.findings import Finding
from rulepress.model.ids import stable_digest
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.model.sizes import Size
from rulepress.pictures.bitmaps import bitmap_size, is_bitmap
from rulepress.pictures.drawings import prepare_drawing
from rulepress.pictures.frames import as_finished_card
from rulepress.read.assets import Assets, read_asset
from rulepress.typeset.jobs import PICTURES_URL, Setup
from rulepress.typeset.weasy.faults import TEMPLATES_URL
from rulepress.typeset.weasy.fonts import own_fonts
from rulepress.typeset.weasy.picture_frames import FramedPicture, frame_pictures
from rulepress.typeset.weasy.picture_kinds import (
    BitmapPicture,
    Picture,
    PictureContext,
    SvgPicture,
    picture_faults,
)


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
    """The pictures of one job, loaded for WeasyPrint. `place` is the template that asks for them."""

    def __init__(self, setup: Setup, place: Place) -> None:
        self.fetcher = Fetcher(setup.assets)
        self._shared = PictureContext(setup.picture_dpi, own_fonts(tuple(setup.assets.fonts.items())))
        self.by_url = self._shared.by_url
        self.findings: list[Finding] = self._shared.findings
        self._urls: dict[str, str] = {}
        self._place = place
        self._setup = setup

    @property
    def context(self) -> Any:
        """WeasyPrint's layout context, which an SVG needs for its text and its bitmaps."""
        return self._shared.layout

    @context.setter
    def context(self, context: Any) -> None:
        self._shared.layout = context

    def picture_url(self, name: str) -> str:
        """Return a picture's address.

        It loads at once, so that a broken one is a problem of the card showing it.
        """
        if name not in self._urls:
            asset = self._setup.pictures[name]
            url = f"{PICTURES_URL}{asset.digest}/{quote(name, safe='')}"
            picture = self._picture(partial(read_asset, asset), url, asset.digest, Place(str(asset.path)))
            self.by_url[url] = FramedPicture(picture, asset.framing)
            self._urls[name] = url
        return self._urls[name]

    def load(self, url: str, forced_mime_type: object = None, context: object = None, **_: object) -> Any:
        """Load a picture, in the place of WeasyPrint's get_image_from_uri. Raises ProblemError."""
        if url not in self.by_url:
            data = self._fetch(url, self._place)
            if asset := self.fetcher.template(url):
                self.by_url[url] = self._picture(lambda: data, url, asset.digest, Place(str(asset.path)))
            else:
                self.by_url[url] = self._picture(
                    lambda: data, TEMPLATES_URL, stable_digest(data), self._place
                )
        return self.by_url[url]

    def prepare(self, html: Element, piece: Size | None) -> None:
        """Turn each finished card picture upright before layout, and let its own bleed pass the cut."""
        if piece is None:
            return
        for holder in html.iterfind(".//div[@class='full-picture']"):
            url = holder[0].get("src", "") if len(holder) else ""
            if not isinstance(picture := self.by_url.get(url), FramedPicture):
                continue
            width, height, ratio = picture.original.get_intrinsic_size(1, 16)
            framing = as_finished_card((width or ratio, height or 1), piece, picture.framing)
            # The holder grows by the bleed, so the picture has none left to cut off.
            self.by_url[f"{url}/card"] = FramedPicture(picture.original, framing._replace(bleed=0))
            for image in holder.findall("img"):
                if image.get("src") == url:
                    image.set("src", f"{url}/card")
            if framing.bleed:
                holder.set("style", f"{holder.get('style', '')};margin:{-framing.bleed}mm")

    def frame(self, pages: list[Any]) -> None:
        """Fit each picture to its frame, after layout."""
        for page in pages:
            frame_pictures(page)

    def _picture(self, read: Callable[[], bytes], url: str, digest: str, place: Place) -> Picture:
        with picture_faults(place):
            data = read()
            if is_bitmap(data):
                return BitmapPicture(self._shared, digest, place, bitmap_size(data), read)
            drawing = prepare_drawing(
                data,
                lambda link: self._fetch(urljoin(url, link), place),
                self._shared.fonts.files,
                low_ink=self._setup.low_ink,
            )
            return SvgPicture(self._shared, digest, place, drawing)

    def _fetch(self, url: str, referrer: Place) -> bytes:
        try:
            data: bytes = self.fetcher.fetch(url).read()
        except (OSError, ValueError) as error:
            message = f"cannot load “{url.removeprefix(TEMPLATES_URL)[-80:]}”: {error}"
            if url.startswith(PICTURES_URL):
                message = f"this picture links to “{unquote(url.rpartition('/')[2])}”: embed that in it"
            raise ProblemError(Problem(referrer, message)) from None
        return data
