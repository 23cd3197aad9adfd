"""A running preview of a small project, and a browser to look at it."""

import pytest

from tests.preview.support import FILES, serving
from tests.support.browser import browser as browser
from tests.support.browser import expect, watched_page


@pytest.fixture
def root(tmp_path, tmp_path_factory, monkeypatch):
    """The tests share one cache, so that the unedited game is typeset once."""
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path_factory.getbasetemp() / "preview-cache"))
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


@pytest.fixture
def site(root):
    with serving(root) as running:
        yield running


@pytest.fixture
def page(browser, site):
    with watched_page(browser, site.server.url) as tab:
        tab.goto(site.server.url)
        expect(tab.locator("#status")).to_have_text("Watching for saves")
        yield tab
