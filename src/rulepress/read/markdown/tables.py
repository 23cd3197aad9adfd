"""Arrange the cells of an HTML table, so that all rows are equally long, as PDF/UA wants them."""

from collections import Counter
from typing import NamedTuple

from rulepress.formats.html import Element
from rulepress.formats.html_layout import side_of, whole_number

_LONGEST_SPAN = 100


class Cell(NamedTuple):
    """A cell that spans `across` columns and `down` rows, with its text on one `side`."""

    element: Element
    across: int = 1
    down: int = 1
    side: str = ""


def cells_of(table: Element) -> tuple[list[list[Cell]], list[list[Cell]]]:
    """Return the rows of a table's head, and those of its body."""
    parts = [part for part in table.children if part.name in ("thead", "tbody", "tfoot")]
    parts.sort(key=lambda part: part.name == "tfoot")
    rows = [row for part in parts for row in part.children if row.children]
    arranged: list[list[Cell]] = []
    lengths: Counter[int] = Counter()
    for index, row in enumerate(rows):
        arranged.append([])
        for element in row.children:
            across, down = (
                max(1, min(whole_number(element, name, 1), _LONGEST_SPAN)) for name in ("colspan", "rowspan")
            )
            cell = Cell(element, across, min(down, len(rows) - index), side_of(element) or side_of(row))
            arranged[-1].append(cell)
            lengths.update(dict.fromkeys(range(index, index + cell.down), across))
    longest = max(lengths.values(), default=0)
    for index, row in enumerate(rows):
        if missing := longest - lengths[index]:
            arranged[index].append(Cell(Element("td", row.line), missing))
    # The head is the first rows of nothing but headings, if none of them reaches into the body.
    heads = next((at for at, row in enumerate(rows) if any(it.name == "td" for it in row.children)), 0)
    if any(at + cell.down > heads for at, row in enumerate(arranged[:heads]) for cell in row):
        heads = 0
    return arranged[:heads], arranged[heads:]
