"""The round: turn order, passing the turn on, and the finish."""

from __future__ import annotations

from rulebook.core.events import Log
from rulebook.core.steps import OVER, Automatic
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.state import State, Turn
from rulebook.heat.phases import season

BIG_FIELD = 5
"""With this many starters, two cars get adrenaline."""


def last_cars(state: State, order: tuple[int, ...]) -> tuple[int, ...]:
    return order[-2:] if len(state.cars) >= BIG_FIELD else order[-1:]


def begin_round(state: State, log: Log) -> None:
    state.round += 1
    state.waiting = order = state.running_order()
    state.adrenaline = last_cars(state, order)
    words = "Round {round}. The cars will move in this order: {order:seat}."
    log.append(HeatEvent("heat.round.order", words, round=state.round, order=order, **standings(state)))
    if any(car.on_track for car in state.drivers):
        state.step = "play" if state.modes.tournament else "shift"
    else:
        begin_turn(state)


def standings(state: State) -> dict[str, object]:
    """The facts from which a race's charts are drawn."""
    return {
        "race": state.season.race + 1,
        "distances": tuple([car.distance for car in state.cars]),
        "engines": tuple([car.engine for car in state.drivers]),
    }


def begin_turn(state: State) -> None:
    state.turn = Turn()
    if state.is_legend(state.waiting[0]):
        state.step = "legend-move" if state.legend_card else "legend"
    else:
        state.step = "reveal"


def end_turn(state: State) -> None:
    state.waiting = state.waiting[1:]
    if state.waiting:
        begin_turn(state)
    else:
        state.step = "end-round"


def end_round(state: State, log: Log) -> None:
    state.legend_card, state.turn, state.adrenaline = "", Turn(), ()
    order = state.running_order()
    everyone = state.race_order()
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
    state.step, state.winners = OVER, winners_of(state)
    if not state.winners:
        log.append(HeatEvent("heat.legends.win", "A Legend has beaten every player."))


def winners_of(state: State) -> tuple[int, ...]:
    ranking = season.ranking(state) if state.modes.championship else state.hall
    return tuple(seat for seat in ranking[:1] if not state.is_legend(seat))


STEPS = (
    Automatic(
        name="end-round", title="End the round: finished cars leave the track", rule="heat.finish.hall",
        effect=end_round,
        then=("shift", "play", "legend", "line-up", "keep", "grid", OVER),
    ),
)  # fmt: skip
