import pickle
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import rulebook
from rulebook.study.intervals import paired_interval
from tests.study.games import DECIDER, partway

GUESS = {"game": "fuego", "leader": 3, "trick": "G5", "hands": ["Y5 Y2 B5 B8 R1 R7 W2 Y3"]}
MOVES = ["play Y5", "play B8"]


def test_dealt_afresh_y5_beats_b8():
    found = rulebook.compare(rulebook.from_position(GUESS, 1), MOVES, games=400, seed=1)
    low, high = found.interval
    assert 0 < low < found.difference < high
    assert found.difference == pytest.approx(found.chances["play Y5"] - found.chances["play B8"])
    assert "play Y5 is better" in str(found)


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_what_the_mover_cannot_see_changes_nothing(name):
    game = partway(name)
    twin, view = game.sample(game.to_move, 9), game.view(game.to_move)
    assert twin.position() != game.position()
    advice = [rulebook.advise(source, deals=2, seed=1, most=2) for source in (game, twin, view, twin.open_view())]
    assert advice[0] == advice[1] == advice[2] == advice[3]
    moves = game.legal_moves()[:2]
    one, other = (rulebook.compare(source, moves, games=1, seed=1, bots="random") for source in (game, twin))
    assert one.rows == other.rows


def test_a_sure_win_against_a_sure_loss():
    game = rulebook.from_position(DECIDER, 1)
    advice = rulebook.advise(game, deals=20, seed=1)
    assert advice.rows == [
        {"move": "play Y4", "chance": 1, "margin": 0.05, "reasons": " ".join(advice[0].reasons)},
        {"move": "play Y2", "chance": 0, "margin": 0.05, "reasons": " ".join(advice[1].reasons)},
    ]
    assert pickle.loads(pickle.dumps(advice)) == advice and "play Y4  100.0%" in repr(advice)
    found = rulebook.compare(game, ["play y2", "play Y4"], games=20, seed=1)
    assert (found.chances, found.difference) == ({"play Y2": 0, "play Y4": 1}, -1)
    assert found.interval[0] == -1 and -1 < found.interval[1] < -0.7
    assert found.gap("play Y4", "play Y2").difference == 1 and "play Y4 is better" in found.verdict


def test_advice_ranks_every_move_or_names_those_left_out():
    game = rulebook.from_position(GUESS, 1)
    every, few = rulebook.advise(game, 3, 1), rulebook.advise(game, 3, 1, most=2)
    assert {each.move for each in every} == {*(each.move for each in few), *few.untried} == set(game.legal_moves())
    assert [each.chance for each in every] == sorted((each.chance for each in every), reverse=True)
    assert len(few) == 2 and "Not tried: 7 moves" in str(few)


def test_every_move_meets_the_same_deals_for_any_jobs():
    game, moves = rulebook.from_position(GUESS, 1), [*MOVES, "play R1"]
    found = rulebook.compare(game, moves, games=3, seed=1)
    hands = []
    for row in found.rows:
        replayed = found.game(row["game"])
        assert str(replayed.history[0].move) == row["move"] and row["won"] == (0 in replayed.winners)
        for _ in replayed.history:
            replayed.undo()
        hands.append(str(replayed.position()["hands"]))
    assert hands[0::3] == hands[1::3] == hands[2::3] and len(set(hands)) == 3
    assert "Too close to call" in found.verdict
    assert rulebook.compare(game, moves, games=3, seed=1, jobs=2).rows == found.rows
    with ThreadPoolExecutor(2) as threads:
        assert rulebook.compare(game, moves, games=3, seed=1, executor=threads).rows == found.rows


@pytest.mark.parametrize(("only_first", "only_second", "pairs"), [(0.2, 0.1, 200), (0.02, 0, 50), (0.3, 0.3, 30)])
def test_the_paired_interval_holds_the_truth_19_times_in_20(only_first, only_second, pairs):
    rng, held = Random(1), 0
    for _ in range(1000):
        deals = rng.choices((1, -1, 0), (only_first, only_second, 1 - only_first - only_second), k=pairs)
        low, high = paired_interval(deals.count(1), deals.count(-1), pairs)
        held += low <= only_first - only_second <= high
    assert held >= 930 and (held <= 975 or not only_second)


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_results_say_when_the_secrets_were_held_fixed(name):
    game = partway(name)
    view = game.view(game.to_move)
    for start in (game, game.position(), game.open_view()):
        results = rulebook.simulate(start, 1, seed=1)
        assert results.secrets_fixed and "held fixed" in str(results)
    for start in (name, view, view.to_dict(), game.view(None)):
        results = rulebook.simulate(start, 1, seed=1)
        assert not results.secrets_fixed and "held fixed" not in str(results)


def test_a_view_is_dealt_afresh_for_each_game():
    game = rulebook.from_position(GUESS, 1)
    game.play("play B8")
    for start, deals in ((game, 1), (game.view(0), 5)):
        seen = set()
        results = rulebook.simulate(start, 5, seed=1)
        for number in range(5):
            replayed = results.game(number)
            for _ in replayed.history:
                replayed.undo()
            assert replayed.view(0) == game.view(0)
            seen.add(str(replayed.position()["hands"][1]))
        assert len(seen) == deals
    assert not rulebook.simulate(GUESS, 1).secrets_fixed
    assert rulebook.simulate(GUESS | {"hands": ["Y5", "B1"]}, 1).secrets_fixed


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_a_sampled_view_fits_and_its_seed_repeats(name):
    view = partway(name).view(1)
    sample = view.sample(seed=1)
    assert sample.view(1) == view and sample.log(1) == view.log()
    assert view.sample(seed=1).position() == sample.position() != view.sample(seed=2).position()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda game: rulebook.advise(game.view(1)), "Seat 0 is to move, but this is seat 1's view"),
        (lambda game: rulebook.advise(game.view(None)), "onlooker"),
        (lambda game: rulebook.advise(GUESS), "Give a game or a view"),
        (lambda game: rulebook.advise(game, deals=0), "deals"),
        (lambda game: rulebook.advise(rulebook.simulate(game, 1).game(0)), "over"),
        (lambda game: rulebook.advise(rulebook.new_game("fuego", chance="manual")), "Chance is to move"),
        (lambda game: rulebook.compare(game, "play Y5"), "as a list"),
        (lambda game: rulebook.compare(game, ["play Y5"]), "two moves or more"),
        (lambda game: rulebook.compare(game, ["play Y5", "play y5"]), "twice"),
        (lambda game: rulebook.compare(game, ["play Y5", "play G1"]), "G1|green 1"),
        (lambda game: rulebook.compare(game, MOVES, 1).gap("play Y5", "play R1"), "unknown move"),
    ],
)
def test_bad_input(call, words):
    with pytest.raises(rulebook.RulebookError, match=words):
        call(rulebook.from_position(GUESS, 1))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: rulebook.Study.from_text(None), "Expected text"),
        (lambda game: rulebook.Study(game).edit("Y5"), "Expected a position"),
        (lambda game: rulebook.compare(game, MOVES, games=2, executor="threads"), "executor: .*'threads'"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, cause):
    with pytest.raises(rulebook.RulebookError, match=cause):
        call(rulebook.from_position(GUESS, 1))
