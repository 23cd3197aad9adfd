"""Refresh the pictures in docs/images/ from real builds: python -m tools.pictures"""

import io
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageOps

from rulepress import cli
from rulepress.runtime.files import write_files
from tools.examples import ROOT, run_examples
from tools.screenshots import screenshots

_BACKGROUND = "#e9e3d8"
_GAP = 18
# The first row of poker cards on A4, in mm.
_ROW_TOP, _CARD_LEFT, _CARD_WIDTH, _CARD_HEIGHT = 15.15, 9.75, 63.5, 88.9
_BLEED = 3


def page(folder: Path, name: str, number: int = 0, dpi: int = 64) -> Image.Image:
    """Render a page of the PDF below `folder` whose name ends with `name`."""
    document = pypdfium2.PdfDocument(next(folder.rglob(f"*{name}.pdf")).read_bytes())
    # Shrinking a larger picture keeps thin lines thin.
    large: Image.Image = document[number].render(scale=3 * dpi / 72).to_pil().convert("RGB")
    return large.reduce(3)


def card(folder: Path, name: str, slot: int, dpi: int = 110) -> Image.Image:
    """Render one poker card from the first A4 sheet of a PDF."""
    left, top = _CARD_LEFT + slot % 3 * _CARD_WIDTH, _ROW_TOP + slot // 3 * _CARD_HEIGHT
    x1, y1, x2, y2 = (round(mm * dpi / 25.4) for mm in (left, top, left + _CARD_WIDTH, top + _CARD_HEIGHT))
    return page(folder, name, dpi=dpi).crop((x1, y1, x2, y2))


def cutting(folder: Path, dpi: int = 90) -> Image.Image:
    """Render the top of the Automa's first duplex sheet on A4, with a red line along each cut."""
    sheet = page(folder, "cards-en-a4-duplex", dpi=dpi)
    draw, scale = ImageDraw.Draw(sheet), dpi / 25.4
    # The cards lie on their sides, two by four around the middle of the sheet.
    for side in (-1, 1):
        for mm in (_BLEED, _BLEED + _CARD_HEIGHT):
            x = sheet.width / 2 + side * mm * scale
            draw.line((x, 9 * scale, x, sheet.height), "red", 2)
    for row in (1, 2):
        top = sheet.height / 2 - (row * (_CARD_WIDTH + 2 * _BLEED) - _BLEED) * scale
        for y in (top, top + _CARD_WIDTH * scale):
            draw.line((10 * scale, y, sheet.width - 10 * scale, y), "red", 2)
    return sheet.crop((0, 0, sheet.width, sheet.height // 3))


def side_by_side(*images: Image.Image) -> Image.Image:
    framed = [ImageOps.expand(image, 1, "#b9ae9b") for image in images]
    size = (
        sum(image.width + _GAP for image in framed) + _GAP,
        max(image.height for image in framed) + 2 * _GAP,
    )
    strip, left = Image.new("RGB", size, _BACKGROUND), _GAP
    for image in framed:
        strip.paste(image, (left, _GAP))
        left += image.width + _GAP
    return strip


def pictures(work: Path) -> Iterator[tuple[str, Image.Image]]:
    """Build in the folder `work`, and yield each picture with its name."""
    out = work / "bundled"
    for command in (
        "build",
        "build heaven-and-ale --layout fold",
        "build heaven-and-ale --low-ink",
        "calibrate",
    ):
        if cli.run(["-C", str(ROOT), *command.split(), "--lang", "en", "--paper", "a4", "--out", str(out)]):
            sys.exit("The bundled games do not build.")
    fronts, duplex = "cards-en-a4", "cards-en-a4-duplex"
    yield "pages", side_by_side(page(out, fronts), page(out, "rules-en-a4"), page(out, "aid-en-a4", 1))
    sheets = ((fronts, 0), (duplex, 0), (duplex, 1), (f"{fronts}-fold", 0))
    yield "layouts", side_by_side(*(page(out, name, number, dpi=38) for name, number in sheets))
    yield "low-ink", side_by_side(card(out, fronts, 2), card(out, f"{fronts}-low-ink", 2))
    yield "calibration", side_by_side(page(out, "calibration-en-a4", 1, dpi=56))
    yield "cutting", side_by_side(cutting(out))
    yield from guide_pictures(work)
    yield from example_pictures(work)
    if browser := shutil.which("chromium") or shutil.which("google-chrome"):
        yield from screenshots(browser, work / "web")


def guide_pictures(work: Path) -> Iterator[tuple[str, Image.Image]]:
    """Yield the pictures of what the docs' examples print."""
    harbor, rival, ale = work / "playtest", work / "automa", work / "translating"
    for part, folder in (("guides", harbor), ("guides", rival), ("reference", ale)):
        run_examples(ROOT / "docs" / part / f"{folder.name}.md", folder)
    yield "playtest", side_by_side(*(card(harbor, "cards-en-a4", slot, 80) for slot in (0, 2, 5)))
    sheets = [page(harbor, f"{kind}-since-week-1-en-a4") for kind in ("errata", "cards-reprint")]
    yield "errata", side_by_side(*(sheet.crop((0, 0, sheet.width, sheet.height // 2)) for sheet in sheets))
    yield "rival", side_by_side(*(card(rival, "cards-en-a4", slot, 90) for slot in (0, 4)))
    yield "draft", side_by_side(card(ale, "cards-pl-a4-draft", 2))


def example_pictures(work: Path) -> Iterator[tuple[str, Image.Image]]:
    """Yield the pictures of the projects in examples/."""
    aid, game = work / "aid", work / "game"
    for out in (aid, game):
        cli.run(
            [
                "-C",
                str(ROOT / "examples" / out.name),
                "build",
                "--lang",
                "en",
                "--paper",
                "a4",
                "--out",
                str(out),
            ]
        )
    yield "documents-aid", side_by_side(*(page(aid, "aid-en-a4", side, dpi=80) for side in (0, 1)))
    rules = [page(game, "rules-en-a4", number, dpi=57) for number in (0, 2)]
    sheets = (("complete-en-a4-duplex", 6), ("board-en-a4", 0), ("box-en-a4", 0))
    yield "game", side_by_side(*rules, *(page(game, name, number, dpi=40) for name, number in sheets))


def as_png(image: Image.Image) -> bytes:
    data = io.BytesIO()
    image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(data, "PNG", optimize=True)
    return data.getvalue()


if __name__ == "__main__":
    folder = ROOT / "docs" / "images"
    with tempfile.TemporaryDirectory() as scratch:
        write_files(
            ((folder / f"{name}.png", as_png(image)) for name, image in pictures(Path(scratch))), folder
        )
