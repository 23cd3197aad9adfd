"""Prepare PNG, JPEG and WebP pictures: upright, in sRGB, and with no more pixels than the print needs."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageFile, ImageOps, JpegImagePlugin

from rulepress.pictures.frames import WHOLE, PictureBox
from rulepress.read.pictures import BITMAP_FORMATS, check_bitmap

# Reducing costs a little sharpness, which a small saving is not worth.
_WORTH_REDUCING = 1.25
_JPEG_QUALITY = 88
# Flat art packs far below this without loss, and a photo does not.
_PHOTO_BYTES_PER_PIXEL = 1
_SIDEWAYS_ORIENTATIONS = (5, 6, 7, 8)


class PrintBitmap(NamedTuple):
    """A PNG or JPEG file for a PDF, and the part of the original that it shows, in fractions of its sides."""

    data: bytes
    part: PictureBox


def is_bitmap(data: bytes) -> bool:
    return data.startswith((b"\x89PNG", b"\xff\xd8", b"RIFF"))


def bitmap_size(data: bytes) -> tuple[int, int]:
    """Return the width and height as a viewer shows them. Raises ValueError for a broken or huge picture."""
    check_bitmap(data)
    return _upright_size(_open(data))


def for_print(data: bytes, pixels: tuple[float, float], part: PictureBox = WHOLE) -> PrintBitmap:
    """Turn a bitmap upright, convert it to sRGB, and reduce it if it has more pixels than it needs.

    `pixels` is the size that the whole picture needs, and `part` is its visible part.

    Raises OSError or ValueError for a damaged file.
    """
    image = _open(data)
    width, height = _upright_size(image)
    scale = max(pixels[0] / width, pixels[1] / height)
    is_reduced = scale * _WORTH_REDUCING < 1
    is_jpeg = isinstance(image, JpegImagePlugin.JpegImageFile)
    has_full_color = not is_jpeg or JpegImagePlugin.get_sampling(image) == 0
    transform = _color_transform(image.info.get("icc_profile") or b"", _color_mode(image))
    is_ready = is_jpeg and not is_reduced and not transform and _orientation(image) == 1
    if is_reduced or is_ready:
        # A JPEG can be decoded at a fraction of its size, which is several times quicker.
        image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
    with _rejecting_truncated_images():
        image.load()
    if is_ready:
        return PrintBitmap(data, WHOLE)
    ImageOps.exif_transpose(image, in_place=True)
    image = _to_eight_bits(image)
    if is_reduced:
        image = _downsample(image, (width * scale, height * scale), part)
    if transform:
        image = _to_srgb(image, transform)
    if not is_jpeg:
        lossless = _encode(image, "PNG", compress_level=1)
        is_photo = len(lossless) > image.width * image.height * _PHOTO_BYTES_PER_PIXEL
        if not (is_reduced and is_photo and image.mode in ("L", "RGB")):
            return PrintBitmap(lossless, part if is_reduced else WHOLE)
    jpeg = _encode(
        image, "JPEG", quality=_JPEG_QUALITY, subsampling=0 if has_full_color else 2, optimize=True
    )
    return PrintBitmap(jpeg, part if is_reduced else WHOLE)


def without_cmyk(data: bytes) -> bytes:
    """Convert a CMYK picture to an RGB PNG, for a renderer that knows only RGB."""
    image = _open(data)
    return _encode(image.convert("RGB"), "PNG", compress_level=1) if image.mode == "CMYK" else data


def _open(data: bytes) -> Image.Image:
    return Image.open(io.BytesIO(data), formats=BITMAP_FORMATS)


def _orientation(image: Image.Image) -> int:
    # Asking a PNG that has no EXIF data in its header would unpack it whole.
    return image.getexif().get(ExifTags.Base.Orientation, 1) if "exif" in image.info else 1


def _upright_size(image: Image.Image) -> tuple[int, int]:
    return (image.height, image.width) if _orientation(image) in _SIDEWAYS_ORIENTATIONS else image.size


@contextmanager
def _rejecting_truncated_images() -> Iterator[None]:
    """Make Pillow reject truncated files. A calling program, or WeasyPrint, may have turned that off."""
    was_accepting, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        yield
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = was_accepting


def _color_mode(image: Image.Image) -> str:
    if image.mode == "CMYK":
        return "CMYK"
    return "L" if image.mode in ("1", "L", "LA") or image.mode.startswith("I") else "RGB"


def _to_eight_bits(image: Image.Image) -> Image.Image:
    """Convert to 8-bit gray, RGB or CMYK, with an alpha channel only if some of it is transparent."""
    if image.mode.startswith("I"):
        # Converting 16-bit gray would clip it to white.
        return image.convert("I").point(lambda level: level / 257).convert("L")
    mode = _color_mode(image)
    if image.has_transparency_data:
        image = image if image.mode == f"{mode}A" else image.convert(f"{mode}A")
        if image.getchannel("A").getextrema() != (255, 255):
            return image
    return image if image.mode == mode else image.convert(mode)


def _downsample(image: Image.Image, pixels: tuple[float, float], part: PictureBox) -> Image.Image:
    size = max(1, round(pixels[0] * part.width)), max(1, round(pixels[1] * part.height))
    right, bottom = min(part.x + part.width, 1), min(part.y + part.height, 1)
    box = part.x * image.width, part.y * image.height, right * image.width, bottom * image.height
    return image.resize(size, Image.Resampling.LANCZOS, box, reducing_gap=3)


@lru_cache(maxsize=8)
def _color_transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """Return the transform from an ICC profile to sRGB, or None if the picture is in sRGB already.

    Like a browser, this ignores a broken profile.
    """
    if not profile:
        return None
    try:
        transform = ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except ImageCms.PyCMSError:
        return None
    if mode == "RGB":
        levels = (0, 40, 128, 255)
        colors = bytes(level for r in levels for g in levels for b in levels for level in (r, g, b))
        sample = Image.frombytes("RGB", (len(colors) // 3, 1), colors)
        if max(ImageChops.difference(sample, transform.apply(sample)).tobytes()) <= 2:
            return None
    return transform


def _to_srgb(image: Image.Image, transform: ImageCms.ImageCmsTransform) -> Image.Image:
    converted = transform.apply(image.convert(_color_mode(image)))
    if "A" in image.getbands():
        converted.putalpha(image.getchannel("A"))
    return converted


def _encode(image: Image.Image, kind: str, **options: object) -> bytes:
    """Encode an image without the original's metadata, which no longer applies."""
    image.info = {}
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
