"""Step 1: everyone picks a gear, and the picks show together."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.moves import Move
from rulebook.heat.components import GEARS, HEAT
from rulebook.heat.events import HeatEvent, Log, shared_event
from rulebook.heat.piles import pay_heat
from rulebook.heat.state import Car, State

_MOVES = {
    (gear, reach): [Move("gear", (new,)) for new in GEARS if abs(new - gear) <= reach]
    for gear in GEARS
    for reach in (1, 2)
}


def next_to_shift(state: State) -> Car | None:
    for car in state.drivers:
        if not car.shift and car.seat in state.waiting:
            return car
    return None


def step(state: State, log: Log) -> str | None:
    if car := next_to_shift(state):
        state.to_move = car.seat
        return "shift"
    for car in state.drivers:
        if car.shift:
            change_gear(car, car.shift, log)
            car.shift = 0
    state.phase = "play"
    return None


def change_gear(car: Car, gear: int, log: Log) -> None:
    old, car.gear = car.gear, gear
    if abs(gear - old) == 2:
        pay_heat(car, 1)
        words = "{who} pays {paid} heat to shift two gears, from {old} to {gear}."
        log.append(shared_event("heat.shift.two", words, car.seat, old=old, gear=gear, paid=1))
    else:
        words = "{who} stays in gear {gear}." if gear == old else "{who} shifts from gear {old} to {gear}."
        log.append(shared_event("heat.shift.one", words, car.seat, old=old, gear=gear))


def gear_moves(car: Car) -> list[Move]:
    return _MOVES[car.gear, 2 if car.engine else 1][:]


def moves(state: State, car: Car) -> list[Move]:
    return gear_moves(car)


def object_to_gear(state: State, car: Car, move: Move) -> Refusal | None:
    gear = move.args[0]
    if gear not in GEARS:
        return Refusal("heat.shift.range", f"There is no gear {gear}: they run from 1 to {GEARS[-1]}.")
    if abs(gear - car.gear) > 2:
        return Refusal("heat.shift.range", f"From gear {car.gear} to {gear} is three gears; two is the most.")
    if abs(gear - car.gear) == 2 and not car.engine:
        return Refusal("heat.shift.two", "Shifting two gears costs 1 heat, and your engine has none.")
    return None


def pick_gear(state: State, car: Car, move: Move, log: Log) -> None:
    car.shift = gear = move.args[0]
    if len(car.hand) - car.hand.count(HEAT) < gear:
        words = "{who} picks gear {gear} with too few playable cards for it, so the car will not move."
        log.append(HeatEvent("heat.shift.unfillable", words, car.seat, gear=gear).secret(None))
