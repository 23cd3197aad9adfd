"""Define lowered components: pieces to cut, a flow of pages, or a join. Later stages know only these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from rulepress.model.content import Fields
from rulepress.model.keys import Key
from rulepress.model.markings import RecordedMarking
from rulepress.model.net import Pile
from rulepress.model.outline import Outline, Rectangle
from rulepress.model.problems import Place
from rulepress.model.sizes import Size


@dataclass(frozen=True)
class Subject:
    """A template's data. `key` and `place` locate its problems, and do not change what prints."""

    fields: Fields
    key: Key = field(compare=False)
    place: Place = field(compare=False)


@dataclass(frozen=True, eq=False)
class Design:
    """The templates and styles of a group of sides. `templates` are tried in order, and `styles` all apply.

    `shared` is added to each side's data. `outline` is their cut, where that is not a plain rectangle.
    Sides that `are_line_art` print as in low ink in every edition. Sides that `are_often_alike` differ in
    their data more often than on paper.
    """

    templates: tuple[str, ...]
    styles: tuple[str, ...]
    shared: Fields = field(default_factory=dict)
    min_text_size: float = 8
    outline: Outline | None = None
    are_line_art: bool = False
    are_often_alike: bool = False


class Side(NamedTuple):
    """One face, before it is typeset. One that `has_read_errors` is skipped, to avoid follow-on messages."""

    design: Design
    subject: Subject
    has_read_errors: bool = False


class Piece(NamedTuple):
    """One thing that a player cuts out. `title` is markup."""

    id: str
    title: str
    copies: int
    front: Side
    back: Side


@dataclass(frozen=True, kw_only=True)
class _Lowered:
    """The base of lowered components. `kind` is only a label, for the styles and nouns of web pages.

    One that `has_second_faces` loses something that players need when only its fronts are printed.
    """

    name: str
    kind: str
    place: Place
    source: Path | None
    has_second_faces: bool = False


@dataclass(frozen=True, kw_only=True)
class Pieces(_Lowered):
    """A component that is cut from sheets. `pictured` has the sides that a document can show, by key.

    Its `imposition` says how it goes on paper: side by side in a grid, as one piece tiled over several sheets
    that overlap by `lap`, or as a net that folds around a `pile`. The other fields are those of a CardList.
    """

    noun: str
    size: Size
    items: tuple[Piece, ...]
    pictured: Mapping[Key, Side]
    imposition: Literal["grid", "tiled", "net"] = "grid"
    lap: float = 0
    pile: Pile | None = None
    are_cards: bool = False
    markings: Mapping[Key, RecordedMarking] = field(default_factory=dict)
    declared_fields: Mapping[str, Place] = field(default_factory=dict)
    known_fields: tuple[str, ...] = ()
    # The fields that the template of its backs reads.
    fields_on_backs: frozenset[str] = frozenset()
    is_draw_pile: bool = False
    # What a player turns around to read the parts that print upside down.
    turns: Literal["deck", "card", ""] = ""

    @property
    def outline(self) -> Outline:
        designed = self.items[0].front.design.outline if self.items else None
        return designed or Rectangle(self.size)

    @property
    def sides(self) -> list[Side]:
        """Each piece's front, followed by its back."""
        return [side for piece in self.items for side in (piece.front, piece.back)]


@dataclass(frozen=True, kw_only=True)
class Flow(_Lowered):
    """A component that flows over at most `pages` pages, or any number for 0.

    `pictured` has the keys of the sides that it shows. `size` is its own page size, in place of the paper's.
    """

    side: Side
    pages: int
    pictured: tuple[Key, ...]
    size: Size | None = None


@dataclass(frozen=True, kw_only=True)
class Joined(_Lowered):
    """A component that is made of the PDFs of others. Without a `layout` of its own, it has the edition's."""

    parts: tuple[str, ...]
    layout: str = ""
    share_sheets: bool = False


Printable: TypeAlias = Pieces | Flow | Joined
Printables: TypeAlias = Mapping[str, Printable]


def fills_a_grid(printable: Printable | None) -> bool:
    """Tell whether its pieces lie side by side on sheets, as cards and tokens do. Those can have backs."""
    return isinstance(printable, Pieces) and printable.imposition == "grid"
