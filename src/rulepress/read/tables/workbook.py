"""Opening an XLSX or ODS file, and choosing its sheet."""

import zipfile
import zlib
from xml.parsers.expat import ExpatError

from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.read.tables.archive import Archive
from rulepress.read.tables.grid import Grid, TableSettings, as_setting, tidy
from rulepress.read.tables.header import HeaderFinder
from rulepress.read.tables.ods import read_ods
from rulepress.read.tables.xlsx import read_xlsx

# zipfile raises RuntimeError for a password, and the readers LookupError for a missing part.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    ValueError,
    LookupError,
    EOFError,
    RuntimeError,
    OverflowError,
)


def read_workbook(
    data: bytes, path: str, settings: TableSettings, finder: HeaderFinder, problems: list[Problem]
) -> Grid:
    chosen = tidy(settings.sheet).casefold()

    def wanted(grid: Grid) -> bool:
        return grid.sheet.casefold() == chosen if chosen else not grid.hidden

    try:
        archive = Archive(data, path)
        grids = (read_ods if "content.xml" in archive else read_xlsx)(archive, wanted)
    except _DAMAGE:
        message = "this is not an XLSX or ODS workbook, or it is damaged or has a password"
        hint = "Open it in a spreadsheet program and save it again. A text file's name ends in .csv."
        raise ProblemError(Problem(Place(path), message, hint)) from None
    filled = [grid for grid in grids if grid.rows]
    if not filled:
        names = suggestion(settings.sheet, [grid.sheet for grid in grids]) + " See `read: {sheet: ...}`."
        if not chosen:
            raise ProblemError(Problem(Place(path), "no visible sheet of this workbook holds cards", names))
        message = "the sheet “{}” is empty" if any(map(wanted, grids)) else "there is no sheet “{}”"
        raise ProblemError(Problem(settings.place or Place(path), message.format(settings.sheet), names))
    best = max(filled, key=lambda grid: min(finder.find(grid.rows)[0], 2))
    if len(filled) > 1 and not chosen:
        others = ", ".join([f"“{grid.sheet}”" for grid in filled if grid is not best][:12])
        message = f"only the sheet “{best.sheet}” is read, not {others}"
        hint = f"Name the sheet: `read: {{sheet: {as_setting(best.sheet)}}}`."
        problems.append(Problem(Place(path), message, hint, warning=True))
    return best
