"""What a seat cannot see: other hands, cards set aside, and face-down bets."""

from __future__ import annotations

from random import Random

from rulebook.core.errors import require
from rulebook.core.moves import HIDDEN
from rulebook.fired_up.model.state import State


def mask(state: State, viewer: int | None) -> State:
    masked = state.copy()
    for number, seat in enumerate(masked.seats):
        if number != viewer:
            seat.hand, seat.aside = (HIDDEN,) * len(seat.hand), (HIDDEN,) * len(seat.aside)
    masked.bets = tuple(
        bet if bet.seat == viewer or state.is_revealed(bet.slot) else bet._replace(fighter=HIDDEN) for bet in state.bets
    )
    return masked


def fill(state: State, rng: Random) -> None:
    deck = state.deck
    wanted = sum((seat.hand + seat.aside).count(HIDDEN) for seat in state.seats)
    require(wanted <= len(deck), "fired_up.setup.players", "Too few highlights are left to deal these hands.")
    dealt = rng.sample(deck, wanted)
    for seat in state.seats:
        seat.hand = tuple(sorted(dealt.pop() if card == HIDDEN else card for card in seat.hand))
        seat.aside = tuple(sorted(dealt.pop() if card == HIDDEN else card for card in seat.aside))
    for place, bet in enumerate(state.bets):
        if bet.fighter == HIDDEN:
            cards = state.betting_cards(bet.seat)
            require(cards, "fired_up.bet.once", "A player has placed more bets than there are fighters.")
            state.bets = (
                *state.bets[:place],
                bet._replace(fighter=rng.choice(cards)),
                *state.bets[place + 1 :],
            )
