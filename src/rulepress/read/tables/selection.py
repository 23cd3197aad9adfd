"""Select a deck's rows from a sheet by its settings, and name what that leaves out."""

from dataclasses import dataclass

from rulepress.formats.spreadsheet.worksheet import Row, Worksheet, as_setting
from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.read.tables.columns import TableSettings
from rulepress.read.tables.header import HeaderFinder
from rulepress.read.tables.layout import SheetTable, find_tables, one_header, tables_named, without_repeats
from rulepress.read.unused_columns import ignore_setting


@dataclass(frozen=True)
class Selection:
    """A deck's header and rows. `table` is the one of the sheet's `tables` that its settings name, if any."""

    heading: list[Row]
    body: list[Row]
    tables: list[SheetTable]
    table: SheetTable | None

    @property
    def header(self) -> Row | None:
        return one_header(self.heading)


def select_rows(
    sheet: Worksheet, settings: TableSettings, finder: HeaderFinder, problems: list[Problem]
) -> Selection:
    """Select the table that the settings name, or else all the rows below the header. Raises ProblemError."""
    if not sheet.rows:
        raise ProblemError(Problem(Place(sheet.path), "this file holds no cards"))
    place = settings.place or Place(sheet.path)
    tables = find_tables(sheet)
    table = _named_table(tables, settings.table, place) if settings.table else None
    rows = table.rows if table else sheet.rows
    size = settings.header_rows or 1
    found = table or next((table for table in tables if len(table.heading) == size > 1), None)
    start: int | None
    if settings.header is not None:
        start = _stated_header(rows, settings.header, place)
    elif found and found.heading:
        size = settings.header_rows or len(found.heading)
        start = _stated_header(rows, found.heading[-min(size, len(found.heading))].number, place)
    else:
        start = finder.locate(sheet.path, rows, problems)
    heading, body = ([], rows) if start is None else (rows[start : start + size], rows[start + size :])
    if len(body) > limits.CARDS:
        raise sheet.refusal(body[limits.CARDS], f"has more than {limits.CARDS:,} rows")
    selection = Selection(heading, without_repeats(body, heading), tables, table)
    if heading and not table:
        problems += _around_the_header(sheet.path, rows[:start], selection, settings)
    return selection


def unread_tables(selection: Selection, settings: TableSettings) -> dict[Place, Problem | None]:
    """Return a warning for each table of the sheet, or None for one that this deck reads or ignores."""
    if not selection.table:
        return {}
    ignored = {table.place for name in settings.ignore for table in tables_named(selection.tables, name)}
    warnings: dict[Place, Problem | None] = {}
    for table in selection.tables:
        first = next(iter(table.rows[0].cells.values()))
        message = f"no deck reads {table.area}, which begins with “{first[:40]}”"
        hint = f"To print it, add a deck with {_table_setting(table)}.\n"
        hint += f"To leave it out, add to a deck of this sheet: {ignore_setting(table.name)}."
        is_known = table is selection.table or table.place in ignored
        warnings[table.place] = None if is_known else Problem(table.place, message, hint, warning=True)
    return warnings


def mixed_tables(selection: Selection, columns: set[int]) -> list[Problem]:
    """Warn when a deck that names no table takes its cards from several. `columns` are those that it uses."""
    read = {row.number for row in selection.body}
    mixed = [
        table
        for table in selection.tables
        if any(row.number in read and not columns.isdisjoint(row.cells) for row in table.rows)
    ]
    if len(mixed) < 2:
        return []
    own = next((table for table in mixed if table.is_list), mixed[0])
    other = next(table for table in mixed if table is not own)
    message = f"{other.area} looks like a table of its own, but is read as a part of the cards in {own.area}"
    hint = f"Give each deck its table, as in {_table_setting(own)}, with no `header`."
    return [Problem(other.place, message, hint, warning=True, code="tables")]


def _table_setting(table: SheetTable) -> str:
    return f"`read: {{table: {as_setting(table.name)}}}`"


def _named_table(tables: list[SheetTable], name: str, place: Place) -> SheetTable:
    found = tables_named(tables, name)
    if len(found) == 1:
        return found[0]
    if found:
        message = f"both {found[0].area} and {found[1].area} could be the table “{name}”"
        raise ProblemError(Problem(place, message, f"Choose one, as in {_table_setting(found[0])}."))
    hint = f"{suggestion(name, [table.name for table in tables])} See `read: {{table: ...}}`."
    raise ProblemError(Problem(place, f"no table has the title or the column “{name}”", hint.strip()))


def _stated_header(rows: list[Row], number: int, place: Place) -> int | None:
    index = next((at for at, row in enumerate(rows) if row.number == number), None)
    if index is None and number:
        message = f"the header should be in row {number}, but that row is empty"
        hint = "Correct `read: {header: ...}`, or remove it to have the header found."
        raise ProblemError(Problem(place, message, hint))
    return index


def _around_the_header(
    path: str, above: list[Row], selection: Selection, settings: TableSettings
) -> list[Problem]:
    """Name a second row of the header, and the rows above it. A stated `header` leaves out all but a list."""
    number = selection.heading[0].number
    for table in () if settings.header_rows else selection.tables:
        rows = [row.number for row in table.heading]
        if len(rows) > 1 and number in rows:
            message = f"the header seems to have two rows, {rows[0]} and {rows[1]}, but only {number} is read"
            hint = f"To read both: `read: {{header: {rows[0]}, header-rows: 2}}`. Or write `header-rows: 1`."
            return [Problem(Place(path, rows[0], min(table.heading[0].cells)), message, hint, warning=True)]
    hint = f"State where the header is: `read: {{header: {number}}}`, or 0 if there is none."
    if lists := [table for table in selection.tables if table.is_list and table.rows[-1].number < number]:
        above = lists[0].rows
        own = next(table for table in selection.tables if table.rows[-1].number >= number)
        hint = f"To read one table of several, write {_table_setting(own)} in place of `header`."
    elif settings.header is not None or not above:
        return []
    first, last = above[0].number, above[-1].number
    what = "this row is" if first == last else f"rows {first} to {last} are"
    message = f"{what} left out, because the header is row {number}"
    return [Problem(Place(path, first, min(above[0].cells)), message, hint, warning=True)]
