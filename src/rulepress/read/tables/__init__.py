"""Read card lists from CSV, TSV, XLSX and ODS files, as docs/spreadsheets.md describes."""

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
from rulepress.read.tables.names import column_field

__all__ = ["SUFFIXES", "Table", "TableSettings", "column_field", "read_sheets", "read_table"]

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Table:
    """The cards of one sheet, the settings that read them again without a guess, and the unused columns."""

    cards: Node
    settings: TableSettings
    left_out: tuple[str, ...]


def read_table(
    path: Path, settings: TableSettings, fields: Sequence[str], problems: list[Problem]
) -> Table | None:
    """Read a file's cards. Return None, with an error in `problems`, if it is unreadable."""
    with collecting(problems):
        finder = HeaderFinder(fields, settings)
        sheets, settings = read_sheets(path, settings, finder, problems)
        sheet = _choose_sheet(sheets, settings, finder, problems)
        settings = replace(settings, sheet=sheet.name or settings.sheet)
        header, body = finder.split(sheet, settings, problems)
        assignment = assign_columns(sheet.path, header, body, settings, fields, problems)
        settings = replace(settings, header=header.number if header else 0, columns=assignment.setting)
        cards = cards_of(sheet.path, header, body, assignment, settings.numeric, problems)
        return Table(cards, settings, assignment.left_out)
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
