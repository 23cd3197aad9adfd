"""Tratturo, the complete example game, read back from its English PDFs for A4."""

import shutil
from collections import Counter

import pytest

from tests.support.pdf import Pdf
from tests.support.project import ROOT, run

EXAMPLE = ROOT / "examples" / "game"
TILES = {"Pasture": 9, "Clover": 4, "Farm": 5, "Spring": 4, "Wolves": 6}
TRAIL = {"Easy Pace": 4, "Milking": 4, "Lookout": 5, "Bagpipes": 3, "Early Start": 3, "Night March": 3}


def copy_of_example(folder):
    shutil.copytree(EXAMPLE / "content", folder / "content")
    return folder


@pytest.fixture(scope="module")
def pdfs(tmp_path_factory):
    project = copy_of_example(tmp_path_factory.mktemp("game"))
    result = run("-C", project, "build", "--lang", "en", "--paper", "a4", "--jobs", "1")
    assert (result.status, result.err) == (0, "")
    files = (project / "output" / "tratturo").iterdir()
    return {path.stem.removeprefix("tratturo-").replace("-en-a4", ""): Pdf(path) for path in files}


def test_it_has_no_template_or_stylesheet():
    assert [path for path in EXAMPLE.rglob("*") if path.suffix in (".j2", ".css")] == []


def test_a_plain_build_prints_the_whole_released_box(pdfs):
    pages = {name: len(pdf.pages) for name, pdf in pdfs.items()}
    assert pages == {"rules": 8, "rules-booklet": 4, "board": 2, "box": 1, "complete-duplex": 12}
    for pdf in pdfs.values():
        assert "Revision 1.0" in pdf.text
        assert "unreleased" not in pdf.text.lower()


def test_the_sheets_hold_what_the_rulebook_lists(pdfs):
    fronts = " ".join(page.text for page in pdfs["complete-duplex"].pages[::2])
    counts = Counter({title: fronts.count(title) for title in TRAIL | TILES})
    # Each Sheepdog's text names the Wolves.
    counts["Wolves"] -= fronts.count("Sheepdog")
    assert counts == TRAIL | TILES

    rules = pdfs["rules"].text
    assert f"{sum(TRAIL.values())} Trail cards" in rules
    assert f"{sum(TILES.values())} tiles" in rules
    assert all(f"{title} {count} " in rules for title, count in TILES.items())


def test_each_helper_has_its_tired_face_behind_it(pdfs):
    pages = pdfs["complete-duplex"].pages
    pairs = Counter()
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for card in (card for card in front.cards if "Helper" in card.text):
            x, y = card.cut.center
            (behind,) = (other for other in back.cards if other.cut.holds(back.size[0] - x, y))
            name = "Mule" if "Mule" in card.text else "Sheepdog"
            pairs[name] += f"Tired {name}" in behind.text
    assert pairs == {"Sheepdog": 4, "Mule": 4}


def test_cards_and_tiles_share_a_sheet(pdfs):
    assert any("Mule" in page.text and "Pasture" in page.text for page in pdfs["complete-duplex"].pages)


def test_the_contents_and_a_cross_reference_give_the_real_page(pdfs):
    pages = pdfs["rules"].pages
    assert pages[5].text.startswith("The tiles")
    assert "Thetiles6" in pages[1].text.replace(".", "").replace(" ", "")
    assert "see The tiles (page 6)" in pages[3].text


def test_the_booklet_has_the_last_page_beside_the_cover(pdfs):
    outside = pdfs["rules-booklet"].pages[0].text
    assert "one pasture at a time" in outside
    assert "Common questions" in outside


def test_the_board_and_the_box_are_translated(pdfs):
    left, right = pdfs["board"].pages
    assert "Fold" in left.text
    assert "Fair" in right.text
    assert "For 2 to 4 shepherds" in pdfs["box"].text
    assert "the fair is 7 days away" in pdfs["box"].text


def test_one_edit_reaches_the_card_and_the_rulebook_in_english(tmp_path):
    project = copy_of_example(tmp_path)
    cards = project / "content" / "tratturo" / "cards.yaml"
    cards.write_text(cards.read_text(encoding="utf-8").replace("cost: 4", "cost: 5"), encoding="utf-8")
    options = ("--since", "1.0", "--lang", "en", "--paper", "a4", "--jobs", "1")
    result = run("-C", project, "errata", "tratturo", *options)
    assert result.status == 0, result.err
    assert "cards: replace night (3 copies)" in result.out
    assert "night/cost: 4 => 5\n      shown in rules: " in result.out
    update = Pdf(project / "output" / "tratturo" / "tratturo-update-since-1.0-en-a4-duplex.pdf")
    assert "up to 5 steps" in update.text
