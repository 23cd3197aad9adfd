"""Refresh the pictures of docs/reference/gallery.md from examples/gallery: python -m tools.gallery"""

import io
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from rulepress import cli
from rulepress.runtime.files import write_files
from tools.examples import ROOT
from tools.pictures import page, side_by_side

_DPI = 125


def faces(project: Path, game: str, deck: str, pages: tuple[int, ...], *options: str) -> list[Image.Image]:
    """Build a deck with one face to a page, and render these pages. Each front is followed by its back."""
    out = Path(tempfile.mkdtemp(dir=project))
    command = f"build {game} --only {deck} --layout single --bleed 0 --jobs 1".split()
    if cli.run(["-C", str(project), *command, *options, "--out", str(out)]):
        sys.exit(f"The example {game} does not build.")
    return [page(out, "", number, _DPI) for number in pages]


def pictures(project: Path) -> Iterator[tuple[str, list[Image.Image]]]:
    """Yield the name and the faces of each picture in the gallery."""
    yield "classic", faces(project, "lantern", "cards", (0, 1, 2, 4, 3))
    yield "index", faces(project, "moonrise", "cards", (0, 2, 4, 6, 1))
    yield "prompt", faces(project, "table-talk", "cards", (0, 2, 4, 6, 1))
    harbormaster = faces(project, "saltwind", "harbormaster", (0, 2, 1))
    yield "split", harbormaster + faces(project, "saltwind", "smuggler", (0, 1))
    yield "recipe", faces(project, "saltwind", "buildings", (0, 2, 4, 1))
    yield "reference", faces(project, "saltwind", "summary", (0, 1))
    settings = project / "content" / "lantern" / "game.yaml"
    typed = settings.read_text(encoding="utf-8")
    themed = faces(project, "lantern", "cards", (4,), "--low-ink")
    for theme in ("plain", "night", "modern"):
        settings.write_text(typed.replace("parchment", theme), encoding="utf-8")
        themed = faces(project, "lantern", "cards", (4, 3)) + themed
    yield "themes", themed


def as_jpeg(image: Image.Image) -> bytes:
    """Encode as JPEG, since the 256 colors of a small PNG would break the gradients into bands."""
    data = io.BytesIO()
    image.save(data, "JPEG", quality=82, subsampling=0, optimize=True)
    return data.getvalue()


if __name__ == "__main__":
    folder = ROOT / "docs" / "images"
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(ROOT / "examples" / "gallery", Path(scratch) / "gallery")
        strips = [(folder / f"gallery-{name}.jpg", side_by_side(*cards)) for name, cards in pictures(copy)]
        write_files(((path, as_jpeg(strip)) for path, strip in strips), folder)
