"""Reading nodes against their shapes, and giving every value its stable key."""

from collections.abc import Iterator

from rulepress.model import markup
from rulepress.model.content import Fields, Tree
from rulepress.model.ids import stable_digest
from rulepress.model.names import NAME_RULE, is_name, slug
from rulepress.model.nodes import Node
from rulepress.model.problems import Place, Problem, suggestion
from rulepress.read.shapes import TABLE, Block, ListOf, OneOf, Record, Scalar, Shape
from rulepress.read.values import ValueReader

# These lists only hold things, so their names add nothing to a key.
_CONTAINERS = ("blocks", "items", "rows")


class RecordReader:
    """A reader of nodes by their shapes."""

    def __init__(self, values: ValueReader) -> None:
        self._values = values

    def report(self, place: Place, message: str, key: str, hint: str = "") -> None:
        self._values.problems.append(Problem(place, message, hint, key))

    def warn(self, place: Place, message: str, key: str) -> None:
        self._values.problems.append(Problem(place, message, about=key, warning=True))

    def read(self, node: Node, shape: Shape, key: str) -> Tree:
        if isinstance(shape, Record):
            return self.record(node, shape, key)
        if isinstance(shape, ListOf):
            return self._list(node, shape, key)
        if isinstance(shape, Block):
            return self._block(node, shape, key)
        text = node.value if isinstance(node.value, str) else ""
        if not isinstance(node.value, str):
            hint = "If it is a text, put it in quotes."
            self.report(node.place, "expected a single value, not a list or a mapping", key, hint)
            shape = Scalar("plain")
        return self._values.read(shape if isinstance(shape, OneOf) else shape.kind, text, key, node.place)

    def record(self, node: Node, shape: Record, key: str) -> Fields:
        nodes = node.value
        if isinstance(nodes, str) and "text" in shape.fields:
            nodes = {"text": node}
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
                fields[name] = self.read(given, field_shape, key if inline else f"{key}/{name}")
            elif name in shape.required:
                self.report(node.place, f"the field “{name}” is missing", key)
        if shape is TABLE:
            self._check_table(nodes, key)
        return fields

    def _list(self, node: Node, shape: ListOf, key: str) -> list[Tree]:
        if isinstance(node.value, str):
            self.report(node.place, "expected a list", key, "Start each item with `- ` or with `its-id: `.")
            return []
        items: list[Tree] = []
        for name, child in self._named(node, key):
            item = self.read(child, shape.item, f"{key}/{name}")
            items.append({**item, "id": name, "key": f"{key}/{name}"} if isinstance(item, dict) else item)
        return items

    def _named(self, node: Node, key: str) -> Iterator[tuple[str, Node]]:
        """A list's items with their ids: as given, else from their content, never from their position."""
        if isinstance(node.value, dict):
            pairs = list(node.value.items())
        else:
            pairs = [(field_text(child, "id"), child) for child in node.value if isinstance(child, Node)]
        seen: dict[str, int] = {}
        for given, child in pairs:
            name = given or slug(field_text(child, "title")) or wording_digest(child)
            seen[name] = seen.get(name, 0) + 1
            if not is_name(name):
                self.report(child.key_place or child.place, f"“{name}” cannot be an id", key, NAME_RULE)
            elif given and seen[name] > 1:
                self.report(child.place, f"the id “{name}” is used twice", key)
            yield (name if seen[name] == 1 else f"{name}-{seen[name]}"), child

    def _block(self, node: Node, shape: Block, key: str) -> Fields:
        nodes = node.value if isinstance(node.value, dict) else {"text": node}
        kinds = [name for name in nodes if name != "id"]
        if len(kinds) != 1:
            self.report(node.place, f"a block holds exactly one of: {', '.join(shape.kinds)}", key)
        elif kinds[0] not in shape.kinds:
            place = nodes[kinds[0]].key_place or node.place
            self.report(place, f"unknown block “{kinds[0]}”", key, suggestion(kinds[0], shape.kinds))
        else:
            return {"kind": kinds[0], "value": self.read(nodes[kinds[0]], shape.kinds[kinds[0]], key)}
        return {"kind": "text", "value": ""}

    def _check_table(self, nodes: dict[str, Node], key: str) -> None:
        columns, rows = (nodes[name].value if name in nodes else "" for name in ("columns", "rows"))
        if isinstance(columns, str) or isinstance(rows, str):
            return
        for row in rows.values() if isinstance(rows, dict) else rows:
            cells = row.value
            if not isinstance(cells, str) and len(cells) != len(columns):
                self.report(row.place, f"this row has {len(cells)} cells for {len(columns)} columns", key)
            elif isinstance(cells, dict) and isinstance(columns, dict) and list(cells) != list(columns):
                self.report(row.place, f"the cells must be, in this order: {', '.join(columns)}", key)


def field_text(node: Node, name: str) -> str:
    child = node.value.get(name) if isinstance(node.value, dict) else None
    return child.value.strip() if child and isinstance(child.value, str) else ""


def wording_digest(node: Node) -> str:
    """A short id from a node's words. Figures do not count, so a new amount keeps the id."""

    def wording(node: Node) -> object:
        if isinstance(node.value, dict):
            return sorted((name, wording(child)) for name, child in node.value.items())
        if isinstance(node.value, list):
            return [wording(child) for child in node.value]
        try:
            return markup.without_figures(node.value.strip())[0]
        except markup.MarkupError:
            return node.value

    return stable_digest(wording(node))[:6]
