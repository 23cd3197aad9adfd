"""What the server answers, what it refuses, and how it starts and ends."""

import io
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image

from rulepress.model.options import Options
from rulepress.model.problems import SetupError
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.preview import open_preview, server
from rulepress.read.project import find_project
from rulepress.targets.build import build_games
from tests.preview.support import CARDS, Site, cell


def test_it_listens_on_loopback_and_serves_a_guarded_page(site: Site) -> None:
    assert site.server.socket.getsockname()[0] == "127.0.0.1"
    answer = site.get("/")
    assert answer.status == 200
    assert "default-src 'none'" in answer.headers["Content-Security-Policy"]


def test_only_its_own_host_names_are_answered(site: Site) -> None:
    port = site.server.server_address[1]
    for host in (f"localhost:{port}", f"127.0.0.1:{port}"):
        assert site.get("/", host).status == 200
    for host in ("", f"other.test:{port}", "localhost.other.test", f"127.0.0.1:{port}.other.test"):
        for path in ("/", "/state", "/changes", "/pdf/demo/demo-cards-en-a4.pdf"):
            assert site.get(path, host).status == 403


def test_nothing_else_is_served(site: Site) -> None:
    for path in (
        f"/{CARDS}",
        "/index.html",
        "/preview/server.py",
        "/preview/static/../server.py",
        "/../server.py",
        "/%2e%2e/server.py",
        "/png/../preview.js",
        "/png/0123abcd.png",
        "/pdf/demo/cards.yaml",
        "/pdf/../demo-cards-en-a4.pdf",
        "/pdf/demo/..%2fdemo%2fgame.yaml",
    ):
        assert site.get(path).status == 404, path
    for method in ("PUT", "DELETE"):
        assert site.get("/state", method=method).status == 501
    assert site.state(query="game=../demo&lang=../x")["game"] == "demo"


def test_a_picture_is_the_card_with_its_bleed(site: Site) -> None:
    answer = site.get(cell(site.state(), "well")["front"])
    assert "immutable" in answer.headers["Cache-Control"]
    image = Image.open(io.BytesIO(answer.body))
    assert image.width / image.height == pytest.approx((63.5 + 6) / (88.9 + 6), abs=0.005)
    assert len(set(image.convert("L").tobytes())) > 100


def test_a_download_is_what_a_build_writes(site: Site, tmp_path_factory: pytest.TempPathFactory) -> None:
    made = {file["name"]: site.get(file["url"]).body for file in site.state()["downloads"]}
    assert not (site.root / "output").exists()
    report = build_games(
        find_project(site.root), [], Options(), ExecutionOptions(), tmp_path_factory.mktemp("built")
    )
    assert made == {file.path.name: file.path.read_bytes() for file in report.files}


def test_a_busy_port_is_refused_unless_it_is_the_default(root: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    project = find_project(root)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SetupError, match=f"port {port}"), open_preview(project, ExecutionOptions(), port):
            pass
        monkeypatch.setattr(server, "DEFAULT_PORT", port)
        with open_preview(project, ExecutionOptions(), None) as other:
            assert other.server_address[1] != port


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_it_quietly(root: Path) -> None:
    # A shell hands an ignored Ctrl-C to what it runs in the background.
    script = """
import signal
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.preview import serve_preview
from rulepress.read.project import find_project
signal.signal(signal.SIGINT, signal.default_int_handler)
serve_preview(find_project(), ExecutionOptions(), 0, lambda url: print(url, flush=True))
"""
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], cwd=root, stdout=pipe, stderr=pipe) as process:
        try:
            assert process.stdout and process.stdout.readline().startswith(b"http://127.0.0.1:")
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60) == (b"", b"")
            assert process.returncode == 0
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sigterm_ends_its_workers(root: Path) -> None:
    # Any work at all starts the workers.
    script = """
import multiprocessing, sys, threading
from rulepress import cli
from rulepress.runtime import workers
workers.WORTH_A_POOL_SECONDS = 0
def tell():
    sys.stdin.readline()
    print(*(child.pid for child in multiprocessing.active_children()), flush=True)
threading.Thread(target=tell, daemon=True).start()
sys.exit(cli.run(["serve", "--port", "0", "--jobs", "2", "--no-cache"]))
"""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=root, stdin=pipe, stdout=pipe, text=True
    ) as process:
        try:
            url = process.stdout.readline().split()[2]
            build_opener(ProxyHandler({})).open(f"{url}problems", timeout=120).close()
            print(file=process.stdin, flush=True)
            workers = list(map(int, process.stdout.readline().split()))
            assert workers
            process.terminate()
            assert process.wait(60) == 0
        finally:
            process.kill()
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)
