"""The features count what a player would count, and a guess at the secrets fits what the viewer knows."""

from random import Random

import pytest

import rulebook
from rulebook.blood_rage.engine import ENGINE
from rulebook.blood_rage.study.features import EVALUATION, FEATURES, measure
from tests.blood_rage.staging import clan, stage


def features(game, seat=0):
    return {feature.name: value for feature, value in zip(FEATURES, measure(game.state, seat), strict=True)}


def test_features_of_a_position_counted_by_hand():
    wolf = clan(
        "tyrs-smash-1 tyrs-bash troll jotunheim-2",
        "fire-dragons lokis-domain",
        quests="alfheim-2 manheim-2",
        Gimle="warrior",
        Gimle_Myrkulor="ship",
        Yggdrasil="leader",
        valhalla="warrior",
        steps={"horns": 4},
        glory=7,
        rage=2,
    )
    found = features(stage(wolf, clan(Myrkulor="leader"), age=2, doom=["Gimle", "Horgr"]))
    expected = {
        "glory": 7, "stat_bonus": 10, "steps": 3, "rage_left": 2, "doomed": 2 * 3 + 8, "upgrade_glory": 3,
        "figures": 1, "strength": 3, "quests_on_course": 7, "quests_to_lay": 0, "quests_to_chase": 7,
        "battle_cards": 5, "upgrades_held": 1, "upgrades": 2, "plunder": 2, "yggdrasil": 3, "muster": 1 + 3 + 3,
    }  # fmt: skip
    assert {name: found[name] for name in expected} == expected


def test_the_kept_weights_are_for_these_features():
    for counts in EVALUATION.fitted["weights"].values():
        assert all(list(named) == [feature.name for feature in FEATURES] for named in counts.values())


def test_a_quest_on_course_improves_a_clans_prospects():
    on_course, astray = (
        ENGINE.prospects(stage(clan(quests=quest, Gimle="leader", rage=1), age=3, players=2).state)[0]
        for quest in ("alfheim-3", "jotunheim-3")
    )
    assert on_course > astray + 0.05


def test_a_guess_favours_the_quest_that_a_rival_is_winning():
    view = stage(clan(Horgr="leader"), clan(quests=1, Gimle="leader")).view(0)

    def alfheims(deal):
        states = [view.state.copy() for _ in range(60)]
        for seed, state in enumerate(states):
            deal(state, Random(seed))
        return sum(state.clans[1].quests == ("alfheim-1",) for state in states)

    assert alfheims(ENGINE.guess) > 1.5 * alfheims(ENGINE.fill)


@pytest.mark.parametrize("players", [2, 4])
def test_a_guess_is_a_possible_position_that_looks_the_same_to_its_viewer(players):
    game, rng = rulebook.new_game("blood-rage", players, seed=5), Random(5)
    while not game.is_over:
        if rng.random() < 0.3:
            view = game.view(game.to_move)
            state = view.state.copy()
            ENGINE.guess(state, rng)
            ENGINE.check(state)
            assert ENGINE.mask(state, view.seat) == view.state
        game.play(ENGINE.heuristic(game.state, game.legal_moves(), rng))
