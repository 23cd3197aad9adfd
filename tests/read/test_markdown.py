import base64
import re
import subprocess

import pytest

from benchmarks.long_rules import long_rules
from tests.read.conftest import Documents
from tests.support.project import picture

RULES = r"""---
subtitle: A crossing
layout: page
---
# Ferry: the rules

[![CI](https://example.org/badge.svg)](https://example.org)

For *two* players, with __no__ dice.
2*3 and 4*5 keep their stars, as do snake_case and `a_{b}*c*`. ~~Old.~~ \{Braces} &amp; \[this](too).

## **Setup**

1. Take {2 stone}.
2. Read [*the* site](https://example.org/a_b_c), and the [license](LICENSE).
   - [ ] Then see [](#fight), or [the end](#game-end-2-players).

   Sit down.

> [!NOTE]
> Mind<br>the <b>gap</b>, <player name>. <!-- a secret -->

<script>alert({a: 1})</script>

## Fighting {#fight .new-page}
Bite first.        <!-- a note -->
![The Wyrm, awake](card:cards/wyrm)
Then flee.

#### Gear

| Item | Cost |
|:--|--:|
| Oar ![map](../art/my%20map.png) | {2 stone|big stones} or a \| b |

```flow
- {icon: coins, title: Income}
```

```text
  code {here}
```

<p align="center">
  <img src="my map.png" width="100" alt="A map">
</p>

Game end (2 players) {.new-page}
--------------------

5. Fifth.

![][image1]{width=20mm}

[image1]: <data:image/png;base64,EMBEDDED>
""".replace("EMBEDDED", base64.b64encode(picture((300, 150), color="#00ff00")).decode())


@pytest.fixture(scope="module")
def rulebook(tmp_path_factory):
    game = Documents(tmp_path_factory.mktemp("markdown"))
    game.write("art/my map.png", picture((600, 300)))
    game.add("text/rules.md", RULES, "cover: true, contents: true, icon: fish, size: a5")
    game.warnings = game.build().err
    return game


@pytest.mark.quick
def test_every_part_prints_as_on_github(rulebook):
    cover, first, second, third = (page.text for page in rulebook.printed("rules").pages)
    assert cover == "Ferry The rules A crossing"
    assert (
        "For two players, with no dice. 2*3 and 4*5 keep their stars, as do snake_case and a_{b}*c*." in first
    )
    assert "Old. {Braces} & [this](too)." in first
    assert all(words in first for words in ("Take 2 stones", "Read the site, and the license.", "Sit down."))
    assert "Mind the gap, <player name>." in first and "note" not in first.lower()
    assert "<script>alert({a: 1})</script>" in first
    assert "secret" not in first
    assert all(
        words in second for words in ("It bites.", "The Wyrm, awake", "Then flee.", "2 big stones", "a | b")
    )
    assert all(words in second for words in ("Income", "code {here}"))
    assert "5." in third


def test_contents_and_references_have_pages_and_are_links(rulebook):
    pdf = rulebook.printed("rules")
    first = pdf.pages[1].text
    assert re.search(r"Contents Setup[ .]+2 Fighting[ .]+3 Gear[ .]+3 Game end \(2 players\)[ .]+4", first)
    assert "Then see Fighting (page 3), or the end (page 4)." in first
    links = pdf.objects.pages[1].Annots
    assert {str(link.Dest) for link in links if "/Dest" in link} == {
        "setup",
        "fight",
        "gear",
        "game-end-2-players",
    }
    assert {str(link.A.URI) for link in links if "/A" in link} == {"https://example.org/a_b_c"}


def test_the_page_and_an_embedded_picture_have_their_sizes(rulebook):
    page = rulebook.printed("rules").pages[3]
    assert page.size == pytest.approx((148, 210), abs=0.1)
    green = page.image(254).split()[0].point(lambda red: 255 * (red == 0))
    left, top, right, bottom = green.getbbox()
    assert (right - left, bottom - top) == pytest.approx((200, 100), abs=3)


def test_doubts_are_warnings_with_their_lines(rulebook):
    found = re.findall(r"rules\.md:(\d+):1: warning: .*?“([^”]{,12})", rulebook.warnings)
    assert found == [("3", "layout"), ("7", "https://exam"), ("21", "<player name"), ("23", "<script>aler")]


def test_it_is_pdf_ua(rulebook, program):
    path = rulebook.output / "demo-rules-en-a4.pdf"
    check = [program("verapdf"), "-f", "ua1", "--format", "text", "-v", path]
    assert subprocess.run(check, capture_output=True, text=True, check=False).stdout.startswith("PASS")


FAULTS = [
    ("One.\nTwo {2 stne}.", 2, "unknown term “stne”"),
    ("One.\n\nPay {2 stone now.", 3, "a brace is not closed"),
    ("## A\n\nSee [](#b).", 3, "no heading has the name “#b”"),
    ("## A {#a}\n## B {#a}", 2, "the name “#a” is used twice"),
    ("One.\n\n![x](lost.png)", 3, "cannot find the picture “lost.png”"),
    ("One.\n\n![x](card:cards/worm)", 3, "unknown card “cards/worm”"),
    ("One.\n\n![x](../../../outside.png)", 3, "outside"),
    ("One.\n\n![x](data:image/png;base64,AAAA)", 3, "this embedded picture cannot be read"),
    ("One.\n\n![x](icons/stone.svg){width=1mm}", 3, "width: expected a length"),
    ("One.\nA ![x](icons/stone.svg){width=9mm} here.", 2, "cannot keep a width"),
    ("One.\n![x](icons/stone.svg)\nTwo\nand {gold}.", 4, "unknown term “gold”"),
    ("| a | b |\n|-|-|\n| 1 | 2 | 3 |", 3, "more cells than the table's 2 columns"),
    ("One.\n\n```actions\n- title: A\n  cots: 2 coin\n```", 5, "unknown field “cots”"),
    ("One.\n\n" + "> " * 200 + "Deep.", 3, "nested too deeply"),
]


def test_each_fault_has_its_line(game):
    for index, (text, _, _) in enumerate(FAULTS):
        game.add(f"r{index}.md", text)
    lines = game.fails("check").splitlines()
    for index, (_, line, message) in enumerate(FAULTS):
        assert any(f"r{index}.md:{line}:" in found and message in found for found in lines), message


def test_brackets_in_yaml_stay_as_typed(game):
    game.add("rules.yaml", 'a: {title: A, blocks: {b: "See [this](#a) and ~~that~~."}}')
    game.build()
    assert "See [this](#a) and ~~that~~." in game.printed("rules").text


def test_a_translation_survives_a_move_and_a_rewording(game):
    move, reword = "Shuffle the whole deck well.", "Each player takes {2 stone} from the bank."
    game.add(
        "rules.md", f"## Setup\n\n{move}\n\n{reword}\n\n## Play {{#play .new-page}}\n\nSee [](#setup).\n"
    )
    german = {
        "Setup": "Aufbau",
        "Play": "Spiel",
        move: "Mische den Stapel.",
        "Each player takes {n1 stone} from the bank.": "Jeder nimmt {n1 stone}.",
        "See [](#setup).": "Siehe [](#setup).",
    }
    game.ok("translate", "demo", "de")
    catalog = game.catalog("de")
    for entry in catalog:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: "Stein", 1: "Steine"}
        else:
            entry.msgstr = german.get(entry.msgid, entry.msgid)
    catalog.save()

    game.edit("rules.md", f"{move}\n\n", "")
    game.append("rules.md", f"\n{move}\n")
    game.build("--lang", "de")
    assert "Spiel Siehe Aufbau (Seite 1). Mische den Stapel." in game.printed("rules", "de").pages[1].text

    game.edit("rules.md", "from the bank", "from the common bank")
    game.ok("translate", "demo", "de")
    (entry,) = game.catalog("de").fuzzy_entries()
    assert entry.msgstr == "Jeder nimmt {n1 stone}."


def test_two_columns_lose_nothing(game):
    text = long_rules(2)
    game.add("rules.md", text, "columns: 2, size: half-letter")
    game.build()
    pdf = game.printed("rules")
    assert len(re.findall(r"\(page \d\)", pdf.text)) == text.count("[](#")
    letters = [char.box for char in pdf.pages[1].chars if char.text.isalpha()]
    middle = pdf.pages[1].size[0] / 2
    assert {box.left > middle for box in letters} == {False, True}
    assert not any(box.left - 1 < middle < box.right + 1 for box in letters)


def test_an_erratum_names_the_paragraph_that_changed(game):
    game.add("rules.md", "# Ferry\n\n# Setup\n\nTake {2 stone}. See [](#play).\n\n# Play\n\nDraw a card.\n")
    game.ok("release", "demo", "1.0")
    game.edit("rules.md", "{2 stone}. See [](#play).\n", "{3 stone}.\nSee [](#play). <!-- was 2 -->\n")
    game.edit("rules.md", "# Play", "Play\n====")
    changes = [line for line in game.ok("errata", "demo", "--since", "1.0").out.splitlines() if "=>" in line]
    assert len(changes) == 1
    assert re.search("Take 2 stones.* => Take 3 stones", changes[0])


def test_a_board_is_pictured_across_the_page(game):
    game.write("art/map.png", picture((1800, 1200), color="#00ff00"))
    game.append("game.yaml", "  map: {kind: board, image: map.png, size: 300x200}\n")
    game.add("rules.md", "![The river](card:map)\n")
    game.build("--only", "rules")
    green = game.printed("rules").pages[0].image(25.4).split()[0].point(lambda red: 255 * (red == 0))
    left, _, right, _ = green.getbbox()
    assert right - left > 160
