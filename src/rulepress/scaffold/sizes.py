"""Find the smallest card on which a new deck prints whole, by typesetting its fullest cards."""

from collections import Counter
from collections.abc import Callable

from rulepress.model.components import CardList
from rulepress.model.options import Options
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.pipeline.source import open_source
from rulepress.read.project import Project
from rulepress.scaffold.deck_entry import DeckEntry
from rulepress.targets.build import build_games

# Each size with its `min-text-size`, in the order in which they are tried. The last fills a page.
_SIZES = (("poker", 8), ("poker", 7), ("tarot", 7), ("89x127", 7), ("127x178", 7), ("178x240", 7))
# A deck with more cards is judged by its fullest ones.
_SAMPLE = 12


def fit_sizes(project: Project, game: str, decks: list[DeckEntry], save: Callable[[], object]) -> list[str]:
    """Enlarge each deck until its texts fit, and say so. `save` writes the decks' settings to game.yaml."""
    source = open_source(project, game)
    if any(not problem.warning for problem in source.problems):
        return []
    samples = {deck.name: _fullest(deck) for deck in source.game.card_lists}
    faults: dict[str, list[int]] = {deck.name: [] for deck in decks}
    pending = decks
    for size in _SIZES:
        if not pending:
            break
        for deck in pending:
            deck.size, deck.min_text_size = size
        save()
        names = tuple(deck.name for deck in pending)
        cards = tuple(card for name in names for card in samples[name])
        options = Options(languages=(source.game.language,), only=names, cards=cards)
        problems = build_games(project, [game], options, ExecutionOptions(), None).problems
        errors = Counter(problem.about.partition("/")[0] for problem in problems if not problem.warning)
        for name in names:
            faults[name].append(errors[name])
        pending = [deck for deck in pending if errors[deck.name]]
    for deck in pending:
        # A fault that no size mends, such as a letter that no font has, is no reason for a larger card.
        deck.size, deck.min_text_size = _SIZES[faults[deck.name].index(min(faults[deck.name]))]
    save()
    return [
        *(
            f"The deck “{deck.name}” has `size: {deck.size}` and `min-text-size: {deck.min_text_size}`, "
            "so that its longest texts fit."
            for deck in decks
            if (deck.size, deck.min_text_size) != _SIZES[0]
        ),
        *(f"The deck “{deck.name}” has a fault that no size mends. A build shows it." for deck in pending),
    ]


def _fullest(deck: CardList) -> tuple[str, ...]:
    """Return the keys of the cards with the most text in all, and with the longest value of each field."""
    room: dict[str, dict[str, int]] = {str(card.key): {} for card in deck.cards}
    for value in deck.values():
        card, _, field = str(value.key).partition("/")[2].partition("/")
        if value.kind != "image" and (fields := room.get(f"{deck.name}/{card}")) is not None:
            name = field.partition("/")[0]
            # The end of a line wastes about half a line.
            fields[name] = fields.get(name, 0) + len(value.text) + 20 * (value.text.count("\n") + 1)
    fullest = sorted(room, key=lambda key: -sum(room[key].values()))[:_SAMPLE]
    for name in dict.fromkeys(name for fields in room.values() for name in fields):
        fullest += sorted(room, key=lambda key: -room[key].get(name, 0))[:1]
    return tuple(dict.fromkeys(fullest))
