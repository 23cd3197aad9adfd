"""Building with catalogs."""

import json

import pytest

from tests.support.project import ENGLISH


@pytest.fixture
def english(demo):
    demo.translate()
    return demo


def test_an_amount_reaches_every_language_with_no_translator(english):
    catalog = english.read("locale/en.po")
    english.edit("cards.yaml", "{2 stone}", "{1 stone}")
    english.build()
    assert "Paga 1 pietra e" in english.pdf().text
    assert "Pay 1 stone and" in english.pdf("cards-en-a4").text
    assert english.read("locale/en.po") == catalog


def test_a_translator_may_reorder_figures_and_inflect_terms(demo):
    demo.write("cards.yaml", "- id: a\n  text: Paga {2 stone} al {stone} e avanza di {1.5}.\n")
    demo.translate("en", ENGLISH | {"cards/a/text": "Advance {n2}, {stone|stone’s} fee, {n1 stone}."})
    demo.build()
    assert "avanza di 1,5." in demo.pdf().text
    assert "Advance 1.5, stone’s fee, 2 stones" in demo.pdf("cards-en-a4").text


def test_a_rewording_is_noticed_without_translate_and_stops_that_language_alone(english):
    english.build()
    before = english.files()
    english.edit("cards.yaml", "Avanza di", "Arretra di")
    problems = english.fails("build", "--paper", "a4")
    assert "outdated translation [cards/mill/text, en]" in problems
    assert "The source was: Avanza di {n1}." in problems
    assert english.files()["demo-cards-en-a4.pdf"] == before["demo-cards-en-a4.pdf"]
    assert "Arretra di 3." in english.pdf().text


def test_two_rewordings_keep_the_wording_that_was_translated(english):
    for old, new in (("Avanza", "Vai"), ("Vai", "Corri")):
        english.edit("cards.yaml", old, new)
        english.ok("translate", "demo", "en")
    assert english.entry("en", "cards/mill/text").previous_msgid == "Avanza di {n1}."


def test_going_back_to_an_old_wording_does_not_revive_a_translation_of_the_new_one(english):
    english.edit("cards.yaml", "Avanza", "Arretra")
    english.ok("translate", "demo", "en")
    english.edit("locale/en.po", "Advance", "Go back")
    english.edit("cards.yaml", "Arretra", "Avanza")
    assert "outdated translation" in english.fails("check")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Paga {1} e prendi {3}", "Prendi {3} e paga {1}"),
        (
            "Il primo giocatore ha {1}, il terzo giocatore ha {3}",
            "Il terzo giocatore ha {3}, il primo giocatore ha {1}",
        ),
    ],
)
def test_accept_refuses_figures_that_changed_places(demo, old, new):
    demo.write("cards.yaml", f"- id: a\n  text: {old}.\n")
    demo.translate("en", ENGLISH | {"cards/a/text": "Pay {n1} and take {n2}."})
    demo.edit("cards.yaml", old, new)
    assert "the figures may have changed places" in demo.fails("accept", "demo", "cards/a/text")


def test_accept_never_clears_a_translators_own_doubt(english):
    english.edit("locale/en.po", 'msgctxt "cards/mill/text"', '#, fuzzy\nmsgctxt "cards/mill/text"')
    english.edit("cards.yaml", "Avanza di", "Avanzi di")
    assert "marked “Needs work”" in english.fails("accept", "demo", "cards/mill/text")


def test_accepting_a_whole_deck_takes_only_typo_fixes(english):
    english.edit("cards.yaml", "Avanza di", "Avanzi di")
    english.edit("cards.yaml", "Pozzo", "Castello")
    result = english.run("accept", "demo", "cards")
    assert "accepted cards/mill/text: “Avanza di {n1}.” => “Avanzi di {n1}.”" in result.out
    assert "“Pozzo” changed by more than a typo" in result.err


@pytest.mark.parametrize(("translation", "status"), [("1,000 at -5", 0), ("1000 at −5", 0), ("1000 at 5", 1)])
def test_numbers_outside_braces_must_keep_their_value(demo, translation, status):
    demo.write("cards.yaml", "- id: a\n  text: 1.000 a -5\n")
    demo.translate("en", ENGLISH | {"cards/a/text": translation})
    assert demo.run("check").status == status


def test_a_typo_fix_is_accepted_for_every_language(english):
    english.translate("de", ENGLISH)
    english.edit("cards.yaml", "Avanza di", "Avanza  di")
    english.edit("cards.yaml", "Pozzo", "Fonte")
    result = english.ok("accept", "demo", "cards/mill")
    assert result.out.count("accepted cards/mill/text") == 2
    problems = english.fails("check")
    assert problems.count("outdated translation [cards/well/title") == 2
    assert "cards/mill" not in problems


def test_a_rewording_with_other_terms_cannot_be_accepted(english):
    english.edit("cards.yaml", "{3}", "{3 stone}")
    assert "not accepted: the translation drops" in english.fails("accept", "demo", "cards/mill/text")


def test_no_entry_inherits_the_translation_of_another_text(english):
    english.append("cards.yaml", "- id: near\n  text: Avanza di {3}!\n")
    english.edit("cards.yaml", "id: well", "id: x")
    english.edit("cards.yaml", "id: mill", "id: well")
    english.edit("cards.yaml", "id: x", "id: mill")
    english.ok("translate", "demo", "en")
    assert english.entry("en", "cards/near/text").msgstr == ""
    swapped = english.entry("en", "cards/well/title")
    assert (swapped.msgid, swapped.msgstr, swapped.fuzzy) == ("Mulino", "Mill", False)


def test_without_ids_an_inserted_row_loses_no_translation(demo):
    demo.edit("game.yaml", "cards.yaml", "cards.csv")
    demo.write("cards.csv", "title,text\nPozzo,Bevi.\n,Paga {2 stone}.\n")
    demo.ok("translate", "demo", "en")
    words = {"Pozzo": "Well", "Bevi.": "Drink.", "Paga {n1 stone}.": "Pay {n1 stone}."}
    demo.translate(
        "en",
        ENGLISH | {entry.msgctxt: words[entry.msgid] for entry in demo.catalog("en") if entry.msgid in words},
    )
    demo.write("cards.csv", "title,text\nPozzo,Scava.\nPozzo,Bevi.\n,Paga {3 stone}.\n")
    problems = json.loads(demo.run("check", "--json").out)["problems"]
    assert [problem["message"] for problem in problems] == ["missing translation of “Scava.”"]


@pytest.mark.parametrize(
    ("text", "problem"), [("", "missing translation of “Avanza di {n1}.”"), ("Go.", "drops {n1}")]
)
def test_a_draft_is_marked_and_highlights_missing_and_wrong_entries(english, text, problem):
    english.edit("locale/en.po", 'msgstr "Advance {n1}."', f'msgstr "{text}"')
    assert f"{problem} [cards/mill/text, en]" in english.fails("build")
    english.build("--draft", "--lang", "en")
    page = english.pdf("cards-en-a4-draft").pages[0]
    assert "DRAFT · Demo · English" in page.text

    def highlighted(card):
        colors = page.crop(
            (card.cut.left, card.cut.top + 20, card.cut.right, card.cut.bottom - 15)
        ).getcolors(10**6)
        return any(color == (255, 228, 92) for _, color in colors)

    assert "Avanza di 3." in page.cards[2].text
    assert [highlighted(card) for card in page.cards] == [False, False, True]


@pytest.mark.parametrize(
    ("translation", "expected"),
    [
        ("Pay and draw.", "drops {n1 stone}"),
        ("Pay {2 stone}.", "drops {n1 stone} and adds {2 stone}"),
        ("Pay {n1 gold}.", "adds {n1 gold}"),
        ("Pay {n1 :stone}.", "adds {n1 :stone}"),
        ("Pay {n1 stone} {:stone}.", "adds {:stone}"),
        ("Pay {n1|stone|stones}.", "drops {n1 stone} and adds {n1}"),
        ("Pay {n1 stone} {@cards/mill/title}.", "adds {@cards/mill/title}"),
        ("Pay {n1 stone} {{n1 stone}}.", "which is no token"),
        ("Pay {n1 stone} and draw **one card.", "not closed"),
        ("Pay {n1 stone} and draw ** one ** card.", "not closed"),
        ("Pay {n1 stone} and draw *one card.", "not closed"),
        ("Pay {n1 stone|**stones**}.", "has stars inside"),
        ("{}", "cannot be left out, since it holds {n1 stone}"),
        ("Pay {n1 stone|a|b|c}.", "gives 3 forms"),
        ("Pay {n1 stone.", "a brace is not closed"),
    ],
)
def test_a_translation_that_changes_the_facts_is_refused(demo, translation, expected):
    demo.translate("en", ENGLISH | {"cards/well/text": translation})
    problems = demo.fails("check")
    assert expected in problems
    assert "en.po:" in problems


def test_catalog_text_stays_text(demo):
    demo.translate("en", ENGLISH | {"cards/mill/text": "<i>{{ x }}</i> %s %(a)d {n1}%"})
    demo.build()
    assert "<i>{{ x }}</i> %s %(a)d 3%" in demo.pdf("cards-en-a4").text


def test_check_shows_completeness_and_an_overflow_in_one_language(demo):
    demo.translate("en", ENGLISH | {"cards/mill/text": "word " * 400 + "{n1}", "cards/well/title": None})
    result = demo.run("check")
    assert "demo [en]: 85% translated (6 of 7, 1 missing)" in result.out
    line = demo.entry("en", "cards/mill/text").linenum
    assert f"en.po:{line}:1: the text overflows its box" in result.err
    assert ", it]" not in result.err


def test_the_pseudo_language_finds_a_tight_layout(demo):
    demo.write("cards.yaml", f"- title: A\n  text: {'la parola ' * 95}\n")
    demo.ok("check")
    assert "[cards/a/text, pseudo]" in demo.fails("check", "--pseudo")
    demo.write("cards.yaml", "- text: Paga {2 stone}\n")
    demo.build("--lang", "pseudo")
    assert "Págápá 2 píétrépí" in demo.pdf("cards-pseudo-a4").text


def test_any_word_follows_its_figure(demo):
    demo.write(
        "cards.yaml",
        "".join(f"- {{id: c{n}, text: 'Vai di {{{n}|spazio|spazi}} al {{stone}}'}}\n" for n in (1, 2, 5)),
    )
    text = {"cards/c1/text": "Idź {n1|pole|pola|pól}: {stone}"}
    demo.translate("pl", {"terms/stone": ["kamień", "kamienie", "kamieni"], "game/title": "Demo", **text})
    demo.build()
    assert "Vai di 1 spazio al pietra" in demo.pdf().text
    assert "Vai di 5 spazi al pietra" in demo.pdf().text
    for amount in ("1 pole", "2 pola", "5 pól"):
        assert f"Idź {amount}: kamień" in demo.pdf("cards-pl-a4").text


@pytest.mark.parametrize(
    ("source", "translation", "warning"),
    [
        ("Muovi il {stone}, poi gira il {stone}.", "Move the {stone}, then turn it.", "leaves out {stone}"),
        ("Paga {2 stone}: la {stone} va via.", "Pay {n1 stone}, and lose them.", "leaves out {stone}"),
        ("Il primo giocatore pesca.", "The 1st player draws.", "adds the number 1"),
        ("Il 1° giocatore pesca.", "The first player draws.", "leaves out the number 1"),
        ("Molte {stone|pietre}.", "Many {stone|pietre}.", "keeps the source's words"),
        ("Pesca.", "{}", "leaves out this text"),
    ],
)
def test_natural_wording_is_a_warning_that_can_be_accepted(demo, source, translation, warning):
    demo.write("cards.yaml", f"- id: a\n  title: A\n  text: '{source}'\n")
    demo.translate("en", ENGLISH | {"cards/a/text": translation, "cards/a/title": "A"})
    assert f"warning: the translation {warning}" in demo.ok("check").err
    demo.ok("accept", "demo", "cards/a/text", "--lang", "en")
    assert demo.ok("check").err == ""


@pytest.mark.parametrize(
    ("source", "translation", "is_closed"),
    [
        ("**Pesca** una carta.", "**Zieh** eine Karte, Spieler*in.", True),
        ("Pesca.* Nome: ____", "Draw.* Name: ______", True),
        ("Pesca 2*3.", "Draw 2*3.", True),
        ("*Pesca* ora.", "Draw* now.", False),
        ("__Pesca__ ora.", "__Draw now.", False),
        ("**Pesca** ora.", "**Draw* now.", False),
    ],
)
def test_only_marks_that_were_meant_as_emphasis_must_be_closed(demo, source, translation, is_closed):
    demo.write("cards.yaml", f"- id: a\n  text: '{source}'\n")
    demo.translate("en", ENGLISH | {"cards/a/text": translation})
    assert ("not closed" not in demo.run("check").err) == is_closed


def test_an_optional_text_can_be_left_out_and_a_required_one_cannot(demo):
    demo.edit("cards.yaml", "  count: 2", "  type: Edificio")
    demo.translate("en", ENGLISH | {"cards/well/type": "{}"})
    assert demo.build().err == ""
    assert demo.pdf("cards-en-a4").cards[0].text.startswith("Well Pay")
    demo.translate("en", {"game/title": "{}"})
    assert "required, so it cannot be left out" in demo.fails("check")
