"""A deck's cards, from a YAML list or a spreadsheet."""

import re
from collections import Counter
from pathlib import Path

from rulepress.model import limits
from rulepress.model.deck import Card
from rulepress.model.ids import stable_digest
from rulepress.model.names import NAME_RULE, is_name, slug
from rulepress.model.nodes import Node
from rulepress.model.problems import Place, Problem, suggestion
from rulepress.read.parsers import STRING, whole
from rulepress.read.records import RecordReader, field_text, wording_digest
from rulepress.read.settings import SectionSetting, Setting, Settings
from rulepress.read.shapes import Record
from rulepress.read.yamlfile import read_yaml

YAML_SUFFIXES = (".yaml", ".yml")
ENCODING = Setting("encoding", "The file's encoding, such as utf-8 or cp1252.", STRING, "")
DELIMITER = Setting("delimiter", "comma, semicolon, tab, pipe or one character.", STRING, "")
SHEET = Setting("sheet", "The name of the workbook's sheet.", STRING, "")
HEADER = Setting("header", "The row with the column names, or 0 for none.", whole(0, 1000), 0)
COLUMNS = SectionSetting("columns", "For each field, its column's name or letter.")
READ = SectionSetting("read", "How the card list is read.", (ENCODING, DELIMITER, SHEET, HEADER, COLUMNS))


def card_nodes(path: Path, read: Settings, shape: Record, problems: list[Problem]) -> list[Node]:
    """One mapping for each row of the card list."""
    fields = ("id", "count", *shape.fields)
    mapped = read.section(COLUMNS.name, fields)
    columns = {field: mapped.get(field, str, "") for field in mapped.nodes if field in fields}
    if path.suffix.lower() in YAML_SUFFIXES:
        return _yaml_rows(path, columns, problems)
    from rulepress.read.tables import SUFFIXES, TableSettings, read_table

    if path.suffix.lower() not in SUFFIXES:
        hint = suggestion("", (*YAML_SUFFIXES, *SUFFIXES))
        problems.append(Problem(Place(str(path)), f"cannot read cards from a “{path.suffix}” file", hint))
        return []
    settings = TableSettings(
        encoding=read.value(ENCODING),
        delimiter=read.value(DELIMITER),
        sheet=read.value(SHEET),
        header=read.value(HEADER) if read.node(HEADER.name) else None,
        columns=columns,
        place=read.place,
    )
    table = read_table(path, settings, fields, problems)
    return table.cards.value if table and isinstance(table.cards.value, list) else []


def _yaml_rows(path: Path, columns: dict[str, str], problems: list[Problem]) -> list[Node]:
    root = read_yaml(path, problems)
    if root is None:
        return []
    if not isinstance(root.value, list) or not root.value:
        hint = "Start each card with a line such as `- title: Well`."
        problems.append(Problem(root.place, "expected a list of cards", hint))
        return []
    if not columns:
        return root.value
    # With `columns`, the list is read like a spreadsheet: the keys not named there are left out.
    return [
        row._replace(value={field: row.value[key] for field, key in columns.items() if key in row.value})
        if isinstance(row.value, dict)
        else row
        for row in root.value
    ]


def read_cards(deck: str, rows: list[Node], shape: Record, reader: RecordReader) -> tuple[Card, ...]:
    first = next(iter(rows), None)
    rows = [row for row in rows if not _is_bare_count(row, deck, reader)]
    counts = [_count(row, deck, reader) for row in rows]
    if (
        len(rows) > 2
        and 2 * counts[-1] == sum(counts)
        and not field_text(rows[-1], "text")
        and field_text(rows[0], "text")
    ):
        reader.warn(
            rows[-1].place, "this card's count is the sum of the others. If it is a total, remove it", deck
        )
    if max(sum(counts), len(rows)) > limits.CARDS:
        message = f"this deck has {max(sum(counts), len(rows)):,} cards, and the limit is {limits.CARDS:,}"
        reader.report(rows[counts.index(max(counts))].place, message, deck)
        return ()
    if first and not any(counts):
        reader.report(first.place, "no card has a count above 0, so there is nothing to print", deck)
    rows = [_without_count(row) for row in rows]
    cards: dict[str, Card] = {}
    for row, name, count in zip(rows, _ids(rows), counts, strict=True):
        if not count:
            continue
        if not is_name(name):
            reader.report(row.place, f"“{name}” cannot be an id", deck, NAME_RULE)
        elif name not in cards:
            cards[name] = Card(name, count, reader.record(row, shape, f"{deck}/{name}"), row.place)
        elif field_text(row, "id"):
            reader.report(row.place, f"the id “{name}” is also on line {cards[name].place.line}", deck)
        else:
            # Rows that are alike in everything are copies of one card.
            cards[name] = cards[name]._replace(copies=cards[name].copies + count)
    return tuple(cards.values())


def _is_bare_count(row: Node, deck: str, reader: RecordReader) -> bool:
    """A sum or a filled-down quantity, and no card."""
    if is_bare := isinstance(row.value, dict) and list(row.value) == ["count"]:
        reader.warn(
            row.place, "this row has only a count, and is left out. For blank cards, give it an id", deck
        )
    return is_bare


def _count(row: Node, deck: str, reader: RecordReader) -> int:
    node = row.value.get("count") if isinstance(row.value, dict) else None
    if node is None or (isinstance(node.value, str) and not node.value.strip()):
        return 1
    # “1.000” may mean a thousand, so it is not read as 1.
    if match := re.fullmatch(r"([0-9]{1,15})(?:[.,]0{1,2})?", field_text(row, "count")):
        return int(match[1])
    reader.report(node.place, f"the count must be a whole number, not “{field_text(row, 'count')}”", deck)
    return 1


def _without_count(row: Node) -> Node:
    if not isinstance(row.value, dict):
        return row
    return row._replace(value={name: node for name, node in row.value.items() if name != "count"})


def _ids(rows: list[Node]) -> list[str]:
    """Each row's id: as given, else from its title, then its words, then all that it holds."""
    ids = [field_text(row, "id") for row in rows]
    derived = [index for index, given in enumerate(ids) if not given]
    titles = {index: slug(field_text(rows[index], "title")) for index in derived}
    contents = {index: stable_digest(_content(rows[index]))[:8] for index in derived}

    def by_words(index: int) -> str:
        return wording_digest(Node(field_text(rows[index], "text"), rows[index].place))

    for suffix in (lambda _: "", by_words, contents.__getitem__):
        names = {index: f"{titles[index]}-{suffix(index)}".strip("-") for index in derived}
        rivals = Counter(name for name, _ in {(names[index], contents[index]) for index in derived})
        taken = {"", *ids}
        for index, name in names.items():
            if rivals[name] == 1 and name not in taken:
                ids[index] = name
        derived = [index for index in derived if not ids[index]]
    return ids


def _content(node: Node) -> object:
    if isinstance(node.value, dict):
        return sorted((name, _content(child)) for name, child in node.value.items() if child.value)
    return node.value.strip() if isinstance(node.value, str) else [_content(child) for child in node.value]
