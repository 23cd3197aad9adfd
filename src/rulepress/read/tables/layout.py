"""Find the tables of a sheet: each one's title, header, cards and sums, and the name that selects it."""

from collections import Counter
from dataclasses import dataclass, field

from rulepress.formats.spreadsheet.worksheet import NUMBER, Row, Worksheet, letter
from rulepress.model.names import fold
from rulepress.model.problems import Place, Problem
from rulepress.read.tables.blocks import MOST_CAPTIONS, cut_into_blocks
from rulepress.read.tables.groups import are_one_header, is_label, joined_header
from rulepress.read.tables.header import USUAL_HEADER
from rulepress.read.tables.names import usual_field
from rulepress.read.tables.sums import split_sums


@dataclass
class SheetTable:
    """A block of filled cells. `rows` has them all, and `heading` the one or two of the header.

    `settings` are those of `read` that find it again, and `doubts` warn of a header that is a guess.
    """

    path: str
    rows: list[Row]
    heading: list[Row] = field(default_factory=list)
    body: list[Row] = field(default_factory=list)
    sums: list[Row] = field(default_factory=list)
    title: str = ""
    name: str = ""
    is_list: bool = False
    settings: dict[str, str | int] = field(default_factory=dict)
    doubts: list[Problem] = field(default_factory=list)

    @property
    def header(self) -> Row | None:
        return one_header(self.heading)

    @property
    def place(self) -> Place:
        return Place(self.path, self.rows[0].number, min(self.rows[0].cells))

    @property
    def area(self) -> str:
        """The range of its cells, such as E2:F5."""
        columns = {at for row in self.rows for at in row.cells}
        corners = (
            f"{letter(min(columns))}{self.rows[0].number}",
            f"{letter(max(columns))}{self.rows[-1].number}",
        )
        return ":".join(dict.fromkeys(corners))

    @property
    def names(self) -> list[str]:
        """What a setting may call it: its title, and its columns' names or else its first cells."""
        cells = (self.header or self.rows[0]).cells.values()
        return [name for name in (self.title, *cells) if fold(name) and not NUMBER.fullmatch(name)]


def find_tables(sheet: Worksheet) -> list[SheetTable]:
    """Return the sheet's tables in reading order. Every filled cell is in one of them.

    No deck has a say in this, so that all the decks of one sheet see the same tables.
    """
    tables = [table for block in cut_into_blocks(sheet.rows) for table in _tables(sheet.path, block)]
    uses = Counter(name for table in tables for name in set(map(fold, table.names)))
    for number, table in enumerate(tables, 1):
        own = (name for name in table.names if uses[fold(name)] == 1 and len(name) <= 60)
        table.name = next(own, str(number))
        if len(tables) > 1:
            table.settings["table"] = table.name
        if len(tables) == 1 or not table.heading:
            table.settings["header"] = table.heading[0].number if table.heading else 0
        if len(table.heading) > 1:
            table.settings["header-rows"] = len(table.heading)
    if not any(table.is_list for table in tables) and tables:
        max(tables, key=lambda table: sum(len(row.cells) for row in table.body)).is_list = True
    return tables


def tables_named(tables: list[SheetTable], name: str) -> list[SheetTable]:
    """Return the tables that a setting may mean: by title, or else by a column's name, or else by number."""
    return (
        [table for table in tables if table.title and fold(table.title) == fold(name)]
        or [table for table in tables if fold(name) in map(fold, table.names)]
        or [table for number, table in enumerate(tables, 1) if name == str(number)]
    )


def one_header(heading: list[Row]) -> Row | None:
    return joined_header(*heading) if len(heading) > 1 else heading[0] if heading else None


def without_repeats(body: list[Row], heading: list[Row]) -> list[Row]:
    """Drop the rows that repeat the header for a new page."""
    return [row for row in body if len(row.cells) < 2 or all(row.cells != top.cells for top in heading)]


def _tables(path: str, rows: list[Row]) -> list[SheetTable]:
    """Return a block's table, and before it whatever stands above its header and is no title."""
    doubts: list[Problem] = []
    index = USUAL_HEADER.locate(path, rows, doubts)
    if index is None:
        body, sums = split_sums(rows)
        is_list = len(body) > 2 and not all(is_label(cell) or NUMBER.fullmatch(cell) for cell in _cells(body))
        return [SheetTable(path, rows, [], body, sums, is_list=is_list, doubts=doubts)]
    start, end = index, index + 1
    if index and are_one_header(rows[index - 1], rows[index]):
        start -= 1
    elif end + 1 < len(rows) and are_one_header(rows[index], rows[end]):
        end += 1
    top = start
    while top > max(0, start - MOST_CAPTIONS) and len(rows[top - 1].cells) == 1:
        top -= 1
    heading = rows[start:end]
    body, sums = split_sums(without_repeats(rows[end:], heading))
    captions = _cells(rows[top:start])
    title = next(filter(is_label, reversed(captions)), captions[0] if captions else "")
    table = SheetTable(path, rows[top:], heading, body, sums, title, doubts=doubts)
    table.is_list = bool(body) and not _is_tally(table)
    above = rows[:top]
    if USUAL_HEADER.find(above)[0] > 1:
        return [*_tables(path, above), table]
    return [SheetTable(path, above, body=above), table] if above else [table]


def _is_tally(table: SheetTable) -> bool:
    """Tell whether a table only counts cards: it has figures by type or cost, and no card's name."""
    first, *others = (table.header or table.rows[0]).cells.items()
    fields = {usual_field(name) for _, name in (first, *others)}
    if fields & {"title", "text", "image", "rank", "suit"}:
        return False
    rest = [cell.rstrip("% ") for row in table.body for at, cell in row.cells.items() if at != first[0]]
    only_figures = all(map(NUMBER.fullmatch, rest))
    kinds = [row.cells[first[0]] for row in table.body if first[0] in row.cells]
    by_kind = usual_field(first[1]) in ("type", "cost", "color") or all(map(NUMBER.fullmatch, kinds))
    return only_figures and (by_kind or (not others and len(table.body) < 3))


def _cells(rows: list[Row]) -> list[str]:
    return [cell for row in rows for cell in row.cells.values()]
