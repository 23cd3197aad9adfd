"""Find the card that a slip lies in, by comparing the list with the last one that could be read."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from rulepress.formats.text import decode, read_bytes
from rulepress.model.keys import Key
from rulepress.model.pieces import Pieces
from rulepress.model.problems import Problem, ProblemError
from rulepress.read.record_files import SUFFIXES

_DELIMITED = (".csv", ".tsv", ".txt")
# A row of such a file goes on over the line ends inside its quoted cells.
_ROW = re.compile(r'(?:"[^"]*"|[^\n])*\n')


class GoodList(NamedTuple):
    """A deck's file as it last was without errors: its lines or rows, and the card that starts on each."""

    path: Path
    lines: list[str]
    starts: dict[int, str]


def good_list(deck: Pieces) -> GoodList | None:
    """Remember a deck's file as it is now. A workbook has no lines, and gives None."""
    if not deck.source or not (lines := _lines(deck.source)):
        return None
    return GoodList(deck.source, lines, {piece.front.subject.place.line: piece.id for piece in deck.items})


def attach_to_cards(problems: Iterable[Problem], lists: Mapping[str, GoodList]) -> list[Problem]:
    """Give each error that has only a line of a deck's file the card there. `lists` are by deck."""
    return [
        problem if problem.key.item or problem.warning else _at_line(problem, lists) for problem in problems
    ]


def _at_line(problem: Problem, lists: Mapping[str, GoodList]) -> Problem:
    path, line, column = problem.place
    for deck, good in lists.items():
        # A fault of a whole file, such as its encoding, is put at its very start.
        if str(good.path) == path and (line, column) != (1, 1):
            old_line = _line_before(good, line)
            if start := max((start for start in good.starts if start <= old_line), default=0):
                return replace(problem, about=str(Key((deck, good.starts[start]))))
    return problem


def _line_before(good: GoodList, line: int) -> int:
    """Return the number that a line had in the good list, or 0 if it is part of a new card."""
    lines = _lines(good.path)
    for _, old_start, old_end, start, end in SequenceMatcher(None, good.lines, lines).get_opcodes():
        if start < line <= end:
            old_line = min(old_start + line - start, old_end)
            first = max((first for first in good.starts if first <= old_line), default=1)
            # Added lines belong to the card above them only while they are indented under it.
            added = filter(str.strip, lines[start + old_end - old_start : line])
            return old_line if all(_indent(new) > _indent(good.lines[first - 1]) for new in added) else 0
    return len(good.lines)


def _lines(path: Path) -> list[str]:
    suffix = path.suffix.lower()
    try:
        text = decode(read_bytes(path), str(path), [])[0] if suffix in (*SUFFIXES, *_DELIMITED) else ""
    except ProblemError:
        return []
    return text.split("\n") if suffix in SUFFIXES else _ROW.findall(text and f"{text}\n")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
