"""Step 2: everyone lays cards face down."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations

from rulebook.core.errors import Refusal
from rulebook.core.events import counted, listed
from rulebook.core.moves import Move
from rulebook.heat.components import GEARS, HEAT
from rulebook.heat.events import HeatEvent, Log
from rulebook.heat.piles import less
from rulebook.heat.state import Car, Cards, State


def next_to_play(state: State) -> Car | None:
    for car in state.drivers:
        if not car.chosen and car.seat in state.waiting:
            return car
    return None


@lru_cache(maxsize=16384)
def plays(hand: Cards, count: int) -> tuple[Move, ...]:
    """The different ways to play `count` cards from a sorted hand."""
    playable = [card for card in hand if card != HEAT]
    if len(playable) < count:
        return (Move("play", tuple(sorted(playable + [HEAT] * (count - len(playable))))),)
    return tuple([Move("play", cards) for cards in dict.fromkeys(combinations(playable, count))])


def moves(state: State, car: Car) -> list[Move]:
    hand = tuple(car.hand)
    if state.modes.tournament:
        return [move for gear in GEARS if abs(gear - car.gear) <= 2 for move in plays(hand, gear)]
    return list(plays(hand, car.gear))


def object_to_missing(car: Car, cards: Cards, rule: str) -> Refusal | None:
    if missing := less(cards, car.hand):
        held = car.hand.count(missing[0])
        lack = f"only {counted(held, 'copy/copies')} of" if held else "no"
        return Refusal(rule, f"You have {lack} '{missing[0]}' in your hand: {listed(car.hand)}.")
    return None


def object_to_play(state: State, car: Car, move: Move) -> Refusal | None:
    cards, count = move.args, len(move.args)
    if state.modes.tournament:
        if count not in GEARS or abs(count - car.gear) > 2:
            reach = f"{max(1, car.gear - 2)} to {min(GEARS[-1], car.gear + 2)}"
            message = f"The number of cards is your new gear: from gear {car.gear}, play {reach}, not {count}."
            return Refusal("heat.tournament.shift", message)
    elif count != car.gear:
        message = f"In gear {car.gear} you play exactly {counted(car.gear, 'card')}, not {count}."
        return Refusal("heat.play.count", message)
    if refusal := object_to_missing(car, cards, "heat.play.count"):
        return refusal
    playable = [card for card in car.hand if card != HEAT]
    if HEAT in cards and len(playable) >= count:
        return Refusal("heat.play.no_heat", "Heat cannot be played while you have enough other cards.")
    if HEAT in cards and less(playable, cards):
        message = f"Heat only makes up the number: first play all of {listed(playable)}."
        return Refusal("heat.play.cluttered_limits", message)
    return None


def choose_cards(state: State, car: Car, move: Move, log: Log) -> None:
    car.chosen = move.args
    log.append(_laid(car.seat, move.args))


@lru_cache(maxsize=4096)
def _laid(seat: int, cards: Cards) -> HeatEvent:
    event = HeatEvent("heat.play.count", "{who} plays face down: {cards}.", seat, cards=cards)
    return event.secret("{who} lays cards face down.")
