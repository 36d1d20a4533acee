"""What a seat may not know: other hands, face-down sponsors and events, and picks not yet shown.

Every card reaches a discard pile face up, so a view keeps those piles, as a perfect memory would.
"""

from __future__ import annotations

from random import Random

from rulebook.core.errors import require
from rulebook.core.moves import HIDDEN
from rulebook.heat.model.piles import less, shared, without
from rulebook.heat.model.state import HIDDEN_GEAR, Car, State
from rulebook.heat.phases import playing, season, shifting, sponsors


def mask(state: State, seat: int | None) -> State:
    masked = state.copy()
    if state.modes.championship:
        masked.season = state.season._replace(events=season.turned_up_events(state))
    for car in masked.drivers:
        if car.seat == seat:
            continue
        if car.shift:
            car.shift = HIDDEN_GEAR
        if car.chosen:
            car.chosen = (HIDDEN,) * (1 if state.modes.tournament else car.gear)
        in_hand, in_deck = less(car.hand, car.known), less(car.deck, car.salvaged)
        if in_hand or car.face_down:
            named = [card for card in (*in_hand, *in_deck) if card != HIDDEN]
            car.unseen = tuple(sorted(less((*named, *car.unseen), car.face_down) + [HIDDEN] * len(car.face_down)))
            car.face_down = ()
            car.hand = [*car.known, *[HIDDEN] * len(in_hand)]
            car.deck = [*car.salvaged, *[HIDDEN] * len(in_deck)]
    return masked


def fill(state: State, rng: Random) -> None:
    while HIDDEN in state.season.events:
        _draw_event(state, rng)
    for car in state.drivers:
        while HIDDEN in car.unseen:
            _draw_sponsor(state, car, rng)
        if car.unseen:
            _deal(car, rng)
        if car.shift == HIDDEN_GEAR:
            car.shift = rng.choice(shifting.PICK_GEAR.moves(state, car.seat)).args[0]
        if HIDDEN in car.chosen:
            car.chosen = rng.choice(playing.moves(state, car.seat)).args


def _draw_event(state: State, rng: Random) -> None:
    events = list(state.season.events)
    events[events.index(HIDDEN)] = rng.choice(season.event_pile(state) or list(state.parts.events))
    state.season = state.season._replace(events=tuple(events))


def _draw_sponsor(state: State, car: Car, rng: Random) -> None:
    pile = sponsors.pile(state)
    require(pile and state.modes.championship, "heat.season.sponsors", "There are not that many sponsors.")
    card = rng.choice(pile)
    car.unseen = (*without(car.unseen, HIDDEN), card)
    car.face_down = tuple(sorted((*car.face_down, card)))


def _deal(car: Car, rng: Random) -> None:
    hand_first: list[str] = []
    if car.face_down_in_hand:
        held = shared(car.face_down, less(car.hand, car.known))
        to_deal = shared(car.face_down, car.unseen)
        hand_first = rng.sample(to_deal, min(len(to_deal), max(0, car.face_down_in_hand - len(held))))
    pool = less(car.unseen, hand_first)
    rng.shuffle(pool)
    pool += hand_first
    car.hand = sorted([pool.pop() if card == HIDDEN else card for card in car.hand])
    car.deck = sorted([pool.pop() if card == HIDDEN else card for card in car.deck])
    car.unseen = ()
