"""The cells of one sheet, whatever the file's format, and the settings for reading them."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field

from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError

# How many filled rows may stand above the header.
PREAMBLE = 30
# As many as Excel and LibreOffice have.
COLUMNS = 16_384
NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")


@dataclass(frozen=True)
class TableSettings:
    """The `read:` settings of a deck. What is blank or None is found from the file."""

    encoding: str = ""
    delimiter: str = ""
    sheet: str = ""
    header: int | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    place: Place | None = None


@dataclass(slots=True)
class Row:
    """A row's filled cells by column, from 1. `width` counts the blank ones too, in a text file only."""

    number: int
    cells: dict[int, str]
    width: int = 0
    # Why a cell has no usable value. That matters only if its column is used.
    faults: dict[int, str] = field(default_factory=dict)


class Worksheet:
    """The filled rows of a sheet or a text file. It refuses too much as it comes, so memory stays small."""

    def __init__(self, path: str, name: str = "", hidden: bool = False) -> None:
        self.path = path
        self.name = name
        self.hidden = hidden
        self.rows: list[Row] = []
        self._cells = self._characters = self._width = 0

    def add(self, row: Row) -> None:
        if not row.cells:
            return
        self.rows.append(row)
        self._width = max(self._width, *row.cells)
        self._count(row, len(row.cells), sum(map(len, row.cells.values())))
        if len(self.rows) > limits.CARDS + PREAMBLE + 1:
            raise self.refusal(row, f"has more than {limits.CARDS:,} rows")
        if self._width > COLUMNS or row.number * self._width > 10 * limits.VALUES:
            size = f"{row.number:,} rows and {self._width:,} columns"
            raise self.refusal(row, f"spreads over {size}", "Delete the stray cells far from the cards.")

    def fill_merged(self, merged: list[tuple[int, int, int]]) -> None:
        """Gives every row beside a merged cell (column, top, bottom) the value that the user sees."""
        numbers = [row.number for row in self.rows]
        for column, top, bottom in merged:
            start = bisect_right(numbers, top)
            if start and numbers[start - 1] == top and (value := self.rows[start - 1].cells.get(column)):
                for row in self.rows[start : bisect_right(numbers, bottom)]:
                    row.cells.setdefault(column, value)
                    self._count(row, 1, len(value))

    def refusal(self, row: Row, what: str, hint: str = "") -> ProblemError:
        subject = "this file"
        if self.name:
            subject = f"the sheet “{self.name}”"
            hint = f"{hint} If the cards are on another sheet, name it: `read: {{sheet: NAME}}`.".strip()
        place = Place(self.path, row.number, max(row.cells, default=1))
        return ProblemError(Problem(place, f"{subject} {what}, which is over the limit", hint))

    def _count(self, row: Row, cells: int, characters: int) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > limits.VALUES:
            raise self.refusal(row, f"has more than {limits.VALUES:,} filled cells")
        if self._characters > limits.SOURCE_BYTES:
            raise self.refusal(row, f"has more than {limits.SOURCE_BYTES:,} characters")


def tidy(text: str) -> str:
    """A workbook cell's text in the form that `decode` gives a whole file."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def letter(column: int) -> str:
    name = ""
    while column > 0:
        column, digit = divmod(column - 1, 26)
        name = chr(ord("A") + digit) + name
    return name


def column_number(letters: str) -> int:
    number = 0
    for char in letters.upper():
        number = number * 26 + ord(char) - ord("A") + 1
    return number


def as_setting(value: str) -> str:
    """The value as it has to be typed between the braces of `read: {...}`."""
    return (
        value
        if re.fullmatch(r"\w[\w .-]*", value)
        else "'" + " ".join(value.split()).replace("'", "''") + "'"
    )
