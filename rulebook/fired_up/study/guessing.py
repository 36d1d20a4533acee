"""Dealing the secrets as rivals would really hold them.

A rival kept the better two of four highlights, has spent dice on them since, and backed fighters that looked likely.
Dealt at random, rivals would seem weaker than they are, and advice would overrate the mover.
"""

from __future__ import annotations

from random import Random

from rulebook.core.moves import HIDDEN
from rulebook.fired_up.model import secrets
from rulebook.fired_up.model.state import KEPT, State, dice_pool
from rulebook.fired_up.study.course import Course

EXTRA_CARDS = (2.0, 4.0)
"""A kept pair is the best of this many more cards: with no dice spent, and with all of them spent."""
SHREWDNESS = 0.8
"""A fighter is backed in proportion to its chance, raised to this power."""


def guess(state: State, rng: Random) -> None:
    if state.phase == "set-up" or not state.speed_order:
        return secrets.fill(state, rng)
    hidden = [number for number, seat in enumerate(state.seats) if HIDDEN in seat.hand]
    course = Course(state.copy())
    _guess_bets(state, course, rng)
    secrets.fill(state, rng)
    for number in hidden:
        if len(state.seats[number].hand) <= KEPT:
            _guess_hand(state, course, number, rng)
    return None


def _guess_bets(state: State, course: Course, rng: Random) -> None:
    bets, slots = list(state.bets), {bet.slot for bet in state.bets if bet.fighter == HIDDEN}
    chances = {slot: course.bet_chances(slot) for slot in sorted(slots)}
    for place, bet in enumerate(state.bets):
        if bet.fighter == HIDDEN and (cards := state.betting_cards(bet.seat)):
            odds = chances[bet.slot]
            weights = [(odds.get(name, 0) + 0.1) ** SHREWDNESS for name in cards]
            bets[place] = bet._replace(fighter=rng.choices(cards, weights)[0])
            state.bets = tuple(bets)


def _guess_hand(state: State, course: Course, number: int, rng: Random) -> None:
    player, deck = state.seats[number], state.deck
    pool = dice_pool(len(state.seats), len(state.fighters) - len(state.speed_order))
    fresh, spent = EXTRA_CARDS
    extra = int(spent + (fresh - spent) * min(1, player.dice / pool) + rng.random())
    if state.phase != "influence" or not player.hand:
        return
    cards = [*player.hand, *rng.sample(deck, min(extra, len(deck)))]
    cards.sort(key=lambda name: -course.worth(state.parts.highlights[name], player.dice))
    player.hand = tuple(sorted(cards[: len(player.hand)]))
