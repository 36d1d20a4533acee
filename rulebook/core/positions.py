"""Positions as plain data, and a seat's view: a position with its secrets left unstated."""

from __future__ import annotations

from copy import deepcopy
from random import Random
from typing import Any, Generic

from rulebook.core.components import Box
from rulebook.core.engine import Engine, S, Setup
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
    state = engine.start(setup)
    if theirs.raw:
        state = engine.read(setup, theirs)
        engine.fill(state, rng)
        engine.check(state)
    return setup, state


class View(Generic[S]):
    """All that one seat may know, and no more. Bots and boards get this, never the game."""

    __slots__ = ("engine", "seat", "setup", "state")

    def __init__(self, engine: Engine[S, Any], setup: Setup[Any], seat: int | None, state: S) -> None:
        self.engine = engine
        self.setup = setup
        self.seat = seat
        self.state = state

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready. It is a position with `"?"` for each secret, so `from_position` takes it."""
        return write_position(self.engine, self.setup, self.state) | {"seen_by": self.seat}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"<{self.engine.title} as seen by {'all' if self.seat is None else f'seat {self.seat}'}>"
