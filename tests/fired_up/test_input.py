import pytest

import rulebook
from rulebook import fired_up
from rulebook.fired_up.referee import referee_bet, referee_morale
from tests.fired_up.staging import at, play, scores


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: fired_up.resolve_battle(["wild"], []), "unknown attack face 'wild'"),
        (lambda: fired_up.resolve_battle([], ["special"]), "unknown defence face"),
        (lambda: fired_up.resolve_battle(["haed"], []), "Did you mean 'head'"),
        (lambda: fired_up.resolve_battle(None, []), "expected a list"),
        (lambda: fired_up.battle_odds(-1, 2), "The nearest is 0"),
        (lambda: fired_up.battle_odds(2, 10**6), "The nearest is 13"),
        (lambda: fired_up.battle_odds(2.5, 2), "whole number"),
        (lambda: fired_up.elimination_chance(3, 3, 0, 1), "stamina"),
        (lambda: fired_up.reroll_odds("buff", "x2"), "unknown icon"),
        (lambda: fired_up.forecast("Anvil", "Blitz"), "Expected a game of Fired Up"),
        (lambda: fired_up.forecast(at(step="roll"), "Anvil", "Anvil"), "cannot attack itself"),
        (lambda: fired_up.buff_worth(at(step="roll"), "Anvel"), "Did you mean 'Anvil'"),
        (lambda: referee_morale("Anvil", attack=12), "The nearest is 7"),
        (lambda: referee_bet("May", [{"player": "blue", "round": 1, "fighter": "May"}] * 2), "only one card"),
    ],
)
def test_calculators_name_what_is_wrong(call, words):
    with pytest.raises(rulebook.RulebookError, match=words):
        call()


@pytest.mark.parametrize(
    ("position", "rule"),
    [
        ({"fighters": {"Anvil": {"facing": "Anvil"}}}, "die.rotate"),
        ({"arena": "Anvil Blitz Cobra"}, "setup.arena"),
        ({"step": "start", "fighters": {"Anvil": {"attack": 7, "morale": "low"}}}, "morale.cap"),
        ({"seats": [{"hand": "parry pumped"}, {"hand": "parry bully"}]}, "setup.players"),
        ({"bets": [{"seat": 0, "slot": slot, "fighter": "Anvil"} for slot in ("mid", "late")]}, "bet.once"),
        ({"attack_roll": "head head head head", "fighters": {"Blitz": {"attack": 3}}}, "battle.dice"),
        ({"step": "over", "round": 2}, "end.game"),
        ({"supply": "buff"}, "two_players.supply"),
    ],
)
def test_an_impossible_position_cites_its_rule(position, rule):
    with pytest.raises(rulebook.ImpossiblePosition) as error:
        at(**position)
    assert error.value.rule == f"fired_up.{rule}"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"level_1": "fighter atack >= 5"}, "Did you mean 'attack'"),
        ({"level_1": "battle damage >= 5"}, "unknown subject 'battle'"),
        ({"level_1": "fighter attack > 5"}, "unknown comparison"),
        ({"level_1": "1 + 1"}, "cannot read"),
        ({"level_1": "+ fighter is locked"}, "nothing to add to"),
        ({"points": [5, 5, 8]}, "worth more"),
    ],
)
def test_a_mistyped_card_is_refused(change, words):
    with pytest.raises(rulebook.RulebookError, match=words):
        rulebook.new_game("fired-up", components={"highlights": {"pumped": change}})


def test_an_owner_can_type_in_a_card(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(
        '[highlights.my-card]\nwhen = "start"\npoints = [4, 6]\n'
        'level_1 = "fighter is slowest and target is not locked"\nlevel_2 = "+ fighter has least wounds"\n'
    )
    game = at(step="start", seats=[{"hand": "my-card"}], components=file)
    assert [level.text for level in game.state.parts.highlights["my-card"].levels] == [
        "A fighter is the slowest and its target is not locked.",
        "That fighter has the fewest wounds.",
    ]
    assert scores(play(game, "score my-card"))[0] == 4


def test_the_referee_checks_morale():
    assert [str(event) for event in referee_morale("anvil", morale="high", cheers=1, boos=2, attack=7)] == [
        "Anvil has 1 thumb up and 2 down: morale goes from high to neutral.",
        "With neutral morale, Anvil's attack drops from 7 to 5.",
    ]


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("can I reroll twice?", "turn.reroll"),
        ("does a wild block a special attack", "battle.special"),
        ("who goes first next round", "cleanup.first_player"),
        ("how many points is a bet worth", "bet.score"),
        ("how do I remove a lock", "die.unlock"),
        ("when does the game end", "end.game"),
        ("what happens when a fighter dies", "battle.eliminated"),
        ("can I bet on the same fighter twice", "bet.once"),
    ],
)
def test_questions_find_their_rule(question, rule):
    assert f"fired_up.{rule}" in [found.id for found in rulebook.rules("fired-up", question)[:2]]
