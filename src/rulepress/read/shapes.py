"""The shapes of records: the built-in ones, and those that a game declares in game.yaml."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from rulepress.model.content import Kind, Term
from rulepress.model.nodes import Node
from rulepress.model.problems import Problem, suggestion


@dataclass(frozen=True)
class Scalar:
    """A single value."""

    kind: Kind


@dataclass(frozen=True)
class OneOf:
    """A choice among terms. `options` maps each term to whether a figure follows it."""

    options: dict[str, bool]


@dataclass(frozen=True)
class ListOf:
    """A list whose items have one shape."""

    item: "Shape"


@dataclass(frozen=True)
class Record:
    """A mapping of named fields."""

    fields: "dict[str, Shape]"
    required: tuple[str, ...] = ()


@dataclass(frozen=True)
class Block:
    """A mapping with a single key, which says what kind of block it is."""

    kinds: "dict[str, Shape]"


Shape: TypeAlias = Scalar | OneOf | ListOf | Record | Block

TEXT, PLAIN, IMAGE, COLOR = Scalar("text"), Scalar("plain"), Scalar("image"), Scalar("color")
SCALARS: dict[str, Shape] = {
    shape.kind: shape
    for shape in (TEXT, PLAIN, IMAGE, COLOR, Scalar("number"), Scalar("formula"), Scalar("card"))
}
CARD = Record(
    {
        "title": TEXT,
        "type": TEXT,
        "cost": TEXT,
        "text": TEXT,
        "image": IMAGE,
        "color": COLOR,
        "back": TEXT,
        "back-image": IMAGE,
    }
)
_ITEMS = ListOf(Record({"icon": IMAGE, "title": TEXT, "text": TEXT, "items": ListOf(TEXT)}))
TABLE = Record({"title": TEXT, "columns": ListOf(TEXT), "rows": ListOf(ListOf(TEXT))}, ("columns", "rows"))
BLOCKS: dict[str, Shape] = {
    "text": TEXT,
    "heading": TEXT,
    "note": TEXT,
    "list": _ITEMS,
    "steps": _ITEMS,
    "table": TABLE,
    "image": Record(
        {"file": IMAGE, "alt": TEXT, "caption": TEXT, "width": Scalar("number")}, ("file", "alt")
    ),
}


def sections_shape(blocks: Mapping[str, Shape]) -> ListOf:
    return ListOf(Record({"title": TEXT, "style": PLAIN, "blocks": ListOf(Block({**BLOCKS, **blocks}))}))


class ShapeReader:
    """A reader of declarations such as `optional list of building`. A name is declared before its use."""

    def __init__(self, terms: Mapping[str, Term], problems: list[Problem]) -> None:
        self._terms = terms
        self._problems = problems
        self._named = dict(SCALARS)

    def declare(self, nodes: Mapping[str, Node]) -> None:
        for name, node in nodes.items():
            self._named[name] = self.shape(node)

    def record(self, nodes: Mapping[str, Node]) -> Record:
        fields: dict[str, Shape] = {}
        required = []
        for name, node in nodes.items():
            if name in ("id", "count", "key") or not re.fullmatch(r"[^\W\d][\w-]*", name):
                self._problems.append(
                    Problem(node.key_place or node.place, f"a field cannot be named “{name}”")
                )
                continue
            if isinstance(node.value, str) and node.value.startswith("optional "):
                node = node._replace(value=node.value.removeprefix("optional "))
            else:
                required.append(name)
            fields[name] = self.shape(node)
        return Record(fields, tuple(required))

    def shape(self, node: Node) -> Shape:
        if isinstance(node.value, dict):
            return self.record(node.value)
        text = node.value.strip() if isinstance(node.value, str) else ""
        if text.startswith("list of ") and text.count("list of") < 8:
            return ListOf(self.shape(node._replace(value=text.removeprefix("list of "))))
        if text.startswith("one of "):
            options = [option.split() for option in text.removeprefix("one of ").split(",") if option.strip()]
            for term, *figure in options:
                if term not in self._terms or figure not in ([], ["N"]):
                    message = f"“{' '.join((term, *figure))}” is not a term, or a term followed by N"
                    self._problems.append(Problem(node.place, message, suggestion(term, self._terms)))
            return OneOf({term: bool(figure) for term, *figure in options if term in self._terms})
        if text not in self._named:
            self._problems.append(
                Problem(node.place, f"unknown shape “{text}”", suggestion(text, self._named))
            )
        return self._named.get(text, PLAIN)
