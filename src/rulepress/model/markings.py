"""Define what revisions keep of a deck's markings: the colors and symbols of its types and stats."""

from collections.abc import Mapping
from typing import NamedTuple

from rulepress.model.keys import Key


class RecordedMarking(NamedTuple):
    """A marking as a revision spells it, such as `blue icon:star`, and the ids of the cards that show it."""

    spelling: str
    cards: tuple[str, ...]


class ReleasedTypes(NamedTuple):
    """What a revision tells of a deck's types. `markings` has their spellings, by keys such as `types/guild`.

    Earlier versions of Rulepress recorded none. They are then chosen again as they were, from the released
    `cards`: by language and id, each with its values.
    """

    markings: Mapping[Key, str] | None
    cards: Mapping[str, Mapping[str, Mapping[Key, str]]]
