from collections import Counter

import pytest

import rulebook
from rulebook import blood_rage
from tests.blood_rage.staging import (
    SERPENT,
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
    sums,
)
from tests.kit import TESTS

COSTS = {
    0: "friggas-charm tyrs-domain tyrs-challenge friggas-protection friggas-domain dwarf-chieftain soldier-of-hel",
    1: "brothers-in-arms lokis-domain lokis-blessing thors-domain friggas-sacrifice tyrs-wrath dark-elf",
    2: "experts-in-arms masters-in-arms lokis-dragons fire-dragons eternal-dragons thors-glory "
    "friggas-succor odins-inspiration lokis-eminence tyrs-prowess odins-throne troll valkyrie",
    3: "lord-of-hammers lord-of-axes lord-of-spears thors-conquest lokis-wrath sea-serpent volur-witch",
    4: "fire-giant frost-giant",
}


@pytest.mark.parametrize("cost", COSTS)
def test_what_each_upgrade_costs(cost):
    for card in COSTS[cost].split():
        assert sheet(stage(clan(card), script=f"upgrade {card}"))["rage"] == 6 - cost, card


def test_each_monsters_strength():
    monsters = {
        "troll": 2,
        "dwarf-chieftain": 2,
        "valkyrie": 2,
        "dark-elf": 1,
        "fire-giant": 4,
        "frost-giant": 4,
        "soldier-of-hel": 3,
        "volur-witch": 3,
    }
    assert {monster: sum(sums(clan(Gimle=monster))) for monster in monsters} == monsters


def test_lord_of_hammers():
    game = stage(clan(upgrades="lord-of-hammers", Gimle="leader"), script="pillage Gimle", destroyed="Andlang")
    assert legal(game) == {"march leader Gimle Myrkulor", "march leader Gimle Yggdrasil", "decline"}
    game.play("march leader Gimle Yggdrasil")
    assert (sheet(game)["figures"], sheet(game)["rage"]) == ({"Yggdrasil": ["leader"]}, 6)


def test_lord_of_axes():
    assert steps(fight(clan(upgrades="lord-of-axes", Gimle="leader"), None, "raise horns")) == (1, 1, 3)


def test_lord_of_spears():
    assert steps(fight(clan(upgrades="lord-of-spears", Gimle="leader"), None)) == (2, 2, 3)
    assert steps(fight(clan(upgrades="lord-of-spears", Gimle="warrior", Horgr="leader"), None)) == (1, 1, 2)


@pytest.mark.rule("blood_rage.card.warriors")
def test_brothers_in_arms():
    assert sums(clan(upgrades="brothers-in-arms", Gimle="warrior " * 3)) == [3, 1]


def test_experts_in_arms():
    assert sums(clan(upgrades="experts-in-arms", Gimle="warrior " * 3)) == [2, 2, 2]
    assert sheet(stage(clan(upgrades="experts-in-arms"), script="invade warrior Gimle"))["rage"] == 4


@pytest.mark.rule("blood_rage.ruling.odd_warrior")
def test_masters_in_arms():
    assert sums(clan(upgrades="masters-in-arms", Gimle="warrior " * 3)) == [6, 2]
    assert sums(clan(upgrades="masters-in-arms", Gimle="warrior " * 4)) == [6, 6]


@pytest.mark.rule("blood_rage.card.dragons")
@pytest.mark.parametrize(("card", "glory"), [("lokis-dragons", 4), ("fire-dragons", 8), ("eternal-dragons", 12)])
def test_dragons(card, glory):
    game = fight(clan(upgrades=card, Gimle_Myrkulor="ship sea-serpent"), clan("tyrs-smite-1", Gimle="leader"))
    assert sheet(game)["glory"] == 2 * glory


@pytest.mark.rule("blood_rage.card.bonus")
@pytest.mark.parametrize(
    ("cards", "per_figure"),
    [("lokis-domain", 1), ("lokis-eminence", 2), ("lokis-wrath", 3), ("lokis-domain lokis-wrath", 4)],
)
def test_lokis_release_upgrades(cards, per_figure):
    game = stage(clan(upgrades=cards, valhalla="ship warrior"), script="continue", phase="valhalla")
    assert sheet(game)["glory"] == 2 * per_figure


def test_friggas_charm():
    assert sheet(stage(clan("thors-glory", "friggas-charm"), script="upgrade thors-glory"))["rage"] == 5
    assert sheet(stage(clan("tyrs-domain", "friggas-charm"), script="upgrade tyrs-domain"))["rage"] == 6


@pytest.mark.parametrize(("enemies", "glory"), [(1, 0), (2, 2), (3, 2)])
def test_thors_glory(enemies, glory):
    game = fight(clan("tyrs-bash", "thors-glory", Gimle="leader"), clan(Gimle="warrior " * enemies))
    assert sheet(game)["glory"] == 3 + glory


@pytest.mark.rule("blood_rage.card.extra_warrior")
def test_friggas_succor():
    game = stage(clan(upgrades="friggas-succor"), script="invade leader Gimle")
    assert legal(game) == {"invade warrior Gimle", "decline"}
    game.play("invade warrior Gimle")
    assert (sheet(game)["figures"], sheet(game)["rage"], game.to_move) == (
        {"Gimle": ["leader", "warrior"]},
        6,
        SERPENT,
    )


def test_lokis_blessing():
    game = fight(clan(upgrades="lokis-blessing", Gimle="warrior"), clan(Gimle="leader"), "invade warrior Gimle")
    assert (sheet(game)["figures"], sheet(game)["valhalla"], sheet(game)["rage"]) == (
        {"Gimle": ["warrior"]},
        ["warrior"],
        6,
    )


@pytest.mark.rule("blood_rage.ruling.triggers")
def test_what_sets_off_succor_and_thors_domain():
    both = "friggas-succor thors-domain"
    assert stage(clan(upgrades=both), script="invade ship Gimle-Myrkulor").to_move == SERPENT
    game = stage(clan("troll", both), script="upgrade troll; invade troll Gimle; invade warrior Gimle")
    assert legal(game) == {"pillage Gimle", "decline"}
    wolf = clan(upgrades="lokis-blessing thors-domain", Gimle="warrior")
    assert fight(wolf, clan(Gimle="leader"), "invade warrior Gimle").to_move == SERPENT


@pytest.mark.rule("blood_rage.card.boost", "blood_rage.ruling.boost")
@pytest.mark.parametrize(("cards", "bonus"), [("tyrs-domain", 3), ("tyrs-wrath", 5), ("tyrs-domain tyrs-wrath", 5)])
def test_tyrs_quest_upgrades(cards, bonus):
    sides = clan("alfheim-1", cards, Gimle="warrior"), clan(Gimle="leader")
    assert strengths(fight(*sides, "boost")) == [1 + bonus, 3]
    assert strengths(fight(*sides, "decline")) == [1, 3]


def test_sight_copies_a_quest_at_the_better_value_only():
    game = fight(clan("alfheim-1", "tyrs-domain tyrs-wrath", Gimle="warrior"), clan("heimdalls-sight", Gimle="leader"))
    assert "blood_rage.ruling.boost" in [event.rule for event in game.play("boost")]
    assert strengths(game) == [1 + 5, 3 + 5]


def test_only_lokis_and_tyrs_upgrades_can_be_held_alike():
    cards = {card for age in (1, 2, 3) for card in blood_rage.deck(age) if card.slot in ("clan", "monster")}
    effects = Counter(card.effect for card in cards)
    assert {effect for effect in effects if effects[effect] > 1} == {"release_glory", "boost", "invade_free"}


def test_a_released_save_keeps_the_battle_that_it_won_with_both_of_tyrs_upgrades():
    game = rulebook.load(TESTS / "saves" / "more" / "blood-rage-tyr.json")
    assert game.notice is None and strengths(game) == [1 + 8, 3 + 4] and sheet(game)["glory"] == 3
    for _ in range(5):
        game.undo()
    play(game, "pillage Gimle; play alfheim-1; play tyrs-crush-3; boost")
    assert strengths(game) == [1 + 5, 3 + 4]


def test_odins_inspiration():
    game = stage(
        clan(upgrades="odins-inspiration", Gimle="warrior leader"),
        script="continue",
        phase="ragnarok",
        doom="Gimle",
    )
    assert sheet(game)["glory"] == 12


@pytest.mark.rule("blood_rage.card.actions")
def test_tyrs_challenge():
    wolf = clan(upgrades="tyrs-challenge", Gimle="warrior")
    game = stage(wolf, script="challenge Gimle", pillaged="Gimle", tokens={"Gimle": "glory"})
    assert (sheet(game)["rage"], sheet(game)["glory"], game.position()["pillaged"]) == (4, 5, ["Gimle"])
    assert refusal(stage(wolf | {"rage": 1}, pillaged="Gimle"), "challenge Gimle") == "card.actions"


@pytest.mark.rule("blood_rage.card.escape")
def test_friggas_protection():
    game = fight(
        clan(upgrades="friggas-protection", rage=1, Gimle="leader warrior"),
        clan("tyrs-smite-1", Gimle="leader"),
        "save",
    )
    assert (sheet(game)["figures"], sheet(game)["valhalla"], sheet(game)["rage"]) == (
        {"Gimle": ["leader"]},
        ["warrior"],
        0,
    )


@pytest.mark.rule("blood_rage.ruling.protection")
def test_protection_does_not_stop_ragnarok():
    game = stage(clan(upgrades="friggas-protection", Gimle="leader"), script="continue", phase="ragnarok", doom="Gimle")
    assert (sheet(game)["figures"], sheet(game)["glory"]) == ({}, 3)


@pytest.mark.rule("blood_rage.card.prowess")
def test_tyrs_prowess():
    wolf = clan("tyrs-bash", "tyrs-prowess", rage=1, Gimle="leader")
    game = fight(wolf, clan(Gimle="warrior"), "keep tyrs-bash")
    assert (sheet(game)["hand"], sheet(game)["rage"]) == (["tyrs-bash"], 0)
    assert fight(wolf, clan("lokis-trickery", Gimle="warrior")).position()["discards"] == ["tyrs-bash"]


def test_thors_domain():
    game = stage(clan(upgrades="thors-domain"), script="invade leader Gimle; pillage Gimle", tokens={"Gimle": "glory"})
    assert (sheet(game)["rage"], sheet(game)["glory"], game.to_move) == (4, 5, SERPENT)
    assert stage(clan(upgrades="thors-domain"), script="invade leader Gimle", pillaged="Gimle").to_move == SERPENT


def test_friggas_domain():
    game = stage(clan(upgrades="friggas-domain", valhalla="frost-giant"), script="revive frost-giant Gimle")
    assert (sheet(game)["rage"], sheet(game)["valhalla"], sheet(game)["figures"]) == (
        5,
        [],
        {"Gimle": ["frost-giant"]},
    )


def test_odins_throne():
    game = stage(clan(upgrades="odins-throne", quests="alfheim-3", Gimle="warrior"), script="continue", phase="quest")
    assert sheet(game)["glory"] == 18


def test_thors_conquest():
    game = stage(
        clan(upgrades="thors-conquest", Gimle="warrior", Gimle_Myrkulor="ship", valhalla="leader"),
        script="continue",
        phase="valhalla",
    )
    assert sheet(game)["glory"] == 6


def test_friggas_sacrifice():
    wolf = clan(upgrades="friggas-sacrifice friggas-protection", Gimle="warrior leader", Horgr="warrior")
    game = stage(wolf, script="sacrifice warrior Horgr; sacrifice warrior Gimle; raise axes")
    assert (sheet(game)["valhalla"], steps(game), sheet(game)["rage"]) == (
        ["warrior", "warrior"],
        (1, 2, 1),
        6,
    )
    assert (
        refusal(stage(clan(upgrades="friggas-sacrifice", Gimle="leader")), "sacrifice leader Gimle") == "card.actions"
    )


@pytest.mark.rule("blood_rage.card.arrival")
def test_troll():
    serpent = clan(Gimle="leader warrior warrior")
    game = stage(clan(upgrades="troll", Gimle="warrior"), serpent, "invade troll Gimle")
    assert each(game, "valhalla") == ([], ["warrior", "warrior"])
    assert each(stage(clan(Horgr="troll"), serpent, "march troll Horgr Gimle"), "valhalla") == ([], [])


def test_fire_giant():
    game = stage(
        clan(upgrades="fire-giant"),
        clan(Gimle="leader troll", Gimle_Myrkulor="ship sea-serpent"),
        "invade fire-giant Gimle",
    )
    assert sheet(game, SERPENT)["valhalla"] == ["leader", "ship"]


@pytest.mark.rule("blood_rage.ruling.arrival")
def test_a_troll_needs_an_empty_village():
    assert (
        refusal(stage(clan(upgrades="troll"), clan(Andlang="warrior " * 3)), "invade troll Andlang")
        == "invade.villages"
    )


@pytest.mark.parametrize("monster", ["dwarf-chieftain", "soldier-of-hel"])
def test_monsters_that_invade_free(monster):
    assert sheet(stage(clan(upgrades=monster), script=f"invade {monster} Gimle"))["rage"] == 6


def test_sea_serpent():
    assert refusal(stage(clan(upgrades="sea-serpent")), "invade sea-serpent Gimle") == "invade.fjord"
    assert sums(clan(Gimle_Myrkulor="sea-serpent")) == sums(clan(Gimle_Myrkulor="sea-serpent"), "Myrkulor") == [3]


def test_valkyrie():
    assert sheet(fight(clan("tyrs-bash", Gimle="valkyrie"), clan(Gimle="warrior warrior")))["glory"] == 3 + 4
    assert sheet(fight(clan(Gimle="valkyrie"), clan(Gimle="warrior warrior")))["glory"] == 4
    assert sheet(fight(clan(Gimle="leader", Horgr="valkyrie"), clan(Gimle="warrior")))["glory"] == 3


@pytest.mark.rule("blood_rage.card.elf", "blood_rage.ruling.elf")
def test_dark_elf():
    game = stage(clan(upgrades="dark-elf friggas-succor"), script="invade dark-elf Yggdrasil")
    assert (sheet(game)["rage"], game.to_move) == (5, SERPENT)
    assert sums(clan(Yggdrasil="dark-elf"), "Yggdrasil") == [3]


def test_frost_giant():
    assert sheet(fight(clan(Gimle="frost-giant"), None, token="glory"))["glory"] == 10
    assert steps(stage(clan(Yggdrasil="frost-giant"), script="pillage Yggdrasil")) == (3, 3, 3)


def test_volur_witch():
    game = fight(clan(Gimle="volur-witch"), clan(Gimle="leader warrior"), "flee")
    assert sheet(game)["figures"] == {"Yggdrasil": ["volur-witch"]}
    game = stage(clan(Yggdrasil="volur-witch"), clan(Yggdrasil="leader warrior"), "pillage Yggdrasil")
    assert sheet(game)["valhalla"] == ["volur-witch"]


@pytest.mark.rule("blood_rage.ruling.witch")
@pytest.mark.parametrize(
    ("move", "glory", "figures"), [("flee", 0, {"Yggdrasil": ["volur-witch"]}), ("decline", 4, {})]
)
def test_the_witch_may_flee_ragnarok_for_no_glory(move, glory, figures):
    game = stage(clan(Gimle="volur-witch"), script=move, phase="ragnarok", doom="Gimle")
    assert (sheet(game)["glory"], sheet(game)["figures"]) == (glory, figures)
