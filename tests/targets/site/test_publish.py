"""What `rulepress publish` writes, keeps and refuses."""

import re
import shutil
import zipfile
from urllib.parse import unquote

import pytest
from PIL import Image

from tests.support.pdf import Pdf
from tests.support.project import ROOT, Project
from tests.targets.site.support import AUTHOR, TITLE, Page, files_in
from tools.examples import run_examples

ONE_PAPER = "editions: [{papers: [a4]}]\n"


def publish(project, *arguments):
    return project.ok("publish", "--jobs", 1, *arguments)


@pytest.fixture
def copy(published, tmp_path):
    project = Project(tmp_path / "copy")
    shutil.copytree(published.root, project.root, dirs_exist_ok=True)
    project.site = project.root / "output" / "_site"
    return project


def test_every_address_leads_to_a_file_in_the_site_and_every_file_is_used(published):
    site = published.site
    reached = {site / "index.html"}
    for path in (*site.rglob("*.html"), *site.rglob("*.css")):
        text = path.read_text(encoding="utf-8")
        addresses = re.findall(r"url\(([^)]+)\)", text) + re.findall(r'"url":"([^"]+)"', text)
        addresses += Page(path).addresses if path.suffix == ".html" else []
        reached |= {(path.parent / unquote(to)).resolve() for to in addresses if to[0] != "#" and to != "."}
    files = {path for path in site.rglob("*") if path.is_file() and path.suffix not in (".json", ".txt")}
    assert reached == files


def test_each_finished_language_has_a_page_in_its_own_words(published):
    game = published.site / "games" / "demo"
    assert sorted(path.name for path in game.iterdir()) == ["en", "it", "translate"]
    assert "demo [de] is left out: 1 of" in published.result.out
    english, italian = (Page(game / language / "index.html") for language in ("en", "it"))
    for words in (
        "Village <i>",
        f"by {AUTHOR}",
        "Revision 1.1, ",
        "I own revision 1.0",
        "The first printing.",
        "Font Awesome",
    ):
        assert words in english.text
    for words in (TITLE, "Ho la revisione 1.0", "La prima stampa.", "Per le bustine"):
        assert words in italian.text
    assert "Carte" in italian.text and "Cards" not in italian.text
    assert ("html", {"lang": "it", "dir": "ltr"}) in italian.elements
    for path in published.site.rglob("*.html"):
        assert not any("onerror" in found for _, found in Page(path).elements)


def test_the_zip_has_the_revision_and_the_files_of_a_build(published, copy):
    folder = published.site / "games" / "demo" / "en"
    with zipfile.ZipFile(folder / "demo-1.1-en.zip") as archive:
        zipped = {name.removeprefix("demo-1.1-en/"): archive.read(name) for name in archive.namelist()}
    readme = zipped.pop("README.txt").decode()
    assert re.findall(r"demo-.*\.pdf", readme) == [
        f"demo-cards-en-{paper}{backs}.pdf" for paper in ("a4", "letter") for backs in ("", "-backs")
    ]
    assert "1. Print at 100%" in readme and "- duplex: Two-sided" in readme and "Font Awesome" in readme
    assert sorted(zipped) == sorted(
        f"demo-cards-en-{paper}{layout}{ink}.pdf"
        for paper in ("a4", "letter")
        for layout in ("", "-duplex", "-backs")
        for ink in ("", "-low-ink")
    )
    copy.build("--lang", "en", "--layout", "duplex", "--jobs", 1)
    name = "demo-cards-en-a4-duplex.pdf"
    assert zipped[name] == (folder / name).read_bytes() == copy.files()[name]
    reprint = Pdf(folder / "demo-cards-reprint-since-1.0-en-a4.pdf").text
    assert "Advance 4" in reprint and "Well" not in reprint
    with Image.open(folder / "cover.png") as cover:
        assert cover.size == (630, 500) and len(cover.getcolors(10**6)) > 1000


def test_cards_for_sleeves_come_with_a_back_for_each_copy(published):
    backs = Pdf(published.site / "games/demo/en/demo-cards-en-a4-backs.pdf").text
    assert "Sheet 1 of 1, backs" in backs and "Advance" not in backs
    assert backs.count("Village") - backs.count("Village <i>") == 2


def test_the_list_of_games_is_in_each_language(published):
    italian = Page(published.site / "index-it.html")
    assert "Giochi da stampare" in italian.text and TITLE in italian.text
    assert "index-it.html" in Page(published.site / "index.html").addresses
    assert "../../../index-it.html" in Page(published.site / "games/demo/it/index.html").addresses


def test_an_owner_is_told_of_what_is_new_though_it_is_minor(demo):
    demo.edit("game.yaml", "language: it", "language: en")
    demo.ok("release", "demo", "1.0", "--jobs", 1)
    demo.append("game.yaml", "  oil: {kind: tokens, title: Oil, source: oil.yaml, size: 25}\n" + ONE_PAPER)
    demo.write("oil.yaml", "- {title: Jar}")
    demo.write("errata.yaml", '"1.0": {minor: [oil]}\n')
    publish(demo)
    text = Page(demo.root / "output/_site/games/demo/en/index.html").text
    assert "New since your revision: Oil." in text and "up to date" not in text


def test_the_authors_printer_does_not_change_the_site(published, copy):
    (copy.root / "rulepress.yaml").write_text("back-offset: 2,-1\nmargin: 12\n")
    assert ", 0 changed)" in publish(copy).out
    assert files_in(copy.site) == files_in(published.site)


def test_nothing_stale_stays_and_other_files_do(copy):
    (copy.site / "CNAME").write_text("games.example.test")
    copy.append("game.yaml", ONE_PAPER)
    copy.edit("cards.yaml", "pesca", "scarta")
    result = publish(copy)
    assert "demo [it] has changed since revision 1.1, and is published as unreleased." in result.out
    names = set(files_in(copy.site))
    assert {"CNAME", "games/demo/it/demo-1.1-unreleased-it.zip"} <= names
    assert not [name for name in names if "letter" in name or name.endswith("1.1-it.zip")]
    assert not (copy.site / "games" / "demo" / "en").exists()
    assert "../en/index.html" not in Page(copy.site / "games/demo/it/index.html").addresses


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("cards.yaml", "{4}", "{4 gold}"),
        ("locale/en.po", '"Mill"', f'"{"Mill " * 200}"'),
        ("locale/de.po", "msgid", "id"),
    ],
    ids=["source", "overflow in one language", "broken catalog"],
)
def test_a_failed_run_leaves_the_last_site(published, copy, name, old, new):
    copy.edit(name, old, new)
    result = copy.run("publish", "--jobs", 1)
    assert result.status == 1 and "Nothing was published" in result.out
    assert files_in(copy.site) == files_in(published.site)


def test_a_page_of_someone_elses_is_not_replaced(demo, tmp_path):
    demo.append("game.yaml", ONE_PAPER)
    (tmp_path / "www").mkdir()
    (tmp_path / "www" / "index.html").write_text("My home page")
    result = demo.run("publish", "--jobs", 1, "--out", tmp_path / "www")
    assert result.status == 2 and "index.html was not written by" in result.err
    assert files_in(tmp_path / "www") == {"index.html": b"My home page"}
    assert demo.run("publish", "nothing").status == 2


def test_a_variant_that_fails_is_left_out_with_a_warning_and_other_languages_fall_back_to_english(demo):
    demo.edit("game.yaml", "language: it", "language: sv")
    demo.edit("cards.yaml", "back: Villaggio", f"back: {'Villaggio ' * 150}")
    result = publish(demo)
    assert "warning: the site leaves out the two-sided files" in result.err
    page = Page(demo.root / "output/_site/games/demo/sv/index.html")
    assert "What to print" in page.text and "Two-sided" not in page.text
    assert ("body", {"lang": "en", "dir": "ltr"}) in page.elements
    assert "demo-unreleased-sv.zip" in page.addresses


def test_the_docs_example_runs(tmp_path):
    assert run_examples(ROOT / "docs" / "reference" / "publishing.md", tmp_path) == 4
    assert list(tmp_path.glob("harbor/output/_site/games/harbor/*/harbor-1.0-*.zip"))
