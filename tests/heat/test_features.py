"""The evaluation prefers what any driver would, with Legends, long races and a Championship too."""

from random import Random

import pytest

import rulebook
from rulebook.heat.engine import ENGINE
from tests import kit
from tests.heat.staging import HAND


def chance(options=None, blue=None, position=None, **red):
    """Red's, level with Blue and holding the same cards unless told otherwise."""
    car = {"space": 20, "gear": 3, "engine": 3, "hand": HAND}
    cars = [car | red, car | {"spot": "outside"} | (blue or {})]
    game = kit.stage("heat", players=2, options=options or {}, cars=cars, **position or {})
    return ENGINE.prospects(game.state)[0]


@pytest.mark.parametrize("options", [{}, {"laps": 1}, {"laps": 9}, {"legends": 2}, {"championship": "1963"}])
def test_road_and_heat_both_help(options):
    assert chance(options, space=26) > chance(options) > chance(options, space=14)
    assert chance(options, engine=6) > chance(options) > chance(options, engine=0)


def test_a_lead_is_safer_near_the_flag():
    assert chance({"laps": 1}, space=26) > chance({"laps": 3}, space=26) > chance({"laps": 9}, space=26) > 0.5


def test_legends_take_a_share_and_more_of_it_when_faster():
    usual, faster = (rulebook.new_game("heat", 1, 1, legends=3, legend_bonus=bonus).state for bonus in (0, 2))
    assert 0 < ENGINE.prospects(faster)[0] < ENGINE.prospects(usual)[0] < 0.6


def test_championship_points_count():
    ahead, behind = (
        chance({"championship": "1963"}, position={"season": {"race": 2, "points": points, "results": [order]}})
        for points, order in (([9, 6], [0, 1]), ([6, 9], [1, 0]))
    )
    assert ahead > 0.5 > behind


def test_a_guess_has_rivals_avoid_a_needless_spin():
    """With no heat, one space from a limit of 3, only 1 and 2 are safe, and the whole table knows that hand."""
    red = {"space": 32, "gear": 2, "engine": 0, "hand": HAND, "known": HAND}
    game = kit.stage("heat", players=2, phase="play", cars=[red, {"space": 20}])
    game.play("play 4 4")
    for seed in range(5):
        state = game.view(1).state.copy()
        ENGINE.guess(state, Random(seed))
        assert state.cars[0].chosen == ("1", "2")
