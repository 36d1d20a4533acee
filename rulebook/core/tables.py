"""A game's record as rows of plain values, which pandas takes as they are."""

from __future__ import annotations

from typing import Any

from rulebook.core.editions import replaying
from rulebook.core.engine import Engine
from rulebook.core.record import Entry
from rulebook.core.values import Value

Row = dict[str, Any]


def decision_rows(engine: Engine[Any, Any], last: Entry) -> list[Row]:
    first, *later = last.since_staged()
    machine, state = engine.machine, first.snapshot.copy()
    rows: list[Row] = []
    for entry in later:
        with replaying(entry.edition):
            if entry.is_decision and entry.move is not None:
                where = {"round": engine.round(state), "phase": state.phase, "step": state.step}
                what = {"move": str(entry.move), "verb": entry.move.verb, "choices": len(machine.moves(state))}
                rows.append({"decision": len(rows), "seat": entry.seat, **where, **what})
            entry.replay(machine, state)
    return rows


def event_rows(last: Entry, rule: str) -> list[Row]:
    wanted = Value(rule, ("rule",)).text().rstrip(".")
    rows, decision = [], -1
    for entry in last.since_staged():
        decision += entry.is_decision
        for event in entry.events:
            if not wanted or f"{event.rule}.".startswith(f"{wanted}."):
                row = {"decision": decision, "seat": event.seat, "rule": event.rule, "text": str(event)}
                rows.append(row | {name: _plain(fact) for name, fact in event.facts.items() if name not in row})
    return rows


def _plain(fact: object) -> object:
    if fact is None or isinstance(fact, int | float | str):
        return fact
    return tuple(map(_plain, fact)) if type(fact) is tuple or type(fact) is list else str(fact)
