"""What is there for speed gives the same result as the long way round."""

from random import Random

import pytest

import rulebook
from rulebook.core.values import Value
from rulebook.fired_up.conditions import ARENA_SUBJECTS, implies, read_condition
from rulebook.fired_up.engine import ENGINE

SMALL_DECK = ENGINE.box({"highlights": {name: {"in_box": False} for name in ENGINE.shipped.parts.deck[21:]}})


@pytest.mark.parametrize("components", [None, SMALL_DECK])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_runs_of_chance_and_unlisted_passes_match_single_steps(players, components):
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
    ("harder", "easier", "expected"),
    [
        ("fighter attack >= 5", "fighter attack >= 4", True),
        ("fighter attack >= 4", "fighter attack >= 5", False),
        ("fighter stamina <= 2", "fighter stamina <= 3", True),
        ("fighter stamina <= 3", "fighter stamina <= 2", False),
        ("fighter attack = 5", "fighter attack = 4", False),
        ("fighter attack <= 5", "fighter attack >= 4", False),
        ("target attack >= 5", "fighter attack >= 4", False),
        ("fighter defence >= 5", "fighter attack >= 4", False),
        ("fighter is not locked", "fighter is locked", False),
        ("fighter has least attack", "fighter has most attack", False),
        ("fighter is locked and fighter wounds >= 1", "fighter is locked", True),
        ("fighter is locked", "fighter is locked and fighter wounds >= 1", False),
    ],
)
def test_a_level_is_skipped_only_if_it_implies_the_one_before(harder, easier, expected):
    assert implies(*(read_condition(Value(text), ARENA_SUBJECTS) for text in (harder, easier))) == expected
