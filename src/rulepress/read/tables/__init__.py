"""Read card lists from CSV, TSV, XLSX and ODS files, as docs/reference/spreadsheets.md describes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulepress.formats.nodes import Node
from rulepress.formats.spreadsheet.delimited import read_delimited
from rulepress.formats.spreadsheet.worksheet import Worksheet, as_setting
from rulepress.formats.text import read_bytes
from rulepress.model.problems import Place, Problem, ProblemError, collecting
from rulepress.read.tables.cards import cards_of
from rulepress.read.tables.columns import TableSettings, assign_columns
from rulepress.read.tables.header import HeaderFinder
from rulepress.read.tables.layout import SheetTable, find_tables
from rulepress.read.tables.names import column_field
from rulepress.read.tables.selection import mixed_tables, select_rows, unread_tables
from rulepress.read.tables.sums import SUMS

__all__ = [
    "SUFFIXES",
    "SUMS",
    "SheetTable",
    "Table",
    "TableSettings",
    "column_field",
    "find_tables",
    "read_sheets",
    "read_table",
]

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Table:
    """The cards of one sheet, the settings that read them again without a guess, and the unused columns.

    `sheet_tables` has a warning for each of the sheet's tables, or None if this deck reads or ignores it.
    """

    cards: Node
    settings: TableSettings
    left_out: tuple[str, ...]
    sheet_tables: dict[Place, Problem | None]


def read_table(
    path: Path, settings: TableSettings, fields: Sequence[str], problems: list[Problem]
) -> Table | None:
    """Read a file's cards. Return None, with an error in `problems`, if it is unreadable."""
    with collecting(problems):
        finder = HeaderFinder(fields, settings)
        sheets, settings = read_sheets(path, settings, finder, problems)
        sheet = _choose_sheet(sheets, settings, finder, problems)
        settings = replace(settings, sheet=sheet.name or settings.sheet)
        selection = select_rows(sheet, settings, finder, problems)
        header, body = selection.header, selection.body
        assignment = assign_columns(sheet.path, header, body, settings, fields, problems)
        problems += [] if selection.table else mixed_tables(selection, set(assignment.columns.values()))
        cards = cards_of(sheet, header, body, assignment, settings, problems)
        heading = selection.heading
        settings = replace(settings, header=heading[0].number if heading else 0, columns=assignment.setting)
        if len(heading) > 1:
            settings = replace(settings, header_rows=len(heading))
        return Table(cards, settings, assignment.left_out, unread_tables(selection, settings))
    return None


def read_sheets(
    path: Path, settings: TableSettings, finder: HeaderFinder, problems: list[Problem]
) -> tuple[list[Worksheet], TableSettings]:
    """Return the sheets that may hold cards, and the settings as detected. Raises ProblemError."""
    data = read_bytes(path)
    if data.startswith(_OLD_OFFICE):
        message = "this workbook has a password, or is in the old XLS format"
        raise ProblemError(Problem(Place(str(path)), message, "Save it as XLSX, without a password."))
    if data.startswith(_ZIP) or path.suffix.lower() in (".xlsx", ".ods"):
        from rulepress.formats.spreadsheet.workbook import read_workbook

        return read_workbook(data, str(path), settings), settings
    sheet, settings = read_delimited(data, str(path), settings, finder.find, problems)
    return [sheet], settings


def _choose_sheet(
    filled: list[Worksheet], settings: TableSettings, finder: HeaderFinder, problems: list[Problem]
) -> Worksheet:
    best = max(filled, key=lambda sheet: min(finder.find(sheet.rows)[0], 2))
    if len(filled) > 1 and not settings.sheet:
        others = ", ".join([f"“{sheet.name}”" for sheet in filled if sheet is not best][:12])
        message = f"only the sheet “{best.name}” is read, not {others}"
        hint = f"Name the sheet: `read: {{sheet: {as_setting(best.name)}}}`."
        problems.append(Problem(Place(best.path), message, hint, warning=True))
    return best
