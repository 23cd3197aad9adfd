"""Read a new game back, to report what will stop a build and to import the list's translations."""

from dataclasses import replace
from pathlib import Path

from rulepress.edit.translate import import_texts
from rulepress.model import markup
from rulepress.model.content import Value
from rulepress.model.game import Game
from rulepress.model.keys import Key
from rulepress.model.problems import Problem, collecting
from rulepress.model.report import Report, counted
from rulepress.pipeline.source import open_source
from rulepress.read.project import Project
from rulepress.scaffold.column import Column, is_prose
from rulepress.scaffold.deck_entry import DeckEntry

_MAX_PROBLEMS_SHOWN = 5


def read_back(root: Path, name: str, decks: list[DeckEntry]) -> Report:
    """Load the new game and import its translations.

    Every problem is a warning, as the project exists by now.
    """
    project = Project(root, root)
    report = Report()
    problems: list[Problem] = []
    with collecting(problems):
        source = open_source(project, name)
        problems += source.problems
        for language, texts in _translations(source.game, decks, report.notes).items():
            report.extend(import_texts(project, name, language, texts))
    if errors := {problem for problem in problems if not problem.warning}:
        report.notes.append(f"Mend {counted(len(errors), 'problem')} in the copies before you build.")
    shown = sorted(problems, key=lambda problem: problem.warning)[:_MAX_PROBLEMS_SHOWN]
    if len(problems) > len(shown):
        report.notes.append(f"A build shows {counted(len(problems) - len(shown), 'more message')}.")
    report.problems = [replace(problem, warning=True) for problem in (*shown, *report.problems)]
    return report


def _translations(game: Game, decks: list[DeckEntry], notes: list[str]) -> dict[str, dict[Key, str]]:
    """Return each language's translated texts, by key.

    Labels, and names in a column with no translation, are copied to every language. Sentences never are.
    """
    title = game.fields["title"]
    assert isinstance(title, Value)
    languages = {found.language: {title.key: title.text} for deck in decks for found in deck.translations}
    for deck in (deck for deck in decks if deck.name in game.documents):
        values = list(game.documents[deck.name].values())
        labels = {value.key: value.text for value in values if value.place.path == title.place.path}
        keys = {
            (value.place.line, value.place.column): value.key
            for value in values
            if value.key not in labels and value.kind == "text" and markup.has_words(value.text)
        }
        for language, texts in languages.items():
            translated = {
                found.source: found.column for found in deck.translations if found.language == language
            }
            kept = ["the labels"] if labels else []
            texts |= labels
            for column in deck.roles.fields.values():
                if column in translated:
                    texts |= _by_key(translated[column], column, keys)
                elif (
                    not is_prose(column)
                    and not column.has_a_sentence
                    and (same := _by_key(column, column, keys))
                ):
                    texts |= same
                    kept.append(f"“{column.name}”")
            if kept:
                notes.append(
                    f"The list has no “{language}” for {', '.join(kept)} of the deck “{deck.name}”. "
                    f"They are copied: translate them in locale/{language}.po if they should differ."
                )
    return languages


def _by_key(translation: Column, source: Column, keys: dict[tuple[int, int], Key]) -> dict[Key, str]:
    """Return a translated column's cells, by the keys of the source cells in the same rows."""
    places = ((source.places.get(row), text) for row, text in translation.cells.items())
    return {keys[place]: text for place, text in places if place and place in keys}
