"""The site's HTML, styles, script and fonts. Jinja escapes every text that goes into a page."""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from rulepress.localize.localized import tool_words
from rulepress.targets.site.game_page import GamePage
from rulepress.targets.site.listing import STEPS
from rulepress.targets.site.staging import Staging
from rulepress.targets.site.words import SiteWords
from rulepress.web.assets import FONTS, asset_text, font_licenses, one_script, web_font


def write_pages(staging: Staging, games: Sequence[Sequence[GamePage]]) -> None:
    """Each game comes with its pages, of which the first is in its main language."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    for pages in games:
        for page in pages:
            html = templates.get_template("game.html.j2").render(
                page=page, pages=pages, say=page.say, steps=STEPS, top="../../../"
            )
            staging.add(f"{page.folder}/index.html", html.encode())
    # The list is in the games' language if they have but one, and in English otherwise.
    languages = {page.language for pages in games for page in pages}
    say = games[0][0].say if len(languages) == 1 else SiteWords("en", tool_words("en"))
    staging.add(
        "index.html", templates.get_template("index.html.j2").render(games=games, say=say, top="").encode()
    )

    styles = asset_text("web/static/base.css") + "\n" + asset_text("targets/site/static/site.css")
    staging.add("assets/site.css", styles.encode())
    staging.add("assets/chooser.js", one_script("targets/site/static/chooser.js").encode())
    staging.add("assets/icon.svg", asset_text("web/static/icon.svg").encode())
    for name, data in ({f"{font}.woff": web_font(font) for font in FONTS} | font_licenses()).items():
        staging.add(f"assets/fonts/{name}", data)
