"""Position a picture in its frame. This is pure geometry."""

from typing import NamedTuple

from rulepress.model.content import Framing
from rulepress.model.sizes import Size

# Print shops ask for 0.1 to 0.14 inch of bleed, and their templates come at these resolutions.
_SHOP_BLEED_MM = (2.5, 3.7)
_SHOP_DPI = (300, 600, 1200)
# Below this, as on a token, a picture could match a shop's sizes by chance.
_SMALLEST_CARD_MM = 40
_RATIO_TOLERANCE = 0.015


class PictureBox(NamedTuple):
    """An upright rectangle, measured from the upper left corner."""

    x: float
    y: float
    width: float
    height: float

    def part_inside(self, other: "PictureBox") -> "PictureBox":
        """Return the part of this rectangle that lies inside `other`, in fractions of this one's sides."""
        left, top = max(other.x - self.x, 0), max(other.y - self.y, 0)
        right = max(min(other.x + other.width - self.x, self.width), left)
        bottom = max(min(other.y + other.height - self.y, self.height), top)
        shares = (
            left / self.width,
            top / self.height,
            (right - left) / self.width,
            (bottom - top) / self.height,
        )
        # Rounding lets the same crop at another place on the page be the same picture in the PDF.
        return PictureBox(*(round(share, 5) for share in shares))

    def before_turn(self, turn: int) -> "PictureBox":
        """Return where this part was before its picture was turned clockwise by `turn` degrees."""
        part = self
        for _ in range(turn // 90):
            part = PictureBox(part.y, max(1 - part.x - part.width, 0), part.height, part.width)
        return part


WHOLE = PictureBox(0, 0, 1, 1)


def placed(ratio: float, frame: PictureBox, framing: Framing, bleed: float) -> PictureBox:
    """Position a picture that is `ratio` times as wide as high. `bleed` is in the frame's units."""
    room_width, room_height = frame.width + 2 * bleed, frame.height + 2 * bleed
    width = (min if framing.whole else max)(room_width, room_height * ratio)
    height = width / ratio
    focus_x, focus_y = framing.focus or (0.5, 0.5)
    x, y = _offset(room_width, width, focus_x), _offset(room_height, height, focus_y)
    return PictureBox(frame.x - bleed + x, frame.y - bleed + y, width, height)


def _offset(room: float, length: float, focus: float) -> float:
    """Return the offset that brings the focus nearest to the middle without leaving a gap."""
    if length <= room:
        return (room - length) * focus
    return min(0, max(room - length, room / 2 - focus * length))


def as_finished_card(pixels: tuple[float, float], card: Size, framing: Framing) -> Framing:
    """Fill in the turn and bleed of `framing`, for a picture that fills the card.

    A picture in the card's own shape, with or without a shop's bleed, is taken for a finished card.
    """
    turn, bleed = framing.turn, framing.bleed
    if turn is None:
        is_crosswise = (pixels[0] - pixels[1]) * (card.width - card.height) < 0
        turn = 270 if is_crosswise and _detect_bleed(pixels[::-1], card, bleed) is not None else 0
    if bleed is None and not framing.whole and not framing.focus:
        bleed = _detect_bleed(pixels[::-1] if turn % 180 else pixels, card, None)
    return framing._replace(turn=turn, bleed=bleed or 0)


def _detect_bleed(pixels: tuple[float, ...], card: Size, stated: float | None) -> float | None:
    """Return the picture's bleed in mm, or None if it does not have the card's shape."""
    ratio = pixels[0] / pixels[1]
    if stated is None and min(card) >= _SMALLEST_CARD_MM:
        least, most = _SHOP_BLEED_MM
        for dpi in _SHOP_DPI:
            across, down = ((count / dpi * 25.4 - side) / 2 for count, side in zip(pixels, card, strict=True))
            if least <= across <= most and abs(across - down) < 0.3:
                return round(min(across, down), 2)
        # At any other resolution only the shape can tell, and a square's cannot.
        if ratio != 1 and least <= (by_shape := (ratio * card.height - card.width) / (2 - 2 * ratio)) <= most:
            return round(by_shape, 2)
    full = card.grown(stated or 0)
    return (stated or 0) if abs(ratio * full.height / full.width - 1) < _RATIO_TOLERANCE else None
