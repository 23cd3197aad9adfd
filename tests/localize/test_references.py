"""Writing a name or a figure once."""

import pytest

from rulepress.model import markup
from tests.support.project import ENGLISH

CARDS = """\
- {id: well, title: Pozzo, cost: 2, count: 3, color: red, price: 1 stone / 2 stone, level: 4, move: stone 2}
- {id: mill, title: Mulino, text: "%s"%s}
"""
FIELDS = "    fields: {price: optional formula, level: optional number, move: optional one of stone N}\n"
FIELDS += "allow: [unused-field]\n"


@pytest.fixture
def refer(demo):
    demo.append("game.yaml", FIELDS)
    return lambda text, more="": demo.write("cards.yaml", CARDS % (text, more))


def test_a_change_reaches_every_mention_and_outdates_only_itself(demo, refer):
    refer("Vicino al **{@cards/well/title}** paga {@cards/well/cost|moneta|monete}.")
    text = "By the **{@cards/well/title}**, pay {@cards/well/cost|coin|coins}."
    demo.translate("en", ENGLISH | {"cards/mill/text": text})
    demo.ok("release", "demo", "1.0")
    demo.edit("cards.yaml", "cost: 2", "cost: 1")
    demo.build()
    assert "Vicino al Pozzo paga 1 moneta." in demo.pdf().text
    assert "By the Well, pay 1 coin." in demo.pdf("cards-en-a4").text
    assert "replace well (3 copies), mill" in demo.ok("errata", "demo", "--since", "1.0", "--paper", "a4").out
    assert "@" not in demo.read("revisions/1.0.yaml")
    demo.edit("cards.yaml", "title: Pozzo", "title: Fonte")
    demo.ok("translate", "demo", "en")
    assert [entry.msgctxt for entry in demo.catalog("en").fuzzy_entries()] == ["cards/well/title"]


@pytest.mark.parametrize(
    ("text", "italian", "english"),
    [
        ("{@cards/well/level}", "4", "4"),
        ("{@cards/well/count}", "3", "3"),
        ("{@cards/well/price}", "1 pietra o 2 pietre", "1 stone or 2 stones"),
        ("{@cards/well/move}", "pietre 2", "stones 2"),
        ("{@cards/well/cost stone}", "2 pietre", "2 stones"),
        ("{@terms/stone} {@game/title}", "pietra Demo", "stone Demo"),
    ],
)
def test_any_value_can_be_named_with_no_translator(demo, refer, texts, text, italian, english):
    refer(text)
    demo.translate()
    assert (texts("it")["cards/mill/text"], texts("en")["cards/mill/text"]) == (italian, english)


def test_formulas_numbers_and_choices_hold_references(refer, localized):
    price = "{@cards/mill/level} stone + {@cards/well/price}"
    refer("a", f", level: '{{@cards/well/cost}}', price: '{price}', move: 'stone {{@cards/well/level}}'")
    fields = localized("it").game.card_lists[0].cards[1].fields
    assert (fields["level"].text, fields["move"].text) == ("2", "{4 stone|pietre}")
    assert [token.figure for token in markup.tokens(fields["price"].text)] == ["2", "1", "2"]


def test_an_inflected_name_warns_once_the_name_has_changed(demo, refer):
    refer("Del {@cards/well/title}.")
    demo.translate("en", ENGLISH | {"cards/mill/text": "The {@cards/well/title|Well's} own."})
    assert demo.build().err == ""
    assert "The Well's own." in demo.pdf("cards-en-a4").text
    demo.translate("en", {"cards/well/title": "Fountain"})
    assert "does not look like a form of “Fountain”" in demo.ok("check").err
    demo.ok("accept", "demo", "cards/mill/text")
    assert demo.ok("check").err == ""


@pytest.mark.parametrize(
    ("text", "more", "expected"),
    [
        ("{@cards/wel/title}", "", "Did you mean “cards/well/title”?"),
        ("{@cards/well}", "", "Name one value"),
        ("{@cards/mill/text}", "", "circular: cards/mill/text → cards/mill/text"),
        ("a {@cards/mill/type|x}", ", type: 'b {@cards/mill/text}'", "circular"),
        ("{@cards/well/color}", "", "names a color"),
        ("{@cards/well/title stone}", "", "needs a figure"),
        ("{@cards/well/price|prezzo}", "", "would drop the figures"),
        ("{@cards/mill/move}", ", move: 'stone {@nothing}'", "nothing has the key “nothing”"),
        ("{@cards/mill/level|a|b}", ", level: '{@cards/well/title}'", "needs a figure"),
    ],
)
def test_a_faulty_reference_is_refused_once_with_its_line(demo, refer, text, more, expected):
    refer(text, more)
    problems = demo.fails("check", "--pseudo")
    assert problems.count(expected) == 1
    assert "cards.yaml:2:" in problems


@pytest.mark.parametrize(
    ("mentions", "expected"), [(1, "more than 32 values"), (9, "over 20,000 characters")]
)
def test_references_cannot_grow_without_end(demo, localized, mentions, expected):
    cards = (f"- {{id: c{n}, text: 'a {f'{{@cards/c{n + 1}/text}}' * mentions}'}}\n" for n in range(1500))
    demo.write("cards.yaml", "".join(cards) + "- {id: c1500, text: b}\n")
    assert any(expected in problem.message for problem in localized("it").findings)
