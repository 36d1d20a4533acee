from random import Random

import pytest

import rulebook
from tests import kit
from tests.heat.staging import HAND, play, turn


def seen_by_blue(script, hand=HAND, **position):
    game = kit.stage("heat", script, players=3, cars=[{"hand": hand}, {"hand": HAND}], **position)
    return game.view(1).to_dict(), game.log(1), game.to_move


def test_a_hand_and_a_gear_stay_secret_until_all_have_picked():
    assert seen_by_blue(["gear 1"]) == seen_by_blue(["gear 3"], "0 1 1 1 5 heat stress")


def test_face_down_cards_stay_secret_and_in_a_tournament_so_does_their_number():
    assert seen_by_blue(["play 1"], phase="play") == seen_by_blue(["play 4"], phase="play")
    hidden = {"options": {"tournament": True}, "phase": "play"}
    assert seen_by_blue(["play 1"], **hidden) == seen_by_blue(["play 2 3 4"], **hidden)


def test_being_asked_to_react_or_discard_reveals_nothing():
    games = [turn(engine=0, discard=[], hand=hand) for hand in (HAND, "1 heat heat heat heat heat stress")]
    for move in ("play 1", "done", "end"):
        for game in games:
            play(game, move)
        assert games[0].view(1) == games[1].view(1) and games[0].log(1) == games[1].log(1)


@pytest.mark.rule("heat.cards.memory")
def test_a_sample_keeps_what_a_good_memory_would():
    game = turn(space=8, gear=3, engine=0)
    play(game, "play 2 4 4")
    for seed in range(10):
        red = game.sample(1, seed).state.cars[0]
        assert red.hand.count("stress") >= 2 and red.engine == 0
    game = turn(hand="0 1 1 1 2 2 5", deck=[])
    play(game, "play 2; done; end")
    assert game.view(1).to_dict()["cars"][0]["hand"] == ["0", "1", "1", "1", "2", "5", "?"]


def test_nobody_sees_another_drivers_draws():
    game = rulebook.new_game("heat", 2, seed=1)
    assert {event.seat for event in game.log(1) if "card" in event.facts} == {1}


def sponsors_in(cards):
    return sorted(card for card in cards if card.startswith("sponsor"))


@pytest.mark.rule("heat.season.face_up")
def test_sponsors_are_drawn_face_down_and_a_sample_keeps_only_their_number():
    game = rulebook.new_game("heat", 2, seed=1, championship=1961)
    while game.phase != "shift":
        game.play(game.legal_moves()[0])
    assert len(sponsors_in(game.view(0).state.cars[0].hand)) == 2
    assert "sponsor-" not in str(game.view(1).to_dict()["cars"][0]) + str(game.log(None))
    assert [str(event) for event in game.log(1)].count("Red draws a sponsor face down.") == 2
    dealt = {tuple(sponsors_in(game.sample(1, seed).state.cars[0].hand)) for seed in range(20)}
    assert {len(pair) for pair in dealt} == {2} and len(dealt) > 5


def test_a_staged_sponsor_is_secret_until_it_shows_and_is_then_remembered():
    season = {"options": {"championship": 1961}}
    assert seen_by_blue([], "sponsor-6 1 2", **season) == seen_by_blue([], "sponsor-any 1 2", **season)
    seen = []
    for other in ("sponsor-6", "sponsor-any"):
        game = turn(hand=f"sponsor-6 {other} 1 2 3 3 4", deck=[], **season)
        play(game, "play 1; done; discard sponsor-6; end; draw 1; draw 1")
        seen.append((game.view(1).to_dict(), game.log(1)))
    assert seen[0] == seen[1]
    for seed in range(10):
        red = game.sample(1, seed).state.cars[0]
        assert "sponsor-6" in red.cards() and len(sponsors_in(red.cards())) == 2 and sponsors_in(red.hand)


def test_no_sponsor_is_named_to_the_table_before_it_shows():
    game = rulebook.new_game("heat", 2, seed=14, championship=1963, laps=1)
    bot, carried = rulebook.make_bot("heuristic", 1), False
    while game.state.season.race < 1:
        game.play(bot(game.view(game.to_move), game.legal_moves()))
        carried |= game.phase == "draft" and any(car.face_down for car in game.state.cars)
        for seat, car in enumerate(game.view(None).state.cars):
            told = [e for e in game.log(None) if e.seat == seat and e.rule != "heat.season.carry"]
            assert all(card in str(told) for card in sponsors_in((*car.cards(), *car.unseen)))
    assert carried and "sponsor-" not in str([e for e in game.log(None) if e.rule == "heat.season.carry"])


def test_a_custom_season_turns_up_each_event_as_its_race_is_set_up():
    game = rulebook.new_game("heat", 1, seed=1, championship="custom", laps=1)
    events, names = game.state.season.events, game.state.parts.events
    assert len({game.sample(0, seed).state.season.events for seed in range(5)}) > 1
    for moment in kit.random_play(game, Random(1)):
        if moment.phase == "draft":
            race, calendar = moment.state.season.race + 1, moment.view(0).to_dict()["season"]
            assert calendar["events"] == [*events[:race], *["?"] * (4 - race)] and "?" not in calendar["tracks"]
            assert tuple(event for event in events if names[event].name in str(moment.log(0))) == events[:race]
