import pytest

from tools.automa.board import START, Board
from tools.automa.cards import ACTIONS, Action
from tools.automa.rules import Move, choose_action, outcome, play_action, score

from .support import half

HOME = 10


@pytest.fixture
def board():
    #             1 2 3 4 5 6 7 8 9
    return Board("R R M B D R R M D", {1: [3], 3: 2, 5: 2, 7: [1, 4], 8: 1})


@pytest.mark.parametrize(
    ("position", "action", "expected"),
    [
        pytest.param(START, "advance 1", Move(1, (3,)), id="advance takes a resource"),
        pytest.param(START, "advance 2", Move(3, monks=2), id="advance skips an empty space"),
        pytest.param(3, "advance 1", Move(5, discs=1), id="advance skips a barrel, takes one disc of two"),
        pytest.param(START, "advance 4", Move(7, (1, 4)), id="advance takes every tile"),
        pytest.param(START, "advance 5", Move(8, monks=1), id="advance stops on the last stocked space"),
        pytest.param(START, "advance 6", Move(HOME), id="advance runs past the last space"),
        pytest.param(START, "resource 1", Move(1, (3,)), id="resource stays on a resource"),
        pytest.param(1, "resource 3", Move(7, (1, 4)), id="resource counts monk and disc spaces"),
        pytest.param(1, "resource 1", Move(7, (1, 4)), id="resource goes on from monks, takes every tile"),
        pytest.param(3, "resource 1", Move(7, (1, 4)), id="resource goes on from discs"),
        pytest.param(7, "resource 1", Move(HOME), id="no resource lies ahead"),
        pytest.param(7, "resource 2", Move(HOME), id="resource runs past the last space"),
        pytest.param(START, "disc", Move(5, discs=1), id="disc takes one of two"),
        pytest.param(5, "disc", Move(HOME), id="no disc lies ahead"),
        pytest.param(START, "monk", Move(3, monks=2), id="monk takes them all"),
        pytest.param(3, "monk", Move(8, monks=1), id="monk leaves the space it is on"),
        pytest.param(8, "monk", Move(HOME), id="no monk lies ahead"),
    ],
)
def test_action(board, position, action, expected):
    assert play_action(board, position, Action.parse(action)) == expected


def test_only_the_space_where_it_stops_is_emptied(board):
    play_action(board, START, Action.parse("resource 2"))
    assert board.pieces == Board("R R M B D R R M D", {1: [3], 3: 2, 5: 2, 8: 1}).pieces


def test_the_second_disc_stays(board):
    assert [play_action(board, START, Action("disc")).space for _ in range(3)] == [5, 5, HOME]


@pytest.mark.parametrize("action", ACTIONS.values(), ids=str)
def test_it_never_stops_on_a_barrel_or_an_empty_space(action):
    assert play_action(Board("B R M D B"), START, action) == Move(6)


@pytest.mark.parametrize(
    ("automa", "human", "expected"),
    [
        pytest.param(5, 4, "disc", id="ahead"),
        pytest.param(4, 5, "monk", id="behind"),
        pytest.param(4, 4, "monk", id="on the same space"),
        pytest.param(START, START, "monk", id="neither has left"),
        pytest.param(START, 1, "monk", id="only the human has left"),
        pytest.param(1, START, "disc", id="only the Automa has left"),
        pytest.param(9, HOME, "monk", id="the human is home"),
    ],
)
def test_the_meeples_decide_the_action(automa, human, expected):
    assert choose_action(half("disc", "monk"), automa, human) == Action(expected)


def test_only_the_numbers_on_resources_score():
    assert score([Move(1, (3,)), Move(3, monks=2), Move(5, discs=1), Move(7, (1, 4)), Move(HOME)]) == 8


def test_the_higher_score_wins_and_a_tie_is_shared():
    assert [outcome(human, 50) for human in (49, 50, 51)] == ["loss", "tie", "win"]
