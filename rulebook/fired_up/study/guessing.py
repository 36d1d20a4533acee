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
from rulebook.fired_up.study.features import has_passed

EXTRA_CARDS = (0.8, 1.6, 1.5)
"""A hand is the best of this many more cards, on average: with no dice spent, with all spent, and during battles."""
AT_TWO_PLAYERS = 1.8
"""How much further spent dice go when only one rival stirs the arena."""
SHREWDNESS = 1.5
"""The power of its chance with which a fighter is backed. These match rivals' features in the fit's own games."""


def guess(state: State, rng: Random) -> None:
    if state.phase == "set-up" or not state.speed_order:
        secrets.fill(state, rng)
        return
    hidden = [number for number, seat in enumerate(state.seats) if HIDDEN in seat.hand]
    course = Course(state.copy())
    _guess_bets(state, course, rng)
    secrets.fill(state, rng)
    for number in hidden:
        if len(state.seats[number].hand) <= KEPT:
            _guess_hand(state, course, number, rng)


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
    (fresh, spent, in_battle), passed = EXTRA_CARDS, has_passed(state, number)
    if len(state.seats) == 2:
        spent, in_battle = AT_TWO_PLAYERS * spent, AT_TWO_PLAYERS * in_battle
    extra = in_battle if state.step == "fight" or passed else spent + (fresh - spent) * min(1, player.dice / pool)
    cards = [*player.hand, *rng.sample(deck, min(int(extra + rng.random()), len(deck)))]
    cards.sort(key=lambda name: -course.worth(state.parts.highlights[name], player.dice, passed))
    player.hand = tuple(sorted(cards[: len(player.hand)]))
