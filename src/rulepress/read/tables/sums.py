"""Tell the rows that add up a table's columns from its cards."""

from collections import defaultdict
from math import isclose

from rulepress.formats.spreadsheet.worksheet import NOT_CALCULATED, NUMBER, Row
from rulepress.model.names import fold
from rulepress.read.tables.names import header_words

# What `ignore` calls these rows.
SUMS = "(sums)"
_TOTALS = "total totals subtotal sum totale totali somma totaal summe gesamt suma soma razem итого всего"
# Words that may stand beside one of those, as in “Total number of cards”.
_OF_CARDS = "grand sub all number of in cards card deck count copies carte cartes karten cartas"


def says_total(cell: str) -> bool:
    words = {fold(word) for word in header_words(cell)}
    totals = words.intersection(_TOTALS.split())
    return bool(totals) and (words - totals).issubset(_OF_CARDS.split())


def split_sums(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Return the cards, and the rows that add up all the cards above, or those since the last sum."""
    cards: list[Row] = []
    sums: list[Row] = []
    overall: dict[int, float] = defaultdict(float)
    recent: dict[int, float] = defaultdict(float)
    first = min((min(row.cells) for row in rows), default=0)
    all_have_words = True
    for row in rows:
        figures = _figures(row)
        pending = {at for at in row.cells if row.notes.get(at) == NOT_CALCULATED}
        words = [cell for at, cell in row.cells.items() if at not in figures and at not in pending]
        if words:
            may_be_sum = bool(cards) and len(words) == 1 and says_total(words[0])
        else:  # In a deck of bare figures, 3 is a card even below 1 and 2.
            may_be_sum = len(cards) > 1 and all_have_words and first not in row.cells
        adds_up = (
            figure and (isclose(figure, overall[at]) or isclose(figure, recent[at]))
            for at, figure in figures.items()
        )
        if may_be_sum and (pending or any(adds_up)):
            sums.append(row)
            recent.clear()
            continue
        cards.append(row)
        all_have_words &= bool(words)
        for at, figure in figures.items():
            overall[at] += figure
            recent[at] += figure
    return cards, sums


def _figures(row: Row) -> dict[int, float]:
    cells = (row.cells | row.numbers).items()
    return {at: float(cell.replace(",", ".")) for at, cell in cells if NUMBER.fullmatch(cell)}
