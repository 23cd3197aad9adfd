"""Read numbered columns, such as `Action 1` and `Action 2`, as the items of a card's list.

Such a column's field is a path, such as `rows.1.action`.
"""

import re
from collections.abc import Iterable, Iterator

from rulepress.formats.nodes import Node
from rulepress.model.names import fold
from rulepress.read.shapes import Block, ListOf, Record, Shape
from rulepress.read.tables.names import ITEM_NAMES

_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,3}(?![0-9])")
_ITEM = "#"


def numbered_fields(headers: Iterable[str], shape: Record) -> dict[str, str]:
    """Return the path that each header names. Beside numbered columns, one with no number is the first."""
    known: dict[str, str] = {}
    for path in _paths(shape):
        for spelling in _spellings(path):
            known.setdefault(spelling, ".".join(path))
    found: dict[str, str] = {}
    for header in sorted(headers, key=lambda header: not _NUMBER.search(header)):
        numbers = _NUMBER.findall(header)
        pattern = known.get(fold(_NUMBER.sub("", header)), "")
        if pattern and (len(numbers) == pattern.count(_ITEM) == 1 or (found and not numbers)):
            field = pattern.replace(_ITEM, str(int(numbers[0])) if numbers else "1")
            if field not in found.values():
                found[header] = field
    return found


def is_path(field: str, shape: Record) -> bool:
    """Tell whether a field such as `rows.1.action` is a part of the shape."""
    return tuple(_ITEM if _NUMBER.fullmatch(step) else step for step in field.split(".")) in _paths(shape)


def nested(cells: dict[str, Node]) -> dict[str, Node]:
    """Turn a row's paths into mappings and lists. A list has its items in order, and no empty ones."""
    fields = {name: node for name, node in cells.items() if "." not in name}
    inside: dict[str, dict[str, Node]] = {}
    for path, node in cells.items():
        name, _, rest = path.partition(".")
        if rest:
            inside.setdefault(name, {})[rest] = node
    for name, parts in inside.items():
        value = nested(parts)
        place = next(iter(parts.values())).place
        is_list = all(map(_NUMBER.fullmatch, value))
        fields[name] = Node([value[step] for step in sorted(value, key=int)] if is_list else value, place)
    return fields


def _paths(card: Record) -> list[tuple[str, ...]]:
    """List the values inside the card's lists and mappings, on its front and then on its second face."""

    def walk(shape: Shape, path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        if isinstance(shape, Record):
            for name, field in shape.fields.items():
                yield from walk(field, (*path, name))
        elif isinstance(shape, ListOf):
            if _ITEM not in path:  # A header has one number.
                yield from walk(shape.item, (*path, _ITEM))
        elif len(path) > 1 and not isinstance(shape, Block):
            yield path

    front = sorted(walk(card, ()), key=len)
    return front + [(f"back-{name}", *rest) for name, *rest in front if "back" in card.fields]


def _spellings(path: tuple[str, ...]) -> Iterator[str]:
    """Yield the folded headers for a path: `rows.#.action` is `Action`, `Row action` or `Rows action`."""
    side = "back" if path[0].startswith("back-") else ""
    steps = [
        fold(path[0].removeprefix("back-")),
        *(step if step == _ITEM else fold(step) for step in path[1:]),
    ]
    if _ITEM not in steps:
        yield side + "".join(steps)
        return
    at = steps.index(_ITEM)
    outer, name, inner = side + "".join(steps[: at - 1]), steps[at - 1], "".join(steps[at + 1 :])
    singular = (name.removesuffix("s"), name.removesuffix("es"), re.sub("ies$", "y", name))
    for list_name in (name, *singular, *([""] if inner else [])):
        for item_name in (inner, *ITEM_NAMES.get(inner, "").split()):
            yield outer + list_name + fold(item_name)
