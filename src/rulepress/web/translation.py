"""Build the translation page's data, which static/translate/types.js describes, and its HTML."""

import base64
import mimetypes
from collections.abc import Sequence
from functools import cache

from rulepress.localize import words
from rulepress.localize.catalog import Catalog
from rulepress.localize.entries import EntryView, entries
from rulepress.localize.localized import catalog_path
from rulepress.localize.plurals import Plurals, plural_header
from rulepress.model import markup
from rulepress.model.content import MARKUP_KINDS, Asset
from rulepress.model.game import Game
from rulepress.model.ids import stable_digest
from rulepress.model.keys import TERMS
from rulepress.model.names import is_language
from rulepress.model.report import Completeness
from rulepress.web.assets import Json, asset_text
from rulepress.web.names import game_title, language_name
from rulepress.web.text_locations import TextLocation

# Every plural rule repeats after this, near enough for a sample sentence.
_PLURAL_TABLE = 200
_LARGEST_ICON_BYTES = 40_000


def game_data(game: Game, languages: Sequence[str], progress: Sequence[Completeness]) -> Json:
    """Return a game's title, languages and icons. `game` is localized to its own language."""
    counts = {item.language: {"translated": item.translated, "total": item.total} for item in progress}
    return {
        "name": game.name,
        "title": game_title(game),
        "source": {"code": game.language, "name": language_name(game.language)},
        "languages": [
            {"code": code, "name": language_name(code), **counts.get(code, {})}
            for code in languages
            if code != game.language
        ],
        "addable": _all_languages(),
        "icons": {term: _data_url(game.pictures[name]) for term, name in game.icons.items()},
    }


def catalog_data(game: Game, catalog: Catalog) -> Json:
    counted = _counted_terms(game)
    views = [_entry(view, counted) for view in entries(game, catalog)]
    return {"plurals": _plurals(catalog.plurals), "entries": views}


def new_languages_data(game: Game, languages: Sequence[str]) -> Json:
    """Return what a page with no server needs to start any language: empty entries, and all plural rules."""
    headers = {code: plural_header(code) for code in _all_languages()}
    rules = {header: index for index, header in enumerate(dict.fromkeys(headers.values()))}
    # Its entries include the tool's own words, which the page drops for a language that has them.
    blank = next(code for code in headers if code not in languages and not words.are_shipped(code))
    return {
        "entries": catalog_data(game, Catalog(catalog_path(game, blank), blank))["entries"],
        "shipped": words.shipped_languages(),
        "rules": [_plurals(Plurals(header, "en")) for header in rules],
        "ruleOf": {code: rules[header] for code, header in headers.items()},
    }


def location_data(location: TextLocation, url: str) -> Json:
    width, height = location.picture.size
    shape = round(width / height, 4)
    return {
        "url": url,
        "shape": shape,
        "caption": location.caption,
        "about": str(location.key),
        "region": location.box,
        "room": location.room,
    }


def storage_name(*identity: str) -> str:
    """Return a key for browser storage that keeps two games apart, even when both are called the same."""
    return stable_digest(*identity)[:12]


def page_html(head: str, scripts: str) -> str:
    """Return the translation page, with the styles and scripts of the place where it is shown."""
    before, after = asset_text("web/static/translate/page.html").split("<!-- scripts -->")
    return before.replace("<!-- styles -->", head) + scripts + after


def _counted_terms(game: Game) -> set[str]:
    """Return the keys of the terms that stand with a figure somewhere, as in `{2 stone}`."""
    texts = (value.text for value in game.values() if value.kind in MARKUP_KINDS)
    tokens = (token for text in texts for token in markup.tokens(text))
    return {str(TERMS / token.term) for token in tokens if token.term and (token.figure or token.reference)}


def _entry(view: EntryView, counted: set[str]) -> Json:
    """Return an entry as JSON, without its empty fields, since there may be thousands of entries."""
    fields = view._asdict() | {"keys": view.keys[1:], "forms": view.forms if any(view.forms) else []}
    # Forms that a translator has already told apart stay in sight, so that none is overwritten unseen.
    is_uncounted = view.source == view.plural and view.key not in counted
    fields["has_one_form"] = is_uncounted and len(set(view.forms)) == 1
    return {name: value for name, value in fields.items() if value}


def _plurals(plurals: Plurals) -> Json:
    table = "".join(str(plurals.index(str(figure))) for figure in range(_PLURAL_TABLE))
    examples = [plurals.examples(form) for form in range(plurals.count)]
    return {"header": plurals.header, "table": table, "examples": examples}


@cache
def _all_languages() -> dict[str, str]:
    """Return english names, by code."""
    from weblate_language_data.languages import LANGUAGES

    return {code: name for code, name, *_ in LANGUAGES if is_language(code) and "@" not in code}


def _data_url(icon: Asset) -> str:
    """Return an icon as a data: address, or "" if it is large.

    In an <img> it can run no script and load nothing.
    """
    data = icon.data or icon.path.read_bytes()
    kind = "image/svg+xml" if icon.data else mimetypes.guess_type(icon.path.name)[0]
    is_small = len(data) <= _LARGEST_ICON_BYTES
    return f"data:{kind};base64,{base64.b64encode(data).decode()}" if kind and is_small else ""
