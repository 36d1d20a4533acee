"""The table of steps, and the words of conditions."""

from random import Random

import pytest

import rulebook
from rulebook.fired_up.engine import ENGINE
from rulebook.fired_up.model import conditions, judging

SMALL_DECK = ENGINE.box({"highlights": {name: {"in_box": False} for name in ENGINE.shipped.parts.deck[21:]}})


@pytest.mark.parametrize("components", [None, SMALL_DECK])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_chance_from_the_seed_matches_single_steps(players, components):
    rng = Random(players)
    quick = rulebook.new_game("fired-up", players, 7, components=components, powers=True)
    slow = rulebook.new_game("fired-up", players, 7, components=components, powers=True, chance="manual")
    while not quick.is_over:
        while slow.to_move == rulebook.CHANCE:
            slow.roll()
        assert slow.state == quick.state
        move = rng.choice(quick.legal_moves())
        quick.play(move)
        slow.advance(move)
    while not slow.is_over:
        slow.roll()
    assert slow.open_log() == quick.open_log()


@pytest.mark.parametrize(
    ("attack", "defence", "step", "verb"),
    [
        ("head", "", "dice", "attack"),
        ("head", "head wild", "dice", "attack"),
        ("head feet", "wild", "defence-dice", "defend"),
        ("head feet", "head wild", "resolve", "resolve"),
    ],
)
def test_a_position_calls_all_three_steps_of_a_roll_dice(attack, defence, step, verb):
    fighters = {"Blitz": {"attack": 2}, "Cobra": {"defence": 2}}
    position = {"game": "fired-up", "fighters": fighters, "attack_roll": attack, "defence_roll": defence}
    game = rulebook.from_position(position, seed=1, chance="manual")
    assert (game.next_step, game.legal_moves()[0].verb, game.position()["step"]) == (step, verb, "dice")


def test_every_word_of_a_condition_has_its_meaning():
    words = conditions.STAT_WORDS, conditions.TRAIT_WORDS, conditions.FACT_WORDS
    assert [set(table) for table in words] == [set(judging.STATS), set(judging.TRAITS), set(judging.FACTS)]
