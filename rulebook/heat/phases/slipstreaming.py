"""Step 6: slipstream."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log, listed
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Automatic, Decision, Verb
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.state import Car, State, moving_seat
from rulebook.heat.phases.driving import drive, free_spot
from rulebook.heat.phases.reacting import REACTIONS
from rulebook.heat.phases.wrong_moment import not_now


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


def look_for_tow(state: State, log: Log) -> None:
    car = state.mover
    if not has_tow(state, car):
        state.step = "corner"
    elif refusal := object_to_slipstream(state, car.seat, Move("slipstream")):  # the shortest there is
        words = "{who} is close to another car, but may not slipstream {where}."
        where = "in this weather" if refusal.rule == "heat.weather.sector" else "over or past the finish line"
        log.append(HeatEvent(refusal.rule, words, car.seat, where=where))
        state.step = "corner"
    else:
        state.step = "slipstream"


def candidates(state: State, seat: int) -> list[Move]:
    with_bonus = lengths(state, state.cars[seat])[1:]
    return [Move("slipstream"), *moves_with("slipstream", with_bonus), Move("stay")]


def object_to_slipstream(state: State, seat: int, move: Move) -> Refusal | None:
    car = state.cars[seat]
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


def slipstream(state: State, seat: int, move: Move, log: Log) -> None:
    car = state.cars[seat]
    start, length = car.distance, move.args[0] if move.args else state.parts.slipstream
    rule = "heat.garage.slip" if move.args else "heat.slipstream.move"
    log.append(HeatEvent(rule, "{who} slipstreams {length:space}.", seat, length=length))
    drive(state, car, length, log)
    state.turn.slipped = car.distance - start
    state.step = "corner"


def stay(state: State, seat: int, move: Move, log: Log) -> None:
    state.step = "corner"


SLIPSTREAM = Verb("slipstream", "number?", slipstream, object_to_slipstream)
STEPS = (
    Automatic(
        name="tow", title="6. Look for a car to slipstream", rule="heat.slipstream.range", effect=look_for_tow,
        then=("slipstream", "corner"),
    ),
    Decision(
        name="slipstream", title="6. Slipstream", rule="heat.slipstream.move", seat=moving_seat, candidates=candidates,
        verbs=(SLIPSTREAM, Verb("stay", "", stay)),
        other_verb=not_now("slipstream, or stay (step 6)", REACTIONS),
        then=("corner",),
    ),
)  # fmt: skip
