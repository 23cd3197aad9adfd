import itertools

import pytest

from tests.support.pdf import Pdf


def as_seen(point, flip, page):
    """A point of a back page, on the sheet turned like a page of a book."""
    return point if flip == "long" else (page.size[0] - point[0], page.size[1] - point[1])


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("bleed", ["0", "3"], ids=["upright", "turned"])
def test_the_offset_moves_only_the_backs_and_always_the_same_way(demo, flip, bleed):
    name = "cards-it-a4-duplex" + ("-short" if flip == "short" else "")
    demo.build("--flip", flip, "--bleed", bleed)
    front, back = demo.pdf(name).pages
    demo.build("--flip", flip, "--bleed", bleed, "--back-offset", "1.5,-2")
    moved_front, moved_back = demo.pdf(name).pages
    assert [card.cut for card in moved_front.cards] == [card.cut for card in front.cards]
    for card, moved in zip(back.cards, moved_back.cards, strict=True):
        (x, y), (moved_x, moved_y) = (as_seen(item.cut.center, flip, back) for item in (card, moved))
        assert (moved_x - x, moved_y - y) == pytest.approx((1.5, -2), abs=0.01)


def test_a_saved_offset_is_used_and_an_option_overrides_it(demo):
    (demo.root / "rulepress.yaml").write_text("# Ours\nmargin: 5\n")
    demo.build("--layout", "duplex")
    plain = demo.files()
    for offset in ("9,9", "1,-0.5"):
        demo.ok("calibrate", "--save", offset, "--paper", "a4")
    assert (demo.root / "rulepress.yaml").read_text() == "# Ours\nmargin: 5\nback-offset: 1,-0.5\n"
    demo.build("--layout", "duplex")
    assert "retro spostato di +1 / −0,5 mm" in demo.pdf("cards-it-a4-duplex").text
    demo.build("--layout", "duplex", "--back-offset", "0,0")
    assert demo.files() == plain


def test_a_wrong_settings_file_is_a_problem(demo):
    (demo.root / "rulepress.yaml").write_text("back-offset: 1\n")
    assert "rulepress.yaml:1:14: back-offset: expected X,Y" in demo.fails("build")


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_reading_is_the_offset_that_cancels_the_drift(demo, flip):
    """The sheet's own offset plays a printer whose backs land 2 mm to the right and 1.5 mm too high."""
    demo.ok("calibrate", "--paper", "a4", "--flip", flip, "--back-offset", "2,-1.5")
    front, back = Pdf(next(demo.output.parent.glob("calibration-*.pdf"))).pages
    assert front.color_at(105, 250) == front.color_at(30, 148.5) != (255, 255, 255)
    seen = back.image(508).convert("L").rotate(0 if flip == "long" else 180)
    chars = [(as_seen(char.box.center, flip, back), char.text) for char in back.chars if char.text.strip()]

    def dash(points):
        """The middle of the longest inked run: a dash, and not a numeral that the line crosses."""
        runs = itertools.groupby(
            points, lambda point: seen.getpixel((int(point[0] * 20), int(point[1] * 20))) < 100
        )
        longest = max((list(run) for inked, run in runs if inked), key=len)
        return longest[len(longest) // 2]

    def label(near):
        return "".join(text for point, text in sorted(chars) if near(*point))

    _, y = dash([(105, 165 + step / 10) for step in range(1100)])
    x, _ = dash([(15 + step / 10, 148.5) for step in range(1800)])
    assert label(lambda a, b: 90 < a < 105 and abs(b - y) < 2) == "−2"
    assert label(lambda a, b: 143 < b < 148 and abs(a - x) < 3.8) == "+1.5"
