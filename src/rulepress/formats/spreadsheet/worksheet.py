"""The cells of one sheet, whatever the file's format, and the settings for reading them."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.model.spans import Span

# How many filled rows may stand above the header.
PREAMBLE = 30
# As many as Excel and LibreOffice have.
COLUMNS = 16_384
NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")


@dataclass(frozen=True)
class SheetSettings:
    """How to read a file's cells. A blank setting is detected from the file.

    `place` is where the user typed the settings, and `language` chooses the separators in numbers.
    """

    encoding: str = ""
    delimiter: str = ""
    sheet: str = ""
    place: Place | None = None
    language: str = "en"


class CellNote(NamedTuple):
    """A reason why a cell may not print as the sheet shows it, reported only if its column is used."""

    what: str
    hint: str = "Open the file in a spreadsheet program, see that the cell shows a value, and save it."
    warning: bool = False


_SAVE_PICTURE = "Save the picture as a file in the game's art/ folder, and type the file's name in the cell."
PICTURE_IN_CELL = CellNote("holds a picture, and pictures are not read from workbooks", _SAVE_PICTURE)
PICTURE_OVER_CELL = PICTURE_IN_CELL._replace(warning=True)
NOT_CALCULATED = CellNote("has a formula whose value was not saved")


class CellRange(NamedTuple):
    """A rectangle of cells, with its first and last columns and rows."""

    left: int
    top: int
    right: int
    bottom: int


@dataclass(slots=True)
class Row:
    """A row's filled cells by column, from 1. `width` counts the blank ones too, in a text file only."""

    number: int
    cells: dict[int, str]
    width: int = 0
    notes: dict[int, CellNote] = field(default_factory=dict)
    # The bare number, where the cell shows it with words or separators, or hides it.
    numbers: dict[int, str] = field(default_factory=dict)
    # The last column of each cell that is merged with those to its right.
    spans: dict[int, int] = field(default_factory=dict)
    # In a text file, a row has several lines if a cell does.
    lines: int = 1
    # In a text file, where the row starts, and all its cells as typed, with their quotes and spaces.
    start: int = 0
    typed: Sequence[str] = ()

    def follows(self, above: "Row") -> bool:
        """Tell whether no blank row lies between the two."""
        return self.number == above.number + above.lines

    def only(self, columns: Sequence[int]) -> "Row":
        """Return the row with just these of its filled cells. A note may be about a cell with no text."""
        cells = {at: self.cells[at] for at in columns}
        numbers = {at: self.numbers[at] for at in columns if at in self.numbers}
        return Row(self.number, cells, self.width, self.notes, numbers, self.spans, self.lines)


class Worksheet:
    """The filled rows of a sheet or a text file. Limits are checked row by row, so memory stays small."""

    def __init__(self, path: str, name: str = "", hidden: bool = False) -> None:
        self.path = path
        self.name = name
        self.hidden = hidden
        self.rows: list[Row] = []
        # Where each filled cell is written, by row and column. A workbook lists only the merged ones.
        self.written: dict[tuple[int, int], Span] = {}
        self._cells = self._characters = self._width = self._visits = 0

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

    def span_of(self, row: int, column: int) -> Span | None:
        """Return where a filled cell is written."""
        if (row, column) in self.written or not self.name:
            return self.written.get((row, column))
        return Span(self.path, "workbook", 0, 0, cell=f"{self.name}!{letter(column)}{row}")

    def rows_in(self, area: CellRange) -> list[Row]:
        number = attrgetter("number")
        rows = self.rows[
            bisect_left(self.rows, area.top, key=number) : bisect_right(self.rows, area.bottom, key=number)
        ]
        self._visits += sum(len(row.cells) + 1 for row in rows)
        if self._visits > 20 * limits.VALUES:
            raise self.refusal(rows[0], "has too many merged or specially formatted cells")
        return rows

    def fill_merged(self, merged: list[CellRange]) -> None:
        """Drop the values that merged cells cover, and give each row the one that the user sees."""
        for area in merged:
            for row in self.rows_in(area):
                first = area.left + 1 if row.number == area.top else area.left
                for held in (row.cells, row.notes, row.numbers):
                    for column in [column for column in held if first <= column <= area.right]:
                        del held[column]
        self.rows = [row for row in self.rows if row.cells]
        for area in merged:
            rows = self.rows_in(area)
            if rows and rows[0].number == area.top and (value := rows[0].cells.get(area.left)):
                if area.right > area.left:
                    rows[0].spans[area.left] = area.right
                for row in rows[1:]:
                    row.cells[area.left] = value
                    if span := self.span_of(area.top, area.left):
                        self.written[row.number, area.left] = span
                    if area.left in rows[0].numbers:
                        row.numbers[area.left] = rows[0].numbers[area.left]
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
    """Normalize the accents and line ends of a workbook cell's text, and strip it."""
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
    """Quote a value, if needed, for use between the braces of `read: {...}`."""
    return (
        value
        if re.fullmatch(r"\w[\w .-]*", value)
        else "'" + " ".join(value.split()).replace("'", "''") + "'"
    )
