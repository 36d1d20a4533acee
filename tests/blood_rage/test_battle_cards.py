import pytest

from tests.blood_rage.staging import (
    SERPENT,
    clan,
    each,
    fight,
    legal,
    sheet,
    stage,
    steps,
    strengths,
)


def weak(hand="", **keys):
    return clan(hand, Gimle="warrior", **keys)


def strong(hand="", **keys):
    return clan(hand, Gimle="leader warrior", **keys)


@pytest.mark.parametrize(
    ("card", "bonus"),
    [
        ("tyrs-bash", 2),
        ("tyrs-smash-1", 3),
        ("tyrs-smash-2", 3),
        ("tyrs-crush-1", 4),
        ("tyrs-crush-2", 4),
        ("tyrs-crush-3", 4),
        ("tyrs-smite-1", 5),
        ("tyrs-smite-2", 5),
        ("tyrs-smite-3", 5),
        ("tyrs-rage-2", 6),
        ("tyrs-rage-3", 6),
    ],
)
def test_tyrs_cards(card, bonus):
    assert strengths(fight(weak(card), weak())) == [1 + bonus, 1]


@pytest.mark.rule("blood_rage.card.loki")
def test_lokis_trickery():
    assert each(fight(weak("lokis-trickery"), strong()), "rage") == (7, 5)
    assert each(fight(strong("lokis-trickery"), weak()), "rage") == (6, 6)


def test_lokis_backstab():
    assert each(fight(weak("lokis-backstab"), strong(glory=10)), "glory") == (2, 11)


def test_lokis_poison():
    game = fight(weak("lokis-poison"), strong("thors-hammer", upgrades="tyrs-prowess"))
    assert (each(game, "hand"), each(game, "glory")) == ((["lokis-poison", "thors-hammer"], []), (0, 6))


@pytest.mark.rule("blood_rage.ruling.loki")
def test_loki_takes_nothing_in_a_tie_and_no_more_than_there_is():
    assert each(fight(weak("lokis-trickery"), weak()), "rage") == (6, 6)
    assert each(fight(weak("lokis-trickery"), strong(rage=0)), "rage") == (6, 0)
    assert each(fight(weak("lokis-backstab"), strong(glory=1)), "glory") == (1, 3)


@pytest.mark.rule("blood_rage.card.win")
def test_thors_hammer():
    assert sheet(fight(weak("thors-hammer"), weak()))["glory"] == 3 + 3
    assert sheet(fight(weak("thors-hammer"), strong()))["glory"] == 0


def test_thors_oath():
    assert steps(fight(weak(), weak("thors-oath"), "raise rage"), SERPENT) == (2, 1, 1)


def test_thors_ascension():
    game = fight(weak("thors-ascension", rage=12), weak())
    assert (sheet(game)["rage"], sheet(game)["glory"]) == (15, 6)


def test_thors_primacy():
    game = fight(strong("thors-primacy"), weak("odins-tide"))
    assert (strengths(game), sheet(game)["valhalla"]) == ([7, 2], [])


@pytest.mark.rule("blood_rage.card.sight")
def test_heimdalls_sight():
    assert strengths(fight(weak("heimdalls-sight"), weak("tyrs-bash"), raven=weak("tyrs-smite-1"))) == [
        6,
        3,
        6,
    ]
    assert strengths(fight(weak("heimdalls-sight"), weak("thors-primacy"))) == [1, 4]


@pytest.mark.rule("blood_rage.ruling.late")
def test_sight_copies_a_late_card_and_primacy_does_not_stop_one():
    assert strengths(fight(weak("heimdalls-sight"), weak("troll heimdalls-gaze"), "play heimdalls-gaze")) == [
        4,
        4,
    ]
    serpent = weak("alfheim-1 heimdalls-gaze", upgrades="tyrs-domain")
    assert strengths(fight(weak("thors-primacy"), serpent, "boost; play heimdalls-gaze")) == [4, 7]


@pytest.mark.parametrize(("card", "bonus"), [("heimdalls-eye", 2), ("heimdalls-gaze", 3)])
def test_heimdalls_late_cards(card, bonus):
    assert strengths(fight(weak(f"troll {card}"), weak(), f"play {card}")) == [1 + bonus, 1]
    assert strengths(fight(weak(card), weak())) == [1 + bonus, 1]


@pytest.mark.rule("blood_rage.card.watch")
@pytest.mark.parametrize("card", ["heimdalls-watch-2", "heimdalls-watch-3"])
def test_heimdalls_watch(card):
    game = fight(weak(f"{card} tyrs-bash"), strong("odins-tide"), "play tyrs-bash")
    assert (strengths(game), each(game, "glory"), each(game, "hand")) == ([3, 4], (1, 3), (["tyrs-bash"], []))


@pytest.mark.rule("blood_rage.ruling.watch")
def test_only_the_first_of_two_watches_acts():
    game = fight(weak("heimdalls-watch-3"), weak("heimdalls-watch-2"), raven=weak("tyrs-rage-2"))
    assert each(game, "glory") == (6, 0)


@pytest.mark.rule("blood_rage.card.destroy")
def test_odins_smite():
    game = fight(weak("odins-smite"), weak("tyrs-smite-1"), raven=clan(Gimle="warrior warrior"))
    assert (strengths(game), sheet(game, SERPENT)["glory"]) == ([2, 5, 1], 3)


def test_odins_tide():
    game = fight(strong("odins-tide"), strong(Gimle_Myrkulor="ship"), "spare leader Gimle; spare ship Gimle-Myrkulor")
    assert (strengths(game), sheet(game)["valhalla"]) == ([4, 2], ["warrior"])


@pytest.mark.rule("blood_rage.card.slain")
def test_odins_judgement():
    assert sheet(fight(strong("odins-judgement"), weak("odins-smite")))["glory"] == 2 * 2 + 3
    assert sheet(fight(weak("odins-judgement"), strong()))["glory"] == 2


@pytest.mark.rule("blood_rage.card.plunder")
def test_friggas_grace():
    game = fight(weak("friggas-grace"), weak())
    assert legal(game) == {"raise rage", "raise axes"}
    game.play("raise axes")
    assert (steps(game), sheet(game)["glory"]) == ((1, 2, 2), 4)
    assert len(legal(fight(weak("friggas-grace"), weak(), token="glory"))) == 3
    assert steps(fight(weak(), weak("friggas-grace")), SERPENT) == (1, 1, 1)


@pytest.mark.parametrize("age", [1, 2, 3])
@pytest.mark.parametrize(
    ("quest", "province", "glory"),
    [
        ("alfheim", "Andlang", (5, 7, 9)),
        ("jotunheim", "Horgr", (5, 7, 9)),
        ("manheim", "Elvagar", (5, 7, 9)),
        ("yggdrasil", "Yggdrasil", (6, 8, 10)),
    ],
)
def test_region_quests(age, quest, province, glory):
    for place, paid in ((province, glory[age - 1]), ("Gimle" if quest != "alfheim" else "Utgard", 0)):
        game = stage(clan(quests=f"{quest}-{age}", **{place: "warrior"}), script="continue", phase="quest")
        assert sheet(game)["glory"] == paid


@pytest.mark.rule("blood_rage.quest.valhalla")
@pytest.mark.parametrize(("age", "glory"), [(1, 6), (2, 8), (3, 11)])
def test_glorious_death(age, glory):
    for dead, paid in ((4, glory), (3, 0)):
        game = stage(clan(quests=f"glorious-death-{age}", valhalla="warrior " * dead), script="continue", phase="quest")
        assert sheet(game)["glory"] == paid
