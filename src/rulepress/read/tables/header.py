"""Find the row that holds the column names."""

import re
from collections.abc import Sequence
from statistics import median_low

from rulepress.formats.spreadsheet.worksheet import NUMBER, PREAMBLE, Row, Worksheet
from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.tables.columns import TableSettings
from rulepress.read.tables.names import column_field, fold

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

    def split(
        self, sheet: Worksheet, settings: TableSettings, problems: list[Problem]
    ) -> tuple[Row | None, list[Row]]:
        """Split a sheet into its header, if it has one, and the rows below."""
        rows = sheet.rows
        if not rows:
            raise ProblemError(Problem(Place(sheet.path), "this file holds no cards"))
        if settings.header is None:
            index = self._guess(sheet, problems)
        elif settings.header == 0:
            index = None
        else:
            index = next((at for at, row in enumerate(rows) if row.number == settings.header), None)
            if index is None:
                message = f"the header should be in row {settings.header}, but that row is empty"
                hint = "Correct `read: {header: ...}`, or remove it to have the header found."
                raise ProblemError(Problem(settings.place or Place(sheet.path), message, hint))
        header, body = (None, rows) if index is None else (rows[index], rows[index + 1 :])
        if len(body) > limits.CARDS:
            raise sheet.refusal(body[limits.CARDS], f"has more than {limits.CARDS:,} rows")
        return header, body

    def _has_header_shape(self, rows: list[Row], index: int) -> bool:
        """Tell whether a row is shaped like a header. One known name alone may be a card's or a title."""
        cells = rows[index].cells
        usual = median_low([len(row.cells) for row in rows[index:]])
        return (
            len(cells) * 2 > usual
            and not any(NUMBER.fullmatch(cell) for cell in cells.values())
            and all(len(row.cells) < len(cells) or index == len(row.cells) == 1 for row in rows[:index])
        )

    def _guess(self, sheet: Worksheet, problems: list[Problem]) -> int | None:
        rows = sheet.rows
        score, index = self.find(rows)
        header = rows[index]
        if score:
            wide = [row for row in rows[:index] if len(row.cells) >= max(3, len(header.cells) - 1)]
            if wide:
                message = f"this row is left out, because the header seems to be row {header.number}"
                hint = (
                    f"State where the header is: `read: {{header: {header.number}}}`, or 0 if there is none."
                )
                problems.append(Problem(Place(sheet.path, wide[0].number), message, hint, warning=True))
            return index
        usual = median_low([len(row.cells) for row in rows])
        index = next(at for at, row in enumerate(rows) if len(row.cells) * 2 > usual)
        header = rows[index]
        place = Place(sheet.path, header.number)
        below = rows[index + 1 : index + 50]
        if _labels_a_column(header, below, NUMBER) or (
            self.designed and _labels_a_column(header, below, _SENTENCE, 2)
        ):
            message = "no column name is a known one, but this row looks like the header and is read as one"
            hint = f"Confirm with `read: {{header: {header.number}}}`. If it is a card, write `header: 0`."
            problems.append(Problem(place, message, hint, warning=True))
            return index
        message = "no header was found, so every row is read as a card"
        hint = f"Confirm with `read: {{header: 0}}`, or give its row, as in `header: {header.number}`."
        problems.append(Problem(place, message, hint, warning=True))
        return None


def _labels_a_column(first: Row, rest: list[Row], pattern: re.Pattern[str], most_words: int = 40) -> bool:
    """Tell whether a row of short words stands above a column in which every cell has the pattern."""
    for cell in first.cells.values():
        if NUMBER.fullmatch(cell) or len(cell) > 40 or len(cell.split()) > most_words:
            return False
    below = ([row.cells[at] for row in rest if at in row.cells] for at in first.cells)
    return any(cells and all(map(pattern.fullmatch, cells)) for cells in below)
