"""A real browser, for the tests of the preview and the site."""

import os
import shutil
from contextlib import contextmanager

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
)


@pytest.fixture(scope="module")
def browser():
    give_up = pytest.fail if os.environ.get("RULEPRESS_REQUIRE_ALL") else pytest.skip
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up(f"the browser tests need one of these on PATH: {', '.join(BROWSERS)}")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        give_up("the browser tests need the playwright package")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield chromium
        chromium.close()


def expect(target):
    """Playwright is imported late, so that without it these tests are skipped."""
    from playwright import sync_api

    sync_api.expect.set_options(timeout=90_000)
    return sync_api.expect(target)


@contextmanager
def watched_page(chromium, home, width=1400, height=900):
    """Fails the test on a script error, a breach of the content policy or a request outside `home`."""
    faults = []
    with chromium.new_context(viewport={"width": width, "height": height}) as context:
        tab = context.new_page()
        tab.set_default_timeout(90_000)
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("console", lambda line: faults.append(line) if "Security Policy" in line.text else None)
        allowed = (home, "data:", "blob:", "about:")
        tab.on("request", lambda request: None if request.url.startswith(allowed) else faults.append(request))
        yield tab
    assert not faults


def loaded(image, other_than=""):
    """The address of the picture, once it shows."""
    expect(image).to_be_attached()
    expect(image).not_to_have_attribute("src", other_than)
    image.scroll_into_view_if_needed()
    expect(image).to_have_js_property("complete", True)
    assert image.evaluate("image => image.naturalWidth") > 0
    return image.get_attribute("src")


def fits_its_window(tab):
    return tab.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
