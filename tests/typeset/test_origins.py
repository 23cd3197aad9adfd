"""Each face and page knows which value prints where, and the marks that tell it change nothing."""

import shutil

import pytest

from rulepress.model.options import Options
from rulepress.model.pieces import Flow, Pieces
from rulepress.model.report import Report
from rulepress.model.sizes import parse_paper
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.pipeline.producer import PagesWanted
from rulepress.pipeline.session import Session
from rulepress.read.project import find_project
from rulepress.typeset.html import templates
from rulepress.typeset.html.marks import without_marks
from rulepress.typeset.problems import keyed_regions
from tests.support.project import ROOT

BOX = '<div style="position: absolute; top: {}mm; left: 4mm; width: 55mm; height: 9mm">{}</div>'


def produce(root, target):
    report = Report()
    with Session(find_project(root), ExecutionOptions(use_cache=False)) as session:
        sources = session.load([], Options(), report.problems)
        session.run(sources, Options(languages=(sources[0].game.language,)), target, report)
    return report


def regions(demo, name):
    """By key, where it prints on the first card or in the document: the page, and a box in mm."""
    found = {}

    def target(producer, report):
        printable = producer.printables[name]
        if isinstance(printable, Pieces):
            side, size = printable.items[0].front, printable.size
            (made,) = producer.faces([side], size, low_ink=False)
        else:
            side, size = printable.side, parse_paper("a4").size
            (made,) = producer.pages([PagesWanted(printable, parse_paper("a4"), False)])
        for key, region in keyed_regions(made.inspection.regions, side.design.shared | side.subject.fields):
            left, top, width, height = (
                share * length for share, length in zip(region.box, [*size] * 2, strict=True)
            )
            found.setdefault(str(key), []).append((region.page, left, top, left + width, top + height))

    assert produce(demo.root, target).ok
    return found


def words_in(chars, region, left=0, top=0):
    _, x0, y0, x1, y1 = region
    inside = (
        c for c in chars if x0 < c.box.center[0] - left < x1 and y0 - 1 < c.box.center[1] - top < y1 + 1
    )
    return "".join(char.text.strip() for char in inside)


def on_card(demo):
    """By key, the letters that the PDF has in each of its regions on the first card."""
    demo.build()
    card = demo.pdf().cards[0]
    return {
        key: [words_in(card.chars, region, card.cut.left, card.cut.top) for region in places]
        for key, places in regions(demo, "cards").items()
    }


@pytest.mark.quick
def test_values_with_the_same_words_have_their_own_regions(demo):
    demo.write("cards.yaml", "- {id: a, title: Oro, type: Oro, cost: 2, text: Oro 2}\n")
    found = regions(demo, "cards")
    title, kind, text = (found[f"cards/a/{name}"][0][2] for name in ("title", "type", "text"))
    assert title < kind < text
    assert {key: words for key, words in on_card(demo).items() if key.startswith("cards/")} == {
        "cards/a/title": ["Oro"],
        "cards/a/type": ["Oro"],
        "cards/a/cost": ["2"],
        "cards/a/text": ["Oro2"],
    }


@pytest.mark.quick
def test_references_and_terms_have_regions_inside_the_text_that_quotes_them(demo):
    demo.write(
        "cards.yaml",
        """\
        - {id: a, text: "Ufficio fine: {@cards/b/text}, poi {@cards/b/count} e {stone}."}
        - {id: b, title: Mulino, text: "al **{@cards/b/title}**", count: 7}
        """,
    )
    found = on_card(demo)
    assert [found[key] for key in ("cards/b/text", "cards/b/title", "cards/b/count", "terms/stone")] == [
        ["alMulino"],
        ["Mulino"],
        ["7"],
        ["pietra"],
    ]


def test_values_that_share_a_line_are_told_apart_in_any_case_and_across_lines(demo):
    demo.write("cards.yaml", "- {id: a, title: Straße, type: fine, text: uno due tre quattro}\n")
    line = "[{{ card.title }}] {{ card.type | plain }}:{{ card.text | upper }}"
    demo.template(
        "card.html.j2", f'<p style="margin: 5mm; width: 30mm; text-transform: uppercase">{line}</p>'
    )
    found = on_card(demo)
    assert (found["cards/a/title"], found["cards/a/type"]) == (["STRASSE"], ["FINE"])
    assert found["cards/a/text"][0].endswith("UNODUETREQUATTRO")


def test_a_value_that_a_template_takes_apart_has_no_origin_and_none_is_guessed(demo):
    demo.write("cards.yaml", "- id: a\n  title: Pozzo\n  type: Pozzo\n")
    demo.template("card.html.j2", BOX.format(5, "{{ card.title[:4] }}") + BOX.format(20, "{{ card.type }}"))
    assert on_card(demo) == {"cards/a/type": ["Pozzo"]}
    demo.template(
        "card.html.j2", BOX.format(5, "{{ card.title[:5] * 30 }}") + BOX.format(20, "{{ card.type }}")
    )
    assert "cards.yaml:1:3: “Pozzo" in demo.fails("check")


def test_a_problem_names_the_value_that_has_it_and_not_one_with_its_words(demo):
    demo.write("cards.yaml", "- id: a\n  title: Pozzo antico\n  type: Pozzo antico\n")
    demo.template("card.html.j2", BOX.format(5, "{{ card.title }}") + BOX.format(87, "{{ card.type }}"))
    assert "cards.yaml:3:9:" in demo.fails("check")


def test_marks_reach_no_template_and_no_stylesheet(demo):
    demo.write("cards.yaml", "- {id: a, title: Pozzo, cost: 3, color: red}\n")
    demo.template(
        "card.html.j2",
        """\
        <style>h3 { color: {{ card.color }} } h3:empty, h3 > *, .Pozzo + p { display: none }</style>
        <h{{ card.cost }} class="{{ card.title }}" style="margin: 5mm">{{ card.title }}
        </h{{ card.cost }}><p>no</p>
        <div style="margin: 5mm">{{ card.title | length }}
        {{ "si" if card.title == "Pozzo" }} {{ card.cost | int + 1 }}</div>
        """,
    )
    assert on_card(demo)["cards/a/title"] == ["Pozzo"]
    assert demo.pdf().cards[0].text == "Pozzo 5 si 4"


def test_a_template_that_measures_captured_html_prints_as_it_would_without_marks(demo):
    demo.write("cards.yaml", "- {id: a, title: Pozzo}\n")
    shown = "{% set all %}{{ card.title }}!{% endset %}{{ all }} {{ all | length }} {{ all[:3] }}"
    demo.template("card.html.j2", BOX.format(5, shown))
    assert on_card(demo) == {}
    assert demo.pdf().cards[0].text == "Pozzo! 6 Poz"


def test_a_document_knows_the_page_of_each_text_and_of_each_repeat_of_a_table_header(demo):
    rows = "".join(f"| Riga {n} | uguale |\n" for n in range(60))
    demo.write(
        "rules.md",
        f"## Primo\n\n| Nome | Valore |\n|---|---|\n{rows}\n## Ultimo\n\nVedi {{@cards/well/title}}.\n",
    )
    demo.append("game.yaml", "  rules: {kind: document, source: rules.md}\n")
    demo.build()
    pages = demo.pdf("rules-it-a4").pages
    printed = {
        key: [(region[0], words_in(pages[region[0]].chars, region)) for region in places]
        for key, places in regions(demo, "rules").items()
    }
    last = len(pages) - 1
    assert last > 0
    assert [(page, "Valore") for page in range(len(pages))] in printed.values()
    assert printed["rules/ultimo/title"] == [(last, "Ultimo")]
    assert printed["cards/well/title"] == [(last, "Pozzo")]
    assert (
        len({places[0] for key, places in regions(demo, "rules").items() if key.endswith("/valore-2")}) == 60
    )


@pytest.mark.parametrize("example", ["gallery", "game", "aid"])
def test_the_built_in_templates_write_the_same_html_with_marks_and_without(tmp_path, monkeypatch, example):
    render, same = templates.TemplateRenderer._render, []

    def both_ways(self, names, subject, extra, data):
        marked, unmarked = (render(self, names, subject, extra, each) for each in (data, self._unmarked))
        same.append(without_marks(marked.html) == unmarked.html)
        return marked

    def target(producer, report):
        for printable in producer.printables.values():
            if isinstance(printable, Pieces):
                producer.faces(list(printable.pictured.values()), printable.size, low_ink=False)
            elif isinstance(printable, Flow):
                producer.pages([PagesWanted(printable, parse_paper("a4"), False)])

    monkeypatch.setattr(templates.TemplateRenderer, "_render", both_ways)
    assert produce(shutil.copytree(ROOT / "examples" / example, tmp_path / "copy"), target).ok
    assert set(same) == {True}
