"""The six designs, as printed."""

import itertools
import os
import shutil

import pytest

from rulepress.model.sizes import CARD_SIZES
from rulepress.read.designs import DESIGNS
from tests.designs.samples import sample_game
from tests.support.pdf import Pdf
from tests.support.project import ROOT, picture, run
from tools.examples import run_examples

THEMES = ("parchment", "modern", "night")
COMMON = (
    "- {id: one, title: Titolo, type: Tipo, cost: 7, text: Testo., flavor: Colore., points: 8, attack: 9,"
    " played: Pesca., icon: ship}\n"
)


def margin_of(card):
    """The least distance from a letter to the cut."""
    cut = card.cut
    return min(
        min(box[0] - cut[0], box[1] - cut[1], cut[2] - box[2], cut[3] - box[3])
        for box in (char.box for char in card.chars if char.text.strip())
    )


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    decks = {design: (design, theme, "poker") for design, theme in zip(DESIGNS, itertools.cycle(THEMES))}
    project = sample_game(tmp_path_factory.mktemp("samples"), decks)
    assert project.build("--layout", "duplex").err == ""
    return project


@pytest.mark.parametrize(
    ("design", "words"),
    [
        ("classic", ["Marsh Wyrm", "The reeds go quiet first.", "Luck", "When played: Draw a card.", "1d6"]),
        ("index", ["Hearts", "The Ferrier", "Special", "104"]),
        ("prompt", ["Which bird can fly backward?", "The hummingbird", "Forty-two"]),
        ("recipe", ["Windmill", "Use this once a round.", "→"]),
        ("split", ["If a field is free", "Harvest", "First player", "Night", "Ties go to the left."]),
        ("reference", ["Draw two cards.", "Icons", "Be brief."]),
    ],
)
def test_a_design_prints_its_fields_clear_of_the_cut(samples, design, words):
    cards = [card for card in samples.pdf(f"{design}-en-a4-duplex").cards if card.text]
    text = "".join(card.text for card in cards).replace(" ", "")
    assert [word for word in words if word.replace(" ", "") not in text] == []
    assert min(map(margin_of, cards)) >= 3
    assert min(char.points for card in cards for char in card.chars if char.text.strip()) > 5.9


def test_a_second_half_and_a_lower_corner_are_upside_down(samples):
    for design in ("split", "index"):
        card = samples.pdf(f"{design}-en-a4-duplex").cards[0]
        assert {(char.turn - card.turn) % 360 for char in card.chars if char.text.strip()} == {0, 180}


@pytest.mark.quick
def test_every_design_prints_the_common_fields(demo):
    demo.write("cards.yaml", COMMON)
    for design in DESIGNS:
        settings = "stats: [attack], paragraphs: {played: Giocata}"
        demo.append(
            "game.yaml", f"  {design}: {{kind: deck, source: cards.yaml, design: {design}, {settings}}}\n"
        )
    demo.edit("game.yaml", "  cards:\n    kind: deck\n    source: cards.yaml\n    size: poker\n", "")
    assert demo.build().err == ""
    for design in DESIGNS:
        text = demo.pdf(f"{design}-it-a4").cards[0].text
        words = ("Titolo", "Tipo", "7", "Testo.", "Colore.", "8", "9", "Attack", "Giocata", "Pesca.")
        assert [word for word in words if word not in text] == [], design


def test_low_ink_is_line_art(tmp_path):
    project = sample_game(tmp_path, {"cards": ("prompt", "parchment", "poker")})
    project.build()
    project.build("--low-ink")
    assert project.pdf("cards-en-a4-low-ink").pages[0].ink() < project.pdf("cards-en-a4").pages[0].ink() / 5


def test_a_deck_with_no_design_has_none_of_their_fields(demo):
    demo.write("cards.yaml", "- {title: Pozzo, flavor: Profondo}\n")
    demo.append("game.yaml", "    stats: [attack]\n")
    problems = demo.fails("check")
    assert "cards.yaml:1:18: unknown field “flavor”" in problems
    assert "game.yaml:8:12: “stats” needs a design" in problems


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("stats: [a, b, c, d, e, f]", "a card has room for 5 stats"),
        ("stats: [cost]", "“cost” cannot be one of the stats"),
        ("stats: [2d6]", "a field cannot be named “2d6”"),
        ("stats: {a: {icon: swrod}}", "Did you mean “sword”"),
        ("types: {Luogo: verdino}", "“verdino” is not a color"),
    ],
)
def test_a_wrong_setting_names_its_line(demo, setting, message):
    demo.append("game.yaml", f"    design: classic\n    {setting}\n")
    problems = demo.fails("check")
    assert message in problems
    assert "game.yaml:9:" in problems


def test_a_new_figure_in_a_row_keeps_its_translation(demo):
    demo.append("game.yaml", "    design: split\n")
    demo.write("cards.yaml", "- {id: a, rows: [{action: Pesca, figure: 1}, {action: Pesca, figure: 2}]}\n")
    demo.ok("translate", "demo", "en")
    keys = [entry.msgctxt for entry in demo.catalog("en")]
    demo.edit("cards.yaml", "figure: 1", "figure: 5")
    demo.ok("translate", "demo", "en")
    assert [entry.msgctxt for entry in demo.catalog("en")] == keys


def test_the_stamp_can_be_left_off(demo):
    demo.append(
        "game.yaml",
        "    stamp: false\n  other: {kind: deck, source: cards.yaml, design: classic, stamp: false}\n",
    )
    demo.build()
    for deck in ("cards", "other"):
        assert demo.pdf(f"{deck}-it-a4").cards[-1].text == "Mulino Avanza di 3."


def test_usual_pictures_fit_their_frame_under_a_short_text(demo):
    demo.append("game.yaml", "    design: classic\n")
    demo.write("art/wide.png", picture((900, 600)))
    demo.write("cards.yaml", "- {title: Pozzo, image: wide.png, text: Pesca.}\n")
    assert demo.build().err == ""


def test_a_stamp_over_a_small_picture_is_a_warning(demo):
    demo.edit("game.yaml", "poker", "20x20")
    demo.write("cards.yaml", "- {id: s, image: icons/stone.svg}\n")
    assert "`stamp: false` leaves it off" in demo.build().err


def test_the_examples_in_the_docs_work(tmp_path):
    assert run_examples(ROOT / "docs" / "reference" / "cards.md", tmp_path) == 2
    assert "Might" in Pdf(next(tmp_path.rglob("*cards-en-a4-duplex.pdf"))).text


def test_the_gallery_builds_with_no_template_and_no_warning(tmp_path):
    gallery = shutil.copytree(ROOT / "examples" / "gallery", tmp_path / "gallery")
    assert not (gallery / "templates").exists()
    result = run("-C", gallery, "build", "--paper", "a4")
    assert (result.status, result.err) == (0, "")
    settings = "".join(path.read_text(encoding="utf-8") for path in gallery.rglob("game.yaml"))
    assert all(f"design: {design}" in settings for design in DESIGNS)
    assert all(f"theme: {theme}" in settings for theme in THEMES)


@pytest.mark.skipif(not os.environ.get("RULEPRESS_SWEEP"), reason="takes minutes: set RULEPRESS_SWEEP=1")
@pytest.mark.parametrize("name", CARD_SIZES)
@pytest.mark.parametrize("is_turned", [False, True])
def test_every_design_holds_longer_text_at_every_size(tmp_path, name, is_turned):
    size = CARD_SIZES[name].turned() if is_turned else CARD_SIZES[name]
    themes = itertools.islice(itertools.cycle(THEMES), list(CARD_SIZES).index(name), None)
    project = sample_game(tmp_path, {design: (design, next(themes), size) for design in DESIGNS})
    for ink in ((), ("--low-ink",)):
        problems = project.run("build", "--paper", "a4", "--lang", "pseudo", "--jobs", "1", *ink).err
        faults = [line for line in problems.splitlines() if "pseudo]" in line or ".j2" in line]
        # A mini card has no room for every field at once, for a long text, or for a table.
        crowded = ("/all/", "/long/", "/actions/") if name.startswith("mini") else ()
        assert [line for line in faults if not any(card in line for card in crowded)] == []
