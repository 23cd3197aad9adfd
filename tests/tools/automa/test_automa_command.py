import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tools.automa.__main__ import main
from tools.automa.cardfile import format_cards
from tools.automa.humans import MODELS

from .support import ROOT, card, half


def test_it_runs_as_a_module_without_the_engine():
    command = [sys.executable, "-X", "importtime", "-m", "tools.automa", "--games", "5"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "Score, median" in result.stdout
    assert "#" in result.stdout
    assert not any(line.split("|")[-1].strip().startswith("rulepress") for line in result.stderr.splitlines())


def test_json_is_fixed_by_the_seed(capsys):
    reports = []
    for seed in ("7", "7", "100"):
        assert main(["--json", "--games", "20", "--seed", seed, "--your-score", "0"]) == 0
        reports.append(json.loads(capsys.readouterr().out)["models"])
    assert reports[0] == reports[1] != reports[2]
    assert list(reports[0]) == list(MODELS)
    assert sum(reports[0]["racer"]["games_by_score"].values()) == 20
    assert reports[0]["racer"]["your_outcomes"] == {"win": 0, "tie": 0, "loss": 1}


@pytest.mark.parametrize(("options", "status"), [([], 0), (["--check"], 1)])
def test_a_missed_target_fails_only_a_check(tmp_path, capsys, options, status):
    path = tmp_path / "cards.yaml"
    path.write_text(format_cards([card(half("monk"))]))
    assert main(["--cards", str(path), "--games", "1", *options]) == status
    assert "Missed: against the racer, the median score is 0" in capsys.readouterr().out


def test_a_missing_deck_is_a_located_problem(tmp_path, capsys):
    assert main(["--cards", str(tmp_path / "none.yaml")]) == 1
    assert capsys.readouterr().err.startswith(f"{tmp_path / 'none.yaml'}:1:1: cannot read the file")


@pytest.mark.parametrize("options", ["--games 0", "--games many", "--seed -1", "--svg cards.yaml"])
def test_a_wrong_call_exits_with_2(options):
    with pytest.raises(SystemExit, match="2"):
        main(options.split())


def test_the_picture_replaces_an_older_one(tmp_path):
    path = tmp_path / "scores.svg"
    path.write_text("old")
    assert main(["--games", "1", "--svg", str(path)]) == 0
    assert ElementTree.parse(path).getroot().tag.endswith("svg")
    assert list(tmp_path.iterdir()) == [path]


def test_a_failed_write_leaves_nothing_behind(tmp_path, capsys):
    path = tmp_path / "scores.svg"
    path.mkdir()
    assert main(["--games", "1", "--svg", str(path)]) == 1
    assert capsys.readouterr().err.startswith(f"{path}:1:1: cannot write the file")
    assert list(tmp_path.iterdir()) == [path]
