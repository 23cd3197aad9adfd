"""Take the docs' screenshots in Chromium, by following the guides on a copy of a bundled game."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, Page, expect, sync_playwright

from rulepress import cli
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.preview import open_preview
from rulepress.read.project import find_project

Shots = Iterator[tuple[str, Image.Image]]
_PATIENCE = 120_000


def screenshots(browser: str, scratch: Path) -> Shots:
    """Yield each screenshot with its name.

    `browser` is Chromium's path. The games are copied into `scratch`, which also gets the downloads.
    """
    expect.set_options(timeout=_PATIENCE)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=browser, args=["--disable-background-networking"]
        )
        for walk, game in ((correct, "caylus"), (translate, "heaven-and-ale"), (site, "heaven-and-ale")):
            project = scratch / walk.__name__
            cli.run(["new", str(project), "--copy", game])
            with chromium.new_page(viewport={"width": 1280, "height": 760}) as tab:
                tab.set_default_timeout(_PATIENCE)
                yield from walk(tab, project)


def correct(tab: Page, project: Path) -> Shots:
    """Follow docs/guides/correct.md."""
    with _previewing(tab, project):
        tab.locator(".cells .picture").nth(1).click()
        tab.locator('#regions [data-value$="income/amounts/base"]').first.click()
        source = tab.get_by_label("Source", exact=True)
        expect(source).to_have_value("{2}")
        source.fill("{3}")
        tab.locator("#save").click()
        expect(tab.locator("#save-status")).to_have_text("Saved and checked")
        yield "correct", _shot(tab, "#enlarged img")

        tab.get_by_role("button", name="Close", exact=True).click()
        tab.get_by_role("link", name="Changes, and release").click()
        tab.locator("#rows article").first.wait_for()
        tab.locator("#language").select_option("en")
        expect(tab.locator("#rows")).to_contain_text("Income")
        yield "changes", _shot(tab)
        tab.get_by_role("button", name="Release", exact=True).click()
        expect(tab.locator("#release-note")).to_contain_text("Released")
        _download(tab.get_by_label("English, A4"), project)


def translate(tab: Page, project: Path) -> Shots:
    """Follow docs/guides/translate.md."""
    with _previewing(tab, project):
        tab.get_by_role("link", name="12 cards").click()
        yield "preview", _shot(tab, ".pieces img")

        tab.get_by_role("link", name="Translate, or add a language").click()
        tab.get_by_label("Add a language").select_option("de")
        tab.get_by_role("button", name="Start").click()
        with _typeset_again(tab):
            for form in ("For 1", "For 2, 3, 4…"):
                tab.get_by_label(form, exact=True).fill("vorrücken")
        yield "translate-term", _shot(tab, "#spot[aria-busy=false] img")

        tab.get_by_label("Search").fill("Rotate it")
        tab.get_by_role("listbox").get_by_role("option").last.click()
        with _typeset_again(tab):
            tab.get_by_label("Your translation").fill(
                "Drehe ihn verdeckt um {n1}°, nach dem Zug, der am ersten Fass vorbeiführt. "
                "Für diesen Zug und seinen Bonus gilt die helle Hälfte."
            )
        yield "translate", _shot(tab, "#spot[aria-busy=false] img")

        tab.get_by_role("link", name="Preview").click()
        tab.get_by_role("checkbox", name="Deutsch").check()
        _download(tab.locator('#downloads a[download*="cards-de-a4"]').first, project)


def site(tab: Page, project: Path) -> Shots:
    """Publish the game, and open its page."""
    cli.run(["-C", str(project), "publish"])
    tab.set_viewport_size({"width": 1280, "height": 1240})
    tab.goto(next(project.glob("output/_site/games/*/en/index.html")).as_uri())
    # The picture is stored in 256 colors, in which a gradient would show as bands.
    tab.add_style_tag(content="header { background: var(--ground) }")
    yield "site", _shot(tab, ".fan img")


@contextmanager
def _previewing(tab: Page, project: Path) -> Iterator[None]:
    """Serve the project's preview, and open it in the tab."""
    with open_preview(find_project(project), ExecutionOptions(), 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            tab.goto(server.url)
            tab.get_by_text("Watching for saves").wait_for()
            yield
        finally:
            server.shutdown()


@contextmanager
def _typeset_again(tab: Page) -> Iterator[None]:
    """Wait for the translation page's picture, and afterward for the one with what was typed."""
    picture = tab.locator("#spot[aria-busy=false] img")
    tab.locator(".region:visible").wait_for()
    before = picture.get_attribute("src") or ""
    yield
    expect(tab.locator("#status")).to_have_text("All saved")
    expect(picture).not_to_have_attribute("src", before)


def _download(link: Locator, folder: Path) -> None:
    with link.page.expect_download() as download:
        link.click()
    download.value.save_as(folder / download.value.suggested_filename)


def _shot(tab: Page, pictures: str | None = None) -> Image.Image:
    """Take a screenshot, once the images that the selector `pictures` finds have loaded."""
    if pictures:
        tab.locator(pictures).first.wait_for()
        tab.locator(pictures).evaluate_all(
            "images => Promise.all(images.slice(0, 8).map(image => image.decode()))"
        )
    tab.mouse.move(0, 0)
    return Image.open(io.BytesIO(tab.screenshot(animations="disabled"))).convert("RGB")
