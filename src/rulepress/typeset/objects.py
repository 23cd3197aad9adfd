"""Convert painted streams into PDF objects that are named by their content."""

from typing import Any

import pydyf
from tinycss2.color4 import D50, D65

from rulepress.model.drawing import FONTS_REFERENCE, Face, PdfObject
from rulepress.model.ids import stable_digest

COLOR_SPACES = pydyf.Dictionary(
    {
        name: pydyf.Array(
            ("/Lab", pydyf.Dictionary({"WhitePoint": pydyf.Array(white), "Range": "[-125 125 -125 125]"}))
        )
        for name, white in (("lab-d50", D50), ("lab-d65", D65))
    }
)


class ObjectWriter:
    """A writer of PDF objects. `images` is WeasyPrint's table of pictures, each of which is written once.

    `stand_ins` has a stream to write in the place of a picture, by its id. Streams that are only drawn
    and not kept need not be `compressed`.
    """

    def __init__(
        self, images: dict[str, Any], stand_ins: dict[str, Any] | None = None, *, compressed: bool = True
    ) -> None:
        self._compressed = compressed
        self._stand_ins = stand_ins or {}
        self._images = images
        self._shared: dict[str, tuple[bytes, dict[str, PdfObject]]] = {}

    def write(self, stream: Any) -> tuple[str, dict[str, PdfObject]]:
        """Return the name of the stream's object, and all the objects that it needs."""
        objects: dict[str, PdfObject] = {}
        return self._syntax(stream, objects).decode().strip("@"), objects

    def _syntax(self, value: Any, objects: dict[str, PdfObject]) -> bytes:
        """Return `value` in PDF syntax. Streams and resources go into `objects`, and leave a reference."""
        if isinstance(value, pydyf.Stream):
            extra = {key: self._entry(key, child, objects) for key, child in value.extra.items()}
            compress = value.compress and self._compressed
            head, _, rest = pydyf.Stream(value.stream, extra, compress).data.partition(b"\nstream\n")
            return _reference(PdfObject(head, rest.removesuffix(b"\nendstream")), objects)
        if isinstance(value, dict):
            entries = (
                b"/%s %s" % (key.encode(), self._entry(key, child, objects))
                for key, child in value.items()
                if child != {}
            )
            return b"<<%s>>" % b"".join(entries)
        if isinstance(value, list):
            return b"[%s]" % b" ".join(self._syntax(child, objects) for child in value)
        if isinstance(value, Face):
            objects |= value.objects
            return f"@{value.root}@".encode()
        syntax: bytes = pydyf.Array([value]).data[1:-1]
        return syntax

    def _entry(self, key: str, value: Any, objects: dict[str, PdfObject]) -> bytes:
        if key == "Resources":
            resources = self._syntax(
                value | {"ColorSpace": COLOR_SPACES} if "ColorSpace" in value else value, objects
            )
            return _reference(PdfObject(resources, None), objects)
        if value is None and key == "Font":
            return f"@{FONTS_REFERENCE}@".encode()
        if value is not None and value is not COLOR_SPACES:
            return self._syntax(value, objects)
        if key not in self._shared:
            own: dict[str, PdfObject] = {}
            if value is None:
                picture, interpolate = self._images[key]["image"], self._images[key]["interpolate"]
                stream = self._stand_ins.get(picture.id) or picture.get_x_object(interpolate, 1)
                reference = self._syntax(stream, own)
            else:
                reference = _reference(PdfObject(self._syntax(value, own), None), own)
            self._shared[key] = reference, own
        reference, needed = self._shared[key]
        objects |= needed
        return reference


def _reference(pdf_object: PdfObject, objects: dict[str, PdfObject]) -> bytes:
    name = stable_digest(pdf_object.head, pdf_object.stream or b"")
    objects[name] = pdf_object
    return f"@{name}@".encode()
