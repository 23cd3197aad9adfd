"""Tokens, read back from their PDFs and exports."""

import json
import math

import pytest
from PIL import Image

from tests.impose.support import game

WHITE, RED = (255, 255, 255), (255, 0, 0)
ASSORTED = """\
- {id: zebra, icon: barrel}
- {id: five, title: "5", color: blue}
- {id: tower, title: Lighthouse, icon: tower}
- {id: art, image: red.svg, title: Oil}
- {id: score, points: 3, cost: 2}
- {id: rule, text: "Draw {2} cards."}
- {id: kind, type: Wood}
"""


def tokens(tmp_path, settings, rows, more=""):
    project = game(tmp_path, [f"oil: {{kind: tokens, source: oil.yaml, {settings}}}"], more)
    project.write("oil.yaml", rows)
    return project


@pytest.mark.parametrize(
    ("shape", "theme", "ink"),
    [("round", "night", ()), ("hex", "parchment", ()), ("square", "modern", ("--low-ink",))],
)
def test_every_field_prints_with_no_template_and_no_id(tmp_path, shape, theme, ink):
    project = tokens(tmp_path, f"shape: {shape}, size: 20", ASSORTED, f"theme: {theme}")
    assert not project.build("--only", "oil", *ink).err
    pieces = project.pdf(f"oil-en-a4{'-low-ink' if ink else ''}").cards
    texts = [piece.text.replace(" ", "") for piece in pieces]
    assert texts == ["", "5", "Lighthouse", "Oil", "23", "Draw2cards.", "Wood"]
    width = 40 / math.sqrt(3) if shape == "hex" else 20
    assert all(piece.cut.size == pytest.approx((width, 20), abs=0.1) for piece in pieces)


def test_a_round_token_has_round_bleed_and_a_ring_outside_its_cut(tmp_path):
    project = tokens(tmp_path, "shape: round, size: 1in", "- {id: oil, image: red.svg}")
    project.build("--only", "oil")
    (page,) = project.pdf("oil-en-a4").pages
    (x, y), image = page.cards[0].cut.center, page.image(508)

    def color(distance):
        return image.getpixel((round((x + distance * 0.6) * 20), round((y + distance * 0.8) * 20)))

    assert [color(distance) for distance in (0, 12.6, 13.4, 14.05, 14.4)] == [RED, RED, RED, RED, WHITE]
    assert min(color(12.8 + step / 20)[0] for step in range(6)) < 140


def test_two_sided_tokens_are_printed_duplex_by_a_plain_build(tmp_path):
    rows = (
        "- {id: a, title: '1', back: '5'}\n- {id: b, title: '2'}\n- {id: c, title: '3', back: {title: '7'}}"
    )
    project = tokens(tmp_path, "size: 10", rows)
    project.build("--only", "oil")
    fronts, backs = project.pdf("oil-en-a4-duplex").pages
    assert [[piece.text for piece in page.cards] for page in (fronts, backs)] == [
        ["1", "2", "3"],
        ["5", "2", "7"],
    ]
    for front, back in zip(fronts.cards, backs.cards, strict=True):
        assert back.cut.center == pytest.approx((210 - front.cut.center[0], front.cut.center[1]), abs=0.1)
        assert back.shown.size[0] > front.shown.size[0]
    assert "second faces of “oil” are left out" in project.build("--only", "oil", "--layout", "fronts").err


def test_text_is_checked_against_the_real_outline(tmp_path):
    project = tokens(tmp_path, "shape: square, size: 30, template: corner", "- {id: a, title: Hi}")
    project.template(
        "corner.html.j2", '<div style="position: absolute; top: 1mm; left: 1mm">{{ card.title }}</div>'
    )
    project.build("--only", "oil")
    for shape in ("round", "hex"):
        project.write("game.yaml", project.read("game.yaml").replace("square", shape).replace("round", shape))
        assert "oil.yaml:1:" in project.fails("build", "--only", "oil", "--paper", "a4")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("size: 8", "from 9.5 to 150 mm"),
        ("size: 20x30", "a round token has one size"),
        ("shape: star", "“star” is not known"),
    ],
)
def test_wrong_settings_are_named(tmp_path, settings, message):
    problems = tokens(tmp_path, settings, "- {title: A}").fails("check")
    assert "game.yaml:7:" in problems and message in problems


def test_exports_take_what_their_target_can_use(tmp_path):
    project = tokens(tmp_path, "shape: round, size: 1in", "- {id: oil, image: red.svg, count: 3}")
    project.append(
        "game.yaml", "  map: {kind: board, image: red.svg, size: 2x2in}\n  box: {kind: box, holds: cards}\n"
    )
    said = {target: project.ok("export", "demo", "--to", target).out for target in ("png", "tts", "tgc")}
    folders = {
        target: sorted(path.name for path in (project.output / target).glob("demo-*")) for target in said
    }
    assert folders["png"] == folders["tts"] == ["demo-cards-en", "demo-map-en", "demo-oil-en"]
    assert folders["tgc"] == ["demo-cards-en"]
    assert "Left out, since The Game Crafter takes cards: oil, map." in said["tgc"]
    with Image.open(project.output / "png/demo-oil-en/front-oil.png") as token:
        assert (token.size, token.getpixel((150, 150)), token.getpixel((30, 30))[3]) == (
            (300, 300),
            (*RED, 255),
            0,
        )
    with Image.open(project.output / "png/demo-map-en/board.png") as board:
        assert board.size == (600, 600)
    (bag,) = json.loads((project.output / "tts/demo-oil-en/demo-oil-en.json").read_text())["ObjectStates"]
    assert [tile["CustomImage"]["CustomTile"]["Type"] for tile in bag["ContainedObjects"]] == [2, 2, 2]


def test_each_kind_is_translated_released_and_corrected(tmp_path):
    project = tokens(tmp_path, "size: 20", "- {id: oil, title: Oil}\n- {id: wax, title: Wax}")
    project.append(
        "game.yaml",
        "  map: {kind: board, image: red.svg, size: 100x100, places: {ford: {text: Ford, x: 50, y: 50}}}\n"
        "  box: {kind: box, holds: cards, subtitle: A game}\n",
    )
    project.ok("release", "demo", "1")
    project.edit("oil.yaml", "title: Wax", "title: Tar")
    project.edit("game.yaml", "text: Ford", "text: Bridge")
    project.ok("errata", "demo", "--since", "1", "--paper", "a4")
    assert list(project.files()) == [
        f"demo-{name}-since-1-en-a4.pdf" for name in ("errata", "map-reprint", "oil-reprint", "update")
    ]
    assert [piece.text for piece in project.pdf("oil-reprint-since-1-en-a4").cards] == ["Tar"]
    assert "Bridge" in project.pdf("map-reprint-since-1-en-a4").text
    project.ok("translate", "demo", "it")
    keys = {entry.msgctxt for entry in project.catalog("it")}
    assert keys >= {"oil/oil/title", "map/places/ford/text", "box/subtitle"}
