"""A build that is killed, runs out of memory, or meets a PDF that is open in a viewer."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from rulepress.model.problems import SetupError
from rulepress.runtime.files import write_files
from rulepress.runtime.leftovers import temporary_path
from tests.pictures.test_fonts import bar_font
from tests.support.project import picture


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_the_next_build_removes_what_a_killed_one_left(demo, tmp_path):
    demo.write("../../fonts/a.woff2", bar_font("Bars", flavor="woff2"))
    (temporary := tmp_path / "temporary").mkdir()

    def build(prelude):
        script = f"import os, rulepress.cli\n{prelude}\nrulepress.cli.main()"
        command = [sys.executable, "-c", script, "-C", demo.root, "build", "--paper", "a4", "--no-cache"]
        return subprocess.run(command, env=os.environ | {"TMPDIR": str(temporary)}, check=False).returncode

    assert build("os.fsync = lambda _: os.kill(os.getpid(), 9)") == -9
    assert [path.suffix for path in demo.output.iterdir()] == [".tmp"]
    assert list(temporary.iterdir())
    (still_in_use := temporary_path(demo.output / "other.pdf")).write_bytes(b"")
    assert build("") == 0
    assert {path.name for path in demo.output.iterdir()} == {"demo-cards-it-a4.pdf", still_in_use.name}
    assert not list(temporary.iterdir())


def test_running_out_of_memory_gives_a_message(demo, monkeypatch):
    def no_memory(*arguments, **named):
        raise MemoryError

    demo.write("art/a.png", picture((2000, 2800)))
    demo.write("cards.yaml", "- image: a.png\n")
    monkeypatch.setattr(Image.Image, "resize", no_memory)
    assert "ran out of memory" in demo.fails("build", "--jobs", "1")


def test_on_windows_a_pdf_that_is_open_in_a_viewer_leaves_no_temporary_file(tmp_path, monkeypatch):
    first, viewed = tmp_path / "a.pdf", tmp_path / "b.pdf"
    write_files([(first, b"old"), (viewed, b"old")], tmp_path)
    replace, unlink = Path.replace, Path.unlink

    def refuse_viewed(*paths):
        """Windows neither replaces nor deletes an open file, under any of its names."""
        if any(path.exists() and path.samefile(viewed) for path in paths):
            raise PermissionError(errno.EACCES, "Access is denied")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(Path, "replace", lambda path, to: refuse_viewed(path, to) or replace(path, to))
        patch.setattr(Path, "unlink", lambda path, **named: refuse_viewed(path) or unlink(path, **named))
        with pytest.raises(SetupError, match="open in another program"):
            write_files([(first, b"new"), (viewed, b"new")], tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a.pdf": b"old", "b.pdf": b"old"}
