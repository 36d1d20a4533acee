"""Heat's table of steps, and games that are paused between them."""

from random import Random

import pytest

import rulebook
from rulebook.core.steps import Automatic
from rulebook.heat.engine import MACHINE
from rulebook.heat.model.state import AUTOMATIC_STEPS, PHASE_OF_STEP
from tests import kit


def test_every_step_has_a_phase():
    assert set(PHASE_OF_STEP) == {*MACHINE.steps, "over"}
    assert set(AUTOMATIC_STEPS) == {name for name, step in MACHINE.steps.items() if isinstance(step, Automatic)}


def test_a_turn_goes_through_the_nine_steps_in_order():
    red = {"space": 14, "gear": 2, "hand": "1 2 2 3 3 4 4"}
    game = kit.stage("heat", players=2, waiting=["Red"], adrenaline=[], cars=[red, {"space": 18}])
    numbers = []
    for move in ("gear 2", "play 1 2", "done", "slipstream", "end"):
        numbers.append(MACHINE.steps[game.next_step].title[0])
        game.play(move, pause=True)
        while game.is_paused:
            numbers.append(MACHINE.steps[game.next_step].title[0])
            game.resume(pause=True)
    assert "".join(dict.fromkeys(numbers)) == "123456789"


def test_a_position_is_paused_only_at_a_step_of_its_phase():
    with pytest.raises(rulebook.ImpossiblePosition, match="The play phase has no step 'corner'"):
        kit.stage("heat", players=2, phase="play", step="corner")


def test_a_damaged_pause_is_refused_or_can_be_played():
    rng, pauses = Random(1), {}
    game = rulebook.new_game("heat", players=2, legends=1, garage="advanced", laps=1, seed=1, chance="manual")
    for moment in kit.step_by_step(game, rng):
        if moment.is_paused:
            pauses.setdefault(moment.next_step, moment.position())
    assert set(pauses) == set(AUTOMATIC_STEPS)
    for position in pauses.values():
        for _ in range(15):
            try:
                staged = rulebook.from_position(kit.damaged(position, rng), seed=1)
            except rulebook.RulebookError:
                continue
            list(zip(range(10), kit.random_play(staged, rng, check=True), strict=False))


def test_the_manuals_module_names_still_work():
    from rulebook.heat.odds import boost_odds
    from rulebook.heat.state import Turn

    assert rulebook.heat.odds.boost_odds is boost_odds
    assert isinstance(rulebook.new_game("heat").state.turn, Turn)
