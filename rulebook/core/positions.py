"""Positions as plain data."""

from __future__ import annotations

from copy import deepcopy
from random import Random
from typing import Any

from rulebook.core.components import Box
from rulebook.core.engine import Engine, Setup
from rulebook.core.errors import require
from rulebook.core.machine import S
from rulebook.core.moves import CHANCE
from rulebook.core.values import Value, fold

SETUP_KEYS = ("game", "players", "options", "components", "seen_by")


def write_position(engine: Engine[S, Any], setup: Setup[Any], state: S) -> dict[str, Any]:
    position = {"game": engine.name, "players": setup.players, "options": dict(setup.options)}
    position |= engine.write(state)
    if setup.box.supplied:
        position["components"] = deepcopy(setup.box.supplied)
    return position


def split_position(position: Value) -> tuple[Value, Value]:
    """The keys that the core reads, and those left for the game."""
    entries = position.entries()
    ours = {fold(key): value.raw for key, value in entries.items() if fold(key) in SETUP_KEYS}
    theirs = {key: value.raw for key, value in entries.items() if fold(key) not in SETUP_KEYS}
    return Value(ours, position.path), Value(theirs, position.path)


def read_position(
    engine: Engine[S, Any], position: Value, rng: Random, box: Box[Any] | None = None
) -> tuple[Setup[Any], S]:
    """Stage a position, dealing what it leaves unstated. With only set-up keys, it is a new game."""
    ours, theirs = split_position(position)
    if box is None:
        ours.get("components", {}).entries()  # a position may hold values, but never name a file
        box = engine.box(ours.get("components").raw)
    setup = engine.setup(ours.get("players"), ours.get("options", {}), box)
    if not theirs.raw:
        return setup, engine.opening(setup)
    state = engine.read(setup, theirs)
    engine.fill(state, rng)
    engine.check(state)
    engine.machine.settle(state)
    if state.to_move == CHANCE:
        require(engine.machine.chance(state)[1], engine.turn_rule, "There is nothing left to draw at this step.")
    elif state.to_move is not None:
        require(engine.machine.moves(state), engine.turn_rule, "The seat to move has no move.")
    return setup, state
