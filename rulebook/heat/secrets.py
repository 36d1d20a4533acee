"""What a seat may not know: other hands, and picks not yet shown.

Every card reaches a discard pile face up, so a view keeps those piles, as a perfect memory would.
"""

from __future__ import annotations

from random import Random

from rulebook.core.moves import HIDDEN
from rulebook.heat import playing, shifting
from rulebook.heat.piles import less
from rulebook.heat.state import HIDDEN_GEAR, Car, State


def mask(state: State, seat: int | None) -> State:
    masked = state.copy()
    for car in masked.drivers:
        if car.seat == seat:
            continue
        if car.shift:
            car.shift = HIDDEN_GEAR
        if car.chosen:
            car.chosen = (HIDDEN,) * (1 if state.modes.tournament else car.gear)
        in_hand, in_deck = less(car.hand, car.known), less(car.deck, car.salvaged)
        if in_hand:
            car.unseen = tuple(sorted(card for card in (*in_hand, *in_deck, *car.unseen) if card != HIDDEN))
            car.hand = [*car.known, *[HIDDEN] * len(in_hand)]
            car.deck = [*car.salvaged, *[HIDDEN] * len(in_deck)]
    return masked


def fill(state: State, rng: Random) -> None:
    for car in state.drivers:
        if car.unseen:
            _deal(car, rng)
        if car.shift == HIDDEN_GEAR:
            car.shift = rng.choice(shifting.gear_moves(car)).args[0]
        if HIDDEN in car.chosen:
            car.chosen = rng.choice(playing.moves(state, car)).args


def _deal(car: Car, rng: Random) -> None:
    pool = list(car.unseen)
    rng.shuffle(pool)
    car.hand = sorted([pool.pop() if card == HIDDEN else card for card in car.hand])
    car.deck = sorted([pool.pop() if card == HIDDEN else card for card in car.deck])
    car.unseen = ()
