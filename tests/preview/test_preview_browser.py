"""The preview in a real browser."""

import re

import pytest

from tests.preview.support import CARDS, CATALOG, FILES, GAME, ITALIAN, RULES
from tests.support.browser import expect, fits_its_window, loaded

MANY_CARDS = "".join(f"- {{id: c{n}, title: Lane {n}, text: Go {n} past the well.}}\n" for n in range(60))


def card(page, name):
    return page.locator(f'.pieces article[data-key="{name}"]')


def settled(page):
    expect(page.locator("#status")).to_have_text("Watching for saves")


def test_a_save_shows_and_a_problem_keeps_the_last_good_picture(page, site):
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
    page.get_by_role("link", name="Cards, A4").click()
    expect(page.locator("#download-note")).to_contain_text("gold")

    site.save(CARDS, FILES[CARDS])
    expect(well.locator(".problems")).to_be_hidden()
    expect(page.locator("#download-note")).to_be_empty()
    assert loaded(well.locator("img")) == first

    site.save(GAME, "- not a game")
    expect(page.get_by_role("region", name="Problems")).to_contain_text(f"{GAME}:1:1")
    assert loaded(well.locator("img")) == first


def test_cards_turn_enlarge_and_show_their_lines(page):
    image = card(page, "well").locator("img")
    front = loaded(image)
    page.get_by_role("button", name="Rotate Well").press("Enter")
    expect(card(page, "well").locator(".picture")).to_have_css("rotate", "180deg")
    page.get_by_role("button", name="Flip Well").press("Space")
    loaded(image, other_than=front)
    page.get_by_label("Backs").check()
    expect(image).to_have_attribute("src", front)

    page.get_by_label("Cut and safe lines").check()
    expect(page.get_by_role("list", name="Key to the lines")).to_contain_text("The cut")
    guides = image.evaluate(
        "image => decodeURIComponent(getComputedStyle(image).getPropertyValue('--guides'))"
    )
    assert 'viewBox="-3 -3 69.5 94.9"' in guides
    assert 'points="0,0 63.5,0 63.5,88.9 0,88.9"' in guides
    assert 'points="3,3 60.5,3 60.5,85.9 3,85.9"' in guides

    image.click()
    large = page.get_by_role("dialog").locator("img")
    loaded(large)
    assert large.bounding_box()["height"] > 2 * image.bounding_box()["height"]
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog")).to_have_accessible_name("Fair, back")
    page.go_back()
    expect(large).to_be_hidden()
    image.click()
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state.enlarged")


def test_a_large_deck_keeps_the_readers_place_and_every_problem_in_reach(page, site):
    site.save(CARDS, MANY_CARDS + FILES[CARDS].replace("trades", "{2 gold}"))
    site.save(CATALOG, ITALIAN.partition("\nmsgctxt")[0])
    expect(page.locator("#problem-count")).to_have_text(re.compile("1 error, 1.. to translate"))
    page.locator("#problem-count").click()
    settled(page)
    expect(page.get_by_role("link", name=re.compile("Draft: 0 of 1.. translated"))).to_be_visible()
    problems = page.get_by_role("region", name="Problems")
    expect(problems.get_by_role("listitem").first).to_contain_text("gold")
    problems.evaluate("list => list.scrollTo(0, list.scrollHeight)")
    expect(problems).to_contain_text("Play a card.")
    problems.get_by_role("button", name="Show cards/c40/text").click()
    expect(problems).to_be_hidden()
    here = card(page, "c40")
    expect(here).to_be_focused()
    expect(here).to_be_in_viewport(ratio=1)
    assert here.bounding_box()["y"] >= page.locator("header").bounding_box()["height"]

    page.get_by_label("Cut and safe lines").check()
    for size in ("7", "2.5", "5"):
        page.get_by_label("Size").fill(size)
        expect(here).to_be_in_viewport(ratio=0.5)
    page.wait_for_function("() => history.state.place?.id.startsWith('row-cards/c')")
    page.reload()
    expect(here).to_be_in_viewport(ratio=0.5)
    expect(page.get_by_label("Size")).to_have_value("5")
    expect(page.get_by_label("Cut and safe lines")).to_be_checked()
    page.get_by_role("link", name="Rules 1 page").click()
    expect(page.locator(".document h2")).to_be_in_viewport()
    page.go_back()
    expect(here).to_be_in_viewport(ratio=0.5)

    page.get_by_label("Filter").fill("WELL")
    expect(page.locator("article h3").first).to_have_text("Well")
    expect(page.locator("article")).to_have_count(61)
    page.get_by_label("Filter").fill("play a card")
    expect(page.locator("article h3")).to_have_text(["Page 1"])


def test_tokens_and_a_box_are_cut_to_their_outlines(page, site):
    site.save("content/demo/oil.yaml", "- {id: oil, title: Oil}")
    more = (
        "  oil: {kind: tokens, source: oil.yaml, shape: hex, size: 30}\n  box: {kind: box, holds: [cards]}\n"
    )
    site.save(GAME, FILES[GAME] + more)
    corners = {}
    for name in ("oil", "box"):
        image = page.locator(f"#section-{name} img")
        loaded(image)
        corners[name] = image.evaluate("image => getComputedStyle(image).clipPath.split(',').length")
    assert corners["oil"] == 6 and corners["box"] > 20
    page.get_by_label("Cut and safe lines").check()
    expect(page.get_by_text("A fold")).to_be_visible()


def test_the_filter_finds_all_printed_words(page, site):
    site.edit(CARDS, "  title: Fair", "  title: Fair\n  back: Harvest\n  cost: 17")
    for word in ("harvest", "17", "TRADES"):
        page.get_by_label("Filter").fill(word)
        expect(page.locator("article h3")).to_have_text(["Fair"])
    page.get_by_label("Filter").fill("dragon")
    expect(page.get_by_text("No card or page has")).to_be_visible()


def test_languages_stand_side_by_side_also_on_a_phone(page, site):
    site.save(CATALOG, ITALIAN)
    page.set_viewport_size({"width": 360, "height": 740})
    images = card(page, "well").locator("img")
    expect(images).to_have_count(2)
    italian = loaded(images.last, other_than=loaded(images.first))
    left, right = images.first.bounding_box(), images.last.bounding_box()
    assert left["y"] == pytest.approx(right["y"]) and left["x"] < right["x"]
    assert fits_its_window(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("checkbox", name="English").uncheck()
    expect(images).to_have_count(1)
    page.reload()
    expect(images).to_have_attribute("src", italian)


def test_low_ink_downloads_another_game_and_back(page, site):
    image = card(page, "well").locator("img")
    full = loaded(image)
    page.get_by_label("Low ink", exact=True).check()
    loaded(image, other_than=full)
    with page.expect_download() as download:
        page.get_by_role("link", name="Cards, A4, low ink").click()
    assert download.value.suggested_filename == "demo-cards-en-a4-low-ink.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")

    site.save("content/another/rules.yaml", FILES[RULES])
    site.save("content/another/game.yaml", re.sub(".*cards.*\n", "", FILES[GAME]))
    expect(page.locator("#game option")).to_have_count(2)
    page.get_by_label("Filter").fill("draw")
    page.get_by_label("Game").select_option("another")
    expect(card(page, "well")).to_have_count(0)
    loaded(page.locator(".document img"))
    page.go_back()
    expect(page.get_by_label("Game")).to_have_value("demo")
    expect(page.locator("article h3")).to_have_text(["Well"])
    page.go_back()
    expect(image).to_have_attribute("src", full)


def test_the_filter_finds_a_component_by_its_id_and_no_stale_download_is_offered(page):
    settled(page)
    page.get_by_label("Filter").fill("rules")
    expect(page.locator("#sections article")).to_have_count(1)
    expect(page.locator("#section-rules")).to_be_visible()
    held = []
    page.route("**/state?*", lambda route: held.append(route))
    page.get_by_label("Low ink").check()
    expect(page.locator("#downloads a")).to_have_count(0)
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("#downloads a").first).to_have_attribute("href", re.compile("ink=low"))


def test_the_links_follow_the_chosen_game_before_it_is_typeset(page, site):
    for name in (CARDS, RULES, GAME):
        site.save(name.replace("demo", "other"), FILES[name])
    expect(page.locator("#game option")).to_have_count(2)
    page.route("**/state?*", lambda route: route.fulfill(status=503, body="Still typesetting"))
    page.select_option("#game", "other")
    for name in ("Translate, or add a language", "Changes, and release"):
        expect(page.get_by_role("link", name=name)).to_have_attribute("href", re.compile("game=other"))


def test_after_a_save_the_first_language_is_shown_before_the_others_are_typeset(page, site):
    site.save(CATALOG, ITALIAN)
    images = card(page, "well").locator("img")
    expect(images).to_have_count(2)
    settled(page)
    english, italian = loaded(images.first), loaded(images.last)
    held = []
    page.route(lambda url: "/state?" in url and "first=" not in url, lambda route: held.append(route))
    site.edit(CARDS, "  title: Well", "  title: Well\n  cost: 2")
    loaded(images.first, other_than=english)
    while not held:
        page.wait_for_timeout(20)
    assert loaded(images.last) == italian
    held[0].continue_()
    loaded(images.last, other_than=italian)
