"""Find a printed table's rows and columns, and tell whether it fits a phone."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from rulepress.model.page_content import PrintedElement

# In CSS pixels: the room on a phone of 360, a letter of a table's text, and a cell's padding.
_ROOM, _LETTER, _PADDING = 320, 7.2, 8
_LETTERS_PER_ICON = 3
_LONGEST_SPAN = 100


class Cell(NamedTuple):
    """A cell, its first column, and the numbers of columns and rows that it spans."""

    element: PrintedElement
    column: int
    across: int
    down: int


class Row(NamedTuple):
    """A row. One that `is_head` names the columns."""

    element: PrintedElement
    cells: list[Cell]
    is_head: bool


def rows_of(table: PrintedElement) -> list[Row]:
    """Return the rows of an element that prints as a table, whatever its tags are. Others have none."""
    if "table" not in table.display.split() or _has_loose_content(table):
        return []
    rows = []
    taken: set[tuple[int, int]] = set()
    for number, (row, is_head) in enumerate(_row_elements(table, is_head=False)):
        cells = []
        for element in row.elements:
            column = next(column for column in count() if (number, column) not in taken)
            cell = Cell(element, column, _span(element, "colspan"), _span(element, "rowspan"))
            taken |= {(number + y, column + x) for y in range(cell.down) for x in range(cell.across)}
            cells.append(cell)
        rows.append(Row(row, cells, is_head))
    return rows


def _has_loose_content(part: PrintedElement) -> bool:
    """Tell whether something stands outside the cells, as CSS allows. It is then no plain table."""
    for child in part.children:
        if isinstance(child, str):
            is_loose = bool(child.strip())
        elif child.display.endswith(("-row", "-group")):
            is_loose = _has_loose_content(child)
        else:
            is_loose = part.display.endswith("-group") and not child.is_blank
        if is_loose:
            return True
    return False


def _row_elements(parent: PrintedElement, *, is_head: bool) -> Iterator[tuple[PrintedElement, bool]]:
    for child in parent.elements:
        if child.display == "table-row":
            yield child, is_head or "block-heads" in child.classes
        elif child.display.endswith("-group"):
            yield from _row_elements(child, is_head=child.display == "table-header-group")


def _span(cell: PrintedElement, name: str) -> int:
    written = cell.attributes.get(name, "")
    return min(max(int(written), 1), _LONGEST_SPAN) if written.isdecimal() else 1


def headings_of(cell: Cell, rows: list[Row]) -> list[list[PrintedElement]]:
    """Return the headings above a cell, for each row of the head."""
    above = (
        [
            head.element
            for head in row.cells
            if head.column < cell.column + cell.across
            and cell.column < head.column + head.across
            and not head.element.is_blank
        ]
        for row in rows
        if row.is_head
    )
    return list(filter(None, above))


def fits_a_phone(rows: list[Row]) -> bool:
    """Estimate whether the columns fit side by side, with no word broken."""
    widths: dict[int, float] = defaultdict(float)
    for cell in (cell for row in rows for cell in row.cells):
        letters = max(map(len, _unbroken(cell.element).split()), default=0)
        for column in range(cell.column, cell.column + cell.across):
            widths[column] = max(widths[column], letters * _LETTER / cell.across + _PADDING)
    return sum(widths.values()) <= _ROOM


def _unbroken(element: PrintedElement) -> str:
    """Spell an element's content with spaces only where a line may break."""
    if element.area:
        return "#" * _LETTERS_PER_ICON
    text = "".join(child if isinstance(child, str) else _unbroken(child) for child in element.children)
    if "amount" in element.classes:
        return text.replace(" ", "_")
    return text.replace("\u00a0", "_") if element.display.startswith("inline") else f" {text} "
