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

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)

    def extend(self, other: "Report") -> None:
        self.files += other.files
        self.problems = list(dict.fromkeys((*self.problems, *other.problems)))
        self.languages += other.languages
        self.notes += other.notes
        self.advice += other.advice


def counted(count: int, noun: str) -> str:
    """Write a count with its English noun, as in “1 card” or “3 cards”."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
