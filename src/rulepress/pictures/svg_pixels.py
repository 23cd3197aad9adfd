"""Rasterize an SVG with resvg, which is given no URL to open and no system font."""

import base64
import copy
import math
from collections.abc import Sequence
from xml.etree import ElementTree

from rulepress.model import limits
from rulepress.pictures.bitmaps import bitmap_size, for_print, without_cmyk
from rulepress.pictures.fonts import GENERIC_FAMILIES, StaticFont
from rulepress.pictures.svg import Svg
from rulepress.pictures.svg_styles import STYLE_ONLY
from rulepress.pictures.svg_walk import pixel_sizes

# Sharp edges show their pixels sooner than a photo does, so small drawings get twice the resolution.
_SMALL_DRAWING_PIXELS = 1_000_000


def drawing_pixels(width: float, height: float) -> tuple[int, int]:
    """Return the size to rasterize a drawing at, where a photo would need `width` by `height` pixels."""
    area = max(width * height, 1)
    scale = min(2 if area <= _SMALL_DRAWING_PIXELS else 1, math.sqrt(limits.IMAGE_PIXELS / area))
    return max(1, int(width * scale)), max(1, int(height * scale))


def to_png(svg: Svg, size: tuple[int, int], fonts: Sequence[StaticFont]) -> bytes:
    """Rasterize an SVG at `size` pixels. Raises ValueError if resvg cannot draw it."""
    import resvg_py

    try:
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=_serialize(svg, size),
                dpi=96,
                skip_system_fonts=True,
                font_files=[str(font.path) for font in fonts],
                font_family=GENERIC_FAMILIES["sans-serif"],
                serif_family=GENERIC_FAMILIES["serif"],
                sans_serif_family=GENERIC_FAMILIES["sans-serif"],
                monospace_family=GENERIC_FAMILIES["monospace"],
            )
        )
    except BaseException as error:
        # A fault inside resvg arrives as a PanicException, which is no Exception and cannot be imported.
        if type(error).__name__ == "PanicException":
            raise ValueError(f"resvg cannot draw it ({error})") from None
        raise


def _serialize(svg: Svg, size: tuple[float, float], *, is_inner: bool = False) -> str:
    """Return the SVG as text for resvg, with its pictures embedded."""
    root = copy.deepcopy(svg.root)
    scale = max(size[0] / svg.view_box[2], size[1] / svg.view_box[3])
    sizes = pixel_sizes(svg)
    for original, element in zip(svg.root.iter(), root.iter(), strict=True):
        if original in svg.embedded:
            element.set("href", _data_url(svg.embedded[original], sizes.get(original, 0) * scale))
        if style := ";".join(
            f"{name}:{element.attrib.pop(name)}" for name in STYLE_ONLY if element.get(name)
        ):
            element.set("style", style)
    if not is_inner:
        root.attrib |= {"width": str(size[0]), "height": str(size[1])}
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return ElementTree.tostring(root, encoding="unicode")


def _data_url(picture: bytes | Svg, scale: float) -> str:
    """Encode an embedded picture as a data URL.

    `scale` is the number of output pixels for one of the picture's own, or 0 if that is unknown.
    """
    if isinstance(picture, Svg):
        size = picture.view_box[2] * scale, picture.view_box[3] * scale
        kind, data = "svg+xml", _serialize(picture, size, is_inner=True).encode()
    else:
        width, height = bitmap_size(picture)
        data = for_print(picture, (width * (scale or 1), height * (scale or 1))).data
        data = without_cmyk(data)
        kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
