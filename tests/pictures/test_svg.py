"""An SVG prints as Chromium shows it, and reaches nothing outside itself."""

import os
import shutil
from pathlib import Path

import pytest

from tests.pictures.support import bitmaps_in, chromium_pictures, print_pictures, share_that_differs
from tests.pictures.svg_samples import PIXELS, SQUARE, TEXT, VECTORS, data_address, quarters, svg
from tests.support.project import picture

BLURRED = '<filter id="f"><feGaussianBlur stdDeviation=".1"/></filter><g filter="url(#f)">{}</g>'


def differences(demo, chromium, paths, folder):
    printed, _ = print_pictures(demo, [path.name for path in paths])
    shown = chromium_pictures(chromium, paths, folder)
    assert len(printed) == len(paths)
    return {path.stem: share_that_differs(*pair) for path, *pair in zip(paths, printed, shown, strict=True)}


def test_each_feature_prints_as_chromium_shows_it(demo, program, tmp_path):
    paths = [demo.write(f"art/{name}.svg", source) for name, source in (VECTORS | PIXELS).items()]
    found = differences(demo, program("chromium"), paths, tmp_path)
    assert {name: share for name, share in found.items() if share > 0.004} == {}


@pytest.mark.skipif("RULEPRESS_SVGS" not in os.environ, reason="set RULEPRESS_SVGS to a folder of SVG files")
def test_a_folder_of_real_files_prints_as_chromium_shows_it(demo, program, tmp_path):
    shutil.copytree(Path(os.environ["RULEPRESS_SVGS"]), demo.game / "art")
    found = differences(demo, program("chromium"), sorted((demo.game / "art").glob("*.svg")), tmp_path)
    assert {name: share for name, share in found.items() if share > 0.02} == {}


@pytest.mark.quick
def test_what_weasyprint_draws_right_stays_vectors(demo):
    names = [demo.write(f"art/{name}.svg", source).name for name, source in VECTORS.items()]
    _, messages = print_pictures(demo, names)
    assert "warning" not in messages
    (photo,) = bitmaps_in(demo.pdf())
    # It is 60 of 100 units on a side of 40 mm, at 300 dpi.
    assert photo.Width == 284
    assert "Hill" in demo.pdf().text.replace(" ", "")


@pytest.mark.parametrize("wrapper", ["{}", BLURRED])
def test_a_coarse_bitmap_inside_an_svg_gets_a_warning(demo, wrapper):
    image = f'<image width="50" height="50" href="{data_address(picture((40, 40)), "png")}"/>'
    demo.write("art/a.svg", svg(wrapper.format(f'<g transform="scale(2)">{image}</g>')))
    _, messages = print_pictures(demo, ["a.svg"])
    assert "cards.yaml:1:19: warning: “art/a.svg” holds a bitmap that prints at 25 dpi" in messages


@pytest.mark.parametrize(
    "element",
    [
        '<image href="{}" width="9" height="9"/>',
        '<image xlink:href="{}" width="9" height="9"/>',
        '<filter id="g"><feImage href="{}"/></filter>' + SQUARE.format('filter="url(#g)"'),
    ],
)
@pytest.mark.parametrize("is_nested", [False, True])
def test_the_rasterizer_opens_no_file(demo, tmp_path, element, is_nested):
    (tmp_path / "outside.png").write_bytes(quarters())
    source = svg(BLURRED.format(element.format(tmp_path / "outside.png")))
    if is_nested:
        source = svg(f'<image width="9" height="9" href="{data_address(source.encode(), "svg+xml")}"/>')
    demo.write("art/a.svg", source)
    demo.write("cards.yaml", "- image: a.svg\n")
    assert "a.svg:1:1: " in (messages := demo.fails("build"))
    assert "outside.png" in messages


def test_a_font_of_the_system_is_never_used_and_the_stand_in_is_named(demo):
    for name, family in (("a", "DejaVu Sans"), ("b", "Fira Sans Condensed")):
        demo.write(
            f"art/{name}.svg", svg(BLURRED.format(TEXT.format(5, "", "Hill").replace("Alegreya", family)))
        )
    (asked, built_in), messages = print_pictures(demo, ["a.svg", "b.svg"])
    assert asked.convert("L").getextrema()[0] < 50
    assert share_that_differs(asked, built_in) == 0
    assert messages.count("warning") == 1
    assert "“art/a.svg” has text in “DejaVu Sans”, which prints in another font" in messages


def test_what_cannot_be_printed_is_refused(demo):
    bomb = "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 10 + "</g>" for n in range(7))
    cases = {
        svg(BLURRED.format(TEXT.format(5, "", "龍"))): "no font has its “龍”",
        svg("<flowRoot><flowPara>Hill</flowPara></flowRoot>"): "it has flowed text",
        svg("<foreignObject><p>Hill</p></foreignObject>"): "it has HTML text",
        svg(BLURRED.format(f'{bomb}<g id="g7"/>')): "more than the limit of 1,000,000 shapes",
        svg(f'<image href="{data_address(b"GIF89a", "gif")}"/>'): "a picture inside it is not",
        svg(f'<image href="{data_address(quarters()[:900], "png")}"/>'): "truncated",
    }
    for number, source in enumerate(cases):
        demo.write(f"art/{number}.svg", source)
    demo.write("cards.yaml", "".join(f"- image: {number}.svg\n" for number in range(len(cases))))
    lines = demo.fails("build").splitlines()
    for number, message in enumerate(cases.values()):
        assert any(f"{number}.svg:1:1: " in line and message in line for line in lines), message
