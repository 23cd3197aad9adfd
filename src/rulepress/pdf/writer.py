"""Write sheets of placed faces and lines as a PDF."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import pydyf

from rulepress.impose.geometry import MARK_WIDTH, Line
from rulepress.impose.sheets import FacePart, Placed, Ring, Sheet
from rulepress.model.drawing import Face, PdfObject
from rulepress.model.ids import stable_digest
from rulepress.model.outline import Outline, Point, Rectangle
from rulepress.model.sizes import MAX_BLEED, POINTS_PER_MM, Size
from rulepress.pdf.embed import Embedder, Subsetter, ask_not_to_scale


# Sheet after sheet has the same places and marks.
@lru_cache(maxsize=1024)
def pdf_numbers(*lengths: float) -> str:
    """Convert lengths in mm to points, in PDF syntax."""
    return " ".join(f"{length * POINTS_PER_MM + 0.0:.3f}".rstrip("0").rstrip(".") for length in lengths)


_COSINE_SINE = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}
DUPLEX_NAMES = {"": "", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
# A dark line on a wider pale one shows on any art.
_UNDER_LINE = f"{pdf_numbers(0.36)} w 0.9 G"
_ON_ART = f"{pdf_numbers(0.12)} w 0.25 G"
# How far the control points of a quarter circle are from its ends, as a fraction of the radius.
_BEZIER_ARC = 0.5523


class Writer(NamedTuple):
    """A writer of sheets as a PDF, with the fonts that their faces use."""

    font_files: Mapping[str, Path]
    subsetter: Subsetter

    def write(self, sheets: Iterable[Sheet], title: str, language: str, flip: str = "") -> bytes:
        """Return a PDF of these sheets. Give `flip` for a two-sided print."""
        pdf = pydyf.PDF()
        embedder = Embedder(pdf, self.font_files, self.subsetter)
        for sheet in sheets:
            _add_page(pdf, embedder, sheet)
        embedder.finish()
        pdf.info["Title"] = pydyf.String(title)
        pdf.info["Producer"] = pydyf.String("Rulepress")
        pdf.catalog["Lang"] = pydyf.String(language.replace("_", "-"))
        ask_not_to_scale(pdf, DUPLEX_NAMES[flip])
        output = io.BytesIO()
        pdf.write(output, b"1.7", identifier=False, compress=True)
        return output.getvalue()


def _add_page(pdf: Any, embedder: Embedder, sheet: Sheet) -> None:
    names: dict[bytes, str] = {}
    content = []
    references: dict[object, bytes] = {}
    for placed in sheet.placed:
        face, clip = placed.face, placed.clip
        if (key := (face.root, clip)) not in references:
            references[key] = embedder.add(clipped(face, placed.size, clip) if clip else face)
        name = names.setdefault(references[key], f"F{len(names)}")
        content.append(f"q {_position(sheet, placed)} /{name} Do Q")
    stream = pydyf.Stream([*content, *_lines(sheet)], compress=True)
    pdf.add_object(stream)
    forms = pydyf.Dictionary({name: reference for reference, name in names.items()})
    page = {
        "Type": "/Page",
        "Parent": pdf.pages.reference,
        "MediaBox": f"[0 0 {pdf_numbers(*sheet.size)}]",
        "Contents": stream.reference,
        "Resources": pydyf.Dictionary({"XObject": forms}),
    }
    if sheet.trim:
        x, y = (sheet.size.width - sheet.trim.width) / 2, (sheet.size.height - sheet.trim.height) / 2
        page["BleedBox"] = page["MediaBox"]
        page["TrimBox"] = f"[{pdf_numbers(x, y, x + sheet.trim.width, y + sheet.trim.height)}]"
    pdf.add_page(pydyf.Dictionary(page))


def _point(sheet: Sheet, x: float, y: float) -> str:
    return pdf_numbers(x + sheet.shift[0], sheet.size.height - y - sheet.shift[1])


def _position(sheet: Sheet, placed: Placed) -> str:
    """Return the operators that move to the face's place, and clip to its visible part."""
    size, slot, bleed = placed.size, placed.slot, placed.bleed
    cosine, sine = _COSINE_SINE[slot.turn]
    # The face's lower left corner, turned about the slot's center.
    x = slot.x - cosine * size.width / 2 - sine * size.height / 2
    y = slot.y - sine * size.width / 2 + cosine * size.height / 2
    left, top, shown = placed.window or FacePart(0, 0, size)
    clip = pdf_numbers(left - bleed, size.height - top - shown.height - bleed, *shown.grown(bleed))
    return f"{cosine} {-sine} {sine} {cosine} {_point(sheet, x, y)} cm {clip} re W n"


def _lines(sheet: Sheet) -> Iterator[str]:
    point = partial(_point, sheet)

    def strokes(lines: list[Line]) -> list[str]:
        return [f"{point(x1, y1)} m {point(x2, y2)} l S" for x1, y1, x2, y2 in lines]

    on_art = strokes(sheet.cuts) + [_circle(sheet, ring) for ring in sheet.rings]
    thin = f"{pdf_numbers(MARK_WIDTH)} w"
    for style, paths in (
        (f"{thin} 0 G", strokes(sheet.marks)),
        (f"{thin} 0.4 G [4 3] 0 d", strokes(sheet.folds)),
        (f"{thin} 0.6 G [] 0 d", strokes(sheet.hatching)),
        (f"{_UNDER_LINE} [] 0 d", on_art),
        (_ON_ART, on_art),
        (f"{_UNDER_LINE} [3 6] 0 d", strokes(sheet.creases)),
        (_ON_ART, strokes(sheet.creases)),
    ):
        yield from (style, *paths) if paths else ()
    for first, *rest in sheet.solids:
        yield f"0 g {point(*first)} m {' '.join(f'{point(*corner)} l' for corner in rest)} f"


def _circle(sheet: Sheet, ring: Ring) -> str:
    def at(dx: float, dy: float) -> str:
        return _point(sheet, ring.x + dx * ring.radius, ring.y + dy * ring.radius)

    arcs = (
        f"{at(x - _BEZIER_ARC * y, y + _BEZIER_ARC * x)} "
        f"{at(_BEZIER_ARC * x - y, _BEZIER_ARC * y + x)} {at(-y, x)} c"
        for x, y in _COSINE_SINE.values()
    )
    return f"{at(1, 0)} m {' '.join(arcs)} s"


def cut_out(face: Face, outline: Outline) -> Face:
    """Clip a face to its outline, as it looks once cut. A rectangle is clipped when it is placed."""
    return face if isinstance(outline, Rectangle) else clipped(face, outline.size, outline.polygon())


def clipped(face: Face, size: Size, polygon: Sequence[Point]) -> Face:
    """Return the face clipped to a polygon, whose points are in mm from its top left corner."""
    first, *rest = (pdf_numbers(x, size.height - y) for x, y in polygon)
    content = f"{first} m {' '.join(f'{point} l' for point in rest)} h W n /Face Do".encode()
    box = pdf_numbers(-MAX_BLEED, -MAX_BLEED, size.width + MAX_BLEED, size.height + MAX_BLEED)
    head = (
        f"<</Type /XObject/Subtype /Form/BBox [{box}]/Length {len(content)}"
        f"/Resources <</XObject <</Face @{face.root}@>>>>>>"
    ).encode()
    root = stable_digest(head, content)
    return face._replace(root=root, objects={**face.objects, root: PdfObject(head, content)})
