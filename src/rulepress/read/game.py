"""Read a game's folder into a Game: game.yaml and every file that it names."""

from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path

from rulepress.formats.yamlfile import read_yaml
from rulepress.model.content import FontChoice, Value, references_in
from rulepress.model.game import Game
from rulepress.model.keys import ERRATA, GAME, Key
from rulepress.model.markings import ReleasedTypes
from rulepress.model.problems import Problem, collecting, suggestion
from rulepress.read.components.common import ALLOW, GameContext
from rulepress.read.components.kinds import read_component
from rulepress.read.editions import EDITIONS, read_edition
from rulepress.read.errata import read_errata_notes
from rulepress.read.parsers import FLAG, LANGUAGE, STRING, whole
from rulepress.read.pictures import Pictures
from rulepress.read.project import Project
from rulepress.read.records import RecordReader
from rulepress.read.settings import FORMAT, PrintedSetting, SectionSetting, Setting, Settings
from rulepress.read.shapes import PLAIN, TEXT, ShapeReader
from rulepress.read.short_references import find_whole_keys, with_whole_keys
from rulepress.read.terms import read_terms
from rulepress.read.theme import THEME
from rulepress.read.values import ValueReader

TITLE = PrintedSetting("title", "The game's title.", TEXT, example="My game")
SOURCE_LANGUAGE = Setting("language", "The language of the sources.", LANGUAGE, "en", example="en")
NOTICE = PrintedSetting("notice", "A short warning that prints on every card and document.", TEXT)
SHOW_NOTICE = Setting("show-notice", "false removes the notice.", FLAG, True)
AUTHOR = PrintedSetting("author", "Who made the game, for bylines and the box.", PLAIN)
CREDITS = PrintedSetting("credits", "Who made what, for the game's website.", TEXT)
LICENSE = PrintedSetting("license", "The terms on which the game is shared, for its website.", TEXT)
UNOFFICIAL = PrintedSetting("unofficial", "The published game that this unofficial one needs.", TEXT)
PICTURE_DPI = Setting("picture-dpi", "The resolution that photos are reduced to.", whole(72, 2400), 300)
PLACEHOLDERS = Setting("placeholders", "true prints a placeholder for a missing picture.", FLAG, False)
TITLE_FONT = Setting("title", "The font family of titles.", STRING, "")
TEXT_FONT = Setting("text", "The font family of text.", STRING, "")
FONTS = SectionSetting("fonts", "The font families of titles and of text.", (TITLE_FONT, TEXT_FONT))
SHAPES = SectionSetting("shapes", "Named shapes for `fields` and `blocks`.")
FIELD_NAMES = SectionSetting("field-names", "What errata sheets call the game's own fields.")
DOCUMENTS = SectionSetting(
    "documents", "The game's components, by name.", example="{cards: {kind: deck, source: cards.yaml}}"
)
GAME_SETTINGS = (
    FORMAT,
    TITLE,
    SOURCE_LANGUAGE,
    NOTICE,
    SHOW_NOTICE,
    AUTHOR,
    CREDITS,
    LICENSE,
    UNOFFICIAL,
    THEME,
    PICTURE_DPI,
    PLACEHOLDERS,
    FONTS,
    SHAPES,
    FIELD_NAMES,
    DOCUMENTS,
    EDITIONS,
    ALLOW,
)


def read_game(
    project: Project,
    name: str,
    problems: list[Problem],
    *,
    draft: bool = False,
    released: Mapping[str, ReleasedTypes] | None = None,
    stand_ins: Mapping[Path, Path] | None = None,
) -> Game | None:
    """Read a game as far as possible. It is fit to print only if no error was added to `problems`.

    `released` has the types of each deck that players own already, and that must keep their looks.
    `stand_ins` has the files to read in place of some card lists, such as a translated copy.
    """
    known = len(problems)
    with collecting(problems):
        game = _read(project, name, problems, draft, released or {}, stand_ins or {}, {})
        if not game or not (whole_keys := find_whole_keys(game)):
            return game
        if _has_ids_from(whole_keys, game):
            del problems[known:]
            game = _read(project, name, problems, draft, released or {}, stand_ins or {}, whole_keys)
        return game and game.with_values(partial(with_whole_keys, whole_keys=whole_keys))
    return None


def _has_ids_from(references: Collection[Key], game: Game) -> bool:
    """Tell whether an item without an id holds one of these references. Its id then comes from them."""
    holders = (
        value.key for value in game.values() if any(it.reference in references for it in references_in(value))
    )
    return any(game.items.get(item) is False for key in holders for item in (key, *key.parents))


def _read(
    project: Project,
    name: str,
    problems: list[Problem],
    draft: bool,
    released: Mapping[str, ReleasedTypes],
    stand_ins: Mapping[Path, Path],
    whole_keys: Mapping[Key, Key],
) -> Game | None:
    folder = project.own(project.game_folder(name))
    pictures = Pictures(project, folder)
    terms = read_terms(project.own(folder / "terms.yaml"), pictures, problems)
    if (root := read_yaml(project.own(folder / "game.yaml"), problems)) is None:
        return None
    settings = Settings.of_table(root, GAME_SETTINGS, problems)
    language = settings.value(SOURCE_LANGUAGE)
    shapes = ShapeReader(terms, problems)
    shapes.declare(settings.group(SHAPES).nodes)
    draft = draft or settings.value(PLACEHOLDERS)
    records = RecordReader(ValueReader(terms, pictures, problems, draft=draft, whole_keys=whole_keys))
    entries = settings.group(DOCUMENTS).nodes
    context = GameContext(
        project,
        folder,
        language,
        pictures,
        shapes,
        records,
        entries,
        problems,
        game_settings=settings,
        released=released,
        stand_ins=stand_ins,
    )
    fields = context.printed_fields(settings, GAME_SETTINGS, GAME)
    if not settings.value(SHOW_NOTICE):
        fields.pop(NOTICE.name, None)
    documents = {entry: found for entry in entries if (found := read_component(entry, context))}
    context.problems.extend(filter(None, context.unread_tables.values()))
    themes = [document.theme for document in documents.values() if document.theme]
    notes = read_errata_notes(context)
    game = Game(
        name=name,
        folder=folder,
        language=language,
        fields=fields,
        documents=documents,
        terms=terms,
        editions=tuple(read_edition(edition, list(entries)) for edition in settings.groups(EDITIONS)),
        errata={
            "fields": context.values_by_name(settings.group(FIELD_NAMES), TEXT, ERRATA / "fields"),
            "reasons": notes.reasons,
            "descriptions": notes.descriptions,
            "wording": notes.wording,
        },
        pictures=dict(pictures.found),
        minor_changes=notes.minor_changes,
        items=records.items,
        picture_dpi=settings.value(PICTURE_DPI),
        fonts=(
            *_fonts(settings.group(FONTS)),
            *dict.fromkeys(font for theme in themes for font in theme.font_choices),
        ),
        allowed=_allowed(settings),
    )
    _check_keys(game, problems)
    _check_pictured(game, entries, problems)
    return game


def _fonts(settings: Settings) -> tuple[FontChoice, ...]:
    choices = (
        FontChoice("title", settings.value(TITLE_FONT), settings.place_of(TITLE_FONT.name)),
        FontChoice("text", settings.value(TEXT_FONT), settings.place_of(TEXT_FONT.name)),
    )
    return tuple(choice for choice in choices if choice.family)


def _allowed(settings: Settings) -> dict[str, tuple[str, ...]]:
    documents = settings.group(DOCUMENTS)
    return {"": settings.values(ALLOW)} | {
        name: documents.section(name).values(ALLOW) for name in documents.nodes
    }


def _check_keys(game: Game, problems: list[Problem]) -> None:
    seen: dict[Key, Value] = {}
    for value in game.values():
        if (first := seen.setdefault(value.key, value)) is not value:
            message = f"this has the same key as line {first.place.line} of {Path(first.place.path).name}"
            problems.append(Problem(value.place, message, "Give one of them another id.", str(value.key)))


def _check_pictured(game: Game, entries: Collection[str], problems: list[Problem]) -> None:
    """Report pictures of unknown cards.

    A list that could not be read is exempt: its fault is reported already, and it may well have the card.
    """
    broken = {problem.place.path for problem in problems if not problem.warning and not problem.about}
    unread = {
        name for name in entries if name not in game.documents or str(game.documents[name].source) in broken
    }
    for value in game.unknown_sides():
        if value.pictured.component not in unread:
            cards = [str(card.key) for deck in game.card_lists for card in deck.cards]
            hint = suggestion(value.text, cards) or "Write DECK/ID, DECK/ID/back or DECK/back."
            problems.append(Problem(value.place, f"unknown card “{value.text}”", hint, str(value.key)))
