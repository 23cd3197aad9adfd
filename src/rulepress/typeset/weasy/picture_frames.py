"""Fit laid-out pictures to their frames: whole, cropped around a point, turned, or cut to size."""

import math
from typing import Any

from weasyprint.layout.replaced import replacedbox_layout

from rulepress.model.content import Framing
from rulepress.pictures.frames import WHOLE, PictureBox, placed
from rulepress.typeset.weasy.box_tree import PIXELS_PER_MM, children
from rulepress.typeset.weasy.picture_kinds import Picture, PictureView

# The share that a crop may take without a warning. Inside `data-no-crop`, as on a board, it is only rounding.
_MAX_CROP = 0.25
_ROUNDING_CROP = 0.02
_CROP_HINT = (
    "After the file's name, write `whole` to show all of it, or the part to keep: "
    "`top`, `left` or a point such as `30% 20%`. `turn` lays it on its side."
)


class FramedPicture(Picture):
    """A picture that the sources name, turned as its `framing` says."""

    def __init__(self, picture: Picture, framing: Framing) -> None:
        super().__init__(picture.context, picture.digest, picture.place)
        self.original = picture
        self.framing = framing

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[Any, Any, float]:
        width, height, ratio = self.original.get_intrinsic_size(resolution, font_size)
        return (height, width, 1 / ratio) if self.framing.turn else (width, height, ratio)

    def paint(self, stream: Any, width: float, height: float, view: PictureView) -> None:
        if turn := self.framing.turn:
            stream.transform(*((0, 1, -1, 0, width, 0) if turn == 90 else (0, -1, 1, 0, 0, height)))
            width, height, view = height, width, view._replace(part=view.part.before_turn(turn))
        self.original.paint(stream, width, height, view)


class _PlacedPicture:
    """One use of a picture. `area` is measured from where WeasyPrint would draw it."""

    def __init__(
        self, picture: Picture, area: PictureBox, view: PictureView, lost_share: float, max_crop: float
    ) -> None:
        self.digest = picture.digest
        self._picture = picture
        self._area = area
        self._view = view
        self._lost_share = lost_share
        self._max_crop = max_crop
        self.get_intrinsic_size = picture.get_intrinsic_size

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        if round(self._lost_share, 2) > self._max_crop:
            self._picture.warn("cropped-picture", f"loses {self._lost_share:.0%} to its frame", _CROP_HINT)
        x, y, width, height = self._area
        if x or y:
            stream.transform(e=x, f=y)
        view = self._view._replace(is_smoothed=style["image_rendering"] == "auto")
        self._picture.paint(stream, width, height, view)


def frame_pictures(box: Any, zoom: float = 1, max_crop: float = _MAX_CROP) -> None:
    """Place each picture in `box` and below it. `zoom` is how much the transforms around it enlarge."""
    if box.element is not None and "data-no-crop" in box.element.attrib:
        max_crop = _ROUNDING_CROP
    if box.style["transform"]:
        zoom *= _zoom_of(box.style["transform"])
    if isinstance(getattr(box, "replacement", None), Picture) and box.width and box.height:
        _frame_image(box, zoom, max_crop)
    if background := getattr(box, "background", None):
        background.layers[:] = [_framed_layer(layer, box, zoom, max_crop) for layer in background.layers]
    for child in children(box):
        frame_pictures(child, zoom, max_crop)


def _zoom_of(transform: Any) -> float:
    area = 1.0
    for name, values in transform:
        if name == "scale":
            area *= values[0] * values[1]
        elif name == "matrix":
            area *= values[0] * values[3] - values[1] * values[2]
    return math.sqrt(abs(area))


def _frame_image(box: Any, zoom: float, max_crop: float) -> None:
    width, height, x, y = replacedbox_layout(box)
    if width <= 0 or height <= 0:
        return
    frame = PictureBox(box.content_box_x(), box.content_box_y(), box.width, box.height)
    drawn = PictureBox(x, y, width, height)
    area, lost_share = _fitted(box.replacement, drawn, frame)
    clip = PictureBox(box.padding_box_x(), box.padding_box_y(), box.padding_width(), box.padding_height())
    part = WHOLE if box.style["overflow"] == "visible" else area.part_inside(clip)
    view = PictureView(part if part.width and part.height else WHOLE, zoom)
    box.replacement = _PlacedPicture(
        box.replacement, area._replace(x=area.x - x, y=area.y - y), view, lost_share, max_crop
    )


def _framed_layer(layer: Any, box: Any, zoom: float, max_crop: float) -> Any:
    if not isinstance(layer.image, Picture) or 0 in layer.size:
        return layer
    drawn = PictureBox(*layer.position, *layer.size)
    area, lost_share = drawn, 0.0
    if "cover" in box.style["background_size"]:
        area, lost_share = _fitted(layer.image, drawn, PictureBox(0, 0, *layer.positioning_area[2:]))
    return layer._replace(
        image=_PlacedPicture(
            layer.image, area._replace(x=0, y=0), PictureView(zoom=zoom), lost_share, max_crop
        ),
        size=area[2:],
        position=area[:2],
        repeat=layer.repeat if area == drawn else ("no-repeat", "no-repeat"),
    )


def _fitted(picture: Picture, drawn: PictureBox, frame: PictureBox) -> tuple[PictureBox, float]:
    """Return where the picture goes instead of `drawn`, and the share of it that is cropped unasked."""
    if not isinstance(picture, FramedPicture) or not frame.width or not frame.height:
        return drawn, 0
    framing = picture.framing
    shown = drawn.part_inside(frame)
    is_cropped = shown.width * shown.height < 0.999
    if framing.bleed or ((framing.whole or framing.focus) and is_cropped):
        bleed = (framing.bleed or 0) * PIXELS_PER_MM
        drawn = placed(picture.get_intrinsic_size(1, 16)[2], frame, framing, bleed)
        shown = drawn.part_inside(frame)
    return drawn, 0 if framing.focus or framing.whole else 1 - shown.width * shown.height
