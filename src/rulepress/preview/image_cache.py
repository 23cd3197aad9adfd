"""Draw the image files that the preview serves, and keep the most recently used in memory."""

from rulepress.web.pictures import BLEED, Picture, PictureStore, pixels_for, webp_bytes

_MAX_BYTES = 48_000_000


class ImageCache:
    """A cache of image files, in three forms: `png` with bleed, `large` at twice that, and `cut` out."""

    def __init__(self, store: PictureStore) -> None:
        self._store = store
        self._images: dict[tuple[str, str], bytes] = {}

    def get(self, name: str, form: str) -> bytes | None:
        """Return the image file, drawing it if necessary, or None for an unknown name."""
        data = self._images.pop((name, form), None)
        if data is None:
            if (picture := self._store.named(name)) is None:
                return None
            data = self._draw(picture, form)
        self._images[name, form] = data
        excess = sum(map(len, self._images.values())) - _MAX_BYTES
        while excess > 0:
            excess -= len(self._images.pop(next(iter(self._images))))
        return data

    def _draw(self, picture: Picture, form: str) -> bytes:
        from rulepress.pdf.raster import PRINT_DPI, png_bytes

        pixels = pixels_for(picture, "preview")
        if form == "cut":
            (image,) = self._store.cut_out([picture], pixels)
            return webp_bytes(image)
        (image,) = self._store.draw([picture], pixels * (2 if form == "large" else 1), BLEED)
        return png_bytes(image, PRINT_DPI, quickly=True)
