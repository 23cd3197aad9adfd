"""Draw faces and pages as pictures for a browser, only when they are asked for."""

import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias
from weakref import WeakValueDictionary

from rulepress.model.drawing import Face
from rulepress.model.findings import Region
from rulepress.model.game import Game
from rulepress.model.ids import stable_digest
from rulepress.model.options import Edition
from rulepress.model.outline import Outline, Rectangle
from rulepress.model.pieces import Flow, Pieces, Side
from rulepress.model.sizes import MM_PER_INCH, Paper, Size
from rulepress.pdf.subset import Subset
from rulepress.pdf.writer import Writer
from rulepress.pipeline.producer import PagesWanted, Producer
from rulepress.pipeline.typesetter import CachingTypesetter

if TYPE_CHECKING:
    from PIL.Image import Image

# How much the preview shows past a cut, in mm.
BLEED = 3.0
_CARD_CORNER = 3.0
_SMALLEST_CARD = 40.0
_PAGE_SIZED = 160.0
# For a piece and for a page.
_PIXELS = {"preview": (900, 1800), "site": (640, 1400)}
_GLYPH_BLOCK = 128
_MASK_SCALE = 3


@dataclass(frozen=True, eq=False)
class FacePicture:
    """A face that can be drawn."""

    name: str
    face: Face
    outline: Outline
    fonts: dict[str, Path]

    @property
    def size(self) -> Size:
        return self.outline.size

    @property
    def regions(self) -> tuple[Region, ...]:
        return self.face.inspection.regions


@dataclass(frozen=True, eq=False)
class PagePicture:
    """A page that can be drawn, and the words on it."""

    name: str
    pdf: bytes
    index: int
    size: Size
    text: str
    regions: tuple[Region, ...]


Picture: TypeAlias = FacePicture | PagePicture


def corner_radius(outline: Outline) -> float:
    """Return the radius with which corners are shown, in mm.

    Cards look as they do after a corner rounder, and tokens and boards as they are cut.
    """
    is_card_sized = all(_SMALLEST_CARD <= side <= _PAGE_SIZED for side in outline.size)
    return _CARD_CORNER if isinstance(outline, Rectangle) and is_card_sized else 0


def pixels_for(picture: Picture, place: Literal["preview", "site"]) -> int:
    """Return the length of a picture's longer side. A board or a box has as much on it as a page."""
    is_page_sized = isinstance(picture, PagePicture) or max(picture.size) > _PAGE_SIZED
    return _PIXELS[place][is_page_sized]


def first_paper(game: Game, name: str) -> Paper:
    """Return the first paper that a document is printed on."""
    printed = (edition for edition in game.editions if not edition.documents or name in edition.documents)
    return next(printed, Edition()).papers[0]


class PictureStore:
    """A registry of pictures, named by their content. Each can be drawn for as long as something holds it."""

    def __init__(self, typesetter: CachingTypesetter) -> None:
        self._typesetter = typesetter
        self._pictures: WeakValueDictionary[str, Picture] = WeakValueDictionary()
        self._subsets: dict[tuple[Path, int, int], tuple[set[int], Subset]] = {}

    def named(self, name: str) -> Picture | None:
        return self._pictures.get(name)

    def of_sides(
        self, producer: Producer, pieces: Pieces, sides: Sequence[Side], *, keep_faulty: bool = True
    ) -> list[Picture | None]:
        """Typeset sides as pictures.

        With `keep_faulty`, one that is laid out but fails a check is pictured too.
        """
        faces = producer.faces(sides, pieces.size, low_ink=producer.options.low_ink, keep_faulty=keep_faulty)
        fonts, outline = producer.version.source.assets.fonts, pieces.outline
        by_root: dict[str, Picture] = {}
        # Most cards share their back.
        for root, face in {face.root: face for face in faces if face}.items():
            # A face's root names its fonts, but does not cover their files.
            name = stable_digest(
                root, repr((outline, face.inspection.regions)), [file for file, _, _ in face.fonts.values()]
            )
            by_root[root] = self._pictures.setdefault(name, FacePicture(name, face, outline, fonts))
        return [by_root[face.root] if face else None for face in faces]

    def of_pages(self, producer: Producer, name: str, flow: Flow) -> list[PagePicture]:
        """Typeset a document's pages as pictures, on the first paper that it is printed on."""
        from rulepress.pdf.text import read_pages

        paper = first_paper(producer.version.game, name)
        (pages,) = producer.pages([PagesWanted(flow, paper, producer.options.low_ink)], keep_faulty=True)
        if not pages:
            return []
        regions = defaultdict(list)
        for region in pages.inspection.regions:
            regions[region.page].append(region)
        whole = stable_digest(pages.pdf, repr(pages.inspection.regions))
        names = [stable_digest(whole, index) for index in range(pages.pages)]
        found = [picture for name in names if isinstance(picture := self.named(name), PagePicture)]
        if len(found) < len(names):
            found = [
                PagePicture(names[index], pages.pdf, index, size, text, tuple(regions[index]))
                for index, (size, text) in enumerate(read_pages(pages.pdf))
            ]
            self._pictures.update((picture.name, picture) for picture in found)
        return found

    def draw(self, pictures: Sequence[Picture], pixels: int, bleed: float = 0) -> Iterator["Image"]:
        """Draw the pictures.

        `pixels` is the length of the longer side. Neighbors of one size are drawn from one PDF.
        """
        from rulepress.pdf.raster import draw_faces, draw_pages, frame_around

        for _, run in groupby(pictures, lambda picture: (type(picture), picture.size)):
            alike = list(run)
            if faces := [picture for picture in alike if isinstance(picture, FacePicture)]:
                shown = faces[0].size.grown(bleed)
                frame = frame_around(shown, pixels * MM_PER_INCH / max(shown))
                writer = Writer(faces[0].fonts, self._subset)
                yield from draw_faces(writer, [picture.face for picture in faces], faces[0].size, frame)
            for page in alike:
                if isinstance(page, PagePicture):
                    yield from draw_pages(page.pdf, [page.index], pixels * MM_PER_INCH / max(page.size))

    def cut_out(self, pictures: Sequence[Picture], pixels: int) -> Iterator["Image"]:
        """Draw the pictures as they lie on the table: all outside the cut is transparent."""
        masks: dict[Outline, Image] = {}
        for picture, image in zip(pictures, self.draw(pictures, pixels), strict=True):
            if isinstance(picture, FacePicture):
                if picture.outline not in masks:
                    masks[picture.outline] = _mask(picture.outline, image.width, image.height)
                image.putalpha(masks[picture.outline])
            yield image

    def _subset(self, path: Path, index: int, glyphs: tuple[int, ...]) -> Subset:
        """Return a large font subset that serves many cards. Subsetting is slower than drawing a card."""
        key = (path, index, path.stat().st_mtime_ns)
        known, subset = self._subsets.get(key, (set(), None))
        if subset is None or not known.issuperset(glyphs):
            known = known | _with_neighbors(path, index, glyphs)
            subset = self._typesetter.subset(path, index, tuple(sorted(known)))
            self._subsets[key] = known, subset
        return subset


def webp_bytes(image: "Image") -> bytes:
    output = io.BytesIO()
    image.save(output, "WEBP", quality=84, method=1)
    return output.getvalue()


def _mask(outline: Outline, width: int, height: int) -> "Image":
    """Draw the outline as a mask. It is drawn larger and then reduced, which smooths its edge."""
    from PIL import Image, ImageDraw

    mask = Image.new("L", (width * _MASK_SCALE, height * _MASK_SCALE))
    pen, scale = ImageDraw.Draw(mask), mask.width / outline.size.width
    if isinstance(outline, Rectangle):
        pen.rounded_rectangle((0, 0, mask.width, mask.height), corner_radius(outline) * scale, fill=255)
    else:
        pen.polygon([(x * scale, y * scale) for x, y in outline.polygon()], fill=255)
    return mask.reduce(_MASK_SCALE)


def _with_neighbors(path: Path, index: int, glyphs: tuple[int, ...]) -> set[int]:
    from fontTools.ttLib import TTFont

    with TTFont(path, fontNumber=index, lazy=True) as font:
        count = font["maxp"].numGlyphs
    blocks = {glyph // _GLYPH_BLOCK for glyph in glyphs}
    return {glyph for glyph in range(count) if glyph // _GLYPH_BLOCK in blocks}
