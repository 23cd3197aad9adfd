"""A project that commit 6a0c33a stored. Never edit its files: every later release must open them whole."""

import shutil
from pathlib import Path

import pytest

from tests.support.pdf import Pdf
from tests.support.project import run

pytestmark = pytest.mark.quick


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(Path(__file__).parent / "format1", tmp_path / "project")


def test_it_builds_complete_and_as_released(stored):
    result = run("-C", stored, "build")
    assert result.status == 0, result.err
    texts = {path.stem: Pdf(path).text for path in (stored / "output" / "harbor").glob("*.pdf")}
    assert len(texts) == 14
    assert [name for name, text in texts.items() if "unreleased" in text.lower()] == []
    assert "cog · rev. 1.1" in texts["harbor-ships-en-a4"]
    assert "skiff · Fassung 1.0" in texts["harbor-ships-de-a4"]
    assert "fog-adc168" in texts["harbor-events-en-a4"]
    assert "Nimm 3 Fische" in texts["harbor-complete-de-a4"]
    assert "backs moved +1.5 / −0.5 mm" in texts["harbor-ships-en-a4-duplex"]
    assert "harbor [de]: 100% translated" in run("-C", stored, "check").out


@pytest.mark.parametrize("options", [(), ("--reprint-templates",)])
def test_it_has_no_erratum(stored, options):
    assert run("-C", stored, "errata", "harbor", "--since", "1.1", *options).out.splitlines() == [
        f"harbor [{language}]: no changes since 1.1, so nothing to print." for language in ("en", "de")
    ]


def test_its_one_correction_is_still_found(stored):
    summary = run("-C", stored, "errata", "harbor", "--since", "1.0", "--lang", "en").out
    assert "ships: replace cog (2 copies)" in summary
    assert "events" not in summary
