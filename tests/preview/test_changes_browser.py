"""The way from a correction to the update file, in a real browser."""

import pypdfium2

from tests.preview.support import CARDS, CATALOG, ITALIAN, RULES
from tests.support.browser import expect, fits_its_window

NOTES = "content/demo/errata.yaml"


def open_and_release(page):
    page.click("#changes")
    expect(page.locator("#empty-title")).to_have_text("No revision yet")
    page.press("#name", "Enter")
    expect(page.locator("#empty-title")).to_have_text("No changes since 1.0")


def test_from_a_correction_to_the_update_file(page, site):
    site.save(CATALOG, ITALIAN)
    open_and_release(page)
    site.edit(CARDS, "Draw a card.", "Draw two <b cards.")
    site.edit(RULES, "Play a card.", "Play one card.")
    well, turn = (page.locator("#rows article", has_text=name) for name in ("Well", "Turn"))
    expect(well.locator("ins")).to_have_text("two <b cards")
    expect(well.locator(".new")).to_have_text("Draw two <b cards.")
    expect(page.locator("#tasks")).to_contain_text("Well")
    expect(well.locator(".correct")).to_have_attribute("href", "/?game=demo&correct=cards%2Fwell%2Ftext")

    well.locator("textarea").fill("One: too few.")
    page.keyboard.press("Enter")
    expect(well.locator(".waiting")).to_have_text("Translate this reason: Italiano")
    turn.locator(".mark").press("Enter")
    expect(page.locator("#minor .mark")).to_be_focused()
    assert site.read(NOTES) == '"1.0":\n  cards/well: "One: too few."\n  minor:\n    - rules/turn/play\n'
    page.keyboard.press("Enter")
    expect(turn.locator(".mark")).to_be_focused()
    page.click("#undo")
    expect(turn).to_have_count(0)

    expect(page.locator("#translations a")).to_have_text("Translate 3 texts")
    page.click("#release-button")
    expect(page.locator("#release-note")).to_contain_text("Nothing was released")
    expect(page.locator("#refusals")).to_contain_text("cards/well/text")
    well.locator(".waiting a").click()
    expect(page.locator("body")).to_contain_text("One: too few.")
    page.go_back()
    italian = ITALIAN.replace("Draw a card", "Draw two <b cards").replace("Play a card", "Play one card")
    reason = '\nmsgctxt "errata/1.0/cards/well"\nmsgid "One: too few."\nmsgstr "Una: troppo poco."\n'
    site.save(CATALOG, italian.replace("Pesca una carta", "Pesca due carte") + reason)
    expect(page.locator("#translations")).to_contain_text("Complete")
    page.click("#release-button")
    expect(page.locator("#release-note")).to_have_text("Released 1.1.")
    expect(page.locator("#name")).to_have_value("1.2")

    with page.expect_download() as download:
        page.get_by_label("Italiano, A4").press("Enter")
    assert download.value.suggested_filename == "demo-update-since-1.0-it-a4.pdf"
    with pypdfium2.PdfDocument(download.value.path().read_bytes()) as pdf:
        sheet, cards = (sheet.get_textpage().get_text_range() for sheet in pdf)
    assert "Una: troppo poco." in sheet
    assert "Pesca due carte." in cards
    assert not (site.root / "output").exists()
    page.set_viewport_size({"width": 380, "height": 700})
    assert fits_its_window(page)


def test_a_typed_reason_outlives_an_error_and_overwrites_nothing_unasked(page, site):
    open_and_release(page)
    site.edit(CARDS, "Draw a card.", "Draw two cards.")
    field = page.locator("#rows textarea")
    field.fill("Mine.")
    site.edit(CARDS, "title: Well", "title: [Well")
    expect(page.locator("#empty-title")).to_have_text("The game has errors")
    expect(page.locator("#problems")).to_contain_text("cards.yaml:2")
    expect(page.locator("#release-button")).to_be_disabled()
    site.save(NOTES, '"1.0":\n  cards/well: Theirs.\n')
    site.edit(CARDS, "title: [Well", "title: Well")
    expect(field).to_have_value("Mine.")
    field.press("Enter")
    expect(page.locator(".told")).to_contain_text("changed to “Theirs.”")
    field.press("Enter")
    expect(page.locator(".told")).to_have_text("Saved.")
    assert site.read(NOTES) == '"1.0":\n  cards/well: Mine.\n'
