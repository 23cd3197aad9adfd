import io
import random
import re

import pytest
from PIL import Image

from rulepress.formats.html import holds_html
from rulepress.read.game import read_game
from rulepress.read.html_texts import from_html
from rulepress.read.markdown.pictures import pictures_in
from rulepress.read.project import find_project
from tests.read.conftest import Documents
from tests.support.project import picture

RULES = """<section>

<h2 id="start">Setup</h2>

<p align="center">Midway</p>

Pay <a coin> in the <center> if x<b and y>z. Roll 7<sub>8</sub> or 6<sup>9</sup>. See [](#start).

<ol start="4"><li>Draw<li><!-- later --><li>Play {2 stone}<li value="11">Rest</ol>

<table>
  <tr><th>Players</th><th>Coins</th><th>Cards</th></tr>
  <tr><td>Two</td><td></td><td>Seven</td></tr>

      <tr><td colspan="2">*</td><td>Nine *</td></tr>
</table>
<!--
## Draft

<img src="lost.png">
-->
</section>
<div style="page-break-after: always;"></div>

<details><summary>Delivering</summary>

<img src="/art/green.png" width="40%">
<img src="blue.png", width="20%">

</details>

<video src="how.mp4">No film.</video>

[Attack]: Damage

<div style="page-break-after: always;"></div>
"""


@pytest.fixture(scope="module")
def rulebook(tmp_path_factory):
    game = Documents(tmp_path_factory.mktemp("html"))
    game.write("art/green.png", picture((900, 300), color="#00ff00"))
    game.write("art/blue.png", picture((900, 300), color="#0000ff"))
    game.add("rules.md", RULES, "margin: 20")
    game.warnings = game.build().err
    return game


def box_of(page, word):
    letters = [char for char in page.chars if not char.text.isspace()]
    return letters["".join(char.text for char in letters).index(word)].box


@pytest.mark.quick
def test_html_prints_as_blocks(rulebook):
    first, second = rulebook.printed("rules").pages
    assert "Pay <a coin> in the <center> if x<b and y>z." in first.text and "Setup (page 1)" in first.text
    assert "4. 5. 6. 11." in first.text and "Draw Play 2 stones Rest" in first.text
    assert "Draft" not in first.text and "section" not in first.text and first.text.count("*") == 2
    assert 95 < box_of(first, "Midway").left < 105
    columns = [box_of(first, word).left for word in ("Cards", "Seven", "Nine")]
    assert max(columns) - min(columns) < 0.5
    assert box_of(first, "9").top + 0.5 < box_of(first, "7").top + 0.4 < box_of(first, "8").top
    assert "Delivering" in second.text and "No film." in second.text


def test_a_row_of_pictures_keeps_its_widths(rulebook):
    _, green, blue = rulebook.printed("rules").pages[1].image(25.4).split()[:3]
    left, top, right, _ = blue.point(lambda level: 255 * (level == 0)).getbbox()
    left2, top2, right2, _ = green.point(lambda level: 255 * (level == 0)).getbbox()
    assert (right - left, right2 - left2) == pytest.approx((68, 34), abs=2.1)
    assert top == top2 and right <= left2


def test_what_does_not_print_is_named_at_its_line(rulebook):
    found = re.findall(r"rules\.md:(\d+):1: warning: “([^”]{,8})", rulebook.warnings)
    assert sorted(found, key=lambda warning: int(warning[0])) == [
        ("7", "<a coin>"),
        ("7", "<center>"),
        ("7", "<b and y"),
        ("32", "<video s"),
        ("34", "[Attack]"),
    ]


def test_layout_is_no_erratum(game):
    game.add("rules.md", "## Setup\n\nDraw.\n\nMore\n\nPlay.\n")
    game.ok("release", "demo", "1.0")
    game.edit("rules.md", "Draw.", '<center>Draw.</center><hr><p style="break-after: page"></p>')
    game.edit("rules.md", "More", "<details><summary>More</summary></details>")
    game.build()
    pdf = game.printed("rules")
    assert len(pdf.pages) == 2 and "unreleased" not in pdf.text.lower()


def test_texts_keep_their_catalog_entries(game):
    game.write("art/a.png", picture((900, 300)))
    game.add(
        "rules.md",
        '<p align="center">\n  Take <b>two</b>\n  *big* <img src="a.png" width="300"> ones\n</p>\n\n'
        "<ul><li>Score 10<sup>2</sup> <kbd>now</kbd></li></ul>\n\n<sub>Small print</sub>\n",
    )
    game.ok("translate", "demo", "de")
    texts = {entry.msgid for entry in game.catalog("de")}
    assert {"Take **two** *big* ![](a.png) ones", "Score 10^2 now", "Small print"} <= texts


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<!--" * 25_000, "the limit is 5,000"),
        ("[a](" * 25_000 + " " + "word " * 3000, "the limit is 5,000"),
        ("<div>" * 20_000, "nested too deeply"),
        ("<ul><li>" * 40 + "x" + "</ul>" * 40, "nested too deeply"),
    ],
    ids=["comments", "links", "divs", "lists"],
)
def test_a_text_past_a_limit_is_refused_at_its_line(game, text, message):
    game.add("rules.md", f"One. <!--\n\n-->\n\n{text}\n")
    assert re.search(rf"rules\.md:5:1: .*{message}", game.fails("check"))


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("<p>Choose:</p><ul><li>Row</li>\n<li><p>Draw</p></li></ul>", "Choose:\n\n• Row\n• Draw"),
        ("<p>One.</p>\n<p>Two.</p>", "One.\n\nTwo."),
        ("Move. <br>\n<b>Once<br>a game. </b>Pay {2 stone}", "Move.\n**Once**\n**a game.** Pay {2 stone}"),
        ('<ol start="3"><li>A<li>B</ol>', "3. A\n4. B"),
        ("R&D &amp; &#42;<a coin> <!-- no -->x<b", "R&D & \\*<a coin> x<b"),
    ],
)
def test_a_cell_becomes_markup(typed, text):
    assert holds_html(typed) and from_html(typed).text == text


def test_words_in_angle_brackets_are_no_html():
    assert not any(map(holds_html, ("Pay <a coin>", "x<b", "x<b and y>z", "<Action>", "the <table>", "R&D;")))


def test_a_deck_reads_html_only_by_its_setting(game):
    game.write("cells.csv", "title,text\n<i>Drain</i>,Move.<br><b>Once</b> per 2<sup>nd</sup> <turn>\n")
    game.append("game.yaml", "  raw: {kind: deck, source: cells.csv}\n")
    game.append("game.yaml", "  read: {kind: deck, source: cells.csv, html: true}\n")
    assert re.search(r"cells\.csv:2.*“<turn>”", game.build().err)
    assert "Move.<br><b>Once</b>" in game.printed("raw").text
    read = game.printed("read").text
    assert re.search(r"Drain Move\. Once per 2 ?nd <turn>", read) and "i-drain" not in read


def test_a_websites_rulebook_prints(game):
    gif, (first, second) = io.BytesIO(), (Image.new("RGB", (1800, 300), color) for color in ("lime", "red"))
    first.save(gif, "GIF", save_all=True, append_images=[second])
    game.write("move.gif", gif.getvalue())
    game.add(
        "rules.md",
        "* Contents\n{:toc}\n\n![](move.gif){:.wide}\n\nType <!-- first.\n\nKept. <!-- hidden -->\n\n"
        "| a | b |\n|-|-|\n| <table><tr><td>c<td>d</table> | e |\n",
    )
    assert sorted(re.findall(r"rules\.md:(\d+):1: warning", game.build().err)) == ["2", "4", "6"]
    (page,) = game.printed("rules").pages
    assert "Contents Type <!-- first. Kept. a b c d e" in page.text
    assert (0, 255, 0) in {color for _, color in page.image(25.4).convert("RGB").getcolors(10**6)}


def test_a_files_pictures_are_listed():
    text = '![](a%20b.png) `![](c.png)` <img src="/d.png?raw=true">\n<!--\n\n![](e.png) -->![](//x.org/f.png)'
    assert pictures_in(text) == ["a b.png", "/d.png"]


# In these, each W becomes a word of its own, and each C one that stands in a comment.
INLINE = (
    "W",
    "**W**",
    "<b>W</b>",
    "<i>W",
    "W</em>",
    "<a W>",
    "<W>",
    "W<br>W",
    "W<sub>W</sub>",
    "`W`",
    "<!-- C -->",
    "[W](https://example.org)",
    '<a href="a.md">W</a>',
    "<span>W</span>",
    "![W](W.png)",
    '<img src="W.png">',
    "![](https://example.org/W)",
    '<iframe src="W"></iframe>',
    "<video>W</video>",
    "W[^1]",
    "<center>",
    "</div>",
    "<td>W",
    "<li>W",
    "<p>W",
    "</table>",
    "<q>W</q>",
    "<script>W</script>",
)
BLOCKS = (
    "I",
    "I\nI",
    "## I",
    "- I\n-\n- I",
    "> I",
    "| I | I |\n|-|-|\n| I | I |",
    "[W]: W",
    "[^1]: W",
    "```\nW\n```",
    "<div>\nI\n</div>",
    '<div align="center">\n\nB\n\n</div>',
    "<p>I</p>",
    "<h3>I</h3>",
    "<pre>\nW\n\nW</pre>",
    "<table>W<caption>I</caption><tr><th>I<td>I</tr>\n<tr><td>\n\nB\n\n</table>",
    "<ol>W<li>I<ul><li>I</ul></ol>",
    "<details><summary>I</summary>\n\nB\n\n</details>",
    "W <!-- C\n\n## C\n\n![](C.png) -->",
    "<dl><dt>I<dd>I</dl>",
    "<figure>I<figcaption>I</figcaption></figure>",
    "<blockquote>I</blockquote>",
    "<tr><td>W</td><td>W</td></tr>",
)


def random_markdown(seed):
    chance = random.Random(seed)
    text = "---\nW: x\n---\n" + "\n\n".join(chance.choices(BLOCKS, k=8))
    while "B" in text:
        text = re.sub("B", lambda _: chance.choice(BLOCKS), text)
    text = re.sub("I", lambda _: " ".join(chance.choices(INLINE, k=chance.randint(1, 3))), text)
    numbers = iter(range(1000, 9999))
    return re.sub("[WC]", lambda found: f"{found[0].lower()}{next(numbers)}", text)


def test_every_word_and_picture_is_a_value_or_a_comment_or_named_at_its_line(game):
    texts = [random_markdown(seed) for seed in range(150)]
    for index, text in enumerate(texts):
        game.add(f"r{index}.md", text)
    problems = []
    loaded = read_game(find_project(game.root), "demo", problems)
    for index, text in enumerate(texts):
        values = " ".join(value.text for value in loaded.documents[f"r{index}"].values())
        own = [problem for problem in problems if problem.place.path.endswith(f"r{index}.md")]
        assert not re.search(r"\bc\d{4}\b", values + str(own)), text
        for number, line in enumerate(text.split("\n"), 1):
            named = " ".join(problem.message for problem in own if problem.place.line == number)
            for word in re.findall(r"w\d{4}", line):
                assert word in values or word in named, f"{word} in:\n{text}"
