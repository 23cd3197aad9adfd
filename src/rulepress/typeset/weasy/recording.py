"""Record which box each PDF operator is written for, and read back what was painted."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.pdf.stream import Stream

from rulepress.typeset.paint.geometry import IDENTITY, Bounds, Point, operator, polygon_path, region_of
from rulepress.typeset.paint.glyphs import GlyphShapes, shapes_of
from rulepress.typeset.paint.layers import Layers
from rulepress.typeset.paint.operators import Owner, Owners, read_painting
from rulepress.typeset.paint.visibility import Canvas
from rulepress.typeset.weasy.patches import replaced_in_this_thread


@contextmanager
def recording_owners() -> Iterator[Owners]:
    """Record the box behind each operator that is painted inside the block.

    WeasyPrint announces each text and picture to its stream, for the sake of tagged PDFs.
    """
    owners: dict[Any, dict[int, Owner]] = {}
    original = Stream.marked

    @contextmanager
    def marked(stream: Any, box: Any, tag: str) -> Iterator[None]:
        start = len(stream.stream)
        with original(stream, box, tag):
            yield
        owner = Owner(box, isinstance(box, boxes.TextBox))
        owners.setdefault(stream, {}).update(dict.fromkeys(range(start, len(stream.stream)), owner))

    with replaced_in_this_thread(Stream, "marked", marked):
        yield owners


def canvas_of(stream: Any, owners: Owners, cut: Sequence[Point], layers: Layers) -> Canvas:
    """Read a painted stream into a canvas for the paint checks. `cut` is a polygon, in points."""
    fonts = {font.hash: font for font in stream._fonts.values()}

    @cache
    def shapes(name: str) -> GlyphShapes:
        return shapes_of(fonts[name])

    layers.next_piece()
    path = _cut_path(tuple(cut))
    return Canvas(read_painting(stream, owners, shapes), region_of(path, IDENTITY), path, layers)


@cache
def _cut_path(cut: tuple[Point, ...]) -> tuple[bytes, ...]:
    xs, ys = (sorted(set(sides)) for sides in zip(*cut, strict=True))
    if len(xs) == len(ys) == 2:
        return (operator("re", xs[0], ys[0], xs[1] - xs[0], ys[1] - ys[0]),)
    return polygon_path(cut)


def draw_frames(stream: Any, areas: Sequence[Bounds], piece: Bounds) -> None:
    """Mark faults in red, for a draft or the preview. What lies beyond the piece is marked at its edge."""
    if not areas:
        return
    left, bottom, right, top = piece.grown(-2)
    with stream.artifact(), stream.stacked():
        stream.transform(*_inverse(stream.ctm.values))
        stream.set_alpha(1, stroke=True)
        stream.stream += (b"1 0 0 RG", b"1.2 w")
        for area in areas:
            x0, y0, x1, y1 = area.grown(1.5)
            x0, y0 = min(max(x0, left), right - 6), min(max(y0, bottom), top - 6)
            x1, y1 = max(min(x1, right), left + 6), max(min(y1, top), bottom + 6)
            stream.rectangle(x0, y0, x1 - x0, y1 - y0)
            stream.stroke()


def _inverse(matrix: Sequence[float]) -> tuple[float, ...]:
    """Invert a matrix that only scales and moves."""
    a, _, _, d, e, f = matrix
    return 1 / a, 0, 0, 1 / d, -e / a, -f / d
