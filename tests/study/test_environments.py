"""The PettingZoo environments."""

import copy
import dataclasses
import sys
from random import Random

import numpy
import pytest
from hypothesis import given
from pettingzoo.test import api_test, seed_test

import rulebook
from rulebook.core.encoding import NamedFeatures
from rulebook.games import engine_named
from rulebook.study import agents
from rulebook.testing.contract import seeded, seeds
from tests.study.variants import each_variant

SHORT = {"fuego": {}, "heat": {"laps": 1, "garage": "advanced"}, "blood-rage": {}, "fired-up": {}}
each_game = pytest.mark.parametrize("name", SHORT)


def random_steps(env, rng):
    """Yield before each step of random play. Each move goes through its action, which must lead back to it."""
    while not env.game.is_over:
        yield
        moves = env.game.legal_moves()
        actions = [env.action_of(move) for move in moves]
        assert [env.move_of(action) for action in actions] == moves
        env.step(rng.choice(actions))


def named(env, agent):
    return dict(zip(env.features, env.observe(agent)["observation"], strict=True))


@each_game
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
def test_pettingzoos_own_tests_pass(name):
    api_test(rulebook.env(name, **SHORT[name]), num_cycles=100)
    seed_test(lambda: rulebook.env(name, **SHORT[name]), num_cycles=50)


@each_variant
def test_observations_fit_their_space_and_hold_no_secret(name, setup):
    env, twin, rng = rulebook.env(name, seed=2, **setup), rulebook.env(name, **setup), Random(2)
    assert len(set(env.features)) == len(env.features)
    for _ in random_steps(env, rng):
        if rng.random() < 0.15:
            seat = rng.randrange(env.game.players)
            agent, twin.game = f"player_{seat}", env.game.sample(seat, seed=1)
            twin._follow_game()
            seen = env.observe(agent)
            assert env.observation_space(agent).contains(seen)
            assert all(numpy.array_equal(seen[key], other) for key, other in twin.observe(agent).items())
            legal = {env.action_of(move) for move in env.game.legal_moves() if seat == env.game.to_move}
            assert set(numpy.flatnonzero(seen["action_mask"])) == legal
            env._describe(seat, features := NamedFeatures())
            assert tuple(features.names) == env.features
    assert all(env.observation_space(agent).contains(env.observe(agent)) for agent in env.agents)


def any_setup(name, rng):
    engine = engine_named(name)
    while True:
        options = {option.name: rng.choice(list(option.choices(engine.shipped.parts))) for option in engine.options}
        options |= {"players": rng.choice(engine.players)} | ({"laps": 1} if name == "heat" else {})
        try:
            rulebook.new_game(name, **options)
        except rulebook.RulebookError:
            continue
        return options


@each_game
@seeded
@given(seed=seeds)
def test_every_legal_move_has_an_action_of_its_own(name, seed):
    rng = Random(seed)
    env = rulebook.env(name, seed=seed, **any_setup(name, rng))
    assert len(env.actions) < 6000
    while not env.game.is_over and env.game.entry.depth < 1200:
        moves = env.game.legal_moves()
        assert [env.move_of(env.action_of(move)) for move in moves] == moves
        env.step(env.action_of(rng.choice(moves)))


def test_an_owners_cards_get_actions():
    nitro = {"level": "basic", "copies": 9, "speeds": [2, 19], "slip": 9, "direct": True}
    box = {"upgrades": {"nitro": nitro}, "draft": {"rounds": 5}, "car": {"speed_cards": [1, 2, 3, 7] * 3}}
    env = rulebook.env("heat", players=3, seed=1, garage="basic", laps=1, components=box)
    assert {"direct nitro", "choose 19", "play #4 #5 7 7"} <= set(map(str, env.actions))
    assert sum(1 for _ in random_steps(env, Random(1))) > 20


@each_game
def test_only_the_end_pays(name):
    env, rng, paid = rulebook.env(name, seed=1, **SHORT[name]), Random(1), {}
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        if over:
            paid[agent] = reward
        else:
            assert reward == 0
        env.step(None if over else rng.choice(numpy.flatnonzero(seen["action_mask"])))
    assert paid == {f"player_{seat}": 1 if seat in env.game.winners else -1 for seat in range(4)}
    with pytest.raises(rulebook.RulebookError, match="reset"):
        env.step(None)


def test_a_seed_gives_new_games_deal_and_the_same_games_after_it():
    def deals(env):
        return [env.reset() or env.game.position() for _ in range(3)]

    first, second, third = series = deals(rulebook.env("fuego", seed=7))
    assert first == rulebook.new_game("fuego", seed=7).position() and first != second != third
    env = rulebook.env("fuego")
    env.reset(seed=7)
    assert [env.game.position(), *deals(env)[:2]] == series


def test_features_say_what_their_names_say():
    env = rulebook.env("fuego", seed=1)
    hand = env.game.position()["hands"][1]
    seen = named(env, "player_1")
    assert {name.split()[1] for name, value in seen.items() if name.startswith("playable") and value} == set(hand)
    assert (seen["me flames"], seen["me+1 is my victim"], seen["me+2 on my side"]) == (3 / 12, 1, 1)
    env = rulebook.env("heat", players=1, seed=1)
    seen = named(env, "player_0")  # on pole in the USA, whose first corner has a limit of 7
    assert (seen["corner 1 limit"], seen["me engine"], seen["gear 1"]) == pytest.approx((7 / 10, 6 / 10, 1))


def test_fuego_marks_the_cards_that_would_be_winning():
    env = rulebook.env("fuego")
    env.game = rulebook.from_position(
        {"game": "fuego", "leader": 3, "trick": "G5", "hands": ["G2 G6 G7 Y5 Y8 B1 B2 B3"]}, seed=1
    )
    env._follow_game()
    marked = {name for name, value in named(env, "player_0").items() if name.startswith("would be") and value}
    assert marked == {"would be winning G6", "would be winning G7"}


@pytest.mark.parametrize("action", [-1, 10**6, None, "play", 1.5, True, numpy.zeros(3)])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = rulebook.env("heat", seed=1)
    before = env.game.position()
    with pytest.raises(rulebook.RulebookError, match="action"):
        env.step(action)
    with pytest.raises(rulebook.IllegalMove, match="'gear 4', is masked"):
        env.step(env.actions.index(rulebook.Move("gear", (4,))))
    assert env.game.position() == before


def test_a_copy_plays_on_by_itself():
    env = rulebook.env("heat", seed=1)
    twin = copy.deepcopy(env)
    twin.step(twin.action_of("gear 2"))
    assert (env.agent_selection, twin.agent_selection) == ("player_0", "player_1")


def test_render_shows_the_movers_view(capsys):
    env = rulebook.env("fuego", seed=1, render_mode="ansi")
    assert env.render() == str(env.game.view(env.game.to_move))
    assert rulebook.env("fuego", seed=1, render_mode="human").render() is None
    assert env.render() in capsys.readouterr().out


def test_a_missing_extra_or_encoding_is_explained(monkeypatch):
    plain = dataclasses.replace(engine_named("fuego"), encoding=None)
    monkeypatch.setattr(agents, "engine_named", lambda name: plain)
    with pytest.raises(rulebook.RulebookError, match="no `encoding`"):
        rulebook.env("fuego")
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(rulebook.RulebookError, match=r"pip install .*\[env\]"):
        rulebook.env("fuego")
