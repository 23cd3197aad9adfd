import pytest

import rulepress.runtime.cache
from tests.support.project import CARDS, ICON


@pytest.fixture
def released(demo):
    demo.translate()
    demo.ok("release", "demo", "1.0")
    return demo


def errata(project, *more, since="1.0"):
    return project.ok("errata", project.name, "--since", since, "--paper", "a4", *more).out


def reprinted(project, language="it", since="1.0"):
    return [card.text for card in project.pdf(f"cards-reprint-since-{since}-{language}-a4").cards]


def test_a_release_is_readable_and_never_overwritten(released):
    recorded = released.read("revisions/1.0.yaml")
    assert "format: 1\n" in recorded
    assert 'text: "Pay {2 stone|stones} and draw **one** card."' in recorded
    released.edit("cards.yaml", "{3}", "{4}")
    assert released.run("release", "demo", "1.0").status == 2
    assert released.read("revisions/1.0.yaml") == recorded


def test_a_game_with_problems_is_not_released_but_its_good_languages_can_be(demo):
    demo.ok("translate", "demo", "en")
    assert "missing translation" in demo.fails("release", "demo", "1.0")
    assert not (demo.game / "revisions").exists()
    demo.ok("release", "demo", "1.0", "--lang", "it")
    demo.translate()
    assert "demo [en]: revision 1.0 was not released in this language" in errata(demo)


def test_cards_carry_the_revision_in_which_they_last_changed(released):
    released.edit("cards.yaml", "{3}", "{4}")
    released.build("--lang", "en")
    pdf = released.pdf("cards-en-a4")
    assert [card.text.partition("card. ")[2] or card.text for card in pdf.cards][1:] == [
        "well · rev. 1.0",
        "Mill Advance 4. mill · unreleased",
    ]
    assert "Revision 1.0 with unreleased changes" in pdf.text
    released.ok("release", "demo", "0.9-later")
    released.build("--lang", "en")
    pdf = released.pdf("cards-en-a4")
    assert [card.text.rpartition(" ")[2] for card in pdf.cards] == ["1.0", "1.0", "0.9-later"]
    assert "Revision 0.9-later, " in pdf.text


def test_a_changed_amount_gives_a_sheet_and_just_those_copies(released):
    released.edit("cards.yaml", "{2 stone}", "{1 stone}")
    released.write("errata.yaml", '"1.0":\n  cards/well: Era troppo caro.\n')
    released.translate("en", {"errata/1.0/cards/well": "It cost too much."})
    summary = errata(released)
    assert "cards: replace well (2 copies)" in summary
    assert "well/text: Pay 2 stones and draw one card. => Pay 1 stone and draw one card." in summary
    assert reprinted(released, "en") == ["Well Pay 1 stone and draw one card. well · unreleased"] * 2
    sheet = released.pdf("errata-since-1.0-en-a4")
    for phrase in (
        "Well · text It cost too much.",
        "Pay 2 stones",
        "Pay 1 stone",
        "Replace Well × 2.",
    ):
        assert phrase in sheet.text
    assert [str(figure.Alt) for figure in sheet.tagged("Figure")] == ["stones", "stone"]
    assert "Sostituisci Pozzo (well) × 2." in released.pdf("errata-since-1.0-it-a4").text


def test_an_untranslated_reason_stops_errata_and_not_the_cards(released):
    released.edit("cards.yaml", "{3}", "{4}")
    released.write("errata.yaml", '"1.0":\n  cards/mill: Troppo lento.\n')
    released.build()
    assert "missing translation of “Troppo lento.”" in released.fails("errata", "demo", "--since", "1.0")


def test_added_removed_and_recounted_cards(released):
    released.write(
        "cards.yaml",
        CARDS.partition("- id: mill")[0].replace("count: 2", "count: 5") + "- id: new\n  cost: 7\n",
    )
    assert "cards: add well (3 copies), new; throw away mill" in errata(released, "--lang", "en")
    assert len(reprinted(released, "en")) == 4
    sheet = released.pdf("errata-since-1.0-en-a4").text
    assert "Add Well × 3 and Card new." in sheet
    assert "Throw away Mill." in sheet


def test_fewer_copies_need_a_sheet_and_no_reprint(released):
    released.edit("cards.yaml", "count: 2", "count: 1")
    errata(released, "--lang", "it")
    assert list(released.files()) == ["demo-errata-since-1.0-it-a4.pdf", "demo-update-since-1.0-it-a4.pdf"]


def test_a_fix_to_one_translation_reprints_that_language_alone(released):
    released.edit("locale/en.po", '"Mill"', '"Windmill"')
    assert "demo [it]: no changes since 1.0" in errata(released)
    assert list(released.files()) == [
        "demo-cards-reprint-since-1.0-en-a4.pdf",
        "demo-errata-since-1.0-en-a4.pdf",
        "demo-update-since-1.0-en-a4.pdf",
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        ("terms.yaml", "pietre", "rocce", "pietre ora si chiama rocce."),
        ("icons/stone.svg", "#00f", "#f00", "È cambiato il simbolo."),
    ],
)
def test_a_changed_term_or_icon_reprints_the_cards_that_show_it(released, file, old, new, says):
    released.edit(file, old, new)
    errata(released, "--lang", "it")
    assert [text[:5] for text in reprinted(released)] == ["Pozzo", "Pozzo"]
    assert says in released.pdf("errata-since-1.0-it-a4").text


def test_changed_art_counts_and_a_renamed_file_does_not(demo):
    demo.append("cards.yaml", "  image: a.svg\n")
    demo.write("art/a.svg", ICON.format("#0f0"))
    demo.ok("release", "demo", "1.0")
    (demo.game / "art" / "a.svg").rename(demo.game / "art" / "b.svg")
    demo.edit("cards.yaml", "a.svg", "b.svg")
    assert "no changes" in errata(demo)
    demo.write("art/b.svg", ICON.format("#f00"))
    assert "replace mill\n    mill/image: the art changed" in errata(demo)


def test_a_new_title_reprints_only_the_cards_with_the_shared_back(released):
    released.edit("game.yaml", "title: Demo", "title: Prova")
    assert "cards: replace mill\n    back: Demo => Prova" in errata(released, "--lang", "it")


def test_a_template_edit_is_reported_and_reprints_only_when_asked(released):
    released.template("card.css", ".card > .panel { background: #fff }")
    assert "a template changed" in errata(released)
    assert released.files() == {}
    errata(released, "--reprint-templates")
    assert len(reprinted(released)) == 3
    assert "The layout changed." in released.pdf("errata-since-1.0-en-a4").text


def test_order_formatting_ids_and_versions_change_no_card(released, monkeypatch):
    released.write(
        "cards.yaml",
        b'# Rifatto\r\n- {text: "Avanza di {3}.", title: Mulino, id: mill}\r\n'
        b"- back: Villaggio\r\n  count: 2.0\r\n"
        b"  text: >\r\n    Paga { 2 stone } e\r\n    pesca **una** carta.\r\n  title: 'Pozzo'\r\n",
    )
    released.ok("release", "demo", "1.1")
    monkeypatch.setattr(rulepress.runtime.cache, "tool_digest", lambda: "another version")
    for since in ("1.0", "1.1"):
        assert errata(released, since=since).count("no changes") == 2
    assert released.files() == {}


def test_without_ids_an_inserted_row_marks_no_other_card(demo):
    demo.edit("game.yaml", "cards.yaml", "cards.csv")
    demo.write("cards.csv", "title,text\nPozzo,Bevi.\n,Paga {2 stone}.\n")
    demo.ok("release", "demo", "1.0")
    demo.write("cards.csv", "title,text\nPozzo,Scava.\n,Paga {3 stone}.\nPozzo,Bevi.\n,Paga {2 stone}.\n")
    summary = errata(demo)
    assert "replace" not in summary
    assert "throw away" not in summary
    assert [text.split(".")[0].strip() for text in reprinted(demo)] == ["Pozzo Scava", "Paga 3 pietre"]


def test_any_recorded_revision_can_be_compared_and_reprints_take_any_layout(released):
    released.edit("cards.yaml", "{3}", "{4}")
    released.ok("release", "demo", "1.1")
    released.edit("cards.yaml", "{2 stone}", "{5 stone}")
    errata(released, since="1.1")
    assert len(reprinted(released, since="1.1")) == 2
    errata(released, "--layout", "duplex", "--flip", "short", "--low-ink")
    fronts, backs = released.pdf("cards-reprint-since-1.0-it-a4-duplex-short-low-ink").pages
    assert len(fronts.cards) == 3
    assert sorted(card.text for card in backs.cards) == ["Demo", "Villaggio", "Villaggio"]


def test_a_changed_document_is_named_with_its_change(demo):
    demo.append("game.yaml", "  rules: {kind: document, title: Regole, source: rules.yaml}\n")
    demo.write("rules.yaml", "- title: Turno\n  blocks:\n    - Pesca una carta.\n    - Passa.\n")
    demo.ok("release", "demo", "1.0")
    demo.edit("rules.yaml", "Pesca una", "Scarta una")
    errata(demo)
    assert list(demo.files()) == ["demo-errata-since-1.0-it-a4.pdf", "demo-update-since-1.0-it-a4.pdf"]
    sheet = demo.pdf("errata-since-1.0-it-a4").text
    assert "Turno Pesca una carta. Scarta una carta." in sheet
    assert "Da ristampare: Regole." in sheet


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("format: 1", "format: 2", "Upgrade Rulepress"),
        ("sequence: 1", "sequence: x", "1.0.yaml:3:11: sequence"),
    ],
)
def test_an_unreadable_revision_is_a_problem(released, old, new, expected):
    released.edit("revisions/1.0.yaml", old, new)
    assert expected in released.fails("errata", "demo", "--since", "1.0")


def sheet_after(demo, before, after, source="cards.yaml"):
    """The English errata sheet for a change of one source file."""
    demo.edit("game.yaml", "language: it", "language: en")
    if source == "rules.yaml":
        demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml}\n")
    else:
        demo.edit("game.yaml", "cards.yaml", source)
    demo.write(source, before)
    demo.ok("release", "demo", "1.0")
    demo.write(source, after)
    errata(demo)
    return demo.pdf("errata-since-1.0-en-a4")


def test_the_sheet_names_cards_as_the_players_copies_do(demo):
    before = "id,title,text\n1,Ant,a\n2,Bee,b\n3,Cat,Draw one card.\n"
    text = sheet_after(demo, before, "id,title,text\n1,Bee,b\n3,Lynx,Draw two cards.\n", "cards.csv").text
    assert "Replace Cat (3)." in text
    assert "Throw away Ant (1)." in text


def test_cards_with_one_title_are_paired_by_likeness(demo):
    rows = "title,text,cost,count\nGuard,Block.,1,3\n"
    before, after = rows + "Guard,Block.,2,1\nGuard,Block.,3,2\n", rows + "Guard,Block.,4,2\n"
    text = sheet_after(demo, before, after, "cards.csv").text
    assert "cost 3 4" in text
    assert "copies" not in text
    assert "Add" not in text


def test_a_word_renamed_in_hundreds_of_items_without_ids_only_changes_them(demo):
    steps = "".join(f"      - The player takes tile t{index}.\n" for index in range(160))
    before = f"- blocks:\n    - list:\n{steps}"
    after = before.replace("player", "captain") + "      - Sort everything.\n"
    sheet = sheet_after(demo, before, after, "rules.yaml")
    assert sheet.text.count("—") <= 2
    assert "— Sort everything." in sheet.text


def test_a_step_inserted_without_ids_is_the_only_change(demo):
    steps = "- blocks:\n    - steps: [{}Shuffle the deck., Deal the cards., Pick a player.]\n"
    sheet = sheet_after(demo, steps.format(""), steps.format("Sort the tiles., "), "rules.yaml")
    assert len(sheet.tagged("TR")) == 2
    assert "— Sort the tiles." in sheet.text


def test_another_kind_of_block_is_a_change(demo):
    sheet = sheet_after(demo, "- blocks: [{steps: [a, b]}]\n", "- blocks: [{list: [a, b]}]\n", "rules.yaml")
    assert "The layout changed." in sheet.text


def test_edits_that_leave_the_paper_as_it_is_reprint_nothing(demo):
    demo.write("cards.yaml", "- {id: a, text: Prendi 2., count: 2}\n- {id: b, text: Prendi 2., count: 2}\n")
    demo.ok("release", "demo", "1.0")
    demo.write("cards.yaml", "- {id: a, text: 'Prendi {2}.', count: 4, back: Demo}\n")
    demo.edit("game.yaml", "  cards:", "  main:")
    demo.template("unused.css", "p { color: red }")
    assert errata(demo) == "demo [it]: no changes since 1.0, so nothing to print.\n"


def test_files_of_an_earlier_run_that_no_longer_apply_are_named(released):
    released.edit("cards.yaml", "{3}", "{4}")
    errata(released, "--lang", "it")
    released.edit("cards.yaml", "{4}", "{3}")
    assert errata(released, "--lang", "it").count("Do not print") == 3


def test_a_reason_that_would_not_print_gets_a_warning(released):
    released.write("errata.yaml", '"1.0": {cards/wel: a}\n"9": {cards/well: b}\n')
    warnings = released.ok("check").err
    assert "nothing has the key “cards/wel”" in warnings
    assert "there is no revision “9”" in warnings
    assert "warning: missing translation of “a”" in warnings


def test_a_revision_too_large_to_read_back_is_not_written(demo, monkeypatch):
    monkeypatch.setattr("rulepress.model.limits.SOURCE_BYTES", 300)
    assert "nothing was released" in demo.fails("release", "demo", "1.0")
    assert not (demo.game / "revisions").exists()


def test_splitting_an_entry_reprints_nothing_and_reordering_a_cards_list_does(demo):
    demo.append("game.yaml", "    fields: {steps: list of text}\n")
    demo.write("cards.yaml", "- {id: a, steps: [Pesca, Scarta], count: 4}\n")
    demo.ok("release", "demo", "1.0")
    demo.write(
        "cards.yaml", "".join(f"- {{id: {name}, steps: [Pesca, Scarta], count: 2}}\n" for name in "ab")
    )
    assert "no changes" in errata(demo)
    demo.write("cards.yaml", "- {id: a, steps: [Scarta, Pesca], count: 4}\n")
    assert "replace a (4 copies)\n    a/steps: the order changed" in errata(demo)


def test_a_text_that_moves_to_another_field_is_a_change(demo):
    before, after = (f"- blocks: [{{list: [{{id: a, {field}: Pay}}]}}]\n" for field in ("text", "title"))
    assert "Print again" in sheet_after(demo, before, after, "rules.yaml").text


def test_reasons_for_art_and_for_the_title_print(demo):
    demo.append("cards.yaml", "  image: a.svg\n")
    demo.write("art/a.svg", ICON.format("#0f0"))
    demo.ok("release", "demo", "1.0")
    demo.write("art/a.svg", ICON.format("#f00"))
    demo.edit("game.yaml", "title: Demo", "title: Prova")
    demo.write("errata.yaml", '"1.0": {cards/mill/image: Era verde., game/title: Nome nuovo.}\n')
    errata(demo)
    sheet = demo.pdf("errata-since-1.0-it-a4").text
    assert "Era verde." in sheet
    assert "Nome nuovo." in sheet


def test_a_release_checks_the_games_own_editions(demo):
    demo.append("game.yaml", "editions: {layout: fold, papers: 100x140}\n")
    assert "does not fit" in demo.fails("release", "demo", "1.0")
