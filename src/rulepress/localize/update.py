"""Bringing a catalog up to date with the sources, and keeping all that its translator wrote."""

import copy
import datetime
import os
import re

import polib

from rulepress.localize.catalog import Catalog, earlier_wording, is_reworded, translations
from rulepress.localize.language import plural_header
from rulepress.localize.messages import Message, catalog_messages
from rulepress.localize.translations import review
from rulepress.model import markup
from rulepress.model.content import text_of
from rulepress.model.game import Game

_HEADER = """\
Keep every {...} token, in any order. {n1} is a figure, which comes from the source.
{n1 stone} prints "2 stones" and the icon, {stone} the name, {:stone} the icon.
To inflect a term in place, write {stone|stone's}, or all plural forms: {n1 stone|big stone|big stones}.
**Bold** and *italic* are Markdown."""
_GUIDE = re.compile(r"^Guide \(([\w-]+)\): ", re.MULTILINE)


def guide_in(catalog: Catalog) -> str:
    """The language whose texts the catalog already carries as a guide."""
    return next((found[1] for entry in catalog.po if (found := _GUIDE.search(entry.comment))), "")


def update(catalog: Catalog, game: Game, guide: Catalog | None = None) -> None:
    """Changes `catalog.po` in memory."""
    messages = catalog_messages(game, catalog.language)
    guides = review(guide, catalog_messages(game, guide.language), game.name).good if guide else {}
    matched = catalog.match(messages)
    titles = {
        f"{deck.name}/{card.id}": text_of(card.fields, "title") for deck in game.decks for card in deck.cards
    }
    entries = []
    for message in messages:
        entry = _entry(message, matched.get(message.key), catalog.plurals.count)
        notes = _notes(message, game, catalog, titles)
        if guide and message.key in guides:
            notes.append(f"Guide ({guide.language}): {' / '.join(guides[message.key].forms)}")
        entry.comment = "\n".join(notes)
        source = os.path.relpath(message.place.path, game.folder).replace("\\", "/").replace(" ", "_")
        entry.occurrences = [] if message.is_tool_word else [(source, str(message.place.line))]
        entries.append(entry)
    used = set(map(id, matched.values()))
    # gettext refuses two entries with one context and text, even if one is obsolete.
    taken = {(entry.msgctxt, entry.msgid) for entry in entries}
    for old in catalog.po:
        if (
            id(old) not in used
            and (any(translations(old)) or old.tcomment)
            and (old.msgctxt, old.msgid) not in taken
        ):
            taken.add((old.msgctxt, old.msgid))
            old.obsolete = True
            entries.append(old)
    catalog.po[:] = entries
    _complete_header(catalog, game)


def _entry(message: Message, old: polib.POEntry | None, plural_forms: int) -> polib.POEntry:
    entry = copy.deepcopy(old) if old else polib.POEntry()
    # A translator's own “Needs work” gets no earlier source, so that `accept` cannot clear it.
    is_doubted = old and old.fuzzy and not old.previous_msgid
    if old and any(translations(old)) and is_reworded(old, message) and not is_doubted:
        entry.previous_msgid, earlier_plural = earlier_wording(old)
        entry.previous_msgid_plural = earlier_plural or None
        entry.flags = ["fuzzy", *(flag for flag in entry.flags if flag != "fuzzy")]
    entry.msgctxt, entry.msgid, entry.msgid_plural = message.key, message.source, message.plural
    entry.obsolete = False
    if message.plural:
        entry.msgstr_plural = dict.fromkeys(range(plural_forms), "") | entry.msgstr_plural
    return entry


def _notes(message: Message, game: Game, catalog: Catalog, titles: dict[str, str]) -> list[str]:
    """Where the text prints, and what its tokens stand for."""
    top, _, rest = message.key.partition("/")
    if message.plural:
        samples = (
            ", ".join(map(str, catalog.plurals.examples(form))) for form in range(catalog.plurals.count)
        )
        return [f"The term {{{rest}}}, wherever it prints. Forms for: {' | '.join(samples)}"]
    item, _, field = rest.partition("/")
    if message.is_tool_word:
        where = {"page": "in footers", "sheet": "on card sheets", "errata": "on errata sheets"}[item]
        blanks = [f"{token} is filled in by Rulepress" for token in markup.tokens(message.source)]
        return [f"Printed by Rulepress {where}. The source is English.", *blanks]
    if f"{top}/{item}" in titles:
        notes = [f"Deck {top}, card “{markup.plain(titles[f'{top}/{item}']) or item}”: {field}"]
    else:
        owner = {"game": "The game", "errata": "Errata sheet"}.get(top, f"Document {top}")
        notes = [f"{owner}: {rest.replace('/', ' > ')}"]
    explained = []
    for token in markup.tokens(message.source):
        bare = token._replace(forms=())
        if token.figure:
            explained.append(f"{bare} is now {message.figures[token.figure]}")
        else:
            name = game.terms[token.term].forms
            what = "the icon of" if token.icon_only else "the term"
            explained.append(f"{bare} is {what} “{name.get('one', name['other'])}”")
    return [*notes, ", ".join(dict.fromkeys(explained))] if explained else notes


def _complete_header(catalog: Catalog, game: Game) -> None:
    metadata = catalog.po.metadata
    if not metadata:
        catalog.po.header = catalog.po.header or _HEADER
    defaults = {
        "Project-Id-Version": game.name,
        "PO-Revision-Date": datetime.datetime.now(datetime.UTC).strftime("%Y-%m-%d %H:%M%z"),
        "Last-Translator": "",
        "Language-Team": "",
        "Language": catalog.language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        "X-Source-Language": game.language,
    }
    catalog.po.metadata = defaults | metadata | {"Content-Type": "text/plain; charset=UTF-8"}
    if not catalog.has_plural_rule:
        catalog.po.metadata["Plural-Forms"] = plural_header(catalog.language)
