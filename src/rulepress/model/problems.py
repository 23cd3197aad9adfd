"""Define errors and warnings about the user's files, and the exceptions for wrong calls.

Problems travel one way: a step adds them to the list that it was given. A step that cannot go on raises
ProblemError, and `collecting` puts those problems in the list too.
"""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rulepress.model.keys import Key

# The only error that has a code, so that the commands that print can show just a few of them.
MISSING_TRANSLATION = "missing-translation"


class Place(NamedTuple):
    """A position in a file, counted from 1. In a spreadsheet, the row and the column."""

    path: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{shown_path(self.path)}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    """An error or a warning. `about` is the key of the card or section, such as `cards/well`.

    A warning with a `code` can be silenced with `allow`, by an author who means it.
    Typesetting adds the key of the piece or document that it is `found_on`, and as `causes` the keys of the
    texts whose shortening can mend it.
    """

    place: Place
    message: str
    hint: str = ""
    about: str = ""
    language: str = ""
    warning: bool = False
    code: str = ""
    found_on: str = field(default="", compare=False, repr=False)
    causes: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @property
    def key(self) -> Key:
        """The key of what the problem is about.

        `about` is its spelling, for messages and calling programs.
        """
        return Key.parse(self.about)

    def __str__(self) -> str:
        context = ", ".join(part for part in (self.about, self.language) if part)
        line = f"{self.place}: {'warning: ' if self.warning else ''}{self.message}"
        if context:
            line += f" [{context}]"
        hints = self.hint.splitlines()
        if self.warning and self.code:
            hints.append(f"If this is meant, add `allow: [{self.code}]` to game.yaml.")
        return printable(line) + "".join(f"\n    {printable(part)}" for part in hints)


class ProblemError(Exception):
    """The problems that keep a step from going on."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(Exception):
    """A wrong call: an unknown game, or options that cannot work together."""


class SetupError(Exception):
    """A fault of the machine: a missing library, a full disk, a locked file."""


@contextmanager
def collecting(problems: list[Problem]) -> Iterator[None]:
    """Catch a ProblemError that ends the block, and add its problems to the list."""
    try:
        yield
    except ProblemError as error:
        problems += error.problems


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(not problem.warning for problem in problems)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """Return a hint that names the nearest choice, or all of them when there are few."""
    known = list(choices)
    if near := difflib.get_close_matches(word.lower(), known, n=1):
        return f"Did you mean “{near[0]}”?"
    return f"Choose from: {', '.join(known)}." if 0 < len(known) <= 16 else ""


def shown_path(path: str | Path) -> str:
    """Return the path as the user would type it from the current folder."""
    try:
        return str(Path(path).relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def printable(text: str) -> str:
    """Escape control characters. Messages quote other people's files, which must not drive the terminal."""
    return "".join(char if char.isprintable() or char == "\xa0" else repr(char)[1:-1] for char in text)
