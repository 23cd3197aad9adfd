"""Cut a sheet into blocks of filled cells, along its blank rows and columns.

A blank line may also be a spacer inside one list. So a cut needs a reason: a new header below a blank row, or
cells beside a blank column that do not go row by row with the list.
"""

from collections import defaultdict
from collections.abc import Iterable

from rulepress.formats.spreadsheet.worksheet import NUMBER, Row
from rulepress.model.names import fold
from rulepress.read.tables.groups import are_one_header, is_label
from rulepress.read.tables.header import USUAL_HEADER
from rulepress.read.tables.names import usual_field
from rulepress.read.tables.sums import says_total

# How many lines of title may stand above a header.
MOST_CAPTIONS = 3
# How many rows below a header show what its columns hold.
_SAMPLE = 20


def cut_into_blocks(rows: list[Row], rounds: int = 3) -> list[list[Row]]:
    """Return each block's rows. A cut beside a list can lay blank rows open, so it takes a few rounds."""
    blocks = []
    stacked = _stacked(rows) if rows else []
    for section in (part for table in stacked for part in _with_footer_apart(table)):
        parts = _side_by_side(section)
        for part in parts:
            blocks += cut_into_blocks(part, rounds - 1) if rounds and len(parts) > 1 else [part]
    return blocks


def _stacked(rows: list[Row]) -> list[list[Row]]:
    """Cut above each new header that follows a blank row, and above that header's title."""
    starts = [0]
    above: dict[int, set[str]] = defaultdict(set)
    header = _header(rows)
    for index, row in enumerate(rows):
        is_below_header = header is None or row.number > header.number or len(row.cells) > 1
        if index and not row.follows(rows[index - 1]) and is_below_header:
            at = _after_captions(rows, index)
            is_new = at < len(rows) and (header is None or rows[at].number != header.number or above)
            if is_new and _starts_a_table(rows[at : at + _SAMPLE], header, above, titled=at > index):
                if above or header is None or rows[at] is not header:
                    starts.append(index)
                header = rows[at]
                above.clear()
        if row is not header and len(row.cells) > 1:
            for column, cell in row.cells.items():
                above[column].add(cell)
    return [rows[start:end] for start, end in zip(starts, [*starts[1:], len(rows)], strict=True)]


def _after_captions(rows: list[Row], start: int) -> int:
    """Return the index of the row after the titles and the groups that begin at `start`, if any do."""
    at = start
    while at < min(len(rows) - 1, start + MOST_CAPTIONS) and len(rows[at].cells) == 1:
        at += 1
        if not rows[at].follows(rows[at - 1]):
            return at if at == start + 1 else start
    if at + 1 < len(rows) and len(rows[at].cells) < len(rows[at + 1].cells):
        return at + are_one_header(rows[at], rows[at + 1])
    return at


def _starts_a_table(rows: list[Row], header: Row | None, above: dict[int, set[str]], *, titled: bool) -> bool:
    """Tell whether the first row is a header, and no card of the table that has the cells `above`."""
    first, *rest = rows
    names = first.cells
    if len(names) < 2 or not rest or not all(map(is_label, names.values())):
        return False
    if header and header is not first and names == header.cells:
        return titled  # Without a title, it is repeated for a new page.
    below = {at: [row.cells[at] for row in _band(rest) if at in row.cells] for at in names}
    old = {fold(name) for name in header.cells.values()} if header else set()
    if any(fold(name) not in old and name in below[at] for at, name in names.items()):
        return False
    fresh = [name for at, name in names.items() if name not in above.get(at, ())]
    known = sum(bool(usual_field(name)) or fold(name) in old for name in fresh)
    if known > 1 or (known and titled and len(fresh) == len(names)):
        return True
    # A word over figures is a column's name, unless it can be a cost such as “Free” among other costs.
    over_figures = [at for at, name in names.items() if len(name) > 2 and _are_figures(below[at])]
    if known or len(fresh) < len(names):
        return bool(known and over_figures)
    named = header.cells if header else {}
    return any(not _has_figures(above[at]) if at in above else at not in named for at in over_figures)


def _with_footer_apart(rows: list[Row]) -> list[list[Row]]:
    """Cut off what follows the last blank row, if it is a footnote or a tally and so unlike the cards."""
    start = next((at for at in range(len(rows) - 1, 2, -1) if not rows[at].follows(rows[at - 1])), 0)
    cards, footer = rows[:start], rows[start:]
    if not cards or any(len(_words(row)) != 1 for row in footer):
        return [rows]
    if sum(len(_words(row)) > 1 for row in cards[1:]) * 2 <= len(cards):
        return [rows]
    is_tally = len(footer) > 1 and any(says_total(_words(row)[0]) for row in footer)
    columns = {at for row in footer for at in row.cells}
    is_note = (
        len(columns) == 1
        and not any(is_label(_words(row)[0]) for row in footer)
        and all(len(row.cells.get(at, "").split()) <= 5 for row in cards for at in columns)
    )
    return [cards, footer] if is_tally or is_note else [rows]


def _words(row: Row) -> list[str]:
    return [cell for cell in row.cells.values() if not NUMBER.fullmatch(cell)]


def _band(rows: list[Row]) -> list[Row]:
    """Return the rows up to the first blank one."""
    return rows[: next((at for at in range(1, len(rows)) if not rows[at].follows(rows[at - 1])), len(rows))]


def _are_figures(cells: list[str]) -> bool:
    return bool(cells) and all(map(NUMBER.fullmatch, cells))


def _has_figures(cells: Iterable[str]) -> bool:
    return any(map(NUMBER.fullmatch, cells))


def _header(rows: list[Row]) -> Row | None:
    """Return the header of the table that these rows begin with, if it has one."""
    at = _after_captions(rows, 0)
    index = USUAL_HEADER.guess(rows[: at + 1] + _band(rows[at + 1 : at + _SAMPLE]))
    return None if index is None else rows[index]


def _side_by_side(rows: list[Row]) -> list[list[Row]]:
    """Cut along blank columns, and keep with the main part those that are more columns of it."""
    run_of: dict[int, int] = {}
    for at in sorted({at for row in rows for at in row.cells}):
        run_of[at] = run_of.get(at - 1, at)
    if len(set(run_of.values())) == 1:
        return [rows]
    runs = _parts(rows, run_of)
    fullest = max(runs, key=lambda run: _weight(runs[run]))
    main = _MainPart(runs[fullest])
    joined = {run for run, part in runs.items() if run == fullest or main.continues_in(part)}
    return list(_parts(rows, {at: fullest if run in joined else run for at, run in run_of.items()}).values())


def _weight(rows: list[Row]) -> tuple[bool, int]:
    """Rank the parts that may be the list itself: one that names its cards, and then the fullest."""
    header = _header(rows)
    has_titles = header is not None and "title" in map(usual_field, header.cells.values())
    return has_titles, sum(len(row.cells) for row in rows)


def _parts(rows: list[Row], part_of: dict[int, int]) -> dict[int, list[Row]]:
    """Deal the rows' cells out to the parts that their columns belong to, from left to right."""
    parts: dict[int, list[Row]] = {part: [] for part in part_of.values()}
    for row in rows:
        columns = defaultdict(list)
        for at in row.cells:
            columns[part_of[at]].append(at)
        for part, own in columns.items():
            parts[part].append(row.only(own))
    return parts


class _MainPart:
    """The weightiest of the parts that lie side by side, to compare the others with."""

    def __init__(self, rows: list[Row]) -> None:
        self.header = _header(rows)
        self.top = self.header.number if self.header else 0
        self.names = {fold(name) for name in self.header.cells.values()} if self.header else set()
        self.rows = {row.number for row in rows if row.number > self.top}
        self.values = {cell for row in rows if row.number > self.top for cell in row.cells.values()}

    def continues_in(self, part: list[Row]) -> bool:
        """Tell whether a part holds more columns of the same cards."""
        names = next((list(row.cells.values()) for row in part if row.number == self.top), [])
        body = [row for row in part if row.number > self.top]
        shared = sum(row.number in self.rows for row in body)
        if len(body) - shared > max(1, shared // 4):
            return False
        if not names:
            is_one_column = all(len(row.cells) == 1 for row in body)
            return shared == len(self.rows) or (
                is_one_column and (shared * 2 > len(self.rows) or not self.header)
            )
        if any(fold(name) in self.names and usual_field(name) == "title" for name in names):
            return False
        return not self._is_tally(names, body)

    def _is_tally(self, names: list[str], body: list[Row]) -> bool:
        """Tell whether the rows count kinds of card: each has a word of its own, and then figures."""
        if len(body) < 2 or len(body) >= len(self.rows) or len(_band(body)) < len(body):
            return False
        cells = [list(row.cells.values()) for row in body]
        kinds = {row[0] for row in cells}
        if len(kinds) < len(cells) or not all(
            row[1:] and _are_figures([c.rstrip("% ") for c in row[1:]]) for row in cells
        ):
            return False
        words = {kind for kind in kinds if not NUMBER.fullmatch(kind)}
        return (
            len(words & self.values) * 2 > len(kinds)
            or fold(names[0]) in self.names
            or any(map(says_total, [*names, *words]))
            or (bool(words) and "count" in map(usual_field, names))
        )
