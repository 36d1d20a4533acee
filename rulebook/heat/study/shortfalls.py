"""Why a turn fails a Heat puzzle: a spin, too short a move, or too little heat left."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rulebook.core.events import Event, counted
from rulebook.core.game import Game
from rulebook.heat.model.state import State
from rulebook.study.puzzles import Shortfall

SPEED_RULES = ("heat.move.speed", "heat.adrenaline.speed", "heat.react.boost")


def spins(events: Sequence[Event]) -> bool:
    return any(event.rule == "heat.corner.spin" for event in events)


class Target(NamedTuple):
    """Red must end on `space` or beyond, with `keep` heat in the engine."""

    space: int
    keep: int

    def nearness(self, state: State, events: Sequence[Event]) -> float:
        """Any safe turn is nearer than a spin, and a narrow spin nearer than a wild one."""
        car = state.cars[0]
        unpaid = sum(event.facts["owed"] - event.facts["paid"] for event in events if event.rule == "heat.corner.pay")
        missing = max(0, self.space - car.distance) + max(0, self.keep - car.engine)
        return 1 / (100 + unpaid) if spins(events) else 1 / (1 + missing)

    def shortfall(self, lost: Game[State], won: Game[State]) -> Shortfall:
        car, latest = lost.state.cars[0], {event.rule: event for event in lost.open_log()}
        if "heat.corner.spin" in latest:
            return Shortfall("heat.corner.spin", f"{latest['heat.corner.pay']} So it spins out.", ("corner", "engine"))
        if car.distance < self.space:
            short = f"Red ends on space {car.distance}, {counted(self.space - car.distance, 'space')} short."
            rule, cause = _why_short(lost.open_log(), {event.rule for event in won.open_log()})
            return Shortfall(rule, f"{short} {cause}")
        left = f"Red ends with {car.engine} heat in its engine, and needs {self.keep}."
        paid = next((latest[rule] for rule in ("heat.corner.pay", "heat.shift.two") if rule in latest), None)
        if "heat.react.cooldown" not in latest and "heat.react.cooldown" in {e.rule for e in won.open_log()}:
            return Shortfall("heat.react.cooldown", f"{left} It cools none.", ("engine",))
        if paid is None and "heat.react.boost" in latest:
            return Shortfall("heat.react.boost", f"{left} Its boost costs 1.", ("engine",))
        return Shortfall(paid.rule if paid else "heat.react.cooldown", f"{left} {paid or ''}".strip(), ("engine",))


def _why_short(log: Sequence[Event], ideal: set[str]) -> tuple[str, str]:
    """A block, or a move that the best line makes and this one does not; else the speed."""
    latest = {event.rule: event for event in log}
    if blocked := latest.get("heat.move.blocked"):
        return blocked.rule, str(blocked)
    extras = {
        "heat.slipstream.move": "It has no slipstream.",
        "heat.adrenaline.speed": "It does not use adrenaline's extra space.",
        "heat.react.boost": "It has no boost.",
    }
    for rule, words in extras.items():
        if rule in ideal and rule not in latest:
            return rule, words
    speed = [event for event in log if event.rule in SPEED_RULES][-1]
    return "heat.move.speed", str(speed)
