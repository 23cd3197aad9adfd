"""When the machine is in the way: a plain message, and no half-written file."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.project import picture


def in_new_process(prelude, *arguments):
    script = f"{prelude}\nimport rulepress.cli\nrulepress.cli.main()"
    return subprocess.run(
        [sys.executable, "-c", script, *map(str, arguments)], capture_output=True, text=True, check=False
    )


def without_library(name):
    return (
        "import cffi\nopen_library = cffi.FFI.dlopen\n"
        "def dlopen(self, library, *more):\n"
        f"    if {name!r} in library: raise OSError('not here')\n"
        "    return open_library(self, library, *more)\n"
        "cffi.FFI.dlopen = dlopen"
    )


@pytest.mark.parametrize(
    ("owner", "name", "error", "message"),
    [
        (os, "fsync", OSError(errno.ENOSPC, "No space"), "the disk is full"),
        (os, "fsync", OSError(errno.EROFS, "Read-only"), "the folder is read-only"),
        (Path, "replace", PermissionError(errno.EACCES, "Denied"), "open in another program"),
        (Path, "replace", KeyboardInterrupt(), "Interrupted"),
    ],
)
def test_a_write_that_fails_halfway_leaves_every_earlier_file(demo, monkeypatch, owner, name, error, message):
    demo.ok("build")
    before = demo.files()
    demo.edit("cards.yaml", "{3}", "{4}")
    real, calls = getattr(owner, name), []

    def second_call_fails(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            raise error
        return real(*arguments)

    monkeypatch.setattr(owner, name, second_call_fails)
    result = demo.run("build")
    assert result.status in (1, 130)
    assert message in result.err
    assert {path.name: path.read_bytes() for path in demo.output.iterdir()} == before


def test_an_output_folder_that_is_a_file(demo):
    demo.output.parent.write_text("")
    assert "cannot write" in demo.fails("build")


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal to a process group")
@pytest.mark.parametrize("stop", ["Ctrl-C", "SIGTERM", "SIGKILL"])
def test_a_build_that_is_stopped_leaves_no_worker_and_no_traceback(demo, tmp_path, stop):
    demo.write("cards.yaml", "".join(f"- title: Carta {n}\n" for n in range(5000)))
    cache = tmp_path / "cache" / "cache.sqlite"
    build = subprocess.Popen(
        [sys.executable, "-m", "rulepress", "-C", demo.root, "build", "--jobs", "2"],
        env=os.environ | {"RULEPRESS_CACHE": str(cache.parent)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while build.poll() is None and not (cache.exists() and cache.stat().st_size > 50_000):
        time.sleep(0.02)
    if stop == "Ctrl-C":
        os.killpg(build.pid, signal.SIGINT)
    else:
        build.send_signal(getattr(signal, stop))
    # Each worker holds the pipe open, so it closes only when the last of them has ended.
    messages = build.communicate(timeout=60)[1].strip()
    assert "Traceback" not in messages
    if stop != "SIGKILL":
        assert (messages, build.returncode) == ("Interrupted. No file is left half-written.", 130)
    assert not demo.output.exists()


def test_without_pango_it_says_how_to_install_it(demo):
    result = in_new_process(without_library("pango"), "-C", demo.root, "build", "--no-cache")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("rulepress: Rulepress needs the Pango text library")
    assert "Install" in result.stderr
    assert "Traceback" not in result.stderr


def test_without_harfbuzz_subset_it_builds_quietly_and_gives_the_same_bytes_twice(demo):
    demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml}\n")
    demo.write("rules.yaml", "- blocks: [Ciao]\n")
    outputs = []
    for _ in range(2):
        result = in_new_process(
            without_library("subset"), "-C", demo.root, "build", "--no-cache", "--paper", "a4"
        )
        assert (result.returncode, result.stderr) == (0, "")
        outputs.append(demo.files())
    assert outputs[0] == outputs[1]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress(demo):
    import pty

    demo.write("cards.yaml", "".join(f"- title: Carta {n}\n" for n in range(70)))
    script = "from rulepress.cli import console, main; console._QUIET_SECONDS = 0; main()"
    screen, terminal = pty.openpty()
    command = [sys.executable, "-c", script, "-C", demo.root, "build", "--no-cache", "--paper", "a4"]
    with subprocess.Popen(
        command, stderr=terminal, stdout=subprocess.DEVNULL, env=os.environ | {"TERM": "xterm"}
    ):
        os.close(terminal)
        shown = b""
        try:
            while chunk := os.read(screen, 4096):
                shown += chunk
        except OSError:  # Linux ends a terminal this way.
            pass
    os.close(screen)
    assert b"Typesetting" in shown


def test_large_files_and_pictures_are_refused_before_they_are_read(demo):
    import struct
    import zlib

    header = b"IHDR" + struct.pack(">IIBBBBB", 9000, 9000, 8, 2, 0, 0, 0)
    small = picture((1, 1))
    demo.write("art/a.png", small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])
    demo.write("cards.yaml", "- image: a.png\n")
    assert "more than the limit of 50 million pixels" in demo.fails("build")
    os.truncate(demo.game / "cards.yaml", 10**9)
    assert "and the limit is 20 MB" in demo.fails("build")
