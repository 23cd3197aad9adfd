"""What is typeset, whichever kind of component it comes from."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from rulepress.model.content import Fields
from rulepress.model.keys import Key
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
    """How a group of sides is drawn. `templates` are tried in order, and `styles` all apply.

    `shared` is added to each side's data. `outline` is their cut, where that is not a plain rectangle.
    """

    templates: tuple[str, ...]
    styles: tuple[str, ...]
    shared: Fields = field(default_factory=dict)
    min_text_size: float = 8
    outline: Outline | None = None


class Side(NamedTuple):
    """One face, before it is typeset. One that `has_read_errors` never is: that would only add messages."""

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


@dataclass(frozen=True)
class Pieces:
    """A component that is cut from sheets. `pictured` has the sides that a document can show, by key.

    With a `lap`, which may be 0, its one piece is printed over as many sheets as it takes.
    """

    name: str
    place: Place
    size: Size
    items: tuple[Piece, ...]
    pictured: dict[Key, Side]
    lap: float | None = None

    @property
    def outline(self) -> Outline:
        designed = self.items[0].front.design.outline if self.items else None
        return designed or Rectangle(self.size)


@dataclass(frozen=True)
class Flow:
    """A component that flows over pages. `pictured` has the keys of the sides that it shows.

    `size` is its own page size, in place of the paper's.
    """

    side: Side
    pages: int
    pictured: tuple[Key, ...]
    size: Size | None = None


@dataclass(frozen=True)
class Joined:
    """A component that is made of the PDFs of others."""

    parts: tuple[str, ...]
    share_sheets: bool = False


Printable: TypeAlias = Pieces | Flow | Joined
