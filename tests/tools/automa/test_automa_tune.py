import pytest

from tools.automa.cardfile import format_cards, read_cards
from tools.automa.design import design_faults
from tools.automa.targets import REPORT_SEEDS
from tools.automa.tune import TUNING_SEEDS, loss, main, tune

from .support import card, half


def test_tuning_improves_a_poor_deck_and_keeps_its_bonuses():
    poor, seeds = [card(half("advance 1"), id=str(number)) for number in range(12)], TUNING_SEEDS[:3]
    tuned = tune(poor, seeds, steps=30)
    assert loss(tuned, seeds) < loss(poor, seeds)
    assert {(c.plain.bonus, c.wood.bonus) for c in tuned} == {("ducats", "ducats")}
    assert tuned == tune(poor, seeds, steps=30)


def test_the_tuner_prints_a_cards_file(capsys):
    assert main(["--steps", "0", "--games", "1"]) == 0
    cards = read_cards()
    faults = "".join(f"Design fault: {fault}\n" for fault in design_faults(cards))
    assert capsys.readouterr() == (format_cards(cards), faults)


def test_the_tuner_refuses_the_seeds_of_the_report(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--seed", str(REPORT_SEEDS[-1])])
    assert "kept for the report" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("ahead", "behind", "fault"),
    [
        ("disc", "monk", "6 halves pair disc with monk"),
        ("disc", "disc", "a half has disc twice"),
        ("advance 3", "resource 2", "a half has a higher X ahead (advance 3) than behind (resource 2)"),
        ("disc", "monk", "the wood halves have too little of advance"),
        ("disc", "disc", "the plain halves have too much of disc"),
        ("disc", "monk", "the plain halves do not share the bonuses evenly"),
        ("monk", "advance 1", "the plain halves do not move the Automa further when it is behind"),
    ],
)
def test_design_faults(ahead, behind, fault):
    assert fault in design_faults([card(half(ahead, behind))] * 3)
