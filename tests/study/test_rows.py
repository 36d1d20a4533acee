import json
import pickle
import random
import tracemalloc
from dataclasses import replace

import pandas
import pytest

import rulebook
from tests.study.games import DECIDER, partway


def whimsical(view, moves):
    """No seed repeats it, and it spoils the list that it is given."""
    random.SystemRandom().shuffle(moves)
    return str(moves.pop())


def ending(game):
    return {"ending": json.dumps(game.position()), "log": [str(event) for event in game.open_log()]}


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_history_holds_each_decision_with_its_events(name):
    game, made = rulebook.new_game(name, seed=1), []
    opening = len(game.open_log())
    for _ in range(15):
        made.append((game.to_move, game.legal_moves()[-1], game.phase, len(game.legal_moves())))
        game.play(made[-1][1])
    assert [(played.seat, played.move) for played in game.history] == [step[:2] for step in made]
    assert [event for played in game.history for event in played.events] == game.open_log()[opening:]
    table = pandas.DataFrame(game.decision_rows())[["seat", "move", "phase", "choices"]]
    assert table.values.tolist() == [[seat, str(move), phase, choices] for seat, move, phase, choices in made]
    events = game.event_rows()
    assert [row["text"] for row in events] == [str(event) for event in game.open_log()]
    assert [row["rule"] for row in events if row["decision"] == 7] == [event.rule for event in game.history[7].events]
    json.dumps(events)


def test_chance_played_by_hand_is_no_decision():
    game = rulebook.from_position({"game": "fuego", "leader": 3, "trick": "G4", "hands": ["B4 B5"]}, chance="manual")
    game.play("play B4")
    game.play("token flame")
    assert len(game.history) == len(game.decision_rows()) == 1
    assert list(game.history[0].events) == game.open_log()


def test_events_are_picked_by_rule_or_family_and_carry_their_facts():
    game = rulebook.simulate("heat", 1, players=2, laps=1, seed=1).game(0)
    paid = game.event_rows("heat.corner.pay")
    assert paid and all(row["speed"] > row["limit"] for row in paid)
    assert len(paid) < len(game.event_rows("heat.corner")) and game.event_rows("heat.corn") == []


@pytest.mark.parametrize("name", rulebook.GAMES)
@pytest.mark.parametrize("jobs", [1, 2])
def test_any_row_replays_exactly_whatever_the_bot(name, jobs):
    start = partway(name, players=2).view(0)
    results = rulebook.simulate(start, 2, bots=[whimsical, "heuristic"], rotate=True, jobs=jobs, measure=ending)
    results = pickle.loads(pickle.dumps(results))
    for number, row in enumerate(results.rows):
        game = results.game(number)
        assert ending(game).items() <= row.items() and len(game.history) == row["moves"]
        assert (row["score_1"], row["place_1"], row["rounds"]) == (game.scores[1], game.places[1], game.round)
        assert all(game.places[seat] == 1 for seat in game.winners)


def test_the_tables_of_many_games():
    results = rulebook.simulate(DECIDER, 4, bots=[lambda view, moves: "play Y4", "random", "random", "random"], seed=1)
    assert [(row["game"], row["move"], row["bot"], row["won"]) for row in results.decision_rows()] == [
        (number, "play Y4", "<lambda>", True) for number in range(4)
    ]
    assert [row["game"] for row in results.event_rows("fuego.game")] == [0, 1, 2, 3]
    assert pickle.loads(pickle.dumps(results)) == results


def test_the_games_name_is_still_text():
    results = rulebook.simulate("fuego", 2, seed=1)
    assert results.game == "fuego" and json.loads(json.dumps(results.to_dict()))["game"] == "fuego"
    assert results.game(-1).position() == results.game(1).position()
    with pytest.raises(rulebook.RulebookError, match="2 is not from"):
        results.game(2)


def test_a_measures_own_column_stands():
    [row] = rulebook.simulate("fuego", 1, measure=lambda game: {"rounds": "mine", "score_0": -5}).rows
    assert (row["rounds"], row["score_0"]) == ("mine", -5)


def test_without_rows_built_in_bots_play_the_game_again():
    study = {"bots": "heuristic", "seed": 1}
    flat, kept = rulebook.simulate("fuego", 3, keep_rows=False, **study), rulebook.simulate("fuego", 3, **study)
    assert ending(flat.game(2)) == ending(kept.game(2))
    with pytest.raises(rulebook.RulebookError, match="keep_rows=True"):
        rulebook.simulate("fuego", 1, bots=whimsical, keep_rows=False).game(0)


def test_without_rows_nothing_is_kept_for_each_game():
    def held(games):
        tracemalloc.start()
        results = rulebook.simulate(DECIDER, games, keep_rows=False, seed=1)
        with_results = tracemalloc.get_traced_memory()[0]
        del results
        freed = with_results - tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return freed

    assert held(200) < held(2) + 1000


def test_fuego_scores_rounds_and_partners_share_a_place():
    game = rulebook.from_position(DECIDER, 1)
    assert (game.scores, game.places, game.round) == ((1, 1, 1, 1), (1, 1, 1, 1), 3)
    game.play("play Y2")
    assert (game.scores, game.places, game.round) == ((1, 2, 1, 2), (2, 1, 2, 1), 3)


def test_a_game_that_keeps_no_score_is_placed_by_its_winners():
    game = rulebook.from_position(DECIDER, 1)
    game.engine = replace(game.engine, scores=None)
    game.play("play Y4")
    assert (game.scores, game.places) == ((1, 0, 1, 0), (1, 2, 1, 2))


def test_components_are_plain_data_that_new_game_takes():
    game = rulebook.new_game("fired-up", seed=1)
    values = game.components
    assert json.loads(json.dumps(values)) == values == game.view(0).components
    values["fighters"]["Anvil"]["stamina"] = 14
    assert game.components != values == rulebook.new_game("fired-up", components=values).components


def test_fired_up_is_placed_by_points_and_ties_share():
    game = rulebook.from_position({"game": "fired-up", "round": 2, "seats": [{"score": n} for n in (5, 9, 9, 2)]})
    assert (game.scores, game.places, game.round) == ((5, 9, 9, 2), (3, 1, 1, 4), 2)


def test_blood_rage_is_placed_by_glory():
    game = rulebook.from_position(
        {"game": "blood-rage", "players": 3, "age": 2, "wolf": {"glory": 4}, "serpent": {"glory": 9}}
    )
    assert (game.scores, game.places, game.round) == ((4, 9, 0), (2, 1, 3), 2)


def test_a_legend_takes_a_place_in_heat():
    options = {"legends": 2, "laps": 1}
    game = rulebook.simulate("heat", 1, players=2, seed=1, **options).game(0)
    hall = game.event_rows("heat.finish.hall")
    places = tuple(next(row["place"] for row in hall if row["seat"] == seat) for seat in range(2))
    assert game.winners == () and game.places == places and min(places) > 1
    assert game.scores == tuple(4 - place for place in places)
    assert game.round == sum(row["text"].endswith(" ends.") for row in game.event_rows("heat.round.steps"))


def test_a_championship_scores_its_points():
    game = rulebook.simulate("heat", 1, players=2, legends=1, bots="heuristic", championship="1961", seed=1).game(0)
    awards = [row for row in game.event_rows("heat.season.points") if "award" in row]
    assert game.scores == tuple(sum(row["award"] for row in awards if row["seat"] == seat) for seat in range(2))
    assert (game.places[0] < game.places[1]) == (game.scores[0] > game.scores[1])
