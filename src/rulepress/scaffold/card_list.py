"""Working out how to read someone's card list, and what to copy with it."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from rulepress.model import limits
from rulepress.model.nodes import Node
from rulepress.model.problems import Problem, ProblemError, UsageError, has_errors
from rulepress.model.report import counted
from rulepress.read.assets import PICTURE_SUFFIXES
from rulepress.read.deck import YAML_SUFFIXES
from rulepress.read.files import read_bytes
from rulepress.read.pictures import existing_file
from rulepress.read.project import Project
from rulepress.read.records import field_text
from rulepress.read.shapes import CARD
from rulepress.read.tables import SUFFIXES, TableSettings, column_field, guess_language, read_table
from rulepress.read.yamlfile import read_yaml

_FIELDS = ("id", "count", *CARD.fields)
_OWN_FILES = ("game.yaml", "terms.yaml", "rules.yaml", "errata.yaml")


@dataclass
class CardList:
    """Someone's list of cards: the files to copy, the lines of game.yaml that read it, and notes."""

    name: str
    files: dict[str, bytes]
    language: str | None = None
    settings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def quoted(text: str) -> str:
    """As a YAML scalar."""
    return text if re.fullmatch(r"\w[\w .-]*\w|\w", text) else json.dumps(text, ensure_ascii=False)


def read_card_list(path: Path) -> CardList:
    suffix = path.suffix.lower()
    if suffix not in (*YAML_SUFFIXES, *SUFFIXES):
        raise UsageError(
            f"cannot read {path.name}. Save it as one of: {', '.join((*SUFFIXES, *YAML_SUFFIXES))}"
        )
    name = f"cards{suffix}" if path.name.lower() in _OWN_FILES or not path.name.isprintable() else path.name
    found = CardList(name, {name: read_bytes(path)})
    how: dict[str, object] = {}
    if suffix in YAML_SUFFIXES:
        rows, columns, left_out = _yaml_list(path, found.warnings)
    else:
        table = read_table(path, TableSettings(), _FIELDS, found.warnings)
        if table is None:
            raise ProblemError(*found.warnings)
        rows = table.cards.value if isinstance(table.cards.value, list) else []
        columns, left_out = dict(table.settings.columns), list(table.left_out)
        how = {key: getattr(table.settings, key) for key in ("encoding", "delimiter", "sheet", "header")}
        how = {key: value for key, value in how.items() if value not in ("", None)}
    if has_errors(found.warnings):
        raise ProblemError(*found.warnings)
    found.language = guess_language([*columns.values(), *left_out])
    lines = [f"  {key}: {quoted(str(value))}" for key, value in how.items()]
    if how or left_out or any(key != column for key, column in columns.items()):
        lines += [
            "  columns:  # a name or a letter; `none` leaves the field empty",
            *(f"    {key}: {quoted(column)}" for key, column in columns.items()),
        ]
        lines += [f"    # Left out: {', '.join(map(quoted, left_out))}"] if left_out else []
        found.settings = ["read:", *lines]
    found.notes = [
        f"Read {counted(len(rows), 'row')} from {path.name}. To change how, edit `read:` in game.yaml.",
        *(f"  {key}: {_header_row(value) if key == 'header' else value}" for key, value in how.items()),
        *(f"  {key}: column “{column}”" for key, column in columns.items()),
        *([f"  left out: {', '.join(left_out)}"] if left_out else []),
    ]
    if pictures := _pictures(path.resolve().parent, rows):
        found.files |= pictures
        found.notes.append(f"  pictures copied: {len(pictures)}")
    return found


def _header_row(row: object) -> str:
    return f"row {row}" if row else "none"


def _yaml_list(path: Path, problems: list[Problem]) -> tuple[list[Node], dict[str, str], list[str]]:
    root = read_yaml(path, problems)
    if root is None:
        raise ProblemError(*problems)
    if not isinstance(root.value, list):
        raise ProblemError(*problems, Problem(root.place, "expected a list of cards"))
    records = [(row, row.value) for row in root.value if isinstance(row.value, dict)]
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    columns = {key: key for key in keys if key in _FIELDS}
    for key in keys:
        if name := column_field(key, _FIELDS):
            columns.setdefault(name, key)
    rows = [
        row._replace(value={name: record[key] for name, key in columns.items() if key in record})
        for row, record in records
    ]
    return rows, columns, [key for key in keys if key not in columns.values()]


def _pictures(folder: Path, rows: list[Node]) -> dict[str, bytes]:
    """The pictures that the list names and that lie in or below its folder."""
    names = {field_text(row, name).replace("\\", "/") for row in rows for name in ("image", "back-image")}
    pictures = {}
    for name in sorted(names):
        if name.lower().endswith(PICTURE_SUFFIXES) and ".." not in name.split("/") and not Path(name).anchor:
            for relative in (name, f"art/{name}"):
                path = existing_file(folder / relative)
                if path and Project(folder, folder).holds(path):
                    pictures[relative] = read_bytes(path, limits.IMAGE_BYTES)
    return pictures
