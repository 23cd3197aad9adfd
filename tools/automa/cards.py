"""Define what is printed on an Automa card."""

from dataclasses import dataclass
from typing import Literal

Side = Literal["plain", "wood"]
SIDES: tuple[Side, ...] = ("plain", "wood")

COUNTED_ACTIONS = ("advance", "resource")
SEEKING_ACTIONS = ("disc", "monk")
STEPS = range(1, 7)

FIRST_PLAYER = "first-player"
BONUSES = (FIRST_PLAYER, "ducats", "brewmaster", "resource-marker")


@dataclass(frozen=True, slots=True)
class Action:
    """One move of the Automa. `steps` is the X of “advance X” or “resource X”."""

    kind: str
    steps: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.steps}" if self.steps else self.kind

    @staticmethod
    def parse(text: str) -> "Action":
        try:
            return ACTIONS[" ".join(text.split())]
        except KeyError:
            raise ValueError(
                f"{text!r} is not an action: write advance X or resource X "
                f"(X from {STEPS[0]} to {STEPS[-1]}), disc or monk"
            ) from None


ACTIONS = {
    str(action): action
    for action in [
        *(Action(kind, steps) for kind in COUNTED_ACTIONS for steps in STEPS),
        *(Action(kind) for kind in SEEKING_ACTIONS),
    ]
}


@dataclass(frozen=True, slots=True)
class Half:
    """One half of a card: its actions when the Automa is ahead and behind, and its bonus at home."""

    ahead: Action
    behind: Action
    bonus: str


@dataclass(frozen=True, slots=True)
class Card:
    """An Automa card, with a plain half and a wood half. `count` is its number of copies."""

    id: str
    plain: Half
    wood: Half
    count: int = 1

    def half(self, side: Side) -> Half:
        return self.wood if side == "wood" else self.plain
