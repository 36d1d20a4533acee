from fractions import Fraction

import pytest

import rulebook
from rulebook.testing import GameContract, cited, stage
from rulebook_widgets.testing import ScreenContract

SETUPS = ({"players": 2}, {"players": 4, "goal": 50})


class TestGame(GameContract):
    name, setups = "pig", SETUPS


class TestScreens(ScreenContract):
    name, setups = "pig", SETUPS


@pytest.mark.rule("pig.turn.choose", "pig.roll.add")
def test_rolls_add_up_and_the_turn_goes_on():
    game = stage("pig", ["roll", "die 2", "roll", "die 6"])
    assert (game.state.turn_total, game.state.scores, game.to_move) == (8, [0, 0], 0)
    game.play("roll")
    assert list(game.outcomes().values()) == [Fraction(1, 6)] * 6


@pytest.mark.rule("pig.roll.one")
def test_a_one_takes_the_turn_total_but_not_the_score():
    game = stage("pig", ["roll", "die 1"], scores=[30, 24], turn_total=12)
    assert (game.state.turn_total, game.state.scores, game.to_move) == (0, [30, 24], 1)


@pytest.mark.rule("pig.hold.bank")
def test_holding_banks_and_passes_the_die_round_the_table():
    game = stage("pig", ["hold"], players=3, scores=[0, 0, 30], turn=2, turn_total=12)
    assert (game.state.turn_total, game.state.scores, game.to_move) == (0, [0, 0, 42], 0)


@pytest.mark.rule("pig.hold.roll-first")
def test_a_turn_begins_with_a_roll():
    assert stage("pig").why_not("hold").rule == "pig.hold.roll-first"


@pytest.mark.rule("pig.game.win")
def test_only_a_banked_hundred_wins():
    assert not stage("pig", ["hold"], scores=[90, 0], turn_total=9).is_over
    game = stage("pig", scores=[90, 0], turn_total=10)
    assert not game.is_over
    assert cited(game.play("hold")) == ["pig.hold.bank", "pig.game.win"] and game.winners == (0,)


def test_search_takes_a_certain_win():
    game = stage("pig", scores=[90, 98], turn_total=10)
    assert str(rulebook.make_bot("search", 1)(game.view(0), game.legal_moves())) == "hold"
