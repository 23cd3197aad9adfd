"""Finding the card that a problem belongs beside. In doubt it gets none."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.formats.text import read_bytes
from rulepress.model.deck import Deck
from rulepress.model.names import slug
from rulepress.model.problems import Problem, ProblemError
from rulepress.read.deck import YAML_SUFFIXES

_ITEM = re.compile(r"( *)-")
_NAMED = r"""(?:^[\s-]*|[{{,]\s*){}\s*:\s*["']?([^"',{{}}#]+)"""


def locate(problems: Iterable[Problem], decks: Sequence[Deck]) -> list[Problem]:
    """A problem with only a line in a deck's YAML, such as a slip of syntax, gets the card written there."""
    return [problem if problem.about else _at_line(problem, decks) for problem in problems]


def _at_line(problem: Problem, decks: Sequence[Deck]) -> Problem:
    path, line, column = problem.place
    own = [deck for deck in decks if str(deck.source) == path]
    # A fault of a whole file, such as its encoding, is put at its very start.
    if not own or (line, column) == (1, 1) or Path(path).suffix.lower() not in YAML_SUFFIXES:
        return problem
    try:
        # The cards on show may be from before the slip, and their lines may have moved since.
        name = _card_written_at(read_bytes(Path(path)).decode(errors="replace").split("\n"), line - 1)
    except ProblemError:
        return problem
    for deck in own:
        if name and any(card.id == name for card in deck.cards):
            return replace(problem, about=str(deck.key / name))
    return problem


def _card_written_at(lines: Sequence[str], index: int) -> str | None:
    """The id of the list item that has this line, read without a parser."""
    dashes = {number: len(match[1]) for number, line in enumerate(lines) if (match := _ITEM.match(line))}
    # An item may be indented by one space too many.
    starts = [number for number, depth in dashes.items() if depth <= next(iter(dashes.values())) + 1]
    if not starts or index < starts[0]:
        return None
    start = max(number for number in starts if number <= index)
    end = min((number for number in starts if number > index), default=len(lines))
    for field, as_id in (("id", str.strip), ("title", slug)):
        pattern = re.compile(_NAMED.format(field))
        names = {n: match[1] for n in range(start, end) if (match := pattern.search(lines[n]))}
        if names:
            # Two cards run together where a dash was forgotten.
            return as_id(names[max((number for number in names if number <= index), default=min(names))])
    return None
