"""Read translations from a translated copy of a card list, which has the same ids and headers.

The game is read again with the copy in its list's place, so every setting of the deck applies to it too.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rulepress.localize.merging import OfferedTranslation
from rulepress.localize.messages import game_messages, wording
from rulepress.model.components import Card
from rulepress.model.content import Value, values_by_path
from rulepress.model.game import Game
from rulepress.model.keys import Key
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.game import read_game
from rulepress.read.project import Project


class _Pair(NamedTuple):
    """A card of the game, and its copy. Without ids, only their place in the list pairs them."""

    card: Card
    copy: Card
    is_by_place: bool = False


class _Reading(NamedTuple):
    """A file, as read in the place of the list `source`. `strays` are its cards that the game lacks."""

    source: Path
    pairs: list[_Pair]
    strays: list[Card]
    errors: list[Problem]


def offers_in_copy(
    path: Path, project: Project, game: Game, earlier: Collection[tuple[Key, str]], problems: list[Problem]
) -> list[OfferedTranslation]:
    """List the translations in a copy of one of the game's lists, and none if the file is no such copy.

    A text that is still the source's is no translation, nor is one of the `earlier` wordings of its key.
    Raises ProblemError if the file is broken, or could be a copy of several lists.
    """
    sources = dict.fromkeys(deck.source for deck in game.card_lists if deck.source)
    readings = [_read(path, source, project, game) for source in sources]
    if not (fitting := [it for it in readings if len(it.pairs) >= max(len(it.strays), 1)]):
        if readings and all(it.errors and not it.pairs and not it.strays for it in readings):
            raise ProblemError(*readings[0].errors)
        return []
    reading = _chosen(path, fitting)
    wordings = {(message.key, wording(message.source)) for message in game_messages(game)}
    keys = {key for key, _ in wordings}
    wordings.update((key, wording(text)) for key, text in earlier)
    offers = [
        OfferedTranslation(value.key, [copy.text], copy.place, is_typed=True, needs_work=pair.is_by_place)
        for pair in reading.pairs
        for value, copy in _paired_values(pair)
        if value.key in keys and copy.text.strip() and (value.key, wording(copy.text)) not in wordings
    ]
    problems += (replace(error, warning=True) for error in reading.errors)
    for card in reading.strays:
        message = f"this card is left out: {reading.source.name} has none with the id “{card.id}”"
        problems.append(Problem(card.place, message, warning=True))
    if any(offer.needs_work for offer in offers):
        message = "cards with no id were matched by their order, so their texts are marked “Needs work”"
        hint = "To avoid that, give the list and its copy an `id` column."
        problems.append(Problem(Place(str(path)), message, hint, warning=True))
    return offers


def _read(path: Path, source: Path, project: Project, game: Game) -> _Reading:
    found: list[Problem] = []
    copied = read_game(project, game.name, found, draft=True, stand_ins={source: path})
    errors = [problem for problem in found if not problem.warning and problem.place.path == str(path)]
    reading = _Reading(source, [], [], errors)
    copies = {deck.name: deck.cards for deck in copied.card_lists} if copied else {}
    for deck in (deck for deck in game.card_lists if deck.source == source):
        own, theirs = {card.key: card for card in deck.cards}, copies.get(deck.name, ())
        is_in_step = len(own) == len(theirs) and all(map(_has_same_data, deck.cards, theirs))
        for index, copy in enumerate(theirs):
            if copy.key in own:
                reading.pairs.append(_Pair(own[copy.key], copy))
            elif is_in_step and not game.items.get(deck.cards[index].key):
                reading.pairs.append(_Pair(deck.cards[index], copy, is_by_place=True))
            else:
                reading.strays.append(copy)
    return reading


def _has_same_data(card: Card, copy: Card) -> bool:
    """Tell whether two cards have the same count, fields, numbers and pictures."""
    ours, theirs = (
        {
            path: it.text if it.kind in ("number", "image") else ""
            for path, it in values_by_path(fields).items()
        }
        for fields in (card.fields, copy.fields)
    )
    return card.copies == copy.copies and ours == theirs


def _chosen(path: Path, fitting: list[_Reading]) -> _Reading:
    """Choose among lists that have the same ids, by the file's name. Raises ProblemError."""

    def fit(reading: _Reading) -> tuple[int, bool]:
        name = reading.source.stem.casefold()
        return len(name) * (name in path.name.casefold()), not all(it.is_by_place for it in reading.pairs)

    most = max(map(fit, fitting))
    best = [reading for reading in fitting if fit(reading) == most]
    if len(best) > 1:
        message = f"this file could be a copy of {' or '.join(reading.source.name for reading in best)}"
        hint = f"Name it after its list, as in “{best[0].source.stem}-translated{path.suffix}”."
        raise ProblemError(Problem(Place(str(path)), message, hint))
    return best[0]


def _paired_values(pair: _Pair) -> Iterator[tuple[Value, Value]]:
    """Pair two cards' values by key. An item with no id has a key from its words, and goes by its place."""
    ours, theirs = values_by_path(pair.card.fields), values_by_path(pair.copy.fields)
    by_key = {value.key.relative_to(pair.copy.key): value for value in theirs.values()}
    is_in_step = ours.keys() == theirs.keys()
    for path, value in ours.items():
        if copy := by_key.get(value.key.relative_to(pair.card.key)) or (theirs[path] if is_in_step else None):
            yield value, copy
