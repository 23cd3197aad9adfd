"""Check that a deck is varied and in character, whatever it scores."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean

from .board import Board
from .cards import BONUSES, COUNTED_ACTIONS, SEEKING_ACTIONS, SIDES, Action, Card, Half
from .rules import destination

FEWEST_OF_EACH_ACTION = 2
MOST_OF_ONE_ACTION = 5
CATCH_UP_SPACES = 0.5


@cache
def stride(action: Action) -> float:
    """Return the spaces that an action covers on a full track, averaged over where it starts."""
    board = Board()
    board.restock([1] * board.home)
    return fmean(destination(board, position, action) - position for position in range(board.home))


def design_faults(cards: Sequence[Card]) -> Iterator[str]:
    """Yield a message for each design rule that the deck breaks."""
    halves = [card.half(side) for card in cards for side in SIDES]
    for (ahead, behind), count in Counter((half.ahead, half.behind) for half in halves).items():
        if count > 1:
            yield f"{count} halves pair {ahead} with {behind}"
        if ahead == behind:
            yield f"a half has {ahead} twice"
        if ahead.steps > behind.steps > 0:
            yield f"a half has a higher X ahead ({ahead}) than behind ({behind})"
    for side in SIDES:
        for fault in _side_faults([card.half(side) for card in cards]):
            yield f"the {side} halves {fault}"


def _side_faults(halves: Sequence[Half]) -> Iterator[str]:
    actions = [action for half in halves for action in (half.ahead, half.behind)]
    for kind in (*COUNTED_ACTIONS, *SEEKING_ACTIONS):
        if sum(action.kind == kind for action in actions) < FEWEST_OF_EACH_ACTION:
            yield f"have too little of {kind}"
    for action, count in Counter(actions).items():
        if count > MOST_OF_ONE_ACTION:
            yield f"have too much of {action}"
    bonuses = Counter(half.bonus for half in halves)
    if len({bonuses[bonus] for bonus in BONUSES}) > 1:
        yield "do not share the bonuses evenly"
    if fmean(stride(half.behind) - stride(half.ahead) for half in halves) < CATCH_UP_SPACES:
        yield "do not move the Automa further when it is behind"
