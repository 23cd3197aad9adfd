"""Work out how to read a user's card list, and which files to copy with it."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulepress.formats.text import read_bytes
from rulepress.icons.library import IconLibrary
from rulepress.model import limits
from rulepress.model.names import slug
from rulepress.model.problems import Place, Problem, ProblemError, UsageError, has_errors
from rulepress.read.assets import PICTURE_SUFFIXES
from rulepress.read.deck import YAML_SUFFIXES, read_yaml_list
from rulepress.read.pictures import existing_file
from rulepress.read.project import Project
from rulepress.read.tables import SUFFIXES, TableSettings, read_table
from rulepress.read.tables.names import fold, header_words
from rulepress.scaffold.column import named_field
from rulepress.scaffold.deck_entry import DeckEntry
from rulepress.scaffold.lists import RawList, open_table, open_yaml
from rulepress.scaffold.roles import Lookups, find_roles
from rulepress.scaffold.translations import find_translations, list_language

_OWN_FILES = ("game.yaml", "terms.yaml", "rules.yaml", "errata.yaml")
_PICTURE_FIELD = re.compile("(back-)?(image|icon)")
# A sheet with one of these words in its name is about the cards, and holds none.
_NOT_CARDS = (
    "notes note readme instructions changelog changes history log todo ideas summary totals stats statistics "
    "balance settings config lookup lookups lists legend glossary playtest playtests feedback archive old "
    "appunti riepilogo legenda istruzioni remarques notizen anleitung notas"
)


@dataclass
class CardList:
    """A user's card list: its decks, the files to copy into the game, and what to tell the user."""

    name: str
    files: dict[str, bytes]
    language: str
    decks: list[DeckEntry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def read_card_list(path: Path, language: str | None) -> CardList:
    """Read a card list, and guess its language, its decks and the role of each column.

    Raises ProblemError if the list, or a column that is used, cannot be read.
    """
    suffix = path.suffix.lower()
    if suffix not in (*YAML_SUFFIXES, *SUFFIXES):
        raise UsageError(
            f"cannot read {path.name}. Save it as one of: {', '.join((*SUFFIXES, *YAML_SUFFIXES))}"
        )
    name = f"cards{suffix}" if path.name.lower() in _OWN_FILES or not path.name.isprintable() else path.name
    problems: list[Problem] = []
    lists = [open_yaml(path)] if suffix in YAML_SUFFIXES else open_table(path, problems)
    chosen = _card_sheets(lists)
    language = language or list_language(chosen)
    if language is None:
        hint = "If it is not, change `language` in game.yaml, or start again with an option like `--lang fr`."
        message = "the language of this list is unclear, and is taken to be English"
        problems.append(Problem(Place(str(path)), message, hint, warning=True))
    found = CardList(name, {name: read_bytes(path)}, language or "en")
    folder = path.resolve().parent
    icons = IconLibrary()
    lookups = Lookups(lambda cell: bool(_picture_files(folder, cell)), lambda cell: bool(icons.find(cell)))
    for raw in chosen:
        deck = _plan_deck(
            raw, _deck_name(raw, found.decks) if len(chosen) > 1 else "cards", found.language, lookups
        )
        problems += _check_deck(path, deck, found.language)
        found.decks.append(deck)
        found.notes += deck.notes(path.name)
        if pictures := _read_pictures(folder, deck):
            found.files |= pictures
            found.notes.append(f"  pictures copied: {len(pictures)}")
    if has_errors(problems):
        raise ProblemError(*dict.fromkeys(problems))
    found.notes += [
        f"Left out the sheet “{raw.sheet}”, which does not look like a list of cards."
        for raw in lists
        if raw not in chosen
    ]
    found.warnings = [_adapt_hint(problem) for problem in dict.fromkeys(problems)]
    return found


def _adapt_hint(warning: Problem) -> Problem:
    """Extend a hint that says to add a `read` setting, since `new` has written that setting already."""
    if "read: {" not in warning.hint:
        return warning
    return replace(warning, hint=f"{warning.hint}\nThe new game.yaml has this guess under `read`.")


def _card_sheets(lists: list[RawList]) -> list[RawList]:
    """Return the sheets that hold cards, or else the fullest one."""

    def holds_cards(raw: RawList) -> bool:
        named = {named_field(column.header) for column in raw.columns}
        has_sentences = any(column.holds_sentences for column in raw.columns)
        is_table = len(raw.columns) > 1 and has_sentences and bool(raw.settings.get("header"))
        is_about_cards = not set(_NOT_CARDS.split()).isdisjoint(map(fold, header_words(raw.sheet)))
        return (
            raw.rows > 0
            and not is_about_cards
            and (is_table or bool(named & {"title", "text", "image", "suit"}))
        )

    return [raw for raw in lists if holds_cards(raw)] or [
        max(lists, key=lambda raw: raw.rows * len(raw.columns))
    ]


def _deck_name(raw: RawList, decks: list[DeckEntry]) -> str:
    name = slug(raw.sheet) or "cards"
    while name in ("rules", "game", "terms", "errata", "rulepress", *(deck.name for deck in decks)):
        name += "-cards"
    return name


def _plan_deck(raw: RawList, name: str, language: str, lookups: Lookups) -> DeckEntry:
    translations = find_translations(raw.columns, language)
    translated = [found.column for found in translations]
    roles = find_roles(raw, [column for column in raw.columns if column not in translated], lookups)
    for found in translations:
        if found.source in roles.left_out:
            roles.left_out[found.column] = f"it translates “{found.source.name}”"
    return DeckEntry(
        name, raw, roles, [found for found in translations if found.column not in roles.left_out]
    )


def _check_deck(path: Path, deck: DeckEntry, language: str) -> list[Problem]:
    """Read the list as a build will, and return its problems. Only the used columns count."""
    raw, problems = deck.raw, list(deck.raw.warnings)
    if not any(column.cells for name, column in deck.roles.fields.items() if name not in ("id", "count")):
        hint = "\n".join(f"{column.name}: {reason}." for column, reason in deck.roles.left_out.items())
        return [*problems, Problem(Place(str(path)), "nothing in this list can be printed on a card", hint)]
    if not raw.settings:
        read_yaml_list(path, deck.columns, problems)
        return problems
    encoding, delimiter, sheet = (
        str(raw.settings.get(key, "")) for key in ("encoding", "delimiter", "sheet")
    )
    settings = TableSettings(
        encoding,
        delimiter,
        sheet,
        header=int(raw.settings["header"]),
        columns=deck.columns,
        ignore=deck.ignore,
    )
    read_table(path, replace(settings, language=language, designed=True), deck.fields, problems)
    count = deck.roles.fields.get("count")
    if count and not count.header:
        cards = sum(count.whole_numbers) + raw.rows - len(count.cells)
        message = f"column {count.name} is taken as the count, which makes {cards} cards"
        hint = (
            f"If it is something else, change `count: {count.name}` in game.yaml, as in `cost: {count.name}`."
        )
        problems.append(Problem(Place(str(path), min(count.cells)), message, hint, warning=True))
    return problems


def _read_pictures(folder: Path, deck: DeckEntry) -> dict[str, bytes]:
    """Read the picture files that the deck's cells name, by their paths in the game."""
    columns = [column for name, column in deck.roles.fields.items() if _PICTURE_FIELD.fullmatch(name)]
    cells = sorted({cell for column in columns for cell in column.distinct})
    files = {name: path for cell in cells for name, path in _picture_files(folder, cell).items()}
    return {name: read_bytes(path, limits.IMAGE_BYTES) for name, path in files.items()}


def _picture_files(folder: Path, cell: str) -> dict[str, Path]:
    """Return the files that a cell may name, in or below the list's folder, by their paths in the game."""
    # Drop the framing words that may follow the file's name.
    name = re.sub(r"(?i)(?<=\.png|\.jpg|\.svg|jpeg) [\w% ]+$", "", cell).replace("\\", "/")
    if not name.lower().endswith(PICTURE_SUFFIXES) or ".." in name.split("/") or Path(name).anchor:
        return {}
    files = {
        relative: existing_file(folder / relative) for relative in (name, f"art/{name}", f"icons/{name}")
    }
    # A build looks in art/, so a picture from another usual folder goes there.
    for other in ("images", "img", "pictures", "assets"):
        files[f"art/{name}"] = files[f"art/{name}"] or existing_file(folder / other / name)
    return {
        relative: path for relative, path in files.items() if path and Project(folder, folder).holds(path)
    }
