"""Match the items of an old version to those of a new one. Ids cannot do it: many come from the text."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from difflib import SequenceMatcher
from typing import Generic, TypeVar

# Beyond this many comparisons, which no correction needs, only equal clues pair things.
_MOST_COMPARISONS = 20_000


Name = TypeVar("Name", bound=Hashable)


class Pairing(Generic[Name]):
    """A match of old names to new ones. `earlier` has the pairs, and `old` and `new` the names left."""

    def __init__(self, old: Iterable[Name], new: Iterable[Name]) -> None:
        self.old = dict.fromkeys(old)
        self.new = dict.fromkeys(new)
        self.earlier: dict[Name, Name] = {}

    def by_equal(self, old_clue: Callable[[Name], Hashable], new_clue: Callable[[Name], Hashable]) -> None:
        """Pair, in order, the remaining old and new names for which the two functions return equal clues."""
        waiting: dict[Hashable, deque[Name]] = defaultdict(deque)
        for name in self.old:
            waiting[old_clue(name)].append(name)
        for name in list(self.new):
            if candidates := waiting.get(new_clue(name)):
                self._pair(candidates.popleft(), name)

    def by_name(self) -> None:
        """Pair the remaining names that did not change."""
        self.by_equal(lambda name: name, lambda name: name)

    def by_likeness(self, likeness: Callable[[Name, Name], float]) -> None:
        """Pair the remaining names by score, highest first. A likeness of 0 never pairs."""
        if len(self.old) * len(self.new) <= _MOST_COMPARISONS:
            scored = [(likeness(old, new), old, new) for new in self.new for old in self.old]
            for score, old, new in sorted(scored, key=lambda candidate: -candidate[0]):
                if score > 0 and old in self.old and new in self.new:
                    self._pair(old, new)

    def _pair(self, old: Name, new: Name) -> None:
        self.earlier[new] = old
        del self.old[old], self.new[new]


def similarity(first: str, second: str) -> float:
    """Return the share of words that two texts have in common, from 0 to 1."""
    return SequenceMatcher(None, first.split(), second.split(), autojunk=False).ratio()
