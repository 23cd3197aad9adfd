"""Read the sheets of an XLSX workbook, with each cell as Excel shows it."""

import re
from collections.abc import Callable

from rulepress.formats.spreadsheet.archive import Archive, Attributes
from rulepress.formats.spreadsheet.format_codes import UnknownFormatError, shown_text
from rulepress.formats.spreadsheet.number_formats import is_cut_short, shown_number
from rulepress.formats.spreadsheet.worksheet import (
    COLUMNS,
    NOT_CALCULATED,
    PICTURE_IN_CELL,
    PICTURE_OVER_CELL,
    CellNote,
    CellRange,
    Row,
    Worksheet,
    column_number,
    tidy,
)
from rulepress.formats.spreadsheet.xlsx_parts import (
    BookParser,
    DrawingParser,
    TextParser,
    of_kind,
    relations_of,
)
from rulepress.model import limits

_CELL = re.compile(r"\$?([A-Za-z]{1,3})\$?(\d+)")
_BARE_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_PICTURE_FORMULA = re.compile(r'(?:_xlfn\.|.*DUMMYFUNCTION\(")?(?:IMAGE|DISPIMG)\(', re.IGNORECASE)
_TYPE_IT = "Choose a plain number format for the cell, or type what it should show as a text."
_NEVER_CALCULATED = CellNote(
    "has a formula that was never calculated",
    "Open the file in a spreadsheet program, recalculate (Ctrl+Shift+F9 in LibreOffice), and save it.",
)
_MAYBE_NOT_CALCULATED = CellNote(
    "has a formula that gives 0, and may never have been calculated", _NEVER_CALCULATED.hint, True
)
_CONDITIONAL = CellNote(
    "is printed without the number format that conditional formatting may give it", _TYPE_IT, True
)


def read_xlsx(archive: Archive, wanted: Callable[[Worksheet], bool], language: str) -> list[Worksheet]:
    """List every sheet, and read the cells of the wanted ones."""
    main = of_kind(relations_of(archive, ""), "officeDocument") or "xl/workbook.xml"
    relations = relations_of(archive, main)
    book = BookParser(language)
    archive.parse(main, book.start)
    if styles := of_kind(relations, "styles"):
        archive.parse(styles, book.start, book.end)
    strings = TextParser(archive)
    if (shared := of_kind(relations, "sharedStrings")) and shared in archive:
        archive.parse(shared, strings.start, strings.end, strings.text)
    sheets = []
    for entry in book.sheets:
        sheet = Worksheet(archive.path, tidy(entry["name"]), entry.get("state", "visible") != "visible")
        sheets.append(sheet)
        if wanted(sheet):
            member = relations[entry["id"]][1]
            parser = _SheetParser(archive, sheet, book, strings.shared)
            archive.parse(member, parser.start, parser.end, parser.text)
            parser.finish()
            _note_pictures(archive, member, sheet)
    return sheets


def _note_pictures(archive: Archive, member: str, sheet: Worksheet) -> None:
    """Note each picture over an empty cell, since it is meant as that cell's value."""
    drawing = DrawingParser()
    if (name := of_kind(relations_of(archive, member), "drawing")) and name in archive:
        archive.parse(name, drawing.start, text=drawing.text)
    rows = {row.number: row for row in sheet.rows}
    for number, column in drawing.pictures:
        if number in rows and column not in rows[number].cells:
            rows[number].notes[column] = PICTURE_OVER_CELL


def _cell_ranges(references: str) -> list[CellRange]:
    found = []
    for reference in references.split():
        if corners := [(column_number(letters), int(row)) for letters, row in _CELL.findall(reference)]:
            found.append(CellRange(*corners[0], *corners[-1]))
    return found


class _SheetParser(TextParser):
    """A parser of one sheet's cells, which fills a Worksheet."""

    def __init__(self, archive: Archive, sheet: Worksheet, book: BookParser, shared: list[str]) -> None:
        super().__init__(archive)
        self.sheet, self.book, self.shared = sheet, book, shared
        self._merged: list[CellRange] = []
        self._conditional: list[CellRange] = []
        self._rule_areas: list[CellRange] = []
        # The formulas that store 0, and whether any other stores something else.
        self._zeros: list[tuple[Row, int]] = []
        self._has_results = False
        self._row = Row(0, {})
        self._column = 0
        self._cell: Attributes = {}
        self._formula: str | None = None
        self._in_formula = self._stored = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            address = _CELL.match(attributes.get("r", ""))
            self._column = column_number(address[1]) if address else self._column + 1
            self._cell, self._formula, self._stored = attributes, None, False
            self._parts.clear()
        elif tag == "row":
            self._row = Row(max(1, int(attributes.get("r", self._row.number + 1))), {})
            self._column = 0
        elif tag == "f":
            self._formula, self._in_formula = "", True
        elif tag == "mergeCell" and len(self._merged) < limits.VALUES:
            self._merged += _cell_ranges(attributes.get("ref", ""))
        elif tag == "conditionalFormatting":
            self._rule_areas = _cell_ranges(attributes.get("sqref", ""))
        elif tag == "cfRule" and "dxfId" in attributes:
            style = int(attributes["dxfId"])
            if any(self.book.conditional[style : style + 1]):
                self._conditional += self._rule_areas
                self._rule_areas = []
        else:
            self._stored = self._stored or tag in ("v", "is")
            super().start(tag, attributes)

    def text(self, data: str) -> None:
        if self._in_formula:
            self._formula = data
        else:
            super().text(data)

    def end(self, tag: str) -> None:
        self._in_formula = False
        if tag == "c":
            self._end_cell()
        elif tag == "row":
            self.sheet.add(self._row)
        else:
            super().end(tag)

    def finish(self) -> None:
        """Apply what is known only after the cells: uncalculated formulas, conditional formats and merges."""
        if self.book.calculates_on_load:
            for row, column in self._zeros:
                row.notes[column] = _MAYBE_NOT_CALCULATED if self._has_results else _NEVER_CALCULATED
        for area in self._conditional:
            for row in self.sheet.rows_in(area):
                for column, text in row.cells.items():
                    if area.left <= column <= area.right and (
                        column in row.numbers or _BARE_NUMBER.fullmatch(text)
                    ):
                        row.notes.setdefault(column, _CONDITIONAL)
        self.sheet.fill_merged(self._merged)

    def _end_cell(self) -> None:
        stored, kind = self._take(), self._cell.get("t", "n")
        if self._formula is not None and stored == "0" and kind == "n":
            self._zeros.append((self._row, self._column))
        elif self._formula is not None and stored:
            self._has_results = True
        if note := self._cell_note(stored, kind):
            self._row.notes[self._column] = note
            text = "" if note.warning else stored or "="
        else:
            text = self._display_text(stored, kind) if stored else ""
        if text and self._column > COLUMNS:
            raise self.archive.refusal(f"has more than {COLUMNS:,} columns")
        if text:
            self._row.cells[self._column] = text

    def _cell_note(self, stored: str, kind: str) -> CellNote | None:
        if kind == "e" and "vm" in self._cell and stored == "#VALUE!":
            return PICTURE_IN_CELL
        if self._formula and _PICTURE_FORMULA.match(self._formula):
            return PICTURE_IN_CELL if kind == "e" or stored else PICTURE_OVER_CELL
        if kind == "e" and stored:
            return CellNote(f"shows the error {stored[:20]}")
        # A formula may well give an empty text, but then that is stored.
        if self._formula is not None and not stored and not (self._stored and kind in ("str", "inlineStr")):
            return NOT_CALCULATED
        return None

    def _display_text(self, stored: str, kind: str) -> str:
        if kind == "b":
            return "FALSE" if stored == "0" else "TRUE"
        if kind == "d":
            return stored.removesuffix("Z").removesuffix("T00:00:00").replace("T", " ")
        code = self.book.format_code(int(self._cell.get("s", 0)))
        if kind == "n":
            return self._number(stored, code)
        text = self.shared[int(stored)] if kind == "s" else stored
        return shown_text(text, code) if code and text else text

    def _number(self, stored: str, code: str) -> str:
        row, column, book = self._row, self._column, self.book
        if not code and stored.isdecimal() and stored[0] != "0" and len(stored) < 12:
            return stored  # by far the most usual number
        try:
            text = shown_number(stored, code, book.language, book.from_1904)
            english = text if book.language == "en" else shown_number(stored, code, "en", book.from_1904)
        except UnknownFormatError:
            text, english = shown_number(stored, "", book.language), ""
            row.notes[column] = CellNote(f"is printed as {text}, without its format `{code}`", _TYPE_IT, True)
        if is_cut_short(stored, code):
            what = f"is printed as {text}, and the sheet may show fewer decimals"
            row.notes[column] = CellNote(what, "Give the cell a number format, or round it.", True)
        if text != english or not _BARE_NUMBER.fullmatch(english):
            row.numbers[column] = english if _BARE_NUMBER.fullmatch(english) else shown_number(stored)
        return text
