"""Sponsors, and the press corners and events that award them."""

from __future__ import annotations

from bisect import insort

from rulebook.core.editions import edition
from rulebook.core.events import Log
from rulebook.core.moves import HIDDEN
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.piles import gain_openly, less
from rulebook.heat.model.state import Car, Cards, State


def among(state: State, cards: list[str] | Cards) -> list[str]:
    """The sponsors among these cards."""
    return [card for card in cards if card != HIDDEN and state.parts.cards[card].kind == "sponsor"]


def out_of_sight(state: State, car: Car) -> list[str]:
    """The sponsors in a car's hand and deck, as far as this state names them."""
    return sorted(among(state, (*car.hand, *car.deck, *car.unseen)))


def turn_face_down(state: State, car: Car, shown: Cards = ()) -> None:
    """Count as unseen each sponsor of the hand and deck that is neither in a known place nor among `shown`."""
    placed = (*car.known, *car.salvaged)
    car.face_down = tuple(less(out_of_sight(state, car), (*placed, *less(shown, placed))))


def pile(state: State) -> list[str]:
    held = among(state, [card for car in state.drivers for card in (*car.cards(), *car.unseen)])
    return less(state.parts.copies("sponsor"), (*held, *state.season.spent))


def ready_pile(state: State, log: Log) -> bool:
    """Remake an empty pile. False if there is still no sponsor to draw."""
    if pile(state):
        return True
    spent, state.season = state.season.spent, state.season._replace(spent=())
    words = "The played sponsors become a new pile." if spent else "There is no sponsor left to draw."
    log.append(HeatEvent("heat.season.sponsors", words))
    return bool(spent)


def draw(car: Car, card: str, log: Log) -> None:
    if edition() < 2:  # sponsors were drawn face up
        gain_openly(car, card)
    else:
        insort(car.hand, card)
        car.face_down = tuple(sorted((*car.face_down, card)))
        car.face_down_in_hand += 1
    drawn = HeatEvent("heat.season.sponsors", "{who} takes {card} into the hand.", car.seat, card=card)
    log.append(drawn.secret("{who} draws a sponsor face down."))


def spend(state: State, car: Car, log: Log) -> None:
    if used := tuple(among(state, car.played)):
        car.played = tuple(less(car.played, used))
        state.season = state.season._replace(spent=tuple(sorted(state.season.spent + used)))
        words = "{who} has used up {cards}."
        log.append(HeatEvent("heat.season.sponsors", words, car.seat, cards=used))


def claims_lap_prize(state: State, car: Car, start: int) -> bool:
    """Note a car that has ended lap 1 since `start`. True if it is among those that the event rewards."""
    race, lapped, lap = state.race, state.season.lapped, state.race.track.spaces
    earlier = {other.seat for other in state.cars if (start if other is car else other.distance) >= lap}
    if edition() < 2:  # a car that was staged beyond lap 1 had yet to claim
        earlier.clear()
    earlier.update(lapped)
    if len(earlier) >= race.event.lap_prizes or car.seat in earlier or car.distance < lap:
        return False
    state.season = state.season._replace(lapped=(*lapped, car.seat))
    return True


def after_corners(state: State, car: Car, spun: bool, log: Log) -> None:
    race, turn, event = state.race, state.turn, state.race.event
    among_first = claims_lap_prize(state, car, turn.start)
    if spun:
        if event.spin_retires:
            car.on_track = False
            state.season = state.season._replace(retired=(*state.season.retired, car.seat))
            log.append(HeatEvent("heat.season.events", "{who} is out of the race.", car.seat))
        return
    reasons = [
        ("heat.season.press", f"impressing the press at corner {crossing.corner + 1}")
        for crossing in race.crossed(turn.start, car.distance)
        if crossing.press
        and (crossing.line > car.distance - turn.slipped or turn.speed - crossing.limit >= state.parts.press_margin)
    ]
    if among_first:
        reasons.append(("heat.season.events", "being among the first to end lap 1"))
    if 0 < event.record_speed <= turn.speed:
        reasons.append(("heat.season.events", f"reaching speed {turn.speed}"))
    if 0 < event.passes <= (passed := _cars_passed(state, car)):
        reasons.append(("heat.season.events", f"passing {passed} cars"))
    turn.sponsors = len(reasons)
    log += [HeatEvent(rule, "{who} earns a sponsor for {deed}.", car.seat, deed=deed) for rule, deed in reasons]


def _cars_passed(state: State, car: Car) -> int:
    start, spaces = state.turn.start, state.race.track.spaces
    others = (other for other in state.cars if other.on_track and other is not car)
    return sum(0 < (other.distance - start) % spaces < car.distance - start for other in others)
