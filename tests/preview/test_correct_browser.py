"""Correcting a game in the preview, in a real browser."""

import pytest

from tests.preview.support import CARDS, CATALOG, GAME, ITALIAN, RULES
from tests.support.browser import expect, fits_its_window, loaded

TERMS = "content/demo/terms.yaml"
DECK = """# The deck
- id: well
  title: Well
  text: 'Pay {2 stone}.'  # cheap
  back: {title: Dry well, text: 'It holds no {stone}.'}
- id: fair
  title: Fair
  text: Everyone trades.
- title: Mill
  text: Grind.
"""
QUOTING = "turn:\n  title: Turn\n  blocks:\n    visit: Go to the {@cards/fair/title} first.\n"


@pytest.fixture
def root(root):
    (root / TERMS).write_text("stone:\n  one: stone\n  other: stones\n")
    (root / CARDS).write_text(DECK)
    (root / RULES).write_text(QUOTING)
    return root


def enlarge(page, row, language=0):
    page.locator(f'[id="row-{row}"] .picture').nth(language).click()


def region(page, key):
    return page.locator(f'#regions [data-value="{key}"]').first


def correct(page, row, key):
    enlarge(page, row)
    region(page, key).click()
    expect(page.locator("#source-text")).to_be_focused()


def save(page, text):
    page.fill("#source-text", text)
    page.keyboard.press("Control+Enter")


def test_an_amount_is_corrected_where_its_figure_is_written_and_undone(page, site):
    correct(page, "cards/well", "cards/well/text")
    expect(region(page, "terms/stone")).to_have_count(0)
    expect(page.locator("#source-text")).to_have_value("Pay {2 stone}.")
    expect(page.locator("#written-at")).to_have_text(f"{CARDS}, line 4")
    before = loaded(page.locator("#enlarged img"))
    save(page, "Pay {3 stone}.")
    expect(page.locator("#save-status")).to_have_text("Saved and checked")
    assert site.read(CARDS) == DECK.replace("{2", "{3")
    loaded(page.locator("#enlarged img"), other_than=before)
    page.click("#undo")
    expect(page.locator("#source-text")).to_have_value("Pay {2 stone}.")
    expect(page.locator("#enlarged img")).to_have_attribute("src", before)
    assert site.read(CARDS) == DECK


@pytest.mark.parametrize("rotated", [False, True])
def test_a_region_lies_on_its_words(page, rotated):
    if rotated:
        page.locator('[id="row-cards/fair"] .rotate').click()
    enlarge(page, "cards/fair")
    picture = page.locator("#enlarged .picture")
    region(page, "cards/fair/title").click()
    expect(page.locator("#source-text")).to_have_value("Fair")
    whole, title = picture.bounding_box(), region(page, "cards/fair/title").bounding_box()
    assert ((title["y"] - whole["y"]) / whole["height"] > 0.7) == rotated


def test_a_quote_and_a_term_lead_to_where_they_are_written(page):
    correct(page, "rules/1", "cards/fair/title")
    expect(page.locator("#written-at")).to_have_text(f"{CARDS}, line 7")
    page.locator("#quoted-by button").click()
    expect(page.locator("#source-text")).to_have_value("Go to the {@cards/fair/title} first.")
    page.goto(page.url + "&correct=cards/well/back/text")
    expect(page.locator("#enlarged-title")).to_have_text("Well, back")
    region(page, "terms/stone").click()
    expect(page.locator("#written-at")).to_have_text(f"{TERMS}, line 3")
    page.locator('#quoted-by [data-value="cards/well/text"]').click()
    expect(page.locator("#enlarged-title")).to_have_text("Well")


def test_it_works_from_the_keyboard_and_follows_a_card_whose_id_changes(page, site):
    page.fill("#filter", "mill")
    page.locator('[id="row-cards/mill"] .picture').press("Enter")
    title = page.get_by_role("button", name="Title: Mill")
    expect(title).to_be_visible()
    for _ in range(page.locator("#regions button").count()):
        if not title.evaluate("button => button === document.activeElement"):
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Source", exact=True)).to_be_focused()
    for key in ("End", "ArrowLeft", "Backspace", "Delete", "n", "e", "Control+s"):
        page.keyboard.press(key)
    expect(page.locator("#enlarged-title")).to_have_text("Mine")
    assert site.read(CARDS) == DECK.replace("Mill", "Mine")
    expect(page.get_by_role("button", name="Title: Mine")).to_have_attribute("aria-current", "true")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Title: Mine")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#enlarged")).to_be_hidden()


def test_an_edit_that_does_not_fit_says_so_and_is_undone_after_a_reload(page, site):
    correct(page, "cards/fair", "cards/fair/text")
    save(page, "Everyone trades. " * 150)
    expect(page.locator("#save-status")).to_have_text("Saved, but it cannot be printed like this")
    expect(page.locator("#fit .error")).to_contain_text("overflows")
    page.reload()
    page.click("#undo")
    expect(page.locator("#source-text")).to_have_value("Everyone trades.")
    expect(page.locator("#fit li")).to_have_count(0)
    assert site.read(CARDS) == DECK


def test_an_edit_is_undone_while_the_game_cannot_be_read(page, site):
    correct(page, "cards/fair", "cards/fair/text")
    save(page, "Nobody trades.")
    expect(page.locator("#save-status")).to_have_text("Saved and checked")
    site.save(GAME, "title: [")
    expect(page.locator("#fit .error").first).to_contain_text(GAME)
    page.click("#undo")
    expect(page.locator("#undo")).to_be_hidden()
    assert site.read(CARDS) == DECK


def test_a_mistake_is_refused_and_stays_in_the_field(page, site):
    correct(page, "cards/fair", "cards/fair/text")
    save(page, "Trade {2 stoen}.")
    expect(page.locator("#refusal")).to_contain_text("stoen")
    expect(page.locator("#source-text")).to_have_value("Trade {2 stoen}.")
    assert site.read(CARDS) == DECK


def test_undo_keeps_what_an_editor_has_changed_since(page, site):
    correct(page, "cards/fair", "cards/fair/text")
    save(page, "Nobody trades.")
    expect(page.locator("#undo")).to_be_visible()
    site.edit(CARDS, "Grind.", "Grind corn.")
    region(page, "cards/fair/title").click()
    page.click("#undo")
    expect(page.locator("#refusal")).to_contain_text("The earlier text is back in the field")
    expect(page.locator("#where")).to_have_text("Fair · text")
    page.click("#save")
    expect(page.locator("#save-status")).to_have_text("Saved and checked")
    assert site.read(CARDS) == DECK.replace("Grind.", "Grind corn.")


def test_a_conflict_shows_both_versions_and_loses_nothing(page, site):
    correct(page, "cards/fair", "cards/fair/text")
    page.fill("#source-text", "Mine.")
    region(page, "cards/fair/title").click()
    site.edit(CARDS, "Everyone trades.", "Theirs.")
    page.locator("#unsaved button").click()
    expect(page.locator("#conflict .content")).to_have_text("Theirs.")
    expect(page.locator("#source-text")).to_have_value("Mine.")
    page.keyboard.press("Control+Enter")
    assert "Theirs." in site.read(CARDS)
    page.click("#keep-mine")
    expect(page.locator("#save-status")).to_have_text("Saved and checked")
    assert site.read(CARDS) == DECK.replace("Everyone trades.", "Mine.")


def test_a_translated_picture_opens_the_source_and_links_to_its_entry(page, site):
    site.save(CATALOG, ITALIAN)
    enlarge(page, "cards/fair", language=1)
    region(page, "cards/fair/text").click()
    expect(page.locator("#source-text")).to_have_value("Everyone trades.")
    expect(page.locator("#from-translation")).to_be_visible()
    expect(page.locator("#translations li")).to_have_text("ItalianoUp to date")
    save(page, "Nobody trades.")
    expect(page.locator("#save-status")).to_have_text("Saved. The translation is outdated: Italiano")
    page.click("#translations a")
    expect(page.locator("#source .content")).to_have_text("Nobody trades.")


def test_a_workbook_names_its_cell_and_is_read_only(page, site):
    import openpyxl

    book = openpyxl.Workbook()
    book.active.title = "Deck"
    for row in (("id", "title", "text"), ("inn", "Inn", "Rest."), ("fair", "Fair", "Trade.")):
        book.active.append(row)
    book.save(site.root / "content/demo/cards.xlsx")
    site.edit(GAME, "cards.yaml", "cards.xlsx")
    correct(page, "cards/inn", "cards/inn/text")
    expect(page.locator("#written-at")).to_have_text("content/demo/cards.xlsx, cell Deck!C2")
    expect(page.locator("#source-text")).not_to_be_editable()
    expect(page.locator("#save")).to_be_hidden()


def test_the_next_picture_starts_at_its_top_and_the_panel_fits_a_phone(page):
    page.set_viewport_size({"width": 400, "height": 420})
    stage = page.locator(".stage")
    enlarge(page, "rules/1")
    assert stage.evaluate("stage => (stage.scrollTop = 90, stage.scrollTop)") == 90
    page.click("#enlarged-close")
    enlarge(page, "rules/1")
    expect(stage).to_have_js_property("scrollTop", 0)
    region(page, "rules/turn/title").click()
    expect(page.locator("#source-text")).to_have_value("Turn")
    assert fits_its_window(page)


def test_the_panel_names_a_value_in_the_language_of_the_picture(page, site):
    site.save(CATALOG, ITALIAN)
    expect(page.locator('[id="row-cards/fair"] .picture')).to_have_count(2)
    enlarge(page, "cards/fair", language=1)
    region(page, "cards/fair/title").click()
    expect(page.locator("#where")).to_have_text("Fiera · title")
    expect(page.locator("#source-text")).to_have_value("Fair")
    expect(page.locator('#editor [data-value="rules/turn/visit"] b')).to_have_text("Turno · visit")
    site.edit(CATALOG, "Fiera", "Mercato")
    expect(page.locator("#where")).to_have_text("Mercato · title")
