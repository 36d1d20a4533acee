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
