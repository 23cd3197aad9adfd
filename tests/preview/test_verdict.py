"""The translation page in `rulepress serve` shows Python's verdict, however late it comes."""

import json

import polib
import pytest

from tests.preview.support import CARDS, CATALOG, ITALIAN
from tests.support.browser import expect, watched_page

KEY = "cards/well/text"
GOOD = "Pesca una carta."
UNCLOSED = "Pesca *una carta."


@pytest.fixture
def tab(browser, site):
    site.save(CATALOG, ITALIAN)
    with watched_page(browser, site.server.url) as page:
        yield page


def open_entry(tab, site, key=KEY):
    tab.goto(f"{site.server.url}translate?game=demo&lang=it&entry={key}")
    expect(tab.locator("#source")).to_be_visible()
    return tab.get_by_label("Your translation")


def on_disk(site):
    entry = polib.pofile(site.read(CATALOG)).find(KEY, by="msgctxt")
    return entry.msgstr, entry.fuzzy


def hold_verdicts(tab):
    """Returns a function that waits for the next request, which the test then lets through."""
    held = []
    tab.route("**/translate/verdict", lambda route: held.append(route))

    def next_request():
        for _ in range(4500):
            if held:
                return held.pop(0)
            tab.wait_for_timeout(20)
        pytest.fail("the page did not ask for a verdict")

    return next_request


def test_the_route_judges_and_saves_nothing(site):
    site.save(CATALOG, ITALIAN)
    request = {"game": "demo", "language": "it", "key": KEY, "forms": [UNCLOSED]}
    assert "not closed" in json.loads(site.post("/translate/verdict", request).body)["fault"]
    assert site.post("/translate/verdict", request | {"key": "cards/lost/text"}).status == 409
    assert site.read(CATALOG) == ITALIAN


def test_faults_and_doubts_are_pythons(tab, site):
    site.edit(CARDS, "Draw a card.", "Score 1,000 points.")
    site.state(lambda state: "1,000" in json.dumps(state))
    field = open_entry(tab, site)
    field.fill("Ottieni 1000 punti.")
    tab.click("#mark-done")
    field.fill("Ottieni 100 punti.")
    expect(tab.locator("#verdict")).to_contain_text("drops the number 1000 and adds the number 100.")
    expect(tab.locator("#state")).to_have_text("Mistake")
    field.fill("Ottieni 1000 punti, 2 volte.")
    expect(tab.locator("#verdict.warning")).to_have_text("The translation adds the number 2.")
    field.fill("Ottieni 1 000 punti.")
    expect(tab.locator("#status")).to_have_text("All saved")
    expect(tab.locator("#state")).to_have_text("Done")
    expect(tab.locator("#verdict")).to_be_empty()
    assert on_disk(site) == ("Ottieni 1 000 punti.", False)


def test_an_answer_to_older_text_is_not_shown_or_counted(tab, site):
    next_request = hold_verdicts(tab)
    field = open_entry(tab, site)
    texts = ["Prendi una carta.", UNCLOSED, "Prendi la carta."]
    field.fill(texts[0])
    request = next_request()
    for text in texts[1:]:
        field.fill(text)
        request.continue_()
        request = next_request()
        assert request.request.post_data_json["forms"] == [text]
        # Ctrl+S saves now whatever the timer would save later.
        tab.keyboard.press("Control+s")
        expect(tab.locator("#status")).to_have_text("1 text not saved yet")
        expect(tab.locator("#state")).to_have_text("Not checked yet")
        expect(tab.locator("#progress-text")).to_have_text("6 of 7 done")
        expect(tab.get_by_text("Every text is translated.")).to_be_hidden()
        expect(tab.locator("#verdict")).to_be_empty()
        assert on_disk(site) == (GOOD, False)
    request.continue_()
    expect(tab.locator("#status")).to_have_text("All saved")
    expect(tab.get_by_text("Every text is translated.")).to_be_visible()
    assert on_disk(site) == (texts[-1], False)


def test_a_text_with_a_control_character_stays_in_the_browser(tab, site):
    open_entry(tab, site).fill("Pes\0ca.")
    expect(tab.locator("#verdict")).to_contain_text("cannot be saved")
    tab.keyboard.press("Alt+ArrowDown")
    expect(tab.locator("#status")).to_have_text("Cannot save: 1 text kept in this browser")
    assert on_disk(site) == (GOOD, False)


def test_a_faulty_text_that_is_left_before_its_verdict_is_saved_as_needing_work(tab, site):
    hold_verdicts(tab)
    open_entry(tab, site).fill(UNCLOSED)
    tab.keyboard.press("Alt+ArrowDown")
    expect(tab.locator("#status")).to_have_text("All saved")
    expect(tab.locator("#progress-text")).to_have_text("6 of 7 done")
    assert on_disk(site) == (UNCLOSED, True)
    tab.keyboard.press("Alt+ArrowUp")
    expect(tab.locator("#state")).to_have_text("Needs work")
    expect(tab.locator("#verdict")).not_to_be_empty()


def test_a_draft_waits_for_a_lost_server_and_is_judged_when_it_is_restored(tab, site):
    tab.route("**/translate/verdict", lambda route: route.abort())
    field = open_entry(tab, site)
    field.fill(UNCLOSED)
    expect(tab.locator("#status")).to_have_text("Not connected: 1 text kept in this browser")
    tab.reload()
    expect(tab.locator("#status")).to_have_text("Not connected: 1 text kept in this browser")
    expect(field).to_have_value(UNCLOSED)
    expect(tab.locator("#state")).to_have_text("Not checked yet")
    tab.unroute("**/translate/verdict")
    expect(tab.locator("#state")).to_have_text("Mistake")
    expect(tab.locator("#status")).to_have_text("1 text not saved yet")
    assert on_disk(site) == (GOOD, False)

    open_entry(tab, site, "cards/fair/title")
    expect(tab.locator("#status")).to_have_text("All saved")
    expect(tab.locator("#progress-text")).to_have_text("6 of 7 done")
    assert on_disk(site) == (UNCLOSED, True)


def test_an_outdated_text_can_be_kept_only_once_python_accepts_it(tab, site):
    site.edit(CARDS, "Everyone trades.", "Everyone may trade.")
    site.edit(CARDS, "Draw a card.", "Draw {2} cards.")
    site.state(lambda state: "Draw 2" in json.dumps(state))
    keep = tab.get_by_role("button", name="Mark as done")
    open_entry(tab, site)
    expect(tab.locator("#verdict")).to_have_text("The translation drops {n1}.")
    expect(keep).to_be_disabled()

    next_request = hold_verdicts(tab)
    open_entry(tab, site, "cards/fair/text")
    request = next_request()
    expect(keep).to_be_disabled()
    request.continue_()
    tab.unroute("**/translate/verdict")
    keep.click()
    expect(tab.locator("#state")).to_have_text("Done")
    expect(tab.locator("#status")).to_have_text("All saved")


def test_the_buttons_insert_a_link_and_a_token(tab, site):
    site.edit(CARDS, "Draw a card.", "Draw {2}, see [the site](https://example.test).")
    site.state(lambda state: "Draw 2" in json.dumps(state))
    field = open_entry(tab, site)
    field.fill("Vedi ")
    tab.get_by_role("button", name="[](https://example.test)").click()
    tab.keyboard.type("qui")
    tab.keyboard.press("End")
    tab.keyboard.press("F2")
    expect(field).to_have_value("Vedi [qui](https://example.test){n1}")
    expect(tab.locator("#tokens .used")).to_have_count(2)
