"""Publish the translation page: one HTML file with its script and data, beside the source's pictures."""

import json
from collections.abc import Sequence
from itertools import groupby
from urllib.parse import quote

from rulepress.localize.localized import open_catalog
from rulepress.localize.messages import game_messages
from rulepress.model.game import Game
from rulepress.model.report import Completeness
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.source import GameSource
from rulepress.targets.site.staging import Staging
from rulepress.web.assets import Json, asset_text, one_script
from rulepress.web.pictures import Picture, pixels_for
from rulepress.web.text_locations import TextLocator
from rulepress.web.translation import (
    catalog_data,
    game_data,
    location_data,
    new_languages_data,
    page_html,
    storage_name,
)


class TranslationPage:
    """One game's translation page, while it is being made."""

    def __init__(self, staging: Staging) -> None:
        self._staging = staging
        self._locations: dict[str, Json] = {}
        self._localized: Game | None = None

    def add_pictures(self, producer: Producer) -> None:
        """Stage the picture on which each text prints. `producer` is of the game's own language."""
        game, self._localized = producer.version.source.game, producer.version.game
        locations = TextLocator(producer, self._staging.pictures).find(
            message.key for message in game_messages(game)
        )
        pictures = sorted(
            {location.picture for location in locations.values()}, key=lambda it: (it.size, it.name)
        )
        urls: dict[Picture, str] = {}
        for pixels, run in groupby(pictures, lambda picture: pixels_for(picture, "site")):
            alike = list(run)
            urls |= dict(zip(alike, self._staging.add_pictures(_folder(game), alike, pixels), strict=True))
        self._locations = {
            str(key): location_data(location, urls[location.picture]) for key, location in locations.items()
        }

    def write(self, source: GameSource, progress: Sequence[Completeness], main_language: str) -> None:
        """Stage the page's HTML, with every catalog in it."""
        game = source.game
        translated = [language for language in source.languages if language != game.language]
        # The name must stay the same from one revision to the next, since unfinished work is kept under it.
        storage = storage_name(game.name, game.language)
        data = {
            "back": f"../{quote(main_language)}/index.html",
            "game": game_data(self._localized or game, source.languages, progress) | {"storage": storage},
            "catalogs": {
                code: catalog_data(game, open_catalog(source.project, game, code)) for code in translated
            },
            "fresh": new_languages_data(game, source.languages),
            "spots": self._locations,
        }
        # No text can then end the element that holds the data.
        encoded = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
        styles = "".join(asset_text(f"web/static/{name}.css") for name in ("base", "panel", "translate/page"))
        html = page_html(
            '<link rel="icon" href="../../../assets/icon.svg">\n'
            f"<style>\n{styles.replace('url(fonts/', 'url(../../../assets/fonts/')}</style>",
            f'<script id="data" type="application/json">{encoded}</script>\n'
            f"<script>\n{one_script('targets/site/static/translate.js')}</script>",
        )
        self._staging.add(f"{_folder(game)}/index.html", html.encode())


def _folder(game: Game) -> str:
    return f"games/{game.name}/translate"
