"""Arrange what a snapshot prints as trees: of sections, items, rows and their fields.

A revision file lists values by key, in reading order, and a key is the path through the sources. Today's game
is arranged from its snapshot too, so that the two trees of a comparison are made in the same way.
"""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from rulepress.model import markup
from rulepress.model.components import BACK_FIELDS, FlowDocument
from rulepress.model.game import Game
from rulepress.model.ids import wording_id
from rulepress.model.inline import Picture
from rulepress.model.inline_parser import links_in, plain
from rulepress.model.keys import Key
from rulepress.model.names import slug
from rulepress.revisions.format1 import STRUCTURE, Snapshot

# A field is known by its name, and a cell by its column. The other two are items of a list, whose order
# prints: one has an id from its author, and the other an id that was made from its words.
Role: TypeAlias = Literal["field", "cell", "with-id", "without-id"]

_MADE_ID = re.compile(r"[0-9a-f]{6}(-[0-9]+)?")
_MARKDOWN_CELL = re.compile(r"name|.+-[0-9]+")
_NAMES = ("name", "title", "question")
COLUMNS = "columns"
# What a record holds beside its items, whether or not today's game has it.
_OWN = {
    *("(game)", "(author)", "size", "title", "subtitle", "byline", "credits", "color", "labels", "pictures"),
    *("image", "icon", "text", "style", "alt", "caption", "width", "note", *BACK_FIELDS),
}


@dataclass(eq=False)
class Part:
    """A recorded value, which has `text`, or a group of them. A cell has the head of its column as `head`."""

    key: Key
    role: Role
    text: str | None = None
    children: list["Part"] = field(default_factory=list)
    parent: "Part | None" = field(default=None, repr=False)
    head: "Part | None" = field(default=None, repr=False)
    # All that it puts on paper. The ids of items print nowhere, so they are not in it.
    content: Hashable = None

    @property
    def id(self) -> str:
        return self.key.field

    @property
    def is_item(self) -> bool:
        return self.role in ("with-id", "without-id")

    @property
    def items(self) -> list["Part"]:
        return [child for child in self.children if child.is_item]

    @property
    def name(self) -> "Part | None":
        """The value by which a player knows it: its name, its title, or the first cell of a row."""
        if not self.is_item:
            return None
        texts = [child for child in self.children if child.text and not child.is_item]
        named = (child for name in _NAMES for child in texts if child.id == name)
        return next(named, None) or next((child for child in texts if child.role == "cell"), None)

    @property
    def is_known_by_position(self) -> bool:
        """Whether it is an item with no id and only figures, such as a space on a track."""
        pieces = (piece for value in self.values() for piece in markup.parse(value.text or ""))
        has_words = any(isinstance(piece, str) and any(map(str.isalpha, piece)) for piece in pieces)
        return self.role == "without-id" and not has_words and not self.name

    @property
    def ancestors(self) -> list["Part"]:
        """The groups that hold it, nearest first."""
        return [self.parent, *self.parent.ancestors] if self.parent else []

    def walk(self) -> Iterator["Part"]:
        """Yield it and all that it holds, in reading order."""
        yield self
        for child in self.children:
            yield from child.walk()

    def values(self) -> list["Part"]:
        return [part for part in self.walk() if part.text is not None]

    def group(self, name: str) -> "Part | None":
        return next((child for child in self.children if child.id == name and child.text is None), None)


class Roles:
    """The role of each key. Today's sources tell it, and a key that is gone is judged by its spelling."""

    def __init__(self, game: Game, snapshots: Iterable[Snapshot]) -> None:
        self._game = game
        self._snapshots = list(snapshots)

    def is_markdown(self, name: str) -> bool:
        component = self._game.documents.get(name)
        return isinstance(component, FlowDocument) and component.is_markdown

    def of(self, key: Key) -> Role:
        if key in self._game.items:
            return "with-id" if self._game.items[key] else "without-id"
        if key in self._fields:
            return "field"
        is_made = _MADE_ID.fullmatch(key.field) or key.steps[1:] in self._named_after_titles
        if is_made or (len(key.steps) == 2 and self.is_markdown(key.component) and key.field not in _OWN):
            return "without-id"
        is_entry = key.steps[1:] in self._entries
        return "field" if key.field in self._field_names and not is_entry else "with-id"

    @cached_property
    def _entries(self) -> set[tuple[str, ...]]:
        """The recorded entries of the mappings in cards' paragraphs, without their deck's name."""
        return {
            (card_id, *key.parent.steps)
            for snapshot in self._snapshots
            for record in snapshot.documents.values()
            for card_id, card in record.cards.items()
            for key in card.values
            if key.field == "name" and key.steps[2:] and Key(("labels", key.steps[0])) in record.values
        }

    @cached_property
    def _fields(self) -> set[Key]:
        keys = {key for value in self._game.values() for key in (value.key, *value.key.parents)}
        return keys - self._game.items.keys()

    @cached_property
    def _field_names(self) -> set[str]:
        declared = (name for deck in self._game.card_lists for name in deck.known_fields)
        return {*_OWN, *_NAMES, *declared, *(key.field for key in self._fields if key.parent)}

    @cached_property
    def _named_after_titles(self) -> set[tuple[str, ...]]:
        """The recorded items whose id starts as their title does, without their component's name."""
        titles = []
        for record in (record for snapshot in self._snapshots for record in snapshot.documents.values()):
            titles += [(key.parent, text) for key, text in record.values.items() if key.field == "title"]
            for card_id, card in record.cards.items():
                own = ((key.parent, text) for key, text in card.values.items() if key.field == "title")
                titles += [(Key((card_id,)) / item, text) for item, text in own]
        return {item.steps for item, title in titles if _is_named_after(item.field, title)}


def _is_named_after(name: str, title: str) -> bool:
    typed = markup.map_tokens(title, lambda token: token._replace(forms=()))
    return any(
        re.fullmatch(rf"{re.escape(slug(text))}(-[0-9a-f]{{6,8}}|-[0-9]+)?", name)
        for text in (typed, plain(title))
    )


class PrintedCopy:
    """A snapshot as trees. Each is made when it is first asked for."""

    def __init__(self, snapshot: Snapshot, roles: Roles) -> None:
        self.snapshot = snapshot
        self._roles = roles
        self._components: dict[str, Part] = {}
        self._cards: dict[str, dict[str, Part]] = {}
        self._contents: dict[str, dict[str, Hashable]] = {}

    def is_markdown(self, name: str) -> bool:
        return self._roles.is_markdown(name)

    def component(self, name: str) -> Part:
        """Return the tree of a document, or of what the cards of a deck share."""
        if name not in self._components:
            root = self._tree(Part(Key((name,)), "field"), self.snapshot.documents[name].values)
            if self._roles.is_markdown(name):
                root.children = _under_headings(_with_tables(root.children))
            self._components[name] = self._finished(root)
        return self._components[name]

    def cards(self, deck: str) -> dict[str, Part]:
        """Return the tree of each card, by id."""
        if deck not in self._cards:
            self._cards[deck] = {}
            for card_id, card in self.snapshot.documents[deck].cards.items():
                key = Key((deck, card_id))
                role: Role = "without-id" if self._roles.of(key) == "without-id" else "with-id"
                self._cards[deck][card_id] = self._finished(self._tree(Part(key, role), card.values))
        return self._cards[deck]

    def card_contents(self, deck: str) -> dict[str, Hashable]:
        """Return all that each card prints, by id. That includes what it shares with its deck."""
        if deck not in self._contents:
            self._contents[deck] = self._card_contents(deck) if deck in self.snapshot.documents else {}
        return self._contents[deck]

    def _card_contents(self, deck: str) -> dict[str, Hashable]:
        shared = self.component(deck).children
        back = [part for part in shared if part.id in BACK_FIELDS]
        labels = _content([part for part in shared if part not in back])
        return {
            card_id: (labels, _content([*card.children, *(() if has_own_back(card) else back)]))
            for card_id, card in self.cards(deck).items()
        }

    def _tree(self, root: Part, values: Mapping[Key, str]) -> Part:
        groups = {root.key: root}

        def group(key: Key) -> Part:
            if key not in groups:
                groups[key] = Part(key, self._roles.of(key))
                group(key.parent).children.append(groups[key])
            return groups[key]

        for inner, text in values.items():
            if inner != STRUCTURE:
                key = root.key / inner
                group(key.parent).children.append(Part(key, self._roles.of(key), text))
        return root

    def _finished(self, part: Part) -> Part:
        """Give a tree its parents, its cells and its contents."""
        _mark_cells(part)
        for child in part.children:
            child.parent = part
            self._finished(child)
        part.content = _content(part.children) if part.text is None else self.snapshot.printed(part.text)
        return part


def named_around(part: Part) -> Part:
    """Return the nearest group around `part` that has a name, or else the whole tree."""
    return next((outer for outer in part.ancestors if outer.name), [part, *part.ancestors][-1])


def has_own_back(card: Part) -> bool:
    return any(child.id in BACK_FIELDS for child in card.children)


def _content(parts: list[Part]) -> Hashable:
    fields = frozenset((part.id, part.content) for part in parts if part.role == "field")
    return fields, tuple(part.content for part in parts if part.role != "field")


def _mark_cells(table: Part) -> None:
    """If this is a table, give each cell its column's head: the one of its name, or else at its position."""
    if not (columns := table.group(COLUMNS)) or columns.is_item:
        return
    heads = {head.id: head for head in columns.children}
    for row in table.items:
        by_position = len(row.children) == len(heads) and all(cell.role != "field" for cell in row.children)
        for position, cell in enumerate(row.children):
            cell.head = columns.children[position] if by_position else heads.get(cell.id)
            cell.role = "cell" if by_position else cell.role


def _with_tables(blocks: list[Part]) -> list[Part]:
    """Gather the tables of a Markdown file. Their heads stand before their rows, one for each cell."""
    gathered: list[Part] = []
    table: Part | None = None
    for block in blocks:
        cells = block.children
        if not (cells and cells[0].id == "name" and all(_MARKDOWN_CELL.fullmatch(cell.id) for cell in cells)):
            table = None
            gathered.append(block)
            continue
        heads = gathered[-len(cells) :]
        if not table and [[text.id for text in head.children] for head in heads] == [["text"]] * len(cells):
            del gathered[-len(cells) :]
            table = Part(block.key.parent / "(table)", "without-id")
            texts = [Part(head.key, "without-id", head.children[0].text) for head in heads]
            table.children.append(Part(table.key / COLUMNS, "field", children=texts))
            gathered.append(table)
        for cell in cells if table else ():
            cell.role = "cell"
        (table.children if table else gathered).append(block)
    return gathered


def _under_headings(blocks: list[Part]) -> list[Part]:
    """Put each block of a Markdown file under the heading before it. Their keys do not name that."""
    texts = (value.text or "" for block in blocks for value in block.values())
    inline = {
        wording_id(link.target) for text in texts for link in links_in(text) if isinstance(link, Picture)
    }
    # The pictures inside texts are recorded after the last block, and belong to no section.
    for block in reversed(blocks):
        if [part.id for part in block.children] != ["picture"] or block.id[:6] not in inline:
            break
        block.role = "field"
    top: list[Part] = []
    section = top
    for block in blocks:
        if block.is_item and [part.id for part in block.children] in (["title"], ["title", "style"]):
            top.append(block)
            section = block.children
        else:
            (section if block.is_item else top).append(block)
    return top
