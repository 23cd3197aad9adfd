"""Take the docs' screenshots of the preview, the translation page and the site, in Chromium."""

import io
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from rulepress import cli
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.preview import open_preview
from rulepress.read.project import find_project
from tools.examples import ROOT

_GAME = "heaven-and-ale"


def screenshots(browser: str, scratch: Path) -> Iterator[tuple[str, Image.Image]]:
    """Yield each screenshot with its name.

    `browser` is Chromium's path. The game is copied into `scratch`.
    """
    shutil.copytree(ROOT / "content" / _GAME, scratch / "content" / _GAME)
    cli.run(["-C", str(scratch), "publish"])
    with (
        open_preview(find_project(scratch), ExecutionOptions(), 0) as server,
        sync_playwright() as playwright,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        chromium = playwright.chromium.launch(
            executable_path=browser, args=["--disable-background-networking"]
        )
        tab = chromium.new_page(viewport={"width": 1440, "height": 860})
        tab.set_default_timeout(120_000)
        tab.goto(server.url)
        tab.get_by_text("Watching for saves").wait_for()
        tab.get_by_role("link", name="12 cards").click()
        yield "preview", _shot(tab, ".pieces img")

        tab.goto(f"{server.url}translate?lang=en")
        tab.get_by_label("Search").fill("{n1")
        tab.get_by_role("listbox").get_by_role("option").last.click()
        tab.locator(".region:visible").wait_for()
        yield "translate", _shot(tab, "#spot[aria-busy=false] img")

        tab.set_viewport_size({"width": 1280, "height": 1240})
        tab.goto((scratch / "output" / "_site" / "games" / _GAME / "en" / "index.html").as_uri())
        # The picture is stored in 256 colors, in which a gradient would show as bands.
        tab.add_style_tag(content="header { background: var(--ground) }")
        yield "site", _shot(tab, ".fan img")
        server.shutdown()


def _shot(tab: Page, pictures: str) -> Image.Image:
    tab.locator(pictures).first.wait_for()
    tab.locator(pictures).evaluate_all(
        "images => Promise.all(images.slice(0, 8).map(image => image.decode()))"
    )
    tab.mouse.move(0, 0)
    return Image.open(io.BytesIO(tab.screenshot(animations="disabled"))).convert("RGB")
