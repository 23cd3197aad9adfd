"""Name languages, components and files for a web page."""

from rulepress.localize.language import listed, own_name
from rulepress.localize.localized import LocalizedGame
from rulepress.model.content import text_of
from rulepress.model.game import Game
from rulepress.model.inline_parser import plain
from rulepress.model.markup import escape
from rulepress.pipeline.plan import PlannedFile


def language_name(language: str) -> str:
    """Return a language's name in the language itself. An unknown one keeps its code."""
    try:
        name = own_name(language)
    except ValueError:
        return language
    return name[:1].upper() + name[1:]


def game_title(game: Game) -> str:
    return plain(text_of(game.fields, "title"))


def component_title(localized: LocalizedGame, name: str) -> str:
    """Return a component's title, or else its id. The usual id of a deck, `cards`, is translated."""
    by_id = localized.word("errata/cards").text if name == "cards" else name.replace("-", " ").capitalize()
    return plain(text_of(localized.game.documents[name].fields, "title") or by_id)


def file_title(localized: LocalizedGame, item: PlannedFile) -> str:
    """Name what a PDF holds, in its own language."""
    if item.is_update:
        return plain(localized.word("errata/update", revision=escape(item.since)).text)
    titles = [component_title(localized, name) for name in item.parts or (item.document,) if name]
    return listed(titles, localized.locale) if titles else plain(localized.word("errata/title").text)
