"""The printed deck, and what docs/contributing/simulator.md says of it."""

import pytest

from tools.automa.cardfile import read_cards
from tools.automa.chart import svg_histogram
from tools.automa.design import design_faults
from tools.automa.figures import measure
from tools.automa.humans import MODELS
from tools.automa.report import describe_seeds, table
from tools.automa.targets import REPORT_SEEDS, missed_targets

from .support import IS_RECONSTRUCTION, ROOT

pytestmark = pytest.mark.skipif(not IS_RECONSTRUCTION, reason="the original deck need not meet our targets")


@pytest.fixture(scope="module")
def results():
    cards = read_cards()
    return {name: measure(cards, model, REPORT_SEEDS) for name, model in MODELS.items()}


def test_it_has_twelve_cards_and_no_design_fault():
    cards = read_cards()
    assert sum(card.count for card in cards) == 12
    assert list(design_faults(cards)) == []


def test_it_meets_every_target(results):
    assert list(missed_targets(read_cards(), results)) == []


def test_the_docs_give_the_current_figures(results):
    page = (ROOT / "docs" / "contributing" / "simulator.md").read_text(encoding="utf-8")
    assert describe_seeds(REPORT_SEEDS) in page
    assert table(results) in page


def test_the_docs_show_the_current_histogram(results):
    picture = (ROOT / "docs" / "images" / "automa-scores.svg").read_text(encoding="utf-8")
    assert picture == svg_histogram(results, REPORT_SEEDS)
