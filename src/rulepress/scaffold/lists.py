"""Open a user's card list as raw columns, before any role is given to them."""

from dataclasses import dataclass, field
from pathlib import Path

from rulepress.formats.nodes import Node
from rulepress.formats.spreadsheet.worksheet import Row, Worksheet
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.record_files import KEY, VALUE, YAML_SUFFIXES, find_lists, read_tree
from rulepress.read.record_lists import RecordList, children
from rulepress.read.tables import SUMS, SheetTable, TableSettings, find_tables, read_sheets
from rulepress.read.tables.columns import ColumnNames
from rulepress.read.tables.header import HeaderFinder
from rulepress.read.tables.names import USUAL_FIELDS
from rulepress.scaffold.column import Column

_YAML_NOTHING = ("null", "~")


@dataclass
class RawList:
    """The columns of one table or list of records, and the `read:` settings that find them again.

    `topic` is its title, key or sheet, and `table` what `ignore` calls it. `ignored` has the reason for each
    thing beside its columns that its deck leaves out.
    """

    columns: list[Column]
    rows: int
    description: str
    topic: str = ""
    sheet: str = ""
    table: str = ""
    is_list: bool = True
    settings: dict[str, str | int | tuple[str, ...]] = field(default_factory=dict)
    ignored: dict[str, str] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)


def open_records(path: Path) -> tuple[list[RawList], list[str]]:
    """Read the lists of a YAML or JSON file, and name all else in it. Raises ProblemError if it has none.

    Faults in values are reported later, once their key is known to be used.
    """
    problems: list[Problem] = []
    root = read_tree(path, problems)
    lists, others = find_lists(root) if root else ([], [])
    if not lists:
        raise ProblemError(*problems or [Problem(Place(str(path)), "this file holds no list of cards")])
    nothing = _YAML_NOTHING if path.suffix.lower() in YAML_SUFFIXES else ()
    found = [_of_records(records, nothing) for records in lists]
    for under, _ in others:
        for records, raw in zip(lists, found, strict=True):
            if under[:-1] == records.under and KEY in children(records.rows[0]):
                raw.ignored[under[-1]] = "it is no card"
    return found, [".".join(under) for under, _ in others]


def _of_records(records: RecordList, nothing: tuple[str, ...]) -> RawList:
    # The last key says what the list is, unless it is only “cards”.
    topic = next((step for step in reversed(records.under) if step.lower() != "cards"), "")
    raw = RawList([], len(records.rows), f"“{'.'.join(records.under)}”", topic)
    if records.under:
        raw.settings["under"] = records.under
    columns: dict[str, Column] = {}
    for number, row in enumerate(records.rows):
        for key, node in children(row).items():
            column = columns.setdefault(key, Column(key, {KEY: "key", VALUE: "text"}.get(key, key)))
            if node.value in nothing:
                raw.settings["empty"] = nothing
            elif text := _words(node):
                column.cells[number] = text
                column.places[number] = (node.place.line, node.place.column)
                column.is_nested = column.is_nested or not isinstance(node.value, str)
                column.inner_keys |= _inner_keys(node)
    raw.columns = list(columns.values())
    return raw


def _words(node: Node) -> str:
    """Return a value's text, or all the texts in a list or a mapping."""
    if isinstance(node.value, str):
        return node.value.strip()
    return ", ".join(filter(None, map(_words, children(node).values())))


def _inner_keys(node: Node) -> set[str]:
    """Return the keys of a mapping or of a list's mappings. An item that is a bare text has the key ""."""
    if isinstance(node.value, list):
        return {key for item in node.value for key in _inner_keys(item)}
    return set(node.value) if isinstance(node.value, dict) else {""}


def open_table(path: Path, problems: list[Problem]) -> list[RawList]:
    """Read a spreadsheet, with a list for each table of the visible sheets. Raises ProblemError."""
    settings = TableSettings(designed=True)
    sheets, settings = read_sheets(path, settings, HeaderFinder(USUAL_FIELDS, settings), problems)
    return [
        _of_table(table, sheet, settings) for sheet in sheets if sheet.rows for table in find_tables(sheet)
    ]


def _of_table(table: SheetTable, sheet: Worksheet, settings: TableSettings) -> RawList:
    headers = table.header.cells if table.header else {}
    filled = sorted({*headers, *(at for row in table.body for at in (*row.cells, *row.notes))})
    names = ColumnNames(headers, max(filled, default=0))
    columns = [_column(names.name(at), headers.get(at, ""), at, table.body) for at in filled]
    description = f"the sheet “{sheet.name}”"
    if "table" in table.settings:
        description = f"{table.area} of {description}" if sheet.name else table.area
    raw = RawList(columns, len(table.body), description, table.title or sheet.name, sheet.name, table.name)
    how = {"encoding": settings.encoding, "delimiter": settings.delimiter, "sheet": sheet.name}
    raw.settings.update({key: value for key, value in how.items() if value} | table.settings)
    raw.is_list, raw.warnings = table.is_list, table.doubts
    if table.sums:
        raw.ignored[SUMS] = f"row {', '.join(str(row.number) for row in table.sums)} adds up the others"
    return raw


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
    column.has_unreadable_cells = bool(faults)
    return column
