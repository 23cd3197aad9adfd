"""Every value prints, or is left out on purpose, or is named at its own line."""

import pytest

from tests.support.project import picture

DOCUMENT = "title: Demo\nlanguage: en\ndocuments:\n  rules: {{kind: document, source: {}, size: a5}}\n"


def test_a_value_for_which_its_block_has_no_place_is_named(demo):
    settings = "rules.yaml, title: Demo, blocks: {tip: {text: text, aside: text}}"
    demo.write("game.yaml", "theme: modern\n" + DOCUMENT.format(settings))
    demo.write("rules.yaml", "- title: Parts\n  blocks:\n    - tip: {text: Water, aside: Wells}\n")
    demo.template("blocks/tip.html.j2", "<p>{{ value.text }}</p>")
    warnings = demo.build().err
    assert "Wells" not in demo.pdf("rules-en-a4").text
    assert "rules.yaml:3:33: warning: “Wells” does not print" in warnings
    assert warnings.count("warning") == 1


def test_a_field_that_only_some_cards_show_is_named_on_the_others(demo):
    demo.append("game.yaml", "    fields: {bonus: text}\n")
    demo.write("cards.yaml", "- {title: Well, text: Draw, bonus: Water}\n- {title: Mill, bonus: Flour}\n")
    demo.template(
        "card.html.j2", "{{ card.title }} {% if card.text %}{{ card.text }} {{ card.bonus }}{% endif %}"
    )
    warnings = demo.build().err
    assert "cards.yaml:2:24: warning: “Flour” does not print" in warnings
    assert warnings.count("warning") == 1
    demo.append("game.yaml", "    allow: [unused-field]\n")
    assert not demo.build().err


def test_a_value_that_a_template_takes_apart_or_that_another_quotes_is_accounted_for(demo):
    demo.append("game.yaml", "    fields: {bonus: text}\n")
    cards = "- {title: Well, text: 'Take {@cards/mill/bonus}', bonus: Water}\n- {title: Mill, bonus: Flour}\n"
    demo.write("cards.yaml", cards)
    demo.template(
        "card.html.j2",
        "{{ (card.title | plain)[:3] }} {% if card.text %}{{ card.text }} {{ card.bonus }}{% endif %}",
    )
    assert not demo.build().err


def test_a_picture_with_no_size_is_named(demo):
    demo.write("art.png", picture((900, 600)))
    demo.write("cards.yaml", "- {title: Well, image: art.png}\n")
    demo.template("card.html.j2", '{{ card.title }} <img src="{{ card.image }}" style="width: 0; height: 0">')
    assert "cards.yaml:1:24: warning: “art.png” does not print" in demo.build().err


def test_a_full_box_is_blamed_on_its_longest_text_and_not_on_the_one_pushed_out(demo):
    demo.append("game.yaml", "    design: classic\n")
    cards = "".join(
        f"- id: c{lines}\n  text: {'Draw one more card. ' * lines}\n  flavor: {'So it goes. ' * 12}\n"
        for lines in (34, 37, 40, 43)
    )
    demo.write("cards.yaml", cards)
    errors = demo.fails("check")
    assert "/text, it]" in errors and "/flavor, it]" not in errors


def test_a_cause_in_fifty_cards_is_one_message(demo):
    demo.write("cards.yaml", "".join(f"- {{id: c{n}, title: Well, image: art{n}.png}}\n" for n in range(50)))
    errors = demo.fails("check")
    assert errors.count("cannot find") == 1
    assert "The same goes for 49 more in cards.yaml" in errors and "“art1.png”" in errors
    assert "50 problems found" in errors
    assert demo.run("check", "--json").out.count("cannot find") == 50


def test_a_row_taller_than_a_page_runs_on_under_its_header(demo):
    demo.write("game.yaml", DOCUMENT.format("rules.md"))
    demo.write("rules.md", f"| Card | Effect |\n|---|---|\n| Well | {'Draw one more card. ' * 230}End. |\n")
    demo.build()
    pages = demo.pdf("rules-en-a4").pages
    assert len(pages) > 1 and all("Card Effect" in page.text for page in pages)
    assert "End." in pages[-1].text and "Draw" in pages[0].text


@pytest.mark.parametrize("theme", ["", "theme: modern\n"])
def test_a_picture_stays_on_the_page_of_its_paragraph(demo, theme):
    demo.write("game.yaml", theme + DOCUMENT.format("rules.md"))
    colors = {"Boat": (255, 0, 0), "Raft": (0, 255, 0), "Tub": (0, 0, 255)}
    for name, color in colors.items():
        demo.write(f"{name}.png", picture((1000, 800), color=color))
    demo.write("rules.md", "".join(f"## {name}\n\nIt floats.  \n![]({name}.png)\n\n" for name in colors))
    demo.build()
    for page in demo.pdf("rules-en-a4").pages:
        painted = {color for _, color in page.image(20).getcolors(100_000)}
        assert [name in page.text for name in colors] == [color in painted for color in colors.values()]


def test_a_small_picture_inside_a_sentence_counts_as_printed(demo):
    demo.write("game.yaml", DOCUMENT.format("rules.md"))
    demo.write("coin.png", picture((300, 300)))
    demo.write("rules.md", "Pay a ![coin](coin.png) to the bank.\n")
    assert not demo.build().err


def test_a_label_for_another_case_is_left_out_on_purpose_and_a_forgotten_one_is_named(demo):
    labels = "{in-draft: Not final, pale: Save ink, title: Forgotten}"
    demo.write("game.yaml", DOCUMENT.format(f"rules.yaml, labels: {labels}"))
    demo.write("rules.yaml", "- title: Parts\n")
    demo.template(
        "document.html.j2",
        '{% extends "rulepress/document.html.j2" %}{% block notice %}{{ document.title or "" }}'
        "{% if draft %}{{ document.labels.in_draft }}{% endif %}"
        '{% set labels = document.labels %}{% if low_ink %}{{ labels["pale"] }}{% endif %}{% endblock %}',
    )
    warnings = demo.build().err
    assert "“Forgotten” does not print" in warnings
    assert warnings.count("warning") == 1
