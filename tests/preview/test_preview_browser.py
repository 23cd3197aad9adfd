"""The page in a real browser."""

import re
from typing import TYPE_CHECKING, Any

from tests.preview.support import CARDS, CATALOG, FILES, GAME, ITALIAN, Site

if TYPE_CHECKING:
    from playwright.sync_api import Locator, Page


def expect(locator: "Locator") -> Any:
    """Playwright is imported late, so that without it these tests are skipped."""
    from playwright import sync_api

    return sync_api.expect(locator)


def card(page: "Page", name: str) -> "Locator":
    return page.locator(f'.deck article[data-key="{name}"]')


def loaded(image: "Locator", other_than: str = "") -> str:
    """The address of the picture, once it shows."""
    expect(image).not_to_have_attribute("src", other_than)
    image.scroll_into_view_if_needed()
    expect(image).to_have_js_property("complete", True)
    assert image.evaluate("image => image.naturalWidth") > 0
    return image.get_attribute("src") or ""


def test_a_save_shows_and_a_problem_keeps_the_last_good_picture(page: "Page", site: Site) -> None:
    well = card(page, "well")
    first = loaded(well.locator("img"))
    site.edit(CARDS, "Well", "<b>Pit</b>")
    second = loaded(well.locator("img"), other_than=first)
    expect(well.locator("h3")).to_have_text("<b>Pit</b>")

    site.edit(CARDS, "a card", "{2 gold}")
    expect(well.locator(".problems")).to_contain_text(re.compile(rf"{CARDS}:3:\d+.*gold", re.DOTALL))
    expect(well.get_by_text("Stale")).to_be_visible()
    expect(card(page, "fair").get_by_text("Stale")).to_be_hidden()
    assert loaded(well.locator("img")) == second
    page.get_by_role("button", name="1 problem").click()
    expect(well).to_be_focused()
    page.get_by_role("link", name="Cards, A4").click()
    expect(page.locator("#download-note")).to_contain_text("gold")

    site.save(CARDS, FILES[CARDS])
    expect(well.locator(".problems")).to_be_hidden()
    assert loaded(well.locator("img")) == first

    site.save(GAME, "- not a game")
    expect(page.locator("#banner")).to_contain_text(f"{GAME}:1:1")
    assert loaded(well.locator("img")) == first


def test_cards_turn_and_show_their_lines(page: "Page") -> None:
    image = card(page, "well").locator("img")
    front = loaded(image)
    page.get_by_role("button", name="Rotate Well").press("Enter")
    expect(image).to_have_css("rotate", "180deg")
    page.get_by_role("button", name="Flip Well").press("Space")
    loaded(image, other_than=front)
    page.get_by_label("Backs").check()
    expect(image).to_have_attribute("src", front)

    page.get_by_label("Cut and safe lines").check()
    insets = (
        card(page, "fair")
        .locator(".picture")
        .evaluate(
            """box => ['::before', '::after'].map(
            line => parseFloat(getComputedStyle(box, line).left) / box.offsetWidth * (63.5 + 6))"""
        )
    )
    assert [round(inset, 1) for inset in insets] == [3, 6]

    page.get_by_label("Filter cards").fill("TRADES")
    expect(card(page, "well")).to_be_hidden()
    expect(card(page, "fair")).to_be_visible()


def test_languages_stand_side_by_side(page: "Page", site: Site) -> None:
    site.save(CATALOG, ITALIAN)
    images = card(page, "well").locator("img")
    expect(images).to_have_count(2)
    italian = loaded(images.last, other_than=loaded(images.first))
    left, right = images.first.bounding_box(), images.last.bounding_box()
    assert left and right and left["y"] == right["y"] and left["x"] < right["x"]
    page.get_by_role("checkbox", name="English").uncheck()
    expect(images).to_have_count(1)
    page.reload()
    expect(images).to_have_attribute("src", italian)


def test_low_ink_downloads_and_another_game(page: "Page", site: Site) -> None:
    loaded(page.locator(".document img"))
    image = card(page, "well").locator("img")
    full = loaded(image)
    page.get_by_label("Low ink", exact=True).check()
    loaded(image, other_than=full)
    with page.expect_download() as download:
        page.get_by_role("link", name="Cards, A4, low ink").click()
    assert download.value.suggested_filename == "demo-cards-en-a4-low-ink.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")

    site.save("content/another/cards.yaml", "- title: Mill")
    site.save("content/another/game.yaml", FILES[GAME].partition("  rules")[0])
    expect(page.locator("#game option")).to_have_count(2)
    expect(card(page, "well")).to_be_visible()
    page.get_by_label("Game").select_option("another")
    loaded(card(page, "mill").locator("img"))
    expect(card(page, "well")).to_have_count(0)
