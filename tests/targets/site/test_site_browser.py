"""The published site in a real browser, from a folder and from a host."""

import json
import re
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.browser import expect, fits_its_window, loaded, watched_page
from tests.support.project import Project
from tests.targets.site.support import TITLE


def offered(scope):
    links = scope.get_by_role("link", name="Download PDF")
    return [link.get_attribute("href") for link in links.all()]


def test_a_player_on_a_phone_chooses_files_and_finds_errata(browser, published):
    # Below a host's top, as most hosts would put it.
    handler = partial(SimpleHTTPRequestHandler, directory=published.site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        home = f"http://127.0.0.1:{host.server_address[1]}/_site/"
        with watched_page(browser, home, 340, 700) as page:
            page.goto(home)
            assert fits_its_window(page)
            page.locator(".games").get_by_role("link", name="English").click()
            expect(page.get_by_role("heading", level=1)).to_have_text("Village <i>")
            loaded(page.get_by_role("img", name="Mill", exact=True))
            files = page.get_by_role("region", name="What to print")
            page.get_by_role("radio", name="A4").check()
            assert offered(files) == ["demo-cards-en-a4.pdf", "demo-cards-en-a4-backs.pdf"]
            expect(files.get_by_text("Slide each card into a sleeve")).to_be_visible()
            for answer in ("Letter", "Two-sided", "Low ink"):
                page.get_by_role("radio", name=answer).press("Space")
            assert offered(files) == ["demo-cards-en-letter-duplex-low-ink.pdf"]
            expect(files.get_by_text("Slide each card into a sleeve")).to_be_hidden()
            expect(files.get_by_role("status")).to_contain_text("two-sided, flip on long edge")

            page.get_by_text("I own revision 1.1").click()
            expect(page.get_by_text("Your copy is up to date.")).to_be_visible()
            page.get_by_text("I own revision 1.0").click()
            assert offered(page.locator("#errata")) == [
                "demo-update-since-1.0-en-letter-duplex-low-ink.pdf",
                "demo-errata-since-1.0-en-letter-low-ink.pdf",
                "demo-cards-reprint-since-1.0-en-letter-duplex-low-ink.pdf",
            ]
            assert fits_its_window(page)
            with page.expect_download() as download:
                files.get_by_role("link", name="Download PDF").click()
            assert download.value.path().read_bytes().startswith(b"%PDF")
            page.get_by_role("link", name="Italiano").click()
            expect(page.get_by_role("radio", name="Letter")).to_be_checked()
        host.shutdown()


def test_a_whole_box_is_offered_as_its_editions_print_it(browser, demo):
    demo.append(
        "game.yaml",
        """  rules: {kind: document, title: Regole, source: rules.yaml, size: a5}
  oil: {kind: tokens, source: oil.yaml, shape: hex, size: 25}
  box: {kind: box, holds: [cards]}
editions:
  - {papers: [a4]}
  - {papers: [a4], documents: [rules], booklet: true}
""",
    )
    demo.write("rules.yaml", "turn: {title: Turno, blocks: [Gioca una carta.]}")
    demo.write("oil.yaml", "- {title: Olio, count: 3}")
    demo.ok("publish", "--jobs", 1)
    site = demo.root / "output" / "_site"
    with watched_page(browser, site.as_uri()) as page:
        page.goto((site / "games/demo/it/index.html").as_uri())
        expect(page.locator("#chooser legend:visible")).to_have_text(["Regole", "Inchiostro"])
        expect(page.get_by_text("A5 · Pagine: 1").first).to_be_visible()
        page.get_by_role("radio", name="Libretto").check()
        links = page.locator(".file:visible a").evaluate_all(
            "links => links.map(link => link.getAttribute('href'))"
        )
        assert links == [
            f"demo-{name}.pdf"
            for name in ("cards-it-a4", "cards-it-a4-backs", "rules-it-a4-booklet", "oil-it-a4", "box-it-a4")
        ]
        expect(page.locator(".steps li:visible")).to_contain_text(
            ["100%", "cartoncino", "libretto", "scatola è per carte senza bustine"]
        )
        loaded(page.get_by_role("img", name="Olio"))


def test_the_chooser_starts_on_the_first_edition_and_every_deck_gets_its_backs(browser, demo):
    demo.edit("game.yaml", "language: it", "language: en")
    demo.append(
        "game.yaml",
        """  aids: {kind: deck, source: aids.yaml}
  box: {kind: box, holds: [cards, aids], sleeves: thick, depth: 12}
editions:
  - {papers: [a4], documents: [cards], flip: short}
  - {papers: [a4]}
""",
    )
    demo.write("aids.yaml", "- {title: Turn}")
    demo.ok("publish", "--jobs", 1)
    site = demo.root / "output" / "_site"
    with watched_page(browser, site.as_uri(), 360, 700) as page:
        page.goto((site / "games/demo/en/index.html").as_uri())
        decks = [f"demo-{deck}-en-a4" for deck in ("cards", "aids")]
        assert offered(page) == [*(f"{deck}-duplex-short.pdf" for deck in decks), "demo-box-en-a4.pdf"]
        steps = page.locator(".steps li:visible")
        expect(steps).to_contain_text(
            [
                "two-sided printing off",
                "flip on the short edge",
                "thick sleeves. It takes a pile of up to 12 mm",
            ]
        )
        page.get_by_role("radio", name="For sleeves").check()
        assert offered(page)[:4] == [f"{deck}{backs}.pdf" for deck in decks for backs in ("", "-backs")]
        expect(steps).to_contain_text(["plain paper is enough", "same way up", "In clear sleeves"])
        expect(steps.filter(has_text="flip")).to_have_count(0)
        assert fits_its_window(page)


def test_a_translator_works_from_a_plain_file_and_hands_back_a_catalog(browser, published, tmp_path, program):
    with watched_page(browser, published.site.as_uri(), 390, 800) as page:
        page.goto((published.site / "games/demo/it/index.html").as_uri())
        page.get_by_role("link", name="Traducilo").click()
        expect(page.get_by_role("heading", level=2)).to_have_text(f"Translate {TITLE}")
        expect(page.get_by_role("link", name=re.compile("Deutsch 1 of .* translated"))).to_be_visible()
        page.get_by_label("Add a language").select_option("pl")
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#guide-text")).to_contain_text("stone / stones")
        page.get_by_label("For 1", exact=True).click()
        for form in ("kamień", "kamienie", "kamieni"):
            page.keyboard.insert_text(form)
            page.keyboard.press("Enter")
        texts = {"pay": 'Zapłać {n1 stone}\ni "dobierz" **jedną** \\* kartę.', "advance": "Idź."}
        for search, text in texts.items():
            page.get_by_role("button", name="All texts").click()
            page.get_by_label("Search").fill(search)
            page.get_by_role("option", name=re.compile(f"To do {search}", re.IGNORECASE)).click()
            page.get_by_label("Your translation").fill(text)
        expect(page.locator("#verdict")).to_have_text("The translation drops {n1}, {:dragon}.")
        expect(page.get_by_text("Rulepress makes the full check")).to_be_visible()
        expect(page.locator("figcaption")).to_have_text("Mulino")
        loaded(page.locator("#spot img"))
        assert fits_its_window(page)
        page.reload()
        expect(page.get_by_label("Your translation")).to_have_value("Idź.")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download .po").click()
        returned = tmp_path / download.value.suggested_filename
        download.value.save_as(returned)

    project = Project(tmp_path / "author")
    shutil.copytree(published.game, project.game, dirs_exist_ok=True)
    project.ok("translate", "demo", "pl", "--from", returned)
    good, unfinished = (project.entry("pl", f"cards/{card}/text") for card in ("well", "mill"))
    assert [(entry.msgstr, entry.fuzzy) for entry in (good, unfinished)] == [
        (texts["pay"], False),
        ("Idź.", True),
    ]
    assert project.entry("pl", "terms/stone").msgstr_plural == {0: "kamień", 1: "kamienie", 2: "kamieni"}
    subprocess.run([program("msgfmt"), "--check", "-o", tmp_path / "pl.mo", returned], check=True)


def test_needs_work_outlasts_typing_and_comes_back_in_the_file(browser, published, tmp_path):
    html = (published.site / "games/demo/translate/index.html").read_text(encoding="utf-8")
    encoded = re.search(r'type="application/json">(.*?)</script>', html)[1]
    data = json.loads(encoded)
    (title,) = (entry for entry in data["catalogs"]["de"]["entries"] if entry["key"] == "cards/mill/title")
    title |= {"state": "outdated", "forms": ["Turm"], "earlier": "Torre"}
    alone = tmp_path / "translate.html"
    alone.write_text(html.replace(encoded, json.dumps(data).replace("<", "\\u003c")), encoding="utf-8")
    with watched_page(browser, "file:") as page:
        page.goto(f"{alone.as_uri()}?lang=de&entry=cards/mill/title")
        page.get_by_label("Your translation").fill("Mühl")
        page.reload()
        expect(page.locator("#state")).to_have_text("Needs work")
        expect(page.locator("#changes del")).to_have_text("Torre")
        expect(page.locator("#room")).to_contain_text("4 of about")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download .po").click()
        assert '#, fuzzy\n#| msgid "Torre"\n' in download.value.path().read_text(encoding="utf-8")
        page.get_by_role("button", name="Mark as done").click()
        expect(page.locator("#state")).to_have_text("Done")
        expect(page.locator("#changes")).to_be_hidden()


def test_whatever_is_typed_comes_back_in_a_file_that_python_judges(browser, published, tmp_path, program):
    faulty = {
        "game/title": "Dorf\x00\x04",
        "cards/well/title": 'Brun\x07\x1b\x7f\x0cnen "\\',
        "cards/well/text": "Zahle { n1  stone |Stein} und {",
        "cards/mill/title": "Mühle {n7 wood|} {@} {:} {|} }{ {constructor} {@__proto__ x} {1.2.3} ** * \\",
        "cards/mill/text": "Gehe {n1 {:dragon}",
    }
    address = (published.site / "games/demo/translate/index.html").as_uri()
    with watched_page(browser, published.site.as_uri()) as page:
        for key, text in faulty.items():
            page.goto(f"{address}?lang=nl&entry={key}")
            field = page.get_by_label("Your translation")
            field.fill("{}")
            expect(page.locator("#verdict")).to_contain_text("left out")
            field.clear()
            for character in text:
                page.keyboard.insert_text(character)
            expect(field).to_have_value(text)
            expect(page.locator("#state")).to_have_text("Mistake" if key == "cards/mill/text" else "Done")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download .po").click()
        returned = tmp_path / "returned.po"
        download.value.save_as(returned)

    subprocess.run([program("msgfmt"), "--check", "-o", tmp_path / "nl.mo", returned], check=True)
    project = Project(tmp_path / "author")
    shutil.copytree(published.game, project.game, dirs_exist_ok=True)
    warnings = project.ok("translate", "demo", "nl", "--from", returned).err
    # No catalog may hold a control character, so those texts are named and not taken.
    refused, marked = list(faulty)[:2], list(faulty)[2:]
    assert warnings.count("It is marked “Needs work”.") == len(marked)
    assert warnings.count("invisible character") == len(refused) and "U+0007" in warnings
    assert not any(project.entry("nl", key).msgstr for key in refused)
    assert all(project.entry("nl", key).fuzzy for key in marked)
    assert "Already up to date" in project.ok("translate", "demo", "nl").out


def test_five_thousand_entries_are_a_few_rows_that_the_keyboard_reaches(browser, published, tmp_path):
    html = (published.site / "games/demo/translate/index.html").read_text(encoding="utf-8")
    encoded = re.search(r'type="application/json">(.*?)</script>', html)[1]
    data = json.loads(encoded)
    data["catalogs"]["de"]["entries"] = [
        {
            "key": f"cards/c{n}/text",
            "source": f"Testo {n}",
            "where": f"Card {n}",
            "state": "translated",
            "forms": ["Text"],
        }
        for n in range(5000)
    ]
    data["catalogs"]["de"]["entries"][4321] |= {"state": "missing", "forms": []}
    # The page is alone here, as if it had been sent by itself.
    alone = tmp_path / "translate.html"
    alone.write_text(html.replace(encoded, json.dumps(data).replace("<", "\\u003c")), encoding="utf-8")
    with watched_page(browser, "file:") as page:
        page.goto(f"{alone.as_uri()}?lang=de&entry=cards/c0/text")
        expect(page.locator("#progress-text")).to_have_text("4,999 of 5,000 done")
        page.keyboard.press("Control+Enter")
        expect(page.get_by_role("listbox").get_by_role("option", selected=True)).to_contain_text("Testo 4321")
        page.keyboard.type("Fertig 4321")
        expect(page.locator("#progress-text")).to_have_text("5,000 of 5,000 done")
        page.keyboard.press("Escape")
        page.keyboard.press("End")
        last = page.get_by_role("listbox").get_by_role("option", selected=True)
        expect(last).to_have_attribute("aria-posinset", "5000")
        expect(last).to_be_in_viewport()
        assert page.get_by_role("listbox").get_by_role("option").count() < 40
        page.keyboard.press("/")
        page.keyboard.type("fertig")
        expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(1)
