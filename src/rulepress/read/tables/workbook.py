"""Opening an XLSX or ODS file, and choosing its sheet."""

import zipfile
import zlib
from xml.parsers.expat import ExpatError

from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.read.tables.archive import Archive
from rulepress.read.tables.header import HeaderFinder
from rulepress.read.tables.ods import read_ods
from rulepress.read.tables.worksheet import TableSettings, Worksheet, as_setting, tidy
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
) -> Worksheet:
    chosen = tidy(settings.sheet).casefold()

    def wanted(sheet: Worksheet) -> bool:
        return sheet.name.casefold() == chosen if chosen else not sheet.hidden

    try:
        archive = Archive(data, path)
        is_ods = "content.xml" in archive
        sheets = read_ods(archive, wanted) if is_ods else read_xlsx(archive, wanted, settings.language)
    except _DAMAGE:
        message = "this is not an XLSX or ODS workbook, or it is damaged or has a password"
        hint = "Open it in a spreadsheet program and save it again. A text file's name ends in .csv."
        raise ProblemError(Problem(Place(path), message, hint)) from None
    filled = [sheet for sheet in sheets if sheet.rows]
    if not filled:
        names = suggestion(settings.sheet, [sheet.name for sheet in sheets]) + " See `read: {sheet: ...}`."
        if not chosen:
            raise ProblemError(Problem(Place(path), "no visible sheet of this workbook holds cards", names))
        message = "the sheet “{}” is empty" if any(map(wanted, sheets)) else "there is no sheet “{}”"
        raise ProblemError(Problem(settings.place or Place(path), message.format(settings.sheet), names))
    best = max(filled, key=lambda sheet: min(finder.find(sheet.rows)[0], 2))
    if len(filled) > 1 and not chosen:
        others = ", ".join([f"“{sheet.name}”" for sheet in filled if sheet is not best][:12])
        message = f"only the sheet “{best.name}” is read, not {others}"
        hint = f"Name the sheet: `read: {{sheet: {as_setting(best.name)}}}`."
        problems.append(Problem(Place(path), message, hint, warning=True))
    return best
