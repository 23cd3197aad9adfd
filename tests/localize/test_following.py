"""Translations that follow their text through edits, and texts that repeat."""

import pytest


def translate_all(demo, change=lambda entry: f"EN {entry.msgid}"):
    demo.ok("translate", "demo", "en")
    demo.translate("en", {entry.msgctxt: change(entry) for entry in demo.catalog("en")})


def states(demo):
    """By source, the translation and whether it is marked for review."""
    demo.ok("translate", "demo", "en")
    return {entry.msgid: (entry.msgstr, entry.fuzzy) for entry in demo.catalog("en") if not entry.obsolete}


@pytest.fixture
def deck(demo):
    demo.edit("game.yaml", "cards.yaml", "cards.csv")
    return lambda *rows: demo.write("cards.csv", "\n".join(rows) + "\n")


def test_a_reworded_text_under_a_repeated_title_keeps_its_translation(demo, deck):
    deck("title,text", "Clue,Someone left by the red door.", "Clue,The lamp was warm.")
    translate_all(demo)
    demo.edit("cards.csv", "red", "blue")
    found = states(demo)
    assert found["Someone left by the blue door."] == ("EN Someone left by the red door.", True)
    assert (found["Clue"], found["The lamp was warm."]) == (
        ("EN Clue", False),
        ("EN The lamp was warm.", False),
    )


def test_a_new_title_outdates_only_the_title(demo, deck):
    deck("title,text", "Pozzo,Bevi.", "Mulino,Macina.")
    translate_all(demo)
    demo.edit("cards.csv", "Pozzo", "Fonte")
    found = states(demo)
    assert (found["Fonte"], found["Bevi."]) == (("EN Pozzo", True), ("EN Bevi.", False))


def test_renumbered_rows_take_their_own_translations_along(demo, deck, texts):
    deck("id,title,type,text", "1,Pozzo,Luce,Bevi ora.", "2,Mulino,Luce,Macina il grano.")
    translate_all(demo)
    demo.ok("translate", "demo", "en", "--separate", "cards/2/type")
    demo.translate("en", {"cards/2/type": "Lamp"})
    deck(
        "id,title,type,text",
        "1,Torre,Luce,Guarda.",
        "2,Pozzo,Luce,Bevi ora.",
        "3,Mulino,Luce,Macina tutto il grano.",
    )
    for _ in range(2):
        printed = texts("en")
        assert [printed[f"cards/{n}/type"] for n in "123"] == ["EN Luce", "EN Luce", "Lamp"]
        assert printed["cards/2/text"] == "EN Bevi ora."
        found = states(demo)
    assert (found["Guarda."], found["Macina tutto il grano."]) == (("", False), ("EN Macina il grano.", True))


@pytest.mark.parametrize(
    "new", ["{id: lamp, type: Light, text: 'Draw {3}.'}", "{id: c, title: Lamp, text: 'Draw {3}.'}"]
)
def test_a_deleted_cards_translation_is_never_borrowed_unseen(demo, texts, new):
    demo.write("cards.yaml", "- {id: b, title: Light, text: 'Draw {1}.'}\n")
    translate_all(demo)
    demo.write("cards.yaml", f"- {new}\n")
    assert list(texts("en")) == ["game/title"]
    assert states(demo)["Draw {n1}."] == ("EN Draw {n1}.", True)
    assert "it was written for cards/b/text" in demo.fails("accept", "demo", "cards")


def test_a_renamed_deck_and_a_card_that_comes_back_lose_nothing(demo, deck, texts):
    rows = ("id,title,text", "a,Pozzo,Bevi.", "b,Mulino,Macina.")
    deck(*rows)
    translate_all(demo)
    deck(*rows[:2])
    demo.ok("translate", "demo", "en")
    deck(*rows)
    demo.edit("game.yaml", "  cards:", "  deck:")
    assert len(texts("en")) == 5


def test_a_repeated_text_is_translated_once_and_outlives_its_first_card(demo, deck, texts):
    deck("id,title,type", "a,A,Casa", "b,B,Casa", "c,C,Casa", "d,Casa,Strada")
    translate_all(demo)
    assert [entry.msgctxt for entry in demo.catalog("en") if entry.msgid == "Casa"] == [
        "cards/a/type",
        "cards/d/title",
    ]
    deck("id,title,type", "b,B,Casa", "c,C,Strada", "d,Casa,Strada", "e,E,Casa")
    assert [texts("en")[f"cards/{card}/type"] for card in "bce"] == ["EN Casa", "EN Strada", "EN Casa"]


@pytest.mark.parametrize("card", "ab")
def test_any_one_card_can_override_a_repeated_text(demo, deck, texts, card):
    deck("id,title,type", "a,A,Casa", "b,B,Casa", "c,C,Casa")
    translate_all(demo)
    demo.ok("translate", "demo", "en", "--separate", f"cards/{card}/type")
    demo.translate("en", {f"cards/{card}/type": "Home"})
    assert [texts("en")[f"cards/{each}/type"] for each in "abc"] == [
        "Home" if each == card else "EN Casa" for each in "abc"
    ]
    assert demo.ok("check").err == ""


def test_two_translations_of_one_text_both_print_and_warn_until_meant(demo, deck, texts):
    deck("id,title,type", "a,A,Casa", "b,B,Casa")
    translate_all(demo)
    demo.append("locale/en.po", '\nmsgctxt "cards/b/type"\nmsgid "Casa"\nmsgstr "Home"\n')
    demo.ok("translate", "demo", "en")
    assert texts("en")["cards/b/type"] == "Home"
    assert "“Casa” has two translations: “Home” here, and “EN Casa” in cards/a/type" in demo.ok("check").err
    demo.edit("locale/en.po", 'msgctxt "cards/b/type"', '# Meant: it is cozy.\nmsgctxt "cards/b/type"')
    assert demo.ok("check").err == ""


def test_words_written_for_one_figure_do_not_serve_another_plural(demo, deck, texts):
    deck("id,text", "a,Carte: {2}", "b,Carte: {2}")
    translate_all(demo, lambda entry: entry.msgid.replace("Carte: {n1}", "{n1} cards"))
    deck("id,text", "a,Carte: {2}", "b,Carte: {4}", "c,Carte: {3}", "d,Carte: {1}")
    assert list(texts("en").values())[1:] == ["2 cards", "4 cards", "3 cards"]


RULES = """\
- title: Preparazione
  blocks:
    - Mescola il mazzo e mettilo al centro.
    - Ogni giocatore pesca tre carte dal mazzo.
    - Inizia il più giovane.
    - Buon gioco.
- title: Fine
  blocks:
    - Vince chi ha più punti.
    - table: {columns: [Nome, Costo], rows: [[Pozzo, Poco]]}
    - table: {columns: [Nome, Uso], rows: [[Mulino, Molto]]}
"""


def test_paragraphs_without_ids_follow_moves_and_rewordings(demo):
    demo.append("game.yaml", "  rules: {kind: document, title: Regole, source: rules.yaml}\n")
    demo.write("cards.yaml", "- title: A\n")
    demo.write("rules.yaml", RULES)
    translate_all(demo)
    assert [entry.msgid for entry in demo.catalog("en")].count("Nome") == 1
    for old, new in (("Preparazione", "Avvio"), ("al centro", "sul tavolo"), ("tre carte", "due carte")):
        demo.edit("rules.yaml", old, new)
    demo.edit(
        "rules.yaml",
        "    - Buon gioco.\n- title: Fine\n  blocks:\n",
        "- title: Fine\n  blocks:\n    - Buon gioco.\n",
    )
    demo.edit("rules.yaml", "Vince chi ha più punti.", "Conta la ricchezza.")
    found = states(demo)
    assert {source: text for source, (text, fuzzy) in found.items() if fuzzy} == {
        "Avvio": "EN Preparazione",
        "Mescola il mazzo e mettilo sul tavolo.": "EN Mescola il mazzo e mettilo al centro.",
        "Ogni giocatore pesca due carte dal mazzo.": "EN Ogni giocatore pesca tre carte dal mazzo.",
        "Conta la ricchezza.": "EN Vince chi ha più punti.",
    }
    assert found["Buon gioco."] == ("EN Buon gioco.", False)


def test_markdown_paragraphs_follow_a_rewording_and_keep_their_links(demo):
    demo.append("game.yaml", "  rules: {kind: document, title: Regole, source: rules.md}\n")
    demo.write("cards.yaml", "- title: A\n")
    demo.write(
        "rules.md", "## Avvio {#s1}\nMescola bene il mazzo.\n\n## Fine\nConta i punti, come in [](#s1).\n"
    )
    translate_all(demo)
    assert demo.catalog("en")[-2].comment.startswith("“Regole” > “Fine”: text")
    demo.edit("rules.md", "bene", "a lungo")
    assert states(demo)["Mescola a lungo il mazzo."] == ("EN Mescola bene il mazzo.", True)
    demo.edit("locale/en.po", "EN Conta i punti, come in [](#s1)", "Count")
    assert "drops the link (#s1)" in demo.fails("check", "--lang", "en")
