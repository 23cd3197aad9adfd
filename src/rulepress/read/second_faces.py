"""Convert the three ways to give a card a full second face into one: a mapping under `back`."""

from collections import Counter
from collections.abc import Collection

from rulepress.formats.nodes import Node
from rulepress.model.keys import Key
from rulepress.model.names import slug
from rulepress.model.problems import Problem, suggestion
from rulepress.read.records import field_text
from rulepress.read.shapes import Record

# In a back, this field names the row that supplies the face.
_ROW = "card"
_NOT_ON_A_FACE = ("id", "count", "back", "back-image")


def face_shape(shape: Record) -> Record:
    """Return the shape of a second face, which may have any field of a front, and needs none."""
    return Record({name: field for name, field in shape.fields.items() if name not in _NOT_ON_A_FACE})


def back_columns(shape: Record) -> tuple[str, ...]:
    """Return the flat names of a second face's fields, such as back-title."""
    names = (f"back-{name}" for name in (*face_shape(shape).fields, _ROW))
    return tuple(name for name in names if name not in shape.fields)


def with_nested_back(row: Node, columns: Collection[str]) -> Node:
    """Move the row's filled `columns` under `back`. A simple back's text and picture join them."""
    if not isinstance(row.value, dict):
        return row
    front = {name: node for name, node in row.value.items() if name not in columns}
    face = {name.removeprefix("back-"): node for name, node in row.value.items() if name in columns}
    face = {name: node for name, node in face.items() if node.value}
    back = front.get("back")
    if back and isinstance(back.value, dict):
        face = back.value | face
    elif back and back.value and face:
        face.setdefault("text", back)
    if not face:
        return row._replace(value={name: node for name, node in front.items() if node.value != {}})
    if image := front.pop("back-image", None):
        face.setdefault("image", image)
    return row._replace(value=front | {"back": Node(face, (back or next(iter(face.values()))).place)})


class RowIndex:
    """An index of a deck's rows, to find those that cards name as backs. `rows` and `ids` run in parallel."""

    def __init__(self, deck: Key, rows: list[Node], ids: list[str], problems: list[Problem]) -> None:
        self._deck = deck
        self._rows = rows
        self._ids = ids
        self._problems = problems
        self._by_id = {name: index for index, name in enumerate(ids)}
        self._by_title: dict[str, list[int]] = {}
        for index, row in enumerate(rows):
            self._by_title.setdefault(field_text(row, "title").casefold(), []).append(index)
        self._back_texts = Counter(field_text(row, "back") for row in rows)

    def joined(self, *, by_plain_text: bool) -> dict[int, Node]:
        """Return the rows that stay cards, by position, each with the row that it names as its `back`."""
        targets = {
            index: target
            for index in range(len(self._rows))
            if (target := self._target(index, by_plain_text)) is not None
        }
        # Of two rows that name each other, the first is the front.
        targets = {index: to for index, to in targets.items() if targets.get(to) != index or index < to}
        used = set(targets.values())
        for index in sorted(used & targets.keys()):
            message = "this row is the back of another card, so it cannot have a back of its own"
            self._report(self._rows[index], message)
        return {
            index: self._with_face(row, self._rows[targets[index]]) if index in targets else row
            for index, row in enumerate(self._rows)
            if index not in used
        }

    def warn_of_pairs(self) -> None:
        """Warn when two cards name each other as backs. Without a design, such backs print as plain text."""
        for index, row in enumerate(self._rows):
            other = self._named_by_back_text(index)
            if other is not None and self._named_by_back_text(other) == index:
                message = (
                    f"this card and “{self._ids[other]}” name each other as backs, and print as two cards"
                )
                hint = "To print them as the two faces of one card, add `design: classic` to the deck."
                about = str(self._deck / self._ids[index])
                self._problems.append(
                    Problem(row.place, message, hint, about, warning=True, code="back-text")
                )
                return

    def _target(self, index: int, by_plain_text: bool) -> int | None:
        """Return the position of the row that this row names as its back, if any."""
        back = _fields(self._rows[index]).get("back")
        if back is None or _ROW not in _fields(back):
            return self._named_by_back_text(index) if by_plain_text else None
        name, node = field_text(back, _ROW), _fields(back).pop(_ROW)
        found = [self._by_id[name]] if name in self._by_id else self._by_title.get(name.casefold(), [])
        if not found:
            self._report(node, f"no card has the id or title “{name}”", suggestion(slug(name), self._ids))
        elif found[1:]:
            self._report(node, f"several cards have the title “{name}”", "Give the one that you mean an id.")
        elif found == [index]:
            self._report(node, "a card cannot be its own back")
        else:
            return found[0]
        return None

    def _named_by_back_text(self, index: int) -> int | None:
        """Return the position of the row whose id or title is the text of this row's back.

        A title that several backs show is the name of a pile, even if some card has that title too.
        """
        text = field_text(self._rows[index], "back")
        if text in self._by_id and field_text(self._rows[self._by_id[text]], "id"):
            found = [self._by_id[text]]
        elif text and self._back_texts[text] == 1:
            found = self._by_title.get(text.casefold(), [])
        else:
            return None
        is_other = len(found) == 1 and field_text(self._rows[found[0]], "back") != text
        return found[0] if is_other else None

    def _with_face(self, row: Node, other: Node) -> Node:
        """Return `row` with `other` as its back.

        Fields that the back already has override those of `other`.
        """
        face = {name: node for name, node in _fields(other).items() if name not in _NOT_ON_A_FACE}
        fields = _fields(row)
        return row._replace(value=fields | {"back": Node(face | _fields(fields["back"]), other.place)})

    def _report(self, node: Node, message: str, hint: str = "") -> None:
        self._problems.append(Problem(node.place, message, hint, str(self._deck)))


def _fields(node: Node) -> dict[str, Node]:
    return node.value if isinstance(node.value, dict) else {}
