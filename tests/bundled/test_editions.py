"""What holds for every file of the plain build."""

import re
import subprocess

import pytest
import yaml

from tests.support.pdf import Pdf
from tests.support.project import ROOT, run

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
PAGES = {
    "caylus-aid-{}": 2,
    "caylus-reference-{}": 1,
    "caylus-errata-since-1.0-{}": 1,
    "heaven-and-ale-rules-{}": 2,
    "heaven-and-ale-rules-{}-booklet": 2,
    "heaven-and-ale-cards-{}": 2,
    "heaven-and-ale-cards-{}-duplex": 4,
    "heaven-and-ale-reference-{}": 1,
    "heaven-and-ale-box-{}": 1,
    "heaven-and-ale-complete-{}": 4,
    "heaven-and-ale-complete-{}-duplex": 8,
}
FILES = [
    (name.format(f"{language}-{paper}"), language, paper, pages)
    for name, pages in PAGES.items()
    for language in ("it", "en")
    for paper in PAPERS
]
FOREIGN = {
    "en": "il di che con della una foglio stampa revisione costruzione mazzo dicembre avanza",
    "it": "the of and with your sheet print revision building deck december advance or",
}


def test_the_plain_build_writes_exactly_these_files(built):
    assert sorted(path.stem for path in built.glob("*/*")) == sorted(name for name, *_ in FILES)


@pytest.mark.parametrize(("name", "language", "paper", "pages"), FILES)
def test_each_file_is_ready_to_print(printed, name, language, paper, pages):
    pdf = printed(name)
    size = PAPERS[paper][::-1] if name.endswith("booklet") else PAPERS[paper]
    assert [page.size for page in pdf.pages] == [pytest.approx(size, abs=0.01)] * pages
    assert pdf.objects.Root.Lang == language
    assert pdf.objects.Root.ViewerPreferences.PrintScaling == "/None"
    assert str(pdf.objects.docinfo.Title).startswith(("Caylus · ", "Heaven & Ale · "))
    assert pdf.fonts
    for font in pdf.fonts:
        assert "/FontFile2" in font
        assert re.search("Alegreya|Fira|Grenze", str(font.FontName))
    words = set(re.findall(r"\w+", pdf.text.lower()))
    assert not words & set(FOREIGN[language].split())
    assert not words & {"unreleased", "inedita", "pubblicate", "pubblicata"}
    for page in pdf.pages:
        ink, (width, height) = page.ink_box(), page.size
        assert min(ink.left, ink.top, width - ink.right, height - ink.bottom) >= 4.95


@pytest.mark.parametrize("name", ["caylus-aid", "heaven-and-ale-rules"])
@pytest.mark.parametrize("edition", ["it-a4", "it-letter", "en-a4", "en-letter"])
def test_documents_have_bookmarks_and_full_pages(printed, name, edition):
    pdf = printed(f"{name}-{edition}")
    with pdf.objects.open_outline() as outline:
        assert len(outline.root[0].children) >= 8
    for page in pdf.pages:
        body = [char for char in page.chars if char.box.bottom < page.size[1] - 13]
        assert max(char.box.bottom for char in body) > page.size[1] * 0.85


def test_documents_are_pdf_ua_1(built, program):
    files = [path for kind in ("aid", "rules", "errata") for path in built.glob(f"*/*-{kind}-*.pdf")]
    # A booklet's pages are imposed, which drops their tags.
    files = [path for path in files if not path.stem.endswith("booklet")]
    command = [program("verapdf"), "--flavour", "ua1", "--format", "text", *files]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert re.findall(r"^(PASS|FAIL)", report, re.MULTILINE) == ["PASS"] * 12


def test_complete_is_the_rules_and_then_the_cards(printed):
    rules, cards, reference, complete = (
        printed(f"heaven-and-ale-{part}-it-a4") for part in ("rules", "cards", "reference", "complete")
    )
    assert [page.image(40) for page in complete.pages[:2]] == [page.image(40) for page in rules.pages]
    assert [card.text for page in complete.pages[2:] for card in page.cards] == [
        card.text for card in cards.cards + reference.cards
    ]


def test_low_ink_takes_at_most_a_third_and_keeps_the_wood(printed, tmp_path):
    for game, document in (("heaven-and-ale", "cards"), ("caylus", "aid")):
        options = ("--only", document, "--low-ink", "--paper", "a4", "--lang", "it", "--out", tmp_path)
        assert run("-C", ROOT, "build", game, *options).status == 0
    for name, full_name in (
        ("cards-it-a4-low-ink", "cards-it-a4"),
        ("cards-it-a4-duplex-low-ink", "cards-it-a4-duplex"),
    ):
        low = Pdf(tmp_path / "heaven-and-ale" / f"heaven-and-ale-{name}.pdf")
        full = printed(f"heaven-and-ale-{full_name}")
        assert sum(page.ink() for page in low.pages) <= sum(page.ink() for page in full.pages) / 3
    page = Pdf(tmp_path / "heaven-and-ale" / "heaven-and-ale-cards-it-a4-low-ink.pdf").pages[0]
    cut = page.cards[4].cut
    # The same strip of each half, between the bonus and the hoop.
    plain = page.crop((cut.left + 6, cut.top + 39.6, cut.left + 24, cut.top + 42), 200).convert("L")
    wood = page.crop((cut.right - 24, cut.bottom - 42, cut.right - 6, cut.bottom - 39.6), 200).convert("L")
    assert plain.getextrema()[0] == 255
    assert wood.getextrema()[0] < 170
    low_aid = Pdf(tmp_path / "caylus" / "caylus-aid-it-a4-low-ink.pdf")
    assert low_aid.text == printed("caylus-aid-it-a4").text
    assert low_aid.pages[1].ink() < printed("caylus-aid-it-a4").pages[1].ink() * 0.6


@pytest.mark.parametrize("game", ["caylus", "heaven-and-ale"])
def test_the_sources_are_the_latest_release(game, tmp_path):
    files = (ROOT / "content" / game / "revisions").glob("*.yaml")
    revision = max(files, key=lambda path: yaml.safe_load(path.read_text(encoding="utf-8"))["sequence"]).stem
    result = run("-C", ROOT, "errata", game, "--since", revision, "--out", tmp_path)
    assert result.out.count(f"no changes since {revision}") == 2
    assert "template" not in result.out
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("content/*/locale/*.po")) + sorted(ROOT.glob("src/**/*.po"))
)
def test_catalogs_pass_msgfmt(path, program, tmp_path):
    result = subprocess.run(
        [program("msgfmt"), "-c", "-o", tmp_path / "out.mo", path], capture_output=True, check=False
    )
    assert (result.returncode, result.stderr) == (0, b"")
