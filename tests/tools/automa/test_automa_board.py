from collections import Counter

import pytest

from tools.automa.board import RESOURCE_PILE, Board, starting_space


def test_the_two_player_track():
    board = Board()
    assert Counter(board.kinds[1:]) == {"R": 15, "M": 4, "D": 6, "B": 2}
    assert (board.first_barrel, board.home) == (14, 28)
    assert Counter(RESOURCE_PILE) == {1: 10, 2: 10, 3: 10, 4: 10, 5: 10}


def test_restocking_adds_to_leftovers_and_tops_up_discs():
    board = Board("R R M D D B", {1: [2], 3: 1, 4: 1})
    board.restock([1, 4, 5])
    assert board.pieces == Board("R R M D D B", {1: [2, 5], 2: [4], 3: 2, 4: 1, 5: 1}).pieces


def test_second_discs_go_only_on_the_named_spaces():
    board = Board("D D D", {1: 1})
    board.restock([], double_discs=(1, 2))
    assert board.pieces == Board("D D D", {1: 2, 2: 2, 3: 1}).pieces


@pytest.mark.parametrize(
    ("pictured", "taken", "expected"),
    [
        pytest.param("brewmaster", None, "brewmaster", id="first home: the pictured bonus"),
        pytest.param("brewmaster", "ducats", "first-player", id="second home: first player if free"),
        pytest.param("brewmaster", "first-player", "brewmaster", id="else the pictured bonus"),
        pytest.param("first-player", "first-player", "ducats", id="else any free space"),
    ],
)
def test_starting_space(pictured, taken, expected):
    assert starting_space(pictured, taken) == expected


@pytest.mark.parametrize("stock", [{0: [1]}, {4: 1}, {1: 2}, {2: [3]}, {3: 1}])
def test_stock_must_suit_its_space(stock):
    with pytest.raises(ValueError, match="cannot hold"):
        Board("R M B", stock)


def test_a_track_has_four_kinds_of_space():
    with pytest.raises(ValueError, match="R, M, D and B"):
        Board("R X")
