from dataclasses import replace

import pytest

from tools.automa.figures import Figures, measure
from tools.automa.report import text_histogram
from tools.automa.targets import missed_targets

from .support import Absent, card, half

FAIR = Figures(
    scores=[50],
    cards_per_round=8,
    discs_per_game=6,
    monks_per_game=5,
    share_of_rounds_home_first=0.5,
    share_of_games_deck_ran_out=0,
)


@pytest.mark.parametrize(("copies", "ran_out"), [(6, 0), (5, 1)])
def test_the_figures_of_a_deck_that_always_plays_alike(copies, ran_out):
    # Each round: monks on 3, 10 and 18, discs on 20 and 24, then home. That takes six cards.
    cards = [replace(card(half("monk"), half("disc")), count=copies)]
    assert measure(cards, Absent, range(2)) == Figures([0, 0], 6, 6, 9, 0, ran_out)


def test_percentiles_are_by_nearest_rank():
    figures = replace(FAIR, scores=list(range(1, 16)))
    assert (figures.percentile(10), figures.median, figures.percentile(90)) == (2, 8, 14)


def test_a_score_is_set_against_every_game():
    assert replace(FAIR, scores=[40, 45, 50, 60]).outcomes(50) == {"win": 0.5, "tie": 0.25, "loss": 0.25}


def test_the_text_histogram_keeps_empty_bins():
    lines = text_histogram({"racer": replace(FAIR, scores=[40, 44, 50])}).splitlines()
    assert lines == ["  Score  racer", "  40-44  " + "#" * 14, "  45-49", "  50-54  " + "#" * 7]


@pytest.mark.parametrize(
    ("figure", "met", "missed"),
    [
        ("scores", [45], [44]),
        ("scores", [60], [61]),
        ("discs_per_game", 4, 3.99),
        ("discs_per_game", 8, 8.01),
        ("monks_per_game", 3, 2.99),
        ("monks_per_game", 7, 7.01),
        ("share_of_games_deck_ran_out", 0.0199, 0.02),
    ],
)
def test_the_edges_of_each_target(figure, met, missed):
    results = {"racer": replace(FAIR, **{figure: met}), "rival": replace(FAIR, **{figure: missed})}
    (message,) = missed_targets([], results)
    assert message.startswith("against the rival")


def test_cards_that_are_alike_miss_a_target():
    cards = [
        card(half("disc"), id="1"),
        card(half("disc"), id="2"),
        replace(card(half("monk"), id="3"), count=2),
    ]
    assert list(missed_targets(cards, {})) == ["the 2 copies of card 3 are alike", "cards 1 and 2 are alike"]
