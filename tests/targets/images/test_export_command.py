"""What an export refuses, replaces and leaves alone."""

import json
import re

import pytest

from rulepress.cli import run

A, B, C = (f"- {{id: {name}, title: Card {name}, color: red}}\n" for name in "abc")
SMALL = ("png", "--dpi", "30")


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("mpc", "--dpi", "600"), "--dpi is for --to png"),
        (("tts", "--dpi", "300"), "--dpi is for --to png"),
        (("png", "--base-url", "https://example.com"), "--base-url is for --to tts"),
        (("tts", "--base-url", "example.com/cards"), "address of a folder"),
        (("tts", "--base-url", "https://example.com/?a=1"), "address of a folder"),
        (("tts", "--base-url", "https://["), "address of a folder"),
        (("png", "--lang", "en", "--lang", "fr"), "no language “fr”"),
        (("png", "--since", "1"), "no revision “1”"),
        (("png", "--since", ""), "needs a revision"),
    ],
)
def test_a_wrong_call_writes_nothing(write_deck, export, capsys, tmp_path, arguments, message):
    write_deck(A)
    export(*arguments, status=2)
    assert message in capsys.readouterr().err
    assert not (tmp_path / "output").exists()


def test_an_absurd_bitmap_is_refused_with_a_dpi_that_fits(write_deck, export, capsys):
    write_deck(A, "1000x1000")
    export("png", "--dpi", "1200", status=2)
    dpi = int(re.search(r"--dpi (\d+) or less", capsys.readouterr().err)[1])
    assert 45e6 < (1000 / 25.4 * dpi) ** 2 < 50e6
    export("mpc", status=2)


def test_a_game_without_decks_is_a_wrong_call(write_deck, export, capsys):
    game = write_deck(A)
    (game / "game.yaml").write_text(
        "title: Demo\nlanguage: en\ndocuments:\n  rules: {kind: document, source: rules.yaml}\n"
    )
    (game / "rules.yaml").write_text("- id: goal\n  title: Goal\n  blocks:\n    - text: Win.\n")
    export("png", status=2)
    assert "no deck" in capsys.readouterr().err


def test_outdated_files_go_and_the_users_stay(write_deck, export, capsys):
    write_deck(A + B + C)
    folder = export(*SMALL)
    (folder / "front-mine.png").write_text("mine")
    (folder / "front-c.png").write_text("retouched")
    write_deck(A)
    export(*SMALL)
    assert names(folder) == ["back.png", "front-a.png", "front-c.png", "front-mine.png", "manifest.csv"]
    assert re.search(r"Removed 1 outdated file .*\nKept .*front-c.png", capsys.readouterr().out)
    export(*SMALL)
    assert capsys.readouterr().out.startswith("Unchanged ")


def test_a_renamed_deck_leaves_no_folder(write_deck, export):
    write_deck(A)
    old = export(*SMALL)
    write_deck(A, deck="events")
    export(*SMALL)
    assert not old.exists()
    assert "front-a.png" in names(old.with_name("demo-events-en"))


def test_a_damaged_ledger_removes_nothing(write_deck, export):
    write_deck(A)
    folder = export(*SMALL)
    ledger = folder.parent / ".written-en"
    copy = folder.parent.parent / "copy.png"
    copy.write_bytes((folder / "back.png").read_bytes())
    known = json.loads(ledger.read_bytes())["demo-cards-en/back.png"]
    for damage in ("{", "[1]", json.dumps({"../copy.png": known, str(copy): known, "a/\0": 1})):
        ledger.write_text(damage)
        export(*SMALL)
        assert copy.exists()


def test_a_problem_keeps_the_earlier_export(write_deck, export):
    write_deck(A + B, flat=False)
    folder = export(*SMALL)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    write_deck(f"- {{id: a, title: New}}\n- {{id: c, text: {'Far too long. ' * 200}}}\n", flat=False)
    export(*SMALL, status=1)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize("is_broken", [False, True])
def test_a_problem_stops_only_its_language(write_deck, export, tmp_path, is_broken):
    game = write_deck(A)
    assert run(["-C", str(tmp_path), "translate", "demo", "de"]) == 0
    if is_broken:
        (game / "locale" / "de.po").write_text('msgid "a\nnonsense\n')
    folder = export(*SMALL, status=1)
    assert [path.name for path in folder.parent.glob("demo-*")] == ["demo-cards-en"]


def test_since_exports_only_the_cards_to_reprint(write_deck, export, tmp_path, capsys):
    write_deck(A + B)
    assert run(["-C", str(tmp_path), "release", "demo", "1", "--jobs", "1"]) == 0
    write_deck(A + B.replace("red", "blue") + C.replace("}", ", count: 2}"))
    reprint = export(*SMALL, "--since", "1").with_name("demo-cards-en-reprint-since-1")
    assert (reprint / "manifest.csv").read_text().splitlines()[1:] == [
        "front-b.png,back.png,1,b",
        "front-c.png,back.png,2,c",
    ]
    assert "front-a.png" not in names(reprint)
    write_deck(A + B)
    export(*SMALL, "--since", "1")
    assert not reprint.exists()
    assert "no cards to export" in capsys.readouterr().out
