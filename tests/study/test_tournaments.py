import pickle
from collections import Counter
from math import log10

import pytest

import rulebook
from tests.study.games import DECIDER


def always(card):
    return lambda view, moves: f"play {card}"


def test_a_clean_sweep_is_rated_by_its_odds():
    """Seat 0 alone decides, so the wise bot wins from either side. One drawn game is added: 10.5 to 0.5."""
    found = rulebook.tournament(DECIDER, {"fool": always("Y2"), "wise": always("Y4")}, games=10, seed=1)
    assert found.cross_table == {"fool": {"wise": 0}, "wise": {"fool": 1}}
    assert list(found.ratings) == ["wise", "fool"]
    assert found.ratings == pytest.approx({"wise": 1500 + 200 * log10(21), "fool": 1500 - 200 * log10(21)})
    assert pickle.loads(pickle.dumps(found)).to_dict() == found.to_dict()


def test_a_seat_that_always_wins_favours_nobody():
    found = rulebook.tournament(DECIDER, {name: always("Y4") for name in "abc"}, games=3, seed=1)
    assert (found.games, len(found.rows)) == (4, 12)
    assert found.ratings == pytest.approx(dict.fromkeys("abc", 1500))


@pytest.mark.parametrize(
    ("name", "players", "teams"),
    [("fuego", 2, []), ("fuego", 3, [(1, 2)]), ("fuego", 4, [(0, 2), (1, 3)]), ("blood-rage", 3, [])],
)
def test_each_bot_has_each_seat_equally_on_the_same_deals(name, players, teams):
    found = rulebook.tournament(name, dict.fromkeys("abc", "random"), games=4, players=players, seed=1)
    sat = Counter((row[f"bot_{seat}"], seat) for row in found.rows for seat in range(players))
    assert len(sat) == 3 * players and set(sat.values()) == {4}
    assert all(row[f"bot_{one}"] == row[f"bot_{other}"] for row in found.rows for one, other in teams)
    assert len({row["seed"] for row in found.rows}) == 2
    assert {row["bot"] for row in found.decision_rows()} == set("abc")
    assert found.game(5).places == tuple(found.rows[5][f"place_{seat}"] for seat in range(players))


def test_the_better_bot_is_rated_higher_for_any_jobs():
    study = {"games": 30, "players": 2, "seed": 1}
    found = rulebook.tournament("fuego", ["random", "heuristic"], **study)
    assert found.ratings["heuristic"] > found.ratings["random"] + 100
    assert rulebook.tournament("fuego", ["random", "heuristic"], jobs=2, **study).rows == found.rows


@pytest.mark.parametrize(
    ("bots", "words"),
    [
        (["random"], "two bots or more"),
        (["random", "random"], "same name"),
        ({"a": "random", "b": "heuristik"}, "bots.b: unknown bot"),
        (print, "expected a list"),
    ],
)
def test_bad_input(bots, words):
    with pytest.raises(rulebook.RulebookError, match=words):
        rulebook.tournament("fuego", bots, 2)


def test_alone_against_legends_the_two_runs_of_a_deal_are_compared():
    found = rulebook.tournament("heat", ["heuristic", "random"], games=4, players=1, legends=3, laps=1, seed=1)
    for there, back in zip(found.rows[::2], found.rows[1::2], strict=True):
        lead = back["place_0"] - there["place_0"]
        assert (there["bot_0"], back["bot_0"]) == ("heuristic", "random")
        assert there["points"] == back["points"] == (1 if lead > 0 else 0 if lead else 0.5)
    assert found.cross_table["heuristic"]["random"] > 0.5
