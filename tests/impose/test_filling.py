"""Seeded properties of sheets of cards and tokens, alone and shared. They need no PDF."""

import math
from itertools import combinations

import pytest
from hypothesis import example, given, reject, settings
from hypothesis import strategies as st

from rulepress.impose.filling import Batch, Copy, fill_sheets
from rulepress.impose.geometry import DoesNotFitError
from rulepress.impose.grid import SheetRequest, best_grid, plan_grid
from rulepress.model.outline import Circle, Hexagon, Rectangle
from rulepress.model.sizes import CARD_SIZES, Size, parse_paper
from tests.impose.support import (
    ANY_PAPER,
    MARGINS,
    are_apart,
    assert_inside_margin,
    edges,
    face,
    is_on,
    lines_of,
    on_page,
    shown,
    text_areas,
)

A4 = parse_paper("a4")
ACROSS = st.integers(20, 160).map(lambda halves: halves / 2)
OUTLINES = st.one_of(
    ACROSS.map(Circle),
    ACROSS.map(Hexagon),
    ACROSS.map(lambda side: Rectangle(Size(side, side))),
    st.sampled_from(list(CARD_SIZES.values())).map(Rectangle),
)
WAYS = st.sampled_from([("fronts", "long"), ("duplex", "long"), ("duplex", "short"), ("fold", "long")])
BLEEDS = st.sampled_from([0, 1, 3])
MARKS = st.sampled_from(["", "edge", "cross", "lines"])
POKER = Rectangle(CARD_SIZES["poker"])


def batches(groups, paper, way, bleed, margin=5, marks=""):
    for group, (outline, count) in enumerate(groups):
        grid = best_grid(SheetRequest(outline, paper, *way, bleed, margin, marks))
        if not grid:
            reject()
        names = [f"{group}-{n}" for n in range(count)]
        backs = [None if way[0] == "fronts" else face(f"back {name}") for name in names]
        yield Batch(
            grid, [Copy(face(name), back, str(group)) for name, back in zip(names, backs, strict=True)]
        )


@pytest.mark.quick
@settings(max_examples=50)
@given(
    st.lists(st.tuples(OUTLINES, st.integers(1, 14)), min_size=1, max_size=3),
    ANY_PAPER,
    WAYS,
    BLEEDS,
    MARGINS,
    MARKS,
)
@example([(POKER, 3), (Circle(20), 9), (Hexagon(25), 7)], A4, ("duplex", "short"), 3, 5, "edge")
@example([(POKER, 4), (Rectangle(Size(18, 18)), 14)], A4, ("fronts", "long"), 0, 5, "lines")
def test_each_piece_is_printed_once_alone_and_with_its_back_behind_it(
    groups, paper, way, bleed, margin, marks
):
    wanted = list(batches(groups, paper, way, bleed, margin, marks))
    pages = list(fill_sheets(wanted))
    apart = sum(math.ceil(len(copies) / grid.capacity) for grid, copies in wanted)
    assert len(pages) <= apart * (2 if way[0] == "duplex" else 1)
    places = {}
    for number, page in enumerate(pages):
        assert_inside_margin(page, margin)
        areas = [shown(placed) for placed in page.sheet.placed]
        assert all(are_apart(*pair) for pair in combinations([*areas, *text_areas(page)], 2))
        marks_on_paper = [[line[:2], line[2:]] for line in page.sheet.marks]
        assert all(are_apart(area, mark) for area in areas for mark in marks_on_paper)
        assert all(
            are_apart(text, [line[:2], line[2:]])
            for text in text_areas(page)
            for line in lines_of(page.sheet)
        )
        for placed in page.sheet.placed:
            assert places.setdefault(placed.face.root, (number, placed))[1] is placed
    assert len(places) == sum(count for _, count in groups) * (1 if way[0] == "fronts" else 2)
    for name, (number, back) in places.items():
        if name.startswith("back "):
            front_number, front = places[name.removeprefix("back ")]
            assert number == front_number + (way[0] == "duplex")
            fold = next(iter(pages[number].sheet.folds), None)
            sideways = fold.x1 == fold.x2 if fold else way[1] == "long"
            # The top left corner of a front has the top right corner of its back behind it.
            for x, y in ((0, 0), (front.size.width, front.size.height)):
                seen_x, seen_y = on_page(back, (back.size.width - x, y))
                behind = (
                    (paper.size.width - seen_x, seen_y) if sideways else (seen_x, paper.size.height - seen_y)
                )
                assert behind == pytest.approx(on_page(front, (x, y)), abs=0.001)


@settings(max_examples=40)
@given(ACROSS, st.integers(1, 16), ANY_PAPER, BLEEDS)
def test_every_cut_between_hexes_runs_straight_across_the_sheet(across, count, paper, bleed):
    hexagon = Hexagon(across)
    sheet = next(fill_sheets(list(batches([(hexagon, count)], paper, ("fronts", "long"), bleed)))).sheet
    tiles = [[on_page(placed, point) for point in hexagon.polygon()] for placed in sheet.placed]
    for start, end in (edge for tile in tiles for edge in edges(tile)):
        assert any(is_on(start, cut[:2], cut[2:]) and is_on(end, cut[:2], cut[2:]) for cut in sheet.cuts)
    for x1, y1, x2, y2 in sheet.cuts:
        for tile in tiles:
            sides = [
                ((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1)) / math.dist((x1, y1), (x2, y2)) for x, y in tile
            ]
            assert min(sides) > -0.001 or max(sides) < 0.001


def test_round_tokens_of_two_sizes_share_a_row_where_that_saves_a_sheet():
    wanted = list(batches([(Circle(22), 57), (Circle(21), 1), (Circle(20), 2)], A4, ("duplex", "long"), 3))
    fronts, _ = fill_sheets(wanted)
    assert [ring.radius for ring in fronts.sheet.rings] == [11.25] * 57 + [10.75] + [10.25] * 2


def test_round_tokens_are_three_millimeters_apart_and_squares_share_their_cuts():
    def pitch(outline):
        grid = plan_grid(SheetRequest(outline, A4))
        return math.dist(grid.front(0)[:2], grid.front(1)[:2])

    assert pitch(Circle(20)) == pytest.approx(23)
    assert pitch(Rectangle(Size(20, 20))) == pytest.approx(20)


def test_a_token_that_cannot_fit_is_refused_with_a_paper_that_would():
    with pytest.raises(DoesNotFitError, match="a 150 mm hex token does not fit A5") as error:
        plan_grid(SheetRequest(Hexagon(150), parse_paper("a5")))
    assert "--paper letter" in error.value.hint
