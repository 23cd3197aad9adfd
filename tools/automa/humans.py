"""Model how a person moves and buys. The models have no garden, no barrels and no score.

The deck is judged against these models, so they are never adjusted to make a deck pass.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import islice
from random import Random

from .board import DISC, MONK, RESOURCE, Board
from .cards import BONUSES, FIRST_PLAYER

STARTING_DUCATS = 25
DUCATS_BONUS = 2

# Assumptions that stand in for the garden.
DISC_INCOME = 8
MONK_PRICE = 3
SUNNY_SHARE = 0.5
DISCS_BY_END_OF_ROUND = (3, 6, 10)


class Human(ABC):
    """The base of the models: a player's money and discs, and the rules for spending them."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.ducats = STARTING_DUCATS
        self.discs = 0
        self.disc_allowance = DISCS_BY_END_OF_ROUND[0]

    @abstractmethod
    def choose_space(self, board: Board, position: int) -> int:
        """Return the space to move to: one of `stops`, or home."""

    @abstractmethod
    def choose_bonus(self) -> str: ...

    def choose_tiles(self, affordable: list[int]) -> list[int]:
        """Return the tiles to buy, in order. There is always at least one."""
        return [max(affordable)]

    def begin_round(self, index: int) -> None:
        self.disc_allowance = DISCS_BY_END_OF_ROUND[index]

    def stops(self, board: Board, position: int) -> Iterator[int]:
        """Yield the spaces beyond `position` where the player can act, nearest first."""
        for space in range(position + 1, board.home):
            pieces = board.pieces[space]
            if not pieces:
                continue
            kind = board.kinds[space]
            if kind == DISC:
                if self.discs < self.disc_allowance:
                    yield space
            elif self.ducats >= (MONK_PRICE if kind == MONK else min(pieces)):
                yield space

    def take_turn(self, board: Board, position: int) -> int:
        """Move, take or buy what is there, and return the new position."""
        space = self.choose_space(board, position)
        if space == board.home:
            return space
        pieces = board.pieces[space]
        if board.kinds[space] == RESOURCE:
            self._buy_resources(pieces)
        elif board.kinds[space] == MONK:
            pieces.pop()
            self.ducats -= MONK_PRICE
        else:
            pieces.pop()
            self.discs += 1
            self.ducats += DISC_INCOME
        return space

    def _buy_resources(self, tiles: list[int]) -> None:
        for tile in self.choose_tiles([tile for tile in tiles if tile <= self.ducats]):
            if tile <= self.ducats:
                sunny = 2 * tile <= self.ducats and self.rng.random() < SUNNY_SHARE
                self.ducats -= 2 * tile if sunny else tile
                tiles.remove(tile)

    def collect(self, bonus: str) -> None:
        if bonus == "ducats":
            self.ducats += DUCATS_BONUS


class Lingerer(Human):
    """A player who stops wherever possible, and buys the cheapest tile so that the money lasts."""

    def choose_space(self, board: Board, position: int) -> int:
        return next(self.stops(board, position), board.home)

    def choose_tiles(self, affordable: list[int]) -> list[int]:
        return [min(affordable)]

    def choose_bonus(self) -> str:
        return "ducats"


class Racer(Human):
    """A player who leaps several spaces a turn, to be home first and start the next round."""

    LEAP = (3, 6)

    def choose_space(self, board: Board, position: int) -> int:
        landing = position + self.rng.randint(*self.LEAP)
        return next(self.stops(board, landing - 1), board.home)

    def choose_bonus(self) -> str:
        return FIRST_PLAYER


class Rival(Human):
    """A player who goes for the discs and the high tiles within reach, before the Automa can."""

    REACH = 5
    DISC_WORTH = 6
    MONK_WORTH = 3
    COST_OF_A_SPACE = 0.5
    HIGH_TILE = 4

    def choose_space(self, board: Board, position: int) -> int:
        best, best_appeal = board.home, float("-inf")
        for space in self.stops(board, position):
            if space > position + self.REACH:
                return min(best, space)
            appeal = self._worth(board, space) - self.COST_OF_A_SPACE * (space - position)
            if appeal > best_appeal:
                best, best_appeal = space, appeal
        return best

    def _worth(self, board: Board, space: int) -> int:
        if board.kinds[space] == RESOURCE:
            return max([tile for tile in board.pieces[space] if tile <= self.ducats])
        return self.DISC_WORTH if board.kinds[space] == DISC else self.MONK_WORTH

    def choose_tiles(self, affordable: list[int]) -> list[int]:
        best, *others = sorted(affordable, reverse=True)
        return [best, *(tile for tile in others if tile >= self.HIGH_TILE)]

    def choose_bonus(self) -> str:
        return FIRST_PLAYER


class Wanderer(Human):
    """A player who picks at random among the next few stops. The tuner never plays against this model."""

    CHOICES = 3

    def choose_space(self, board: Board, position: int) -> int:
        stops = list(islice(self.stops(board, position), self.CHOICES))
        return self.rng.choice(stops if len(stops) == self.CHOICES else [*stops, board.home])

    def choose_tiles(self, affordable: list[int]) -> list[int]:
        return [self.rng.choice(affordable)]

    def choose_bonus(self) -> str:
        return self.rng.choice(BONUSES)


MODELS: dict[str, type[Human]] = {"lingerer": Lingerer, "racer": Racer, "rival": Rival, "wanderer": Wanderer}
