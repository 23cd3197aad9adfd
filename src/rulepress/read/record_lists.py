"""Find the lists of records in the tree of a YAML or JSON file, and give each record its columns."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from rulepress.formats.nodes import Node

# The columns of what has no key of its own: the name that a record stands under, and a record of one value.
KEY, VALUE = "(key)", "(value)"
# A mapping with more lists of words than this is one deck, with a list on each card.
_MOST_DECKS = 12

# The steps from the top of a file to something in it.
Steps: TypeAlias = tuple[str, ...]


class RecordList(NamedTuple):
    """The records that lie `under` some steps. Each row is a mapping."""

    under: Steps
    rows: list[Node]


def children(node: Node) -> dict[str, Node]:
    """Return what a node holds, by step. An item of a list goes by its name, or else by its number."""
    if not isinstance(node.value, list):
        return node.value if isinstance(node.value, dict) else {}
    for key in ("id", "name", "title"):
        names = [item.value.get(key) if isinstance(item.value, dict) else None for item in node.value]
        steps = [name.value for name in names if name and name.value and isinstance(name.value, str)]
        if len(set(steps)) == len(node.value):
            return dict(zip(steps, node.value, strict=True))
    return {str(number): item for number, item in enumerate(node.value, 1)}


def rows_of(node: Node) -> list[Node]:
    """Return the records of a list or a mapping, each as a mapping of its columns."""
    if isinstance(node.value, list):
        return [item._replace(value=_columns(item)) for item in node.value]
    rows = []
    strays = strays_in(node)
    for name, item in children(node).items():
        place = item.key_place or item.place
        if name not in strays:
            rows.append(
                Node(
                    {KEY: Node(name, place, place, span=item.key_span), **_columns(item)}, place, end=item.end
                )
            )
    return rows


def strays_in(node: Node) -> dict[str, Node]:
    """Return the single values that stand among a mapping's records, such as the file's version."""
    entries = node.value if isinstance(node.value, dict) else {}
    single = {name: item for name, item in entries.items() if item.value and isinstance(item.value, str)}
    return single if 2 * len(single) <= len(entries) else {}


def find_lists(root: Node) -> tuple[list[RecordList], list[tuple[Steps, Node]]]:
    """Propose a file's decks, and return all else that it holds beside them."""
    parts = list(_parts(root, ()))
    sizes = [len(node.value) for _, node in parts if _holds_records(node)]
    lists, others = [], []
    for under, node in parts:
        if _holds_records(node) or _holds_texts(node, least=min(sizes, default=0)):
            lists.append(RecordList(under, rows_of(node)))
            others += [((*under, name), stray) for name, stray in strays_in(node).items()]
        elif node.value:
            others.append((under, node))
    return lists, others


def _columns(item: Node) -> dict[str, Node]:
    return item.value if isinstance(item.value, dict) else {VALUE: item._replace(key_place=item.place)}


def _parts(node: Node, under: Steps) -> Iterator[tuple[Steps, Node]]:
    """Split a tree into the parts that may be decks, and the values that lie between those."""
    inner = children(node)
    if isinstance(node.value, dict):
        is_split = not _holds_records(node) and any(children(child) for child in inner.values())
    else:
        # A list of lists of records is a list of decks.
        is_split = any(isinstance(it.value, list) and _holds_records(it) for it in inner.values())
    if is_split or any(map(_has_cards, inner.values())):
        for step, child in inner.items():
            yield from _parts(child, (*under, step))
    else:
        yield under, node


def _has_cards(node: Node) -> bool:
    """Tell a deck from a card. Only the name tells a deck's list of cards from a card's list of actions."""
    return isinstance(node.value, dict) and any(
        name.lower().endswith("cards") and _holds_records(child) for name, child in node.value.items()
    )


def _holds_records(node: Node) -> bool:
    """Tell whether a node is a list of mappings, or a mapping of things that are alike."""
    items = list(children(node).values())
    records = [item.value for item in items if isinstance(item.value, dict)]
    if isinstance(node.value, list):
        return bool(records)
    lists = [item for item in items if isinstance(item.value, list)]
    if any(map(_holds_records, lists)):
        return False
    if len(lists) == len(items):
        return len(lists) > _MOST_DECKS
    if 2 * len(records) < len(items) or any(isinstance(item.value, list) for item in items):
        return False
    uses = Counter(name for record in records for name in record)
    is_flat = all(isinstance(child.value, str) for record in records for child in record.values())
    return 2 * max(uses.values(), default=0) > max(len(records), 2) or (
        is_flat and len(records) == len(items)
    )


def _holds_texts(node: Node, least: int) -> bool:
    """Tell whether bare values are a deck. Beside a deck of `least` records, a few words are only tags."""
    items = children(node)
    # A short mapping, or one with a title, describes one thing.
    if not items or (isinstance(node.value, dict) and (len(items) < 3 or items.keys() & {"title", "name"})):
        return False
    phrases = sum(isinstance(item.value, str) and len(item.value.split()) > 2 for item in items.values())
    return not least or 2 * phrases > len(items) or len(items) > max(least, _MOST_DECKS)
