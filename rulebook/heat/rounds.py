"""The round: turn order, passing the turn on, and the finish."""

from __future__ import annotations

from rulebook.heat import legends, season
from rulebook.heat.events import HeatEvent, Log
from rulebook.heat.moving import reveal
from rulebook.heat.piles import ready_deck
from rulebook.heat.playing import next_to_play
from rulebook.heat.state import Car, State, Turn

BIG_FIELD = 5
"""With this many starters, two cars get adrenaline."""


def last_cars(state: State, order: tuple[int, ...]) -> tuple[int, ...]:
    return order[-2:] if len(state.cars) >= BIG_FIELD else order[-1:]


def begin_round(state: State, log: Log) -> None:
    state.round += 1
    state.waiting = order = state.running_order()
    state.adrenaline = last_cars(state, order)
    state.phase = "play" if state.modes.tournament else "shift"
    words = "Round {round}. The cars will move in this order: {order:seat}."
    log.append(HeatEvent("heat.round.order", words, round=state.round, order=order, **standings(state)))


def standings(state: State) -> dict[str, object]:
    """The facts from which a race's charts are drawn."""
    return {
        "race": state.season.race + 1,
        "distances": tuple([car.distance for car in state.cars]),
        "engines": tuple([car.engine for car in state.drivers]),
    }


def short_handed(state: State) -> Car | None:
    """The first car that still has opening cards to draw."""
    return next((car for car in state.drivers if len(car.hand) < state.race.hand and car.deck), None)


def deal_step(state: State, log: Log) -> str | None:
    if short_handed(state):
        return "draw"
    words = "Every driver has an opening hand of {count:card}, and starts in gear 1."
    log.append(HeatEvent("heat.setup.hand", words, count=state.race.hand))
    begin_round(state, log)
    return None


def play_step(state: State, log: Log) -> str | None:
    if car := next_to_play(state):
        state.to_move = car.seat
        return "play"
    _begin_turn(state, log)
    return None


def legend_step(state: State, log: Log) -> str | None:
    if not state.legend_card:
        return "legend"
    legends.take_turn(state, state.mover, log)
    _end_turn(state, log)
    return None


def replenish_step(state: State, log: Log) -> str | None:
    car = state.mover
    if len(car.hand) < state.race.hand and ready_deck(car, log):
        return "draw"
    _end_turn(state, log)
    return None


def _begin_turn(state: State, log: Log) -> None:
    if state.is_legend(state.waiting[0]):
        state.phase, state.turn = "legend", Turn()
    else:
        reveal(state, state.mover, log)


def _end_turn(state: State, log: Log) -> None:
    state.waiting = state.waiting[1:]
    if state.waiting:
        _begin_turn(state, log)
        return
    state.legend_card, state.turn, state.adrenaline = "", Turn(), ()
    order = state.running_order()
    everyone = (*state.hall, *order, *reversed(state.season.retired))
    words = "Round {round} ends."
    log.append(HeatEvent("heat.round.steps", words, round=state.round, order=everyone, **standings(state)))
    for seat in order:
        if state.cars[seat].distance >= state.race.finish:
            state.cars[seat].on_track = False
            state.hall += (seat,)
            words = "{who} leaves the track for place {place} in the hall of fame."
            log.append(HeatEvent("heat.finish.hall", words, seat, place=len(state.hall)))
    if any(car.on_track for car in state.cars):
        begin_round(state, log)
        return
    if state.hall:
        log.append(HeatEvent("heat.finish.winner", "{who} wins the race.", state.hall[0], hall=state.hall))
    if state.modes.championship and season.end_race(state, log):
        return
    state.phase, state.winners = "over", winners_of(state)
    if not state.winners:
        log.append(HeatEvent("heat.legends.win", "A Legend has beaten every player."))


def winners_of(state: State) -> tuple[int, ...]:
    ranking = season.ranking(state) if state.modes.championship else state.hall
    return tuple(seat for seat in ranking[:1] if not state.is_legend(seat))
