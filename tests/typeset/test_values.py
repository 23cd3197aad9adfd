"""Every value is printed or named, and a message names its cause."""

import re

import pytest
from fontTools.ttLib import TTFont

from tests.support.project import ROOT, picture


def with_rules(demo, text):
    demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml}\n")
    demo.write("rules.yaml", text)


def test_a_field_that_no_face_shows_is_named(demo):
    texts = ", ".join(f"{name}: optional text" for name in ("lore", "spare", "secret", "side"))
    demo.append("game.yaml", f"    fields: {{might: optional number, {texts}}}\n")
    demo.write(
        "cards.yaml",
        "- {id: a, title: Pozzo, might: 7, secret: Nascosto, side: Nord}\n- {id: b, lore: Mai}\n",
    )
    demo.template(
        "card.html.j2",
        '<p class="{{ card.side | plain if card.side }}">{{ card.title if card.title }}</p>'
        '<p style="display: none">{{ card.secret if card.secret }}</p>',
    )
    messages = demo.build().err
    for place, name in (
        ("cards.yaml:1", "might"),
        ("cards.yaml:2", "lore"),
        ("cards.yaml:1", "secret"),
        ("game.yaml:8", "spare"),
    ):
        assert any(place in line and f"shows the field “{name}”" in line for line in messages.splitlines()), (
            name
        )
    assert messages.count("shows the field") == 4
    assert "cards.yaml:2:3: warning: this card would be blank" in messages
    assert "shows the field" not in demo.build("--cards", "a").err
    demo.append("game.yaml", "    allow: [unused-field, blank]\n")
    assert demo.build().err == ""


def test_a_misspelled_name_in_a_test_is_a_doubt_until_it_leaves_a_card_blank(demo):
    demo.append("game.yaml", "    labels: {price: Prezzo}\n")
    typos = "\n{% if card.txet %}{{ card.txet }}{% endif %}"
    typos += "\n{% if deck.labels.prise or lowink or card.cost %}!{% endif %}"
    demo.template("card.html.j2", "{{ card.title }}" + typos)
    messages = demo.build().err
    assert "card.html.j2:2:1: warning: “txet” is no field of the deck “cards”" in messages
    assert [f"Did you mean “{name}”?" in messages for name in ("text", "price", "low_ink")] == [True] * 3
    assert messages.count("warning") == 3
    demo.template("card.html.j2", typos)
    assert "card.html.j2:2:1: “txet” is no field" in demo.fails("build")


def test_a_choice_prints_as_its_name_and_a_template_can_look_values_up(demo):
    demo.append("game.yaml", "    fields: {type: 'one of stone'}\n")
    demo.write("cards.yaml", "- {id: a, title: Pozzo, type: stone}\n")
    demo.build()
    assert demo.pdf().cards[0].text == "Pozzo pietra a"
    demo.template(
        "card.html.j2",
        '{% set names = {"Pozzo": "acqua", "stone": "roccia"} %}<p class="ink-{{ low_ink }}">{{ card.title }}'
        ' {{ names.get(card.title | untranslated) }} {{ names[card.type] }} {{ names.get("x", "niente") }}'
        '{{ names.get("x") }} {% for key, _ in names.items() %}{{ key[0] }}{% endfor %}'
        " {{ card.type | upper }}</p>",
    )
    demo.translate("en", {"terms/stone": ["stone", "stones"], "game/title": "Demo", "cards/a/title": "Well"})
    demo.build()
    assert demo.pdf("cards-en-a4").cards[0].text == "Well acqua roccia niente Ps STONE"


@pytest.mark.parametrize(
    "expression",
    ["card", "card | plain", "'a' ~ card", "[1, 2]", "1 < 2", "card.title.upper", "[1] | map('abs')"],
)
def test_no_python_value_is_printed(demo, expression):
    demo.template("card.html.j2", f"<p>\n{{{{ {expression} }}}}")
    messages = demo.fails("check")
    assert messages.count("card.html.j2:2:1: template: ") == messages.count("cannot be printed as it is") == 1


def test_a_test_that_holds_only_in_the_source_language_is_named(demo):
    tests = (
        'card.title == "Pozzo"',
        'card.title | plain in ["Pozzo"]',
        '{"Pozzo": 1}.get(card.title | plain)',
    )
    tests += ('card.title | untranslated == "Pozzo"', 'card.title != "Altro"')
    demo.template(
        "card.html.j2", "".join(f"{{% if {test} %}}!{{% endif %}}\n" for test in tests) + "{{ card.text }}"
    )
    assert demo.build().err == ""
    demo.translate()
    assert re.findall(r"j2:(\d):1: warning: this looks for “Pozzo”", demo.build().err) == ["1", "2", "3"]


def test_pasted_line_separators_break_lines(demo):
    demo.write("cards.yaml", '- {id: a, text: "Uno\\u2028due"}\n')
    demo.build()
    chars = demo.pdf().cards[0].chars
    assert next(char for char in chars if char.text == "d").box.top > chars[0].box.bottom


def test_inline_svg_prints_in_the_color_of_its_text(demo):
    svg = '<svg viewBox="0 0 9 9" style="width: 30mm; color: lime">'
    svg += '<circle cx="4" cy="4" r="4" fill="currentColor"/></svg>'
    demo.template("card.html.j2", svg + "<p>{{ card.title }} {{ card.text }}")
    with_rules(demo, "a: {title: Inizio}\n")
    demo.template(
        "document.html.j2",
        '{% extends "rulepress/document.html.j2" %}{% block emblem %}' + svg + "{% endblock %}",
    )
    demo.build()
    page = demo.pdf().pages[0]
    assert page.color_at(page.cards[0].cut.left + 13, page.cards[0].cut.top + 13) == (0, 255, 0)
    assert demo.pdf("rules-it-a4").pages[0].color_at(29, 28) == (0, 255, 0)


def test_backticks_typed_as_apostrophes_stay(demo):
    demo.write("cards.yaml", "- {id: a, text: 'Don`t draw if you can`t, `tis `code` or `two words`.'}\n")
    demo.build()
    assert demo.pdf().cards[0].text == "Don`t draw if you can`t, `tis code or two words. a"


def test_right_to_left_text_is_refused_and_one_such_word_is_a_doubt(demo):
    font = TTFont(ROOT / "fonts" / "Alegreya-Regular.ttf")
    for table in font["cmap"].tables:
        table.cmap |= dict.fromkeys(range(0x5D0, 0x5EB), "x") if table.isUnicode() else {}
    for record in font["name"].names:
        record.string = "Golem"
    (demo.root / "fonts").mkdir()
    font.save(demo.root / "fonts" / "Golem.ttf")
    demo.write("cards.yaml", "- {id: a, title: Golem אמת}\n- {id: b, text: שלם **שתי** אבנים}\n")
    messages = demo.fails("check")
    assert "cards.yaml:1:18: warning: “אמת” runs from right to left" in messages
    assert "cards.yaml:2:17: “שלם” runs from right to left" in messages


def test_a_low_ink_file_that_saves_no_ink_is_named(demo):
    assert demo.build("--low-ink").err == ""
    demo.template("card.css", ".low-ink .card > .panel, .card > .panel { background: #fc6 }")
    assert demo.build("--low-ink").err == ""
    demo.template(
        "card.html.j2", '<div style="height: 100%; background: #fc6">{{ card.title }} {{ card.text }}</div>'
    )
    assert "the low-ink file of “cards” saves no ink" in demo.build("--low-ink").err
    assert demo.build().err == ""


def test_hairlines_count_as_little_ink(demo):
    with_rules(demo, "a: {title: Righe}\n")
    lines = '<div style="height: 7mm; border-top: 0.1mm solid"></div>' * 30
    demo.template(
        "document.html.j2", f"<html lang=it><title>Righe</title>{lines}{{{{ document.sections[0].title }}}}"
    )
    assert demo.build("--low-ink").err == ""


def test_an_unknown_style_and_another_page_size_are_named(demo):
    with_rules(demo, "a: {title: A, style: newpage box own left}\n")
    demo.template("document.css", "@page { size: A5 } .own { color: blue }")
    messages = demo.build().err
    assert "rules.yaml:1:22: warning: no stylesheet has the style “newpage”" in messages
    assert "a stylesheet makes the pages 148x210 mm" in messages
    assert messages.count("warning") == 2


def test_a_width_in_mm_is_kept_or_refused(demo):
    demo.write("art/map.png", picture((1800, 900)))
    with_rules(demo, "a:\n  blocks:\n    i: {image: {file: map.png, alt: mappa, width: 170}}\n")
    demo.build()
    page = demo.pdf("rules-it-a4").pages[0]
    red = page.image(127).point(lambda level: 255 * (level < 9)).split()[1].getbbox()
    assert (red[2] - red[0]) / 5 == pytest.approx(170, abs=0.5)
    demo.edit("rules.yaml", "170", "190")
    assert "rules.yaml:3:51: this picture cannot be 190 mm wide" in demo.fails("check")


def test_a_back_that_has_no_room_for_the_games_title_is_named(demo):
    demo.edit("game.yaml", "Demo", "Lanternalunghissima")
    demo.edit("game.yaml", "poker", "20x20")
    demo.write("cards.yaml", "- {id: a, title: '1'}\n- {id: b, title: '2'}\n")
    messages = demo.fails("build", "--layout", "duplex")
    assert messages.count("on the back of “cards”, which shows the game's title") == 1


def test_a_block_without_a_template_is_named_where_it_stands(demo):
    demo.append(
        "game.yaml", "  rules: {kind: document, source: rules.yaml, blocks: {pair: {one: text, two: text}}}\n"
    )
    demo.write("rules.yaml", "a:\n  blocks:\n    p: {pair: {one: Uno, two: Due}}\n")
    assert "rules.yaml:3:21: template: cannot find the template “blocks/pair.html.j2”" in demo.fails("check")
