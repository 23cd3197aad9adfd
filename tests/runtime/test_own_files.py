import stat
import subprocess
import sys

import pytest

from rulepress.model.problems import SetupError, UsageError
from rulepress.runtime.own_files import FileChangedError, Rewrite, edit_file, require_storable, save_files


def append(path, inside):
    return edit_file(path, inside, lambda old: (old or b"") + b"+", bytes.decode)


def test_an_edit_made_meanwhile_is_kept(tmp_path):
    path = tmp_path / "a"

    def change(old):
        if old is None:
            path.write_bytes(b"theirs")
        return (old or b"") + b"+"

    assert edit_file(path, tmp_path, change, bytes.decode)
    assert path.read_bytes() == b"theirs+"


def test_one_changed_file_stops_all(tmp_path):
    (tmp_path / "b").write_bytes(b"theirs")
    with pytest.raises(FileChangedError, match="another program"):
        save_files([Rewrite(tmp_path / name, None, b"ours", bytes.decode) for name in "ab"], tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"b": b"theirs"}


def test_processes_take_turns(tmp_path):
    code = (
        "from pathlib import Path; from rulepress.runtime.own_files import edit_file; import sys\n"
        "home = Path(sys.argv[1])\n"
        "for _ in range(40): edit_file(home / 'a', home, lambda old: (old or b'') + b'+', len)"
    )
    runs = [subprocess.Popen([sys.executable, "-c", code, tmp_path]) for _ in range(3)]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert (tmp_path / "a").read_bytes() == b"+" * 120


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes")
def test_a_link_and_the_mode_stay(tmp_path):
    real, link = tmp_path / "real", tmp_path / "game/link"
    real.write_bytes(b"a")
    real.chmod(0o660)
    link.parent.mkdir()
    link.symlink_to("../real")
    append(link, tmp_path)
    assert (link.is_symlink(), real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (True, b"a+", 0o660)
    with pytest.raises(SetupError, match="a link leads out"):
        append(link, link.parent)


def test_a_read_only_file_and_unreadable_bytes_are_refused(tmp_path):
    path = tmp_path / "a"
    path.write_bytes(b"a")
    with pytest.raises(UnicodeDecodeError):
        edit_file(path, tmp_path, lambda old: b"\xff", bytes.decode)
    path.chmod(0o444)
    with pytest.raises(SetupError, match="the file is read-only"):
        append(path, tmp_path)
    assert not edit_file(path, tmp_path, lambda old: old, bytes.decode)
    assert path.read_bytes() == b"a"


@pytest.mark.parametrize("code", [0, 4, 0x1B, 0x85, 0xD83D, 0xFFFF])
def test_a_character_that_no_file_can_hold_is_named(code):
    require_storable("tab\t, line\r\n, joiner\u200d, 🎲")
    with pytest.raises(UsageError, match=f"{code:04X}"):
        require_storable(f"Po{chr(code)}zzo")
