"""Name the part of a document that a correction is in, as a player would find it."""

from collections.abc import Mapping
from itertools import dropwhile, islice, takewhile
from typing import NamedTuple

from rulepress.model.inline_parser import plain
from rulepress.model.keys import Key
from rulepress.model.markup import has_words
from rulepress.revisions.format1 import is_picture

_NAMES = ("name", "title")
_LONGEST_NAME = 40


class Label(NamedTuple):
    """A row's heading, as markup: the thing, its column, and where it stands. Each may be empty."""

    subject: str
    column: str
    where: list[str]


def label_in(values: Mapping[Key, str], key: Key) -> Label:
    """Label the value at `key` by the named items around it. `values` are those of the document."""
    parents = key.parents
    named = [(parent, name) for parent in parents if (name := _name_of(values, parent))]
    # A figure in an item with no name goes by the item's few words.
    for words in (parent / name for parent in parents[:1] for name in ("text", "caption")):
        if (
            words != key
            and 0 < len(plain(values.get(words, ""))) <= _LONGEST_NAME
            and not _name_of(values, parents[0])
        ):
            named.insert(0, (parents[0], values[words]))
    if not named:
        return Label("", _column(values, key), [])
    (parent, subject), *outer = named
    where = [name for _, name in reversed(outer)]
    return Label(
        subject, _column(values, key), [*where, *_distinguishing_value(values, parent, subject, key)]
    )


def label_in_markdown(values: Mapping[Key, str], key: Key) -> Label:
    """Label a value of a Markdown document, by the heading and table that come before it.

    Its key holds neither its section nor its table, so that a text can move.
    """
    earlier = list(takewhile(lambda other: other != key, values))
    heading = next(
        (values[other] for other in reversed(earlier) if other.parent and other.field == "title"), ""
    )
    subject, column, where = label_in(values, key)
    row = key.parent
    cells = _children(values, row)
    if row / "name" in values and key in cells and not (column or where):
        before_rows = dropwhile(lambda other: other.parent / "name" in values, reversed(earlier))
        heads = [values[other] for other in islice(before_rows, len(cells))][::-1]
        if len(heads) == len(cells):
            column = heads[cells.index(key)]
            # A row that starts with a figure, such as the number of players, needs that column's head.
            subject = f"{heads[0]}: {subject}" if heads[0] and not has_words(subject) else subject
    if subject and subject != heading:
        return Label(subject, column, where or list(filter(None, [heading])))
    return Label(heading, column, where)


def _children(values: Mapping[Key, str], parent: Key) -> list[Key]:
    return [key for key in values if key.parent == parent]


def _columns(values: Mapping[Key, str], row: Key) -> list[Key]:
    """Return the keys of the column heads, if `row` is in a table."""
    return _children(values, row.parent / "columns") if row.parent and row.field != "columns" else []


def _name_of(values: Mapping[Key, str], parent: Key) -> str:
    keys = [parent / name for name in _NAMES if not (parent.parent and parent.field == "columns")]
    keys += _children(values, parent)[:1] if _columns(values, parent) else []
    return next((values[key] for key in keys if key in values), "")


def _column(values: Mapping[Key, str], key: Key) -> str:
    row, cell = key.parent, key.field
    columns, cells = _columns(values, row), _children(values, row)
    by_name = [column for column in columns if column.field == cell]
    by_position = [columns[cells.index(key)]] if len(columns) == len(cells) and key in cells else []
    return next((values[column] for column in (*by_name, *by_position)), "")


def _distinguishing_value(values: Mapping[Key, str], item: Key, name: str, changed: Key) -> list[str]:
    """Return an unchanged value that only this item has, if a neighbor has the same name."""
    group = item.parent
    neighbors = {key.parent for key in values if (key.parent.parent or key.start(1)) == group} - {item, group}
    twins = [other for other in neighbors if plain(_name_of(values, other)) == plain(name)]
    theirs = {values[key] for twin in twins for key in _children(values, twin)}
    own = [key for key in _children(values, item) if key != changed and not is_picture(values[key])]
    return [values[key] for key in own if values[key] not in theirs][:1] if twins else []
