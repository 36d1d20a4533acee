import pytest

from tests.blood_rage.staging import (
    RAVEN,
    SERPENT,
    WOLF,
    clan,
    each,
    fight,
    legal,
    play,
    refusal,
    sheet,
    stage,
    steps,
    strengths,
)


@pytest.mark.rule("blood_rage.pillage.start")
def test_a_pillage_needs_a_figure_and_a_face_up_token():
    game = stage(clan(Gimle_Myrkulor="ship", Horgr="leader"), pillaged="Horgr")
    assert {move for move in legal(game) if "pillage" in move} == {"pillage Gimle", "pillage Myrkulor"}
    assert refusal(game, "pillage Horgr") == refusal(game, "pillage Utgard") == "pillage.start"


@pytest.mark.rule("blood_rage.pillage.call")
def test_the_call_of_the_video_in_which_raven_declines_and_then_joins():
    wolf = clan(rage=0, Andlang="warrior warrior", Horgr="leader", Utgard_Andlang="ship")
    game = stage(wolf, raven=clan(Gimle="warrior", Yggdrasil="leader"), turn="Raven", script="pillage Gimle")
    assert (game.to_move, legal(game)) == (WOLF, {"join warrior Andlang", "decline"})
    assert refusal(game, "join leader Horgr") == "pillage.call"
    assert refusal(game, "join ship Utgard-Andlang") == "march.ships"
    play(game, "join warrior Andlang; decline; join warrior Andlang; join leader Yggdrasil")
    assert strengths(game) == [4, 2]
    assert sheet(game, RAVEN)["rage"] == 6


def test_the_call_stops_at_full_villages_and_yggdrasil_never_fills():
    game = stage(clan(Andlang="leader warrior"), clan(Gimle="warrior leader"), "pillage Andlang; join warrior Gimle")
    assert strengths(game) == [4, 1]
    crowd = "warrior warrior warrior leader"
    game = stage(clan(Yggdrasil=crowd), clan(Horgr="leader"), "pillage Yggdrasil", raven=clan(Yggdrasil=crowd))
    assert "join leader Horgr" in legal(game)


@pytest.mark.rule("blood_rage.pillage.uncontested", "blood_rage.pillage.reward", "blood_rage.stats.raise")
@pytest.mark.parametrize(
    ("token", "after", "glory"),
    [("rage", (2, 1, 1), 0), ("axes", (1, 2, 1), 0), ("horns", (1, 1, 2), 0), ("glory", (1, 1, 1), 5)],
)
def test_an_unopposed_pillage_pays_only_its_token(token, after, glory):
    game = stage(clan("tyrs-bash", Gimle="warrior"), script="pillage Gimle", tokens={"Gimle": token})
    assert (steps(game), sheet(game)["glory"], sheet(game)["hand"]) == (after, glory, ["tyrs-bash"])
    assert game.position()["pillaged"] == ["Gimle"]


@pytest.mark.rule("blood_rage.stats.raise")
def test_yggdrasil_raises_every_stat_but_not_past_the_top():
    game = stage(clan(Yggdrasil="warrior", steps={"axes": 6}), script="pillage Yggdrasil")
    assert steps(game) == (2, 6, 2)


@pytest.mark.rule(
    "blood_rage.battle.strength",
    "blood_rage.battle.losers",
    "blood_rage.battle.cards",
    "blood_rage.battle.glory",
    "blood_rage.pillage.reward",
)
def test_the_six_against_seven_of_the_video():
    wolf = clan("thors-hammer", Gimle="leader warrior warrior")
    game = fight(wolf, clan("tyrs-smash-1", Gimle="warrior warrior", Gimle_Myrkulor="ship"))
    assert strengths(game) == [6, 7]
    assert each(game, "valhalla") == (["leader", "warrior", "warrior"], [])
    assert (each(game, "hand"), each(game, "glory")) == ((["thors-hammer"], []), (0, 3))
    assert (steps(game), steps(game, SERPENT), game.position()["pillaged"]) == ((1, 1, 1), (1, 1, 1), [])


@pytest.mark.rule("blood_rage.pillage.timing")
def test_an_axes_reward_counts_at_once_but_a_rage_reward_does_not():
    sides = clan(Gimle="leader"), clan(Gimle="warrior")
    assert sheet(fight(*sides, token="axes"))["glory"] == 4
    assert sheet(fight(*sides, token="rage"))["rage"] == 6


@pytest.mark.rule("blood_rage.battle.tie")
def test_a_tie_destroys_everyone():
    game = fight(clan("tyrs-bash", Gimle="warrior"), clan("troll", Gimle="leader"), raven=clan(Gimle_Myrkulor="ship"))
    assert [sheet(game, seat)["valhalla"] for seat in range(3)] == [["warrior"], ["leader"], ["ship"]]
    assert (each(game, "hand"), each(game, "glory")) == ((["tyrs-bash"], ["troll"]), (0, 0))
    assert game.position()["pillaged"] == []


@pytest.mark.rule("blood_rage.battle.card")
def test_a_card_is_compulsory_and_a_winning_bluff_is_lost():
    game = stage(clan("troll", Gimle="leader"), clan(Gimle="warrior"), "pillage Gimle")
    assert refusal(game, "decline") == "battle.card"
    game.play("play troll")
    assert (strengths(game), game.position()["discards"]) == ([3, 1], ["troll"])


@pytest.mark.rule("blood_rage.battle.order")
def test_primacy_cancels_the_watch_as_in_the_video():
    game = fight(clan("heimdalls-watch-3", Gimle="leader"), clan("thors-primacy", Gimle="warrior"))
    assert (strengths(game), each(game, "glory")) == ([3, 4], (0, 3))


@pytest.mark.rule("blood_rage.battle.late")
def test_late_cards_go_round_from_the_pillager_until_all_pass():
    wolf, serpent = (
        clan("troll heimdalls-eye", Gimle="leader"),
        clan("tyrs-bash heimdalls-eye heimdalls-eye valkyrie", Gimle="warrior"),
    )
    game = fight(wolf, serpent, "decline")
    assert refusal(game, "play valkyrie") == "battle.late"
    play(game, "play heimdalls-eye; play heimdalls-eye; play heimdalls-eye")
    assert strengths(game) == [5, 7]
    assert each(game, "hand") == (["heimdalls-eye", "troll"], ["valkyrie"])


@pytest.mark.rule("blood_rage.ruling.sequence")
def test_win_and_loss_effects_come_before_battle_glory():
    game = fight(clan("thors-oath", Gimle="leader"), clan("lokis-backstab", Gimle="warrior"), "raise axes")
    assert each(game, "glory") == (4, 0)
