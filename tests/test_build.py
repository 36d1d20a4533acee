"""What must be the same in pure Python and in the compiled build. `tools/test_compiled.sh` runs this on the latter."""

import inspect
import os
import pickle
import pydoc
from importlib import import_module
from pathlib import Path
from random import Random

import numpy
import pytest

import rulebook
from rulebook import Move, blood_rage, heat
from rulebook.fired_up import state as fired_up_state
from rulebook.fired_up.model.battle import Battle

IS_COMPILED = bool(os.environ.get("RULEBOOK_EXPECT_COMPILED"))


@pytest.mark.parametrize("game", ["fuego", "heat", "blood_rage", "fired_up"])
@pytest.mark.parametrize("module", ["model.state", "phases.setting_up", "study.bot"])
def test_it_is_the_build_that_was_asked_for(game, module):
    assert import_module(f"rulebook.{game}.{module}").__file__.endswith(".py") is not IS_COMPILED


@pytest.mark.parametrize(
    "kind", [heat.state.Car, heat.state.Turn, heat.Track, blood_rage.Card, fired_up_state.State, Battle]
)
def test_a_public_class_keeps_its_docstring(kind):
    source = Path(inspect.getfile(kind)).with_name(kind.__module__.rpartition(".")[2] + ".py").read_text("utf-8")
    assert kind.__doc__ and f'"""{kind.__doc__.splitlines()[0]}' in source


def test_help_describes_the_members_of_a_state():
    text = pydoc.render_doc(heat.state.State)
    assert "The players' cars." in text and "The cars on the track, the leader first." in text
    state = rulebook.new_game("heat", players=3, seed=1).state
    assert len(state.drivers) == 3 and sorted(state.running_order()) == [0, 1, 2]


@pytest.mark.parametrize("two", [2.0, numpy.int64(2)])
def test_a_move_that_equals_a_legal_one_is_played_as_that_one(two):
    game = rulebook.new_game("heat", players=2, seed=1)
    game.play(Move("gear", (two,)))
    assert type(game.history[0].move.args[0]) is int


@pytest.mark.parametrize("name", rulebook.GAMES)
@pytest.mark.parametrize("wrong", [None, 2.5, b"x", [], ("a", 1), object()], ids=lambda wrong: type(wrong).__name__)
def test_a_wrong_type_is_a_rulebook_error(name, wrong):
    game = rulebook.new_game(name, seed=1)
    for attempt in (
        lambda: game.play(wrong),
        lambda: game.play(Move(game.legal_moves()[0].verb, (wrong,))),
        lambda: game.view([wrong]),
        lambda: rulebook.new_game(name, seed=[wrong]),
        lambda: rulebook.advise(game, deals=[wrong]),
    ):
        with pytest.raises(rulebook.RulebookError):
            attempt()


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_advice_runs_all_through_a_game_and_every_state_pickles(name):
    """Compiled code checks types as it runs, so the bots' rarer branches need a visit."""
    game, rng = rulebook.new_game(name, players=3, seed=2), Random(2)
    while not game.is_over:
        if rng.random() < 0.05:
            assert 0 <= rulebook.advise(game, deals=numpy.int64(2), seed=numpy.int64(1))[0].chance <= 1
            assert game.engine.write(pickle.loads(pickle.dumps(game.state.copy()))) == game.engine.write(game.state)
        game.play(rng.choice(game.legal_moves()))
