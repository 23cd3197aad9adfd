"""Draw a game's cover: its title over a fan of its cards or pages, in the size that itch.io asks for."""

import colorsys
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from fontTools.ttLib import TTFont, TTLibError
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from rulepress.model.theme import mix
from rulepress.read.project import BUILT_IN

_WIDTH, _HEIGHT = 630, 500
# It is drawn larger and then reduced, which smooths the turned edges.
_SCALE = 2
_TITLE_FONT = BUILT_IN / "fonts" / "Alegreya-Bold.ttf"
_TITLE_SIZES = range(60, 15, -2)
_TITLE_MIDDLE, _TITLE_ROOM = 66, (570, 104)
_PICTURE_ROOM = (290, 305)
_FAN_STEP, _FAN_DEGREES = 150, 10
_BROWN, _GREEN = 0.065, 0.22
_PLAIN_BACKGROUND = "#3b2f27"


def background_color(images: Sequence[Image.Image]) -> str:
    """Return a dark tone of the pictures' main color, on which white text is easy to read."""
    weights: dict[int, float] = {}
    for image in images:
        hues, saturations, _ = (
            band.tobytes() for band in image.convert("RGB").resize((32, 32)).convert("HSV").split()
        )
        for hue, saturation in zip(hues, saturations, strict=True):
            weights[hue // 8] = weights.get(hue // 8, 0) + saturation**2
    if not any(weights.values()):
        return _PLAIN_BACKGROUND
    hue_share = (max(weights, key=lambda hue: weights[hue]) + 0.5) / 32
    # A dark yellow looks like mud, so it becomes a brown.
    hue_share = _BROWN if _BROWN < hue_share < _GREEN else hue_share
    return "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue_share, 0.17, 0.44)).hex()


def draw_cover(title: str, fan: Sequence[Image.Image], background: str, fonts: Iterable[Path]) -> bytes:
    """Return the cover as a PNG. The title is left out if no font has all its letters."""
    size = (_WIDTH * _SCALE, _HEIGHT * _SCALE)
    glow = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    cover = Image.composite(
        Image.new("RGB", size, background), Image.new("RGB", size, mix(background, "#ffe9c4", 0.26)), glow
    )
    font = next((path for path in (_TITLE_FONT, *fonts) if _has_letters(path, title)), None)
    if font:
        _draw_title(cover, title, font)
    for index, image in enumerate(fan):
        # The last one lies on top, in the middle if there are three.
        place = (-1, 1, 0)[index] if len(fan) == 3 else (len(fan) - 1) / 2 - index
        middle = (_WIDTH / 2 + place * _FAN_STEP, (288 if font else 240) + abs(place) * 16)
        _paste_rotated(cover, image, middle, -place * _FAN_DEGREES)
    output = io.BytesIO()
    cover.reduce(_SCALE).save(output, "PNG")
    return output.getvalue()


def _has_letters(path: Path, text: str) -> bool:
    try:
        with TTFont(path, fontNumber=0, lazy=True) as font:
            return {*map(ord, text)} <= (font.getBestCmap() or {}).keys()
    except (TTLibError, OSError):
        return False


def _draw_title(cover: Image.Image, title: str, path: Path) -> None:
    """Draw the title as large as fits, on one line or two."""
    pen, words = ImageDraw.Draw(cover), title.split()
    breaks = [f"{' '.join(words[:at])}\n{' '.join(words[at:])}" for at in range(1, len(words))]
    halves = sorted(breaks, key=lambda text: max(map(len, text.split("\n"))))[:1]
    for points in _TITLE_SIZES:
        # A file object, since FreeType cannot open every path on Windows.
        font = ImageFont.truetype(io.BytesIO(path.read_bytes()), points * _SCALE)
        for text in (title, *halves):
            left, top, right, bottom = pen.multiline_textbbox((0, 0), text, font)
            if right - left <= _TITLE_ROOM[0] * _SCALE and bottom - top <= _TITLE_ROOM[1] * _SCALE:
                middle = (cover.width / 2, _TITLE_MIDDLE * _SCALE)
                pen.multiline_text(middle, text, "#fff8ea", font, anchor="mm", align="center")
                return


def _paste_rotated(
    cover: Image.Image, image: Image.Image, middle: tuple[float, float], degrees: float
) -> None:
    """Paste an image on the cover, rotated and with a shadow."""
    scale = _SCALE * min(room / side for room, side in zip(_PICTURE_ROOM, image.size, strict=True))
    sized = image.convert("RGBA").resize(
        (round(image.width * scale), round(image.height * scale)), Image.Resampling.LANCZOS
    )
    layer = Image.new("RGBA", cover.size)
    x, y = (round(part * _SCALE) for part in middle)
    layer.paste(sized, (x - sized.width // 2, y - sized.height // 2))
    layer = layer.rotate(degrees, Image.Resampling.BICUBIC, center=(x, y))
    shadow = (
        layer.getchannel("A").filter(ImageFilter.GaussianBlur(7 * _SCALE)).point(lambda alpha: alpha * 0.6)
    )
    cover.paste(Image.new("RGB", cover.size), (0, 5 * _SCALE), shadow)
    cover.paste(layer, mask=layer)
