"""Printing SVGs on cards, and drawing the same files with Chromium."""

import os
import subprocess
from functools import reduce

import pikepdf
from PIL import Image, ImageChops, ImageFilter, ImageOps

from tests.support.browser import QUIET
from tests.support.pdf import Box
from tests.support.project import ROOT

# At 127 dpi a millimeter is five pixels.
DPI, SIDE_MM, SIDE = 127, 40, 200
COLUMNS = 8


def print_pictures(project, names):
    """Each picture in a white square, as the PDF shows it, and the build's messages."""
    project.template("card.html.j2", '<img class="sample" src="{{ card.image }}">')
    project.template(
        "card.css",
        f".sample {{ position: absolute; top: 0; left: 0; width: {SIDE_MM}mm; height: {SIDE_MM}mm;"
        " object-fit: contain }",
    )
    project.write("cards.yaml", "".join(f"- {{id: c{n}, image: {name}}}\n" for n, name in enumerate(names)))
    result = project.build("--jobs", "1")
    squares = []
    for page in project.pdf().pages:
        # Drawing large and reducing evens out where a card starts inside a pixel.
        sheet = page.image(DPI * 3)
        for card in page.cards:
            left, top = card.cut[:2]
            box = [round(side * DPI * 3 / 25.4) for side in Box(left, top, left + SIDE_MM, top + SIDE_MM)]
            squares.append(sheet.crop(box).resize((SIDE, SIDE), Image.Resampling.BOX))
    return squares, result.err


def chromium_pictures(chromium, paths, folder):
    """Each picture in a white square, as Chromium shows it with the built-in fonts."""
    images = "".join(f'<img src="{path.as_uri()}">' for path in paths)
    style = f"body {{ margin: 0; width: {COLUMNS * SIDE}px }}"
    style += f"img {{ float: left; width: {SIDE}px; height: {SIDE}px; object-fit: contain }}"
    (folder / "page.html").write_text(f"<style>{style}</style>{images}", encoding="utf-8")
    (folder / "fonts.conf").write_text(
        f"<fontconfig><dir>{ROOT / 'fonts'}</dir><cachedir>{folder}</cachedir></fontconfig>", encoding="utf-8"
    )
    height = (len(paths) // COLUMNS + 2) * SIDE
    options = ["--headless", "--hide-scrollbars", "--force-color-profile=srgb", *QUIET]
    # Chromium does not start as root with its sandbox.
    options += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    options += [f"--user-data-dir={folder / 'profile'}", f"--window-size={COLUMNS * SIDE},{height}"]
    subprocess.run(
        [chromium, *options, f"--screenshot={folder / 'page.png'}", (folder / "page.html").as_uri()],
        env=os.environ | {"FONTCONFIG_FILE": str(folder / "fonts.conf")},
        check=True,
        capture_output=True,
    )
    page = Image.open(folder / "page.png").convert("RGB")
    corners = ((n % COLUMNS * SIDE, n // COLUMNS * SIDE) for n in range(len(paths)))
    return [page.crop((x, y, x + SIDE, y + SIDE)) for x, y in corners]


def share_that_differs(one, other):
    """The share of pixels that are clearly unlike all those near the same spot in the other picture."""
    excess = Image.new("RGB", one.size)
    for image, reference in ((one, other), (other, one)):
        above = ImageChops.subtract(image, reference.filter(ImageFilter.MaxFilter(3)))
        below = ImageChops.subtract(reference.filter(ImageFilter.MinFilter(3)), image)
        excess = ImageChops.lighter(excess, ImageChops.lighter(above, below))
    # No two renderers smooth a thin line alike, so a difference must be wider than a line.
    largest = reduce(ImageChops.lighter, excess.split()).filter(ImageFilter.MedianFilter(3))
    return sum(ImageOps.crop(largest, 2).histogram()[16:]) / (one.width * one.height)


def bitmaps_in(pdf):
    """The pictures in a PDF, without their transparency masks."""
    streams = (item for item in pdf.objects.objects if isinstance(item, pikepdf.Stream))
    images = [stream for stream in streams if stream.get("/Subtype") == "/Image"]
    masks = {image.SMask.objgen for image in images if "/SMask" in image}
    return [image for image in images if image.objgen not in masks]
