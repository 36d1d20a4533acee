"""Slipstream, corners, the finish and Legends."""

import pytest

import rulebook
from tests import kit
from tests.heat.staging import HAND, facts, legal, play, refused, turn


@pytest.mark.rule("heat.slipstream.move", "heat.slipstream.range")
@pytest.mark.parametrize(("other", "allowed"), [(17, False), (18, True), (19, True), (20, False)])
def test_a_slipstream_needs_a_car_beside_or_just_ahead(other, allowed):
    game = turn(other)
    play(game, "play 3; done")
    assert ("slipstream" in legal(game)) == allowed
    assert allowed or refused(game, "slipstream") == "heat.slipstream.range"


def test_a_slipstream_is_two_spaces_once_a_turn_and_optional():
    game = turn(19, 21)
    assert play(game, "play 3; done; slipstream").distance == 20
    assert refused(game, "slipstream") == "heat.slipstream.move"
    assert play(turn(19), "play 3; done; stay").distance == 18


@pytest.mark.rule("heat.corner.safe", "heat.corner.speed")
def test_speed_six_with_a_slipstream_is_safe_at_limit_seven():
    game = turn(14, position={"adrenaline": [0]}, space=7, gear=2)
    red = play(game, "play 2 2; boost; flip 1; adrenaline; done; slipstream")
    assert (red.distance, red.engine) == (15, 5)
    assert facts(game, "heat.corner.safe") == [{"corner": 1, "speed": 6, "limit": 7}]


def test_a_corner_crossed_only_by_slipstream_is_checked():
    assert play(turn(32, space=27), "play 4; done; slipstream").engine == 5


@pytest.mark.rule("heat.corner.pay", "heat.corner.last_heat")
@pytest.mark.parametrize("engine", [6, 3])
def test_speed_ten_at_limit_seven_pays_three(engine):
    red = play(turn(space=8, gear=3, engine=engine), "play 2 4 4; done")
    assert (red.distance, red.gear, red.engine) == (18, 3, engine - 3)


@pytest.mark.rule("heat.corner.spin")
@pytest.mark.parametrize(("cards", "stress"), [("4 5", 1), ("2 4 4", 2), ("1 2 3 4", 2)])
def test_one_heat_left_spins_out(cards, stress):
    game = turn(space=8, gear=len(cards.split()), engine=1, hand="1 2 3 3 4 4 5")
    red = play(game, f"play {cards}; done")
    assert (red.distance, red.gear, red.engine, red.hand.count("stress")) == (11, 1, 0, stress)
    assert game.phase == "discard"


@pytest.mark.rule("heat.corner.stress_supply")
def test_stress_never_runs_out():
    red = play(turn(space=32, engine=0, discard=["stress"] * 40, hand=HAND), "play 4; done")
    assert red.cards().count("stress") == 41


@pytest.mark.rule("heat.corner.several", "heat.corner.spin_place")
def test_each_corner_is_checked_in_order_until_a_spin():
    game = turn(space=48, gear=3)
    assert play(game, "play 2 3 4; done").distance == 56
    assert [(f["owed"], f["paid"]) for f in facts(game, "heat.corner.pay")] == [(6, 6), (7, 0)]
    game = turn(48, 48, space=47, gear=3, engine=5)
    assert play(game, "play 3 4 4; done").distance == 47
    assert len(facts(game, "heat.corner.pay")) == 1


@pytest.mark.rule("heat.move.blocked_speed")
def test_blocking_keeps_the_speed_but_only_crossed_lines_count():
    assert play(turn(34, 34, space=30), "play 4; done; stay").engine == 5
    assert play(turn(33, 33, space=29), "play 4; done; stay").engine == 6


@pytest.mark.rule("heat.slipstream.finish", "heat.slipstream.finish_blocked")
def test_no_slipstream_over_or_after_the_final_line():
    behind, over = {"lap": 2, "space": 68}, {"lap": 3, "space": 0}
    for others, rule in (([behind], "finish"), ([behind, over, over], "finish_blocked")):
        game = turn(*others, lap=2, space=64)
        play(game, "play 3; done")
        assert refused(game, "slipstream") == f"heat.slipstream.{rule}"
    assert play(turn(over, lap=2, space=65), "play 4; done").distance == 138
    assert play(turn(68, space=64), "play 3; done; slipstream").distance == 69


@pytest.mark.rule("heat.finish.line", "heat.finish.corners_after", "heat.finish.corners_before")
def test_only_corners_before_the_finish_count():
    game = turn(lap=2, space=68, gear=4)
    red = play(game, "play 3 3 4 4; done")
    assert (red.distance, red.engine, game.state.hall) == (151, 6, (0,))
    game = turn(lap=2, space=56, gear=4)
    assert (play(game, "play 3 3 4 4; done; end").distance, game.state.hall) == (125, ())


@pytest.mark.rule("heat.finish.hall", "heat.finish.winner")
@pytest.mark.parametrize(("card", "winner"), [(2, 1), (3, 1), (4, 0)])
def test_the_furthest_car_wins_whoever_crossed_first(card, winner):
    game = turn({"lap": 3, "space": 1}, lap=2, space=67)
    play(game, f"play {card}; done")
    assert (game.winners, game.state.hall) == ((winner,), (winner, 1 - winner))
    assert refused(game, "gear 1") == "heat.finish.winner"


def legend(space, card, lap=1, red=0, **options):
    """Where Blue ends. Its top speeds on cards 1, 2, 4 and 6 are 18, 16, 12 and 10."""
    cars = [{"space": red}, {"space": space, "lap": lap}]
    position = {"phase": "legend", "waiting": [1, 0], "cars": cars}
    game = kit.stage("heat", [f"legend {card}"], players=1, options={"legends": 1, **options}, **position)
    return game.state.cars[1].distance


@pytest.mark.rule("heat.legends.approach", "heat.legends.corner", "heat.legends.finish", "heat.legends.bonus")
def test_how_a_legend_moves():
    assert legend(14, 1) == 32
    assert [legend(26, card) for card in (1, 2, 4, 6)] == [29, 30, 31, 32]
    assert [legend(27, card) for card in (1, 2, 4, 6)] == [33, 32, 31, 30]
    assert legend(42, 1, track="great_britain") == 47
    assert (legend(60, 6), legend(66, 1), legend(66, 1, lap=2)) == (70, 77, 153)
    assert (legend(14, 6, legend_bonus=2), legend(27, 6, legend_bonus=2)) == (26, 30)


@pytest.mark.rule("heat.legends.cars", "heat.legends.card")
def test_one_card_a_round_drives_all_legends_and_the_deck_turns_over():
    game = rulebook.new_game("heat", 1, seed=2, legends=4)
    assert len(game.state.adrenaline) == 2
    while game.state.round <= 12:
        game.play(game.legal_moves()[0])
    cards = [fact["card"] for fact in facts(game, "heat.legends.card")]
    assert len(cards) == 12 and len(set(cards[:10])) == 10
    by_legends = {event.rule.split(".")[1] for event in game.open_log() if event.seat}
    assert by_legends <= {"legends", "move", "finish"}
    for speeds in zip(*game.state.parts.legend_cards.values(), strict=True):
        assert sorted(speeds) == list(range(10, 20))


@pytest.mark.rule("heat.legends.win")
def test_no_player_wins_behind_a_legend():
    car = {"lap": 2, "space": 67, "hand": HAND}
    position = {"options": {"legends": 1}, "phase": "play", "hall": ["Blue"], "cars": [car]}
    game = kit.stage("heat", ["play 4", "done"], players=1, **position)
    assert game.is_over and game.winners == ()
