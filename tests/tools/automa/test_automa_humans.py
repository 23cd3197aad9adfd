from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.automa.board import RESOURCE_PILE, START, Board
from tools.automa.humans import MODELS, Lingerer, Racer, Rival, Wanderer


def full_board(track):
    board = Board(track)
    board.restock([1] * board.home)
    return board


def test_the_lingerer_buys_the_cheapest_tile_on_the_nearest_space():
    board = Board("R R D", {2: [5, 2], 3: 1})
    assert Lingerer(Random(0)).take_turn(board, START) == 2
    assert board.pieces[2] == [5]


def test_the_racer_leaps_three_to_six_spaces():
    assert {Racer(Random(seed)).take_turn(full_board("R" * 12), 2) for seed in range(50)} == {5, 6, 7, 8}


def test_the_rival_prefers_a_disc_then_high_tiles():
    board = Board("R D R M R", {1: [4], 2: 1, 3: [1], 4: 1, 5: [4, 2, 5]})
    rival = Rival(Random(0))
    assert [rival.take_turn(board, position) for position in (START, 2)] == [2, 5]
    assert board.pieces[5] == [2]


def test_the_rival_takes_the_nearest_stop_when_none_is_within_reach():
    assert Rival(Random(0)).take_turn(Board("R" * 8, {7: [1], 8: [5]}), START) == 7


def test_the_wanderer_picks_among_three_stops():
    assert {Wanderer(Random(seed)).take_turn(full_board("R B R M D"), START) for seed in range(50)} == {
        1,
        3,
        4,
    }


def test_a_human_passes_what_it_cannot_pay_for():
    human = Lingerer(Random(0))
    human.ducats = 2
    assert list(human.stops(Board("R M R D", {1: [3], 2: 1, 3: [2, 5], 4: 1}), START)) == [3, 4]


@pytest.mark.parametrize("model", MODELS.values())
@settings(deadline=None, max_examples=30, derandomize=True, database=None)
@given(seed=st.integers(min_value=0))
def test_every_model_plays_legally(model, seed):
    rng = Random(seed)
    human, board, pile = model(rng), Board(), rng.sample(RESOURCE_PILE, len(RESOURCE_PILE))
    for index in range(3):
        board.restock(pile)
        human.begin_round(index)
        position = START
        while position != board.home:
            before = [len(pieces) for pieces in board.pieces]
            space = human.take_turn(board, position)
            assert space > position
            assert space == board.home or len(board.pieces[space]) < before[space]
            assert human.ducats >= 0
            position = space
    assert human.discs <= 10
