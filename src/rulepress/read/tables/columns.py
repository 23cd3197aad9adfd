"""Assign a column to each field of a card, by the `read:` settings, the header or the content."""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import mean

from rulepress.formats.spreadsheet.worksheet import (
    NUMBER,
    Row,
    SheetSettings,
    as_setting,
    column_number,
    letter,
)
from rulepress.model.names import fold
from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.read.shapes import Record
from rulepress.read.tables.names import ranked_field
from rulepress.read.tables.numbered import is_path, numbered_fields
from rulepress.read.unused_columns import unused_columns

_NO_COLUMN = ("", "none")
_IMAGE = re.compile(r"\.(?:png|jpe?g|svg)$", re.IGNORECASE)
_LETTER = re.compile(r"(column )?([A-Za-z]{1,3})")
# Fields that do not make a card's face on their own.
_SECONDARY = {"id", "count", "back", "back-image", "cost", "type", "color"}
_TITLE_LENGTH = 60


@dataclass(frozen=True)
class TableSettings(SheetSettings):
    """How to read a sheet's rows as cards. A `header` of None, or `header_rows` of 0, is not stated."""

    header: int | None = None
    columns: Mapping[str, str] = dataclasses.field(default_factory=dict)
    table: str = ""
    header_rows: int = 0
    ignore: tuple[str, ...] = ()
    warn_of_bad_cells: bool = False
    # The rest comes from the deck: the texts that stand for no value, the fields that hold a number, whether
    # it has a design, which brings further column names, and the shape whose lists numbered columns fill.
    empty: tuple[str, ...] = ()
    numeric: tuple[str, ...] = ()
    designed: bool = False
    shape: Record = dataclasses.field(default_factory=lambda: Record({}))


@dataclass(frozen=True)
class ColumnAssignment:
    """Each field's column, the `columns` setting that says so, and the names of the other columns."""

    columns: dict[str, int]
    setting: dict[str, str]
    left_out: tuple[str, ...]
    stated: bool


def assign_columns(
    path: str,
    header: Row | None,
    body: list[Row],
    settings: TableSettings,
    fields: Sequence[str],
    problems: list[Problem],
) -> ColumnAssignment:
    names = header.cells if header else {}
    line = header.number if header else body[0].number
    content: dict[int, list[str]] = {}
    lines = dict.fromkeys(names, line)
    for row in body:
        for at, cell in row.cells.items():
            lines.setdefault(at, row.number)
            content.setdefault(at, []).append(cell)
    sheet = ColumnNames(names, max([*names, *content]))
    columns = _configured_columns(sheet, settings, fields, settings.place or Place(path, line))
    stated = bool(columns)
    ignored = {at for name in settings.ignore for at in sheet.find(name)}

    def warn(at: int, message: str, hint: str) -> None:
        problems.append(Problem(Place(path, line, at), message, hint, warning=True))

    candidates: dict[str, list[tuple[bool, int, int]]] = {}
    for at, name in names.items():
        match = ranked_field(name, fields, settings.designed)
        if not match or at in columns.values() or at in ignored:
            continue
        if match[1] not in settings.columns:
            candidates.setdefault(match[1], []).append((at not in content, match[0], at))
        elif match[1] not in columns:  # set to `none`
            ignored.add(at)
    mentioned = set()
    for field, found in candidates.items():
        first, *others = (at for _, _, at in sorted(found))
        columns[field] = first
        if others := [at for at in others if at in content]:
            mentioned.update(others)
            both = f"{sheet.shown(first)} and {sheet.shown(others[0])}"
            message = f"the columns {both} could both be the {field}; only {sheet.shown(first)} is used"
            warn(others[0], message, f"Choose one: {_columns_setting({field: sheet.name(first)})}.")

    taken = {*columns.values(), *ignored, *mentioned}
    spare = {name: at for at, name in names.items() if at not in taken}
    columns |= _numbered_columns(spare, settings.shape, {*settings.columns, *columns})

    if not stated and columns.keys() <= _SECONDARY:
        free = {at: cells for at, cells in sorted(content.items()) if at not in {*columns.values(), *ignored}}
        guessed = _guess_by_content(
            free, len(body), [field for field in fields if field not in settings.columns]
        )
        columns |= guessed
        if guessed:
            reading = ", ".join(f"{sheet.shown(at)} as the {field}" for field, at in guessed.items())
            snippet = _columns_setting({field: sheet.name(at) for field, at in guessed.items()})
            warn(1, f"the columns are read by what they hold: {reading}", f"Confirm or change it: {snippet}.")
    if not columns:
        hint = f"Name them, as in {_columns_setting({'title': 'A', 'text': 'B'})}."
        raise ProblemError(Problem(Place(path, line), "no column could be read as a part of a card", hint))

    columns = {field: columns[field] for field in fields if field in columns} | columns
    setting = {field: sheet.name(at) for field, at in columns.items()}
    setting |= {field: "none" for field in settings.columns if field not in columns}
    unused = sorted(content.keys() - columns.values())
    if silent := [at for at in unused if at not in mentioned and at not in ignored]:
        places = {sheet.name(at): Place(path, lines[at], at) for at in silent}
        problems.append(unused_columns(places, settings.ignore, designed=settings.designed))

    return ColumnAssignment(
        columns,
        setting,
        tuple(names.get(at) or letter(at) for at in unused),
        bool(settings.columns or settings.ignore),
    )


def _numbered_columns(spare: dict[str, int], shape: Record, settled: set[str]) -> dict[str, int]:
    """Assign columns such as “Action 1”, unless that item or its whole list is among the `settled` fields."""
    fields = numbered_fields(spare, shape).items()
    return {path: spare[name] for name, path in fields if settled.isdisjoint({path, path.split(".")[0]})}


class ColumnNames:
    """A sheet's columns, by number and by what the user calls them."""

    def __init__(self, names: dict[int, str], width: int) -> None:
        self.names = names
        self.width = width

    def find(self, name: str) -> list[int]:
        if exact := [at for at, header in self.names.items() if header == name]:
            return exact
        lettered = _LETTER.fullmatch(name)
        at = column_number(lettered[2]) if lettered else 0
        if lettered and (lettered[1] or (name.isupper() and at <= self.width)):
            return [at]
        if fold(name) and (loose := [at for at, header in self.names.items() if fold(header) == fold(name)]):
            return loose
        return [at] if 0 < at <= self.width else []

    def name(self, at: int) -> str:
        """Name a column for the settings: by its header if unique, since columns move, or else by letter."""
        for name in (self.names.get(at, ""), letter(at)):
            if name.lower() not in _NO_COLUMN and self.find(name) == [at]:
                return name
        return f"column {letter(at)}"

    def shown(self, at: int) -> str:
        return f"“{self.names[at][:40]}” ({letter(at)})" if at in self.names else letter(at)


def _columns_setting(columns: dict[str, str]) -> str:
    pairs = ", ".join(f"{field}: {as_setting(name)}" for field, name in columns.items())
    return f"`read: {{columns: {{{pairs}}}}}`"


def _configured_columns(
    sheet: ColumnNames, settings: TableSettings, fields: Sequence[str], place: Place
) -> dict[str, int]:
    columns, errors = {}, []
    for field, name in settings.columns.items():
        if field not in fields and not is_path(field, settings.shape):
            message = f"`read: {{columns: ...}}` names “{field}”, which is not a field of a card"
            errors.append(Problem(place, message, suggestion(field, fields)))
        elif name.strip().lower() in _NO_COLUMN:
            continue
        elif len(found := sheet.find(name.strip())) == 1:
            columns[field] = found[0]
        elif found:
            message = f"the columns {letter(found[0])} and {letter(found[1])} are both named “{name}”"
            errors.append(
                Problem(place, message, f"Give the letter: {_columns_setting({field: letter(found[0])})}.")
            )
        else:
            hint = f"{suggestion(name, sheet.names.values())} Letters go from A to {letter(sheet.width)}."
            hint += "\nCorrect `read: {columns: ...}`, or `read: {header: ...}` if the header has moved."
            errors.append(Problem(place, f"there is no column “{name}” for the {field}", hint.strip()))
    if errors:
        raise ProblemError(*errors)
    return columns


def _guess_by_content(content: dict[int, list[str]], rows: int, fields: Sequence[str]) -> dict[str, int]:
    """Take file names for the image, the first short, varied column for the title, the longest for text."""
    found: dict[str, int] = {}
    lengths = {}
    for at, cells in content.items():
        if sum(bool(_IMAGE.search(cell)) for cell in cells) * 2 > len(cells):
            found.setdefault("image", at)
        elif sum(bool(NUMBER.fullmatch(cell)) for cell in cells) * 2 <= len(cells):
            lengths[at] = mean(map(len, cells))
    short = [at for at, length in lengths.items() if length <= _TITLE_LENGTH]
    if titles := [at for at in short if len(set(content[at])) * 2 > rows]:
        found["title"] = titles[0]
        del lengths[titles[0]]
    if lengths:
        found["text"] = max(lengths, key=lambda at: lengths[at])
    return {field: found[field] for field in fields if field in found}
