"""The boxes of the designs, for seeded random content."""

import itertools
import random
from dataclasses import replace

import pytest

from rulepress.designs import index, split
from rulepress.designs.back import lay_out_back
from rulepress.designs.board import place_plate
from rulepress.designs.box import box_frame, lay_out_box_back, lay_out_box_front, unturned
from rulepress.designs.classic import body_size, lay_out_card, place_ribbon
from rulepress.designs.content import CardContent, CardOptions
from rulepress.designs.foot import place_stat
from rulepress.designs.frame import Rect, card_frame
from rulepress.designs.prompt import place_answer, prompt_size
from rulepress.designs.recipe import formula_size, place_landscape
from rulepress.designs.reference import sheet_height
from rulepress.designs.token import TokenContent, lay_out_token, token_shape
from rulepress.model.sizes import CARD_SIZES

pytestmark = pytest.mark.quick

POKER = card_frame(63.5, 88.9, "en", 8)
FRAMES = [
    card_frame(*size, "en", 8) for upright in CARD_SIZES.values() for size in (upright, upright.turned())
]
# Some lengths are rounded to a tenth of a mm.
ROUNDING = 0.11


def cards(count=1000):
    rng = random.Random(1)

    def maybe(value):
        return rng.choice([None, value])

    for _ in range(count):
        yield (
            rng.choice(FRAMES),
            CardContent(
                title=maybe(rng.randint(1, 25)),
                cost=maybe(rng.randint(1, 9)),
                points=maybe(rng.randint(1, 5)),
                has_type=rng.random() < 0.5,
                has_image=rng.random() < 0.5,
                has_emblem=rng.random() < 0.5,
                body=maybe(rng.randint(1, 400)),
                line_breaks=rng.randint(1, 4),
                stat_count=rng.randint(0, 5),
                longest_stat=rng.randint(1, 3),
                longest_stat_label=rng.randint(3, 7),
                has_stamp=rng.random() < 0.5,
            ),
        )


def is_inside(box, width, height, margin=0):
    edges = (box.x, box.y, width - box.x - box.width, height - box.y - box.height)
    return min(edges) >= margin - ROUNDING


def overlap(one, other):
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return min(across, down) > ROUNDING


def test_a_usual_poker_card():
    content = CardContent(title=10, cost=1, has_type=True, has_emblem=True, body=60, has_stamp=True)
    card = lay_out_card(POKER, content, CardOptions())
    assert (card.head.top, card.head.height, card.head.title_left) == pytest.approx((4.9, 8.4, 14.8))
    assert (card.panel.text_top, card.panel.height, card.foot.top) == pytest.approx((69.1, 13, 82.1))
    assert card.art.box == pytest.approx((4.9, 14.6, 53.7, 50.052))


def test_the_parts_of_a_card_stay_inside_its_border_and_apart():
    for frame, content in cards():
        card = lay_out_card(frame, content, CardOptions())
        head, foot, panel = card.head, card.foot, card.panel
        boxes = [Rect(frame.left, foot.stamp.top, frame.inner, foot.stamp.height)]
        if content.title:
            boxes.append(Rect(head.title_left, head.top, head.title_right - head.title_left, head.height))
        if content.has_image:
            boxes.append(card.art.box)
        if content.body:
            boxes.append(Rect(card.column.left, panel.text_top, card.column.width, panel.height))
        for number in range(content.stat_count):
            boxes += place_stat(frame, foot.stats, number, content.stat_count)
        assert all(is_inside(box, frame.width, frame.height, frame.border) for box in boxes), (frame, content)
        assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2)), (frame, content)


def test_more_text_never_gives_a_smaller_panel():
    for frame, content in cards(200):
        layouts = [lay_out_card(frame, replace(content, body=n), CardOptions()) for n in range(5, 600, 15)]
        for less, more in itertools.pairwise(layouts):
            assert more.panel.height >= less.panel.height - ROUNDING, (frame, content)
            assert more.column.width >= less.column.width, (frame, content)


def test_what_has_no_room_in_the_head_hangs_below_it():
    def tags(frame, **content):
        chosen = lay_out_card(frame, CardContent(title=8, **content), CardOptions()).head.tags
        return chosen.has_cost, chosen.has_points

    assert tags(POKER, cost=2, points=3) == (False, False)
    assert tags(POKER, cost=3, points=4) == (True, True)
    assert tags(card_frame(44, 68, "en", 8), cost=1, points=1) == (False, True)


def test_a_design_can_limit_the_art():
    def art_height(letters, **options):
        content = CardContent(title=8, has_emblem=True, body=letters)
        return lay_out_card(POKER, content, CardOptions(**options)).art.box.height

    assert art_height(20, art_most=20) <= 20 < art_height(20)
    assert art_height(900, art_least=40) > art_height(900) + 15


def test_a_ribbon_is_centered_and_text_grows_into_spare_room():
    assert place_ribbon(POKER, 5, Rect(0, 50, 60, 5)) == (Rect(18, 50, 24, 5), 9)
    assert [body_size(10, height, 10) for height in (40, 25, 10)] == [14, 12, 10]
    assert body_size(10, 5, 10) < 10


@pytest.mark.parametrize("frame", FRAMES, ids=lambda frame: f"{frame.width}x{frame.height}")
def test_halves_and_their_rows_keep_apart(frame):
    area = split.place_halves(frame, 5, frame.height - 7, 0)
    halves = split.divide_in_two(frame, area, area.y + area.height / 2, split.seal_size(frame, 2))
    assert not overlap(*halves)
    halves += split.divide_with_art(frame, area, split.rows_height(frame, 2, False, True), True)[1]
    for box, count, footer in itertools.product(halves, range(1, 5), (None, 12)):
        assert is_inside(box, frame.width, frame.height, frame.border)
        content = split.HalfContent(rows=count, has_title=True, footer=footer, longest_condition=6)
        half = split.lay_out_half(frame, box.width, box.height, content)
        flags = {"is_numbered": True, "has_icon": True, "is_full": True}
        rows = [split.place_row(frame, half, box.width, number, **flags) for number in range(count)]
        assert rows[0].y >= half.title_height - ROUNDING
        assert rows[-1].y + half.row_height <= box.height - half.footer_height + ROUNDING
        assert rows[0].indent + rows[0].figure_size < box.width


def test_the_words_of_an_index_card_keep_clear_of_its_corners():
    for frame, height in itertools.product(FRAMES, (5, 15, 40, 200)):
        corners = index.place_corners(frame, 5, frame.height - 7)
        words = index.place_words(frame, corners, height, frame.inner, has_words=True, has_caption=True)
        panel = Rect(words.x, words.top, words.width, words.bottom - words.top)
        upper = Rect(frame.left, corners.top, corners.width, corners.height)
        lower = upper._replace(x=frame.left + frame.inner - upper.width, y=corners.bottom - upper.height)
        assert not overlap(panel, upper)
        assert not overlap(panel, lower)
        assert not overlap(*index.place_marks(frame, 11, corners.height, corners.bottom, has_points=True))
        symbol = index.place_symbol(frame, corners, words)
        assert symbol.y + symbol.size / 2 <= words.top


def test_an_answer_leaves_half_to_a_prompt_which_shrinks_as_it_grows():
    assert place_answer(POKER, 50, 60, has_text=True).text_height == 60
    assert place_answer(POKER, 50, 60, has_text=True, letters=900).height == 30
    assert prompt_size(POKER, 50, 60, 5) == 30 > prompt_size(POKER, 50, 60, 200)


def test_a_recipe_and_a_reference_card():
    assert place_landscape(50.04, 40, 10, 10).emblem_size == pytest.approx(21.7)
    assert [formula_size(POKER, 50, 19, letters) for letters in (4, 19, 60)] == [20, 10.75, 13]
    assert sheet_height(63.5, 88.9, rows=10, letters=127, pictures=1) == pytest.approx(99)


def test_the_emblem_of_a_back_gives_way_to_its_text():
    for frame, letters in itertools.product(FRAMES, (0, 10, 50, 200, 2000)):
        back = lay_out_back(frame.width, frame.height, 8, letters, 0, has_image=False, has_wide_font=False)
        assert frame.border < back.top <= back.plate_top - back.emblem + ROUNDING
        assert back.plate_top + back.plate < frame.height - frame.border
        assert back.emblem == 0 or letters < 2000


@pytest.mark.parametrize("name", ["round", "hex", "rectangle"])
def test_the_rows_of_a_token_stay_inside_its_outline(name):
    rng = random.Random(1)
    for _ in range(300):
        size = rng.uniform(9.5, 60)
        shape = token_shape(name, size * (1.155 if name == "hex" else 1), size)
        content = TokenContent(
            has_art=rng.random() < 0.5,
            title=rng.choice([None, 2, 12]),
            body=rng.choice([None, 20, 90]),
            has_figures=rng.random() < 0.5,
            longest_word=rng.randint(0, 12),
        )
        boxes = lay_out_token(shape, content, 6).boxes
        assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))
        for box in boxes:
            assert is_inside(box, shape.width, shape.height, shape.rim)
            x, y = box.width / 2, max(abs(box.y - size / 2), abs(box.y + box.height - size / 2))
            distance = {"round": (x**2 + y**2) ** 0.5, "hex": x * 0.866 + y / 2, "rectangle": x}[name]
            assert distance <= size / 2 - shape.rim


def test_the_parts_of_a_box_keep_apart():
    for size in CARD_SIZES.values():
        frame = box_frame(size.width + 2.1, size.height + 2.1)
        front = lay_out_box_front(frame, 30, has_subtitle=True, has_author=True)
        assert front.top + front.title_height + front.subtitle_height < front.emblem_y - front.emblem_size / 2
        assert front.emblem_y + front.emblem_size / 2 < front.author.y
        for letters in (None, 40, 300, 5000):
            back = lay_out_box_back(frame, letters)
            assert is_inside(back.plate, frame.width, frame.height, frame.left)
            assert not back.emblem_size or back.emblem_y + back.emblem_size / 2 <= back.plate.y + ROUNDING
    assert unturned(Rect(0, 0, 10, 90), is_sideways=True) == (-40, 40, 90, 10)


def test_a_plate_is_centered_on_its_place_but_stays_on_the_board():
    box, size = place_plate(380, 270, 70, 200, letters=10, breaks=0)
    assert (box.x + box.width / 2, box.y + box.height / 2, size) == pytest.approx((70, 200, 270 / 14))
    for x, y in itertools.product((0, 380), (0, 270)):
        assert is_inside(place_plate(380, 270, x, y, letters=40, breaks=1)[0], 380, 270, 1)
