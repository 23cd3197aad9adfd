"""Make the components of a new game from the user's files: card lists and Markdown rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from rulepress.formats.text import read_bytes
from rulepress.model.components import MARKDOWN_SUFFIXES
from rulepress.model.names import slug
from rulepress.model.problems import Place, Problem, UsageError, shown_path
from rulepress.model.report import counted
from rulepress.read import record_files, tables
from rulepress.scaffold.card_list import CardList, open_card_list, plan_decks
from rulepress.scaffold.deck_entry import DeckEntry, quoted
from rulepress.scaffold.language import language_of
from rulepress.scaffold.rules import markdown_text, read_rules
from rulepress.scaffold.translations import list_language

_SUFFIXES = (*tables.SUFFIXES, *record_files.SUFFIXES, *MARKDOWN_SUFFIXES)
_OWN_FILES = ("game.yaml", "terms.yaml", "errata.yaml")
_RESERVED_NAMES = ("game", "terms", "errata", "rulepress")


@dataclass
class Sources:
    """What the user's files become. `documents` has each Markdown file's path in the game, by its name.

    `copies` has the path in the game of each file that was given, and `files` all that is written there.
    """

    language: str
    decks: list[DeckEntry] = field(default_factory=list)
    documents: dict[str, str] = field(default_factory=dict)
    copies: dict[Path, str] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    lacks_pictures: bool = False
    notes: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def lines(self) -> list[str]:
        """Return the entries under `documents` in game.yaml."""
        lines = [line for deck in self.decks for line in deck.lines()]
        for name, source in self.documents.items():
            lines += [f"{name}:", "  kind: document", f"  source: {quoted(source)}"]
        return lines

    def free_name(self, wanted: str, fallback: str) -> str:
        """Return a name for a component that no other has."""
        taken = (*_RESERVED_NAMES, *self.documents, *(deck.name for deck in self.decks))
        return _numbered(slug(wanted) or fallback, "", taken)


def read_sources(paths: Sequence[Path], language: str | None) -> Sources:
    """Read the user's files. Raises UsageError for an unknown format, or ProblemError."""
    paths = list({path.resolve(): path for path in paths}.values())
    for path in paths:
        if path.suffix.lower() not in _SUFFIXES:
            raise UsageError(f"cannot read {path.name}. Save it as one of: {', '.join(_SUFFIXES)}")
    markdown = [path for path in paths if path.suffix.lower() in MARKDOWN_SUFFIXES]
    lists = [open_card_list(path) for path in paths if path not in markdown]
    language = (
        language
        or language_of(map(markdown_text, markdown))
        or list_language([raw for found in lists for raw in found.chosen])
    )
    sources = Sources(language or "en")
    if language is None:
        hint = "If it is not, change `language` in game.yaml, or start again with an option like `--lang fr`."
        message = "the language of this file is unclear, and is taken to be English"
        sources.warnings.append(Problem(Place(str(paths[0])), message, hint, warning=True))
    for found in lists:
        _add_list(sources, found, is_alone=len(lists) == 1)
    for path in markdown:
        _add_rules(sources, path, sources.free_name(path.stem if markdown[1:] else "rules", "rules"))
    return sources


def _add_list(sources: Sources, found: CardList, *, is_alone: bool) -> None:
    path = found.path
    stem = path.stem if path.name.isprintable() and path.name.lower() not in _OWN_FILES else "cards"
    source = sources.copies[path] = _numbered(stem, path.suffix, sources.files)
    sources.files[source] = read_bytes(path)
    is_one_deck = is_alone and len(found.chosen) == 1

    def name_of(topic: str) -> str:
        return sources.free_name("cards" if is_one_deck else topic, "cards")

    for deck in plan_decks(found, source, sources.language, name_of, is_one_deck=is_one_deck):
        sources.decks.append(deck)
        sources.files |= deck.art.files
        sources.notes += deck.notes(path.name)
    sources.notes += found.notes
    sources.warnings += found.warnings


def _add_rules(sources: Sources, path: Path, name: str) -> None:
    rules = read_rules(path, "")
    if any(sources.files.get(copy, data) != data for copy, data in rules.files.items()):
        rules = read_rules(path, name)
    sources.documents[name] = sources.copies[path] = rules.source
    sources.files = rules.files | sources.files
    pictures = f", with {counted(len(rules.files) - 1, 'picture')}" if len(rules.files) > 1 else ""
    sources.notes.append(f"Read {shown_path(path)} as the document “{name}”{pictures}.")
    if rules.missing:
        sources.lacks_pictures = True
        sources.notes.append(
            f"  Found no file that can be printed for {counted(len(rules.missing), 'picture')}, such as "
            f"“{rules.missing[0]}”. Placeholders print until you put them in the game's folder."
        )


def _numbered(stem: str, suffix: str, taken: Collection[str]) -> str:
    """Return the name, with a number if it is taken. Some disks do not tell letter cases apart."""
    names = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    return next(name for name in names if name.lower() not in map(str.lower, taken))
