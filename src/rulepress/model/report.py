"""Define the report that a command returns."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rulepress.model.problems import Problem, has_errors


class Written(NamedTuple):
    """A PDF of a build. `changed` is false when the file was already right."""

    path: Path
    pages: int
    changed: bool


class Completeness(NamedTuple):
    """The counts of a catalog's entries, by state."""

    game: str
    language: str
    total: int
    translated: int
    missing: int
    outdated: int
    wrong: int


class Recommended(NamedTuple):
    """A PDF that a player should print, if they have its language and paper. `game` is the game's name."""

    game: str
    language: str
    paper: str
    path: Path
    is_two_sided: bool


@dataclass
class Report:
    """The result of a run. `problems` holds warnings too, and `notes` are other lines for the user.

    `advice` has the lines that stay true for as long as the sources do, so a skipped build repeats them.
    """

    files: list[Written] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    languages: list[Completeness] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    recommended: list[Recommended] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)

    def extend(self, other: "Report") -> None:
        self.files += other.files
        self.problems = list(dict.fromkeys((*self.problems, *other.problems)))
        self.languages += other.languages
        self.notes += other.notes
        self.advice += other.advice
        self.recommended += other.recommended


def counted(count: int, noun: str) -> str:
    """Write a count with its English noun, as in “1 card” or “3 cards”."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
