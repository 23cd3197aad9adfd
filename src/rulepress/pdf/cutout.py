"""Faces that show only what lies inside their outline."""

from collections.abc import Sequence

from rulepress.model.drawing import Face, PdfObject
from rulepress.model.ids import stable_digest
from rulepress.model.outline import Outline, Point, Rectangle
from rulepress.model.sizes import MAX_BLEED, POINTS_PER_MM, Size


def cut_out(face: Face, outline: Outline) -> Face:
    """The face as it looks once it is cut. A rectangle needs no more than the place that it is put in."""
    return face if isinstance(outline, Rectangle) else clipped(face, outline.size, outline.polygon())


def clipped(face: Face, size: Size, polygon: Sequence[Point]) -> Face:
    first, *rest = (pdf_numbers(x, size.height - y) for x, y in polygon)
    content = f"{first} m {' '.join(f'{point} l' for point in rest)} h W n /Face Do".encode()
    box = pdf_numbers(-MAX_BLEED, -MAX_BLEED, size.width + MAX_BLEED, size.height + MAX_BLEED)
    head = (
        f"<</Type /XObject/Subtype /Form/BBox [{box}]/Length {len(content)}"
        f"/Resources <</XObject <</Face @{face.root}@>>>>>>"
    ).encode()
    root = stable_digest(head, content)
    return face._replace(root=root, objects={**face.objects, root: PdfObject(head, content)})


def pdf_numbers(*lengths: float) -> str:
    """Lengths in mm, as points in PDF syntax."""
    return " ".join(f"{length * POINTS_PER_MM + 0.0:.3f}".rstrip("0").rstrip(".") for length in lengths)
