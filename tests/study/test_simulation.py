import csv
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pandas
import pytest
from distributed import Client

import rulebook
from rulebook.study.intervals import wilson_interval

SURE_WIN = {"game": "fuego", "rounds": [0], "leader": 1, "trick": "Y1 Y2 Y3", "hands": ["Y4"], "white": 0}


def first_move(view, moves):
    return str(moves[0])


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_the_same_seed_gives_the_same_games_for_any_jobs(game):
    study = {"games": 4, "players": 2, "bots": ["heuristic", "random"], "seed": 5, "rotate": True}
    alone = rulebook.simulate(game, **study)
    assert rulebook.simulate(game, jobs=2, **study).rows == alone.rows
    assert rulebook.simulate(game, **study | {"seed": 6}).rows != alone.rows


def test_any_executor_gives_the_same_games():
    study = {"games": 20, "bots": "heuristic", "seed": 1}
    rows = rulebook.simulate("fuego", **study).rows
    with ThreadPoolExecutor(3) as threads:
        assert rulebook.simulate("fuego", executor=threads, **study).rows == rows
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        assert rulebook.simulate("fuego", executor=cluster.get_executor(), **study).rows == rows


def test_from_a_position_with_rotation():
    results = rulebook.simulate(SURE_WIN, 8, bots=[first_move, "random", "random", "random"], rotate=True, seed=1)
    assert (results.wins, results.bot_wins, results.moves) == ([8, 0, 8, 0], [4, 4, 4, 4], 8)
    assert [row["bot_1"] for row in results.rows[:3]] == ["random", "first_move", "random"]
    assert rulebook.simulate(rulebook.from_position(SURE_WIN), 3).wins == [3, 0, 3, 0]


def named(name):
    def bot(view, moves):
        return moves[0]

    bot.__name__ = name
    return bot


def seatings(bots, games, **more):
    rows = rulebook.simulate(SURE_WIN, games, bots=bots, **{"rotate": True, **more}).rows
    return [tuple(row[f"bot_{seat}"] for seat in range(4)) for row in rows]


def test_rotation_gives_each_bot_each_partner_in_each_seat():
    tables = seatings([named(name) for name in "abcd"], 24)
    assert len(set(tables)) == 24
    met = Counter((table[seat], seat, table[seat - 2]) for table in tables[:12] for seat in range(4))
    assert len(met) == 4 * 4 * 3 and set(met.values()) == {1}


@pytest.mark.parametrize("bot", [str, rulebook.make_bot])
def test_rotation_keeps_two_pairs_together(bot):
    tables = seatings([bot(name) for name in ("heuristic", "random") * 2], 12)
    assert tables == [("heuristic", "random") * 2, ("random", "heuristic") * 2] * 6
    mixed = seatings([bot(name) for name in ("heuristic", "heuristic", "random", "random")], 12)
    assert sum(table[0] == table[2] for table in mixed) == 4


def test_no_in_words_does_not_rotate():
    assert set(seatings([named(name) for name in "abcd"], 4, rotate="no")) == {tuple("abcd")}


def test_rotated_seats_are_not_credited_to_one_bot_when_the_totals_happen_to_agree():
    text = str(rulebook.simulate(SURE_WIN, 1, bots=["heuristic", "random"] * 2, rotate=True))
    assert "seat 0:" in text and "bot 0 (heuristic):" in text


def test_made_bots_keep_their_names_and_play_the_same_for_any_jobs():
    def study(seed=1, **more):
        bots = [rulebook.make_bot("random", seed), rulebook.make_bot("search", iterations=2)]
        return rulebook.simulate("fuego", 6, players=2, bots=bots, seed=1, **more)

    alone = study()
    assert alone.bots == ["random", "search"]
    assert study(jobs=2).rows == alone.rows != study(seed=2).rows


def test_rows_go_into_pandas_and_csv_with_text_kept_as_text(tmp_path):
    results = rulebook.simulate("fuego", 5, seed=1, measure=lambda game: {"note": "=1+1", "loss": -2})
    assert pandas.DataFrame(results.rows)["won_0"].sum() == results.wins[0]
    results.to_csv(tmp_path / "rows.csv")
    with (tmp_path / "rows.csv").open(newline="") as file:
        assert [(row["note"], row["loss"]) for row in csv.DictReader(file)] == [("'=1+1", "-2")] * 5


def test_totals_alone_and_a_progress_bar(capsys):
    results = rulebook.simulate("fuego", 5, seed=1, keep_rows=False, progress=True)
    assert results.rows == [] and sum(results.wins) == 10
    assert "5/5" in capsys.readouterr().err


def test_wilson_intervals_match_the_published_ones():
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion", method 3.
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=5e-5)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"games": 0}, "games"),
        ({"bots": "heuristik"}, "Did you mean 'heuristic'"),
        ({"bots": ["random"] * 3}, "each of the 4"),
        ({"bots": lambda view, moves: "play nothing"}, "The bot <lambda> in seat"),
        ({"bots": lambda view, moves: "play nothing", "jobs": 2}, "The bot <lambda> in seat"),
        ({"bots": lambda view, moves: os._exit(1), "jobs": 2}, "A worker process died"),
        ({"rotate": "sometimes"}, "rotate: expected true or false"),
    ],
)
def test_bad_input(arguments, words):
    with pytest.raises(rulebook.RulebookError, match=words):
        rulebook.simulate("fuego", **{"games": 2, **arguments})


def test_only_the_stand_ins_in_play_are_named():
    assert "caliente" not in rulebook.simulate("fuego", 1).stand_ins
    assert "caliente" in rulebook.simulate("fuego", 1, caliente="random").stand_ins
    assert rulebook.simulate("heat", 1, laps=1).stand_ins == []
