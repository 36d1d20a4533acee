"""Step 1: everyone picks a gear, and the picks show together."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Automatic, Decision, Verb
from rulebook.heat.model.components import GEARS, HEAT
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.piles import pay_heat
from rulebook.heat.model.state import Car, State
from rulebook.heat.phases.wrong_moment import not_now

GEAR_MOVES = tuple(moves_with("gear", GEARS))


def yet_to_shift(state: State) -> list[int]:
    return [car.seat for car in state.drivers if not car.shift and car.seat in state.waiting]


def object_to_gear(state: State, seat: int, move: Move) -> Refusal | None:
    car, gear = state.cars[seat], move.args[0]
    if gear not in GEARS:
        return Refusal("heat.shift.range", f"There is no gear {gear}: they run from 1 to {GEARS[-1]}.")
    if abs(gear - car.gear) > 2:
        return Refusal("heat.shift.range", f"From gear {car.gear} to {gear} is three gears; two is the most.")
    if abs(gear - car.gear) == 2 and not car.engine:
        return Refusal("heat.shift.two", "Shifting two gears costs 1 heat, and your engine has none.")
    return None


def pick_gear(state: State, seat: int, move: Move, log: Log) -> None:
    car, gear = state.cars[seat], move.args[0]
    car.shift = gear
    if len(car.hand) - car.hand.count(HEAT) < gear:
        words = "{who} picks gear {gear} with too few playable cards for it, so the car will not move."
        log.append(HeatEvent("heat.shift.unfillable", words, car.seat, gear=gear).secret(None))
    if not yet_to_shift(state):
        state.step = "show-gears"


def show_gears(state: State, log: Log) -> None:
    for car in state.drivers:
        if car.shift:
            change_gear(car, car.shift, log)
            car.shift = 0
    state.step = "play"


def change_gear(car: Car, gear: int, log: Log) -> None:
    old, car.gear = car.gear, gear
    if abs(gear - old) == 2:
        pay_heat(car, 1)
        words = "{who} pays {paid} heat to shift two gears, from {old} to {gear}."
        log.append(HeatEvent("heat.shift.two", words, car.seat, old=old, gear=gear, paid=1))
    else:
        words = "{who} stays in gear {gear}." if gear == old else "{who} shifts from gear {old} to {gear}."
        log.append(HeatEvent("heat.shift.one", words, car.seat, old=old, gear=gear))


PICK_GEAR = Decision[State](
    name="shift", title="1. Shift gears", rule="heat.shift.one", seat=lambda state: yet_to_shift(state)[0],
    candidates=lambda state, seat: GEAR_MOVES,
    verbs=(Verb("gear", "number", pick_gear, object_to_gear),), other_verb=not_now("pick a gear (step 1)"),
    then=("shift", "show-gears"),
)  # fmt: skip
STEPS = (
    PICK_GEAR,
    Automatic(name="show-gears", title="1. Show the gears", rule="heat.shift.one", effect=show_gears, then=("play",)),
)
