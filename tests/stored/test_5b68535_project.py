"""A project that commit 5b68535 stored. Never edit its files: every later release must open them whole."""

import shutil
from pathlib import Path

import polib
import pytest

from tests.support.pdf import Pdf
from tests.support.project import run


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(Path(__file__).parent / "5b68535", tmp_path / "project")


def test_it_builds_complete_and_as_released(stored):
    result = run("-C", stored, "build")
    assert (result.status, result.err) == (0, "")
    texts = {path.stem: Pdf(path).text for path in (stored / "output" / "orchard").glob("*.pdf")}
    assert len(texts) == 26
    assert [name for name, text in texts.items() if "unreleased" in text.lower()] == []
    assert "picker · rev. 1.1" in texts["orchard-cards-en-a4-duplex"]
    assert "wasp · Fass. 1.0" in texts["orchard-cards-de-a4-duplex"]
    assert "Aufbau (Seite 1)" in texts["orchard-rules-de-a4"]
    # These two come from its own templates, which extend the designs.
    assert "WESPE" in texts["orchard-cards-de-a4-duplex"]
    assert "×2" in texts["orchard-rival-en-a4"]


@pytest.mark.quick
def test_its_catalog_is_complete_and_up_to_date(stored):
    lines = run("-C", stored, "translate", "orchard", "de").out.splitlines()
    assert lines[-1].startswith("orchard [de]: 100% translated")
    old, new = (
        folder / "content" / "orchard" / "locale" for folder in (Path(__file__).parent / "5b68535", stored)
    )
    assert (new / "de.po").read_bytes() == (old / "de.po").read_bytes()
    # The template may gain some of the tool's own words, and nothing else changes.
    before, after = ({str(entry) for entry in polib.pofile(folder / "orchard.pot")} for folder in (old, new))
    assert before <= after
    assert all('msgctxt "rulepress/' in entry for entry in after - before)


@pytest.mark.quick
@pytest.mark.parametrize("options", [(), ("--reprint-templates",)])
def test_it_has_no_erratum(stored, options):
    assert run("-C", stored, "errata", "orchard", "--since", "1.1", *options).out.splitlines() == [
        f"orchard [{language}]: no changes since 1.1, so nothing to print." for language in ("en", "de")
    ]


def test_its_corrections_are_still_found(stored):
    summary = run("-C", stored, "errata", "orchard", "--since", "1.0", "--lang", "en").out
    assert [line.strip() for line in summary.splitlines() if line.startswith("  ") and line[2] != " "] == [
        "rules: print again",
        "cards: replace picker (3 copies)",
    ]
