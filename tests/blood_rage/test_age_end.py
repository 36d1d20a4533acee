import itertools

import pytest

import rulebook
from tests.blood_rage.staging import clan, each, legal, play, sheet, stage, steps


@pytest.mark.rule("blood_rage.discard.keep")
def test_one_card_is_kept_except_in_the_last_age():
    assert sheet(stage(clan("troll tyrs-bash alfheim-1"), script="keep troll", phase="discard"))["hand"] == ["troll"]
    assert sheet(stage(clan("troll tyrs-bash"), script="continue", phase="discard", age=3))["hand"] == []


@pytest.mark.rule("blood_rage.quest.region", "blood_rage.quest.reward")
@pytest.mark.parametrize(("rival", "glory"), [("warrior warrior", 5), ("leader", 0)])
def test_the_quest_of_the_video_three_beats_two_but_not_three(rival, glory):
    game = stage(
        clan(quests="alfheim-1", Gimle="warrior", Gimle_Myrkulor="ship"),
        clan(Gimle=rival),
        "continue",
        phase="quest",
    )
    assert sheet(game)["glory"] == glory
    assert ("raise horns" in legal(game)) == bool(glory)


def test_a_ship_wins_no_quest_in_a_destroyed_province():
    game = stage(clan(quests="alfheim-1", Gimle_Myrkulor="ship"), script="continue", phase="quest", destroyed="Gimle")
    assert sheet(game)["glory"] == 0


@pytest.mark.rule("blood_rage.quest.each")
def test_duplicate_quests_both_pay_and_the_step_is_optional():
    game = stage(
        clan(quests="alfheim-1 alfheim-1", Gimle="warrior"),
        script="continue; raise axes; decline",
        phase="quest",
    )
    assert (sheet(game)["glory"], steps(game)) == (10, (1, 2, 1))


@pytest.mark.rule("blood_rage.ragnarok.destroy", "blood_rage.ragnarok.glory", "blood_rage.setup.doom")
@pytest.mark.parametrize(("age", "per_figure"), [(1, 2), (2, 3), (3, 4)])
def test_ragnarok(age, per_figure):
    wolf, serpent = clan(Gimle="leader warrior", Myrkulor="warrior"), clan(Gimle_Myrkulor="ship")
    game = stage(wolf, serpent, "continue", phase="ragnarok", age=age, doom="Gimle")
    assert each(game, "glory") == (2 * per_figure, per_figure)
    assert each(game, "figures") == ({"Myrkulor": ["warrior"]}, {})
    position = game.position()
    assert position["destroyed"] == ["Gimle"] and "Gimle" not in position["tokens"]
    assert len(position["doom"]) == 3 - age


@pytest.mark.rule("blood_rage.valhalla.release", "blood_rage.age.end")
def test_a_new_age():
    game = stage(clan(valhalla="troll leader", Horgr="warrior"), phase="valhalla", pillaged="Horgr", first="Bear")
    tokens = game.position()["tokens"]
    play(game, "continue")
    position = game.position()
    assert (position["age"], position["first"], position["pillaged"], position["tokens"]) == (
        2,
        "Wolf",
        [],
        tokens,
    )
    assert (sheet(game)["valhalla"], sheet(game)["figures"], sheet(game)["upgrades"]) == (
        [],
        {"Horgr": ["warrior"]},
        ["troll"],
    )


@pytest.mark.rule("blood_rage.end.stats", "blood_rage.end.winner")
@pytest.mark.parametrize(("rival", "winners"), [(39, (0,)), (40, (0, 1)), (41, (1,))])
def test_end_bonuses_and_shared_victory(rival, winners):
    wolf, serpent = clan(steps={"rage": 4, "axes": 5, "horns": 6}), clan(glory=rival, steps={"axes": 3})
    game = stage(wolf, serpent, "continue", phase="valhalla", age=3)
    assert (each(game, "glory"), game.winners) == ((40, rival), winners)


@pytest.mark.rule("blood_rage.age.phases")
def test_three_ages_run_in_order():
    game = rulebook.new_game("blood-rage", 2, seed=2)
    while not game.is_over:
        game.play(game.legal_moves()[-1])
    marks = ["age.phases", "action.end", "discard.keep", "ragnarok.destroy"]
    seen = [event.rule.removeprefix("blood_rage.") for event in game.open_log()]
    assert [rule for rule, after in itertools.pairwise(seen) if rule in marks and rule != after] == marks * 3
