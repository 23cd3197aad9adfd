"""Match the items of an old version to those of a new one. Ids cannot do it: many come from the text."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from difflib import SequenceMatcher
from typing import Generic, TypeVar

from rulepress.model.candidates import likely_pairs

# Up to this many comparisons, everything is compared with everything.
_FEW_COMPARISONS = 20_000
# Each search for candidates is among fewer items than the last, and so finds what that one missed.
_SEARCHES = 6
# Chinese and Japanese have no spaces, so each character counts as a word.
_WORD = re.compile(r"[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+")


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

    def by_likeness(
        self,
        likeness: Callable[[Name, Name], float],
        old_words: Callable[[Name], Sequence[Hashable]] = lambda name: (),
        new_words: Callable[[Name], Sequence[Hashable]] = lambda name: (),
    ) -> None:
        """Pair the remaining names by score, highest first. A likeness of 0 never pairs.

        Among many names, each is compared only with a few, which share its rarest words or its place.
        """
        for _ in range(_SEARCHES):
            old, new = list(self.old), list(self.new)
            if len(old) * len(new) <= _FEW_COMPARISONS:
                self._pair_best(likeness, ((was, now) for now in new for was in old))
                return
            likely = likely_pairs(list(map(old_words, old)), list(map(new_words, new)))
            self._pair_best(likeness, ((old[was], new[now]) for was, now in likely))
            if len(self.new) == len(new):
                return

    def _pair_best(self, likeness: Callable[[Name, Name], float], pairs: Iterable[tuple[Name, Name]]) -> None:
        scored = [(likeness(old, new), old, new) for old, new in pairs]
        for score, old, new in sorted(scored, key=lambda candidate: -candidate[0]):
            if score > 0 and old in self.old and new in self.new:
                self._pair(old, new)

    def _pair(self, old: Name, new: Name) -> None:
        self.earlier[new] = old
        del self.old[old], self.new[new]


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


def similarity(first: str, second: str) -> float:
    """Return the share of words that two texts have in common, from 0 to 1."""
    return SequenceMatcher(None, words_of(first), words_of(second), autojunk=False).ratio()
