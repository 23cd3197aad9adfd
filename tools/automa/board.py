"""Model the track, the pieces on it, and the starting area."""

from collections.abc import Mapping, Sequence

from .cards import BONUSES, FIRST_PLAYER

RESOURCE, MONK, DISC, BARREL = "R", "M", "D", "B"

TRACK = "R R M D R R D R R M R D R B R D R M R D R R R D M B R"
ROUNDS = 3
LAST_ROUND_DOUBLE_DISCS = (7, 12)
RESOURCE_PILE = (1, 2, 3, 4, 5) * 10

START = 0


class Board:
    """The track and its pieces.

    Spaces count from 1. A meeple is at START until it leaves, and at `home` once it is back.

    `stock` gives the numbers on the tiles of a resource space, and a count for monks and discs:
    `Board("R M D B R", {1: [2, 5], 2: 1, 3: 2})`. Other spaces are empty.
    """

    def __init__(self, track: str = TRACK, stock: Mapping[int, int | Sequence[int]] | None = None) -> None:
        letters = "".join(track.split())
        if not set(letters) <= {RESOURCE, MONK, DISC, BARREL}:
            raise ValueError(f"a track is made of R, M, D and B, not {track!r}")
        self.kinds = "-" + letters
        self.home = len(self.kinds)
        self.first_barrel = self.kinds.index(BARREL) if BARREL in letters else self.home
        # Each piece is held as its number. Monks and discs have none, and are held as 0.
        self.pieces: list[list[int]] = [[] for _ in self.kinds]
        for space, content in (stock or {}).items():
            self._place(space, content)

    def _place(self, space: int, content: int | Sequence[int]) -> None:
        kind = self.kinds[space] if START < space < self.home else None
        if kind in (MONK, DISC) and isinstance(content, int):
            self.pieces[space] = [0] * content
        elif kind == RESOURCE and not isinstance(content, int):
            self.pieces[space] = list(content)
        else:
            raise ValueError(f"space {space} cannot hold {content!r}")

    def restock(self, pile: list[int], double_discs: Sequence[int] = ()) -> None:
        """Prepare a round, dealing resource tiles from the end of `pile`."""
        for space, kind in enumerate(self.kinds):
            if kind == RESOURCE:
                self.pieces[space].append(pile.pop())
            elif kind == MONK:
                self.pieces[space].append(0)
            elif kind == DISC:
                self.pieces[space] = [0, 0] if space in double_discs else [0]

    def next_stocked(self, position: int, kind: str | None = None) -> int:
        """Return the first space past `position` with a piece (of `kind`, if given), or else home."""
        for space in range(position + 1, self.home):
            if self.pieces[space] and (kind is None or self.kinds[space] == kind):
                return space
        return self.home


def starting_space(wanted: str, taken: str | None) -> str:
    """Return the space that a meeple takes as it comes home. `taken` is the other's, if that one is home."""
    if taken is None:
        return wanted
    return next(space for space in (FIRST_PLAYER, wanted, *BONUSES) if space != taken)
