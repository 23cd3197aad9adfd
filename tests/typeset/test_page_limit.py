"""A document with a page limit shrinks before it is refused."""

import re
from collections import Counter

import pytest

from rulepress.typeset.weasy.fitting import _first_that_fits
from rulepress.typeset.weasy.layout import LayoutEngine

SENTENCE = "Ogni giocatore pesca una carta e paga due monete alla banca. "


def write_rules(demo, first, second=1, settings="pages: 2"):
    """Two sides, with so many paragraphs on each."""
    demo.write(
        "game.yaml",
        f"title: Demo\nlanguage: it\ndocuments:\n  rules: {{kind: document, source: r.yaml, {settings}}}\n",
    )
    demo.write(
        "r.yaml",
        "".join(
            f"{name}:\n  title: Lato\n{style}  blocks:\n"
            + "".join(f"    p{n}: {{text: {name}{n}. {SENTENCE * 6}}}\n" for n in range(count))
            for name, style, count in (("a", "", first), ("b", "  style: new-page\n", second))
        ),
    )


def sizes(pdf):
    counts = Counter(
        round(char.points, 2) for page in pdf.pages for char in page.chars if char.text.isalpha()
    )
    return counts.most_common(1)[0][0], min(counts), max(counts)


@pytest.mark.parametrize(
    "style",
    [
        "",
        "section p { font-size: 4mm; line-height: 15pt }",
        "html { font-size: 20px } section { font-size: 1rem } section p { font-size: 75% }",
    ],
)
def test_text_shrinks_in_any_stylesheet_and_no_more_than_it_must(demo, style):
    demo.template("document.css", style)
    write_rules(demo, 1)
    demo.build()
    body, smallest, largest = sizes(demo.pdf("rules-it-a4"))
    write_rules(demo, 15)
    demo.build()
    pdf = demo.pdf("rules-it-a4")
    shrunk = sizes(pdf)
    assert len(pdf.pages) == 2
    assert 8 < shrunk[0] < body
    assert shrunk[1] == smallest
    assert shrunk[2] / largest == pytest.approx(shrunk[0] / body, abs=0.01)
    assert max(char.box.bottom for char in pdf.pages[0].chars if char.points > 8) > 297 * 0.72


def test_the_refusal_names_the_side_the_excess_and_the_entries_that_grew_most(demo):
    write_rules(demo, 1, 3, "pages: 2, min-text-size: 9")
    texts = {
        f"rules/b/p{n}": f"Zug {n}. " + "Jeder zieht eine Karte. " * count
        for n, count in enumerate((170, 200, 185))
    }
    demo.translate(
        "de",
        {"game/title": "Demo", "rules/a/title": "A", "rules/b/title": "B", "rules/a/p0": "0. Los."}
        | {key: text.strip() for key, text in texts.items()},
    )
    messages = demo.fails("build", "--paper", "a4", "--lang", "de")
    excess = re.search(
        r"de\.po:\d+:\d+: side 2 spills over by (\d+) mm, even with its text at 9 pt", messages
    )
    assert re.findall(r"(rules/\S+): \d+ more characters", messages) == [
        "rules/b/p1",
        "rules/b/p2",
        "rules/b/p0",
    ]

    assert "warning: side 2 spills over" in demo.build("--lang", "de", "--draft").err
    pdf = demo.pdf("rules-de-a4-draft")
    assert sizes(pdf)[0] == 9
    spilled = [char.box for char in pdf.pages[2].chars if char.points > 8]
    height = max(box.bottom for box in spilled) - min(box.top for box in spilled)
    assert int(excess[1]) == pytest.approx(height, abs=3)
    marked = [
        any(color == (255, 0, 0) for _, color in page.image(150).getcolors(1 << 20)) for page in pdf.pages
    ]
    assert marked == [False, False, True]


def test_the_first_side_is_named_when_it_pushes_the_second_out(demo):
    write_rules(demo, 14, 1, "pages: 2, min-text-size: 11")
    assert "side 1 spills over by" in demo.fails("check")


def test_a_document_without_a_limit_never_shrinks(demo):
    write_rules(demo, 15, 1, "title: Regole")
    demo.build()
    pdf = demo.pdf("rules-it-a4")
    assert (len(pdf.pages), sizes(pdf)[0]) == (3, 11)


@pytest.fixture
def layouts(monkeypatch):
    """How each layout that is made shrinks its text."""
    made, lay_out = [], LayoutEngine.lay_out

    def counted(*arguments, **named):
        made.append(named.get("shrinking"))
        return lay_out(*arguments, **named)

    monkeypatch.setattr(LayoutEngine, "lay_out", counted)
    return made


def test_the_search_finds_the_largest_size_wherever_it_starts():
    for count in range(1, 12):
        for first in range(count + 1):
            assert {_first_that_fits(count, start, first.__le__) for start in range(count)} == {first}


def test_a_text_that_is_a_little_too_long_takes_few_layouts(demo, layouts):
    write_rules(demo, 15, 15)
    demo.build("--paper", "a4", "--jobs", "1")
    assert len(demo.pdf("rules-it-a4").pages) == 2
    assert 2 <= len(layouts) <= 4


def test_a_coin_that_stands_out_of_its_line_shrinks_nothing(demo, layouts):
    demo.template("document.css", "strong { display: inline-block; line-height: 2.4; margin: -0.8em 0 }")
    write_rules(demo, 1)
    demo.write("r.yaml", "a:\n  title: Lato\n  blocks:\n    p: {text: Paga **2** monete.}\n")
    demo.build("--paper", "a4", "--jobs", "1")
    assert layouts == [None]


@pytest.mark.parametrize("selector", [".own", "p[style]", "[class=own]"])
def test_a_style_attribute_and_a_stylesheet_both_reach_an_element(demo, selector):
    write_rules(demo, 1)
    demo.template("document.css", f"{selector} {{ font-size: 5pt; text-transform: uppercase }}")
    demo.template(
        "document.html.j2",
        '<html lang="it"><title>Demo</title><p class="own" style="font-size: 20pt">Paga</p></html>',
    )
    demo.build("--paper", "a4")
    chars = [char for char in demo.pdf("rules-it-a4").pages[0].chars if round(char.points) == 20]
    assert "".join(char.text for char in chars) == "PAGA"


@pytest.mark.parametrize(
    ("first", "second", "limit", "style"),
    [
        (15, 1, 2, ""),
        (1, 16, 2, ""),
        (14, 14, 3, ""),
        (27, 3, 3, ""),
        # At the full size the first side ends on a left page, and when it has shrunk a blank one follows.
        (14, 14, 3, ".page-break { break-before: right }"),
        # And here the blank page goes.
        (14, 1, 2, ".page-break { break-before: left }"),
        (15, 15, 1, ""),
    ],
)
def test_a_trial_that_is_given_up_early_would_not_have_fitted(demo, monkeypatch, first, second, limit, style):
    demo.template("document.css", style)
    write_rules(demo, first, second, f"pages: {limit}")

    def printed():
        result = demo.build("--paper", "a4", "--jobs", "1", "--no-cache", "--draft")
        return result.err, demo.pdf("rules-it-a4-draft").data

    quick, lay_out = printed(), LayoutEngine.lay_out
    assert sizes(demo.pdf("rules-it-a4-draft"))[0] < 11
    monkeypatch.setattr(
        LayoutEngine, "lay_out", lambda *given, **named: lay_out(*given, **named | {"most_overruns": None})
    )
    assert printed() == quick
