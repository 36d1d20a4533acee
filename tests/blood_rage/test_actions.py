from random import Random

import pytest

import rulebook
from tests import kit
from tests.blood_rage.staging import SERPENT, WOLF, clan, each, legal, refusal, sheet, stage


@pytest.mark.rule("blood_rage.action.turn", "blood_rage.invade.cost")
@pytest.mark.parametrize(("move", "cost"), [("warrior Gimle", 1), ("ship Gimle-Myrkulor", 2), ("leader Gimle", 0)])
def test_invading_costs_strength_and_ends_the_turn(move, cost):
    game = stage(script=f"invade {move}")
    figure, place = move.split()
    assert (sheet(game)["rage"], sheet(game)["figures"], game.to_move) == (
        6 - cost,
        {place: [figure]},
        SERPENT,
    )


def test_an_invader_must_be_affordable_and_in_reserve():
    game = stage(clan(rage=1, Gimle="leader", valhalla="warrior " * 8))
    assert refusal(game, "invade ship Gimle-Myrkulor") == refusal(game, "invade leader Horgr") == "invade.cost"
    assert refusal(game, "invade warrior Horgr") == "valhalla.release"


@pytest.mark.rule("blood_rage.action.no_rage")
def test_the_last_rage_spent_strands_a_quest():
    game = stage(clan("alfheim-1", rage=1), script="invade warrior Gimle; invade leader Horgr", players=2)
    assert game.to_move == SERPENT
    assert refusal(stage(clan("alfheim-1", rage=0)), "quest alfheim-1") == "action.no_rage"


@pytest.mark.rule("blood_rage.action.pass", "blood_rage.action.end")
def test_passing_drops_rage_and_the_phase_ends_with_the_last():
    game = stage(clan("troll tyrs-bash"), script="pass", players=2)
    assert (each(game, "rage"), game.phase) == ((0, 6), "action")
    game.play("pass")
    assert game.phase == "discard"


@pytest.mark.rule("blood_rage.action.end")
def test_the_last_pillage_ends_the_phase_at_once():
    others = "Myrkulor Elvagar Angerboda Muspelheim Horgr Utgard Yggdrasil"
    game = stage(clan("troll tyrs-bash", Gimle="leader"), script="pillage Gimle", pillaged=others, destroyed="Andlang")
    assert (game.phase, each(game, "rage")) == ("discard", (6, 6))


@pytest.mark.rule("blood_rage.ruling.regain")
def test_a_clan_that_passed_acts_again_with_stolen_rage():
    wolf, serpent = clan("lokis-trickery", Gimle="warrior"), clan(Gimle="leader")
    game = stage(wolf, serpent, "pass; pillage Gimle; play lokis-trickery", players=2)
    assert (game.to_move, each(game, "rage")) == (WOLF, (1, 5))


@pytest.mark.rule(
    "blood_rage.invade.villages",
    "blood_rage.invade.fjord",
    "blood_rage.invade.yggdrasil",
    "blood_rage.ruling.dead_fjord",
    "blood_rage.setup.ruins",
)
def test_where_figures_may_invade():
    game = stage(
        clan(),
        clan(Andlang="warrior warrior leader", Utgard_Andlang="ship"),
        destroyed="Elvagar Angerboda Horgr",
    )
    assert refusal(game, "invade warrior Andlang") == "invade.villages"
    assert refusal(game, "invade warrior Utgard-Andlang") == refusal(game, "invade ship Gimle") == "invade.fjord"
    assert refusal(game, "invade leader Yggdrasil") == "invade.yggdrasil"
    assert refusal(game, "invade warrior Horgr") == "setup.ruins"
    assert refusal(game, "invade ship Elvagar-Angerboda") == "ruling.dead_fjord"
    assert {"invade ship Utgard-Andlang", "invade ship Muspelheim-Horgr"} <= legal(game)


@pytest.mark.rule("blood_rage.invade.horns", "blood_rage.invade.upgraded")
def test_horns_count_the_board_and_bind_free_invasions():
    full = clan("troll", Gimle="warrior warrior warrior", Gimle_Myrkulor="ship")
    assert refusal(stage(full), "invade leader Horgr") == "invade.horns"
    assert stage(full, script="upgrade troll").to_move == SERPENT
    assert "invade leader Horgr" in legal(stage(full | {"steps": {"horns": 2}}))
    assert "invade leader Horgr" in legal(stage(clan(valhalla="warrior " * 5)))


@pytest.mark.rule("blood_rage.march.move")
def test_a_march_takes_any_figures_anywhere_for_one_rage():
    game = stage(clan(Gimle="leader warrior warrior"), script="march leader Gimle Horgr; bring warrior; decline")
    assert (sheet(game)["rage"], sheet(game)["figures"]) == (
        5,
        {"Gimle": ["warrior"], "Horgr": ["leader", "warrior"]},
    )


def test_a_march_stops_when_the_villages_are_full():
    game = stage(clan(Gimle="leader warrior"), clan(Utgard="warrior warrior"), "march leader Gimle Utgard")
    assert (game.to_move, sheet(game)["figures"]["Gimle"]) == (SERPENT, ["warrior"])


@pytest.mark.rule("blood_rage.march.ships")
def test_a_ship_cannot_march():
    game = stage(clan(Gimle_Myrkulor="ship"))
    assert refusal(game, "march ship Gimle-Myrkulor Utgard-Andlang") == "march.ships"


@pytest.mark.rule("blood_rage.upgrade.play", "blood_rage.upgrade.invade")
def test_upgrading_the_ship_first_saves_two_rage():
    game = stage(clan("lokis-dragons"), script="upgrade lokis-dragons; invade ship Gimle-Myrkulor")
    assert (sheet(game)["rage"], sheet(game)["upgrades"]) == (4, ["lokis-dragons"])
    assert sheet(game)["figures"] == {"Gimle-Myrkulor": ["ship"]}
    assert refusal(stage(clan("lokis-dragons", rage=1)), "upgrade lokis-dragons") == "upgrade.play"
    assert stage(clan("lokis-dragons", valhalla="ship"), script="upgrade lokis-dragons").to_move == SERPENT


@pytest.mark.rule("blood_rage.upgrade.slots", "blood_rage.ruling.replace")
def test_full_slots_need_a_discard():
    game = stage(clan("thors-glory troll", "lokis-domain friggas-charm tyrs-domain dwarf-chieftain"))
    assert (
        refusal(game, "upgrade thors-glory") == refusal(game, "upgrade thors-glory dwarf-chieftain") == "upgrade.slots"
    )
    game.play("upgrade thors-glory friggas-charm")
    assert (sheet(game)["rage"], game.position()["discards"]) == (5, ["friggas-charm"])
    game = stage(clan("experts-in-arms", "brothers-in-arms"), script="upgrade experts-in-arms brothers-in-arms")
    assert sheet(game)["upgrades"] == ["experts-in-arms"]


@pytest.mark.rule("blood_rage.upgrade.slots")
def test_an_upgrade_may_replace_another_beside_an_empty_slot():
    wolf = clan("troll", "lokis-domain", Gimle="dwarf-chieftain")
    assert {move for move in legal(stage(wolf)) if move.startswith("upgrade")} == {
        "upgrade troll",
        "upgrade troll dwarf-chieftain",
    }
    swapped = sheet(stage(wolf, script="upgrade troll dwarf-chieftain"))
    assert (swapped["upgrades"], swapped["figures"]) == (["lokis-domain", "troll"], {})
    assert len(sheet(stage(wolf, script="upgrade troll"))["upgrades"]) == 3


def test_a_battle_card_is_not_an_action():
    assert refusal(stage(clan("tyrs-bash")), "play tyrs-bash") == "battle.card"


@pytest.mark.rule("blood_rage.upgrade.monster")
@pytest.mark.parametrize("where", ["Gimle", "valhalla"])
def test_a_replaced_monster_leaves(where):
    game = stage(clan("valkyrie", "dwarf-chieftain", **{where: "troll"}), script="upgrade valkyrie troll; decline")
    assert (sheet(game)["figures"], sheet(game)["valhalla"]) == ({}, [])


@pytest.mark.rule("blood_rage.quest.commit")
def test_a_quest_is_free():
    game = stage(clan("alfheim-1 troll"))
    assert refusal(game, "quest troll") == refusal(game, "quest manheim-1") == "quest.commit"
    game.play("quest alfheim-1")
    assert (sheet(game)["rage"], sheet(game)["quests"]) == (6, ["alfheim-1"])


def test_every_refused_action_has_a_reason_of_its_own():
    rng = Random(5)
    game = rulebook.new_game("blood-rage", 4, seed=5)
    for moment in kit.random_play(game, rng):
        if moment.state.step == "action":
            for move in kit.near_misses(moment, rng):
                if move.verb in ("invade", "march", "upgrade", "quest", "pillage") and (why := moment.why_not(move)):
                    assert why.rule != "blood_rage.action.turn", move
