"""Find an icon in several sets, by its name, by a keyword or by a misspelled name."""

import difflib
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulepress.icons.sets import IconSet, family, font_awesome

_MAX_SUGGESTIONS = 4


class Icon(NamedTuple):
    """One drawing of a set. `label` is what a user writes to get it: its name, with a prefix if needed."""

    source: IconSet
    name: str
    label: str


class IconLibrary:
    """The sets that a game can use, in the order that decides a name without a prefix.

    `own_sets` are those of the project. Font Awesome is not read while the others are enough.
    """

    def __init__(self, own_sets: Sequence[IconSet] = ()) -> None:
        self._own_sets = own_sets

    def sets(self) -> Iterator[IconSet]:
        yield family()
        yield from self._own_sets
        yield font_awesome()

    def find(self, typed: str) -> Icon | None:
        """Return the icon named NAME or PREFIX:NAME, or None.

        Case is ignored, and a space equals a hyphen.
        """
        label = _label(typed)
        prefix, _, name = label.rpartition(":")
        for source in self.sets():
            if prefix in ("", source.prefix) and name in source.keywords:
                return Icon(source, name, label)
        return None

    def search(self, words: str) -> list[Icon]:
        """Return the icons that match all these words, set by set and best first.

        A leading `PREFIX:` limits the search to one set.
        """
        prefix, _, query = _label(words).rpartition(":")
        ranked: list[tuple[int, int, Icon]] = []
        taken: set[str] = set()
        for order, source in enumerate(self.sets()):
            for name, keywords in source.keywords.items():
                if prefix in ("", source.prefix) and (score := _score(query, name, keywords)):
                    label = f"{source.prefix}:{name}" if name in taken else name
                    ranked.append((order, -score, Icon(source, name, label)))
            taken.update(source.keywords)
        return [icon for _, _, icon in sorted(ranked, key=lambda entry: entry[:2])]

    def suggestions(self, typed: str) -> list[str]:
        """Return a few names that the user may have meant, allowing for typos and synonyms."""
        name = _label(typed).rpartition(":")[2]
        icons = self.search("")
        labels = {icon.name: icon.label for icon in reversed(icons)}
        ours = list(family().keywords)
        typos = difflib.get_close_matches(name, ours, 1, 0.75) + difflib.get_close_matches(
            name, labels, 2, 0.8
        )
        related = [icon.label for icon in self.search(name)] if name else []
        found = [*related[:1], *(labels[typo] for typo in typos), *related[1:]]
        # A typo in one word of a longer name, as “wizrd” for hat-wizard.
        for word in difflib.get_close_matches(
            name, {word for each in labels for word in each.split("-")}, 1, 0.8
        ):
            found += (icon.label for icon in self.search(word)[:2])
        return list(dict.fromkeys(found))[:_MAX_SUGGESTIONS]


def _label(typed: str) -> str:
    return ":".join("-".join(part.lower().split()) for part in typed.split(":"))


def _score(query: str, name: str, keywords: str) -> int:
    """Rate how well an icon matches the query, with 0 for no match.

    A whole word counts more than its start, and a word of the name more than a keyword.
    """
    if query in ("", name):
        return 100
    in_name, in_keywords = name.split("-"), re.split(r"[\s-]+", keywords)

    def score_of(word: str) -> int:
        forms = {word, word.removesuffix("s"), f"{word}s"}
        if forms.intersection(in_name):
            return 4
        if forms.intersection(in_keywords):
            return 3
        return int(len(word) > 2 and any(other.startswith(word) for other in in_name))

    scores = [score_of(word) for word in query.split("-")]
    return sum(scores) if all(scores) else 0
