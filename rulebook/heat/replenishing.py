"""Steps 8 and 9: discard, refresh and draw."""

from __future__ import annotations

from functools import lru_cache

from rulebook.core.errors import Refusal
from rulebook.core.moves import Move
from rulebook.heat import sponsors
from rulebook.heat.components import HEAT, STRESS
from rulebook.heat.events import HeatEvent, Log, shared_event
from rulebook.heat.piles import leave_hand, without
from rulebook.heat.playing import object_to_missing
from rulebook.heat.state import Car, Cards, State

END = Move("end")


def discard_step(state: State, log: Log) -> str | None:
    car = state.mover
    if state.turn.sponsors and sponsors.ready_pile(state, log):
        return "sponsor"
    state.turn.sponsors = 0
    if car.distance >= state.race.finish or not car.on_track:  # its cards no longer matter
        replenish(state, car, log)
    elif car.hand:
        return "discard"
    else:
        state.phase = "refresh"
    return None


def discard_moves(state: State, car: Car) -> list[Move]:
    return [*_discards(tuple(car.hand))]


@lru_cache(maxsize=8192)
def _discards(hand: Cards) -> tuple[Move, ...]:
    return (*[Move("discard", (card,)) for card in dict.fromkeys(hand) if card not in (HEAT, STRESS)], END)


def object_to_discard(state: State, car: Car, move: Move) -> Refusal | None:
    if move.args[0] == HEAT:
        return Refusal("heat.discard.stuck", "Heat cannot be discarded. Cool it back into your engine.")
    if move.args[0] == STRESS:
        return Refusal("heat.discard.stuck", "Stress cannot be discarded. To be rid of it, play it.")
    return object_to_missing(car, move.args, "heat.discard.cards")


def discard(state: State, car: Car, move: Move, log: Log) -> None:
    leave_hand(state, car, move.args[0])
    car.discard.append(move.args[0])
    log.append(shared_event("heat.discard.cards", "{who} discards {card}.", car.seat, card=move.args[0]))


def end_discards(state: State, car: Car, move: Move, log: Log) -> None:
    state.phase = "refresh"


def refresh_step(state: State, log: Log) -> str | None:
    car = state.mover
    if state.modes.garage and len(refresh_moves(state, car)) > 1:
        return "refresh"
    replenish(state, car, log)
    return None


def refresh_moves(state: State, car: Car) -> list[Move]:
    cards = state.parts.cards
    return [Move("refresh", (card,)) for card in dict.fromkeys(car.played) if cards[card].refresh] + [END]


def object_to_refresh(state: State, car: Car, move: Move) -> Refusal | None:
    if move not in refresh_moves(state, car):
        return Refusal("heat.garage.refresh", "Only a card in your play area with that symbol can refresh.")
    return None


def refresh(state: State, car: Car, move: Move, log: Log) -> None:
    card = move.args[0]
    car.played, car.top = without(car.played, card), (card, *car.top)
    log.append(HeatEvent("heat.garage.refresh", "{who} puts {card} on top of the deck.", car.seat, card=card))


def end_refresh(state: State, car: Car, move: Move, log: Log) -> None:
    replenish(state, car, log)


def replenish(state: State, car: Car, log: Log) -> None:
    """Clear the play area, ready to draw."""
    if state.modes.championship:
        sponsors.spend(state, car, log)
    car.discard += car.played + car.flipped
    car.played = car.flipped = ()
    state.phase = "replenish"
    count = min(state.race.hand - len(car.hand), len(car.deck) + len(car.discard) + len(car.top))
    if count > 0:
        words = "{who} discards the play area and draws {count:card}."
        log.append(shared_event("heat.replenish.draw", words, car.seat, count=count))
    else:
        rule = "heat.season.full_hand" if state.modes.championship else "heat.replenish.draw"
        log.append(HeatEvent(rule, "{who} discards the play area, and draws nothing.", car.seat))
