"""Read the sheets of an ODS workbook, which stores each cell's text as it is shown."""

from collections.abc import Callable

from rulepress.formats.spreadsheet.archive import Archive, Attributes, unprefixed
from rulepress.formats.spreadsheet.number_formats import shown_number
from rulepress.formats.spreadsheet.worksheet import (
    COLUMNS,
    NOT_CALCULATED,
    NUMBER,
    PICTURE_OVER_CELL,
    CellNote,
    CellRange,
    Row,
    Worksheet,
    tidy,
)
from rulepress.model import limits

_CELLS = ("table-cell", "covered-table-cell")
_IN_TEXT = {"line-break": "\n", "tab": "\t"}
_PARAGRAPHS = ("p", "h")


def read_ods(archive: Archive, wanted: Callable[[Worksheet], bool]) -> list[Worksheet]:
    """List every sheet, and read the cells of the wanted ones."""
    content = _OdsParser(archive, wanted)
    archive.parse("content.xml", content.start, content.end, content.text)
    return content.sheets


class _OdsParser:
    """A parser of `content.xml`, which fills one Worksheet for each table."""

    def __init__(self, archive: Archive, wanted: Callable[[Worksheet], bool]) -> None:
        self.archive, self.wanted = archive, wanted
        self.sheets: list[Worksheet] = []
        self._hidden_styles: set[str] = set()
        self._style = ""
        self._merged: list[CellRange] = []
        self._row = Row(1, {})
        self._repeat = self._column = 1
        self._cell: Attributes | None = None
        self._parts: list[str] = []
        self._in_paragraph = False
        self._filled_cells = 0
        # How deep we are in something to pass over: an unwanted sheet, a comment, a drawing.
        self._skipping = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if self._skipping:
            self._skipping += 1
        elif self._cell is not None:
            self._start_in_cell(tag, attributes)
        elif tag in _CELLS:
            self._cell = unprefixed(attributes)
        elif tag == "table-row":
            self._repeat = max(1, int(unprefixed(attributes).get("number-rows-repeated", 1)))
            self._column = 1
        elif tag == "table":
            self._start_sheet(unprefixed(attributes))
        elif tag in ("shapes", "dde-links", "tracked-changes"):
            self._skipping = 1
        elif tag == "style":
            self._style = unprefixed(attributes).get("name", "")
        elif tag == "table-properties" and unprefixed(attributes).get("display") == "false":
            self._hidden_styles.add(self._style)

    def end(self, tag: str) -> None:
        if self._skipping:
            self._skipping -= 1
        elif self._cell is not None:
            if tag in _CELLS:
                self._end_cell(self._cell, covered=tag != "table-cell")
            elif tag in _PARAGRAPHS:
                self._in_paragraph = False
                self._parts.append("\n")
        elif tag == "table-row":
            self._end_row()
        elif tag == "table":
            self.sheets[-1].fill_merged(self._merged)

    def text(self, data: str) -> None:
        if self._in_paragraph and not self._skipping:
            self._parts.append(data)

    def _start_sheet(self, attributes: Attributes) -> None:
        name = tidy(attributes.get("name", "")) or f"Sheet{len(self.sheets) + 1}"
        self.sheets.append(
            Worksheet(self.archive.path, name, attributes.get("style-name") in self._hidden_styles)
        )
        if len(self.sheets) > limits.CARDS:
            raise self.archive.refusal(f"has more than {limits.CARDS:,} sheets")
        self._row, self._merged = Row(1, {}), []
        self._skipping = 0 if self.wanted(self.sheets[-1]) else 1

    def _start_in_cell(self, tag: str, attributes: Attributes) -> None:
        if tag in _PARAGRAPHS:
            self._in_paragraph = True
        elif not self._in_paragraph or tag in ("annotation", "frame", "ruby-text"):
            if tag == "frame" and not self._in_paragraph:
                self._row.notes[self._column] = PICTURE_OVER_CELL
            self._skipping = 1
        elif tag == "s":
            spaces = max(1, int(unprefixed(attributes).get("c", 1)))
            self.archive.count_text(spaces)
            self._parts.append(" " * spaces)
        elif tag in _IN_TEXT:
            self._parts.append(_IN_TEXT[tag])

    def _end_cell(self, cell: Attributes, covered: bool) -> None:
        text, note = (
            ("", None) if covered else _display_text(cell, tidy("".join(self._parts)), bool(self._parts))
        )
        self._cell = None
        self._parts.clear()
        first = self._column
        self._column += max(1, int(cell.get("number-columns-repeated", 1)))
        if (
            cell.get("value-type") == "float"
            and "value" in cell
            and not covered
            and not NUMBER.fullmatch(text)
        ):
            self._row.numbers[first] = shown_number(cell["value"])
        if not text:  # blank cells are repeated to the sheet's edge, and cost nothing
            return
        if self._column > COLUMNS + 1:
            raise self.sheets[-1].refusal(self._row, f"has more than {COLUMNS:,} columns")
        for column in range(first, self._column):
            self._row.cells[column] = text
            self._row.notes.pop(column, None)  # a picture beside a text is no loss
            if note:
                self._row.notes[column] = note
        height, width = (max(1, int(cell.get(f"number-{way}-spanned", 1))) for way in ("rows", "columns"))
        if height > 1 or width > 1:
            top = self._row.number
            self._merged.append(CellRange(first, top, first + width - 1, top + height - 1))

    def _end_row(self) -> None:
        row = self._row
        if row.cells:
            if self._repeat > limits.CARDS:
                raise self.sheets[-1].refusal(row, f"has more than {limits.CARDS:,} rows")
            for number in range(row.number, row.number + self._repeat):
                self.sheets[-1].add(Row(number, dict(row.cells), 0, dict(row.notes), dict(row.numbers)))
            # Repeats cost the file nothing, so they are bounded over all sheets too.
            self._filled_cells += self._repeat * len(row.cells)
            if self._filled_cells > limits.VALUES:
                raise self.archive.refusal(f"has more than {limits.VALUES:,} filled cells")
        self._row = Row(row.number + self._repeat, {})


def _display_text(cell: Attributes, text: str, has_paragraph: bool) -> tuple[str, CellNote | None]:
    """Return a cell's text and any note on it. Scripts often store only a value, which is then formatted."""
    if cell.get("value-type") == "error":
        return text or "#", CellNote(f"shows the error {text[:20]}".strip())
    if "value" in cell and (
        not has_paragraph or text == "###" or (text == cell["value"] and text.endswith(".0"))
    ):
        return shown_number(cell["value"], "0.##%" if cell.get("value-type") == "percentage" else ""), None
    stored = cell.get("string-value") or cell.get("date-value") or cell.get("time-value")
    text = text or tidy(stored or cell.get("boolean-value", "").upper())
    if not text and "formula" in cell and not has_paragraph and "string-value" not in cell:
        return "=", NOT_CALCULATED
    return text, None
