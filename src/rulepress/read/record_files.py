"""Read card lists from YAML and JSON files, as docs/reference/source-format.md describes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rulepress.formats.jsonfile import read_json
from rulepress.formats.nodes import Node
from rulepress.formats.spreadsheet.worksheet import as_setting
from rulepress.formats.yamlfile import read_yaml
from rulepress.model.names import is_name, slug
from rulepress.model.problems import Place, Problem, ProblemError, collecting, suggestion
from rulepress.read.record_lists import KEY, VALUE, Steps, children, find_lists, rows_of, strays_in
from rulepress.read.unused_columns import unused_columns

__all__ = [
    "KEY",
    "SUFFIXES",
    "VALUE",
    "YAML_SUFFIXES",
    "RecordSettings",
    "find_lists",
    "read_records",
    "read_tree",
]

YAML_SUFFIXES = (".yaml", ".yml")
SUFFIXES = (*YAML_SUFFIXES, ".json", ".jsonc", ".jsonl")


@dataclass(frozen=True)
class RecordSettings:
    """Where a file's records lie, the key of each field, and the keys that are left out on purpose.

    `place` is where the settings stand, and `designed` tells whether the deck has a design.
    """

    under: Steps = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    ignore: Sequence[str] = ()
    place: Place | None = None
    designed: bool = False


def read_tree(path: Path, problems: list[Problem], unused: Collection[str] = ()) -> Node | None:
    """Read a YAML or JSON file, as `read_yaml` does."""
    if path.suffix.lower() in YAML_SUFFIXES:
        return read_yaml(path, problems, unused)
    return read_json(path, problems)


def read_records(path: Path, settings: RecordSettings, problems: list[Problem]) -> list[Node]:
    """Return one mapping of fields for each record."""
    found: list[Problem] = []
    root = read_tree(path, found)
    if root and found and (unused := _unused_keys(root, settings)):
        found = []
        root = read_tree(path, found, unused)
    problems.extend(found)
    with collecting(problems):
        if root:
            return _cards(_select(root, settings), settings, problems)
    return []


def _unused_keys(root: Node, settings: RecordSettings) -> set[str]:
    """Return the keys in which a slip does no harm, because their values do not print."""
    with collecting([]):
        keys = {key for row in rows_of(_select(root, settings)) for key in children(row)}
        return keys - {*settings.columns.values()} if settings.columns else keys & {*settings.ignore}
    return set()


def _select(root: Node, settings: RecordSettings) -> Node:
    """Return the list or the mapping that holds the records. Raises ProblemError."""
    node = root
    for step in settings.under:
        if step not in (inner := children(node)):
            message = f"`read: {{under: ...}}` names “{step}”, which {Path(root.place.path).name} lacks there"
            raise ProblemError(Problem(settings.place or node.place, message, suggestion(step, inner)))
        node = inner[step]
    is_stated = KEY in (*settings.columns.values(), *settings.ignore)
    if node.value and (isinstance(node.value, list) or (isinstance(node.value, dict) and is_stated)):
        return node
    found = [(*settings.under, *it.under) for it in find_lists(node)[0]]
    if found == [settings.under]:
        return node
    hint = "Start each card with a line such as `- title: Well`."
    if found:
        choices = (f"`read: {{under: [{', '.join(map(as_setting, under))}]}}`" for under in found[:8])
        hint = f"Say where they are, in the deck's entry: {' or '.join(choices)}."
    elif Path(root.place.path).suffix.lower() not in YAML_SUFFIXES:
        hint = 'Write them as [{"title": "Well"}, {"title": "Mill"}].'
    raise ProblemError(Problem(node.place, "expected a list of cards", hint))


def _cards(records: Node, settings: RecordSettings, problems: list[Problem]) -> list[Node]:
    """Give each record's values their fields, and warn of the keys that no setting accounts for."""
    cards = []
    left_out = strays_in(records)
    for row in rows_of(records):
        cells = children(row)
        # A bare text is a card already, and its id depends on its staying bare.
        if list(cells) == [VALUE] and VALUE not in settings.columns.values():
            cards.append(cells[VALUE])
            continue
        keys = _keys_of_fields(cells, settings)
        fields = {name: cells[key] for name, key in keys.items() if key in cells}
        if keys.get("id") == KEY and KEY in cells and not is_name(name := str(cells[KEY].value)):
            fields["id"] = cells[KEY]._replace(value=slug(name))
        cards.append(row._replace(value=fields))
        printed = [node.value for node in fields.values()]
        for key, cell in cells.items():
            if key not in keys.values() and cell.value and not (key == KEY and cell.value in printed):
                left_out.setdefault(key, cell)
    if places := {
        key: it.key_place or it.place for key, it in left_out.items() if key not in settings.ignore
    }:
        problems.append(unused_columns(places, settings.ignore, designed=settings.designed))
    return cards


def _keys_of_fields(cells: dict[str, Node], settings: RecordSettings) -> dict[str, str]:
    """Return the key of each field of one record. Without `columns`, keys are the fields' own names."""
    keys = dict(settings.columns) or {key: key for key in cells if key not in (KEY, VALUE, *settings.ignore)}
    free = cells.keys() - {*keys.values(), *settings.ignore}
    if VALUE in free:
        keys["text"] = VALUE
    if KEY in free and not settings.columns:
        keys.setdefault("id" if "title" in keys else "title", KEY)
    return keys
