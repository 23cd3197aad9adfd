"""Reading a new game back: to say what a build will stop at, and to write the list's translations."""

from dataclasses import replace
from pathlib import Path

from rulepress.edit.translate import import_texts
from rulepress.model.content import Value
from rulepress.model.game import Game
from rulepress.model.problems import Problem, collecting
from rulepress.model.report import Report, counted
from rulepress.pipeline.source import open_source
from rulepress.read.project import Project
from rulepress.scaffold.column import Column
from rulepress.scaffold.deck_entry import DeckEntry

_MOST_SHOWN = 5


def read_back(root: Path, name: str, decks: list[DeckEntry]) -> Report:
    """The project is made by now, so every problem is a warning."""
    project = Project(root, root)
    report = Report()
    problems: list[Problem] = []
    with collecting(problems):
        # As a draft, so that a missing picture does not hold up the translations.
        source = open_source(project, name, draft=True)
        problems += (problem for problem in source.problems if not problem.warning)
        missing = [value for value in source.game.values() if value.kind == "image" and value.is_missing]
        if missing:
            report.notes.append(
                f"Not found: {counted(len(missing), 'picture')}, such as “{missing[0].text}”. "
                "Put them in the game's art/ folder. Meanwhile, `build --draft` prints placeholders."
            )
        for language, texts in _translations(source.game, decks).items():
            report.extend(import_texts(project, name, language, texts))
    if problems:
        report.notes.append(
            f"Mend {counted(len(set(problems)), 'problem')} in the copy of the list before you build."
        )
    report.problems = [
        replace(problem, warning=True) for problem in (*problems[:_MOST_SHOWN], *report.problems)
    ]
    return report


def _translations(game: Game, decks: list[DeckEntry]) -> dict[str, dict[str, str]]:
    """For each language, the texts by key. The game's title is a name, and stays."""
    title = game.fields["title"]
    assert isinstance(title, Value)
    languages: dict[str, dict[str, str]] = {}
    for deck in (deck for deck in decks if deck.name in game.documents):
        values = list(game.documents[deck.name].values())
        by_place = {
            (value.place.line, value.place.column): value.key
            for value in values
            if value.place.path != title.place.path
        }
        for found in deck.translations:
            texts = languages.setdefault(found.language, {title.key: title.text})
            texts |= _by_key(found.column, found.source, by_place)
    return languages


def _by_key(translation: Column, source: Column, keys: dict[tuple[int, int], str]) -> dict[str, str]:
    places = ((source.places.get(row), text) for row, text in translation.cells.items())
    return {keys[place]: text for place, text in places if place and place in keys}
