"""The sheets of an XLSX workbook, with each cell as Excel shows it."""

import posixpath
import re
from collections.abc import Callable

from rulepress.model import limits
from rulepress.read.tables.archive import Archive, Attributes, unprefixed
from rulepress.read.tables.formats import BUILT_IN, shown_number
from rulepress.read.tables.worksheet import COLUMNS, Row, Worksheet, column_number, tidy

_CELL = re.compile(r"\$?([A-Za-z]{1,3})\$?(\d+)")
# How Excel writes control characters, such as the CR of a line end.
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


def read_xlsx(archive: Archive, wanted: Callable[[Worksheet], bool]) -> list[Worksheet]:
    """Every sheet, with its cells if it is wanted."""
    main = _of_kind(_relations(archive, ""), "officeDocument") or "xl/workbook.xml"
    relations = _relations(archive, main)
    book = _BookParser()
    archive.parse(main, book.start)
    if styles := _of_kind(relations, "styles"):
        archive.parse(styles, book.start, book.end)
    strings = _TextParser(archive)
    if (shared := _of_kind(relations, "sharedStrings")) and shared in archive:
        archive.parse(shared, strings.start, strings.end, strings.text)
    worksheets = []
    for entry in book.sheets:
        worksheet = Worksheet(archive.path, tidy(entry["name"]), entry.get("state", "visible") != "visible")
        worksheets.append(worksheet)
        if wanted(worksheet):
            sheet = _SheetParser(archive, worksheet, book, strings.shared)
            archive.parse(relations[entry["id"]][1], sheet.start, sheet.end, sheet.text)
            worksheet.fill_merged(sheet.merged)
    return worksheets


def _relations(archive: Archive, member: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each part that a member refers to, by id."""
    folder, name = posixpath.split(member)
    found: dict[str, tuple[str, str]] = {}

    def start(tag: str, attributes: Attributes) -> None:
        if tag == "Relationship" and len(found) < limits.CARDS:
            target = posixpath.normpath(posixpath.join(folder, attributes["Target"])).lstrip("/")
            found[attributes["Id"]] = (attributes["Type"].rpartition("/")[2], target)

    if (listing := posixpath.join(folder, "_rels", f"{name}.rels")) in archive:
        archive.parse(listing, start)
    return found


def _of_kind(relations: dict[str, tuple[str, str]], kind: str) -> str | None:
    return next((target for found, target in relations.values() if found == kind), None)


class _BookParser:
    """A parser of the list of sheets and of the number formats."""

    def __init__(self) -> None:
        self.sheets: list[Attributes] = []
        self.from_1904 = False
        self.formats: list[str] = []
        self._codes = dict(BUILT_IN)
        self._section = ""

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "sheet" and len(self.sheets) < limits.CARDS:
            self.sheets.append(unprefixed(attributes))
        elif tag == "workbookPr" and "date1904" in attributes:
            self.from_1904 = attributes["date1904"] in ("1", "true")
        elif tag in ("numFmts", "cellXfs"):
            self._section = tag
        elif tag == "numFmt" and self._section == "numFmts":
            self._codes[int(attributes["numFmtId"])] = attributes["formatCode"][:255]
        elif tag == "xf" and self._section == "cellXfs":
            self.formats.append(self._codes.get(int(attributes.get("numFmtId", 0)), ""))

    def end(self, tag: str) -> None:
        if tag == self._section:
            self._section = ""


class _TextParser:
    """A parser of texts, which joins their runs without the phonetic guides of Japanese."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.shared: list[str] = []
        self._parts: list[str] = []
        self._listening = self._phonetic = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "t" or tag == "v":
            self._listening = not self._phonetic
        elif tag == "rPh":
            self._phonetic = True

    def end(self, tag: str) -> None:
        self._listening = False
        if tag == "rPh":
            self._phonetic = False
        elif tag == "si":
            self.shared.append(self._take())
            if len(self.shared) > limits.VALUES:
                raise self.archive.refusal(f"holds more than {limits.VALUES:,} texts")

    def text(self, data: str) -> None:
        if self._listening:
            self._parts.append(data)

    def _take(self) -> str:
        text = "".join(self._parts)
        self._parts.clear()
        return tidy(_ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)) if text else ""


class _SheetParser(_TextParser):
    """A parser of one sheet's cells, which fills a Worksheet."""

    def __init__(self, archive: Archive, worksheet: Worksheet, book: _BookParser, shared: list[str]) -> None:
        super().__init__(archive)
        self.worksheet, self.book, self.shared = worksheet, book, shared
        self.merged: list[tuple[int, int, int]] = []
        self._row = Row(0, {})
        self._column = 0
        self._cell: Attributes = {}
        self._formula = self._stored = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            address = _CELL.match(attributes.get("r", ""))
            self._column = column_number(address[1]) if address else self._column + 1
            self._cell, self._formula, self._stored = attributes, False, False
            self._parts.clear()
        elif tag == "row":
            self._row = Row(max(1, int(attributes.get("r", self._row.number + 1))), {})
            self._column = 0
        elif tag == "f":
            self._formula = True
        elif tag == "mergeCell":
            corners = _CELL.findall(attributes.get("ref", ""))
            if len(corners) == 2 and len(self.merged) < limits.VALUES:
                self.merged.append((column_number(corners[0][0]), int(corners[0][1]), int(corners[1][1])))
        else:
            self._stored = self._stored or tag in ("v", "is")
            super().start(tag, attributes)

    def end(self, tag: str) -> None:
        if tag == "c":
            self._end_cell()
        elif tag == "row":
            self.worksheet.add(self._row)
        else:
            super().end(tag)

    def _end_cell(self) -> None:
        text, kind = self._take(), self._cell.get("t", "n")
        if not text:
            # A formula may well give an empty text, but then that is stored.
            if not self._formula or (self._stored and kind in ("str", "inlineStr")):
                return
            text = "="
            self._row.faults[self._column] = "has a formula whose value was not saved"
        elif kind == "s":
            text = self.shared[int(text)]
        elif kind == "b":
            text = "FALSE" if text == "0" else "TRUE"
        elif kind == "e":
            self._row.faults[self._column] = f"shows the error {text[:20]}"
        elif kind == "d":
            text = text.removesuffix("Z").removesuffix("T00:00:00").replace("T", " ")
        elif kind == "n":
            style, formats = int(self._cell.get("s", 0)), self.book.formats
            text = shown_number(text, formats[style] if style < len(formats) else "", self.book.from_1904)
        if self._column > COLUMNS:
            raise self.archive.refusal(f"has more than {COLUMNS:,} columns")
        if text:
            self._row.cells[self._column] = text
