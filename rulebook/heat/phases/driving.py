"""Spots and blocking: where a car ends up."""

from __future__ import annotations

from rulebook.core.events import Log
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.state import Car, State

_ARRIVALS = (
    "{who} moves {moved:space} to space {space}, on the race line.",
    "{who} moves {moved:space} to space {space}, on the outside.",
)


def free_spot(state: State, car: Car, target: int) -> tuple[int, int]:
    """The distance and spot of the first free place at or behind `target`."""
    spaces = state.race.track.spaces
    while target != car.distance:
        space, free = target % spaces, [0, 1]
        for other in state.cars:
            if other.distance % spaces == space and other.on_track and other is not car and other.spot in free:
                free.remove(other.spot)
        if free:
            return target, free[0]
        target -= 1
    return target, car.spot


def drive(state: State, car: Car, spaces: int, log: Log) -> None:
    """Move forward, through any cars, and fall back from a full space."""
    race, seat, start = state.race, car.seat, car.distance
    target = start + spaces
    car.distance, car.spot = end, spot = free_spot(state, car, target)
    if end < target:
        words = "{who} is blocked: space {full} has no free spot."
        log.append(HeatEvent("heat.move.blocked", words, seat, full=race.space(target), lost=target - end))
    rule, words = ("heat.move.spot", _ARRIVALS[spot])
    if end == start:
        rule, words = "heat.move.stay", "{who} stays on the same spot of space {space}."
    space = end % race.track.spaces
    log.append(HeatEvent(rule, words, seat, start=start, end=end, moved=end - start, space=space, spot=spot))
    if start < race.finish <= end:
        log.append(HeatEvent("heat.finish.line", "{who} crosses the finish line.", seat))
