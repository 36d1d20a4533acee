"""Step 7: the corner check, and the sponsors that it earns."""

from __future__ import annotations

from rulebook.core.events import Log
from rulebook.core.steps import Automatic, Chance
from rulebook.heat.model.components import STRESS
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.piles import gain_openly, pay_heat
from rulebook.heat.model.race import Crossing
from rulebook.heat.model.state import Car, State
from rulebook.heat.phases import sponsors
from rulebook.heat.phases.driving import free_spot
from rulebook.heat.phases.replenishing import offer_discards


def heat_owed(crossing: Crossing, speed: int, grip: int = 0) -> int:
    """What a corner costs at this speed. `grip` is what upgrades add to its limit."""
    over = speed - crossing.limit - grip
    return over + crossing.overheat if over > 0 else 0


def grip_of(state: State, car: Car) -> int:
    return sum(state.parts.cards[card].limit for card in car.played) if state.modes.garage else 0


def settle_corners(state: State, log: Log) -> None:
    spun = check_corners(state, state.mover, log)
    if state.modes.championship:
        sponsors.after_corners(state, state.mover, spun, log)
    _next_sponsor(state, log)


def check_corners(state: State, car: Car, log: Log) -> bool:
    """Settle each corner line crossed this turn, in the order driven. True for a spin-out."""
    race, turn, seat = state.race, state.turn, car.seat
    crossed = race.crossed(turn.start, car.distance)
    if crossed:
        _explain_speed(state, car, len(crossed), log)
    for crossing in crossed:
        grip = grip_of(state, car)
        owed = heat_owed(crossing, turn.speed, grip)
        facts = {"corner": crossing.corner + 1, "speed": turn.speed, "limit": crossing.limit + grip}
        if race.road:
            _explain_token(state, crossing, owed, log)
        if not owed:
            words = "{who} takes corner {corner} safely: speed {speed}, limit {limit}."
            log.append(HeatEvent("heat.corner.safe", words, seat, **facts))
            continue
        paid = min(owed, car.engine)
        pay_heat(car, paid)
        words = "{who} pays {paid} heat at corner {corner}: speed {speed}, limit {limit}."
        if paid < owed:
            words = "{who} owes {owed} heat at corner {corner} (speed {speed}, limit {limit}) but has {paid}."
        log.append(HeatEvent("heat.corner.pay", words, seat, owed=owed, paid=paid, **facts))
        if paid < owed:
            _spin_out(state, car, crossing, log)
            return True
        if not car.engine:
            words = "{who}'s engine is now empty, but the corner is paid in full: no spin-out."
            log.append(HeatEvent("heat.corner.last_heat", words, seat))
    if car.distance >= race.finish + race.track.corners[0].line:
        log.append(HeatEvent("heat.finish.corners_after", "{who} ignores corners after the finish.", seat))
    return False


def _explain_speed(state: State, car: Car, count: int, log: Log) -> None:
    turn, seat = state.turn, car.seat
    if count > 1:
        words = "{who} has crossed {count} corner lines, and checks each in turn at speed {speed}."
        log.append(HeatEvent("heat.corner.several", words, seat, count=count, speed=turn.speed))
    if turn.slipped:
        words = "The slipstream is not speed: {who} is checked at {speed}."
        log.append(HeatEvent("heat.corner.speed", words, seat, speed=turn.speed))
    if car.distance - turn.start - turn.slipped < turn.speed:
        words = "Being blocked does not slow {who}: the speed is still {speed}."
        log.append(HeatEvent("heat.move.blocked_speed", words, seat, speed=turn.speed))
    if grip := grip_of(state, car):
        words = "{who}'s cards change every limit by {grip:+}."
        log.append(HeatEvent("heat.garage.limit", words, seat, grip=grip))


def _explain_token(state: State, crossing: Crossing, owed: int, log: Log) -> None:
    printed, seat = state.race.track.corners[crossing.corner].limit, state.waiting[0]
    if crossing.limit != printed:
        words = "A road token makes this limit {limit}, not {printed}."
        log.append(HeatEvent("heat.weather.road", words, seat, limit=crossing.limit, printed=printed))
    if owed and crossing.overheat:
        words = "This corner overheats: going over its limit costs {extra} more heat."
        log.append(HeatEvent("heat.weather.road", words, seat, extra=crossing.overheat))


def _spin_out(state: State, car: Car, crossing: Crossing, log: Log) -> None:
    race, start, stress = state.race, car.distance, state.parts.spin_stress[car.gear - 1]
    car.distance, car.spot = free_spot(state, car, crossing.line - 1)
    for _ in range(stress):
        gain_openly(car, STRESS)
    car.gear = 1
    words = "{who} spins out: back to space {space}, {stress} stress into the hand, and down to gear 1."
    place = {"start": start, "end": car.distance, "space": race.space(car.distance), "spot": car.spot}
    log.append(HeatEvent("heat.corner.spin", words, car.seat, stress=stress, **place))
    if car.distance < crossing.line - 1:
        words = "The space just before the line is full, so {who} goes further back."
        log.append(HeatEvent("heat.corner.spin_place", words, car.seat))
    if start >= race.finish:
        words = "That corner came before the finish line, so {who} has not finished after all."
        log.append(HeatEvent("heat.finish.corners_before", words, car.seat))


def _next_sponsor(state: State, log: Log) -> None:
    if state.turn.sponsors and sponsors.ready_pile(state, log):
        state.step = "sponsor"
    else:
        state.turn.sponsors = 0
        offer_discards(state)


def draw_sponsor(state: State, card: str, log: Log) -> None:
    sponsors.draw(state.mover, card, log)
    state.turn.sponsors -= 1
    _next_sponsor(state, log)


STEPS = (
    Automatic(
        name="corner", title="7. Check corner", rule="heat.corner.pay", effect=settle_corners,
        then=("discard", "sponsor", "refresh", "replenish"),
    ),
    Chance(
        name="sponsor", title="7. Draw a sponsor that you have earned", rule="heat.season.sponsors",
        verb="sponsor", argument="card", pile=sponsors.pile, effect=draw_sponsor,
        then=("sponsor", "discard", "replenish"),
    ),
)  # fmt: skip
