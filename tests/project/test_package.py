"""The installed program and its public API."""

import os
import subprocess
import sys
import zipfile

import pytest

import rulepress
from tests.support.pdf import Pdf
from tests.support.project import ROOT, run


def test_a_wheel_prints_the_bundled_games_outside_any_project(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    (tmp_path / "home").mkdir()

    def installed(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=tmp_path / "home", env=environment, capture_output=True, text=True, check=False
        )

    assert str(tmp_path) in installed("-c", "import rulepress.read.project as p; print(p.BUILT_IN)").stdout
    result = installed("-m", "rulepress", "build", "--lang", "en", "--paper", "a4")
    assert result.returncode == 0, result.stderr
    assert "bundled games" in result.stderr
    assert "Cathedral" in Pdf(tmp_path / "home/output/caylus/caylus-aid-en-a4.pdf").text
    assert installed("-m", "rulepress", "translate", "caylus", "de").returncode == 2
    assert installed("-m", "rulepress", "new", "mine", "--lang", "it").returncode == 0
    assert installed("-m", "rulepress", "-C", "mine", "build").returncode == 0


def test_the_nearest_project_upward_is_used_and_a_folder_without_one_is_a_wrong_call(
    demo, tmp_path, monkeypatch
):
    monkeypatch.chdir(demo.game / "icons")
    assert run("build", "--paper", "a4").status == 0
    assert list(demo.files()) == ["demo-cards-it-a4.pdf"]
    assert run("-C", tmp_path, "build").status == 2


def test_the_public_api(demo):
    assert rulepress.__all__ == ["Problem", "Report", "SetupError", "UsageError", "build", "check"]
    report = rulepress.build(demo.root, ["demo"], papers=["a5"], layout="duplex", back_offset=(1, 0))
    assert report.ok
    assert [(file.path.name, file.pages, file.changed) for file in report.files] == [
        ("demo-cards-it-a5-duplex.pdf", 4, True)
    ]
    demo.edit("cards.yaml", "{3}", "{3 gold}")
    (problem,) = rulepress.check(demo.root).problems
    assert (problem.place.line, problem.about, problem.warning) == (8, "cards/mill/text", False)
    with pytest.raises(rulepress.UsageError):
        rulepress.build(demo.root, papers=["b9"])
