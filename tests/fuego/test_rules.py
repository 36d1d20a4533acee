"""Each rule, with the rules video's worked examples. Ash is seat 0; the flames are the stand-in values."""

import pytest

import rulebook
from rulebook.fuego import resolve_trick
from tests.kit import cited, stage

NO_TORCH = "gone " * 7


def fuego(script="", **position):
    moves = [move if " " in move else f"play {move}" for move in script.split(", ") if move]
    return stage("fuego", moves, **position)


def ash_plays_last(trick, hand, script, **position):
    return fuego(script, **{"leader": 1, "white": 0, "trick": trick, "hands": [hand], **position})


def legal(game):
    return {str(move).removeprefix("play ") for move in game.legal_moves()}


def at(game, key):
    return game.position()[key]


@pytest.mark.rule("fuego.setup.deck", "fuego.setup.deal", "fuego.setup.flames", "fuego.setup.tokens")
def test_set_up_for_four():
    position = rulebook.new_game("fuego", 4, seed=1).position()
    cards = [card for pile in (*position["hands"], position["stock"]) for card in pile]
    assert set(cards) == {s + n for s in "YBGR" for n in "12345678"} | {"W" + n for n in "12345"}
    assert [len(hand) for hand in position["hands"]] == [8, 8, 8, 8] and len(position["stock"]) == 5
    assert position["flames"] == [3, 3, 3, 3] and position["leader"] == position["white"]
    assert [len(held) for held in position["tokens"]] == [1, 1, 1, 1]


@pytest.mark.rule("fuego.setup.values", "fuego.token.set", "fuego.caliente.cards")
def test_stand_ins_are_marked_until_an_owner_supplies_them():
    assert set(rulebook.new_game("fuego").setup.box.stand_ins()) == {
        "flames",
        "suits",
        "strike_tokens",
        "caliente",
    }
    mine = {"suits": {"fourth": "purple"}, "flames": {"8": 2}}
    stand_ins = rulebook.new_game("fuego", components=mine).setup.box.stand_ins()
    assert "suits" not in stand_ins and "8" not in stand_ins["flames"] and "7" in stand_ins["flames"]
    assert resolve_trick(["Y8", "Y1", "Y2", "Y3"], components=mine).flames == 2


@pytest.mark.rule("fuego.trick.turn", "fuego.trick.lead")
def test_the_leader_plays_anything_and_play_goes_clockwise():
    game = fuego(leader=3, hands=[None, None, None, "Y1 B2"])
    assert legal(game) == {"Y1", "B2"}
    assert game.why_not("play G5").rule == "fuego.trick.turn"
    game.play("play B2")
    assert game.to_move == 0


@pytest.mark.rule("fuego.trick.follow", "fuego.wildfire.follow", "fuego.trick.no-dodging")
def test_holding_yellow_play_yellow_or_a_wildfire_as_yellow():
    game = fuego(leader=3, trick="Y6", hands=["Y2 W4 B7"])
    assert legal(game) == {"Y2", "W4/Y"}
    assert game.why_not("play B7").rule == "fuego.trick.follow"
    assert game.why_not("play W4").rule == "fuego.trick.no-dodging"
    with_token = fuego(leader=3, trick="Y6", hands=["Y2 W4 B7"], tokens=["G+1"])
    assert with_token.why_not("play Y2/G").rule == "fuego.trick.no-dodging"


@pytest.mark.rule("fuego.trick.off-suit", "fuego.wildfire.optional", "fuego.wildfire.off-suit")
def test_without_yellow_a_wildfire_is_a_choice():
    assert legal(fuego(leader=3, trick="Y6", hands=["W4 B7"])) == {"W4/Y", "W4", "B7"}
    trick = resolve_trick(["Y4", "B8", "W5", "Y1"])
    assert (trick.winner, trick.flames) == (0, 2)


@pytest.mark.rule("fuego.wildfire.lead")
def test_a_leading_wildfire_names_a_suit():
    assert legal(fuego(hands=["W5"])) == {"W5/Y", "W5/B", "W5/G", "W5/R"}
    assert legal(fuego("W5/G", hands=["W5 Y1", "G1 B1"])) == {"G1"}
    for cards in (["W5", "Y1", "Y2", "Y3"], ["Y1", "B1", "W5", "Y3"]):
        with pytest.raises(rulebook.RulebookError, match="must name a suit"):
            resolve_trick(cards)


@pytest.mark.rule("fuego.token.use", "fuego.token.real-change", "fuego.token.flame")
def test_a_token_offers_one_half_once():
    game = fuego(hands=["Y3 B1"], tokens=["B+1"])
    assert legal(game) == {"Y3", "Y3/+1", "Y3/B", "B1", "B1/+1"}
    game.play("play Y3/B")
    assert at(game, "tokens")[0] == []
    assert legal(fuego(hands=["Y3"], tokens=["flame"])) == {"Y3", "Y3/F"}


@pytest.mark.rule("fuego.token.number", "fuego.token.printed-flames")
def test_a_two_raised_to_four_beats_a_three_and_pays_as_a_two():
    trick = resolve_trick(["Y3", "Y1", "Y2/+2", "B8"])
    assert (trick.winner, trick.flames) == (2, 2)


@pytest.mark.rule("fuego.token.suit")
def test_a_seven_turned_blue_follows_even_with_blue_in_hand():
    assert "G7/B" in legal(fuego(leader=3, trick="B5", hands=["B2 G7"], tokens=["B+1"]))
    assert resolve_trick(["B5", "B1", "B3", "G6/B"]).winner == 3


@pytest.mark.rule("fuego.match.strike", "fuego.match.gone", "fuego.win.nobody")
@pytest.mark.parametrize(
    ("cards", "winner", "face_down"),
    [
        ("Y8 Y3 W3/Y B7/Y", 0, (1, 2)),
        ("Y8 Y3 W3/Y B8", None, (0, 1, 2, 3)),
        ("Y1 Y4 Y2/+2 B6", 0, (1, 2)),
        ("Y1 Y4 G4/+1 B6", 1, ()),
        ("Y2 Y1 Y7 B7", 0, (2, 3)),
        ("Y5 Y2 B5 Y1", 0, ()),
        ("Y5 B5 G5 G1", 2, (0, 1)),
    ],
)
def test_matches(cards, winner, face_down):
    trick = resolve_trick(cards.split())
    assert (trick.winner, trick.face_down) == (winner, face_down)


@pytest.mark.rule("fuego.match.new-lead")
def test_after_the_lead_is_flipped_the_next_card_leads():
    game = fuego(leader=2, trick="Y4 W4/Y", hands=["Y1 B5", "Y8 B1"])
    assert legal(game) == {"Y1", "B5"}
    game.play("play B5")
    assert legal(game) == {"B1"}


@pytest.mark.rule("fuego.match.token", "fuego.token.limit")
def test_a_match_draws_a_spare_token_and_one_is_kept():
    position = {"leader": 3, "trick": "W4/Y", "hands": ["Y4 B5"], "tokens": ["flame"]}
    game = fuego("Y4", spare_tokens=["B+2"], **position)
    assert legal(game) == {"keep B+2", "keep flame"}
    game.play("keep B+2")
    assert (at(game, "tokens")[0], at(game, "spare_tokens"), game.to_move) == (["B+2"], [], 1)
    assert at(fuego("Y4", spare_tokens=[], **position), "tokens")[0] == ["flame"]


@pytest.mark.rule("fuego.win.highest", "fuego.win.tie")
@pytest.mark.parametrize(
    ("cards", "winner"),
    [("Y3 B8 Y6 Y5", 2), ("Y3 W5/Y Y4 G8", 1), ("G5 G2 G3 W5/G", 3), ("G4/+1 G2 G5 B8", 2)],
)
def test_the_winner(cards, winner):
    assert resolve_trick(cards.split()).winner == winner


@pytest.mark.rule("fuego.flames.card", "fuego.flames.wildfire", "fuego.flames.token", "fuego.flames.face-down")
@pytest.mark.parametrize(
    ("cards", "flames"),
    [
        ("G1 G2 G3 G5", 1),
        ("G1 W2/G G5 G3", 2),
        ("G1 G2 W5/G G3", 2),
        ("G1/F G2 G3 G5", 2),
        ("G8 G1 G2 G3", 0),
        ("G5 G3/F W3/G G1", 1),
        ("G1 W2/G/F W5/+2/G W1", 5),
    ],
)
def test_the_haul(cards, flames):
    assert resolve_trick(cards.split()).flames == flames


@pytest.mark.rule("fuego.steal.left", "fuego.next.winner")
def test_the_winner_steals_from_the_left_and_leads():
    game = ash_plays_last("Y3 Y6 Y5", "Y1 G1", "Y1")
    assert (at(game, "flames"), game.to_move) == ([3, 3, 4, 2], 2)


@pytest.mark.rule("fuego.steal.white")
@pytest.mark.parametrize(("choice", "holder"), [("white", 0), ("plain", 1)])
def test_the_thief_chooses_the_white_flame(choice, holder):
    game = ash_plays_last("Y3 Y2 Y5", "Y6 G1", f"Y6, steal {choice}", white=1)
    assert (at(game, "flames"), at(game, "white"), game.to_move) == ([4, 2, 3, 3], holder, 0)


@pytest.mark.rule("fuego.steal.white")
@pytest.mark.parametrize(("card", "held"), [("Y6", 1), ("Y3", 2), ("Y3", 1)])
def test_the_white_flame_never_stays_with_a_player_who_has_no_flames(card, held):
    """A 6 pays one flame and a 3 two, so Birch loses all that it has, with no choice left for Ash."""
    game = ash_plays_last("Y2 B7 Y1", f"{card} G1", card, white=1, flames=[6 - held, held, 3, 3])
    assert (at(game, "flames"), at(game, "white"), at(game, "rounds")) == ([6, 0, 3, 3], 0, [0])


def test_a_haul_of_nothing_cannot_take_the_white_flame():
    game = ash_plays_last("Y3 Y2 Y5", "Y8 G1", "Y8", white=1)
    assert (at(game, "white"), at(game, "step")) == (1, "play")


@pytest.mark.rule("fuego.next.fourth")
def test_after_no_winner_the_fourth_player_leads():
    game = ash_plays_last("Y8 Y3 W3/Y", "B8 G1", "B8")
    assert (at(game, "flames"), game.to_move) == ([3, 3, 3, 3], 0)


@pytest.mark.rule("fuego.round.out", "fuego.steal.limit", "fuego.game.goal")
def test_one_player_out_loses_the_round_for_the_richer_team():
    game = ash_plays_last("Y1 W2/Y Y3", "Y6 G1", "Y6", flames=[1, 1, 1, 9])
    assert (at(game, "flames"), at(game, "rounds")) == ([2, 0, 1, 9], [0])


@pytest.mark.rule("fuego.round.tricks", "fuego.round.most", "fuego.round.tie")
@pytest.mark.parametrize(
    ("flames", "white", "side"),
    [([1, 4, 6, 1], 1, 0), ([4, 3, 1, 4], 0, 1), ([3] * 4, 2, 0), ([3] * 4, 3, 1)],
)
def test_the_last_trick_ends_the_round(flames, white, side):
    game = ash_plays_last("Y3 Y2 Y5", "Y8", "Y8", flames=flames, white=white)
    assert (at(game, "rounds"), len(at(game, "discards"))) == ([side], 32)


@pytest.mark.rule("fuego.round.next", "fuego.round.white-again")
def test_the_winners_choose_who_leads_a_fresh_round():
    game = ash_plays_last("Y3 Y2 Y5", "Y6", "Y6")
    assert legal(game) == {"white Ash", "white Cedar"}
    game = ash_plays_last("Y3 Y2 Y5", "Y6", "Y6, white Cedar")
    assert (game.to_move, at(game, "white"), at(game, "flames")) == (2, 2, [3, 3, 3, 3])
    assert len(at(game, "hands")[0]) == 8 and len(at(game, "spare_tokens")) == 6


@pytest.mark.rule("fuego.game.best-of-three", "fuego.setup.teams")
@pytest.mark.parametrize(("rounds", "winners"), [([0], (0, 2)), ([1], ()), ([1, 0], (0, 2))])
def test_two_rounds_win_the_game_for_both_partners(rounds, winners):
    assert ash_plays_last("Y3 Y2 Y5", "Y6", "Y6", rounds=rounds).winners == winners


@pytest.mark.rule("fuego.three.setup", "fuego.two.setup", "fuego.torch.build")
@pytest.mark.parametrize(("players", "hands", "torches"), [(3, [9, 8, 8], 1), (2, [9, 9], 2)])
def test_set_up_with_torches(players, hands, torches):
    position = rulebook.new_game("fuego", players, seed=1).position()
    assert [len(hand) for hand in position["hands"]] == hands
    assert [torch[1:] for torch in position["torches"] if torch] == [["down"] * 6] * torches
    assert sum(map(bool, position["torch_tokens"])) == torches
    assert position["flames"] == [3] * players and len(position["stock"]) == 5 + 6 * torches


@pytest.mark.rule("fuego.torch.play")
def test_the_blue_five_on_the_torch_must_be_played():
    hand = "Y1 Y2 Y3 G1 G2 G3 R1 R2 R3"
    game = fuego(players=3, leader=1, trick="B3", hands=[hand], torches=["B5" + " down" * 6])
    assert legal(game) == {"B5"}
    assert game.why_not("play Y1").rule == "fuego.torch.play"


@pytest.mark.rule("fuego.torch.turn-up", "fuego.torch.tokens")
@pytest.mark.parametrize(
    ("torch", "face_up", "flames", "tokens"),
    [
        ("B5 down down down down down down", [1, 2], 3, 0),
        ("gone B5 B6 down down down down", [2], 3, 0),
        ("gone B5 gone down down down down", [3], 3, 1),
        ("gone gone gone B5 down down down", [4, 5], 5, 0),
        ("gone gone gone gone B5 B6 down", [5], 5, 0),
        ("gone gone gone gone B5 gone down", [6], 6, 0),
    ],
)
def test_playing_through_a_torch(torch, face_up, flames, tokens):
    game = fuego("B5", players=2, tricks_played=3, torches=[torch])
    assert [place for place, card in enumerate(at(game, "torches")[0]) if len(card) == 2] == face_up
    assert (at(game, "flames")[0], len(at(game, "tokens")[0])) == (flames, tokens)


@pytest.mark.rule("fuego.torch.safe", "fuego.two.steal")
def test_flames_on_a_torch_do_not_save_a_player():
    game = fuego("Y6", players=2, leader=1, trick="Y3 Y1 Y2", hands=["Y6 G1"], flames=[5, 1], white=0)
    assert (at(game, "flames"), at(game, "rounds")) == ([6, 0], [0])


@pytest.mark.rule("fuego.three.heat-start")
def test_who_starts_with_the_heat():
    assert at(fuego("white Cedar", players=3), "heat") == 2
    game = fuego("white Ash", players=3)
    assert (game.to_move, legal(game)) == (1, {"heat Birch", "heat Cedar"})


@pytest.mark.rule("fuego.three.order", "fuego.two.order")
@pytest.mark.parametrize(
    ("position", "order"),
    [
        ({"players": 3, "leader": 1, "heat": 2}, [1, 0, 2, 0]),
        ({"players": 3, "leader": 2, "heat": 2}, [2, 0, 1, 0]),
        ({"players": 3, "leader": 0, "heat": 2}, [0, 2, 0, 1]),
        ({"players": 3, "leader": 0, "heat": 1}, [0, 1, 0, 2]),
        ({"players": 2, "leader": 1}, [1, 0, 1, 0]),
    ],
)
def test_order_of_play(position, order):
    assert [fuego(trick=["Y1", "Y2", "Y3"][:n], **position).to_move for n in range(4)] == order


@pytest.mark.rule("fuego.three.team-steals", "fuego.three.solo-steals")
@pytest.mark.parametrize(
    ("card", "heat", "flames", "heat_after"),
    [("Y2", 1, [5, 3, 4], 2), ("Y6", 1, [7, 2, 3], 1), ("Y6", 2, [7, 3, 2], 2)],
)
def test_stealing_at_three(card, heat, flames, heat_after):
    white = 2 if heat == 1 else 1
    game = ash_plays_last("Y3 Y1 Y5", "Y2 Y6 G1", card, players=3, torches=[NO_TORCH], heat=heat, white=white)
    assert (at(game, "flames"), at(game, "heat")) == (flames, heat_after)


@pytest.mark.rule("fuego.caliente.use")
@pytest.mark.parametrize(("mode", "different"), [("each-round", True), ("random", False), ("bonfire", False)])
def test_a_caliente_card_for_the_game_or_for_each_round(mode, different):
    game = rulebook.new_game("fuego", seed=3, caliente=mode)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    cards = [str(event) for event in game.log(0) if event.rule == "fuego.caliente.use"]
    assert len(cards) == len(at(game, "rounds"))
    assert len(set(cards)) == (len(cards) if different else 1)


@pytest.mark.parametrize(
    ("card", "cards", "winner", "flames"),
    [
        ("cold-snap", "Y5 Y2 B1 Y8", 1, 2),
        ("first-spark", "G5 G2 G3 W5/G", 0, 2),
        ("bonfire", "Y8 Y1 Y2 Y3", 0, 1),
        ("wet-matches", "Y8 B8 G1 Y2", 0, 0),
        ("high-wind", "Y8 W1 Y2 Y3", 0, 2),
        ("embers", "Y8 Y1 B1 Y3", 0, 1),
    ],
)
def test_each_caliente_card(card, cards, winner, flames):
    trick = resolve_trick(cards.split(), caliente=card)
    assert (trick.winner, trick.flames) == (winner, flames)


def test_free_burn_lifts_following_suit():
    assert legal(fuego(leader=3, trick="Y6", hands=["Y2 B7"], caliente="free-burn")) == {"Y2", "B7"}


def test_a_sample_never_gives_a_player_a_suit_they_failed_to_follow():
    game = fuego("Y8, B1", hands=["Y8 G1 G2", "B1 B2 B3"])
    hands = [at(game.sample(0, seed), "hands")[1] for seed in range(40)]
    assert not any(card.startswith("Y") for hand in hands for card in hand)
    assert len({tuple(hand) for hand in hands}) > 20


def test_a_log_shows_only_the_seats_own_deal():
    game = rulebook.new_game("fuego", seed=1)
    deals = [event for event in game.log(2) if event.rule == "fuego.setup.deal"]
    assert ["cards" in event.facts for event in deals] == [False, False, True, False]
    assert cited(game.log(None)) == cited(game.log(2))


@pytest.mark.parametrize(
    ("position", "rule"),
    [
        ({"hands": ["Y1 Y2", "Y1 Y3"]}, "fuego.setup.deck"),
        ({"hands": ["Y1 Y2", "Y3"]}, "fuego.round.tricks"),
        ({"flames": [4, 3, 3, 3]}, "fuego.setup.flames"),
        ({"flames": [6, 0, 3, 3]}, "fuego.round.out"),
        ({"tokens": ["Y+1 B+1"]}, "fuego.token.limit"),
        ({"trick": "Y5 B1", "hands": ["G1", "Y2"]}, "fuego.trick.follow"),
        ({"players": 2, "torches": ["B5 B6 down down down down down"]}, "fuego.torch.turn-up"),
    ],
)
def test_an_impossible_position_names_its_rule(position, rule):
    with pytest.raises(rulebook.ImpossiblePosition) as raised:
        fuego(**position)
    assert raised.value.rule == rule


@pytest.mark.parametrize(
    "cards",
    ["Y1 Y2 Y3", "Y1 Y2 Y3 Y1/B", "Y1 Y2 Y3 Y9", "Y1 Y2 Y3 W6", "Y1 Y2 Y3 B4/Y/+1", "Y1 Y2 Y3 B4/W", None],
)
def test_resolve_trick_refuses_nonsense(cards):
    with pytest.raises(rulebook.RulebookError):
        resolve_trick(cards and cards.split())
