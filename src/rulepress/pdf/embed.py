"""Embed typeset faces in a PDF, with one subset of each font for all of them."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import pydyf

from rulepress.model.drawing import FONTS_REFERENCE, Face, Glyphs, PdfObject
from rulepress.model.ids import stable_digest
from rulepress.pdf.subset import Subset, make_subset

Subsetter: TypeAlias = Callable[[Path, int, tuple[int, ...]], Subset]
_REFERENCE = re.compile(rb"@(\w+)@")
_SYMBOLIC = 4


class _SerializedObject(pydyf.Object):  # type: ignore[misc]
    """A PDF object whose bytes exist already."""

    def __init__(self, head: bytes, stream: bytes | None) -> None:
        super().__init__()
        self._head = head
        self._stream = stream

    @property
    def data(self) -> bytes:
        return (
            self._head if self._stream is None else b"%s\nstream\n%s\nendstream" % (self._head, self._stream)
        )

    @property
    def compressible(self) -> bool:
        return self._stream is None


class Embedder:
    """A collector of the objects and glyphs that faces bring to one PDF.

    Call `finish` after the last `add`.
    """

    def __init__(self, pdf: Any, font_files: Mapping[str, Path], subsetter: Subsetter = make_subset) -> None:
        self._pdf = pdf
        self._font_files = font_files
        self._subsetter = subsetter
        self._fonts: dict[str, tuple[str, int, Glyphs]] = {}
        self._font_dictionary = pydyf.Dictionary()
        self._references = {FONTS_REFERENCE: self._add(self._font_dictionary)}

    def add(self, face: Face) -> bytes:
        """Embed a face, and return the reference of its form. Objects already in the PDF are reused."""
        if face.root not in self._references:
            for name, (file, index, glyphs) in face.fonts.items():
                self._fonts.setdefault(name, (file, index, {}))[2].update(glyphs)
        return self._object(face.root, face.objects)

    def finish(self) -> None:
        """Subset and embed the fonts of all the added faces."""
        for name, (file, index, glyphs) in sorted(self._fonts.items()):
            if glyphs:
                subset = self._subsetter(self._font_files[file], index, tuple(sorted(glyphs)))
                self._font_dictionary[name] = self._font(subset, glyphs)

    def _add(self, pdf_object: Any) -> bytes:
        self._pdf.add_object(pdf_object)
        reference: bytes = pdf_object.reference
        return reference

    def _object(self, name: str, objects: Mapping[str, PdfObject]) -> bytes:
        if name not in self._references:
            head, stream = objects[name]
            head = _REFERENCE.sub(lambda match: self._object(match[1].decode(), objects), head)
            self._references[name] = self._add(_SerializedObject(head, stream))
        return self._references[name]

    def _font(self, subset: Subset, glyphs: Glyphs) -> bytes:
        tag = "".join(chr(65 + byte % 26) for byte in bytes.fromhex(stable_digest(subset.program))[:6])
        name = f"/{tag}+{subset.name}"
        is_cff = subset.program.startswith(b"OTTO")
        extra = {"Subtype": "/OpenType"} if is_cff else {"Length1": len(subset.program)}
        *box, ascent, descent, cap_height = subset.metrics
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": pydyf.Array(box),
            "ItalicAngle": subset.italic_angle,
            "Ascent": ascent,
            "Descent": descent,
            "CapHeight": cap_height,
            "StemV": 80,
            f"FontFile{3 if is_cff else 2}": self._add(pydyf.Stream([subset.program], extra, compress=True)),
        }
        descendant = {
            "Type": "/Font",
            "Subtype": f"/CIDFontType{0 if is_cff else 2}",
            "BaseFont": name,
            "CIDSystemInfo": "<</Registry (Adobe)/Ordering (Identity)/Supplement 0>>",
            "CIDToGIDMap": "/Identity",
            "W": pydyf.Array(f"{glyph} [{width}]" for glyph, (width, _) in sorted(glyphs.items())),
            "FontDescriptor": self._add(pydyf.Dictionary(descriptor)),
        }
        font = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": pydyf.Array([self._add(pydyf.Dictionary(descendant))]),
            "ToUnicode": self._add(pydyf.Stream(_to_unicode(glyphs), compress=True)),
        }
        return self._add(pydyf.Dictionary(font))


def _to_unicode(glyphs: Glyphs) -> list[str]:
    """Return the lines of a ToUnicode CMap, which makes text searchable."""
    pairs = [
        f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph, (_, text) in sorted(glyphs.items())
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe)/Ordering (UCS)/Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(pairs), 100):
        batch = pairs[start : start + 100]
        lines += (f"{len(batch)} beginbfchar", *batch, "endbfchar")
    return [*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"]


def ask_not_to_scale(pdf: Any, duplex: str = "") -> None:
    """Set the viewer preferences, so that the PDF prints at its true size.

    `duplex` is a PDF name such as DuplexFlipLongEdge, which some print dialogs take as their default.
    """
    preferences = pydyf.Dictionary({"DisplayDocTitle": "true", "PrintScaling": "/None"})
    if duplex:
        preferences["Duplex"] = f"/{duplex}"
    pdf.catalog["ViewerPreferences"] = preferences
