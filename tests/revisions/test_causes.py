"""A cause is told once, with where it reaches, and its sentences are listed to be read again."""

import pytest

from tests.support.project import Project

AID = """\
buildings:
  title: Buildings
  blocks:
    list:
      tiles:
        items:
          tavern: {title: Tavern, cost: 2 hut, text: Rest here.}
          mill: {title: Mill, cost: 3 hut}
rules:
  title: Building
  blocks:
    twice: Pay first. You may not build a {@tavern/title} twice.
    price: A second one would cost {@tavern/cost}.
"""


@pytest.fixture
def game(demo):
    demo.edit("game.yaml", "language: it", "language: en")
    demo.append("game.yaml", "  aid: {kind: document, title: Player aid, source: aid.yaml}\n")
    demo.write("terms.yaml", "hut: {one: hut, other: huts, icon: house ff0000}\n")
    demo.write("aid.yaml", AID)
    cards = (
        f"- {{title: Keeper {name}, text: 'Build {{1 hut}}. {{hut|Huts}} score.'}}\n" for name in "ABCDE"
    )
    demo.write("cards.yaml", "".join(cards) + "- {title: Guest, text: 'Visit the {@tavern/title}.'}\n")
    demo.ok("release", "demo")
    return demo


def sheet(game):
    game.ok("errata", "demo", "--paper", "a4")
    return game.pdf("errata-since-1.0-en-a4")


def test_a_new_name_is_one_row_and_its_sentences_are_listed(game):
    game.edit("aid.yaml", "title: Tavern", "title: Inn")
    text = sheet(game).text
    assert "Tavern is now called Inn. Buildings This shows in: Building; Cards – Guest." in text
    assert "twice" not in text
    for command in (["check"], ["errata", "demo", "--paper", "a4"]):
        warnings = game.ok(*command).err
        assert "aid.yaml:12:12: warning: “Tavern” has become “Inn” since 1.0" in warnings
        assert "again: “You may not build a Inn twice.”" in warnings
        assert "again: “Visit the Inn.”" in warnings
    game.ok("release", "demo")
    assert game.ok("check").err == ""


def test_a_sentence_that_changed_beside_its_quote_keeps_its_row(game):
    game.edit("aid.yaml", "title: Tavern", "title: Inn")
    game.edit("aid.yaml", "twice.", "at night.")
    assert "You may not build a Inn at night." in sheet(game).text


@pytest.mark.parametrize("new_id", ["hut", "lodge"])
def test_a_renamed_term_is_one_row_and_its_old_forms_get_a_warning(game, new_id):
    game.write("terms.yaml", f"{new_id}: {{one: lodge, other: lodges, icon: house ff0000}}\n")
    for name in ("aid.yaml", "cards.yaml"):
        game.write(name, game.read(name).replace("hut", new_id))
    text = sheet(game).text
    assert text.count("lodge") == 1
    assert "hut is now called lodge. This shows in: Cards – Keeper A, Keeper B," in text
    assert f"{{{new_id}|Huts}} does not look like a form of “lodge”" in game.ok("check").err


def test_a_new_icon_is_shown_once_beside_the_old_one(game):
    game.edit("terms.yaml", "ff0000", "0000ff")
    pdf = sheet(game)
    assert pdf.text.count("The icon changed.") == 1
    assert "Player aid – Tavern, Mill, Building; Cards – Keeper A, Keeper B," in pdf.text
    image = pdf.pages[0].image(dpi=60).convert("RGB")
    columns = {color: [] for color in ((255, 0, 0), (0, 0, 255))}
    for x, y in ((x, y) for x in range(image.width) for y in range(image.height)):
        columns.get(image.getpixel((x, y)), []).append(x)
    old, new = columns.values()
    assert max(old) < min(new)


def test_a_term_can_be_minor_or_have_a_reason(game):
    game.edit("terms.yaml", "ff0000", "0000ff")
    game.write("errata.yaml", '"1.0": {terms/hut: Red was too like fire.}\n')
    assert sheet(game).text.count("Red was too like fire.") == 1
    game.write("errata.yaml", '"1.0": {minor: [terms/hut]}\n')
    result = game.ok("errata", "demo")
    assert ("no changes since 1.0" in result.out, result.err) == (True, "")


def test_a_quoted_figure_is_corrected_where_it_is_written(game):
    game.edit("aid.yaml", "2 hut", "5 hut")
    text = sheet(game).text
    assert "Tavern · cost Buildings" in text
    assert "This shows in: Building." in text
    assert "second one" not in text


def test_the_update_has_the_sheet_the_document_and_the_cards(game):
    game.edit("aid.yaml", "title: Tavern", "title: Inn")
    errata = sheet(game)
    first, aid, cards = game.pdf("update-since-1.0-en-a4").pages
    assert first.text == errata.text
    assert "build a Inn twice" in aid.text
    assert [card.text for card in cards.cards] == ["Guest Visit the Inn. guest · unreleased"]


def test_an_update_with_a_new_back_is_two_sided_and_the_earlier_one_is_named(game):
    game.edit("cards.yaml", "Visit", "Leave")
    sheet(game)
    game.edit("cards.yaml", "title: Guest", "title: Guest, back: Secret")
    assert "demo-update-since-1.0-en-a4.pdf: it is from an earlier run" in game.ok("errata", "demo").out
    pages = game.pdf("update-since-1.0-en-a4-duplex").pages
    assert [page.text[:4] for page in pages[:2]] == ["Demo", ""]
    assert [[card.text[:6] for card in page.cards] for page in pages[2:]] == [["Guest "], ["Secret"]]


def test_the_automas_original_values_are_one_task_on_one_page(tmp_path):
    automa = Project(tmp_path, "heaven-and-ale")
    swapped = (
        automa.read("cards.yaml").replace("plain:", "x:").replace("wood:", "plain:").replace("x:", "wood:")
    )
    automa.write("cards.yaml", swapped)
    result = automa.ok("errata", "heaven-and-ale", "--lang", "en", "--paper", "a4")
    assert "cards: replace all 12 cards" in result.out
    (page,) = automa.pdf("errata-since-0.4-en-a4").pages
    assert "Replace all 12 cards." in page.text
    assert "Card 1" not in page.text
