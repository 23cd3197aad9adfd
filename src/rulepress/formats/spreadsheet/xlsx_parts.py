"""Parse the parts of an XLSX workbook that its sheets refer to: formats, shared texts and pictures."""

import posixpath
import re

from rulepress.formats.spreadsheet.archive import Archive, Attributes, unprefixed
from rulepress.formats.spreadsheet.format_codes import built_in_code
from rulepress.formats.spreadsheet.worksheet import tidy
from rulepress.model import limits

# How Excel writes control characters, such as the CR of a line end.
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


def relations_of(archive: Archive, member: str) -> dict[str, tuple[str, str]]:
    """Map the id of each part that a member refers to onto its kind and name."""
    folder, name = posixpath.split(member)
    found: dict[str, tuple[str, str]] = {}

    def start(tag: str, attributes: Attributes) -> None:
        if tag == "Relationship" and len(found) < limits.CARDS:
            target = posixpath.normpath(posixpath.join(folder, attributes["Target"])).lstrip("/")
            found[attributes["Id"]] = (attributes["Type"].rpartition("/")[2], target)

    if (listing := posixpath.join(folder, "_rels", f"{name}.rels")) in archive:
        archive.parse(listing, start)
    return found


def of_kind(relations: dict[str, tuple[str, str]], kind: str) -> str | None:
    return next((target for found, target in relations.values() if found == kind), None)


class BookParser:
    """A parser of the list of sheets and of the number formats."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.sheets: list[Attributes] = []
        self.from_1904 = False
        # Programs that cannot calculate store 0 for each formula, and ask for this.
        self.calculates_on_load = False
        # For each conditional style, whether it has a number format.
        self.conditional: list[bool] = []
        self._styles: list[int] = []
        self._codes: dict[int, str] = {}
        self._section = ""

    def format_code(self, style: int) -> str:
        number = self._styles[style] if 0 <= style < len(self._styles) else 0
        return self._codes.get(number) or built_in_code(number, self.language)

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "sheet" and len(self.sheets) < limits.CARDS:
            self.sheets.append(unprefixed(attributes))
        elif tag == "workbookPr" and "date1904" in attributes:
            self.from_1904 = attributes["date1904"] in ("1", "true")
        elif tag == "calcPr":
            self.calculates_on_load = attributes.get("fullCalcOnLoad") in ("1", "true")
        elif tag in ("numFmts", "cellXfs", "dxfs"):
            self._section = tag
        elif tag == "numFmt" and self._section == "numFmts":
            self._codes[int(attributes["numFmtId"])] = attributes["formatCode"][:255]
        elif tag == "xf" and self._section == "cellXfs":
            self._styles.append(int(attributes.get("numFmtId", 0)))
        elif tag == "dxf" and self._section == "dxfs":
            self.conditional.append(False)
        elif tag == "numFmt" and self._section == "dxfs":
            self.conditional[-1] = attributes.get("formatCode", "").lower() != "general"

    def end(self, tag: str) -> None:
        if tag == self._section:
            self._section = ""


class TextParser:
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


class DrawingParser:
    """A parser of a sheet's drawing, which finds the row and column where each picture starts."""

    def __init__(self) -> None:
        self.pictures: list[tuple[int, int]] = []
        self._corner: dict[str, int] = {}
        self._tag = ""

    def start(self, tag: str, attributes: Attributes) -> None:
        self._tag = tag
        if tag.endswith("Anchor"):
            self._corner = {}
        elif tag == "pic" and len(self._corner) == 2:
            self.pictures.append((self._corner["row"], self._corner["col"]))

    def text(self, data: str) -> None:
        if self._tag in ("row", "col") and data.strip():
            self._corner.setdefault(self._tag, int(data) + 1)
