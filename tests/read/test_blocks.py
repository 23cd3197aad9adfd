import re
import shutil
import subprocess

import pytest

from rulepress.read.shapes import LIBRARY_BLOCKS
from tests.support.pdf import Pdf
from tests.support.project import ROOT, picture, run
from tools.examples import run_examples

EXAMPLE = ROOT / "examples" / "aid"


def box_of(page, words):
    """Of the first letter of `words`."""
    return page.chars["".join(char.text for char in page.chars).index(words)].box


@pytest.fixture(scope="module")
def aid(tmp_path_factory):
    root = tmp_path_factory.mktemp("aid") / "project"
    shutil.copytree(EXAMPLE, root)
    result = run("-C", root, "build", "--paper", "letter")
    assert (result.status, result.err) == (0, "")
    return root / "output" / "saltwind" / "saltwind-aid-en-letter.pdf"


def test_the_example_aid_fills_two_sides_with_no_template(aid):
    assert not (EXAMPLE / "templates").exists()
    front, back = Pdf(aid).pages
    assert "Saltwind Player aid Fish, build and ship" in front.text
    assert all(
        words in front.text for words in ("Example Games", "Example Ines", "16 sailors", "Abbey Feast")
    )
    assert all(
        words in back.text for words in ("Lighthouse", "last tide only", "Total", "Nobody has played it")
    )
    for page in (front, back):
        body = [char for char in page.chars if char.text.isalnum() and char.points > 7.1]
        assert max(char.box.bottom for char in body) > 0.8 * page.size[1]
    assert min(char.points for char in back.chars if char.text.isalpha() and char.box.top < 230) >= 8


def test_blocks_stand_where_they_belong(aid):
    front, back = Pdf(aid).pages
    steps = [box_of(front, title) for title in ("Income", "Crew", "Catch", "Deliver", "Ebb")]
    assert [box.left for box in steps] == sorted(box.left for box in steps)
    assert max(box.bottom for box in steps) - min(box.bottom for box in steps) < 0.5
    first, last = box_of(back, "Net loft"), box_of(back, "Cooperage")
    assert first.bottom == pytest.approx(last.bottom, abs=0.5)
    assert last.left - first.left > 140


def test_the_example_aid_is_pdf_ua(aid, program):
    check = [program("verapdf"), "-f", "ua1", "--format", "text", "-v", aid]
    assert subprocess.run(check, capture_output=True, text=True, check=False).stdout.startswith("PASS")


def test_the_docs_have_every_block_and_their_examples_run(tmp_path):
    page = ROOT / "docs" / "reference" / "documents.md"
    assert [name for name in LIBRARY_BLOCKS if f"`{name}`" not in page.read_text(encoding="utf-8")] == []
    assert run_examples(page, tmp_path) == 1
    assert "See Setup (page 1)." in Pdf(tmp_path / "output/ferry/ferry-rules-en-a4.pdf").text


BARE = """
s:
  blocks:
    a: {panel: Alpha}
    b: {example: {title: Bravo, picture: cards/wyrm}}
    c: {row: [Charlie, {panel: {title: Delta, blocks: [{row: {e: Echo, f: {heading: Foxtrot}}}]}}]}
    d: {flow: [Golf, {icon: dragon}]}
    e: {legend: {}}
    f: {actions: [Hotel, {gain: coin}, {cost: "3"}]}
    g: {tiles: [India, {points: 2 stone / 1 coin}]}
    h: {track: [Juliett, {icon: stone.svg}]}
    i: {scoring: [{each: 2 stone}, {points: Kilo}]}
    j: {components: [Lima, {card: cards/wyrm}]}
    k: {callouts: {file: stone.svg, width: 20, items: [{at: "50%, 50%", text: Mike}]}}
    l: {card: {card: cards/back, width: 15, caption: November}}
    m: {pictures: [{file: fish, width: 10}]}
    n: {faq: [{question: Oscar, answer: Papa}]}
"""


@pytest.mark.quick
def test_every_block_prints_with_its_least_fields_and_in_low_ink(game):
    game.add("plain.yaml", BARE)
    game.add("night.yaml", BARE, "theme: night, byline: Quebec, credits: Romeo, icon: fish")
    assert game.build().err == ""
    words = re.findall(r"[A-Z][a-z]+", BARE)
    for name in ("plain", "night"):
        text = game.printed(name).text
        assert [word for word in words if word not in text] == []
        assert "Font Awesome" in text
    game.build("--low-ink")
    assert game.pdf("night-en-a4-low-ink").pages[0].ink() < game.printed("night").pages[0].ink() / 2


def test_a_legend_has_the_icons_in_use(game):
    source = 's: {blocks: {a: "Pay {2 :stone}.", b: {legend: %s}}}'
    legends = {"used": "used", "all": "all", "own": "{terms: gem, items: {coin: money}}"}
    for name, legend in legends.items():
        game.add(f"{name}.yaml", source % legend)
    game.build()
    found = {name: re.findall("stone|coin|gems|money", game.printed(name).text) for name in legends}
    assert found == {"used": ["stone"], "all": ["stone", "coin", "gems"], "own": ["gems", "money"]}


def test_a_declared_block_keeps_its_own_shape_and_template(game):
    game.add("own.yaml", "s: {blocks: {a: {legend: [One, Two]}}}", "blocks: {legend: list of text}")
    game.add("library.yaml", "s: {blocks: {a: {legend: coin}, b: {pic: cards/wyrm}}}", "blocks: {pic: card}")
    game.template("blocks/legend.html.j2", "<p>Mine: {{ value | join(' and ') }}</p>")
    game.build()
    assert "Mine: One and Two" in game.printed("own").text
    assert all(words in game.printed("library").text for words in ("coin", "Marsh Wyrm", "It bites."))


FAULTS = [
    ("{actions: [{cost: 2 con}]}", "unknown term “con”"),
    ("{flow: [{icon: dragn}]}", "unknown icon “dragn”"),
    ("{flow: [{icon: lost.svg}]}", "cannot find the picture “lost.svg”"),
    ("{legend: gold}", "unknown term “gold”"),
    ("{tiles: {columns: many, items: [A]}}", "expected a number from 1 to 12"),
    ("{callouts: {card: cards/wyrm, items: [{at: 20}]}}", "expected two percentages"),
    ("{callouts: {items: [{at: 1 2}]}}", "give exactly one of: file, card"),
    ("{track: {spaces: [a, b], gates: [5]}}", "a gate stands after one of the 2 spaces"),
    ("{panel: {blocks: [{tile: [A]}]}}", "unknown block “tile”"),
]


def test_each_fault_has_its_line(game):
    game.add("aid.yaml", "s:\n  blocks:\n" + "".join(f"  - {block}\n" for block, _ in FAULTS))
    lines = game.fails("check").splitlines()
    for line, (_, message) in enumerate(FAULTS, start=3):
        assert any(f"aid.yaml:{line}:" in found and message in found for found in lines), message


def test_a_width_in_mm_is_kept_or_refused(game):
    game.write("art/board.png", picture((1800, 1800), color="#00ff00"))
    game.add("rules.yaml", "s: {blocks: {i: {image: {file: board.png, alt: Board, width: 170}}}}")
    game.build()
    green = game.printed("rules").pages[0].image(127).split()[0].point(lambda red: 255 * (red == 0))
    left, top, right, bottom = green.getbbox()
    assert (right - left, bottom - top) == pytest.approx((850, 850), abs=2)
    game.edit("rules.yaml", "170", "190")
    game.add("aid.yaml", "s: {blocks: {i: {card: {card: cards/wyrm, width: 200}}}}")
    game.add("book.md", "One.\n\n![Board](board.png){width=21cm}")
    refused = re.findall(r"(\w+\.\w+:\d+):.* cannot be (\d+) mm", game.fails("check"))
    assert sorted(set(refused)) == [("aid.yaml:1", "200"), ("book.md:3", "210"), ("rules.yaml:1", "190")]


def test_a_plain_document_is_spared_the_librarys_classes(game):
    game.add("rules.yaml", "s: {style: small-print two-columns, blocks: [One., Two.]}")
    game.template("document.css", ".small-print { color: red } .two-columns { margin: 0 }")
    game.build()
    (page,) = game.printed("rules").pages
    assert box_of(page, "One").bottom < box_of(page, "Two").top
    assert next(char.points for char in page.chars if char.text == "O") == pytest.approx(11, abs=0.01)


def test_a_title_is_set_apart_from_its_text(game):
    items = "[{title: Dusk, text: Burn oil.}, {title: Draw, text: a card.}, {title: Why?, text: Because.}]"
    game.add("rules.yaml", f"s: {{blocks: {{t: {{steps: {items}}}}}}}")
    game.build()
    assert all(
        words in game.printed("rules").text for words in ("Dusk. Burn oil.", "Draw a card.", "Why? Because.")
    )


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("fi", "järjestelmällistyttämättömyys"),
        ("de", "Rohstoffverarbeitungsgebäude"),
        ("el", "ηλεκτροεγκεφαλογράφημα"),
    ],
)
def test_long_words_fit_narrow_cells_without_css(game, language, word):
    game.edit("game.yaml", "language: en", f"language: {language}")
    cells = f"[{', '.join([word] * 4)}]"
    blocks = [
        f"table: {{columns: {cells}, rows: [{cells}]}}",
        f"flow: {cells}",
        f"tiles: {cells}",
        f"track: {{rows: [{{title: {word}, spaces: {cells}}}]}}",
        f"actions: [{{title: {word}, cost: {word}, gain: 1 stone + 2 gem / 9 coin / 4 stone}}]",
        f"row: {cells}",
    ]
    source = "s:\n  style: left\n  blocks:\n" + "".join(f"  - {block}\n" for block in blocks)
    game.add("aid.yaml", source, "theme: modern" if language == "de" else "")
    game.build()
    (page,) = game.printed("aid", language).pages
    assert re.sub(r"\W", "", page.text).count(word) == source.count(word)
    assert max(char.box.right for char in page.chars if char.points > 7.5 and char.text.isalpha()) < 105


def test_text_shrinks_to_the_floor_and_no_further(game):
    lines = "".join(f"  - Line {number}.\n" for number in range(48))
    game.add("aid.yaml", f"s:\n  blocks:\n{lines}", "theme: parchment, pages: 1")
    game.build()
    (page,) = game.printed("aid").pages
    assert 7 <= next(char.points for char in page.chars if char.text == "L") < 9
    game.edit("game.yaml", "pages: 1", "pages: 1, min-text-size: 10")
    assert "10 pt" in game.fails("check")
