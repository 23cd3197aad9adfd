from pathlib import Path
from random import Random

import yaml

from tools.automa.cards import Action, Card, Half
from tools.automa.humans import Human

ROOT = Path(__file__).resolve().parents[3]
GAME = ROOT / "content" / "heaven-and-ale"
# An owner of the original cards types them in, and turns the notice off.
IS_RECONSTRUCTION = yaml.safe_load((GAME / "game.yaml").read_text(encoding="utf-8")).get("show-notice", True)


def half(ahead, behind=None, bonus="ducats"):
    return Half(Action.parse(ahead), Action.parse(behind or ahead), bonus)


def card(plain, wood=None, id="1"):
    return Card(id, plain, wood or plain)


class Unshuffled(Random):
    """Leaves a deck in order, so that its first card is drawn first."""

    shuffles = 0

    def shuffle(self, cards):
        self.shuffles += 1
        cards.reverse()


class Scripted(Human):
    """Visits the given spaces without taking anything, then goes home."""

    def __init__(self, *spaces, bonus="brewmaster"):
        super().__init__(Random(0))
        self.spaces = iter(spaces)
        self.bonus = bonus

    def choose_space(self, board, position):
        return next(self.spaces, board.home)

    def take_turn(self, board, position):
        return self.choose_space(board, position)

    def choose_bonus(self):
        return self.bonus


class Absent(Scripted):
    """Goes straight home, and so leaves the whole track to the Automa."""

    def __init__(self, rng):
        super().__init__(bonus="first-player")
