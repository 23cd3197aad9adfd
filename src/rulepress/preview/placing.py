"""Finding the card that a problem belongs beside. In doubt it gets none."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.formats.text import decode, read_bytes
from rulepress.formats.yamlfile import list_items
from rulepress.model.keys import Key
from rulepress.model.names import slug
from rulepress.model.pieces import Pieces
from rulepress.model.problems import Problem, ProblemError
from rulepress.read.deck import YAML_SUFFIXES


def locate(problems: Iterable[Problem], decks: Sequence[Pieces]) -> list[Problem]:
    """A problem with only a line in a deck's YAML, such as a slip of syntax, gets the card written there."""
    return [problem if problem.about else _at_line(problem, decks) for problem in problems]


def _at_line(problem: Problem, decks: Sequence[Pieces]) -> Problem:
    path, line, column = problem.place
    own = [deck for deck in decks if str(deck.source) == path]
    # A fault of a whole file, such as its encoding, is put at its very start.
    if not own or (line, column) == (1, 1) or Path(path).suffix.lower() not in YAML_SUFFIXES:
        return problem
    try:
        # The cards on show may be from before the slip, and their lines may have moved since.
        name = _card_written_at(decode(read_bytes(Path(path)), path, [])[0], line)
    except ProblemError:
        return problem
    for deck in own:
        if name and any(card.id == name for card in deck.items):
            return replace(problem, about=str(Key((deck.name, name))))
    return problem


def _card_written_at(text: str, line: int) -> str | None:
    """Return the id of the card that has this line, if the parser gets as far as its id or title."""
    fields = next((item.fields for item in list_items(text) if line in item.lines), {})
    return fields.get("id") or slug(fields.get("title", "")) or None
