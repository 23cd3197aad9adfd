"""How a picture sits in its frame, and finished card pictures."""

import io

import pytest
from PIL import Image, ImageOps

from tests.pictures.support import bitmaps_in
from tests.pictures.svg_samples import quarters, svg
from tests.pictures.test_bitmaps import BLUE, GREEN, RED, YELLOW, near, saved
from tests.support.pdf import Pdf
from tests.support.project import ROOT
from tools.examples import run_examples

WHITE, GRAY, PINK = (255, 255, 255), (90, 90, 90), (255, 0, 255)
STRIPES = [RED, GREEN, BLUE, YELLOW, GRAY]


def colors(demo, *points):
    """For each card, the colors at these points, in mm from the upper left corner of its cut."""
    found = []
    for page in demo.pdf().pages:
        image = page.image(127)
        for left, top, *_ in (card.cut for card in page.cards):
            found.append([image.getpixel((int((left + x) * 5), int((top + y) * 5))) for x, y in points])
    return found


def write_cards(demo, *images):
    demo.write("cards.yaml", "".join(f"- {{id: c{n}, image: {image}}}\n" for n, image in enumerate(images)))


@pytest.mark.parametrize(
    "frame",
    [
        '<img src="{{ card.image }}" style="display: block; width: 50mm; height: 50mm; object-fit: cover">',
        '<div style="width: 50mm; height: 50mm; background: url({{ card.image }}) center / cover"></div>',
    ],
)
@pytest.mark.parametrize("name", ["tower.png", "tower.svg"])
def test_a_picture_is_shown_whole_or_cropped_around_a_point_in_any_template(demo, frame, name):
    tower = Image.frombytes("RGB", (1, 5), bytes(level for color in STRIPES for level in color))
    demo.write("art/tower.png", saved(tower.resize((1000, 5000), Image.Resampling.NEAREST), "PNG"))
    rectangles = (
        f'<rect y="{n}" width="1" height="1" fill="rgb{color}"/>' for n, color in enumerate(STRIPES)
    )
    demo.write("art/tower.svg", svg("".join(rectangles), 'viewBox="0 0 1 5"'))
    demo.template("card.html.j2", frame)
    framings = ("", "top", "bottom", "50% 30%", "whole", "turn right left", "turn left left")
    write_cards(demo, *(f"{name} {words}" for words in framings))
    messages = demo.build().err
    assert colors(demo, (25, 2), (25, 48), (2, 25)) == [
        near([BLUE] * 3),
        near([RED] * 3),
        near([GRAY] * 3),
        near([GREEN] * 3),
        near([RED, GRAY, WHITE]),
        near([GRAY] * 3),
        near([RED] * 3),
    ]
    assert messages.count("warning") == 1
    assert f"cards.yaml:1:19: warning: “art/{name}” loses 80% to its frame" in messages


def finished(size, bleed):
    """Four colors inside a gray line at the cut, and pink bleed."""
    line = min(size) // 45
    art = Image.open(io.BytesIO(quarters([side - 2 * (bleed + line) for side in size])))
    return saved(ImageOps.expand(ImageOps.expand(art, line, GRAY), bleed, PINK), "PNG")


@pytest.mark.quick
def test_a_finished_card_is_cut_to_size_and_turned(demo):
    demo.write("art/bare.png", finished((750, 1050), 0))
    demo.write("art/shop.png", finished((822, 1122), 36))
    demo.write("art/fine.png", finished((1100, 1500), 50))
    demo.write("art/odd.png", finished((868, 1168), 59))
    demo.write("art/wide.png", finished((1050, 750), 0))
    demo.write("art/wide-shop.png", finished((2250, 1650), 75))
    write_cards(demo, "bare.png", "shop.png", "fine.png", "odd.png bleed 5", "wide.png", "wide-shop.png")
    assert "warning" not in demo.build().err
    found = colors(demo, (0.35, 30), (63.1, 30), (20, 0.35), (2.2, 2.2), (61.3, 2.2))
    assert found == [near([GRAY] * 3 + [RED, GREEN])] * 4 + [near([GRAY] * 3 + [GREEN, YELLOW])] * 2


def test_a_finished_card_brings_its_own_bleed(demo):
    demo.write("art/shop.png", finished((822, 1122), 36))
    write_cards(demo, "shop.png", "shop.png bleed 0")
    demo.build("--bleed", "3")
    assert colors(demo, (-1.5, 30), (1, 30))[0][0] == pytest.approx(PINK, abs=6)
    assert colors(demo, (1, 30))[1] == near([PINK])


def test_a_landscape_photo_is_not_taken_for_a_finished_card(demo):
    demo.write("art/photo.png", quarters((1600, 1200)))
    write_cards(demo, "photo.png")
    assert "“art/photo.png” loses 46% to its frame" in demo.build().err
    assert colors(demo, (9, 9), (55, 9)) == [near([RED, GREEN])]


def test_a_deck_sets_the_framing_of_its_pictures_and_can_leave_the_stamp_off(demo):
    demo.write("art/odd.png", finished((868, 1168), 59))
    write_cards(demo, "odd.png", "odd.png bleed 0")
    demo.append("game.yaml", "    framing: bleed 5\n    stamp: false\n")
    demo.build()
    assert colors(demo, (0.5, 30)) == [near([GRAY]), near([PINK])]
    assert [card.text for card in demo.pdf().cards] == ["", ""]


def test_a_new_framing_is_an_erratum(demo):
    demo.write("art/a.png", quarters((900, 1800)))
    write_cards(demo, "a.png top", "a.png top left")
    demo.ok("release", "demo", "1")
    write_cards(demo, "a.png bottom", "a.png 0% 0%")
    changes = demo.ok("errata", "demo", "--since", "1").out
    assert "c0" in changes
    assert "c1" not in changes


def test_wrong_words_are_named_and_a_file_may_have_such_a_name(demo):
    demo.write("art/a.png top.png", quarters())
    write_cards(demo, "a.png top.png whole", "a.png top.png tpo", "a.png top.png 20% 120%")
    messages = demo.fails("build")
    assert "cards.yaml:1:" not in messages
    assert "cards.yaml:2:19: “tpo” does not say how to frame a picture" in messages
    assert "cards.yaml:3:19: 120% is more than the limit of 100%" in messages


def test_the_example_in_the_manual_prints(tmp_path):
    assert run_examples(ROOT / "docs" / "reference" / "pictures.md", tmp_path) == 3
    pdf = Pdf(next(tmp_path.rglob("*.pdf")))
    assert "Lighthouse" in pdf.text
    assert len(bitmaps_in(pdf)) == 2
