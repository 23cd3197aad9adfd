"""Sheets, measured on the written PDFs to 0.1 mm."""

import itertools
import math
import re
from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rulepress.impose.geometry import DoesNotFitError
from rulepress.impose.grid import SheetRequest, plan_grid
from rulepress.impose.marks import add_marks
from rulepress.impose.sheets import Placed, Sheet
from rulepress.model.outline import Rectangle
from rulepress.model.sizes import CARD_SIZES, PAPERS, Size, parse_card_size, parse_paper
from tests.support.project import ICON, Project

SIZES = st.sampled_from([*CARD_SIZES, "88x63", "30x50", "100x140"])
ANY_PAPER = st.sampled_from([*PAPERS, "230x330"])
WAYS = st.sampled_from([("fronts", "long"), ("duplex", "long"), ("duplex", "short"), ("fold", "long")])


def overlap(first, second):
    return min(first.right, second.right) - max(first.left, second.left) > 0.01 and (
        min(first.bottom, second.bottom) - max(first.top, second.top) > 0.01
    )


def up(card):
    """Where the card's head points on the page, as its letters stand."""
    (turn,) = {char.turn for char in card.chars if char.text.isalnum()}
    return round(math.sin(math.radians(turn))), -round(math.cos(math.radians(turn)))


@settings(max_examples=45)
@given(
    SIZES, ANY_PAPER, WAYS, st.sampled_from([0, 1.5, 3]), st.lists(st.integers(1, 4), min_size=1, max_size=7)
)
@example("poker", "a4", ("duplex", "long"), 3, [1] * 7)
@example("poker", "a4", ("duplex", "short"), 3, [2] * 5)
@example("poker", "letter", ("duplex", "short"), 0, [3, 3, 3])
@example("mini-us", "a4", ("fold", "long"), 1.5, [3] * 4)
def test_every_back_lies_behind_its_front_and_nothing_leaves_the_page(
    tmp_path_factory, size, paper, way, bleed, counts
):
    layout, flip = way
    demo = Project(tmp_path_factory.mktemp("sheets"))
    demo.edit("game.yaml", "poker", size)
    # Only the odd cards have a back of their own.
    rows = (
        f"- {{id: F{n}, title: x, count: {count}, back: '{f'B{n}' if n % 2 else ''}'}}\n"
        for n, count in enumerate(counts)
    )
    demo.write("cards.yaml", "".join(rows))
    flags = ["--flip", flip] if layout == "duplex" else []
    result = demo.run("build", "--paper", paper, "--layout", layout, "--bleed", bleed, *flags)
    if result.status:
        assert "does not fit" in result.err
        return
    (name,) = demo.files()
    pdf = demo.pdf(name.removeprefix("demo-").removesuffix(".pdf"))
    width, height = parse_paper(paper).size
    for page in pdf.pages:
        assert page.cards
        assert page.size == pytest.approx((width, height), abs=0.01)
        ink = page.ink_box(dpi=254)
        assert min(ink.left, ink.top, width - ink.right, height - ink.bottom) >= 4.9
        assert not any(overlap(a.shown, b.shown) for a, b in itertools.combinations(page.cards, 2))
        # What continues a stub along its cut is drawn twice, light under dark.
        lines = [line for line, times in Counter(page.lines).items() if times == 1]
        marks = [line for line in lines if max(line.size) <= 4.01]
        for card in page.cards:
            assert sorted(card.cut.size) == pytest.approx(sorted(parse_card_size(size)), abs=0.1)
            assert card.shown == pytest.approx(card.cut.grown(bleed), abs=0.1)
            assert not any(overlap(card.shown.grown(-0.05), line.grown(0.05)) for line in lines)
            for x in (card.cut.left, card.cut.right):
                assert sum(mark.size[0] == 0 and abs(mark.left - x) < 0.1 for mark in marks) == 2
            for y in (card.cut.top, card.cut.bottom):
                assert sum(mark.size[1] == 0 and abs(mark.top - y) < 0.1 for mark in marks) == 2
    fronts = [(n, card) for n, page in enumerate(pdf.pages) for card in page.cards if "F" in card.text]
    assert Counter(re.search(r"F\d", card.text)[0] for _, card in fronts) == {
        f"F{n}": count for n, count in enumerate(counts)
    }
    assert len(pdf.cards) == len(fronts) * (1 if layout == "fronts" else 2)
    for n, front in fronts if layout != "fronts" else ():
        if layout == "fold":
            fold = max(pdf.pages[n].lines, key=lambda line: max(line.size))
            sideways, axis, reverse = fold.size[0] == 0, fold.center, pdf.pages[n]
        else:
            sideways, axis, reverse = flip == "long", (width / 2, height / 2), pdf.pages[n + 1]
        (x, y), (up_x, up_y) = front.cut.center, up(front)
        behind = (2 * axis[0] - x, y) if sideways else (x, 2 * axis[1] - y)
        (back,) = (card for card in reverse.cards if math.dist(card.cut.center, behind) < 0.1)
        number = int(front.text.partition("F")[2][0])
        assert back.text == (f"B{number}" if number % 2 else "Demo")
        assert up(back) == ((-up_x, up_y) if sideways else (up_x, -up_y))


@settings(max_examples=400)
@given(st.floats(15, 250), st.floats(15, 250), ANY_PAPER, WAYS, st.floats(0, 10), st.floats(0, 20))
def test_a_grid_keeps_its_margin_or_its_remedy_works(width, height, paper, way, bleed, margin):
    request = SheetRequest(Rectangle(Size(width, height)), parse_paper(paper), *way, bleed, margin)
    try:
        grid = plan_grid(request)
    except DoesNotFitError as error:
        if larger := re.search(r"--paper (\w+)", error.hint):
            assert (
                plan_grid(SheetRequest(request.outline, parse_paper(larger[1]), *way, bleed, margin)).capacity
                >= 1
            )
        return
    page = request.paper.size
    slots = [place(index) for index in range(grid.capacity) for place in (grid.front, grid.back)]
    add_marks(sheet := Sheet(page, []), grid, [Placed(None, grid.cut, slot) for slot in slots], [])
    for x1, y1, x2, y2 in sheet.marks:
        assert math.dist((x1, y1), (x2, y2)) >= 0.999
        assert min(x1, x2, y1, y2, page.width - max(x1, x2), page.height - max(y1, y2)) >= margin
    strip, *places = grid.strips()
    for x, y, _ in places:
        across, along = strip.turned() if grid.side_strips else strip
        assert (
            min(x - across / 2, y - along / 2, page.width - x - across / 2, page.height - y - along / 2)
            >= margin
        )


@pytest.mark.parametrize(
    ("size", "paper", "layout", "bleed", "capacity", "turned"),
    [
        ("poker", "a4", "fronts", 0, 9, False),
        ("poker", "letter", "fronts", 0, 9, False),
        ("poker", "a4", "duplex", 3, 8, True),
        ("poker", "letter", "duplex", 3, 6, True),
        ("poker", "a4", "fold", 0, 4, True),
        ("poker", "a3", "fronts", 0, 18, True),
        ("tarot", "a4", "fronts", 0, 4, False),
        # Two fit either way, and turned they leave the wider margins.
        ("95x125", "a4", "fronts", 3, 2, True),
    ],
)
def test_the_orientation_with_most_cards_wins(size, paper, layout, bleed, capacity, turned):
    grid = plan_grid(
        SheetRequest(Rectangle(parse_card_size(size)), parse_paper(paper), layout, "long", bleed)
    )
    assert (grid.capacity, grid.turned) == (capacity, turned)


def test_a_part_filled_sheet_uses_the_slots_of_a_full_one(demo):
    demo.edit("cards.yaml", "count: 2", "count: 12")
    demo.build()
    full, rest = demo.pdf().pages
    assert [card.cut for card in rest.cards] == [card.cut for card in full.cards[:4]]
    assert "Demo · Italiano · Versione non pubblicata · Foglio 2 di 2" in rest.text
    assert "Stampa al 100%, dimensioni effettive · A4 · solo fronte" in rest.text


def test_a_card_that_does_not_fit_is_never_scaled(demo):
    demo.edit("game.yaml", "poker", "140x200")
    problems = demo.fails("build", "--paper", "a5")
    assert "a 140x200 mm card does not fit A5 paper" in problems
    assert "It would fit with --paper letter" in problems


def test_a_smaller_margin_makes_room(demo):
    demo.edit("game.yaml", "poker", "68x90")
    demo.edit("cards.yaml", "count: 2", "count: 8")
    demo.build("--margin", "1")
    assert [len(page.cards) for page in demo.pdf().pages] == [9]


@pytest.mark.parametrize("card", ["{title: x, color: '#ff0000'}", "{image: a.svg}"])
def test_the_art_really_extends_past_the_cut(demo, card):
    demo.write("art/a.svg", ICON.format("#f00"))
    demo.write("cards.yaml", f"- {card}\n")
    demo.build("--layout", "duplex")
    page = demo.pdf("cards-it-a4-duplex").pages[0]
    cut = page.cards[0].cut
    for x, y in itertools.product(
        (cut.left - 2.7, cut.center[0], cut.right + 2.7), (cut.top - 2.7, cut.bottom + 2.7)
    ):
        assert page.color_at(x, y) == (255, 0, 0)
    assert page.color_at(cut.center[0], cut.bottom + 3.4) == (255, 255, 255)


def test_chosen_cards_never_replace_the_full_deck(demo):
    demo.build()
    full = demo.files()
    demo.build("--cards", "well")
    assert [card.text[:5] for card in demo.pdf("cards-it-a4-selection").cards] == ["Pozzo", "Pozzo"]
    assert demo.files().items() > full.items()


def test_marks_above_and_below_nine_cards_on_letter_are_no_stubs(demo):
    demo.edit("cards.yaml", "count: 2", "count: 8")

    def reach(*options):
        demo.ok("build", "--paper", "letter", *options)
        (page,) = demo.pdf("cards-it-letter").pages
        left = min(card.cut.right for card in page.cards)
        upright = [line for line in page.lines if line.size[0] == 0 and abs(line.left - left) < 0.1]
        halves = ([line for line in upright if (line.top < 140) == is_top] for is_top in (True, False))
        return [max(line.bottom for line in half) - min(line.top for line in half) for half in halves]

    assert min(reach()) >= 4
    assert max(reach("--marks", "edge")) < 2
