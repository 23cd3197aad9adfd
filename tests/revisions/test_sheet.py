"""What the errata sheet says: the changed words, the thing that they are in, and only real corrections."""

import random

import pytest

from rulepress.model.inline_parser import plain
from rulepress.revisions.highlight import highlighted
from tests.revisions.test_errata import errata, sheet_after
from tests.support.project import ICON, Project


@pytest.mark.quick
@pytest.mark.parametrize(
    ("old", "new", "marked_old", "marked_new"),
    [
        ("**Haunted.** Pay {1}.", "**Haunted.** Pay {2}.", "Haunted. Pay **{1}**.", "Haunted. Pay **{2}**."),
        ("A\n\nPay 1, *now*", "A\n\nPay {1}, later", "A\n\nPay 1, **now**", "A\n\nPay {1}, **later**"),
        ("Prendi l’oro", "Prendi l’olio", "Prendi l’**oro**", "Prendi l’**olio**"),
        ("Gain {2}*X", "Gain {3}*X", "Gain **{2}**\\*X", "Gain **{3}**\\*X"),
        (
            "*Jede*r* Held*in: 1",
            "*Jede*r* Held*in: 2",
            "Jede\\*r Held\\*in: **1**",
            "Jede\\*r Held\\*in: **2**",
        ),
        ("抽一张牌", "抽两张牌", "抽**一**张牌", "抽**两**张牌"),
        ("Draw one", "Draw **one**", "Draw one", "Draw **one**"),
    ],
)
def test_exactly_the_changed_words_are_highlighted(old, new, marked_old, marked_new):
    assert highlighted(old, new) == (marked_old, marked_new)


def test_highlighting_never_changes_a_word():
    chance = random.Random(1)
    words = ["pay", "**two**", "*no*", "{2 stone|stones}", "{3}", "2*3", "\\{", "a_b", "(x)", "end.", "\\*"]
    for _ in range(300):
        texts = [" ".join(chance.choices(words, k=6)) for _ in range(2)]
        assert list(map(plain, highlighted(*texts))) == list(map(plain, texts))


def test_the_printed_highlight_is_on_the_figure_alone(demo):
    cards = "- {{title: Ines, text: '**Haunted.** Pay {{{}}} to flip.'}}\n"
    sheet = sheet_after(demo, cards.format(1), cards.format(7))
    page = sheet.pages[0]

    def is_in_accent(char):
        pixels = page.crop(char.box, dpi=300).convert("RGB").getcolors(10_000)
        return any(blue > red + 30 for _, (red, _, blue) in pixels)

    assert [char.text for char in page.chars if char.text in "HP7" and is_in_accent(char)] == ["7"]


def test_a_row_tells_its_section_and_which_of_two_namesakes_it_means(demo):
    rules = """
        - id: wood
          title: Wooden
          blocks:
            - id: list
              table:
                columns: [Name, Cost, Action]
                rows:
                  a: [Farm, "{%d}", Food]
                  b: [Farm, "{1}", Cloth]
    """
    text = sheet_after(demo, rules % 1, rules % 2, "rules.yaml").text
    assert "Farm · Cost Wooden · Food 1 2" in text


def test_no_word_is_broken_in_a_narrow_cell(demo):
    word = "Donaudampfschifffahrtsgesellschaft"
    cards = "- {{title: A, text: 'Nach der Bewegung vom {} {{{} stone}}.'}}\n"
    assert sheet_after(demo, cards.format(word, 1), cards.format(word, 2)).text.count(word) == 2


@pytest.fixture
def with_rules(demo):
    demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml}\n")
    demo.write("rules.yaml", "turn:\n  title: Turno\n  blocks: {draw: 'Pesca {1}.', pass: Passa.}\n")
    demo.ok("release", "demo", "1.0")
    return demo


def test_minor_changes_stay_off_the_sheet_and_reprint_nothing(with_rules):
    with_rules.edit("cards.yaml", "Avanza di", "Vai avanti di")
    with_rules.edit("rules.yaml", "Passa.", "Passa il turno.")
    with_rules.write("icons/stone.svg", ICON.format("#f00"))
    with_rules.append("game.yaml", "  extra: {kind: deck, source: cards.yaml}\n")
    with_rules.write("errata.yaml", '"1.0": {minor: [cards, rules/turn, extra]}\n')
    assert "no changes since 1.0" in errata(with_rules)
    with_rules.ok("release", "demo", "1.1")
    with_rules.edit("cards.yaml", "Vai avanti", "Torna indietro")
    summary = errata(with_rules)
    assert "cards: replace mill\n    mill/text: Avanza di 3. => Torna indietro di 3.\nWrote" in summary


def test_a_changed_figure_is_minor_only_by_its_whole_key(with_rules):
    with_rules.edit("cards.yaml", "{3}", "{4}")
    with_rules.edit("rules.yaml", "{1}", "{2}")
    with_rules.write("errata.yaml", '"1.0": {minor: [cards, rules]}\n')
    summary = errata(with_rules)
    assert "replace mill" in summary
    assert "Pesca 1. => Pesca 2." in summary
    with_rules.write("errata.yaml", '"1.0": {minor: [cards/mill/text, rules/turn/draw]}\n')
    assert "no changes since 1.0" in errata(with_rules)


def test_a_sheet_keeps_its_corrections_and_description_whatever_is_reworded_later(with_rules):
    with_rules.edit("rules.yaml", "{1}", "{2}")
    with_rules.ok("release", "demo", "1.1")
    with_rules.write(
        "rules.yaml", "round:\n  title: Giro\n  blocks: [{steps: ['Prendi {2} carte.', Fine.]}]\n"
    )
    with_rules.write("errata.yaml", '"1.0": {description: La scatola rossa.}\n"1.1": {minor: rules}\n')
    assert with_rules.ok("check").err == ""
    errata(with_rules)
    sheet = with_rules.pdf("errata-since-1.0-it-a4")
    assert len(sheet.tagged("TR")) == 2
    assert "La scatola rossa." in sheet.text
    assert "Turno Pesca 1. Pesca 2." in sheet.text


def test_a_revision_words_its_own_sheet(with_rules):
    with_rules.edit("cards.yaml", "{3}", "{4}")
    with_rules.ok("release", "demo", "1.1")
    with_rules.edit("cards.yaml", "{4}", "{5}")
    with_rules.write("errata.yaml", '"1.0": {subtitle: Per la scatola rossa, postscript: Buon gioco.}\n')
    assert with_rules.ok("check").err == ""
    for since in ("1.0", "1.1"):
        with_rules.ok("errata", "demo", "--since", since, "--paper", "a4")
    own, later = (with_rules.pdf(f"errata-since-{since}-it-a4").text for since in ("1.0", "1.1"))
    assert "Per la scatola rossa" in own and "revisione 1.0" not in own
    assert own.index("Avanza di 5") < own.index("Buon gioco.")
    assert "Per chi ha la revisione 1.1" in later and "Buon gioco" not in later
    with_rules.write("errata.yaml", '"9": {postscript: Mai.}\n')
    assert "there is no revision “9”" in with_rules.ok("check").err


def test_a_reason_for_a_value_that_changed_again_gets_a_warning(with_rules):
    with_rules.edit("cards.yaml", "{3}", "{4}")
    with_rules.write("errata.yaml", '"1.0":\n  cards/mill: Quattro è giusto.\n')
    with_rules.ok("release", "demo", "1.1")
    with_rules.edit("cards.yaml", "Mulino", "Molino")
    assert with_rules.ok("check").err == ""
    with_rules.edit("cards.yaml", "{4}", "{5}")
    assert "errata.yaml:2:15: warning: this reason is for “cards/mill/text”" in with_rules.ok("check").err
    with_rules.append("errata.yaml", '"1.1": {cards/mill/text: Meglio cinque.}\n')
    assert with_rules.ok("check").err == ""


def test_a_misspelled_minor_key_gets_a_warning(with_rules):
    with_rules.write("errata.yaml", '"1.0":\n  minor: [rules, card]\n')
    assert "2:18: warning: this line has no effect: nothing has the key “card”" in with_rules.ok("check").err


@pytest.mark.parametrize(
    ("owner", "content", "file", "old", "new"),
    [
        (
            "card.css",
            "@import url(parts/colors.css);",
            "parts/colors.css",
            ".x { color: red }",
            ".x { color: tan }",
        ),
        ("card-back.html.j2", '{% include "foot.html" %}', "foot.html", "<p>Uno</p>", "<p>Due</p>"),
    ],
)
def test_a_change_in_an_imported_or_included_file_counts(demo, owner, content, file, old, new):
    demo.template(owner, content)
    demo.template(file, old)
    demo.ok("release", "demo", "1.0")
    demo.template("unused.html.j2", "<p>Mai</p>")
    assert "no changes" in errata(demo, "--reprint-templates")
    demo.template(file, new)
    assert "cards: a template changed" in errata(demo)
    assert "replace well (2 copies), mill" in errata(demo, "--reprint-templates")


def test_a_removed_stylesheet_counts(demo):
    style = demo.template("card.css", ".x { color: red }")
    demo.ok("release", "demo", "1.0")
    style.unlink()
    assert "cards: a template changed" in errata(demo)


def test_a_markdown_paragraph_is_named_by_its_heading_and_shown_without_link_syntax(demo):
    rules = "## Inizio {#setup}\n\nMescola.\n\n## Lotta\n\nTira.\n\nPaga {%d stone}. Vedi [](#setup).\n"
    demo.append("game.yaml", "  rules: {kind: document, source: rules.md}\ntheme: parchment\n")
    demo.write("rules.md", rules % 2)
    demo.ok("release", "demo", "1.0")
    demo.write("rules.md", rules % 3)
    errata(demo)
    sheet = demo.pdf("errata-since-1.0-it-a4")
    assert len(sheet.tagged("TR")) == 2
    assert "Lotta Paga 2 pietre" in sheet.text
    assert sheet.text.count("Vedi Inizio.") == 2


def test_a_change_reprints_whatever_refers_to_it(demo):
    demo.append("cards.yaml", "- {id: key, title: Legenda, text: 'Le carte sono {@cards/count}.'}\n")
    demo.ok("release", "demo", "1.0")
    demo.edit("cards.yaml", "count: 2", "count: 3")
    assert "key/text: Le carte sono 4. => Le carte sono 5." in errata(demo)


def test_tokens_are_not_called_cards_and_their_pictures_add_one_row_at_most(demo):
    demo.append("game.yaml", "  oil: {kind: tokens, source: oil.yaml, shape: round, size: 20}\n")
    demo.append("game.yaml", "  rules: {kind: document, title: Regole, source: rules.md}\n")
    demo.write("rules.md", "## Pezzi\n\n![Olio](card:oil/drop)\n\n![Goccia](card:oil/drop)\n")
    demo.write("oil.yaml", "- {id: drop, title: '1'}\n")
    demo.ok("release", "demo", "1.0")
    demo.edit("oil.yaml", "1", "2")
    errata(demo)
    sheet = demo.pdf("errata-since-1.0-it-a4")
    assert sheet.text.count("L’immagine mostra") == 1
    for phrase in ("Sostituisci drop.", "I pezzi nuovi", "Da ristampare: Regole.", "L’immagine mostra"):
        assert phrase in sheet.text
    demo.edit("rules.md", "Pezzi", "Segnalini")
    errata(demo)
    assert "L’immagine mostra" not in demo.pdf("errata-since-1.0-it-a4").text


@pytest.mark.parametrize(
    ("file", "old", "new", "is_reprinted"),
    [
        ("oil.yaml", "Lume", "Lume", False),
        ("oil.yaml", "Lume", "Faro", False),
        ("oil.yaml", "Pece", "Cera", True),
        ("rules.md", "oil/drop", "oil/lamp", True),
    ],
)
def test_a_minor_change_of_a_pictured_card_reprints_no_rulebook(demo, file, old, new, is_reprinted):
    demo.append("game.yaml", "  oil: {kind: deck, source: oil.yaml, design: classic}\n")
    demo.append("game.yaml", "  rules: {kind: document, title: Regole, source: rules.md}\n")
    demo.write("rules.md", "## Pezzi\n\n![Olio](card:oil/drop)\n")
    demo.write("oil.yaml", "- {id: drop, title: Pece, text: Brucia.}\n- {id: lamp, title: Lume}\n")
    demo.ok("release", "demo", "1.0")
    demo.edit("oil.yaml", "Brucia", "Arde")
    demo.write("errata.yaml", '"1.0": {minor: [oil/drop/text]}\n')
    demo.ok("release", "demo", "1.1")
    demo.edit(file, old, new)
    told = demo.ok("errata", "demo", "--since", "1.0", "--lang", "it", "--paper", "a4").out
    assert ("rules:" in told) == is_reprinted


def test_a_cell_of_a_markdown_table_is_named_by_its_row_column_and_section(demo):
    demo.append("game.yaml", "  rules: {kind: document, title: Regole, source: rules.md}\n")
    demo.write("rules.md", "## Durata\n\nCosì:\n\n| Giocatori | Round |\n|-|-|\n| 2 | 8 |\n| 3 | 6 |\n")
    demo.ok("release", "demo", "1.0")
    demo.edit("rules.md", "| 6 |", "| 7 |")
    errata(demo)
    text = demo.pdf("errata-since-1.0-it-a4").text
    assert "Giocatori: 3 · Round" in text and "Durata" in text


def test_the_sheet_counts_a_copy_to_throw_away_and_gives_a_new_card_one_row(demo):
    demo.write("cards.yaml", "- {title: Pozzo, text: Bevi., count: 2}\n- {title: Orto, text: Zappa.}\n")
    demo.ok("release", "demo", "1.0")
    demo.write("cards.yaml", "- {title: Pozzo, text: Bevi.}\n- {title: Torre, type: Casa, text: Sali su.}\n")
    errata(demo)
    sheet = demo.pdf("errata-since-1.0-it-a4")
    assert "Elimina Pozzo × 1 e Orto." in " ".join(sheet.text.split())
    assert len(sheet.tagged("TR")) == 4


def test_a_figure_that_sentences_print_is_corrected_in_those_and_by_their_titles(tmp_path):
    caylus = Project(tmp_path, "caylus")
    caylus.edit("aid.yaml", 'base: "{2}"', 'base: "{3}"')
    caylus.ok("errata", "caylus", "--since", "1.2", "--lang", "en", "--paper", "a4")
    sheet = caylus.pdf("errata-since-1.2-en-a4")
    assert "Income" in sheet.text and "phases, income" not in sheet.text
    assert sheet.text.count("Take 2 deniers") == sheet.text.count("Take 3 deniers") == 1
    assert "This shows in: Reference cards – " in sheet.text


def test_items_with_different_ids_are_different_things(demo):
    tiles = "a:\n  title: Town\n  blocks:\n    list:\n      tiles: {items: {hut: Hut, %s}}\n"
    mill, abbey = "mill: {title: Mill, cost: 3 stone}", "abbey: {title: Abbey, cost: 3 stone}"
    text = sheet_after(demo, tiles % mill, tiles % abbey, "rules.yaml").text
    assert "New: Abbey Town cost: 3" in text
    assert "Removed: Mill Town" in text
    assert "Before" not in text and "Hut" not in text


def test_swapped_priorities_are_told_reprinted_and_stamped(demo):
    demo.append("game.yaml", "    design: split\n")
    rich, poor = "{condition: If rich, action: Buy}", "{condition: If poor, action: Sell}"
    sheet = sheet_after(demo, f"- {{id: a, rows: [{rich}, {poor}]}}", f"- {{id: a, rows: [{poor}, {rich}]}}")
    assert "1. If rich · Buy 2. If poor · Sell 1. If poor · Sell 2. If rich · Buy" in sheet.text
    assert "a · unreleased" in demo.pdf("cards-reprint-since-1.0-en-a4").cards[0].text


def test_a_long_paragraph_shows_only_its_changed_sentence(demo):
    text = (
        "- blocks: ['Shuffle all the cards and deal them out. Pay {%d} for each. "
        "Then pass the rest to the player on your left, and go on.']"
    )
    sheet = sheet_after(demo, text % 1, text % 2, "rules.yaml").text
    assert "Pay 1 for each. Pay 2 for each." in sheet
    assert "Shuffle" not in sheet and "pass" not in sheet


@pytest.mark.parametrize("minor", ["[rules]", "[]"])
def test_a_rule_that_moved_in_a_skipped_revision_is_not_shown_as_deleted(with_rules, minor):
    with_rules.write("rules.yaml", "turn:\n  title: Turno\n  blocks: {draw: 'Pesca {1}. Non paghi mai.'}\n")
    with_rules.ok("release", "demo", "1.1")
    with_rules.edit("rules.yaml", " Non paghi mai.'", "', toll: Non paghi mai.")
    with_rules.ok("release", "demo", "1.2")
    with_rules.edit("rules.yaml", "{1}", "{2}")
    with_rules.write("errata.yaml", f'"1.1": {{minor: {minor}}}\n')
    errata(with_rules, since="1.1")
    text = with_rules.pdf("errata-since-1.1-it-a4").text
    assert "Pesca 1. Pesca 2." in text
    assert "paghi" not in text


def test_a_value_that_prints_nowhere_is_no_erratum(demo):
    demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml}\n")
    demo.write("art/a.svg", ICON.format("#0f0"))
    demo.write("rules.yaml", "a: {blocks: {b: {image: {file: a.svg, alt: Un prato, width: 20}}}}\n")
    demo.ok("release", "demo", "1.0")
    demo.edit("rules.yaml", "Un prato", "Un campo")
    assert "no changes" in errata(demo)
    demo.edit("rules.yaml", "20", "30")
    assert "a/b/width: the layout changed" in errata(demo)


def markdown_errata(demo, *versions, notes=""):
    """The terminal's rows for a Markdown file, with a revision for each of its versions but the last."""
    demo.edit("game.yaml", "language: it", "language: en")
    demo.append("game.yaml", "  rules: {kind: document, source: rules.md}\n")
    for version in versions[:-1]:
        demo.write("rules.md", version)
        demo.ok("release", "demo")
    demo.write("rules.md", versions[-1])
    demo.write("errata.yaml", notes or "{}")
    return [line.partition(": ")[2] for line in errata(demo).splitlines() if line.startswith("    ")]


TABLE = "| %s | %s |\n|-|-|\n" + "| %s | %s |\n" * 2


@pytest.mark.parametrize(
    ("before", "after", "rows"),
    [
        ("Draw one. Play one.", "Play one. Draw one.", ["Draw one. Play one. => Play one. Draw one."]),
        (
            "One trade is allowed.",
            "Two trades are allowed.",
            ["One trade is allowed. => Two trades are allowed."],
        ),
        (
            TABLE % ("Players", "Coins", 2, 5, 3, 6),
            TABLE % ("Players", "Coins", 3, 6, 5, 2),
            ["new: Players: 5", "removed: Players: 2"],
        ),
        (
            TABLE % ("Item", "Cost", "Hut", 1, "Mill", 3),
            TABLE % ("Item", "Price", "Hut", 1, "Mill", 3),
            ["Cost => Price"],
        ),
        (
            "## Frost\n\nDeal 1 damage to any target.",
            "## Heal\n\nRestore 1 life to any target.",
            ["new: Heal", "removed: Frost"],
        ),
        (
            "## A\n\nPay.\n\nDraw.\n\n## B\n\nPass.",
            "## A\n\nPay.\n\n## B\n\nDraw.\n\nPass.",
            ["moved: A => B"],
        ),
    ],
)
def test_edits_of_markdown_are_told_as_what_they_are(demo, before, after, rows):
    assert markdown_errata(demo, before, after) == rows


def test_a_column_that_takes_anothers_place_does_not_correct_its_figures(demo):
    before, after = (
        TABLE % ("Item", "Points", "Hut", 2, "Mill", 4),
        TABLE % ("Item", "Upkeep", "Hut", 0, "Mill", 1),
    )
    rows = markdown_errata(demo, before, after)
    assert {"new: Upkeep", "removed: Points", "(none) => 0", "2 => (none)"} <= set(rows)


@pytest.mark.parametrize(
    ("today", "rows"), [(7, ["Each player takes 5 coins. => Everybody gets 7 coins."]), (5, [])]
)
def test_corrections_on_both_sides_of_a_minor_rewording_are_joined(demo, today, rows):
    first, reworded = "Shuffle.\n\nEach player takes %d coins.", "Mix.\n\nEverybody gets %d coins."
    versions = (first % 5, first % 6, reworded % 6, reworded % today)
    assert markdown_errata(demo, *versions, notes='"1.1": {minor: [rules]}') == rows


def test_a_typed_figure_is_a_correction_in_a_minor_document_too(demo):
    before, after = "Shuffle well.\n\nTake 5 coins.", "Shuffle it well.\n\nTake 6 coins."
    assert markdown_errata(demo, before, after, notes='"1.0": {minor: [rules]}') == [
        "Take 5 coins. => Take 6 coins."
    ]


def test_a_count_is_minor_only_by_its_whole_key(with_rules):
    with_rules.edit("cards.yaml", "count: 2", "count: 3")
    with_rules.edit("cards.yaml", "Avanza di", "Vai avanti di")
    with_rules.write("errata.yaml", '"1.0": {minor: [cards]}\n')
    assert "cards: add well\n" in errata(with_rules)
    with_rules.write("errata.yaml", '"1.0": {minor: [cards, cards/well/count]}\n')
    assert "no changes since 1.0" in errata(with_rules)
