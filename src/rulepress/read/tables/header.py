"""Find the row that holds the column names."""

import re
from collections.abc import Sequence
from statistics import median_low

from rulepress.formats.spreadsheet.worksheet import NUMBER, PREAMBLE, Row
from rulepress.model.names import fold
from rulepress.model.problems import Place, Problem
from rulepress.read.tables.columns import TableSettings
from rulepress.read.tables.names import USUAL_FIELDS, column_field

_SENTENCE = re.compile(r"(?:\S+\s+){4}.+", re.DOTALL)


class HeaderFinder:
    """A search for the header row, by the usual column names and those in the user's settings."""

    def __init__(self, fields: Sequence[str], settings: TableSettings) -> None:
        self.fields = fields
        self.designed = settings.designed
        self.given = {fold(name): field for field, name in settings.columns.items() if len(fold(name)) > 1}
        self.given.pop("none", None)

    def score(self, row: Row) -> int:
        """Count the fields that the row names."""
        names = [cell for cell in list(row.cells.values())[:200] if len(cell) <= 80]
        return len(
            {self.given.get(fold(name)) or column_field(name, self.fields, self.designed) for name in names}
            - {None}
        )

    def find(self, rows: list[Row]) -> tuple[int, int]:
        """Return the score and index of the likeliest header. A score of 0 means that there is none."""
        rows = rows[: PREAMBLE + 1]
        best = (0, 0, 0)
        for index, row in enumerate(rows):
            score = self.score(row)
            if score > 1 or (score and self._has_header_shape(rows, index)):
                best = max(best, (score, len(row.cells), -index))
        return best[0], -best[2]

    def _has_header_shape(self, rows: list[Row], index: int) -> bool:
        """Tell whether a row is shaped like a header. One known name alone may be a card's or a title."""
        cells = rows[index].cells
        usual = median_low([len(row.cells) for row in rows[index:]])
        return (
            len(cells) * 2 > usual
            and not any(NUMBER.fullmatch(cell) for cell in cells.values())
            and all(len(row.cells) < len(cells) or index == len(row.cells) == 1 for row in rows[:index])
        )

    def guess(self, rows: list[Row]) -> int | None:
        """Return the index of the header: by its names, or else by what stands below it."""
        score, index = self.find(rows)
        if score:
            return index
        index = _first_full_row(rows)
        header, below = rows[index], rows[index + 1 : index + 50]
        is_header = _labels_a_column(header, below, NUMBER) or (
            self.designed and _labels_a_column(header, below, _SENTENCE, 2)
        )
        return index if is_header else None

    def locate(self, path: str, rows: list[Row], problems: list[Problem]) -> int | None:
        """Return the index of the header, with a warning unless it has known names."""
        index = self.guess(rows)
        if index is None:
            number = rows[_first_full_row(rows)].number
            message = "no header was found, so every row is read as a card"
            hint = f"Confirm with `read: {{header: 0}}`, or give its row, as in `header: {number}`."
            problems.append(Problem(Place(path, number), message, hint, warning=True))
        elif not self.find(rows)[0]:
            number = rows[index].number
            message = "no column name is a known one, but this row looks like the header and is read as one"
            hint = f"Confirm with `read: {{header: {number}}}`. If it is a card, write `header: 0`."
            problems.append(Problem(Place(path, number), message, hint, warning=True))
        return index


USUAL_HEADER = HeaderFinder(USUAL_FIELDS, TableSettings(designed=True))


def _first_full_row(rows: list[Row]) -> int:
    usual = median_low([len(row.cells) for row in rows])
    return next(at for at, row in enumerate(rows) if len(row.cells) * 2 > usual)


def _labels_a_column(first: Row, rest: list[Row], pattern: re.Pattern[str], most_words: int = 40) -> bool:
    """Tell whether a row of short words stands above a column in which every cell has the pattern."""
    for cell in first.cells.values():
        if NUMBER.fullmatch(cell) or len(cell) > 40 or len(cell.split()) > most_words:
            return False
    below = ([row.cells[at] for row in rest if at in row.cells] for at in first.cells)
    return any(cells and all(map(pattern.fullmatch, cells)) for cells in below)
