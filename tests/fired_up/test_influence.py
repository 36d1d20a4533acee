import pytest

import rulebook
from tests.fired_up.staging import at, legal, play, refused, turn


@pytest.mark.rule("fired_up.setup.arena", "fired_up.setup.empty_space", "fired_up.setup.players")
@pytest.mark.parametrize(("players", "fighters", "dice"), [(2, 4, 6), (3, 4, 6), (4, 5, 6), (5, 5, 5)])
def test_set_up_by_player_count(players, fighters, dice):
    state = rulebook.new_game("fired-up", players, seed=players).state
    ring = list(state.fighters)
    assert len(ring) == fighters
    assert [fighter.facing for fighter in state.fighters.values()] == ring[1:] + ring[:1]
    speeds = [state.fighters[name].board.speed for name in state.speed_order]
    assert speeds == sorted(speeds, reverse=True)
    assert [(s.dice, len(s.hand), s.score, s.stored) for s in state.seats] == [(dice, 4, 0, 0)] * players
    assert state.betting_cards(0) == ring


@pytest.mark.rule("fired_up.setup.boards", "fired_up.two_players.setup", "fired_up.setup.fighters")
@pytest.mark.parametrize(("players", "attack", "defence"), [(3, 1, 0), (2, 4, 2)])
def test_markers_start_lowest_or_on_the_middle_row(players, attack, defence):
    board = {"attack_low": [1, 2], "attack_neutral": [4, 5], "defence_low": [0], "defence_neutral": [2, 3]}
    mine = {"fighters": {"Anvil": board | {"stamina": 20}}}
    anvil = at("enter Anvil", step="fighters", players=players, components=mine).state.fighters["Anvil"]
    assert (anvil.attack, anvil.defence, anvil.stamina) == (attack, defence, 20)
    assert (anvil.morale, anvil.influence, anvil.wounds) == (1, 3, 0)


@pytest.mark.rule("fired_up.setup.bets", "fired_up.bet.cards")
def test_one_bet_comes_from_each_deck():
    game = at(step="bets")
    for slot in ("early", "mid", "late"):
        assert len(game.outcomes()) >= 3
        assert {game.state.parts.bets[move.args[0]].slot for move in game.outcomes()} == {slot}
        game.roll()
    assert game.state.step == "deal"
    assert {"bets", "fighters", "highlights", "battle_dice"} <= set(game.setup.box.stand_ins())


@pytest.mark.rule("fired_up.round.order")
def test_a_round_goes_influence_battle_clean_up():
    game, phases = rulebook.new_game("fired-up", 3, 1, chance="manual"), []
    while game.state.round == 1:
        phases.append(game.phase)
        game.roll() if game.to_move == rulebook.CHANCE else game.play(game.legal_moves()[-1])
    assert list(dict.fromkeys(phases)) == ["set-up", "influence", "battle", "clean-up"]


@pytest.mark.rule("fired_up.highlight.keep")
def test_keep_two_of_four():
    game = at(step="keep", seats=[{"hand": "payback haymaker pumped bruised"}])
    assert len(game.legal_moves()) == 6
    assert refused(game, "keep pumped pumped") == refused(game, "keep pumped parry") == "highlight.keep"
    seat = play(game, "keep pumped payback").state.seats[0]
    assert (seat.hand, seat.aside) == (("payback", "pumped"), ("bruised", "haymaker"))
    set_aside = at(step="start", fighters={"Anvil": {"attack": 5}}, seats=[{"aside": "pumped parry"}])
    assert refused(set_aside, "score pumped") == "highlight.keep"


@pytest.mark.rule("fired_up.turn.roll", "fired_up.turn.reroll")
def test_roll_what_is_left_then_re_roll_once():
    game = at("roll x2", "roll buff", "roll buff", step="roll", seats=[{"dice": 3}])
    assert len(legal(game, "reroll")) == 5
    assert refused(game, "reroll x2 x2") == "turn.reroll"
    assert refused(play(game.copy(), "buff Anvil attack"), "reroll x2") == "turn.reroll"
    play(game, "reroll x2 buff", "roll social", "roll target")
    assert game.state.turn.dice == ("buff", "social", "target")
    assert refused(game, "reroll buff") == "turn.reroll"


@pytest.mark.rule("fired_up.turn.spend", "fired_up.turn.one_fighter", "fired_up.turn.influence")
def test_many_dice_on_one_fighter_cost_one_influence():
    game = turn("buff morale target x2", "buff Anvil attack", fighters={"Anvil": {"influence": 1}})
    assert refused(game, "cheer Blitz") == "turn.one_fighter"
    assert refused(game, "sprint Anvil") == "turn.spend"
    play(game, "cheer Anvil", "end")
    assert [f.influence for f in game.state.fighters.values()] == [0, 3, 3, 3, 3]
    assert (game.state.seats[0].dice, game.state.seat) == (2, 1)
    assert refused(play(game, *["roll buff"] * 6), "buff Anvil attack") == "turn.closed"


@pytest.mark.rule("fired_up.turn.discard")
def test_a_turn_costs_a_die():
    game = turn("buff x2")
    assert refused(game, "end") == "turn.discard"
    game.play("discard")
    assert game.state.seats[0].dice == 1
    assert {fighter.influence for fighter in game.state.fighters.values()} == {3}


@pytest.mark.rule("fired_up.turn.skip")
def test_no_dice_means_no_turn_even_with_stored_socials():
    assert turn("x2", "discard", seats=[{}, {"dice": 0, "stored": 2}]).state.seat == 2
    assert turn("x2", "discard", seats=[{}, *[{"dice": 0, "stored": 1}] * 3]).state.step == "morale"


@pytest.mark.rule("fired_up.turn.no_effect")
@pytest.mark.parametrize("move", ["buff Anvil attack", "hasten Anvil", "lock Anvil", "rotate Blitz Cobra"])
def test_a_die_must_change_something(move):
    game = turn("buff sprint target", fighters={"Anvil": {"attack": 7, "hastened": True, "locked": True}})
    assert refused(game, move) == "turn.no_effect"


@pytest.mark.rule("fired_up.die.buff", "fired_up.die.morale")
def test_buffs_pass_the_cap_and_thumbs_wait_for_the_check():
    moves = ("buff Anvil attack", "buff Anvil defence", "cheer Anvil", "boo Anvil", "boo Anvil")
    game = turn("buff buff morale morale morale", *moves, fighters={"Anvil": {"attack": 5, "defence": 3}})
    anvil = game.state.fighters["Anvil"]
    assert (anvil.attack, anvil.defence, anvil.cheers, anvil.boos, anvil.morale) == (6, 4, 1, 2, 1)


@pytest.mark.rule("fired_up.die.sprint", "fired_up.die.overtake")
def test_the_second_fastest_takes_the_lead_and_winning_it_back_costs_two():
    game = turn("sprint", "sprint Cobra")
    assert game.state.speed_order[:2] == ("Cobra", "Blitz")
    one = play(game.copy(), "roll sprint", *["roll buff"] * 5)
    assert (refused(one, "sprint Blitz"), refused(one, "sprint Cobra")) == ("die.overtake", "die.sprint")
    play(game, *["roll sprint"] * 2, *["roll buff"] * 4, "sprint Blitz")
    assert (game.state.speed_order[:2], game.state.seats[1].dice) == (("Blitz", "Cobra"), 4)
    assert game.state.fighters["Blitz"].hastened and game.state.fighters["Cobra"].hastened


@pytest.mark.rule("fired_up.die.hasten")
def test_hastening_moves_nobody():
    state = turn("sprint", "hasten Cobra").state
    assert state.fighters["Cobra"].hastened and state.speed_order[:2] == ("Blitz", "Cobra")


@pytest.mark.rule("fired_up.die.rotate", "fired_up.die.lock", "fired_up.die.unlock")
def test_rotate_lock_and_unlock():
    game = turn("target target", "rotate Anvil Dynamo", "lock Anvil")
    one = play(game.copy(), "roll target", *["roll buff"] * 5)
    assert refused(one, "rotate Anvil Cobra") == "die.lock"
    assert refused(one, "unlock Anvil Cobra") == "die.unlock"
    assert refused(one, "rotate Blitz Blitz") == "die.rotate"
    anvil = play(game, *["roll target"] * 6, "unlock Anvil Cobra").state.fighters["Anvil"]
    assert (anvil.facing, anvil.locked, game.state.seats[1].dice) == ("Cobra", False, 4)


@pytest.mark.rule("fired_up.die.multitask")
@pytest.mark.parametrize("first", [True, False])
def test_multitasking_reaches_a_second_fighter_before_or_after_the_first(first):
    other, own = ("multitask morale", "cheer Blitz"), ("buff Anvil attack",)
    game = turn("buff buff social social")
    assert refused(game, "multitask x2") == "die.multitask"
    play(game, *(other + own if first else own + other))
    assert refused(game, "buff Blitz attack") == "turn.one_fighter"
    assert [f.influence for f in play(game, "end").state.fighters.values()] == [2, 2, 3, 3, 3]
    assert game.state.seats[0].dice == 1


def test_a_multitasked_die_can_be_doubled_or_help_to_unlock():
    game = turn("buff social social x2", "buff Anvil attack", "multitask morale", "double morale", "boo Blitz")
    assert {str(move) for move in game.legal_moves()} == {"boo Blitz", "cheer Blitz"}
    locked = {name: {"locked": True} for name in ("Anvil", "Blitz", "Cobra", "Dynamo", "Ember")}
    game = turn("target social social", "multitask target", "unlock Anvil Cobra", fighters=locked)
    assert game.state.fighters["Anvil"].facing == "Cobra"


@pytest.mark.rule("fired_up.die.store", "fired_up.die.recall")
def test_two_socials_can_be_stored_for_a_later_turn():
    game = turn("social social social", "store", "store", seats=[{}, *[{"dice": 0}] * 3])
    assert (refused(game, "store"), refused(game, "recall")) == ("die.store", "die.recall")
    play(game, "end", "roll x2", "recall")
    assert refused(game, "store") == "die.store"
    play(game, "double social", "bet late Anvil", "bet mid Blitz")
    assert (len(game.state.bets), game.state.seats[0].stored) == (2, 1)
    assert at("finish round", step="cleanup", seats=[{"stored": 2}]).state.seats[0].stored == 0


@pytest.mark.rule("fired_up.turn.borrowed")
def test_a_stored_social_counts_as_the_turns_die_and_goes_back_if_unspent():
    seat = turn("buff buff", "recall", "bet late Anvil", "end", seats=[{"stored": 1}]).state.seats[0]
    assert (seat.dice, seat.stored) == (2, 0)
    game = turn("buff buff", "recall", "take x2", players=2, seats=[{"stored": 1}])
    assert legal(game, "reroll") == {"reroll buff", "reroll buff buff"}
    seat = play(game, "discard").state.seats[0]
    assert (seat.dice, seat.stored, seat.supply_used, len(game.state.supply)) == (1, 1, 0, 6)


@pytest.mark.rule("fired_up.die.double")
def test_one_x2_gives_two_thumbs_and_never_three():
    game = turn("morale x2 x2", "double morale")
    assert refused(game, "double morale") == "die.double"
    play(game, "cheer Anvil", "cheer Anvil")
    assert game.state.fighters["Anvil"].cheers == 2
    assert [str(move) for move in game.legal_moves()] == ["end"]
    assert {str(move) for move in turn("x2").legal_moves()} == {"reroll x2", "discard"}


@pytest.mark.rule("fired_up.die.double_uses")
def test_a_doubled_die_is_two_icons():
    game = turn("sprint x2 buff", "double sprint", "sprint Ember")
    assert refused(game, "buff Ember attack") == refused(game, "end") == "die.double_uses"
    assert play(game, "sprint Ember").state.speed_order[0] == "Ember"
    game = turn("target x2", "double target", "unlock Anvil Ember", fighters={"Anvil": {"locked": True}})
    assert (game.state.fighters["Anvil"].facing, game.state.seat) == ("Ember", 1)
    assert turn("sprint x2 buff", "double sprint", "hasten Blitz").state.turn.held is None


@pytest.mark.rule("fired_up.two_players.supply")
def test_the_supply_gives_one_die_a_turn_and_two_a_round():
    assert len(rulebook.new_game("fired-up", 2, 1).state.supply) == 6
    game = turn("x2", "take buff", "buff Anvil attack", players=2, seats=[{}, {"dice": 0}])
    assert refused(game, "take morale") == "two_players.supply"
    play(game, "end", "roll x2")
    assert refused(game, "take buff") == "two_players.supply"
    play(game, "take morale", "cheer Blitz", "end", "roll x2")
    assert refused(game, "take social") == refused(turn("x2", players=3), "take buff") == "two_players.supply"


@pytest.mark.rule("fired_up.morale.check", "fired_up.morale.cap")
@pytest.mark.parametrize(
    ("before", "cheers", "boos", "after", "attack", "defence"),
    [
        ("neutral", 1, 2, "low", 3, 2),
        ("high", 1, 2, "neutral", 5, 4),
        ("low", 2, 0, "high", 7, 5),
        ("neutral", 5, 0, "high", 7, 5),
        ("high", 0, 5, "low", 3, 2),
        ("neutral", 0, 0, "neutral", 5, 4),
    ],
)
def test_morale_moves_by_the_difference_then_caps(before, cheers, boos, after, attack, defence):
    anvil = {"morale": before, "cheers": cheers, "boos": boos, "attack": 7, "defence": 5}
    now = at("check morale", step="morale", fighters={"Anvil": anvil}).position()["fighters"]["Anvil"]
    assert (now["morale"], now["attack"], now["defence"], now["cheers"]) == (after, attack, defence, 0)


@pytest.mark.rule("fired_up.turn.closed")
def test_barring_the_player_who_took_influence_to_zero_is_a_ruling():
    alone = [{}, {"dice": 0}, {"dice": 0}, {"dice": 0}]
    game = turn("buff buff", "buff Anvil attack", "end", "roll buff", seats=alone, fighters={"Anvil": {"influence": 1}})
    assert game.to_move == 0 and refused(game, "buff Anvil attack") == "turn.closed"
    assert game.engine.catalogue.rules["fired_up.turn.closed"].source == "ruling"
