from random import Random

import pytest

import rulebook
from rulebook import blood_rage
from tests import kit
from tests.blood_rage.staging import SERPENT, WOLF, clan, fight, stage


def test_the_card_table():
    wolf, serpent = clan("tyrs-bash thors-hammer", Gimle="leader"), clan(2, Gimle="warrior warrior", glory=9)
    table = blood_rage.card_table(stage(wolf, serpent, players=2, tokens={"Gimle": "glory"}).view(WOLF), "gimle")
    cells = {
        (mine.id, theirs.id): cell
        for mine, row in zip(table.mine, table.outcomes, strict=True)
        for theirs, cell in zip(table.theirs, row, strict=True)
    }
    assert len(cells) == 2 * 18
    assert cells["tyrs-bash", "troll"] == (WOLF, 5 + 3, 5, 2)
    assert cells["thors-hammer", "troll"] == (WOLF, 5 + 3 + 3, 4, 2)
    assert cells["tyrs-bash", "tyrs-smash-1"] == (None, 0, 5, 5)
    assert cells["tyrs-bash", "tyrs-smite-1"] == (SERPENT, -3, 5, 7)


def test_the_card_table_reads_no_secret_and_takes_a_defenders_view():
    views = [
        stage(clan(card, Gimle="leader"), clan(Gimle="warrior", hand="troll"), f"pillage Gimle; play {card}").view(
            SERPENT
        )
        for card in ("tyrs-bash", "alfheim-1")
    ]
    assert blood_rage.card_table(views[0]) == blood_rage.card_table(views[1])
    assert blood_rage.card_table(views[0]).rival == WOLF


def test_the_card_table_makes_choices_for_a_rival_with_secret_quests():
    serpent = clan(1, "friggas-protection", quests=1, Gimle="leader")
    table = blood_rage.card_table(stage(clan(Gimle="leader warrior"), serpent).view(WOLF), "Gimle")
    assert table.mine == (None,)
    assert {cell.winner for cell in table.outcomes[0]} == {WOLF, SERPENT, None}


def test_glory_by_source():
    game = fight(clan("thors-hammer", Gimle="leader", glory=2), clan(Gimle="warrior"), token="glory", age=2)
    rows = [row[2:] for row in blood_rage.glory_by_source(game)]
    assert rows == [(1, "earlier", 2), (2, "battles", 3), (2, "pillage", 5), (2, "cards", 3)]


def test_all_the_glory_of_a_game_has_a_source():
    game = rulebook.new_game("blood-rage", 4, seed=8)
    list(kit.random_play(game, Random(8)))
    rows = blood_rage.glory_by_source(game.view(None))
    assert rows and all(row.source != "earlier" for row in rows)


def test_the_referee():
    sides = {
        "serpent": {"figures": "ship warrior", "card": "troll", "late": "heimdalls-eye"},
        "wolf": {"figures": "leader"},
    }
    told = [str(event) for event in blood_rage.referee_battle("Gimle", sides, token="axes")]
    assert "Serpent has strength 5: warrior 1 + ship 2 + Troll 0 + Heimdall's Eye 2." in told
    assert "Serpent gains 4 glory for the victory: the value of its axes." in told
    assert blood_rage.referee_battle("Horgr", {"Bear": {"figures": "ship"}})[0].rule == "blood_rage.pillage.uncontested"


def test_an_owner_can_correct_a_card():
    components = {"age3": {"yggdrasil-3": {"glory": 11}}}
    assert any("11 glory" in card.text and card.name == "Yggdrasil" for card in blood_rage.deck(3, 3, components))


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: blood_rage.deck(4, 2), "nearest is 3"),
        (lambda: blood_rage.deck(1, 5), "nearest is 4"),
        (lambda: blood_rage.deck(components={"age1": {"troll": {"effect": "smite"}}}), "monster effect"),
        (lambda: blood_rage.card_table(stage().view(WOLF)), "name the province"),
        (lambda: blood_rage.card_table(stage().view(None), "Gimle"), "one seat's view"),
        (lambda: blood_rage.card_table(stage(clan(Gimle="leader")).view(WOLF), "Gimle"), "two clans"),
        (lambda: blood_rage.battle_sums(None), "Blood Rage"),
        (lambda: blood_rage.referee_battle("Gimli", {}), "Gimle"),
        (lambda: blood_rage.referee_battle("Yggdrasil", {"Wolf": {"figures": "ship"}}), "fjords"),
        (lambda: stage(clan(Andlang="warrior " * 4)), "holds only 3"),
        (lambda: stage(clan(Gimle="warrior " * 5)), "horns 4"),
        (lambda: stage(clan(Gimle="leader", valhalla="leader")), "owns 1"),
        (lambda: stage(clan("troll"), clan(Gimle="troll")), "number of Troll"),
        (lambda: stage(clan("valkyrie"), age=1), "belongs to age 2"),
        (lambda: stage(clan(quests=9), players=2), "not enough cards"),
        (lambda: stage(clan("tyrs-bsh")), "tyrs-bash"),
    ],
)
def test_bad_input_is_explained(attempt, words):
    with pytest.raises(rulebook.RulebookError, match=words):
        attempt()


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("what happens in a tie in battle?", "battle.tie"),
        ("can my boat move", "march.ships"),
        ("can I quest with zero rage", "action.no_rage"),
        ("how many units can I have", "invade.horns"),
        ("do I get my card back if I lose", "battle.cards"),
        ("who can join a battle", "pillage.call"),
        ("what does the troll do", "card.arrival"),
        ("can I invade the middle", "invade.yggdrasil"),
    ],
)
def test_questions_find_their_rule(question, rule):
    assert f"blood_rage.{rule}" in [found.id for found in rulebook.rules("blood-rage", question)[:2]]
