"""Faces and pages as PNGs, drawn only when a browser asks for them."""

from dataclasses import dataclass
from pathlib import Path
from weakref import WeakValueDictionary

from rulepress.model.drawing import Face
from rulepress.model.ids import stable_digest
from rulepress.model.sizes import MM_PER_INCH, Size
from rulepress.pdf.subset import Subset
from rulepress.pdf.writer import Writer
from rulepress.pipeline.typesetter import CachingTypesetter

# How much shows past a card's cut. preview.css has the same figure.
BLEED = 3.0
_CARD_PIXELS = 900
_PAGE_DPI = 160.0
_MAX_BYTES = 48_000_000
_GLYPH_BLOCK = 128


@dataclass(frozen=True, eq=False)
class CardPicture:
    """A face that can be drawn."""

    name: str
    face: Face
    size: Size
    fonts: dict[str, Path]


@dataclass(frozen=True, eq=False)
class PagePicture:
    """A page that can be drawn."""

    name: str
    pdf: bytes
    index: int


Picture = CardPicture | PagePicture


class PictureStore:
    """The pictures on show, named by their content. Each can be drawn for as long as something holds it."""

    def __init__(self, typesetter: CachingTypesetter) -> None:
        self._typesetter = typesetter
        self._pictures: WeakValueDictionary[str, Picture] = WeakValueDictionary()
        self._drawn: dict[str, bytes] = {}
        self._subsets: dict[tuple[Path, int, int], tuple[set[int], Subset]] = {}

    def card(self, face: Face, size: Size, fonts: dict[str, Path]) -> Picture:
        # A face's root names its fonts, but does not cover their files.
        name = stable_digest(face.root, [file for file, _, _ in face.fonts.values()])
        return self._pictures.get(name) or self._add(CardPicture(name, face, size, fonts))

    def pages(self, pdf: bytes, count: int) -> list[Picture]:
        whole = stable_digest(pdf)
        names = (stable_digest(whole, index) for index in range(count))
        return [
            self._pictures.get(name) or self._add(PagePicture(name, pdf, index))
            for index, name in enumerate(names)
        ]

    def png(self, name: str) -> bytes | None:
        """None for an unknown name."""
        data = self._drawn.pop(name, None)
        if data is None:
            if (picture := self._pictures.get(name)) is None:
                return None
            data = self._draw(picture)
        self._drawn[name] = data
        excess = sum(map(len, self._drawn.values())) - _MAX_BYTES
        while excess > 0:
            excess -= len(self._drawn.pop(next(iter(self._drawn))))
        return data

    def _add(self, picture: Picture) -> Picture:
        self._pictures[picture.name] = picture
        return picture

    def _draw(self, picture: Picture) -> bytes:
        from rulepress.pdf.raster import draw_faces, draw_pages, frame_around, png_bytes

        if isinstance(picture, PagePicture):
            dpi = _PAGE_DPI
            (image,) = draw_pages(picture.pdf, [picture.index], dpi)
        else:
            shown = picture.size.grown(BLEED)
            dpi = _CARD_PIXELS * MM_PER_INCH / max(shown)
            writer = Writer(picture.fonts, self._subset)
            (image,) = draw_faces(writer, [picture.face], picture.size, frame_around(shown, dpi))
        return png_bytes(image, dpi, quickly=True)

    def _subset(self, path: Path, index: int, glyphs: tuple[int, ...]) -> Subset:
        """Cutting a font takes longer than drawing a card, so one generous cut serves many cards."""
        key = (path, index, path.stat().st_mtime_ns)
        known, subset = self._subsets.get(key, (set(), None))
        if subset is None or not known.issuperset(glyphs):
            known = known | _with_neighbors(path, index, glyphs)
            subset = self._typesetter.subset(path, index, tuple(sorted(known)))
            self._subsets[key] = known, subset
        return subset


def _with_neighbors(path: Path, index: int, glyphs: tuple[int, ...]) -> set[int]:
    from fontTools.ttLib import TTFont

    with TTFont(path, fontNumber=index, lazy=True) as font:
        count = font["maxp"].numGlyphs
    blocks = {glyph // _GLYPH_BLOCK for glyph in glyphs}
    return {glyph for glyph in range(count) if glyph // _GLYPH_BLOCK in blocks}
