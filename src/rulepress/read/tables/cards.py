"""Convert the rows below the header into cards."""

import re
from statistics import mode

from rulepress.formats.nodes import Node
from rulepress.formats.spreadsheet.worksheet import NUMBER, CellNote, Row, letter
from rulepress.model.problems import Place, Problem
from rulepress.read.tables.columns import ColumnAssignment
from rulepress.read.tables.names import fold

# A failed formula keeps this text when its sheet is saved as CSV.
_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NAME\?|N/A|NUM!|NULL!|SPILL!|ERROR!)|Err:5\d\d")
# Not three zeros: "1.000" is a thousand in much of Europe.
_WHOLE = re.compile(r"(\d+)[.,]00?")
_TOTALS = {"total", "totals", "sum", "totale", "totaal", "summe", "gesamt", "suma", "razem"}
_MOST_REPORTED = 20


def cards_of(
    path: str,
    header: Row | None,
    body: list[Row],
    assignment: ColumnAssignment,
    numeric: tuple[str, ...],
    problems: list[Problem],
) -> Node:
    _check_widths(path, header, body, assignment, problems)
    if len(body) > 1 and is_total(body[-1], body[:-1], assignment.columns.get("count", 0)):
        message = "this row is left out, because it is the total of the rows above"
        problems.append(Problem(Place(path, body[-1].number), message, "Delete it.", warning=True))
        body = body[:-1]
    cards = []
    faults = []
    blank = []
    for row in body:
        if header and len(row.cells) > 1 and row.cells == header.cells:  # repeated for a new page
            continue
        card = {}
        for field, at in assignment.columns.items():
            place = Place(path, row.number, at)
            value = row.cells.get(at, "")
            note = row.notes.get(at) or (
                CellNote(f"shows the error {value}") if _ERROR.fullmatch(value) else None
            )
            if note:
                faults.append(_cell_problem(place, note, field))
            if field == "count" or field in numeric:
                value = row.numbers.get(at, value)
            if field == "count" and (whole := _WHOLE.fullmatch(value)):
                value = whole[1]
            if value and (note is None or note.warning):
                card[field] = Node(value, place, Place(path, header.number, at) if header else place)
        if card:
            cards.append(Node(card, Place(path, row.number)))
        elif not row.cells.keys() & assignment.columns.values():
            blank.append(row.number)
    problems.extend(sorted(faults, key=lambda fault: fault.warning)[:_MOST_REPORTED])
    if blank and not assignment.stated:
        message = f"this row{_more(len(blank))} makes no card: only columns that are left out are filled"
        problems.append(Problem(Place(path, blank[0]), message, "See `read: {columns: ...}`.", warning=True))
    return Node(cards, Place(path, header.number if header else 1))


def _more(count: int) -> str:
    return f" (like {count - 1:,} more)" if count > 1 else ""


def _cell_problem(place: Place, note: CellNote, field: str) -> Problem:
    hint = f"{note.hint}\nTo do without the column: `read: {{columns: {{{field}: none}}}}`."
    return Problem(
        place, f"the cell {letter(place.column)}{place.line} {note.what}", hint, warning=note.warning
    )


def is_total(last: Row, rest: list[Row], count: int) -> bool:
    """Tell whether the last row only says "Total" and adds up the column `count`."""
    words = [cell for cell in last.cells.values() if not NUMBER.fullmatch(cell)]
    if len(words) != 1 or fold(words[0][:20]) not in _TOTALS:
        return False
    cells = [row.cells.get(count, "0") for row in (last, *rest)]
    total, *counts = (float(cell.replace(",", ".")) if NUMBER.fullmatch(cell) else 0 for cell in cells)
    return total == sum(counts) > 0


def _check_widths(
    path: str, header: Row | None, body: list[Row], assignment: ColumnAssignment, problems: list[Problem]
) -> None:
    """Report CSV rows with too many cells, which nearly always come from an unquoted delimiter."""
    width = header.width if header else mode(row.width for row in body)
    if not width:
        return
    width = max(width, *assignment.columns.values())
    wide = [row for row in body if max(row.cells) > width]
    for row in wide[:_MOST_REPORTED]:
        at = min(at for at in row.cells if at > width)
        than = "the header" if header else "most rows"
        message = f"this row has more cells than {than}, so “{row.cells[at][:40]}” is in no column"
        hint = "Put double quotes around a text that holds the delimiter, or give the column a header.\n"
        hint += "If the delimiter is another one, state it, as in `read: {delimiter: semicolon}`."
        problems.append(Problem(Place(path, row.number, at), message, hint, warning=header is None))
