"""Step 5: adrenaline, boost and cooldown, in any order. `symbols.py` adds those of upgrades."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.moves import Move
from rulebook.heat import symbols
from rulebook.heat.components import HEAT
from rulebook.heat.driving import drive
from rulebook.heat.events import HeatEvent, Log, shared_event
from rulebook.heat.moving import settle_move
from rulebook.heat.piles import leave_hand, might_hold, pay_heat, ready_deck
from rulebook.heat.state import Car, State

ADRENALINE, BOOST, COOL, DONE = Move("adrenaline"), Move("boost"), Move("cool"), Move("done")


def cooldown_left(state: State, car: Car) -> int:
    """How much heat the car may still cool, where it now stands."""
    sector, turn = state.race.sector(car.distance), state.turn
    return 0 if sector.no_cooldown else turn.cooldown + max(0, sector.cool - turn.sector_cooled)


def can_boost(state: State, car: Car) -> bool:
    return not state.turn.boosted and (car.engine > 0 or state.race.sector(car.distance).free_boost)


def step(state: State, log: Log) -> str | None:
    car, turn = state.mover, state.turn
    if turn.scraps:
        if ready_deck(car, log):
            return "scrapped"
        turn.scraps = 0
    if turn.moving and (asking := settle_move(state, car, log)):
        return asking
    # Only public facts decide whether to ask, or being asked would give the hand away.
    if (
        turn.adrenaline
        or can_boost(state, car)
        or (cooldown_left(state, car) and might_hold(car, HEAT))
        or (state.modes.garage and symbols.might_use(state, car))
    ):
        return "react"
    state.phase = "slipstream"
    return None


def moves(state: State, car: Car) -> list[Move]:
    turn = state.turn
    found = [COOL] if HEAT in car.hand and cooldown_left(state, car) else []
    if turn.adrenaline:
        found.append(ADRENALINE)
    if can_boost(state, car):
        found.append(BOOST)
    if state.modes.garage:
        found += symbols.moves(state, car)
    if not (turn.unpaid or turn.unscrapped):
        found.append(DONE)
    return found


def object_to_adrenaline(state: State, car: Car, move: Move) -> Refusal | None:
    if state.turn.adrenaline:
        return None
    if car.seat in state.adrenaline:
        return Refusal("heat.adrenaline.speed", "Adrenaline adds 1 speed once a turn, and you have used it.")
    who = "last two cars" if len(state.cars) >= 5 else "last car"
    return Refusal("heat.adrenaline.who", f"Adrenaline is only for the {who} to move this round.")


def use_adrenaline(state: State, car: Car, move: Move, log: Log) -> None:
    turn, start = state.turn, car.distance
    turn.adrenaline = False
    turn.speed += 1
    words = "Adrenaline adds 1: {who}'s speed is now {speed}."
    log.append(shared_event("heat.adrenaline.speed", words, car.seat, added=1, speed=turn.speed))
    drive(state, car, 1, log)
    if car.distance == start:
        log.append(HeatEvent("heat.adrenaline.blocked", "The extra speed counts all the same.", car.seat))


def object_to_boost(state: State, car: Car, move: Move) -> Refusal | None:
    if state.turn.boosted:
        return Refusal("heat.react.boost", "You may boost only once a turn.")
    if not can_boost(state, car):
        return Refusal("heat.react.boost_heat", "A boost costs 1 heat, and your engine has none.")
    return None


def boost(state: State, car: Car, move: Move, log: Log) -> None:
    turn = state.turn
    turn.boosted, turn.moving, turn.flips = True, "boost", 1
    if state.race.sector(car.distance).free_boost:
        log.append(HeatEvent("heat.weather.sector", "{who} boosts for free in this sector.", car.seat))
    else:
        pay_heat(car, 1)
        log.append(shared_event("heat.react.boost", "{who} pays {paid} heat to boost.", car.seat, paid=1))


def object_to_cool(state: State, car: Car, move: Move) -> Refusal | None:
    if state.race.sector(car.distance).no_cooldown:
        return Refusal("heat.weather.sector", "The weather allows no cooldown in this sector.")
    if not cooldown_left(state, car):
        given = state.parts.cooldown[car.gear - 1]
        message = f"You have no cooldown left this turn; gear {car.gear} gives {given or 'none'}."
        return Refusal("heat.react.cooldown", message)
    if HEAT not in car.hand:
        return Refusal("heat.react.cooldown", "Cooldown takes heat from your hand, and you hold none.")
    return None


def cool(state: State, car: Car, move: Move, log: Log) -> None:
    turn, rule = state.turn, "heat.react.cooldown"
    if state.race.sector(car.distance).cool > turn.sector_cooled:  # first, as a move may leave it behind
        turn.sector_cooled += 1
        rule = "heat.weather.sector"
    else:
        turn.cooldown -= 1
    leave_hand(state, car, HEAT)
    car.engine += 1
    words = "{who} cools 1 heat from hand to engine, which now holds {engine}."
    log.append(shared_event(rule, words, car.seat, engine=car.engine))


def object_to_done(state: State, car: Car, move: Move) -> Refusal | None:
    turn = state.turn
    if turn.unpaid:
        return Refusal("heat.garage.heat", f"A heat cost is compulsory. First: pay {turn.unpaid[0]}.")
    if turn.unscrapped:
        return Refusal("heat.garage.scrap", f"Scrapping is compulsory. First: scrap {turn.unscrapped[0]}.")
    return None


def finish(state: State, car: Car, move: Move, log: Log) -> None:
    state.phase = "slipstream"
