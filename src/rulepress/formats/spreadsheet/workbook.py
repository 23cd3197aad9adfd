"""Open an XLSX or ODS file and choose its sheets."""

import zipfile
import zlib
from xml.parsers.expat import ExpatError

from rulepress.formats.spreadsheet.archive import Archive
from rulepress.formats.spreadsheet.ods import read_ods
from rulepress.formats.spreadsheet.worksheet import SheetSettings, Worksheet, tidy
from rulepress.formats.spreadsheet.xlsx import read_xlsx
from rulepress.model.problems import Place, Problem, ProblemError, suggestion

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


def read_workbook(data: bytes, path: str, settings: SheetSettings) -> list[Worksheet]:
    """Read the sheet that the settings name, or else all filled, visible ones. Raises ProblemError."""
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
    return filled
