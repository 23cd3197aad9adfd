"""Narrow down which old items a new one may come from, where comparing all with all would take too long."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from heapq import nlargest, nsmallest
from itertools import chain, pairwise

# How many of an item's rarest clues are looked up, how many holders of each, and how many of those are kept.
_CLUES = 12
_HOLDERS = 7
_CANDIDATES = 4


def likely_pairs(
    old: Sequence[Sequence[Hashable]], new: Sequence[Sequence[Hashable]]
) -> Iterator[tuple[int, int]]:
    """Yield, for each new item, a few old ones that share its rarest words, as (old index, new index).

    Items are given as their words. The work grows in step with the number of words.
    """
    before, after = (Counter(chain.from_iterable(side)) for side in (old, new))
    # A word that was renamed tells nothing. Without it, an old text and its new one are the same.
    steady = {word for word, count in before.items() if count < 2 * after[word] < 4 * count}
    holders: dict[Hashable, list[int]] = defaultdict(list)
    for index, words in enumerate(old):
        for clue in _clues(words, steady):
            holders[clue].append(index)
    totals = Counter(clue for words in new for clue in _clues(words, steady) if clue in holders)
    met: Counter[Hashable] = Counter()
    for index, words in enumerate(new):
        clues = [clue for clue in _clues(words, steady) if clue in holders]
        votes: dict[int, float] = defaultdict(float)
        for clue in nsmallest(_CLUES, clues, key=lambda clue: len(holders[clue])):
            # Of the many that hold a common clue, take those that stand at about the same place among them.
            found = holders[clue]
            middle = met[clue] * len(found) // totals[clue]
            start = max(0, min(middle - _HOLDERS // 2, len(found) - _HOLDERS))
            for at in range(start, min(start + _HOLDERS, len(found))):
                votes[found[at]] += (1 + 0.01 / (1 + abs(at - middle))) / len(found)
        met.update(clues)
        for candidate in sorted(nlargest(_CANDIDATES, votes, key=votes.__getitem__)):
            yield candidate, index


def _clues(words: Sequence[Hashable], steady: set[Hashable]) -> dict[Hashable, None]:
    """List an item's steady words all together, in pairs and one by one, and a clue that every item has."""
    kept = tuple(word for word in words if word in steady)
    return dict.fromkeys(((kept,), *pairwise(kept), *kept, None))
