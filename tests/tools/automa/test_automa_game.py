from itertools import pairwise

import pytest

from tools.automa.board import Board
from tools.automa.game import play_game, play_round
from tools.automa.humans import Racer
from tools.automa.rules import Deck, Move, score

from .support import Absent, Scripted, Unshuffled, card, half


def play(track, cards, human, automa_starts=True):
    """Play a round on a fresh track where every resource tile is a 1."""
    board = Board(track)
    board.restock([1] * board.home)
    return play_round(board, cards, human, Unshuffled(), automa_starts)


def spaces(round_):
    return [move.space for move in round_.moves]


def test_turns_alternate_and_the_meeples_are_compared_before_moving():
    # Level at the start: 2. Ahead of 1: 3. Level on 3: 5. Behind 6: 7. The human is home: 9, home.
    round_ = play("R" * 9, [card(half("advance 1", "advance 2"))], Scripted(1, 3, 6))
    assert spaces(round_) == [2, 3, 5, 7, 9, 10]


def test_the_first_player_moves_first():
    cards = [card(half("advance 1", "advance 2"))]
    assert spaces(play("RRRRR", cards, Scripted(1, 4), automa_starts=True)) == [2, 3, 5, 6]
    assert spaces(play("RRRRR", cards, Scripted(1, 4), automa_starts=False)) == [2, 4, 6]


def test_the_human_plays_on_once_the_automa_is_home():
    human = Scripted(1, 2, 3)
    assert spaces(play("RRR", [card(half("monk"))], human)) == [4]
    assert list(human.spaces) == []


def test_each_turn_draws_the_next_card():
    cards = [card(half("disc")), card(half("advance 1")), card(half("monk")), card(half("disc"))]
    round_ = play("R D R R M", cards, Scripted())
    assert round_.moves == [Move(2, discs=1), Move(3, (1,)), Move(5, monks=1), Move(6)]


def test_the_deck_is_turned_after_the_move_that_passes_the_first_barrel():
    # Plain to 1, 2 and across the barrel to 4. Then wood, which the second barrel does not undo.
    round_ = play("R R B R R R B R R R R", [card(half("advance 1"), half("advance 2"))] * 8, Scripted())
    assert spaces(round_) == [1, 2, 4, 6, 9, 11, 12]


@pytest.mark.parametrize(("action", "bonus"), [("monk", "ducats"), ("advance 2", "resource-marker")])
def test_the_bonus_is_on_the_half_that_was_drawn(action, bonus):
    # `monk` passes the barrel and gets home in one move; `advance 2` takes two.
    cards = [card(half(action, bonus="ducats"), half(action, bonus="resource-marker"))]
    round_ = play("R B R", cards, Scripted(1, 3))
    assert (round_.home_first, round_.starting_space) == (True, bonus)


@pytest.mark.parametrize(
    ("human_bonus", "pictured", "expected"),
    [
        ("ducats", "brewmaster", "first-player"),
        ("first-player", "brewmaster", "brewmaster"),
        ("first-player", "first-player", "ducats"),
    ],
)
def test_coming_home_second_earns_a_space_and_no_points(human_bonus, pictured, expected):
    round_ = play("R", [card(half("advance 1", bonus=pictured))], Scripted(bonus=human_bonus))
    assert (round_.home_first, round_.starting_space, score(round_.moves)) == (False, expected, 1)


def test_an_empty_deck_is_reshuffled_with_the_same_half_on_top():
    rng = Unshuffled()
    deck = Deck([card(half("disc"), half("monk"))] * 2, rng)
    assert deck.draw() == half("disc")
    deck.side = "wood"
    assert (deck.draw(), deck.ran_out, rng.shuffles) == (half("monk"), False, 1)
    assert (deck.draw(), deck.ran_out, rng.shuffles) == (half("monk"), True, 2)


@pytest.mark.parametrize(("cards", "ran_out"), [(3, False), (2, True)])
def test_the_deck_runs_out_only_when_another_card_is_needed(cards, ran_out):
    assert play("R R", [card(half("advance 1"))] * cards, Scripted()).deck_ran_out is ran_out


def test_every_round_begins_with_the_wood_at_the_bottom():
    # Plain seeks the monks on 3, 10 and 18; wood then seeks the discs on 20 and 24.
    rounds = play_game([card(half("monk"), half("disc"))], Absent, seed=0)
    assert [spaces(round_) for round_ in rounds] == [[3, 10, 18, 20, 24, 28]] * 3


def test_the_whole_deck_is_reshuffled_even_when_the_human_came_home_first():
    cards = [card(half("monk"))] * 5 + [card(half("disc"))] * 6
    games = [play_game(cards, Absent, seed) for seed in range(20)]
    assert not any(round_.home_first or round_.deck_ran_out for game in games for round_ in game)
    assert any(spaces(game[0]) != spaces(game[1]) for game in games)


def test_a_game_deals_45_tiles_and_second_discs_in_the_last_round():
    boards = []

    class Watcher(Absent):
        def choose_space(self, board, position):
            boards.append([len(pieces) for pieces in board.pieces])
            return board.home

    play_game([card(half("monk"))], Watcher, seed=0)
    kinds = Board().kinds
    assert [sum(n for n, kind in zip(b, kinds, strict=True) if kind == "R") for b in boards] == [15, 30, 45]
    assert [[b[space] for space in (4, 7, 12, 16)] for b in boards] == [[1] * 4, [1] * 4, [1, 2, 2, 1]]


def test_the_first_player_is_drawn_at_random():
    starts = sum(play_game([card(half("monk"))], Absent, seed)[0].started for seed in range(400))
    assert 160 < starts < 240


def test_the_first_player_space_starts_the_next_round():
    cards = [card(half("advance 5", bonus=bonus)) for bonus in ("first-player", "ducats")]
    pairs = [pair for seed in range(30) for pair in pairwise(play_game(cards, Racer, seed))]
    assert {(a.starting_space == "first-player", b.started) for a, b in pairs} == {
        (True, True),
        (False, False),
    }


def test_only_a_human_second_player_collects_a_reward_at_set_up():
    rewards = []

    class Collector(Absent):
        def collect(self, bonus):
            rewards.append(bonus)

    for seed in range(10):
        rewards.clear()
        first_round, *_ = play_game([card(half("monk"))], Collector, seed)
        at_set_up = ["ducats"] if first_round.started else []
        assert rewards == [*at_set_up, "first-player", "first-player", "first-player"]


def test_a_seed_fixes_the_game():
    cards = [card(half("advance 1", "resource 2")), card(half("disc", "monk"))]
    assert play_game(cards, Racer, 7) == play_game(cards, Racer, 7) != play_game(cards, Racer, 8)
