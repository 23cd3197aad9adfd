"""Work out the decks in a user's card list."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulepress.icons.library import IconLibrary
from rulepress.model.names import fold
from rulepress.model.problems import Place, Problem, ProblemError, has_errors
from rulepress.read import record_files
from rulepress.read.tables.names import header_words, usual_field
from rulepress.scaffold.art import NearbyArt
from rulepress.scaffold.deck_art import deck_art, icon_file
from rulepress.scaffold.deck_entry import DeckEntry
from rulepress.scaffold.lists import RawList, open_records, open_table
from rulepress.scaffold.roles import find_roles
from rulepress.scaffold.suitability import Lookups
from rulepress.scaffold.translations import find_translations

# A sheet with one of these words in its name is about the cards, and holds none.
_NOT_CARDS = (
    "notes note readme instructions changelog changes history log todo ideas summary totals stats statistics "
    "balance settings config lookup lookups lists legend glossary playtest playtests feedback archive old "
    "appunti riepilogo legenda istruzioni remarques notizen anleitung notas"
)


@dataclass
class CardList:
    """A user's file: all the lists in it, those `chosen` as decks, and what to tell the user."""

    path: Path
    lists: list[RawList]
    chosen: list[RawList]
    notes: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def open_card_list(path: Path) -> CardList:
    """Read a file's lists, and choose those that hold cards. Raises ProblemError."""
    problems: list[Problem] = []
    if path.suffix.lower() in record_files.SUFFIXES:
        lists, others = open_records(path)
        notes = [f"Left out of {path.name}, as they hold no cards: {', '.join(others)}."] if others else []
        return CardList(path, lists, lists, notes)
    lists = open_table(path, problems)
    if has_errors(problems) or not lists:
        raise ProblemError(*problems or [Problem(Place(str(path)), "this file holds no cards")])
    return CardList(path, lists, _card_tables(lists), warnings=[_adapt_hint(it) for it in problems])


def plan_decks(
    found: CardList, source: str, language: str, name_of: Callable[[str], str], *, is_one_deck: bool
) -> Iterator[DeckEntry]:
    """Yield a deck for each chosen list. `source` is the file's copy, and `name_of` names a topic's deck.

    Raises ProblemError if nothing in the file can be printed.
    """
    nearby, icons = NearbyArt(found.path), IconLibrary()
    lookups = Lookups(
        has_picture=lambda cell: bool(nearby.find(cell)),
        has_icon=lambda cell: bool(icons.find(cell) or icon_file(nearby, cell)),
    )
    planned = [_plan_deck(raw, source, language, lookups) for raw in found.chosen]
    decks = [deck for deck in planned if deck.roles.prints_anything]
    if not decks:
        hint = "\n".join(f"{column.name}: {reason}." for column, reason in planned[0].roles.left_out.items())
        raise ProblemError(
            Problem(Place(str(found.path)), "nothing in this list can be printed on a card", hint)
        )
    for raw in found.lists:
        if not any(raw is deck.raw for deck in decks):
            found.notes.append(f"Left out {raw.description}, which does not look like a list of cards.")
            if beside := next((deck for deck in decks if raw.table and deck.raw.sheet == raw.sheet), None):
                beside.raw.ignored[raw.table] = f"{raw.description} holds no cards"
    for deck in decks:
        topic = deck.raw.topic or found.path.stem
        deck.name = name_of(topic)
        deck.art = deck_art(deck.roles, deck.raw.rows, nearby, topic, deck.name, is_one_deck=is_one_deck)
        found.warnings += map(_adapt_hint, (*deck.raw.warnings, *_guessed_count(found.path, deck)))
        yield deck


def _adapt_hint(warning: Problem) -> Problem:
    """Extend a hint that says to add a `read` setting, since `new` has written that setting already."""
    if "read: {" not in warning.hint:
        return warning
    return replace(warning, hint=f"{warning.hint}\nThe new game.yaml has this guess under `read`.")


def _card_tables(lists: list[RawList]) -> list[RawList]:
    """Return the tables that hold cards, or else the fullest one."""
    fullest = max(lists, key=lambda raw: (raw.is_list, raw.rows * len(raw.columns)))

    def holds_cards(raw: RawList) -> bool:
        named = {usual_field(column.header) for column in raw.columns}
        has_sentences = any(column.has_a_sentence for column in raw.columns)
        has_headers = any(column.header for column in raw.columns)
        # Beside other tables, one with no header is more likely a remark.
        is_table = len(raw.columns) > 1 and has_sentences and (has_headers or "table" not in raw.settings)
        is_about_cards = not set(_NOT_CARDS.split()).isdisjoint(map(fold, header_words(raw.sheet)))
        # A table with a title over it is meant as a list, whatever its columns are called.
        is_titled = raw.topic != raw.sheet and all(column.header for column in raw.columns)
        is_named = bool(named & {"title", "text", "image", "suit"})
        return (
            raw.is_list
            and raw.rows > 0
            and not is_about_cards
            and (is_table or is_named or is_titled or raw is fullest)
        )

    return [raw for raw in lists if holds_cards(raw)] or [fullest]


def _plan_deck(raw: RawList, source: str, language: str, lookups: Lookups) -> DeckEntry:
    translations = find_translations(raw.columns, language)
    translated = [found.column for found in translations]
    roles = find_roles(raw, [column for column in raw.columns if column not in translated], lookups)
    for found in translations:
        if found.source in roles.left_out:
            roles.left_out[found.column] = f"it translates “{found.source.name}”"
    return DeckEntry(
        source, raw, roles, [found for found in translations if found.column not in roles.left_out]
    )


def _guessed_count(path: Path, deck: DeckEntry) -> list[Problem]:
    """Warn of a count that has no header."""
    count = deck.roles.fields.get("count")
    if not count or count.header:
        return []
    cards = sum(count.whole_numbers) + deck.raw.rows - len(count.cells)
    message = f"column {count.name} is taken as the count, which makes {cards} cards"
    hint = f"If it is something else, change `count: {count.name}` in game.yaml, as in `cost: {count.name}`."
    return [Problem(Place(str(path), min(count.cells)), message, hint, warning=True)]
