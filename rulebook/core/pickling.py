"""Games and views as plain data, for `pickle`. A game goes as its moves, and is replayed on arrival."""

from __future__ import annotations

import json
import zlib
from random import Random
from typing import Any

from rulebook.core.components import Box, Sections, without_labels
from rulebook.core.editions import replaying
from rulebook.core.engine import Engine, Setup
from rulebook.core.events import Event
from rulebook.core.machine import S
from rulebook.core.moves import Move
from rulebook.core.record import Entry
from rulebook.core.values import Value

PackedBox = tuple[Sections, Sections]
"""The values that differ from the shipped ones, and those that came from the owner."""
PackedSetup = tuple[int, dict[str, Any], PackedBox]
PackedLine = tuple[bytes, list[Event]]
"""The entries as compressed JSON, and the log that the first one came with."""


def packed_box(engine: Engine[Any, Any], box: Box[Any]) -> PackedBox:
    shipped = engine.shipped.sections
    changed = {
        name: {key: value for key, value in section.items() if value != shipped[name].get(key)}
        for name, section in box.sections.items()
        if section != shipped[name]
    }
    return changed, box.supplied


def unpacked_box(engine: Engine[Any, Any], packed: PackedBox) -> Box[Any]:
    changed, supplied = packed
    if not changed and not supplied:
        return engine.shipped
    sections = {name: section | changed.get(name, {}) for name, section in engine.shipped.sections.items()}
    return Box(sections, supplied, engine.build_parts(Value(without_labels(sections))))


def packed_setup(engine: Engine[Any, Any], setup: Setup[Any]) -> PackedSetup:
    return setup.players, dict(setup.options), packed_box(engine, setup.box)


def unpacked_setup(engine: Engine[Any, Any], packed: PackedSetup) -> Setup[Any]:
    players, options, box = packed
    return Setup(players, options, unpacked_box(engine, box))


def unpacked_state(engine: Engine[S, Any], setup: Setup[Any], written: dict[str, Any]) -> S:
    """The state that `engine.write` wrote, with any secrets in it dealt."""
    state = engine.read(setup, Value(written))
    engine.fill(state, Random(0))
    engine.machine.settle(state)
    return state


def packed_line(engine: Engine[Any, Any], last: Entry) -> PackedLine:
    line = last.line()
    rows = [
        {"position": engine.write(entry.snapshot), "drawn": entry.drawn}
        if entry.is_staged
        else [entry.seat, entry.move, entry.outcomes, entry.drawn - before.drawn, entry.edition, entry.pause]
        for before, entry in zip([line[0], *line], line, strict=False)
    ]
    return zlib.compress(json.dumps(rows).encode()), list(line[0].events)


def unpacked_line(engine: Engine[S, Any], setup: Setup[Any], packed: PackedLine) -> tuple[Entry, S]:
    """The last entry, and the state after it."""
    first, *rows = json.loads(zlib.decompress(packed[0]))
    state = unpacked_state(engine, setup, first["position"])
    entry = Entry.first(state.copy(), packed[1], first["drawn"])
    for row in rows:
        if isinstance(row, dict):
            state = unpacked_state(engine, setup, row["position"])
            entry = entry.staged(state.copy())
            continue
        seat, played, fell, drawn, edition, pause = row
        move = None if played is None else Move(played[0], tuple(played[1]))
        outcomes = [Move(verb, tuple(args)) for verb, args in fell]
        steps = outcomes if move is None else [move, *outcomes]
        with replaying(edition):
            events = [event for step in steps for event in engine.machine.apply(state, step, pause=pause)]
        entry = Entry(entry, seat, move, outcomes, events, entry.drawn + drawn, entry.depth + 1, None, edition, pause)
    return entry, state
