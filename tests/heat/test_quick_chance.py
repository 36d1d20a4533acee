"""Runs of draws and flips taken in one go must match the same luck taken card by card."""

from random import Random

import pytest

import rulebook
from rulebook.core.moves import CHANCE

MIXES = [
    {"players": 4},
    {"players": 2, "legends": 2, "garage": "advanced", "weather": True},
    {"players": 3, "garage": "quick", "tournament": True},
    {"players": 1, "legends": 1, "championship": True},
]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("mix", MIXES)
def test_a_race_is_the_same_when_chance_is_rolled_step_by_step(mix, seed):
    quick = rulebook.new_game("heat", seed=seed, laps=1, **mix)
    slow = rulebook.new_game("heat", seed=seed, laps=1, chance="manual", **mix)
    rng = Random(seed)
    while True:
        while slow.to_move == CHANCE:
            slow.roll()
        assert (quick.state.cars, quick.state.turn) == (slow.state.cars, slow.state.turn)
        if quick.is_over:
            break
        move = rng.choice(quick.legal_moves())
        quick.play(move)
        slow.play(move)
    assert quick.open_log() == slow.open_log()
    assert quick.log(0) == slow.log(0)
