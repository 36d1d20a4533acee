import pickle
import sys
from pathlib import Path

import pytest

import rulebook
from tests.study.games import DECIDER, partway

SAVES = sorted((Path(__file__).parent.parent / "saves").glob("*.json"))


def sent(thing):
    return pickle.loads(pickle.dumps(thing))


def whole(game):
    return game.position(), game.open_log(), game.log(0), game.history, game.notice, game.components


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_a_game_keeps_its_past_and_its_luck(name):
    for game in (partway(name, 30), partway(name, 30).sample(0, 1), partway(name, 60, chance="manual")):
        twin = sent(game)
        assert whole(twin) == whole(game)
        for each in (game, twin):
            for _ in range(20):
                each.roll() if each.to_move == rulebook.CHANCE else each.play(each.legal_moves()[0])
            for _ in range(20):
                each.undo()
            each.play(each.legal_moves()[-1])
        assert whole(twin) == whole(game)


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_a_released_save_pickles(save):
    game = rulebook.load(save)
    assert whole(sent(game)) == whole(game)


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_a_whole_game_is_small_and_its_parts_pickle(name):
    game = partway(name, 10**6)
    assert len(pickle.dumps(game)) < 1500 + 20 * len(game.history)
    assert sent(game.history) == game.history
    assert [event.as_seen_by(None) for event in sent(game.open_log())] == [e.as_seen_by(None) for e in game.open_log()]
    assert sent(game.why_not("anything")) == game.why_not("anything")
    assert sent(rulebook.rules(name)) == rulebook.rules(name)


def test_a_game_longer_than_the_recursion_limit():
    game = partway("heat", 2 * sys.getrecursionlimit(), players=6, championship="1961")
    assert len(game.history) > sys.getrecursionlimit()
    assert sent(game).position() == game.position()


def test_a_pause_survives():
    game = rulebook.from_position(DECIDER, 1)
    game.play("play Y4", pause=True)
    twin = sent(game)
    assert twin.is_paused and twin.resume() == game.resume()


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_a_views_pickle_holds_no_secret(name):
    game = partway(name)
    for view in (game.view(game.to_move), game.view(None), game.open_view()):
        twin = sent(view)
        assert (twin, twin.log(), twin.legal_moves()) == (view, view.log(), view.legal_moves())
        assert twin.sample(1).position() == view.sample(1).position()
    one, other = game.sample(0, 1), game.sample(0, 2)
    assert one.position() != other.position()
    assert one.view(0).__reduce__() == other.view(0).__reduce__()
    assert b"Entry" not in pickle.dumps(game.view(0)) and b"Luck" not in pickle.dumps(game.view(0))


def test_an_owners_components_go_too():
    game = rulebook.new_game("fired-up", seed=1, components={"fighters": {"Anvil": {"stamina": 14}}})
    assert whole(sent(game)) == whole(game)
    for thing in (game.view(0), rulebook.simulate(game, 1).game(0)):
        assert sent(thing).components["fighters"]["Anvil"]["stamina"] == 14
