"""The Garage and the Tournament."""

from collections import Counter
from fractions import Fraction

import pytest

import rulebook
from rulebook import heat
from tests.heat.staging import facts, legal, play, refused, turn

GARAGE = {"garage": "advanced"}
TOURNAMENT = {"tournament": True}


def holding(cards, *others, **red):
    return turn(*others, options=GARAGE, hand=[*cards.split(), *"1223344"][:7], **red)


def test_the_box_has_thirty_four_basic_and_sixty_two_advanced_upgrades():
    parts = rulebook.new_game("heat").state.parts
    assert [len(parts.copies(kind)) for kind in ("basic", "advanced", "sponsor")] == [34, 62, 35]
    assert set(Counter(parts.copies("basic", "advanced")).values()) == {2}


@pytest.mark.rule("heat.garage.draft")
def test_the_draft_snakes_from_the_back_and_replaces_the_starting_upgrades():
    game = rulebook.new_game("heat", 3, seed=4, legends=2, garage=True, weather=True)
    front = [seat for seat in game.state.grid if seat < 3]
    assert game.state.race.weather
    picks = []
    while game.phase == "draft":
        picks.append((game.to_move, len(game.state.draft.market)))
        game.play(game.legal_moves()[0])
    assert picks == list(zip(front[::-1] + front + front[::-1], [6, 5, 4] * 3, strict=True))
    for car in game.state.drivers:
        assert len(car.upgrades) == 3 and not {"0", "5"} & set(car.cards())


@pytest.mark.rule("heat.garage.quick")
def test_the_quick_start_deals_three_basic_upgrades():
    state = rulebook.new_game("heat", 6, seed=1, garage="quick").state
    assert [state.parts.cards[card].kind for car in state.cars for card in car.upgrades] == ["basic"] * 18
    assert [len(car.cards()) for car in state.cars] == [18] * 6


@pytest.mark.rule("heat.garage.values")
def test_flips_come_before_the_choice_of_speed():
    game = holding("brakes-1-5 4wd-4", gear=2)
    red = play(game, "play brakes-1-5 4wd-4; flip 3")
    assert (legal(game), red.distance) == (["choose 1", "choose 5"], 15)
    assert play(game, "choose 1").distance == 23


@pytest.mark.rule("heat.garage.heat", "heat.garage.unpaid")
def test_a_heat_cost_is_compulsory_and_an_unpaid_card_is_replaced():
    game = holding("turbo-7 heat", engine=1)
    play(game, "play turbo-7")
    assert refused(game, "done") == "heat.garage.heat"
    red = play(game, "cool; pay turbo-7")
    assert (red.engine, red.distance) == (0, 22)
    game = holding("wings-6", engine=1, space=30, gear=2)
    red = play(game, "play 2 wings-6; pay wings-6; flip 2; done")
    assert (red.distance, red.engine, "wings-6" in red.discard) == (34, 0, True)


@pytest.mark.rule("heat.garage.scrap")
def test_scrap_is_compulsory_and_reshuffles_if_it_must():
    game = holding("cooling-4", deck="stress")
    play(game, "play cooling-4")
    assert refused(game, "done") == "heat.garage.scrap"
    assert play(game, "scrap cooling-4; scrapped stress; scrapped 4").discard == ["4"]


@pytest.mark.rule("heat.garage.limit")
def test_limit_symbols_add_up():
    game = holding("tires-2-cool tires-double", space=31, gear=2)
    assert play(game, "play tires-2-cool tires-double; flip 1; flip 2; done").engine == 5
    assert facts(game, "heat.corner.pay")[0]["limit"] == 4


@pytest.mark.rule("heat.garage.reduce")
def test_cool_and_reduce_go_up_to_their_number():
    game = holding("body-5 cooling-3 1 stress stress heat heat", gear=3)
    red = play(game, "play 1 body-5 cooling-3; reduce; cool")
    assert red.hand == ["heat", "stress"] and legal(game) == ["boost", "done"]


@pytest.mark.rule("heat.garage.slip", "heat.garage.whole")
def test_slip_bonuses_are_whole_and_add_up():
    game = holding("rpm-2 rpm-flip", 19, gear=2)
    play(game, "play rpm-2 rpm-flip; flip 1; done")
    assert legal(game) == ["slipstream", "slipstream 4", "slipstream 5", "slipstream 7", "stay"]
    assert play(game, "slipstream 7").distance == 25


@pytest.mark.rule("heat.garage.refresh")
def test_a_refreshed_card_is_drawn_next():
    game = holding("suspension-4")
    red = play(game, "play suspension-4; done; end; refresh suspension-4")
    assert "suspension-4" in red.hand and "suspension-4" in game.view(1).state.cars[0].hand


@pytest.mark.rule("heat.garage.salvage")
def test_salvaged_cards_are_known_to_be_in_the_deck():
    game = holding("fuel-2", discard="4 4 stress")
    red = play(game, "play fuel-2; salvage 4; salvage 4")
    assert red.discard == ["stress"] and refused(game, "salvage stress") == "heat.garage.salvage"
    assert all(game.sample(1, seed).state.cars[0].deck.count("4") >= 2 for seed in range(10))


@pytest.mark.rule("heat.garage.direct")
def test_a_direct_card_adds_its_speed_and_its_symbols():
    game = holding("gas-4", space=27)
    red = play(game, "play 2; direct gas-4; pay gas-4; done")
    assert (red.distance, red.engine) == (33, 6 - 1 - 3)


@pytest.mark.rule("heat.garage.accelerate", "heat.garage.whole")
@pytest.mark.parametrize(("order", "speed"), [("boost; flip 1; accelerate", 8), ("accelerate; boost; flip 1", 7)])
def test_accelerate_counts_the_flips_so_far(order, speed):
    game = holding("4wd-accelerate stress", gear=2)
    red = play(game, f"play 4wd-accelerate stress; flip 1; flip 3; {order}")
    assert (game.state.turn.speed, red.distance) == (speed, 15 + speed)


def test_odds_allow_for_choices_limits_and_unpaid_cards():
    view = holding("brakes-1-5 wings-6", gear=2, space=30).view(0)
    assert heat.play_odds(view, "brakes-1-5 wings-6", values=[1]).heat == {2 + 1: 1}
    assert heat.play_odds(view, "brakes-1-5 wings-6").spin == 1
    view = holding("wings-6", engine=1, deck="1 4 4").view(0)
    assert heat.play_odds(view, "wings-6").landing == {16: Fraction(1, 3), 19: Fraction(2, 3)}


@pytest.mark.rule("heat.tournament.shift")
def test_the_number_of_cards_is_the_gear():
    assert rulebook.new_game("heat", tournament=True).phase == "play"
    game = turn(options=TOURNAMENT)
    assert refused(game, "gear 2") == refused(game, "play 1 2 3 4") == "heat.tournament.shift"
    red = play(game, "play 2 3 4")
    assert (red.gear, red.engine, red.distance) == (3, 5, 24)


@pytest.mark.rule("heat.tournament.unpaid")
def test_an_unpaid_double_shift_becomes_a_single_one():
    game = turn(options=TOURNAMENT, engine=0)
    assert heat.play_odds(game.view(0), "2 3 4").speed == dict.fromkeys((5, 6, 7), Fraction(1, 3))
    red = play(game, "play 2 3 4; drop 4")
    assert (red.gear, red.distance, red.discard[-1]) == (2, 20, "4")
    red = play(turn(options=TOURNAMENT, engine=0, gear=4), "play 2 3; flip 1")
    assert (red.gear, red.distance) == (3, 21)


def every_ending(game, script, chance=1):
    """Follow every outcome of the real game, card by card, up to the discard step."""
    if game.phase == "discard":
        paid = sum(event.facts.get("paid", 0) for event in game.open_log())
        return Counter({(game.state.cars[0].distance, paid, bool(facts(game, "heat.corner.spin"))): chance})
    verbs = ("play", "cool", "pay", "boost", "choose", "scrap", "done", "stay")
    usual = [move for verb in verbs for move in [*script, *legal(game)[::-1]] if move.startswith(verb)]
    endings = Counter()
    for move, share in (game.outcomes() or {usual[0]: 1}).items():
        twin = game.copy()
        twin.play(move)
        endings.update(every_ending(twin, [], chance * share))
    return endings


@pytest.mark.parametrize("engine", [0, 2, 5])
@pytest.mark.parametrize("cards", ["stress wings-6", "brakes-any tires-flip", "stress 4wd-cool"])
def test_odds_match_every_ending_of_the_real_game(cards, engine):
    red = {"space": 27, "gear": 2, "engine": engine, "hand": f"{cards} 1 2 3 4 heat", "deck": "1 2 4 stress"}
    weather = {"options": GARAGE | {"weather": "rain"}, "position": {"road": "weather overheat"}}
    game = turn(33, 33, **weather, **red)
    odds = Counter()
    for outcome, chance in heat.play_odds(game.view(0), cards, boost=True).outcomes.items():
        odds[outcome.distance, outcome.heat, outcome.spin] += chance
    assert odds == every_ending(game, [f"play {cards}"])


def test_the_referee_knows_upgrades_sponsors_and_tokens():
    events = heat.referee_turn("sponsor-6 wings-6", 8, road=["limit-down"])
    assert str(events[-1]) == "Red pays 3 heat at corner 1: speed 12, limit 9."
