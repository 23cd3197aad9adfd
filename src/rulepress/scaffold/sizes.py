"""Find the smallest card on which a new deck prints whole, by typesetting its fullest cards."""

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
_SAMPLE = 24


def fit_sizes(project: Project, game: str, decks: list[DeckEntry], save: Callable[[], object]) -> list[str]:
    """Enlarge each deck until its texts fit, and say so. `save` writes the decks' settings to game.yaml."""
    source = open_source(project, game)
    if any(not problem.warning for problem in source.problems):
        return []
    samples = {deck.name: _fullest(deck) for deck in source.game.card_lists}
    notes = []
    for deck in decks:
        options = Options(languages=(source.game.language,), only=(deck.name,), cards=samples[deck.name])
        faults = {}
        for size in _SIZES:
            deck.size, deck.min_text_size = size
            save()
            report = build_games(project, [game], options, ExecutionOptions(), None)
            faults[size] = sum(not problem.warning for problem in report.problems)
            if not faults[size]:
                break
        # A fault that no size mends, such as a letter that no font has, is no reason for a larger card.
        deck.size, deck.min_text_size = best = min(faults, key=faults.__getitem__)
        save()
        if best != _SIZES[0]:
            notes.append(
                f"The deck “{deck.name}” has `size: {deck.size}` and `min-text-size: {deck.min_text_size}`, "
                "so that its longest texts fit."
            )
    return notes


def _fullest(deck: CardList) -> tuple[str, ...]:
    """Return the keys of the cards with the most text in all, and with the longest value of each field."""
    if len(deck.cards) <= _SAMPLE:
        return ()
    room: dict[str, dict[str, int]] = {str(card.key): {} for card in deck.cards}
    for value in deck.values():
        card, _, field = str(value.key).partition("/")[2].partition("/")
        if value.kind != "image" and (fields := room.get(f"{deck.name}/{card}")) is not None:
            name = field.partition("/")[0]
            # The end of a line wastes about half a line.
            fields[name] = fields.get(name, 0) + len(value.text) + 20 * (value.text.count("\n") + 1)
    fullest = sorted(room, key=lambda key: -sum(room[key].values()))[:_SAMPLE]
    for name in dict.fromkeys(name for fields in room.values() for name in fields):
        fullest += sorted(room, key=lambda key: -room[key].get(name, 0))[:2]
    return tuple(dict.fromkeys(fullest))
