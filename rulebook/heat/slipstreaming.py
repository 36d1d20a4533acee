"""Step 6: slipstream."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import listed
from rulebook.core.moves import Move
from rulebook.heat.driving import drive, free_spot
from rulebook.heat.events import HeatEvent, Log
from rulebook.heat.state import Car, State

SLIPSTREAM, STAY = Move("slipstream"), Move("stay")


def has_tow(state: State, car: Car) -> bool:
    """Whether another car is in the same space or the very next one."""
    spaces, here = state.race.track.spaces, car.distance
    return any((o.distance - here) % spaces < 2 and o is not car and o.on_track for o in state.cars)


def lengths(state: State, car: Car) -> list[int]:
    """How far a slipstream might go: each bonus is taken whole or not at all."""
    totals = {state.parts.slipstream}
    bonuses = [state.parts.cards[card].slip for card in car.played]
    for bonus in (*bonuses, *state.race.sector(car.distance).slips):
        if bonus:
            totals |= {total + bonus for total in totals}
    return sorted(totals)


def allowed_lengths(state: State, car: Car) -> list[int]:
    """The slipstreams open to a car, given that it has a tow."""
    if state.race.sector(car.distance).no_slipstream:
        return []
    return [length for length in lengths(state, car) if car.distance + length < state.race.finish]


def step(state: State, log: Log) -> str | None:
    car = state.mover
    if has_tow(state, car):
        if allowed_lengths(state, car):
            return "slipstream"
        if refusal := object_to_slipstream(state, car, SLIPSTREAM):
            words = "{who} is close to another car, but may not slipstream {where}."
            where = "in this weather" if refusal.rule == "heat.weather.sector" else "over or past the finish line"
            log.append(HeatEvent(refusal.rule, words, car.seat, where=where))
    state.phase = "corner"
    return None


def moves(state: State, car: Car) -> list[Move]:
    usual = state.parts.slipstream
    offered = allowed_lengths(state, car) if has_tow(state, car) else []
    return [SLIPSTREAM if length == usual else Move("slipstream", (length,)) for length in offered] + [STAY]


def object_to_slipstream(state: State, car: Car, move: Move) -> Refusal | None:
    race, length = state.race, move.args[0] if move.args else state.parts.slipstream
    if car.distance >= race.finish:
        return Refusal("heat.slipstream.finish", "You cannot slipstream once you are over the finish line.")
    if not has_tow(state, car):
        message = "To slipstream you need another car in your space or in the very next one."
        return Refusal("heat.slipstream.range", message)
    if race.sector(car.distance).no_slipstream:
        return Refusal("heat.weather.sector", "The weather lets no slipstream start in this sector.")
    if length not in (offered := lengths(state, car)):
        message = f"Your slipstream can go {listed([str(n) for n in offered], 'or')} spaces, not {length}."
        return Refusal("heat.slipstream.move", message)
    if car.distance + length < race.finish:
        return None
    if free_spot(state, car, car.distance + length)[0] < race.finish:
        message = f"The full {length} spaces would cross the finish line, even though you would be blocked."
        return Refusal("heat.slipstream.finish_blocked", message)
    return Refusal("heat.slipstream.finish", "A slipstream may not take you over the finish line.")


def slipstream(state: State, car: Car, move: Move, log: Log) -> None:
    start, length = car.distance, move.args[0] if move.args else state.parts.slipstream
    rule = "heat.garage.slip" if move.args else "heat.slipstream.move"
    log.append(HeatEvent(rule, "{who} slipstreams {length:space}.", car.seat, length=length))
    drive(state, car, length, log)
    state.turn.slipped = car.distance - start
    state.phase = "corner"


def stay(state: State, car: Car, move: Move, log: Log) -> None:
    state.phase = "corner"
