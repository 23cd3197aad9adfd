"""Documents as text on a phone, and the pictures of every card."""

import re

import pytest
from PIL import Image

from tests.support.browser import expect, fits_its_window, loaded, watched_page
from tests.support.project import ICON, Project, picture
from tests.targets.site.support import Page

DOCUMENTS = """\
  rules: {kind: document, title: Regole, source: rules.md, contents: true}
  aid:
    kind: document
    title: Aiuto
    source: aid.yaml
    blocks:
      duel: {left: text, right: text}
editions:
  - {papers: [a4]}
"""
RULES = """\
## Preparazione

Paga {2 stone}. Scrivi `<script>x</script>` e Donaudampfschifffahrtsgesellschaftskapitänsmützenhalter.

3. Terzo passo
4. Vedi [la fine](#fine)

![Una foto](photo.png)

![Il pozzo](card:cards/c1)

| Edificio | Costruzione | Manutenzione | Produzione | Demolizione | Annotazioni |
|---|---|---|---|---|---|
| Fattoria | legname | grano | farina | macerie | |

## Fine

| Posto | Punti |
|---|---|
| Primo | 7 |
"""
AID = """\
- id: duel
  title: Duello
  blocks:
    - duel: {left: Attaccante, right: Difensore}
    - track:
        spaces: [SPACES]
""".replace("SPACES", ", ".join(f"{{text: casella{n}, caption: sotto{n}}}" for n in "abcdefg"))
DUEL = """\
<script>document.title = "ran"</script>
<p onclick="alert(1)" style="width: 170mm; white-space: nowrap; font-size: 8pt">{{ value.left }}
<a href="javascript:alert(1)">contro</a> <span style="display: none">nascosto</span></p>
<div style="display: table"><div style="display: table-row">sciolto <b>legato</b></div></div>
<svg width="20" height="20" onload="alert(1)"><circle r="9"/></svg>
<div style="position: relative; height: 20mm">{{ value.right }}
<div style="position: absolute; top: 8mm; width: 100%; height: 12mm; background: #f00"></div></div>
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory, own_cache):
    project = Project(tmp_path_factory.mktemp("reading"))
    project.append("game.yaml", DOCUMENTS)
    project.write("cards.yaml", "".join(f"- {{id: c{n}, title: Carta {n}}}\n" for n in range(13)))
    project.write("rules.md", RULES)
    project.write("aid.yaml", AID)
    project.write("photo.png", picture((900, 300)))
    project.write("icons/stone.svg", ICON.format("#00f").replace("<path", '<path onclick="alert(1)"'))
    project.write("../../templates/blocks/duel.html.j2", DUEL)
    project.ok("publish", "--jobs", 1)
    return project.root / "output" / "_site" / "games" / "demo" / "it"


def test_every_card_is_pictured(folder):
    described = {found["alt"] for tag, found in Page(folder / "index.html").elements if tag == "img"}
    assert {f"Carta {n}" for n in range(13)} <= described


def test_a_template_gets_only_its_words_and_pictures_onto_the_site(folder):
    page = Page(folder / "read-aid.html")
    assert {"Attaccante", "contro", "sciolto", "legato", "Difensore"} <= set(re.findall(r"\w+", page.text))
    assert "nascosto" not in page.text
    assert not {"script", "svg", "style"} & {tag for tag, _ in page.elements}
    assert "alert" not in (folder / "read-aid.html").read_text(encoding="utf-8")
    assert all((folder / address).is_file() for address in page.addresses)
    assert not list(folder.rglob("*.svg"))


def test_placed_shapes_are_shown_as_they_print(folder):
    pictures = {found["alt"]: found for tag, found in Page(folder / "read-aid.html").elements if tag == "img"}
    with Image.open(folder / pictures["Difensore"]["src"]) as drawing:
        red, green, _ = drawing.getpixel((drawing.width // 2, drawing.height * 3 // 4))
    assert red > 240 and green < 15


def test_documents_read_on_a_phone(browser, folder):
    smallest = """Math.min(...[...document.querySelectorAll("main *")].map(
        element => parseFloat(getComputedStyle(element).fontSize)))"""
    scrolls = "[...document.querySelectorAll('.table')].some(table => table.scrollWidth > table.clientWidth)"
    with watched_page(browser, folder.parents[2].as_uri(), 360, 700) as page:
        for title, source in (("Aiuto", "Duello casellaa sottoa casellag sottog"), ("Regole", RULES)):
            page.goto((folder / "index.html").as_uri())
            page.get_by_role("link", name=f"Leggi: {title}").click()
            expect(page.get_by_role("heading", level=1)).to_contain_text(title)
            page.wait_for_load_state()
            assert fits_its_window(page) and not page.evaluate(scrolls)
            assert page.evaluate(smallest) >= 14
            words = re.findall(r"\w+", re.sub(r"!\[.*|\{.*?\}|\(#.*|\n\d", " ", source))
            assert set(words) <= set(re.findall(r"\w+", page.locator("main").inner_text()))
        expect(page.get_by_text("<script>x</script>")).to_be_visible()
        for name in ("pietre", "Una foto", "Il pozzo"):
            loaded(page.get_by_role("img", name=name))
        # The wide table has each heading beside its cell, and the narrow one stays a table.
        assert page.locator("td", has_text="farina").inner_text().split() == ["Produzione", "farina"]
        expect(page.get_by_role("columnheader", name="Punti")).to_be_visible()
        assert page.locator(page.get_by_role("link", name="la fine").get_attribute("href")).count() == 1
