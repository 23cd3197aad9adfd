"""Find the card that a problem belongs to, from its line in the deck's YAML. If unsure, choose none."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.formats.text import decode, read_bytes
from rulepress.formats.yamlfile import list_items
from rulepress.model.keys import Key
from rulepress.model.names import slug
from rulepress.model.pieces import Pieces
from rulepress.model.problems import Problem, ProblemError
from rulepress.read.record_files import YAML_SUFFIXES


def attach_to_cards(problems: Iterable[Problem], decks: Sequence[Pieces]) -> list[Problem]:
    """Give each problem that has only a line of a deck's YAML, as a syntax error does, the card there."""
    return [problem if problem.about else _at_line(problem, decks) for problem in problems]


def _at_line(problem: Problem, decks: Sequence[Pieces]) -> Problem:
    path, line, column = problem.place
    own = [deck for deck in decks if str(deck.source) == path]
    # A fault of a whole file, such as its encoding, is put at its very start.
    if not own or (line, column) == (1, 1) or Path(path).suffix.lower() not in YAML_SUFFIXES:
        return problem
    try:
        # The cards shown may be from before the error, and their lines may have moved since.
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
