"""Open a user's card list as raw columns, before any role is given to them."""

from dataclasses import dataclass, field
from pathlib import Path

from rulepress.formats.nodes import Node
from rulepress.formats.spreadsheet.worksheet import Row, Worksheet
from rulepress.model.problems import Problem, ProblemError
from rulepress.read.deck import read_yaml_list
from rulepress.read.tables import TableSettings, read_sheets
from rulepress.read.tables.cards import is_total
from rulepress.read.tables.columns import ColumnNames
from rulepress.read.tables.header import HeaderFinder
from rulepress.scaffold.column import NAMED_FIELDS, Column

NESTED = "it holds lists or mappings"


@dataclass
class RawList:
    """The columns of one sheet or file, and the `read:` settings that find them again."""

    columns: list[Column]
    rows: int
    sheet: str = ""
    settings: dict[str, str | int] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)


def open_yaml(path: Path) -> RawList:
    """Read a YAML list, with a column for each key. Raises ProblemError if the file holds no list.

    Faults in values are reported later, once their key is known to be used.
    """
    problems: list[Problem] = []
    rows = read_yaml_list(path, {}, problems)
    if not rows:
        raise ProblemError(*problems)
    columns: dict[str, Column] = {}
    for number, row in enumerate(rows):
        fields: dict[str, Node] = row.value if isinstance(row.value, dict) else {}
        for key, node in fields.items():
            column = columns.setdefault(key, Column(key, key))
            if not isinstance(node.value, str):
                column.fault = NESTED if node.value else column.fault
            elif node.value.strip():
                column.cells[number] = node.value.strip()
                column.places[number] = (node.place.line, node.place.column)
    return RawList(list(columns.values()), len(rows))


def open_table(path: Path, problems: list[Problem]) -> list[RawList]:
    """Read a CSV file or a workbook, with a list for each visible, filled sheet. Raises ProblemError."""
    settings = TableSettings(designed=True)
    finder = HeaderFinder(NAMED_FIELDS, settings)
    sheets, settings = read_sheets(path, settings, finder, problems)
    return [_raw_list(sheet, settings, finder) for sheet in sheets]


def _raw_list(sheet: Worksheet, settings: TableSettings, finder: HeaderFinder) -> RawList:
    warnings: list[Problem] = []
    header, body = finder.split(sheet, settings, warnings)
    headers = header.cells if header else {}
    body = [row for row in body if row.cells != headers]
    if len(body) > 1 and any(is_total(body[-1], body[:-1], at) for at in body[-1].cells):
        body.pop()
    filled = sorted({*headers, *(at for row in body for at in row.cells)})
    names = ColumnNames(headers, filled[-1])
    columns = [_column(names.name(at), headers.get(at, ""), at, body) for at in filled]
    how: dict[str, str | int] = {
        "encoding": settings.encoding,
        "delimiter": settings.delimiter,
        "sheet": sheet.name,
    }
    how = {key: value for key, value in how.items() if value} | {"header": header.number if header else 0}
    return RawList(columns, len(body), sheet.name, how, warnings)


def _column(name: str, header: str, at: int, body: list[Row]) -> Column:
    column = Column(name, header)
    faults = []
    for row in body:
        note = row.notes.get(at)
        if at in row.cells and (note is None or note.warning):
            column.cells[row.number] = row.cells[at]
            column.places[row.number] = (row.number, at)
        elif note:
            faults.append(f"its cell in row {row.number} {note.what}")
    column.fault = faults[0] if faults and not column.cells else ""
    return column
