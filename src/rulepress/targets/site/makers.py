"""Gather what a site says of a game's makers and its terms."""

from typing import NamedTuple

from rulepress.icons import credit_lines
from rulepress.localize.localized import LocalizedGame
from rulepress.model.content import Fields, text_of
from rulepress.model.inline_parser import plain
from rulepress.targets.site.words import SiteWords


class Makers(NamedTuple):
    """Who made a game and on what terms it is shared, as whole lines of plain text. Any may be empty."""

    byline: str
    unofficial: str
    credits: list[str]
    license: list[str]


def makers_of(localized: LocalizedGame, say: SiteWords) -> Makers:
    """Read the makers from the game's settings, or else from its documents."""
    game, translator = localized.game, localized.translator_credit
    documents = [it.fields for it in game.documents.values()]
    # A byline such as “by Ada” goes on from its document's title, and under the game's would claim the game.
    bylines = [
        ", ".join((*_lines(fields, "title"), line)) if line[0].islower() else line
        for fields in documents
        for line in _lines(fields, "byline")
    ]
    author = text_of(game.fields, "author")
    byline = say("by", author=author) if author else next(iter(bylines), "")
    credits = _lines(game.fields, "credits") or [
        *(line for line in bylines if line not in (byline, author)),
        *(line for fields in documents for line in _lines(fields, "credits")),
    ]
    credits += [*([translator.text] if translator else []), *credit_lines(game)]
    needed = " ".join(_lines(game.fields, "unofficial")).removesuffix(".")
    unofficial = say("unofficial", game=needed) if needed else ""
    return Makers(byline, unofficial, list(dict.fromkeys(credits)), _lines(game.fields, "license"))


def _lines(fields: Fields, name: str) -> list[str]:
    return [line.strip() for line in plain(text_of(fields, name)).splitlines() if line.strip()]
