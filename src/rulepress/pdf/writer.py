"""Writing pages of placed faces and lines as a PDF."""

import io
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import pydyf

from rulepress.impose.geometry import MARK_WIDTH
from rulepress.impose.sheets import Sheet
from rulepress.model.sizes import POINTS_PER_MM
from rulepress.pdf.embed import Embedder, Subsetter, ask_not_to_scale

_COSINE_SINE = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}
_DUPLEX = {"": "", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


class Writer(NamedTuple):
    """Writes sheets as a PDF, with the fonts that their faces use."""

    font_files: Mapping[str, Path]
    subsetter: Subsetter

    def write(self, sheets: Iterable[Sheet], title: str, language: str, flip: str = "") -> bytes:
        """`flip` is given for a two-sided print."""
        pdf = pydyf.PDF()
        embedder = Embedder(pdf, self.font_files, self.subsetter)
        for sheet in sheets:
            _add_page(pdf, embedder, sheet)
        embedder.finish()
        pdf.info["Title"] = pydyf.String(title)
        pdf.info["Producer"] = pydyf.String("Rulepress")
        pdf.catalog["Lang"] = pydyf.String(language.replace("_", "-"))
        ask_not_to_scale(pdf, _DUPLEX[flip])
        output = io.BytesIO()
        pdf.write(output, b"1.7", identifier=False, compress=True)
        return output.getvalue()


def _add_page(pdf: Any, embedder: Embedder, sheet: Sheet) -> None:
    def point(x: float, y: float) -> str:
        return _numbers(x + sheet.shift[0], sheet.size.height - y - sheet.shift[1])

    names: dict[bytes, str] = {}
    content = []
    for face, size, slot, bleed in sheet.placed:
        name = names.setdefault(embedder.add(face), f"F{len(names)}")
        cosine, sine = _COSINE_SINE[slot.turn]
        # The face's lower left corner, turned about the slot's center.
        x = slot.x - cosine * size.width / 2 - sine * size.height / 2
        y = slot.y - sine * size.width / 2 + cosine * size.height / 2
        clip = _numbers(-bleed, -bleed, *size.grown(bleed))
        content.append(f"q {cosine} {-sine} {sine} {cosine} {point(x, y)} cm {clip} re W n /{name} Do Q")
    for lines, style in ((sheet.marks, "0 G"), (sheet.folds, "0.4 G [4 3] 0 d")):
        if lines:
            content.append(f"{_numbers(MARK_WIDTH)} w {style}")
            content += (f"{point(x1, y1)} m {point(x2, y2)} l S" for x1, y1, x2, y2 in lines)
    stream = pydyf.Stream(content, compress=True)
    pdf.add_object(stream)
    forms = pydyf.Dictionary({name: reference for reference, name in names.items()})
    page = {
        "Type": "/Page",
        "Parent": pdf.pages.reference,
        "MediaBox": f"[0 0 {_numbers(*sheet.size)}]",
        "Contents": stream.reference,
        "Resources": pydyf.Dictionary({"XObject": forms}),
    }
    pdf.add_page(pydyf.Dictionary(page))


def _numbers(*lengths: float) -> str:
    return " ".join(f"{length * POINTS_PER_MM + 0.0:.3f}".rstrip("0").rstrip(".") for length in lengths)
