"""Translating in `rulepress serve`, in a real browser."""

import re
import subprocess
import sys

import polib
import pytest

from tests.preview.support import CARDS, CATALOG, ITALIAN, serving
from tests.support.browser import expect, loaded, watched_page


def entry(root, language, key):
    catalog = polib.pofile(str(root / "content" / "demo" / "locale" / f"{language}.po"))
    return next(item for item in catalog if item.msgctxt == key)


def saved(page):
    expect(page.locator("#status")).to_have_text("All saved")


@pytest.fixture
def tab(browser, site):
    with watched_page(browser, site.server.url) as page:
        yield page


def test_a_new_language_is_translated_beside_its_real_card(tab, site):
    site.save("content/demo/terms.yaml", "coin: {one: coin, other: coins, icon: coin}")
    site.edit(CARDS, "Draw a card.", "Pay {5 coin} and go {2|step|steps}.")
    site.state(lambda state: "coins" in state["sections"][0]["rows"][0]["cells"][0]["words"])
    tab.goto(f"{site.server.url}translate")
    tab.get_by_label("Add a language").select_option("pl")
    tab.get_by_role("button", name="Start").click()
    for figures, form in (("1", "moneta"), ("2, 3, 4…", "monety"), ("5, 6, 7…", "monet")):
        tab.get_by_label(f"For {figures}", exact=True).fill(form)
    expect(tab.get_by_text("5 monet, 6 monet, 7 monet")).to_be_visible()
    tab.keyboard.press("Control+Enter")
    tab.keyboard.type("Próba")
    expect(tab.locator("#progress-text")).to_have_text("2 of 8 done")

    tab.get_by_label("Search").fill("pay")
    tab.keyboard.press("Enter")
    expect(tab.locator("figcaption")).to_have_text("Well")
    before = loaded(tab.locator("#spot img"))
    field = tab.get_by_label("Your translation")
    tab.keyboard.type("Zapłać ")
    expect(tab.locator("#verdict")).to_have_text("The translation drops {n1 coin}, {n2}.")
    tab.get_by_role("button", name="{n1 coin}").click()
    tab.keyboard.type(", idź ")
    tab.keyboard.press("F2")
    for form in ("krok", "kroki", "kroków"):
        tab.keyboard.insert_text(form)
        tab.keyboard.press("ArrowRight")
    text = "Zapłać {n1 coin}, idź {n2|krok|kroki|kroków}"
    expect(field).to_have_value(text)
    expect(tab.locator("#verdict")).to_be_empty()
    expect(tab.locator("#reading .content")).to_have_text("Zapłać 5 monet, idź 2 kroki")
    saved(tab)
    fitting = loaded(tab.locator("#spot img"), other_than=before)
    assert entry(site.root, "pl", "cards/well/text").msgstr == text
    assert entry(site.root, "pl", "terms/coin").msgstr_plural == {0: "moneta", 1: "monety", 2: "monet"}

    field.fill(text + " i tak dalej" * 150)
    expect(tab.locator("#fit")).to_contain_text("overflows")
    loaded(tab.locator("#spot img"), other_than=fitting)
    expect(tab.locator("#state")).to_have_text("Does not fit")
    field.fill(text)
    expect(tab.locator("#fit")).to_be_hidden()
    expect(tab.locator("#state")).to_have_text("Done")


def test_a_changed_source_shows_what_changed_and_another_editor_is_not_overwritten(tab, site):
    site.save(CATALOG, ITALIAN)
    site.edit(CARDS, "Draw a card.", "Discard a card.")
    site.state(lambda state: state["problems"])
    tab.goto(f"{site.server.url}translate?game=demo&lang=it")
    tab.get_by_role("radio", name="Needs work 1").check()
    expect(tab.get_by_role("listbox").get_by_role("option")).to_have_count(1)
    expect(tab.locator("#changes del")).to_have_text("Draw")
    expect(tab.locator("#changes ins")).to_have_text("Discard")

    # A faulty text is not sent while it is being typed, so the other editor comes first.
    field = tab.get_by_label("Your translation")
    field.fill("Scarta {")
    site.save(CATALOG, ITALIAN.replace("Pesca una", "Butta una").replace("Fiera", "Mercato"))
    field.fill("Scarta una carta.")
    expect(tab.locator("#conflict")).to_contain_text("Butta una carta.")
    assert entry(site.root, "it", "cards/well/text").msgstr == "Butta una carta."
    expect(field).to_have_value("Scarta una carta.")
    tab.get_by_role("button", name="Keep mine").click()
    tab.get_by_role("button", name="Mark as done").click()
    saved(tab)
    mine = entry(site.root, "it", "cards/well/text")
    assert (mine.msgid, mine.msgstr, mine.fuzzy) == ("Discard a card.", "Scarta una carta.", False)
    assert entry(site.root, "it", "cards/fair/title").msgstr == "Mercato"
    expect(tab.get_by_text("Every text is translated.")).to_be_visible()

    # A faulty text takes a good one's place only when the translator leaves it.
    field.fill("Scarta *una carta.")
    expect(tab.locator("#verdict")).to_contain_text("not closed")
    assert entry(site.root, "it", "cards/well/text").msgstr == "Scarta una carta."
    tab.get_by_role("radio", name="All").check()
    tab.get_by_role("option", name="Mercato").click()
    saved(tab)
    assert entry(site.root, "it", "cards/well/text").fuzzy


def test_only_a_deliberate_act_clears_needs_work(tab, site):
    site.save("content/demo/terms.yaml", "coin: {one: coin, other: coins}")
    term = (
        '\nmsgctxt "terms/coin"\nmsgid "coin"\nmsgid_plural "pence"\nmsgstr[0] "soldo"\nmsgstr[1] "soldi"\n'
    )
    site.save(CATALOG, ITALIAN + term)
    site.edit(CARDS, "Draw a card.", "Discard a card.\n  type: Pay a {coin}.")
    site.state(lambda state: "Discard" in str(state))
    address = f"{site.server.url}translate?game=demo&lang=it&entry="
    for key, gone in (("terms/coin", "pence"), ("cards/well/text", "Draw")):
        tab.goto(address + key)
        tab.locator("#fields textarea").last.fill("Nuovo")
        saved(tab)
        expect(tab.locator("#changes del")).to_have_text(gone)
        tab.reload()
        expect(tab.locator("#changes del")).to_have_text(gone)
        expect(tab.locator("#state")).to_have_text("Needs work")
        assert entry(site.root, "it", key).fuzzy
        tab.locator("#fields textarea").last.press("Control+Shift+Enter")
        expect(tab.locator("#changes")).to_be_hidden()
        saved(tab)
        assert not entry(site.root, "it", key).fuzzy

    tab.goto(address + "cards/well/type")
    tab.get_by_role("button", name="Copy the source").click()
    saved(tab)
    expect(tab.locator("#progress-text")).to_have_text("8 of 9 done")
    assert entry(site.root, "it", "cards/well/type").fuzzy


def test_a_quoted_text_is_marked_and_shown_on_the_card_that_it_overflows(tab, site):
    quotes = " {@cards/fair/text}" * 5
    site.edit(CARDS, "Draw a card.", f"Draw{quotes}")
    catalog = ITALIAN.replace("Draw a card.", f"Draw{quotes}").replace("Pesca una carta.", f"Pesca{quotes}")
    site.save(CATALOG, catalog.replace("Tutti commerciano.", "Tutti commerciano con tutti gli altri. " * 10))
    site.state(lambda state: "overflows" in str(state["problems"]))
    tab.goto(f"{site.server.url}translate?game=demo&lang=it&entry=cards/fair/text")
    expect(tab.locator("#state")).to_have_text("Does not fit")
    expect(tab.locator("#entries .unfit")).to_have_count(1)
    expect(tab.locator("figcaption")).to_have_text("Pozzo")
    expect(tab.locator("#fit")).to_contain_text("It quotes cards/fair/text")
    expect(tab.locator("#room")).to_have_class("over")
    tab.get_by_role("option", name="Done Pozzo").click()
    expect(tab.locator("#fit")).to_be_hidden()
    tab.get_by_role("option", name="Does not fit").click()
    tab.get_by_label("Your translation").fill("Tutti commerciano.")
    expect(tab.locator("#state")).to_have_text("Done")
    expect(tab.locator("figcaption")).to_have_text("Fiera")


def test_a_guide_names_everything_and_f2_offers_an_inflected_form(tab, site):
    site.save("content/demo/terms.yaml", "coin: {one: coin, other: coins}")
    site.edit(CARDS, "Everyone trades.", "Trade {coin|coins} at the {@cards/well/title}.")
    term = (
        '\nmsgctxt "terms/coin"\nmsgid "coin"\nmsgid_plural "coins"\nmsgstr[0] "soldo"\nmsgstr[1] "soldi"\n'
    )
    site.save(CATALOG, ITALIAN + term)
    german = ITALIAN.split("\n\n")[0] + "\n" + term.replace("soldo", "Taler").replace("soldi", "Taler")
    site.save(CATALOG.replace("it.po", "de.po"), german)
    site.state(lambda state: len(state["languages"]) == 3 and "Trade" in str(state))
    tab.goto(f"{site.server.url}translate?game=demo&lang=de&entry=cards/fair/text")
    expect(tab.locator("#where")).to_have_text("Card “Fiera” in “cards”: text")
    expect(tab.get_by_role("option", name="Pesca una carta.")).to_contain_text("Card “Pozzo”")
    expect(tab.locator("#terms")).to_have_text("soldo Taler")
    expect(tab.locator("#tokens small")).to_have_text(["the term “soldo” → Taler", "now “Pozzo”"])
    tab.keyboard.press("F2")
    tab.keyboard.type("n")
    tab.keyboard.press("F2")
    expect(tab.get_by_label("Your translation")).to_have_value("{coin|Talern}{@cards/well/title}")
    tab.get_by_label("Guide language").select_option("")
    expect(tab.locator("#where")).to_have_text("Card “Fair” in “cards”: text")


def test_nothing_typed_is_lost_when_the_server_stops(browser, root):
    (root / CATALOG).parent.mkdir()
    (root / CATALOG).write_text(ITALIAN, encoding="utf-8")
    command = [sys.executable, "-m", "rulepress", "-C", root, "serve", "--port", "0", "--jobs", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as first:
        try:
            url = first.stdout.readline().split()[2]
            address = f"{url}translate?game=demo&lang=it&entry=cards/fair/title"
            with watched_page(browser, url) as tab:
                tab.goto(address)
                saved(tab)
                first.kill()
                first.wait()
                tab.get_by_label("Your translation").fill("Sagra")
                expect(tab.locator("#status")).to_have_text("Not connected: 1 text kept in this browser")
                expect(tab.get_by_role("button", name="Download .po")).to_be_enabled()
                tab.goto("about:blank")
                with serving(root, int(re.search(r":(\d+)/", url)[1])):
                    tab.goto(address)
                    expect(tab.get_by_label("Your translation")).to_have_value("Sagra")
                    saved(tab)
                    tab.goto("about:blank")
        finally:
            first.kill()
    assert entry(root, "it", "cards/fair/title").msgstr == "Sagra"


def test_a_term_with_some_of_its_forms_names_the_missing_ones(tab, site):
    site.save("content/demo/terms.yaml", "coin: {one: coin, other: coins}")
    site.edit(CARDS, "Draw a card.", "Pay {5 coin}.")
    site.state(lambda state: "coins" in str(state))
    site.post("/translate/language", {"game": "demo", "language": "pl"})
    tab.goto(f"{site.server.url}translate?game=demo&lang=pl&entry=terms/coin")
    fields, verdict = tab.locator("#fields textarea"), tab.locator("#verdict")
    expect(fields).to_have_count(3)
    expect(verdict).to_be_empty()
    fields.nth(1).fill("monety")
    expect(verdict).to_have_text("To finish this term, fill in “For 1” and “For 5, 6, 7…”.")
    fields.nth(0).fill("moneta")
    expect(verdict).to_have_text("To finish this term, fill in “For 5, 6, 7…”.")
    fields.nth(2).fill("monet")
    expect(verdict).to_be_empty()
    saved(tab)


def test_a_term_that_is_never_counted_takes_one_word_for_all_its_forms(tab, site):
    terms = ("sail", "fish", "gold", "dock")
    site.save("content/demo/terms.yaml", "".join(f"{term}: {{other: {term}}}\n" for term in terms))
    dock = '\nmsgctxt "terms/dock"\nmsgid "dock"\nmsgid_plural "dock"\nmsgstr[0] "molo"\nmsgstr[1] "moli"\n'
    site.save(CATALOG, ITALIAN + dock)
    site.edit(CARDS, "Draw a card.", "Now {sail} to a {dock} with {2 fish} and {@cards/count gold}.")
    site.state(lambda state: "fish" in str(state))
    for term, count in (("fish", 2), ("gold", 2), ("dock", 2), ("sail", 1)):
        tab.goto(f"{site.server.url}translate?game=demo&lang=it&entry=terms/{term}")
        expect(tab.locator("#fields textarea")).to_have_count(count)
    expect(tab.locator("#source .content")).to_have_text("sail")
    tab.get_by_label("Your translation").fill("salpa")
    expect(tab.locator("#state")).to_have_text("Done")
    saved(tab)
    assert entry(site.root, "it", "terms/sail").msgstr_plural == {0: "salpa", 1: "salpa"}
    assert entry(site.root, "it", "terms/dock").msgstr_plural == {0: "molo", 1: "moli"}
