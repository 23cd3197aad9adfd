"""Choose the grids of Tabletop Simulator's card sheets, and assemble their images."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from PIL import Image

from rulepress.model.sizes import MM_PER_INCH, Size
from rulepress.pdf.raster import PRINT_DPI, Frame, frame_around

MAX_PIXELS = 4096
# A sheet has at least two rows and two columns, since an empty cell is harmless and a refused sheet is not.
_COLUMNS = range(2, 11)
_ROWS = range(2, 8)
CARDS_PER_SHEET = _COLUMNS[-1] * _ROWS[-1]


class CellGrid(NamedTuple):
    """The cells of one sheet."""

    columns: int
    rows: int


def cell_for(card: Size, count: int) -> Frame:
    """Return the sharpest cell that lets a deck's fullest sheet fit.

    All sheets share it, so all cards match.
    """
    pixels_per_mm = max(
        min((MAX_PIXELS // grid.columns) / card.width, (MAX_PIXELS // grid.rows) / card.height)
        for grid in _grids(min(count, CARDS_PER_SHEET))
    )
    return frame_around(card, min(PRINT_DPI, pixels_per_mm * MM_PER_INCH))


def grid_for(cell: Frame, count: int) -> CellGrid:
    """Return the grid with the fewest empty cells."""
    fitting = (
        grid
        for grid in _grids(count)
        if max(grid.columns * cell.width, grid.rows * cell.height) <= MAX_PIXELS
    )
    return min(fitting, key=lambda grid: (grid.columns * grid.rows, grid.rows))


def _grids(count: int) -> list[CellGrid]:
    return [CellGrid(columns, rows) for columns, rows in product(_COLUMNS, _ROWS) if columns * rows >= count]


def sheet_image(cells: Iterable[Image.Image], cell: Frame, grid: CellGrid) -> Image.Image:
    sheet = Image.new("RGB", (grid.columns * cell.width, grid.rows * cell.height), "white")
    for slot, image in enumerate(cells):
        row, column = divmod(slot, grid.columns)
        sheet.paste(image, (column * cell.width, row * cell.height))
    return sheet
