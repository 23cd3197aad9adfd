"""What every kind of component has."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar, Self

from rulepress.model.content import Fields, Value, map_fields, values_in
from rulepress.model.keys import Key
from rulepress.model.problems import Place
from rulepress.model.theme import Theme


@dataclass(frozen=True, kw_only=True)
class BaseComponent:
    """One entry under `documents` in game.yaml. `fields` has the values that it prints, such as its title.

    `kind` is its word in game.yaml. One that `is_cut` is printed on sheets and cut out.
    """

    kind: ClassVar[str]
    is_cut: ClassVar[bool] = False

    name: str
    place: Place
    fields: Fields
    template: str = ""
    source: Path | None = None
    theme: Theme | None = None
    # The fields that the author has declared, with their places, and every field that its pieces may have.
    declared_fields: dict[str, Place] = field(default_factory=dict)
    known_fields: tuple[str, ...] = ()

    @property
    def key(self) -> Key:
        return Key((self.name,))

    @property
    def has_second_faces(self) -> bool:
        """Whether printing only its fronts would lose something that players need."""
        return False

    def pictured_sides(self) -> list[Key]:
        """List the keys by which a document can picture its sides."""
        return []

    def values(self) -> Iterator[Value]:
        return values_in(self.fields)

    def with_values(self, change: Callable[[Value], Value]) -> Self:
        return replace(self, fields=map_fields(self.fields, change))
