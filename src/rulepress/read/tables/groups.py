"""Read a header of two rows, where groups such as Gives and Needs stand over columns such as Wood."""

from collections import Counter
from dataclasses import replace

from rulepress.formats.spreadsheet.worksheet import NUMBER, Row
from rulepress.read.tables.names import split_side, usual_field

# A card has one of each, so a group above such a column adds nothing to its name.
_ONE_A_CARD = ("id", "title", "text", "count", "image", "type", "flavor")


def is_label(cell: str) -> bool:
    """Tell whether a cell could be the name of a column: a few words, and no sentence."""
    words = len(cell.split())
    return len(cell) <= 40 and words <= 5 and not NUMBER.fullmatch(cell) and (words < 2 or cell[-1] != ".")


def are_one_header(upper: Row, lower: Row) -> bool:
    """Tell whether each cell of the upper row is a column's whole name, or a group of several below it."""
    if not lower.follows(upper) or not all(map(is_label, upper.cells.values())):
        return False
    groups = _groups(upper, lower)
    if not groups or any(len(columns) < 2 for columns in groups.values()):
        return False
    if any(usual_field(upper.cells[at]) in ("id", "title") for at in groups):
        return False
    merged = {at for group, columns in groups.items() if group in upper.spans for at in columns}
    if not all(is_label(cell) or (at in merged and len(cell) < 4) for at, cell in lower.cells.items()):
        return False
    if len(upper.cells) > 1:
        return True
    # One cell alone may be the table's title.
    ((at, columns),) = groups.items()
    if merged:
        return len(columns) < len(lower.cells) and at > min(lower.cells)
    return at > min(lower.cells) and len(set(lower.cells.values())) < len(lower.cells)


def joined_header(upper: Row, lower: Row) -> Row:
    """Return the two rows as one, with names such as “Gives Wood”."""
    names = upper.cells | lower.cells
    uses = Counter(lower.cells.values())
    for first, columns in _groups(upper, lower).items():
        group = upper.cells[first]
        for at in columns:
            name = lower.cells[at]
            if uses[name] > 1 or usual_field(name) not in _ONE_A_CARD or split_side(f"{group} {name}")[0]:
                names[at] = f"{group} {name}"
    return replace(lower, cells=dict(sorted(names.items())), width=max(upper.width, lower.width))


def _groups(upper: Row, lower: Row) -> dict[int, list[int]]:
    """Return the columns of each group, by its first column.

    A text file does not record merged cells. There, a group ends at the next one, at a gap or at a column
    such as the text. The last one also ends where it stops repeating the names of the others.
    """
    uses = Counter(lower.cells.values())
    groups = {}
    last = max(upper.cells)
    for first, group in upper.cells.items():
        if lower.cells.get(first, group) == group:
            continue
        columns = groups[first] = [first]
        repeats = first == last and uses[lower.cells[first]] > 1
        while (at := columns[-1] + 1) in lower.cells and at not in upper.cells:
            if upper.spans:
                ended = at > upper.spans.get(first, first)
            else:
                name = lower.cells[at]
                ended = uses[name] == 1 and (repeats or usual_field(name) in _ONE_A_CARD)
            if ended:
                break
            columns.append(at)
    return groups
