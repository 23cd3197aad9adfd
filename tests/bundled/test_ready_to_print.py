"""The PDFs that are tracked for players who run nothing."""

from PIL import ImageChops

from tests.support.pdf import Pdf
from tests.support.project import ROOT, run
from tools.ready_to_print import FOLDER, recommended

REFRESH = "run `python -m tools.ready_to_print`"


def test_they_are_what_the_sources_give_and_the_readme_links_them(tmp_path):
    fresh = recommended(tmp_path)
    assert sorted(path.name for path in FOLDER.glob("*.pdf")) == sorted(fresh), REFRESH
    first_screen = (ROOT / "README.md").read_text(encoding="utf-8").split("\n## ")[0]
    for name, data in fresh.items():
        assert f"(output/ready-to-print/{name})" in first_screen
        if (FOLDER / name).read_bytes() == data:
            continue
        # Another Pango or zlib gives other bytes for the same pages.
        tracked, built = Pdf(FOLDER / name), Pdf(data)
        assert tracked.text == built.text, f"{name} is behind: {REFRESH}"
        for old, new in zip(tracked.pages, built.pages, strict=True):
            difference = ImageChops.difference(old.image(50), new.image(50))
            assert max(most for _, most in difference.getextrema()) < 48, f"{name} is behind: {REFRESH}"


def test_a_build_ends_with_the_automa_file_that_has_backs(built, tmp_path):
    result = run("-C", ROOT, "build", "heaven-and-ale", "--lang", "it", "--paper", "a4", "--out", tmp_path)
    *_, heading, file = result.out.splitlines()
    assert heading.startswith("To play heaven-and-ale, print")
    assert file.endswith("heaven-and-ale-complete-it-a4-duplex.pdf (on both sides)")
    fronts, backs = Pdf(tmp_path / "heaven-and-ale/heaven-and-ale-complete-it-a4-duplex.pdf").pages[2:4]
    assert len(fronts.cards) == len(backs.cards) == 8
    back = backs.crop(backs.cards[0].cut, dpi=30)
    turned = ImageChops.difference(back, back.rotate(180)).convert("L")
    assert sum(turned.histogram()[60:]) > back.width * back.height / 3


def test_another_layout_recommends_the_same_components(built, tmp_path):
    options = ("--lang", "it", "--paper", "a4", "--layout", "fold", "--out", tmp_path)
    *_, heading, file = run("-C", ROOT, "build", "heaven-and-ale", *options).out.splitlines()
    assert heading.startswith("To play heaven-and-ale, print")
    assert file.endswith("heaven-and-ale-complete-it-a4-fold.pdf")
