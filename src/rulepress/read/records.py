"""Read nodes against their shapes, and give every value its stable key."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rulepress.formats.nodes import Node
from rulepress.model import markup
from rulepress.model.blocks import groups_in
from rulepress.model.content import Fields, Tree, Value
from rulepress.model.ids import wording_id
from rulepress.model.keys import Key
from rulepress.model.names import NAME_RULE, is_name, slug
from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.model.spans import Span
from rulepress.read.free_values import CHECK, yes_or_no
from rulepress.read.icons import add_icon
from rulepress.read.legends import legend_items
from rulepress.read.pictures import MissingPictureError
from rulepress.read.shapes import (
    LEGEND,
    TABLE,
    TRACK,
    Block,
    FormulaOrText,
    FreeValue,
    IconOrPicture,
    LayoutOption,
    ListOf,
    OneOf,
    Record,
    Scalar,
    Shape,
    YesOrNo,
)
from rulepress.read.values import ValueReader

# These lists only hold things, so their names add nothing to a key.
_CONTAINERS = ("blocks", "items", "rows")


class RecordReader:
    """A reader of nodes by their shapes. `items` collects what `Game.items` holds."""

    def __init__(self, values: ValueReader) -> None:
        self.values = values
        self.items: dict[Key, bool] = {}
        self._outer_block = Block({})

    def report(self, place: Place, message: str, key: Key, hint: str = "") -> None:
        self.values.problems.append(Problem(place, message, hint, str(key)))

    def warn(self, place: Place, message: str, key: Key) -> None:
        self.values.problems.append(Problem(place, message, about=str(key), warning=True))

    def read(self, node: Node, shape: Shape, key: Key) -> Tree:
        """Read a node of any shape. Faults are added to the problems."""
        if isinstance(shape, Record):
            return self.record(node, shape, key)
        if isinstance(shape, ListOf):
            return self._list(node, shape, key)
        if isinstance(shape, Block):
            return self._block(node, shape, key)
        if isinstance(shape, FreeValue):
            return shape.read(node, key)
        text = node.value if isinstance(node.value, str) else ""
        if not isinstance(node.value, str):
            hint = "If it is a text, put it in quotes. On a card, a list or a mapping goes in `paragraphs`."
            self.report(node.place, "expected a single value, not a list or a mapping", key, hint)
            return self.values.read("plain", "", key, node.place)
        if isinstance(shape, LayoutOption):
            return self._option(text, shape, key, node.place)
        if isinstance(shape, YesOrNo):
            return self._flag(text, key, node.place)
        if isinstance(shape, IconOrPicture):
            return self._icon(text.strip(), key, node.place)._replace(span=node.span)
        if isinstance(shape, FormulaOrText):
            shape = Scalar("formula" if self.values.is_formula(text) else "text")
        kind = shape if isinstance(shape, OneOf) else shape.kind
        return self.values.read(kind, text, key, node.place, node.span)

    def _option(self, text: str, shape: LayoutOption, key: Key, place: Place) -> str:
        try:
            return shape.parse(text.strip())
        except ValueError as error:
            self.report(place, str(error), key)
            return ""

    def _flag(self, text: str, key: Key, place: Place) -> Tree:
        if (is_set := yes_or_no(text)) is None:
            hint = "To print its words, move the field from `flags` to `paragraphs`."
            self.report(place, f"expected yes or no, not “{text.strip()[:40]}”", key, hint)
        return Value("plain", CHECK, key, place) if is_set else ""

    def _icon(self, typed: str, key: Key, place: Place) -> Value:
        """Read an icon. A file in art/ or the game's folder comes first, as for any other picture."""
        pictures = self.values.pictures
        try:
            with suppress(MissingPictureError):
                return Value("image", pictures.add(typed, place), key, place)
            return Value("image", add_icon(pictures, typed, place), key, place)
        except ProblemError as error:
            if "." in typed:
                return self.values.read("image", typed, key, place)
            self.values.problems.extend(replace(problem, about=str(key)) for problem in error.problems)
            return Value("image", typed, key, place, is_missing=True)

    def record(self, node: Node, shape: Record, key: Key) -> Fields:
        """Read a mapping of fields, and report those that are unknown or missing."""
        nodes = {shape.shorthand: node} if _is_shorthand(node, shape) else node.value
        if not isinstance(nodes, dict):
            self.report(node.place, f"expected the fields {', '.join(shape.fields)}", key)
            return {}
        for name, child in nodes.items():
            if name not in shape.fields and name != "id":
                hint = suggestion(name, shape.fields)
                self.report(child.key_place or child.place, f"unknown field “{name}”", key, hint)
        fields: Fields = {}
        # In the shape's order, so that reformatting the YAML changes nothing.
        for name, field_shape in shape.fields.items():
            given = nodes.get(name)
            if given and (given.value.strip() if isinstance(given.value, str) else given.value):
                inline = name in _CONTAINERS and isinstance(field_shape, ListOf)
                fields[name] = self.read(given, field_shape, key if inline else key / name)
                if isinstance(field_shape, YesOrNo | FreeValue) and not fields[name]:
                    del fields[name]
            elif name in shape.required:
                self.report(node.place, f"the field “{name}” is missing", key)
        if shape.either and sum(name in fields for name in shape.either) != 1:
            self.report(node.place, f"give exactly one of: {', '.join(shape.either)}", key)
        if shape is TABLE:
            self._check_table(nodes, key)
        elif shape is TRACK:
            self._check_gates(fields, key, node.place)
        elif shape is LEGEND:
            fields["items"] = legend_items(fields, key, node.place, self.values)
            for item in groups_in(fields["items"]):
                self.items.setdefault(key / str(item["id"]), True)
        return fields

    def _list(self, node: Node, shape: ListOf, key: Key) -> list[Tree]:
        if isinstance(node.value, str):
            self.report(node.place, "expected a list", key, "Start each item with `- ` or with `its-id: `.")
            return []
        items: list[Tree] = []
        for name, child in self._items_with_ids(node, key):
            item = self.read(child, shape.item, key / name)
            items.append({**item, "id": name, "key": str(key / name)} if isinstance(item, dict) else item)
        return items

    def _items_with_ids(self, node: Node, key: Key) -> Iterator[tuple[str, Node]]:
        """Yield a list's items with their ids: as given, else from their content, never by position."""
        if isinstance(node.value, dict):
            pairs = list(node.value.items())
        else:
            pairs = [(field_text(child, "id"), child) for child in node.value if isinstance(child, Node)]
        seen: dict[str, int] = {}
        for given, child in pairs:
            whole = child if given else self.values.with_whole_keys(child)
            name = given or slug(field_text(whole, "title")) or wording_digest(whole)
            seen[name] = seen.get(name, 0) + 1
            if not is_name(name):
                self.report(child.key_place or child.place, f"“{name}” cannot be an id", key, NAME_RULE)
            elif given and seen[name] > 1:
                self.report(child.place, f"the id “{name}” is used twice", key)
            name = name if seen[name] == 1 else f"{name}-{seen[name]}"
            self.items[key / name] = isinstance(node.value, dict) or has_typed_id(child)
            yield name, child

    def _block(self, node: Node, shape: Block, key: Key) -> Fields:
        shape = self._outer_block = shape if shape.kinds else self._outer_block
        nodes = node.value if isinstance(node.value, dict) else {"text": node}
        kinds = [name for name in nodes if name != "id"]
        if len(kinds) != 1:
            self.report(node.place, f"a block holds exactly one of: {', '.join(shape.kinds)}", key)
        elif kinds[0] not in shape.kinds:
            place = nodes[kinds[0]].key_place or node.place
            self.report(place, f"unknown block “{kinds[0]}”", key, suggestion(kinds[0], shape.kinds))
        else:
            (kind,) = kinds
            return {"kind": shape.template_of(kind), "value": self.read(nodes[kind], shape.kinds[kind], key)}
        return {"kind": "text", "value": ""}

    def _check_table(self, nodes: dict[str, Node], key: Key) -> None:
        columns, rows = (nodes[name].value if name in nodes else "" for name in ("columns", "rows"))
        if isinstance(columns, str) or isinstance(rows, str):
            return
        for row in rows.values() if isinstance(rows, dict) else rows:
            cells = row.value
            if not isinstance(cells, str) and len(cells) != len(columns):
                self.report(row.place, f"this row has {len(cells)} cells for {len(columns)} columns", key)
            elif isinstance(cells, dict) and isinstance(columns, dict) and list(cells) != list(columns):
                self.report(row.place, f"the cells must be, in this order: {', '.join(columns)}", key)

    def _check_gates(self, track: Fields, key: Key, place: Place) -> None:
        rows = [row["spaces"] for row in groups_in(track) if "spaces" in row]
        length = max((len(spaces) for spaces in rows if isinstance(spaces, list)), default=0)
        stops = [int(str(gate["after"])) for gate in groups_in(track.get("gates", [])) if gate.get("after")]
        if max(stops, default=0) > length or len(set(stops)) < len(stops):
            self.report(
                place, f"a gate stands after one of the {length} spaces, and no two after the same", key
            )


def _is_shorthand(node: Node, shape: Record) -> bool:
    """Tell whether `node` is the value of the record's main field, written without that field's name."""
    if shape.shorthand != "text" and isinstance(shape.fields[shape.shorthand], ListOf):
        is_by_id = isinstance(node.value, dict) and not node.value.keys() & shape.fields.keys()
        return is_by_id or isinstance(node.value, list)
    return shape.shorthand in shape.fields and isinstance(node.value, str)


def field_text(node: Node, name: str) -> str:
    """Return the stripped text of a node's field, or "" if it has no such text."""
    child = node.value.get(name) if isinstance(node.value, dict) else None
    return child.value.strip() if child and isinstance(child.value, str) else ""


def field_span(node: Node, name: str) -> Span | None:
    """Return where a node's field is written, if it has such a text."""
    return node.value[name].span if isinstance(node.value, dict) and field_text(node, name) else None


def has_typed_id(node: Node) -> bool:
    """Tell whether an item's id stands in the file. One that a reader has added has no key there."""
    return (
        isinstance(node.value, dict)
        and bool(field_text(node, "id"))
        and node.value["id"].key_place is not None
    )


def wording_digest(node: Node) -> str:
    """Make a short id from a node's words. Figures do not count, so a new amount keeps the id."""

    def wording(node: Node) -> object:
        if isinstance(node.value, dict):
            return sorted((name, wording(child)) for name, child in node.value.items())
        if isinstance(node.value, list):
            return [wording(child) for child in node.value]
        try:
            return markup.without_figures(node.value.strip())[0]
        except markup.MarkupError:
            return node.value

    return wording_id(wording(node))
