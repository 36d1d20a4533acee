import pytest

import rulebook
from rulebook.fired_up.referee import referee_bet
from tests.fired_up.staging import at, fought, legal, play, refused, scores, turn


def holding(cards):
    return [{"hand": cards}]


def bet(seat, slot, round, fighter):
    return {"seat": seat, "slot": slot, "round": round, "fighter": fighter}


def lethal(**position):
    """Blitz eliminates Cobra, and so meets the mid bet."""
    fighters = {"Cobra": {"stamina": 1}}
    return fought("head hand feet", "torso torso", fighters=fighters, bet_cards={"mid": "lethal"}, **position)


@pytest.mark.rule("fired_up.highlight.levels", "fired_up.highlight.cards")
@pytest.mark.parametrize(("defence", "points"), [("head head feet feet", 5), ("head head feet feet feet", 7)])
def test_a_wounded_fighter_counter_attacks_for_five_or_seven(defence, points):
    position = {"attack_roll": "head hand feet", "defence_roll": defence, "seats": holding("payback pumped")}
    game = at("resolve battle", "score payback", fighters={"Cobra": {"wounds": 1}}, **position)
    assert scores(game) == [points, 0, 0, 0]
    assert (game.state.seats[0].hand, game.state.discard) == (("pumped",), ("payback",))


def test_a_plus_level_needs_the_one_before_and_a_plain_level_does_not():
    def game(second):
        card = {"level_1": "fighter is locked", "level_2": second, "level_3": "", "points": [2, 9]}
        mine = {"highlights": {"pumped": card}}
        return at(step="start", seats=holding("pumped"), fighters={"Anvil": {"hastened": True}}, components=mine)

    assert refused(game("+ fighter is hastened"), "score pumped") == "highlight.levels"
    assert scores(play(game("fighter is hastened"), "score pumped"))[0] == 9


@pytest.mark.rule("fired_up.highlight.moment")
def test_a_wound_from_this_battle_does_not_count_yet():
    game = at("resolve battle", attack_roll="head hand hand", defence_roll="head head", seats=holding("payback"))
    assert game.state.battle.outcome == (2, 1, 1)
    assert refused(game, "score payback") == "highlight.levels"


@pytest.mark.rule("fired_up.highlight.timing")
@pytest.mark.parametrize(("step", "card"), [("start", "pumped"), ("fight", "haymaker"), ("end", "on-the-ropes")])
def test_each_highlight_has_its_moment(step, card):
    rolls = {"attack_roll": "head hand feet", "defence_roll": "torso torso"} if step == "fight" else {}
    for held in ("pumped", "haymaker", "on-the-ropes"):
        game = at(step=step, fighters={"Anvil": {"attack": 5, "stamina": 3}}, seats=holding(held), **rolls)
        assert legal(game, "score") == ({f"score {card}"} if held == card else set())


@pytest.mark.rule("fired_up.highlight.wait")
def test_a_fight_card_can_wait_for_a_better_battle():
    seats = [{"hand": "haymaker"}, *[{"hand": ""}] * 3]
    position = {"attack_roll": "head hand feet", "defence_roll": "torso torso", "seats": seats}
    game = at("resolve battle", fighters={"Cobra": {"attack": 5}, "Dynamo": {"defence": 2}}, **position)
    assert scores(play(game.copy(), "score haymaker"))[0] == 2
    play(game, "pass", "apply injuries", "begin attack", *["attack special"] * 5, *["defend head"] * 2)
    assert scores(play(game, "resolve battle", "score haymaker"))[0] == 8


@pytest.mark.rule("fired_up.highlight.speed_tie", "fired_up.highlight.faster")
@pytest.mark.parametrize("card", ["favourite", "underdog"])
@pytest.mark.parametrize(("first", "scorable"), [("Anvil", True), ("Blitz", False)])
def test_the_faster_fighter_takes_a_tie_for_most_or_least(card, first, scorable):
    tied = {"attack": 5, "stamina": 2}
    fighters = {"Anvil": tied | {"morale": "high"}, "Blitz": tied}
    game = at(step="start", speed_order=[first], fighters=fighters, seats=holding(card))
    assert bool(legal(game, "score")) == scorable


@pytest.mark.rule("fired_up.bet.place", "fired_up.bet.once")
def test_a_bet_influences_nobody_and_uses_its_card_for_good():
    game = turn("buff social social", "buff Anvil attack", "bet mid Blitz", round=2)
    assert game.position()["bets"] == [bet(0, "mid", 2, "Blitz")]
    assert refused(game, "bet late Blitz") == "bet.once"
    assert [f.influence for f in play(game, "end").state.fighters.values()] == [2, 3, 3, 3, 3]
    settled = turn("social", bets=[bet(0, "early", 1, "Blitz")], bet_winners={"early": "Cobra"})
    assert refused(settled, "bet late Blitz") == "bet.once"


@pytest.mark.rule("fired_up.bet.score", "fired_up.bet.decide")
def test_the_videos_bet_pays_seven_five_nothing_two_and_one():
    placed = [(0, 1, "Blitz"), (1, 1, "Blitz"), (2, 1, "Anvil"), (3, 3, "Blitz"), (4, 3, "Blitz")]
    game = lethal(players=5, round=3, bets=[bet(seat, "mid", *rest) for seat, *rest in placed])
    assert scores(game) == [7, 5, 0, 2, 1]
    colours = ["blue", "yellow", "red", "purple", "green"]
    cards = [{"player": colours[seat], "round": round, "fighter": name} for seat, round, name in placed]
    events = referee_bet("blitz", cards)
    assert [event.facts["points"] for event in events] == [7, 5, 0, 2, 1]
    assert [str(event).split()[0].lower() for event in events] == colours


def test_a_settled_bet_pays_once_and_takes_no_more_cards():
    game = lethal(bets=[bet(0, "mid", 1, "Blitz")], bet_winners={"mid": "Anvil"})
    assert (scores(game)[0], game.state.bet_winners["mid"]) == (0, "Anvil")
    assert refused(turn("social", bet_winners={"mid": "Anvil"}), "bet mid Anvil") == "bet.decide"


@pytest.mark.rule("fired_up.bet.other_rounds")
def test_rounds_two_and_four_use_the_stand_in_points():
    bets = [bet(0, "mid", 2, "Blitz"), bet(1, "mid", 4, "Blitz")]
    assert scores(lethal(round=4, bets=bets)) == [2 + 4, 0 + 2, 0, 0]
    mine = {"round_points": {"points": [3, 3, 1, 1]}}
    assert scores(lethal(round=4, bets=bets, components=mine)) == [3 + 4, 1 + 2, 0, 0]


@pytest.mark.rule("fired_up.bet.tie")
def test_the_faster_of_two_fighters_wins_a_bet():
    weak = {"Blitz": {"stamina": 1}, "Cobra": {"stamina": 1}}
    game = fought("head special blank", "head head", fighters=weak, bet_cards={"mid": "first-to-fall"})
    assert game.state.bet_winners["mid"] == "Blitz"


@pytest.mark.rule("fired_up.bet.late", "fired_up.bet.unmet")
def test_the_late_bet_waits_for_the_end_and_unmet_bets_pay_nothing():
    position = {
        "step": "cleanup",
        "bet_cards": {"late": "top-billing"},
        "fighters": {"Anvil": {"damage_dealt": 3}, "Cobra": {"damage_dealt": 9, "stamina": 0}},
        "bets": [bet(0, "late", 1, "Cobra"), bet(1, "late", 1, "Anvil"), bet(2, "early", 1, "Anvil")],
    }
    assert scores(at("finish round", round=3, **position)) == [0, 0, 0, 0]
    assert scores(at("finish round", round=4, **position)) == [0, 7, 0, 0]


@pytest.mark.rule("fired_up.option.delayed_reveal", "fired_up.bet.closed")
def test_a_delayed_bet_is_marked_at_once_and_paid_at_the_end():
    options, bets = {"delayed_reveal": True}, [bet(1, "mid", 1, "Blitz")]
    game = lethal(options=options, bets=bets)
    assert (scores(game), game.state.bet_winners["mid"]) == ([0] * 4, "Blitz")
    assert game.view(0).state.bets[0].fighter == "?"
    decided = {"options": options, "bets": bets, "bet_winners": {"mid": "Blitz"}}
    assert refused(turn("social", **decided), "bet mid Blitz") == "bet.closed"
    assert scores(at("finish round", step="cleanup", round=4, **decided)) == [0, 7, 0, 0]


@pytest.mark.rule("fired_up.cleanup.rotate", "fired_up.cleanup.left")
@pytest.mark.parametrize("locked", [False, True])
def test_clean_up_turns_a_fighter_to_the_closest_on_its_left(locked):
    fighters = {
        "Anvil": {"facing": "Dynamo", "locked": locked},
        "Blitz": {"stamina": 0},
        "Dynamo": {"stamina": 0},
    }
    assert at("finish round", step="cleanup", fighters=fighters).state.fighters["Anvil"].facing == "Cobra"


@pytest.mark.rule("fired_up.cleanup.reset")
def test_clean_up_removes_dice_and_leaves_statistics():
    kept = {"attack": 6, "defence": 3, "morale": "high", "stamina": 4, "wounds": 1, "facing": "Ember"}
    anvil = kept | {"influence": 0, "locked": True, "hastened": True}
    now = at("finish round", step="cleanup", fighters={"Anvil": anvil}, speed_order=["Anvil"]).position()
    assert (kept | {"influence": 3, "locked": False, "hastened": False}).items() <= now["fighters"]["Anvil"].items()
    assert (now["round"], now["speed_order"][0]) == (2, "Anvil")


@pytest.mark.rule("fired_up.cleanup.highlights")
def test_unscored_highlights_go_and_those_aside_come_back():
    game = at("finish round", step="cleanup", seats=[{"hand": "payback", "aside": "parry pumped"}])
    assert "payback" in game.state.discard and game.state.seats[0].hand == ("parry", "pumped")
    game.roll()
    game.roll()
    assert (len(game.state.seats[0].hand), game.state.seat) == (4, 1)


@pytest.mark.rule("fired_up.cleanup.reshuffle")
def test_an_empty_deck_is_made_from_the_discards():
    deck = at(step="roll").state.parts.deck
    assert len(deck) >= 5 * (4 + 3 * 2), "the shipped deck lasts a five-player game"
    game = at("finish round", step="cleanup", discard=list(deck[:-17]))
    assert len(game.outcomes()) == 1
    game.roll()
    assert (len(game.outcomes()), game.state.discard) == (len(deck) - 9, ())


@pytest.mark.rule("fired_up.cleanup.dice")
@pytest.mark.parametrize(("players", "fallen", "dice"), [(4, 0, 6), (4, 2, 4), (5, 1, 4), (5, 3, 3), (2, 1, 5)])
def test_a_die_fewer_for_each_fallen_fighter_down_to_three(players, fallen, dice):
    fighters = {name: {"stamina": 0} for name in ("Anvil", "Blitz", "Cobra")[:fallen]}
    game = at("finish round", step="cleanup", players=players, fighters=fighters)
    assert {seat.dice for seat in game.state.seats} == {dice}


@pytest.mark.rule("fired_up.cleanup.first_player")
@pytest.mark.parametrize(
    ("points", "first", "next_first"), [((3, 1, 5, 4), 0, 1), ((2, 9, 2, 9), 0, 2), ((2, 9, 2, 9), 1, 0)]
)
def test_the_trailing_player_goes_first(points, first, next_first):
    game = at("finish round", step="cleanup", first_player=first, seats=[{"score": score} for score in points])
    while game.state.step != "spend":
        game.roll() if game.to_move == rulebook.CHANCE else game.play(game.legal_moves()[0])
    assert game.to_move == next_first


@pytest.mark.rule("fired_up.end.game", "fired_up.end.nobody")
@pytest.mark.parametrize(
    ("round", "fallen", "over"), [(3, 0, False), (4, 0, True), (2, 2, False), (2, 3, True), (2, 4, True)]
)
def test_both_endings(round, fallen, over):
    fighters = {name: {"stamina": 0} for name in ("Anvil", "Blitz", "Cobra", "Dynamo")[:fallen]}
    game = at("finish round", step="cleanup", players=3, round=round, fighters=fighters)
    assert game.is_over == over
    assert ("late" in game.state.bet_winners) == (over and fallen < 4)


@pytest.mark.rule("fired_up.end.winner", "fired_up.end.tie")
@pytest.mark.parametrize(("points", "winners"), [((3, 9, 5), (1,)), ((9, 2, 9), (0, 2))])
def test_most_points_wins(points, winners):
    assert at("finish round", step="cleanup", round=4, seats=[{"score": p} for p in points]).winners == winners
