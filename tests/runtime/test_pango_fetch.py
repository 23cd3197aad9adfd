"""Fetching Pango, with a stand-in for the download. `.ci/run` tries the real one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from rulepress.model.problems import SetupError
from rulepress.runtime import pango, pango_fetch

pytestmark = pytest.mark.quick

PANGO = {"win32": "Library/bin/pango-1.0-0.dll", "darwin": "lib/libpango-1.0.0.dylib"}
LINUX = "lib/libpango-1.0.so.0"


def write_pango(folder, text="whole"):
    file = folder / PANGO.get(sys.platform, LINUX)
    file.parent.mkdir(parents=True)
    file.write_text(text)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The data folder of a computer on which only a whole, fetched Pango loads."""

    def error():
        file = Path(pango.library_path("pango-1.0") or "")
        return "" if file.is_relative_to(tmp_path) and file.read_text() == "whole" else "file too short"

    for module in (pango, pango_fetch):
        monkeypatch.setattr(module, "data_folder", lambda: tmp_path / "data")
    monkeypatch.setattr(pango_fetch, "pango_load_error", error)
    monkeypatch.setattr(pango_fetch, "_error_in_new_process", error)
    monkeypatch.setattr(pango_fetch, "_download", write_pango)
    return tmp_path / "data"


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_a_fetched_pango_counts_once_it_is_whole_and_then_comes_first(home, monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    write_pango(home.parent / "conda")
    (home.parent / "conda/conda-meta").mkdir()
    monkeypatch.setattr(sys, "base_prefix", str(home.parent / "conda"))
    monkeypatch.setattr(os, "environ", {})
    write_pango(home / "pango-a")
    assert pango.library_path("libpango-1.0-0") == str(home.parent / "conda" / PANGO.get(system, LINUX))
    (home / "pango-a/complete").touch()
    assert pango.library_path("libpango-1.0-0") == str(home / "pango-a" / PANGO.get(system, LINUX))


def test_it_is_fetched_once_and_says_where_and_how_much(home, capsys):
    assert pango_fetch.main() == 0
    said, folders = capsys.readouterr().err, list(home.iterdir())
    assert str(home) in said
    assert "MB" in said
    assert pango_fetch.main() == 0
    assert (capsys.readouterr().err, list(home.iterdir())) == ("", folders)


def test_what_a_killed_fetch_left_and_a_damaged_copy_are_replaced(home):
    write_pango(home / "pango-killed")
    write_pango(home / "pango-damaged", "")
    (home / "pango-damaged/complete").touch()
    assert pango_fetch.main() == 0
    [folder] = home.iterdir()
    assert folder.name not in ("pango-killed", "pango-damaged")


@pytest.mark.parametrize(("error", "status"), [(SetupError("No network"), 1), (KeyboardInterrupt(), 130)])
def test_a_fetch_that_stops_leaves_nothing(home, monkeypatch, capsys, error, status):
    def download(folder):
        write_pango(folder)
        raise error

    monkeypatch.setattr(pango_fetch, "_download", download)
    assert pango_fetch.main() == status
    assert str(error) in capsys.readouterr().err
    assert list(home.iterdir()) == []


def test_a_build_that_does_not_load_is_not_kept(home, monkeypatch, capsys):
    monkeypatch.setattr(pango_fetch, "_download", lambda folder: write_pango(folder, ""))
    assert pango_fetch.main() == 1
    assert "does not load on this computer.\nfile too short" in capsys.readouterr().err
    assert list(home.iterdir()) == []


def test_a_computer_that_has_pango_starts_no_download(monkeypatch, capsys):
    monkeypatch.setattr(subprocess, "run", lambda *command, **options: pytest.fail(f"ran {command}"))
    assert (pango_fetch.main(), capsys.readouterr().err) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="hides Pango from Linux's loader")
def test_without_pango_doctor_gives_the_error_of_the_loader_and_both_routes(demo, tmp_path):
    if pango.pango_folders():
        pytest.skip("this Pango is not the system's, so it cannot be hidden")
    (tmp_path / "libpangoft2-1.0.so.0").touch()
    # With a file in its place the data folder cannot be made, so the fetch fails before any download.
    (tmp_path / "rulepress").touch()
    result = subprocess.run(
        [sys.executable, "-m", "rulepress", "-C", demo.root, "doctor", "--fetch-pango"],
        env=os.environ | {"LD_LIBRARY_PATH": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 1
    assert result.stderr.startswith("Could not fetch Pango.")
    assert f"MEND Pango: cannot be loaded: {tmp_path}/libpangoft2-1.0.so.0" in result.stdout
    assert "doctor --fetch-pango" in result.stdout
    assert "by hand. Install" in result.stdout
