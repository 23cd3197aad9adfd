"""Define the shapes of records: the built-in ones, and those that a game declares in game.yaml."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from rulepress.formats.nodes import Node
from rulepress.model.blocks import LIBRARY
from rulepress.model.content import Kind, Term, Tree
from rulepress.model.keys import Key
from rulepress.model.problems import Place, Problem, suggestion
from rulepress.model.sizes import parse_number
from rulepress.read.parsers import whole


@dataclass(frozen=True)
class Scalar:
    """A single value."""

    kind: Kind


@dataclass(frozen=True)
class OneOf:
    """A choice among terms. `options` maps each term to whether a figure follows it.

    `ranges` has the figures that a term allows, where they are limited.
    """

    options: dict[str, bool]
    ranges: dict[str, range] = field(default_factory=dict)


@dataclass(frozen=True)
class IconOrPicture:
    """An icon of the library, such as `cube red`, or a picture in icons/, art/ or the game's folder."""


@dataclass(frozen=True)
class FormulaOrText:
    """A formula where it is written as one, such as `2 wood + 1 food`, and otherwise a text."""


@dataclass(frozen=True)
class LayoutOption:
    """A figure or a word that arranges a block and prints nothing. `parse` raises ValueError."""

    parse: Callable[[str], str]


@dataclass(frozen=True)
class YesOrNo:
    """A yes, which prints as a check mark, or a no, which prints nothing."""


@dataclass(frozen=True)
class FreeValue:
    """A text, a list or a mapping, whichever is there. `read` takes its node and its key."""

    read: Callable[[Node, Key], Tree]


@dataclass(frozen=True)
class ListOf:
    """A list whose items have one shape."""

    item: "Shape"


@dataclass(frozen=True)
class Record:
    """A mapping of named fields. Anything but a mapping stands for the field that `shorthand` names.

    Of the fields in `either`, exactly one must be given.
    """

    fields: "dict[str, Shape]"
    required: tuple[str, ...] = ()
    shorthand: str = "text"
    either: tuple[str, ...] = ()


@dataclass(frozen=True)
class Block:
    """A mapping with a single key, which says what kind of block it is.

    A block inside another has no `kinds` of its own, and takes those of the outer one.
    """

    kinds: "dict[str, Shape]"

    def template_of(self, kind: str) -> str:
        """Return the name of a block's template.

        The library has a folder of its own, so a project can use the same names for its blocks.
        """
        return LIBRARY + kind if self.kinds[kind] is LIBRARY_BLOCKS.get(kind) else kind


Shape: TypeAlias = (
    Scalar
    | OneOf
    | IconOrPicture
    | FormulaOrText
    | LayoutOption
    | YesOrNo
    | FreeValue
    | ListOf
    | Record
    | Block
)

TEXT, PLAIN, IMAGE, COLOR = Scalar("text"), Scalar("plain"), Scalar("image"), Scalar("color")
ICON = IconOrPicture()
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
_ITEMS = ListOf(Record({"icon": ICON, "title": TEXT, "text": TEXT, "items": ListOf(TEXT)}))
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


def _position(text: str) -> str:
    figures = re.findall(r"[^\s,%]+", text)
    if len(figures) != 2:
        raise ValueError(f"expected two percentages, from the left and the top, such as 20 35, not “{text}”")
    return " ".join(f"{parse_number(figure, -10, 110):g}" for figure in figures)


def _shares(text: str) -> str:
    return " ".join(f"{parse_number(share, 0.1, 100):g}" for share in re.findall(r"[^\s,:%]+", text))


def _count(most: int) -> LayoutOption:
    return LayoutOption(lambda text: str(whole(1, most)(text)))


_AMOUNTS = FormulaOrText()
_BLOCKS_INSIDE = ListOf(Block({}))
_HEAD: dict[str, Shape] = {"icon": ICON, "title": TEXT, "color": COLOR}
_SHOWN: dict[str, Shape] = {"file": ICON, "card": SCALARS["card"], "alt": TEXT, "width": SCALARS["number"]}
_PICTURE = Record({**_SHOWN, "caption": TEXT}, shorthand="card", either=("file", "card"))
_TILE = Record(
    {**_HEAD, "note": TEXT, "cost": _AMOUNTS, "points": _AMOUNTS, "text": _AMOUNTS, "extra": _AMOUNTS},
    shorthand="title",
)
_SPACES = ListOf(Record({"icon": ICON, "color": COLOR, "text": _AMOUNTS, "caption": TEXT}))
LEGEND = Record(
    {
        "terms": LayoutOption(str),
        "columns": _count(12),
        "items": ListOf(Record({"icon": ICON, "text": TEXT})),
    },
    shorthand="terms",
)
TRACK = Record(
    {
        "color": COLOR,
        "columns": ListOf(TEXT),
        "spaces": _SPACES,
        "rows": ListOf(Record({**_HEAD, "spaces": _SPACES}, ("spaces",), "spaces")),
        "gates": ListOf(Record({"after": _count(99), "text": TEXT}, ("after",), "after")),
    },
    shorthand="spaces",
    either=("spaces", "rows"),
)
LIBRARY_BLOCKS: dict[str, Shape] = {
    "panel": Record({"number": PLAIN, **_HEAD, "text": TEXT, "items": _ITEMS, "blocks": _BLOCKS_INSIDE}),
    "example": Record({"title": TEXT, "text": TEXT, "blocks": _BLOCKS_INSIDE, "picture": _PICTURE}),
    "row": Record({"widths": LayoutOption(_shares), "blocks": _BLOCKS_INSIDE}, ("blocks",), "blocks"),
    "flow": ListOf(Record({**_HEAD, "text": TEXT}, shorthand="title")),
    "legend": LEGEND,
    "actions": ListOf(Record({**_HEAD, "cost": _AMOUNTS, "gain": _AMOUNTS, "text": TEXT})),
    "tiles": Record(
        {**_HEAD, "text": TEXT, "note": TEXT, "columns": _count(12), "items": ListOf(_TILE)},
        ("items",),
        "items",
    ),
    "track": TRACK,
    "scoring": Record(
        {
            **_HEAD,
            "players": _count(12),
            "rows": ListOf(Record({"icon": ICON, "title": TEXT, "each": _AMOUNTS, "points": _AMOUNTS})),
        },
        ("rows",),
        "rows",
    ),
    "components": ListOf(Record({"count": TEXT, "icon": ICON, "card": SCALARS["card"], "text": TEXT})),
    "callouts": Record(
        {
            **_SHOWN,
            "items": ListOf(Record({"at": LayoutOption(_position), "title": TEXT, "text": TEXT}, ("at",))),
        },
        ("items",),
        either=("file", "card"),
    ),
    "card": _PICTURE,
    "pictures": ListOf(_PICTURE),
    "faq": ListOf(Record({"question": TEXT, "answer": TEXT}, ("question", "answer"))),
}


def any_block(own: Mapping[str, Shape]) -> Block:
    """Return the shape of a block of any kind.

    A project's `own` kinds of block replace built-in ones of the same name.
    """
    return Block({**BLOCKS, **LIBRARY_BLOCKS, **own})


def sections_shape(blocks: Mapping[str, Shape]) -> ListOf:
    """Return the shape of a YAML document, given its own kinds of block."""
    return ListOf(Record({"title": TEXT, "style": PLAIN, "blocks": ListOf(any_block(blocks))}))


BLOCK_LIST = ListOf(any_block({}))


class ShapeReader:
    """A reader of declarations such as `optional list of building`. A name is declared before its use."""

    def __init__(self, terms: Mapping[str, Term], problems: list[Problem]) -> None:
        self._terms = terms
        self._problems = problems
        self._named = dict(SCALARS)

    def declare(self, nodes: Mapping[str, Node]) -> None:
        """Read named shapes, which later declarations can use."""
        for name, node in nodes.items():
            self._named[name] = self.shape(node)

    def record(self, nodes: Mapping[str, Node]) -> Record:
        """Read a mapping of fields and their shapes. A field is required unless it is `optional`."""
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
        """Read one declaration. An unknown shape is reported and read as plain text."""
        if isinstance(node.value, dict):
            return self.record(node.value)
        text = node.value.strip() if isinstance(node.value, str) else ""
        if text.startswith("list of ") and text.count("list of") < 8:
            return ListOf(self.shape(node._replace(value=text.removeprefix("list of "))))
        if text.startswith("one of "):
            return self._one_of(text.removeprefix("one of "), node.place)
        if text not in self._named:
            self._problems.append(
                Problem(node.place, f"unknown shape “{text}”", suggestion(text, self._named))
            )
        return self._named.get(text, PLAIN)

    def _one_of(self, text: str, place: Place) -> OneOf:
        options: dict[str, bool] = {}
        ranges: dict[str, range] = {}
        for term, *words in (option.split() for option in text.split(",") if option.strip()):
            figure = " ".join(words)
            limits = re.fullmatch(r"([0-9]{1,6})[-–]([0-9]{1,6})", figure)
            if allowed := limits and range(int(limits[1]), int(limits[2]) + 1):
                ranges[term] = allowed
            if term not in self._terms or not (allowed or figure in ("", "N")):
                typed = " ".join((term, *words))
                message = f"“{typed}” is not a term, or a term followed by N or by a range such as 1-6"
                self._problems.append(Problem(place, message, suggestion(term, self._terms)))
            if term in self._terms:
                options[term] = bool(figure)
        return OneOf(options, ranges)
