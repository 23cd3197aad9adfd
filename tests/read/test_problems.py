"""Bad content: each fault is named with its place, and nothing is lost."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.model.problems import has_errors
from rulepress.read.game import read_game
from rulepress.read.project import find_project
from tests.support.project import CARDS, GAME, Project

RULES = "  rules:\n    kind: document\n    source: rules.yaml\n    pages: 1\n"


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("cards.yaml", "{2 stone}", "{2 stnoe}", "cards.yaml:3:9: unknown term “stnoe” [cards/well/text]"),
        ("cards.yaml", "{2 stone}", "{2 stnoe}", "Did you mean “stone”?"),
        ("cards.yaml", "{2 stone}", "{2 stone", "cards.yaml:3:9: a brace is not closed"),
        ("cards.yaml", "{2 stone}", "{n1 stone}", "belongs in a catalog"),
        ("cards.yaml", "count: 2", "count: two", "cards.yaml:4:10: the count must be a whole number"),
        ("cards.yaml", "count: 2", "count: -1", "cards.yaml:4:10: the count must be a whole number"),
        ("cards.yaml", "count: 2", "count: 1.000", "cards.yaml:4:10: the count must be a whole number"),
        ("cards.yaml", "count: 2", "count: 999999999", "and the limit is 20,000"),
        ("cards.yaml", "count: 2", "colour: red", "cards.yaml:4:3: unknown field “colour”"),
        ("cards.yaml", "count: 2", "color: reddish", "“reddish” is not a color"),
        ("cards.yaml", "id: mill", "id: well", "cards.yaml:6:3: the id “well” is also on line 1"),
        ("cards.yaml", "id: mill", "id: ../mill", "“../mill” cannot be an id"),
        ("cards.yaml", "Mulino", '"a\\x1b[2J"', "the control character U+001B"),
        ("cards.yaml", "Mulino", "a " * 3000, "and the limit is 5,000"),
        ("cards.yaml", "Mulino", "Mulino 井", "cards.yaml:7:10: no font has a glyph for “井”"),
        ("cards.yaml", CARDS, "- a\n" * 30_000, "cards.yaml:20001:3: this list goes on past the limit"),
        ("cards.yaml", CARDS, "", "expected a list of cards"),
        ("terms.yaml", "stone.svg", "ston.svg", "terms.yaml:1:43: cannot find the picture “ston.svg”"),
        (
            "game.yaml",
            "poker",
            "pokre",
            "game.yaml:7:11: size: unknown card size “pokre”. Did you mean “poker”?",
        ),
        ("game.yaml", "deck", "dek", "game.yaml:5:11: kind: “dek” is not known"),
        ("game.yaml", "cards.yaml", "card.yaml", "game.yaml:6:13: cannot find the file “card.yaml”"),
        ("game.yaml", "language: it", "language: zz", "unknown language “zz”"),
        ("game.yaml", "language: it\n", "", "“language” is missing"),
        (
            "game.yaml",
            "title: Demo",
            "format: 2\ntitle: Demo",
            "has format 2, and this Rulepress reads format 1",
        ),
        ("game.yaml", "size: poker", "template: nowhere", "cannot find the template “nowhere.html.j2”"),
        ("game.yaml", "size: poker", "fields: {power: numbr}", "unknown shape “numbr”"),
        (
            "game.yaml",
            "size: poker",
            "fields: {power: number}",
            "cards.yaml:1:3: the field “power” is missing",
        ),
        ("game.yaml", GAME, GAME + "editions: {errata-since: 9}\n", "has no revision “9”"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_with_its_place(demo, file, old, new, expected):
    demo.edit(file, old, new)
    assert expected in demo.fails("build")
    assert not demo.output.exists()


def test_one_run_reports_every_kind_of_problem_and_keeps_the_last_output(demo):
    demo.translate()
    demo.build()
    before = demo.files()
    demo.append(
        "cards.yaml",
        f"- id: a\n  text: Paga {{1 gold}}\n- id: b\n  text: {'parola ' * 300}\n- id: c\n  title: 井\n",
    )
    problems = demo.fails("build")
    for expected in (
        "10:9: unknown term",
        "12:9: the text overflows",
        "14:10: no font",
        "12:9: missing translation",
    ):
        assert f"cards.yaml:{expected}" in problems
    assert demo.files() == before


def test_check_gives_json_and_writes_nothing(demo):
    demo.translate()
    demo.edit("cards.yaml", "{3}", "{3 gold}")
    result = demo.run("check", "--json")
    report = json.loads(result.out)
    assert (result.status, report["ok"]) == (1, False)
    first = report["problems"][0]
    assert (first["line"], first["column"], first["about"], first["severity"]) == (
        8,
        9,
        "cards/mill/text",
        "error",
    )
    assert first["file"].endswith("cards.yaml")
    assert not demo.output.exists()


def test_check_finds_a_back_that_a_plain_build_would_not_print(demo):
    demo.edit("cards.yaml", "Villaggio", "parola " * 300)
    assert "[cards/well/back, it]" in demo.fails("check")


def test_a_document_that_outgrows_its_pages_names_the_section(demo):
    demo.append("game.yaml", RULES)
    blocks = "".join(f"    p{n}: Paragrafo {n}. {'parola ' * 60}\n" for n in range(45))
    demo.write("rules.yaml", f"long:\n  title: Lungo\n  blocks:\n{blocks}")
    problems = demo.fails("build", "--paper", "a4")
    assert (
        "at 7 pt: the document takes 3 pages on 210x297 mm paper, and `pages` allows 1 [rules/long/p"
        in problems
    )
    assert not demo.output.exists()


def test_every_built_in_block_prints(demo):
    demo.append("game.yaml", RULES)
    demo.write(
        "rules.yaml",
        """\
        - title: Uno
          blocks:
            - Un *testo*.
            - heading: Due
            - note: Una nota.
            - steps: [Primo, {title: Secondo, items: [dentro]}]
            - list: [{icon: icons/stone.svg, text: Voce}]
            - table: {columns: [A, B], rows: [[riga, "{2 stone}"]]}
            - image: {file: icons/stone.svg, alt: Pietra, caption: Sotto, width: 20}
        """,
    )
    demo.build()
    pdf = demo.pdf("rules-it-a4")
    for word in (
        "Uno",
        "Un testo.",
        "Due",
        "Una nota.",
        "Primo",
        "Secondo",
        "dentro",
        "Voce",
        "riga 2",
        "Sotto",
    ):
        assert word in pdf.text
    assert [str(figure.Alt) for figure in pdf.tagged("Figure")] == ["Voce", "pietre", "Pietra"]


def test_a_table_row_with_too_few_cells_is_a_problem(demo):
    demo.append("game.yaml", RULES)
    demo.write(
        "rules.yaml", "- blocks:\n    - table:\n        columns: [A, B]\n        rows:\n          - [a]\n"
    )
    assert "rules.yaml:5:13: this row has 1 cells for 2 columns" in demo.fails("build")


@pytest.mark.parametrize(
    "arguments",
    [
        "build nothing",
        "build --lang de",
        "build --paper b7",
        "build --cards nobody",
        "build --bleed nan",
        "build --back-offset 1",
        "build --layout fold --flip long",
        "errata demo --since 1.0",
        "release demo ../1",
        "translate demo ../x",
        "release demo 1 --lang pseudo",
        "release demo con",
        "accept demo cards --lang pseudo",
        "translate demo it",
        "accept demo cards/nobody",
        "frobnicate",
    ],
)
def test_a_wrong_call_exits_with_2(demo, arguments):
    result = demo.run(*arguments.split())
    assert result.status == 2
    assert result.err
    assert not demo.output.exists()


SCALARS = st.sampled_from(
    ["", "a", "2", "deck", "document", "bundle", "cards.yaml", "{2 stone}", "{", "text", "cards"]
)
KEYS = st.sampled_from(
    [
        "title",
        "language",
        "documents",
        "cards",
        "kind",
        "source",
        "size",
        "fields",
        "shapes",
        "editions",
        "labels",
        "pictures",
        "parts",
        "blocks",
        "read",
        "columns",
        "id",
        "text",
        "count",
        "image",
        "one",
        "icon",
        "table",
        "rows",
        "steps",
        "items",
        "papers",
    ]
)
TREES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4)
)


@settings(max_examples=300)
@given(st.sampled_from(["top", "deck", "cards.yaml", "terms.yaml", "rules.yaml", "errata.yaml"]), KEYS, TREES)
def test_any_yaml_gives_a_game_or_a_problem(tmp_path_factory, where, key, tree):
    demo = Project(tmp_path_factory.mktemp("any"))
    deck = {"kind": "deck", "source": "cards.yaml"} | ({key: tree} if where == "deck" else {})
    game = {
        "title": "A",
        "language": "it",
        "documents": {"cards": deck, "rules": {"kind": "document", "source": "rules.yaml"}},
    }
    demo.write("game.yaml", json.dumps(game | ({key: tree} if where == "top" else {})))
    demo.write("rules.yaml", "[]")
    if where.endswith(".yaml"):
        demo.write(where, json.dumps(tree))
    problems = []
    found = read_game(find_project(demo.root), "demo", problems)
    assert has_errors(problems) or found.documents


def test_sum_rows_do_not_print_as_cards_without_a_word(demo):
    demo.edit("game.yaml", "cards.yaml", "cards.csv")
    demo.write("cards.csv", "title,text,count\nA,x,1\nB,y,2\n,,3\n")
    assert "cards.csv:4:1: warning: this row is left out, because it is the total" in demo.build().err
    assert len(demo.pdf().cards) == 3
    demo.edit("cards.csv", ",,3", "Carte in tutto,,3")
    assert "the sum of the others" in demo.build().err


def test_check_covers_what_no_edition_prints(demo):
    demo.append("game.yaml", RULES + "editions: [{documents: cards, languages: [it, eng]}]\n")
    demo.write("rules.yaml", "- blocks: [井]\n")
    problems = demo.fails("check")
    assert "no font has a glyph" in problems
    assert "an edition names the language “eng”" in problems


def test_a_slip_in_a_card_list_adds_no_false_unknown_card(demo):
    demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml, blocks: {shown: card}}\n")
    demo.write("rules.yaml", "- blocks: [{shown: cards/well}, 'Vedi {@cards/well/title}']\n")
    demo.write("cards.yaml", "- id: well\n  title: [Pozzo\n")
    errors = demo.fails("check")
    assert "cards.yaml:" in errors
    assert "unknown card" not in errors
    assert "nothing has the key" not in errors


def test_a_template_for_the_plain_card_is_named_when_every_deck_has_a_design(demo):
    demo.template("card.css", ".card { color: navy }")
    assert "not used" not in demo.ok("check").err
    demo.append("game.yaml", "    design: classic\n")
    assert "card.css:1:1: warning: this file is not used" in demo.ok("check").err


def test_a_figure_outside_a_choices_range_is_refused(demo):
    demo.append("game.yaml", "    fields: {take: one of stone 1-6}\n")
    demo.write("cards.yaml", "- {title: Pozzo, take: stone 6}\n- {title: Cava, take: stone 7}\n")
    errors = demo.fails("check")
    assert "cards.yaml:2:23: “stone” takes a figure from 1 to 6, not 7" in errors
    assert "1 problem found" in errors


def test_many_warnings_of_one_kind_are_one_message(demo):
    demo.write(
        "cards.yaml", "".join(f"- {{id: c{number}, title: Uno, image: a.svg}}\n" for number in range(23))
    )
    demo.write("art/a.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 1"/>')
    warnings = demo.build().err
    assert warnings.count("to its frame") == 1
    assert "The same goes for 22 more" in warnings
