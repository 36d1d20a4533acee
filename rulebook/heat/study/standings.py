"""The players' places and scores, in a field that includes the Legends."""

from __future__ import annotations

from rulebook.heat.model.state import State
from rulebook.heat.phases import season


def places(state: State) -> list[int]:
    """By a championship's standings once it has any, otherwise by the race. Cars not yet on the grid come last."""
    order = season.ranking(state) if state.season.results else state.race_order()
    return [order.index(car.seat) + 1 if car.seat in order else len(state.cars) for car in state.drivers]


def scores(state: State) -> list[int]:
    """Championship points or, in a single race, how many cars are behind."""
    if state.modes.championship:
        return [state.season.points[car.seat] for car in state.drivers]
    return [len(state.cars) - place for place in places(state)]
