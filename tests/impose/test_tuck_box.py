"""The tuck box: its net folded in code, and its printed sheet."""

import re
from itertools import combinations
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.impose.box import box_sheet, plan_net
from rulepress.impose.geometry import DoesNotFitError
from rulepress.model.components import Box, Card, Deck
from rulepress.model.keys import Key
from rulepress.model.net import Net, net_depth
from rulepress.model.problems import Place
from rulepress.model.sizes import CARD_SIZES, Size, parse_paper
from tests.impose.support import (
    ANY_PAPER,
    MARGINS,
    are_apart,
    assert_inside_margin,
    corners,
    face,
    game,
    is_on,
)

SIZES = st.sampled_from([*CARD_SIZES.values(), Size(88, 63), Size(30, 30)])
SLEEVES = {"none": (0.33, 0), "thin": (0.40, 2.5), "thick": (0.53, 2.5)}
# Seen from the front of a standing box: to the right, up, and toward the viewer.
UP, FORWARD = (0, 1, 0), (0, 0, 1)


class Pose(NamedTuple):
    """Where a panel is in space: the net's origin, its two directions, and the side that is printed."""

    origin: tuple
    across: tuple
    down: tuple
    outward: tuple

    def direction(self, dx, dy):
        return tuple(dx * a + dy * b for a, b in zip(self.across, self.down, strict=True))

    def at(self, x, y):
        return tuple(round(a + b, 6) for a, b in zip(self.origin, self.direction(x, y), strict=True))

    def folded(self, hinge, dx, dy):
        """The pose of the panel beyond `hinge`, in the direction (dx, dy), after a right-angled fold."""
        inward = tuple(-(dx + dy) * part for part in self.outward)
        turned = Pose(
            (0, 0, 0), inward if dx else self.across, inward if dy else self.down, self.direction(dx, dy)
        )
        origin = tuple(a - b for a, b in zip(self.at(*hinge), turned.at(*hinge), strict=True))
        return turned._replace(origin=origin)


def fold(net):
    """Each panel's pose, found by following the net's own fold lines out from its front."""
    panels = net.panels()
    poses = {"front": Pose((0, 0, 0), (1, 0, 0), (0, -1, 0), FORWARD)}
    waiting = ["front"]
    while waiting:
        _, x, y, (width, height), _, _ = panel = panels[waiting.pop()]
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            hinge = x + (1 + dx) * width / 2, y + (1 + dy) * height / 2
            beyond = [(hinge[0] + dx / 10, hinge[1] + dy / 10)]
            for other in panels.values() if any(is_on(hinge, *line) for line in net.folds()) else ():
                if other.name not in poses and not are_apart(corners(other.x, other.y, *other.size), beyond):
                    poses[other.name] = poses[panel.name].folded(hinge, dx, dy)
                    waiting.append(other.name)
    return poses


def extent(panel, pose):
    points = [pose.at(*corner) for corner in corners(panel.x, panel.y, *panel.size)]
    return [(min(axis), max(axis)) for axis in zip(*points, strict=True)]


def is_within(inner, outer):
    return all(b[0] - 1e-4 <= a[0] and a[1] <= b[1] + 1e-4 for a, b in zip(inner, outer, strict=True))


def net_for(decks, sleeves):
    common = {"place": Place(""), "fields": {}}
    documents = {
        str(n): Deck(
            name=str(n),
            size=size,
            min_text_size=8,
            cards=(Card(Key((str(n), "a")), count, {}, Place("")),),
            **common,
        )
        for n, (size, count) in enumerate(decks)
    }
    return Box(name="box", holds=tuple(documents), sleeves=sleeves, **common).net(documents)


@pytest.mark.quick
@settings(max_examples=50)
@given(st.lists(st.tuples(SIZES, st.integers(1, 90)), min_size=1, max_size=2), st.sampled_from(list(SLEEVES)))
def test_the_net_folds_into_a_closed_box_that_holds_its_cards(decks, sleeves):
    net = net_for(decks, sleeves)
    panels, poses = net.panels(), fold(net)
    assert poses.keys() == panels.keys()
    flat = [corners(panel.x, panel.y, *panel.size) for panel in panels.values()]
    assert all(are_apart(*pair) for pair in combinations(flat, 2))
    assert all(
        -1e-6 <= x <= net.size.width + 1e-6 and -1e-6 <= y <= net.size.height + 1e-6 for x, y in net.polygon()
    )
    solid = {name: extent(panel, poses[name]) for name, panel in panels.items()}
    across, up, _ = solid["front"]
    deep = solid["left"][2]
    walls = {
        "front": [across, up, (deep[1],) * 2],
        "back": [across, up, (deep[0],) * 2],
        "left": [(across[0],) * 2, up, deep],
        "right": [(across[1],) * 2, up, deep],
        "lid": [across, (up[1],) * 2, deep],
        "bottom": [across, (up[0],) * 2, deep],
    }
    assert all(is_within(solid[name], wall) and is_within(wall, solid[name]) for name, wall in walls.items())
    behind = {"tab": "left", "floor": "bottom", "tongue": "front"}
    for name in panels.keys() - walls.keys():
        assert is_within(solid[name], walls[behind.get(name) or ("lid" if "top" in name else "bottom")])
    assert solid["top-left-flap"][0][1] < solid["top-right-flap"][0][0]
    assert net.notch < net.tongue
    # The stock takes 0.3 mm of each wall.
    width, height, depth = (high - low - 0.6 for low, high in (across, up, deep))
    thickness, larger = SLEEVES[sleeves]
    assert all(min(size) + larger + 1.49 < width and max(size) + larger + 1.49 < height for size, _ in decks)
    pile = sum(count for _, count in decks) * thickness
    assert pile + 0.99 < depth < max(pile + 2.01, 7.5)
    tops = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}
    text_up = {name: poses[name].direction(*tops[panels[name].turn]) for name in walls}
    # The sides and the bottom read while the box lies face up, and the lid while it stands.
    assert text_up == {"front": UP, "back": UP, "lid": (0, 0, -1)} | dict.fromkeys(
        ("left", "right", "bottom"), FORWARD
    )


@settings(max_examples=60)
@given(SIZES, st.integers(1, 300), ANY_PAPER, MARGINS)
def test_a_box_keeps_the_margin_or_its_remedies_work(size, count, paper, margin):
    net = net_for([(size, count)], "none")
    try:
        position = plan_net(net, paper, margin)
    except DoesNotFitError as error:
        assert plan_net(net, parse_paper(re.search(r"--paper (\w+)", error.hint)[1]), margin)
        if depth := re.search(r"`depth` of (\d+)", error.hint):
            assert plan_net(Net(net.width, net.height, net_depth(int(depth[1]))), paper, margin)
        return
    assert_inside_margin(box_sheet(net, position, margin, face("box"), "box"), margin)


@pytest.mark.parametrize(("theme", "ink"), [("parchment", ()), ("night", ()), ("modern", ("--low-ink",))])
def test_the_printed_box_has_its_texts_upright_and_no_ink_under_the_glue(tmp_path, theme, ink):
    project = game(
        tmp_path, ["box: {kind: box, holds: [cards], depth: 20, text: Keep it lit.}"], f"theme: {theme}"
    )
    assert not project.build("--only", "box", *ink).err
    (page,) = project.pdf(f"box-en-a4{'-low-ink' if ink else ''}").pages
    net = Net(65.6, 91, 20.6)
    (whole,) = page.cards
    assert whole.cut.size == pytest.approx(net.size, abs=0.1)
    texts = {}
    for name, x, y, (width, height), use, turn in net.panels().values():
        left, top = whole.cut.left + x, whole.cut.top + y
        area = type(whole.cut)(left, top, left + width, top + height)
        chars = [char for char in page.chars if char.text.isalpha() and area.holds(*char.box.center)]
        assert {char.turn for char in chars} <= {turn}
        texts[name] = "".join(char.text for char in chars).lower()
        if use == "glue":
            assert page.color_at(left + 1, top + 6) == (255, 255, 255)
    assert {name: text for name, text in texts.items() if text} == {
        "front": "lanternada",
        "back": "keepitlit",
        **dict.fromkeys(("left", "right", "lid"), "lantern"),
        **dict.fromkeys(("tab", "floor"), "glue"),
    }


def test_a_box_that_does_not_fit_says_what_would(tmp_path):
    project = game(tmp_path, ["box: {kind: box, holds: [cards], sleeves: thick}"])
    project.edit("cards.yaml", "count: 2", "count: 119")
    problems = project.fails("build", "--paper", "a4", "--only", "box")
    assert "game.yaml:7:3: this box is" in problems
    assert "It would fit with --paper a3 or a `depth` of 44 mm or less" in problems
    assert "On A4, a box holds up to 81 such cards, and this one has 120 cards." in problems
    project.edit("cards.yaml", "count: 119", "count: 80")
    project.build("--only", "box")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("holds: [card]", "“card” is not a deck of cards. Did you mean “cards”?"),
        ("holds: [box]", "“box” is not a deck of cards"),
        ("holds: []", "name at least one deck"),
        ("sleeves: thin", "“holds” is missing"),
        ("holds: cards, depth: deep", "expected a length from 1 to 200 mm"),
    ],
)
def test_wrong_settings_are_named(tmp_path, settings, message):
    problems = game(tmp_path, [f"box: {{kind: box, {settings}}}"]).fails("check")
    assert "game.yaml:7:" in problems and message in problems


def test_a_depth_below_the_pile_is_a_warning(tmp_path):
    project = game(tmp_path, ["box: {kind: box, holds: [cards], depth: 10}"])
    project.edit("cards.yaml", "count: 2", "count: 59")
    assert "its 60 cards make a pile of about 19.8 mm" in project.build("--only", "box").err


def test_a4_takes_a_box_of_136_bare_poker_cards():
    a4, poker = parse_paper("a4"), CARD_SIZES["poker"]
    assert plan_net(net_for([(poker, 136)], "none"), a4, 5)
    with pytest.raises(DoesNotFitError):
        plan_net(net_for([(poker, 137)], "none"), a4, 5)
