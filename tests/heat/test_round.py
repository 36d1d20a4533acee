"""Set-up, and steps 1 to 5."""

from collections import Counter

import pytest

import rulebook
from tests import kit
from tests.heat.staging import facts, legal, play, refused, turn

CLUTTERED = "2 4 heat heat heat heat heat"
LAST = {"adrenaline": [0]}
SHIFT = {"phase": "shift"}


@pytest.mark.rule("heat.setup.track", "heat.setup.cards", "heat.setup.hand")
def test_each_driver_starts_with_eighteen_cards_six_heat_and_gear_one():
    state = rulebook.new_game("heat", 4, seed=1).state
    assert (state.race.track.name, state.race.laps, state.phase) == ("USA", 2, "shift")
    for car in state.cars:
        assert (car.gear, car.engine, len(car.hand), car.discard) == (1, 6, 7, [])
        assert Counter(car.cards()) == Counter([*"11122233344405", "heat", *["stress"] * 3])


@pytest.mark.rule("heat.setup.grid")
def test_the_grid_is_filled_from_the_front_in_the_order_drawn():
    game = kit.stage("heat", ["grid Blue", "grid Red", "grid Yellow"], players=4)
    assert [(car.distance, car.spot) for car in game.state.cars] == [(-1, 1), (-1, 0), (-2, 0), (-2, 1)]
    assert game.state.waiting == (1, 0, 2, 3)


@pytest.mark.rule("heat.setup.handicap")
def test_a_handicap_takes_heat_from_the_first_seat_only():
    assert [car.engine for car in rulebook.new_game("heat", 2, handicap=2).state.cars] == [4, 6]


@pytest.mark.rule("heat.round.steps", "heat.round.order", "heat.move.reveal")
def test_all_shift_then_all_play_then_turns_go_from_the_leader():
    cars = [{"space": 5, "spot": "outside"}, {"space": 8}, {"space": 5, "spot": "line"}]
    game = kit.stage("heat", players=3, cars=[car | {"hand": "0 1 2 2 3 3 4"} for car in cars])
    assert refused(game, "play 1") == "heat.round.steps"
    asked = []
    while game.state.round == 1:
        asked.append((game.phase, game.to_move))
        play(game, {"shift": "gear 1", "play": "play 0"}.get(game.phase) or legal(game)[-1])
    assert asked[:6] == [(phase, seat) for phase in ("shift", "play") for seat in range(3)]
    assert [seat for phase, seat in asked if phase == "discard"] == [1, 2, 0]
    assert facts(game, "heat.move.reveal") == [{"cards": ("0",)}] * 3


@pytest.mark.rule("heat.shift.one", "heat.shift.two", "heat.shift.range", "heat.cards.heat")
def test_one_gear_is_free_and_two_cost_a_heat():
    assert play(turn(position=SHIFT), "gear 2").engine == 6
    game = turn(position=SHIFT)
    assert legal(game) == ["gear 1", "gear 2", "gear 3"]
    assert {refused(game, f"gear {gear}") for gear in (0, 4, 5)} == {"heat.shift.range"}
    red = play(game, "gear 3")
    assert (red.gear, red.engine, red.discard) == (3, 5, ["heat"])
    assert refused(turn(position=SHIFT, gear=4, engine=0), "gear 2") == "heat.shift.two"


@pytest.mark.rule("heat.play.count", "heat.play.no_heat")
def test_exactly_the_gear_in_cards_and_never_heat():
    game = turn(gear=2, hand="1 1 2 stress heat heat heat")
    assert legal(game) == ["play 1 1", "play 1 2", "play 1 stress", "play 2 stress"]
    assert {refused(game, move) for move in ("play 1", "play 1 1 2", "play 2 2")} == {"heat.play.count"}
    assert refused(game, "play 2 heat") == "heat.play.no_heat"
    assert game.why_not("PLAY stress, 1") is None


@pytest.mark.rule("heat.shift.unfillable", "heat.play.cluttered", "heat.play.cluttered_limits")
def test_a_cluttered_hand_goes_nowhere_and_skips_to_the_draw():
    game = turn(16, position=SHIFT | LAST, gear=2, hand=CLUTTERED, engine=2)
    play(game, "gear 3")
    assert legal(game) == ["play 2 4 heat"]
    assert refused(game, "play 2 heat heat") == "heat.play.cluttered_limits"
    red = play(game, "play 2 4 heat")
    assert (red.distance, red.gear, red.engine, red.discard) == (15, 1, 2, ["2", "4", "heat"])
    assert (len(red.hand), game.state.round) == (7, 2)


@pytest.mark.rule("heat.move.stress", "heat.move.speed", "heat.move.flip")
def test_two_stress_cards_become_speed_cards_for_two_plus_two_plus_one():
    game = turn(gear=3, hand="2 3 3 4 4 stress stress")
    red = play(game, "play 2 stress stress; flip 2; flip stress; flip 5; flip 0; flip heat; flip 1")
    assert (red.distance, game.state.turn.speed) == (20, 5)
    assert red.discard == ["stress", "5", "0", "heat"]


@pytest.mark.rule("heat.cards.reshuffle", "heat.cards.play_area")
def test_a_reshuffle_in_mid_flip_leaves_the_play_area_out():
    red = play(turn(gear=2, hand="1 1 2 2 3 5 stress", deck="heat"), "play 5 stress; flip heat; flip 4")
    assert red.discard == [] and "heat" in red.deck and "5" not in red.deck and red.distance == 24


@pytest.mark.rule("heat.cards.play_area", "heat.replenish.draw")
def test_a_reshuffle_in_step_nine_includes_the_play_area():
    red = play(turn(hand="1 1 2 2 3 3 5", deck=[]), "play 5; done; end; draw 5")
    assert red.hand == ["1", "1", "2", "2", "3", "3", "5"] and red.played == ()


@pytest.mark.rule("heat.move.no_speed_card")
def test_a_flip_with_no_speed_card_adds_nothing():
    few = {"car": {"speed_cards": [1, 2, 3, 4]}}
    assert play(turn(components=few, gear=2, hand="0 1 2 3 4 5 stress"), "play 3 stress").distance == 18


@pytest.mark.rule("heat.move.spot", "heat.move.blocked", "heat.move.lapped")
@pytest.mark.parametrize("lap", [1, 2])
@pytest.mark.parametrize(
    ("others", "card", "place"),
    [([18, 18], 4, (19, 0)), ([18], 3, (18, 1)), ([18, 18], 3, (17, 0)), ([18, 18, 17, 17, 16], 3, (16, 1))],
)
def test_cars_pass_through_traffic_but_cannot_stop_in_a_full_space(lap, others, card, place):
    red = play(turn(*others, lap=lap), f"play {card}")
    assert (red.distance % 69, red.spot) == place


@pytest.mark.rule("heat.move.stay")
@pytest.mark.parametrize("card", [0, 1])
def test_a_car_that_goes_nowhere_keeps_its_spot_and_may_slipstream(card):
    game = turn(16, 16, spot="outside", hand="0 1 2 2 3 3 4")
    red = play(game, f"play {card}; done")
    assert (red.distance, red.spot) == (15, 1) and "slipstream" in legal(game)


@pytest.mark.rule("heat.adrenaline.who")
@pytest.mark.parametrize(("players", "finished", "lucky"), [(4, 0, (3,)), (5, 0, (3, 4)), (5, 2, (3, 4))])
def test_adrenaline_goes_by_how_many_cars_started(players, finished, lucky):
    assert kit.stage("heat", players=players, hall=list(range(finished))).state.adrenaline == lucky


@pytest.mark.rule("heat.adrenaline.order", "heat.adrenaline.speed")
def test_adrenaline_survives_overtaking_and_its_halves_are_separate():
    game = turn(16, position=LAST, gear=3, hand="1 2 2 3 4 heat heat")
    red = play(game, "play 1 2 3; cool")
    assert refused(game, "cool") == "heat.react.cooldown" and red.distance == 21
    play(game, "adrenaline")
    assert (red.distance, game.state.turn.speed, refused(game, "adrenaline")) == (
        22,
        7,
        "heat.adrenaline.speed",
    )
    game = turn()
    play(game, "play 1")
    assert refused(game, "adrenaline") == "heat.adrenaline.who"


@pytest.mark.rule("heat.adrenaline.blocked")
def test_blocked_adrenaline_still_adds_speed():
    game = turn(19, 19, position=LAST)
    assert (play(game, "play 3; adrenaline").distance, game.state.turn.speed) == (18, 4)


@pytest.mark.rule("heat.react.boost", "heat.react.boost_heat")
def test_one_boost_a_turn_which_cooled_heat_can_pay_for():
    game = turn(engine=0, hand="1 2 3 4 heat heat heat")
    play(game, "play 4")
    assert refused(game, "boost") == "heat.react.boost_heat"
    red = play(game, "cool; cool; boost; flip 3")
    assert (red.distance, red.engine, refused(game, "boost")) == (22, 1, "heat.react.boost")


@pytest.mark.rule("heat.react.cooldown")
@pytest.mark.parametrize(("cards", "cooled"), [("1", 3), ("1 2", 1), ("1 2 3", 0)])
def test_low_gears_cool(cards, cooled):
    game = turn(gear=len(cards.split()), engine=1, hand="1 2 3 heat heat heat heat")
    red = play(game, f"play {cards}")
    while "cool" in legal(game):
        game.play("cool")
    assert (red.engine, red.hand.count("heat")) == (1 + cooled, 4 - cooled)


@pytest.mark.rule("heat.discard.cards", "heat.discard.stuck")
def test_anything_but_heat_and_stress_may_be_discarded():
    game = turn(hand="0 1 1 4 4 heat stress")
    play(game, "play 4; done")
    assert refused(game, "discard heat") == refused(game, "discard stress") == "heat.discard.stuck"
    red = play(game, "discard 0; discard 1; discard 1; end")
    assert (red.discard, len(red.hand)) == (["0", "1", "1", "4"], 7)
