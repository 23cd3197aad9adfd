"""Finding the card that a problem belongs beside."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulepress.model.deck import Deck
from rulepress.model.problems import Problem


def card_of(problem: Problem) -> tuple[str, str]:
    """The first two steps of the problem's key: for a card, its deck and its id."""
    document, _, rest = problem.about.partition("/")
    return document, rest.partition("/")[0]


def locate(problems: Iterable[Problem], decks: Sequence[Deck]) -> list[Problem]:
    """A problem that has only a line in a deck's source, such as broken YAML, gets the card at that line."""
    return [problem if problem.about else _at_line(problem, decks) for problem in problems]


def _at_line(problem: Problem, decks: Sequence[Deck]) -> Problem:
    # A fault of a whole file, such as its encoding, is put at its very start.
    if (problem.place.line, problem.place.column) == (1, 1):
        return problem
    for deck in decks:
        if problem.place.path == str(deck.source):
            above = (card for card in reversed(deck.cards) if card.place.line <= problem.place.line)
            if card := next(above, None):
                return replace(problem, about=f"{deck.name}/{card.id}")
    return problem
