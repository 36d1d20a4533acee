"""The morale check, between the influence phase and the battle."""

from __future__ import annotations

from functools import lru_cache

from rulebook.core.events import Event
from rulebook.fired_up.events import ArenaEvent
from rulebook.fired_up.state import HIGH, LOW, MORALES, Fighter, State

MORALE_POWERS = ("showboat", "stubborn")


def _power_thumbs(state: State, fighter: Fighter) -> int:
    if state.phase != "influence" or not state.powers:
        return 0
    power = fighter.board.power
    return int((power == "showboat" and not fighter.boos) or (power == "stubborn" and fighter.boos > 0))


def coming_morale(state: State, fighter: Fighter) -> int:
    """The fighter's morale row once the thumbs now beside it have been counted."""
    row = fighter.morale + fighter.cheers - fighter.boos + _power_thumbs(state, fighter)
    return LOW if row < LOW else HIGH if row > HIGH else row


def check_morale(state: State) -> list[Event]:
    return [event for name in state.speed_order for event in check_fighter(state, state.fighters[name])]


def check_fighter(state: State, fighter: Fighter) -> list[Event]:
    name, before = fighter.name, fighter.morale
    events: list[Event] = []
    if _power_thumbs(state, fighter):
        words = "{fighter}'s power, {power}, is worth one thumb up."
        events.append(ArenaEvent("fired_up.powers.list", words, fighter=name, power=fighter.board.power))
    fighter.morale = coming_morale(state, fighter)
    events.append(_tell_check(name, fighter.cheers, fighter.boos, before, fighter.morale))
    fighter.cheers = fighter.boos = 0
    for stat, track in fighter.board.tracks.items():
        value, cap = getattr(fighter, stat), track.caps[fighter.morale]
        if value > cap:
            setattr(fighter, stat, cap)
            words = "With {morale} morale, {fighter}'s {stat} drops from {before} to {after}."
            facts = {"fighter": name, "stat": stat, "morale": MORALES[fighter.morale], "before": value, "after": cap}
            events.append(ArenaEvent("fired_up.morale.cap", words, **facts))
    return events


@lru_cache(maxsize=1024)
def _tell_check(name: str, cheers: int, boos: int, before: int, after: int) -> Event:
    change = "stays {after}." if after == before else "goes from {before} to {after}."
    words = "{fighter} has {cheers:thumb} up and {boos} down: morale " + change
    facts = {"cheers": cheers, "boos": boos, "before": MORALES[before], "after": MORALES[after]}
    return ArenaEvent("fired_up.morale.check", words, fighter=name, **facts)
