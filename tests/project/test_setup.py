"""Getting started on any computer: finding Pango, `doctor`, and the messages of build.py."""

import os
import re
import sys
from importlib import metadata

import pytest

import build
from rulepress.runtime import pango
from rulepress.targets import doctor
from tools import lowest

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("system", "variable", "folder", "files"),
    [
        (
            "darwin",
            "HOMEBREW_PREFIX",
            "lib",
            "libpango-1.0.0.dylib libharfbuzz.0.dylib libfontconfig.1.dylib",
        ),
        ("win32", "PATH", "", "libpango-1.0-0.dll libharfbuzz-0.dll libfontconfig-1.dll"),
        ("win32", "CONDA_PREFIX", "Library/bin", "pango-1.0-0.dll harfbuzz.dll fontconfig-1.dll"),
        ("linux", "CONDA_PREFIX", "lib", "libpango-1.0.so.0 libharfbuzz.so.0 libfontconfig.so.1"),
    ],
)
def test_pango_is_found_where_package_managers_put_it(tmp_path, monkeypatch, system, variable, folder, files):
    (tmp_path / "conda-meta").mkdir()
    (tmp_path / folder).mkdir(parents=True, exist_ok=True)
    paths = [tmp_path / folder / name for name in files.split()]
    for path in paths:
        path.touch()
    monkeypatch.setattr(pango, "data_folder", lambda: tmp_path / "data")
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "python"))
    monkeypatch.setattr(os, "environ", {variable: str(tmp_path)})
    for names in (
        ("libpango-1.0-0", "libharfbuzz-0", "libfontconfig-1"),
        ("pango-1.0", "harfbuzz-0.0", "fontconfig"),
        ("libpango-1.0.so.0", "libharfbuzz.0.dylib", "libfontconfig-1.dll"),
    ):
        assert list(map(pango.library_path, names)) == list(map(str, paths))
    assert pango.library_path("libharfbuzz-subset-0") is None


def test_doctor_finds_a_working_computer_in_order(demo):
    out = demo.ok("doctor").out
    assert "ok   Typesetting: works" in out
    assert f"ok   Project: {demo.root}: demo" in out
    assert out.endswith("Rulepress is ready.\n")


def test_doctor_gives_powershell_the_commands_that_mend_what_is_missing(demo, monkeypatch):
    monkeypatch.setattr(doctor, "pango_load_error", lambda: "not here")
    monkeypatch.setattr(metadata, "requires", lambda name: ["jinja2>=3", "not-installed<2"])
    monkeypatch.setattr(sys, "base_prefix", str(demo.root))
    monkeypatch.setattr(sys, "platform", "win32")
    remedies = {item.subject: item.remedy for item in (doctor._libraries(), doctor._pango())}
    assert remedies["Libraries"].endswith(f'& "{sys.executable}" -m pip install "not-installed<2"')
    assert "$env:WEASYPRINT_DLL_DIRECTORIES = " in remedies["Pango"]


def test_every_dependency_has_a_lower_bound_that_ci_tries():
    requirements = lowest.lowest_requirements()
    assert [line for line in requirements if not re.fullmatch(r"[\w\[\]-]+==[\d.]+", line)] == []
    pinned = {line.split("==")[0] for line in lowest.other_pins(requirements)}
    assert "pyphen" in pinned
    assert not pinned & {"PyYAML", "resvg_py", "fonttools"}


def test_doctor_names_a_broken_font(demo):
    demo.write("../../fonts/own.ttf", b"not a font")
    result = demo.run("doctor")
    assert result.status == 1
    assert "MEND Typesetting" in result.out
    assert "own.ttf" in result.out


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("ERROR: No matching distribution found for pillow==13.0.0", "has no version for Python"),
        ("WARNING: Retrying after NewConnectionError\nERROR: No matching distribution", "the network"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("something else", "pip's own message"),
    ],
)
def test_a_failed_install_is_blamed_on_its_cause(output, cause):
    assert cause in build.likely_cause(output)
