import pytest

import rulebook
from rulebook import heat
from tests import kit
from tests.heat.staging import legal, play, refused, turn

HOT = "1 2 2 3 4 heat heat"


def under(tile, road, *others, **red):
    return turn(*others, options={"weather": tile}, position={"road": road}, **red)


@pytest.mark.rule("heat.weather.tile")
@pytest.mark.parametrize(
    ("tile", "engine", "discarded", "shuffled", "stress"),
    [
        ("sun", 3, 3, 1, 3),
        ("clouds", 6, 0, 1, 2),
        ("rain", 3, 0, 4, 3),
        ("storm", 6, 0, 1, 4),
        ("fog", 7, 0, 1, 3),
        ("snow", 5, 0, 1, 3),
    ],
)
def test_each_tile_changes_the_set_up(tile, engine, discarded, shuffled, stress):
    state = rulebook.new_game("heat", 2, seed=1, weather=tile).state
    assert len(state.race.road) == 4
    for car in state.cars:
        cards = car.hand + car.deck
        assert (car.engine, len(car.discard)) == (engine, discarded)
        assert (cards.count("heat"), cards.count("stress")) == (shuffled, stress)


@pytest.mark.rule("heat.weather.road")
@pytest.mark.parametrize(
    ("token", "cards", "paid"),
    [("limit-up", "4 4", 0), ("limit-down", "3 4", 1), ("overheat", "3 4", 0), ("overheat", "4 4", 2)],
)
def test_corner_tokens(token, cards, paid):
    game = under("storm", token, space=8, gear=2)
    assert heat.play_odds(game.view(0), cards).heat == {paid: 1}
    assert play(game, f"play {cards}; done").engine == 6 - paid


@pytest.mark.rule("heat.weather.sector")
@pytest.mark.parametrize(
    ("tile", "token", "space", "lengths"),
    [
        ("rain", "slip", 12, ["slipstream", "slipstream 3"]),
        ("rain", "slip", 32, ["slipstream", "slipstream 3"]),
        ("rain", "slip", 11, ["slipstream"]),
        ("rain", "slip", 33, ["slipstream"]),
        ("sun", "weather", 20, ["slipstream", "slipstream 4"]),
        ("storm", "weather", 20, ["slipstream", "slipstream 4"]),
        ("fog", "weather", 20, []),
        ("fog", "weather", 11, ["slipstream"]),
    ],
)
def test_a_slipstream_depends_on_where_it_starts(tile, token, space, lengths):
    game = under(tile, token, space, space=space - 1)
    play(game, "play 1; done")
    assert [move for move in legal(game) if move.startswith("slipstream")] == lengths


def test_a_free_boost_needs_no_heat_and_comes_once():
    game = under("sun", "free-boost", engine=0)
    assert play(game, "play 1; boost; flip 4").distance == 20
    assert refused(game, "boost") == "heat.react.boost"


def test_clouds_forbid_cooldown_only_in_their_sector():
    game = under("clouds", "weather", space=28, hand=HOT)
    play(game, "play 4")
    assert refused(game, "cool") == "heat.weather.sector"
    play(game, "boost; flip 1")
    assert "cool" in legal(game)


@pytest.mark.rule("heat.weather.once")
@pytest.mark.parametrize("tile", ["rain", "snow"])
def test_a_wet_sector_cools_once_a_turn(tile):
    game = under(tile, "weather weather", space=26, gear=3, hand=HOT, engine=2)
    red = play(game, "play 1 2 3; cool; boost; flip 1")
    assert red.hand.count("heat") == 1 and "cool" not in legal(game)


@pytest.mark.rule("heat.season.legends")
def test_legends_obey_limit_tokens():
    position = {"phase": "legend", "waiting": [1, 0], "road": "none limit-up", "cars": [{}, {"space": 30}]}
    game = kit.stage("heat", ["legend 6"], players=1, options={"legends": 1, "weather": "sun"}, **position)
    assert game.state.cars[1].distance == 34
