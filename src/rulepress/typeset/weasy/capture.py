"""Paint the laid-out box of one face, and keep the result as a Face."""

from typing import Any

from weasyprint.draw import draw_stacking_context
from weasyprint.pdf.stream import Stream
from weasyprint.stacking import StackingContext

from rulepress.model.drawing import Face
from rulepress.model.findings import Inspection
from rulepress.model.outline import Outline
from rulepress.model.sizes import MAX_BLEED, POINTS_PER_MM
from rulepress.typeset.objects import COLOR_SPACES, ObjectWriter
from rulepress.typeset.paint.layers import Layers
from rulepress.typeset.paint.visibility import Canvas
from rulepress.typeset.weasy.box_tree import PIXELS_PER_MM, POINTS_PER_PIXEL
from rulepress.typeset.weasy.fonts import UsedFonts
from rulepress.typeset.weasy.layout import LayoutEngine
from rulepress.typeset.weasy.picture_kinds import form_dictionary, new_resources
from rulepress.typeset.weasy.recording import canvas_of, recording_owners


class FacePainter:
    """A painter of faces with one outline. Pictures that they share are turned into objects once."""

    def __init__(self, engine: LayoutEngine, outline: Outline) -> None:
        self._engine = engine
        self._size = size = outline.size
        self._cut = [(x * POINTS_PER_MM, (size.height - y) * POINTS_PER_MM) for x, y in outline.polygon()]
        self._images: dict[str, Any] = {}
        self._writer = ObjectWriter(self._images)
        self._layers = Layers(self._writer)

    def paint(self, box: Any, page: Any) -> tuple[Any, Canvas]:
        """Paint a box, and return WeasyPrint's stream and a canvas for checking it."""
        fonts = UsedFonts(self._engine.fonts)
        resources = new_resources(COLOR_SPACES)
        full = self._size.grown(MAX_BLEED)
        rectangle = (0, 0, full.width * PIXELS_PER_MM, full.height * PIXELS_PER_MM)
        stream = Stream(fonts, rectangle, resources, self._images, None, {}, None, compress=True)
        left, right, top = (
            round(mm * POINTS_PER_MM, 3)
            for mm in (-MAX_BLEED, self._size.width + MAX_BLEED, self._size.height + MAX_BLEED)
        )
        stream.extra = form_dictionary((left, left, right, top), resources)
        stream.transform(a=POINTS_PER_PIXEL, d=-POINTS_PER_PIXEL, e=left, f=top)
        with recording_owners() as owners:
            draw_stacking_context(stream, StackingContext.from_box(box, page))
        return stream, canvas_of(stream, owners, self._cut, self._layers)

    def face(self, stream: Any, inspection: Inspection) -> Face:
        """Convert a painted stream into a Face, with the glyphs that it uses."""
        used: dict[str, Any] = {}
        for font in stream._fonts.values():
            glyphs = used.setdefault(font.hash, (self._engine.fonts.file_digest(font), font.index, {}))[2]
            glyphs |= {glyph: (font.widths[glyph], text) for glyph, text in font.to_unicode.items()}
        return Face(*self._writer.write(stream), used, inspection)
