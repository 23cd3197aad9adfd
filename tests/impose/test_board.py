"""Boards over several sheets."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.impose.board import board_sheets, plan_tiling
from rulepress.impose.geometry import DoesNotFitError
from rulepress.model.sizes import Size, parse_paper
from tests.impose.support import (
    ANY_PAPER,
    MARGINS,
    are_apart,
    assert_inside_margin,
    corners,
    face,
    game,
    lines_of,
    shown,
    text_areas,
)

SIDES = st.integers(100, 1500).map(lambda halves: halves / 2)
QUARTERS = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 380 270">
<path d="M0 0H380V270H0Z" fill="#00f"/><path d="M100 50H290V150H100Z" fill="#f00"/></svg>
"""


@pytest.mark.quick
@settings(max_examples=60)
@given(SIDES, SIDES, ANY_PAPER, MARGINS, st.sampled_from([0, 10, 25]))
def test_every_point_of_a_board_is_on_exactly_one_sheet(width, height, paper, margin, lap):
    try:
        tiling = plan_tiling(Size(width, height), paper, margin, lap)
    except DoesNotFitError as error:
        assert plan_tiling(Size(width, height), parse_paper(error.hint.split()[-1][:-1]), margin, lap)
        return
    pages = list(board_sheets(tiling, face("map"), "map"))
    parts = [page.sheet.placed[0].window for page in pages]
    areas = [corners(x, y, *size) for x, y, size in parts]
    assert len({part.size for part in parts}) == 1
    assert all(-1e-6 < x < width + 1e-6 and -1e-6 < y < height + 1e-6 for area in areas for x, y in area)
    assert all(are_apart(*pair) for pair in combinations(areas, 2))
    assert sum(size.width * size.height for _, _, size in parts) == pytest.approx(width * height)
    for page in (pages[0], pages[len(pages) // 2], pages[-1]):
        assert page.sheet.size == paper.size
        assert_inside_margin(page, margin)
        things = [shown(page.sheet.placed[0]), *text_areas(page), *page.sheet.solids]
        assert all(are_apart(*pair) for pair in combinations(things, 2))
        assert all(
            are_apart(text, [line[:2], line[2:]])
            for text in text_areas(page)
            for line in lines_of(page.sheet)
        )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("inches", [18, 20])
def test_a_usual_square_board_takes_six_sheets(paper, inches):
    assert plan_tiling(Size(inches * 25.4, inches * 25.4), parse_paper(paper), 5, 0).sheets == 6


def test_the_parts_show_the_picture_at_its_true_size_and_name_their_neighbors(tmp_path):
    project = game(
        tmp_path, ["map: {kind: board, image: map.svg, size: 380x270, places: [{text: Ford, x: 60, y: 200}]}"]
    )
    project.write("art/map.svg", QUARTERS)
    project.build("--only", "map")
    left, right = project.pdf("map-en-a4").pages
    assert all(name in page.text for page in (left, right) for name in ("A1", "B1", "tape edge to edge"))
    # Each part is 190 by 270 mm, and starts at (10, 13.5).
    for page, edge, outward in ((left, 110, -1), (right, 110, 1)):
        assert page.color_at(edge - 0.3 * outward, 100) == (255, 0, 0)
        assert page.color_at(edge + 0.3 * outward, 100) == (0, 0, 255)
    assert [left.color_at(150, y) for y in (63.2, 63.8, 163.2, 163.8)] == [
        (0, 0, 255),
        *[(255, 0, 0)] * 2,
        (0, 0, 255),
    ]
    (first,) = (char for char in left.chars if char.text == "F")
    assert first.box.center == pytest.approx((65, 213.5), abs=2)
    project.edit("game.yaml", "size: 380x270", "size: 380x270, lap: 10")
    said = project.build("--only", "map").out
    assert "with a 10 mm lap, this board takes 3 sheets of A4, not 2. `lap: 0` makes room." in said
    assert "glue onto the hatched strips" in project.pdf("map-en-a4").text


def test_low_ink_fades_a_picture_but_not_line_art(tmp_path):
    project = game(
        tmp_path, [f"{name}: {{kind: board, image: {name}.svg, size: 76x54}}" for name in ("art", "lines")]
    )
    project.write("art/art.svg", QUARTERS)
    project.write("art/lines.svg", QUARTERS.replace('fill="#00f"', 'fill="#00f" class="tint"'))
    project.build("--low-ink", "--only", "art", "--only", "lines")
    middles = [project.pdf(f"{name}-en-a4-low-ink").pages[0].color_at(105, 145) for name in ("art", "lines")]
    assert middles == [pytest.approx((255, 153, 153), abs=2), (255, 0, 0)]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("image: red.svg", "“size” is missing"),
        ("size: 300x300", "“image” is missing"),
        ("image: red.svg, size: 3000x300", "from 50 to 1200 mm"),
        ("image: red.svg, size: 300x300, lap: 2", "from 5 to 25 mm"),
        (
            "image: red.svg, size: 300x300, places: [{text: A, x: 301, y: 1}]",
            "x: expected a number from 0 to 300",
        ),
    ],
)
def test_wrong_settings_are_named(tmp_path, settings, message):
    problems = game(tmp_path, [f"map: {{kind: board, {settings}}}"]).fails("check")
    assert "game.yaml:7:" in problems and message in problems
