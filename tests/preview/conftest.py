"""A running preview of a small project, and a browser to look at it."""

import os
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from rulepress.pipeline.execution import ExecutionOptions
from rulepress.preview import open_preview
from rulepress.read.project import find_project
from tests.preview.support import FILES, Site

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
)


@pytest.fixture
def root(tmp_path: Path, tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """The tests share one cache, so that the unedited game is typeset once."""
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path_factory.getbasetemp() / "preview-cache"))
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


@pytest.fixture
def site(root: Path) -> Iterator[Site]:
    with open_preview(find_project(root), ExecutionOptions(), 0) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        yield Site(root, server)
        server.shutdown()
        thread.join()


@pytest.fixture(scope="module")
def browser() -> Iterator["Browser"]:
    give_up = pytest.fail if os.environ.get("RULEPRESS_REQUIRE_ALL") else pytest.skip
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up(f"the preview's browser tests need one of these on PATH: {', '.join(BROWSERS)}")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        give_up("the preview's browser tests need the playwright package")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser: "Browser", site: Site) -> Iterator["Page"]:
    """Fails the test on a script error, a breach of the content policy or a request to another host."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    faults: list[object] = []
    with browser.new_context(viewport={"width": 1400, "height": 900}) as context:
        tab = context.new_page()
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("console", lambda line: faults.append(line) if "Security Policy" in line.text else None)
        tab.on("request", lambda request: None if site.server.url in request.url else faults.append(request))
        tab.goto(site.server.url)
        expect(tab.locator("#status")).to_have_text("Watching for saves")
        yield tab
    assert not faults
