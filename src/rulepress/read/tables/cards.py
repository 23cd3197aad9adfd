"""Convert the rows below the header into cards."""

import re
from collections.abc import Sequence
from statistics import mode

from rulepress.formats.nodes import Node
from rulepress.formats.spreadsheet.worksheet import NUMBER, CellNote, Row, Worksheet, letter
from rulepress.model.problems import Place, Problem
from rulepress.read.tables.columns import ColumnAssignment, TableSettings
from rulepress.read.tables.numbered import nested
from rulepress.read.tables.sums import SUMS, split_sums
from rulepress.read.unused_columns import ignore_setting

# A failed formula keeps this text when its sheet is saved as CSV.
_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NAME\?|N/A|NUM!|NULL!|SPILL!|ERROR!)|Err:5\d\d")
# Not three zeros: "1.000" is a thousand in much of Europe.
_WHOLE = re.compile(r"(\d+)[.,]00?")
_MOST_REPORTED = 20


def cards_of(
    sheet: Worksheet,
    header: Row | None,
    body: list[Row],
    assignment: ColumnAssignment,
    settings: TableSettings,
    problems: list[Problem],
) -> Node:
    path = sheet.path
    _check_widths(path, header, body, assignment, problems)
    cards = []
    faults: dict[tuple[str, CellNote], list[Place]] = {}
    blank = []
    for row in _without_sums(path, body, assignment, settings.ignore, problems):
        card = {}
        for field, at in assignment.columns.items():
            place = Place(path, row.number, at)
            value = row.cells.get(at, "")
            if value in settings.empty:
                continue
            note = row.notes.get(at) or (
                CellNote(f"shows the error {value}") if _ERROR.fullmatch(value) else None
            )
            if note:
                faults.setdefault((field, note), []).append(place)
            if field == "count" or field in settings.numeric:
                value = row.numbers.get(at, value)
            if field == "count" and (whole := _WHOLE.fullmatch(value)):
                value = whole[1]
            if value and (note is None or note.warning):
                span = sheet.span_of(row.number, at)
                if span and span.cell:
                    span = span._replace(text=value)
                card[field] = Node(
                    value, place, Place(path, header.number, at) if header else place, span=span
                )
        if card:
            cards.append(Node(nested(card), Place(path, row.number)))
        elif not row.cells.keys() & assignment.columns.values():
            blank.append(row.number)
    found = [_cell_problem(places, note, field, settings) for (field, note), places in faults.items()]
    problems.extend(sorted(found, key=lambda fault: fault.warning)[:_MOST_REPORTED])
    if blank and not assignment.stated:
        message = f"this row{_more(len(blank))} makes no card: only columns that are left out are filled"
        problems.append(Problem(Place(path, blank[0]), message, "See `read: {columns: ...}`.", warning=True))
    return Node(cards, Place(path, header.number if header else 1))


def _more(count: int) -> str:
    return f" (like {count - 1:,} more)" if count > 1 else ""


def _cell_problem(places: list[Place], note: CellNote, field: str, settings: TableSettings) -> Problem:
    """Return one problem for the cells of a column that have the same fault."""
    place = places[0]
    message = f"the cell {letter(place.column)}{place.line}{_more(len(places))} {note.what}"
    hint = f"{note.hint}\nTo do without the column: `read: {{columns: {{{field}: none}}}}`."
    if not note.warning and settings.warn_of_bad_cells:
        message += ", and is left empty"
    elif not note.warning:
        hint += " To leave such cells empty: `read: {bad-cells: warn}`."
    return Problem(place, message, hint, warning=note.warning or settings.warn_of_bad_cells)


def _without_sums(
    path: str, body: list[Row], assignment: ColumnAssignment, ignore: Sequence[str], problems: list[Problem]
) -> list[Row]:
    """Drop the rows that add up the others. One with a number for its id is a blank card."""
    ids = assignment.columns.get("id", 0)
    sums = [row.number for row in split_sums(body)[1] if not NUMBER.fullmatch(row.cells.get(ids, ""))]
    if sums and SUMS not in ignore:
        message = f"this row{_more(len(sums))} is left out, because it is the total of the rows above"
        hint = f"To leave sums out with no warning: {ignore_setting(*ignore, SUMS)}."
        problems.append(Problem(Place(path, sums[0]), message, hint, warning=True))
    dropped = set(sums)
    return [row for row in body if row.number not in dropped]


def _check_widths(
    path: str, header: Row | None, body: list[Row], assignment: ColumnAssignment, problems: list[Problem]
) -> None:
    """Report CSV rows with too many cells, which nearly always come from an unquoted delimiter."""
    width = header.width if header else mode(row.width for row in body)
    if not width:
        return
    width = max(width, *assignment.columns.values())
    wide = [row for row in body if max(row.cells) > width]
    if wide:
        row = wide[0]
        at = min(at for at in row.cells if at > width)
        than = "the header" if header else "most rows"
        message = f"this row{_more(len(wide))} has more cells than {than}, "
        message += f"so “{row.cells[at][:40]}” is in no column"
        hint = "Put double quotes around a text that holds the delimiter, or give the column a header.\n"
        hint += "If the delimiter is another one, state it, as in `read: {delimiter: semicolon}`."
        problems.append(Problem(Place(path, row.number, at), message, hint, warning=header is None))
