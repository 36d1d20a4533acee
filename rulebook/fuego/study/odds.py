"""Exact odds on the cards that a seat cannot see. Every deal that fits what it knows counts as equally likely."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb

from rulebook.core.moves import HIDDEN
from rulebook.fuego.model.cards import DECK, PLAYS_OF, Play
from rulebook.fuego.model.secrets import all_cards
from rulebook.fuego.model.state import State


def unseen(state: State) -> list[str]:
    seen = set(all_cards(state))
    return [card for card in DECK if card not in seen]


def threats_to(state: State, seat: int, best: Play) -> list[str]:
    """The cards that `seat` may hold now which equal or outrank `best` in its suit, with its token if need be."""
    halves = ("", *(half for token in state.tokens[seat] for half in state.parts.halves[token]))
    direction = -1 if state.caliente.low_wins else 1
    cards = [card for card in state.playable(seat) if card != HIDDEN]
    if HIDDEN in state.hands[seat]:
        cards += [card for card in unseen(state) if card[0] not in state.voids[seat]]
    return [
        card
        for card in cards
        if any(
            play.suit == best.suit and play.half in halves and direction * (play.value - best.value) >= 0
            for play in PLAYS_OF[card]
        )
    ]


def chance_held(state: State, wanted: Mapping[int, Collection[str]]) -> Fraction:
    """The chance that at least one of these seats holds one of its `wanted` cards."""
    if any(card in cards for seat, cards in wanted.items() for card in state.playable(seat)):
        return Fraction(1)
    seats = [seat for seat in range(state.players) if state.voids[seat] or wanted.get(seat)]
    sizes, cards = tuple(state.hands[seat].count(HIDDEN) for seat in seats), unseen(state)

    def deals(barred: Mapping[int, Collection[str]]) -> int:
        fits = (
            tuple(card[0] not in state.voids[seat] and card not in barred.get(seat, ()) for seat in seats)
            for card in cards
        )
        return _deals(tuple(sorted(fits)), sizes)

    return 1 - Fraction(deals(wanted), deals({}))


@lru_cache(maxsize=256)
def _deals(fits: tuple[tuple[bool, ...], ...], sizes: tuple[int, ...]) -> int:
    """The ways to fill hands of these sizes, where `fits` says of each card which hands may take it."""
    ways = Counter({sizes: 1})  # by the room left in each hand
    for fit in (fit for fit in fits if not all(fit)):
        for room, count in list(ways.items()):
            for hand, may in enumerate(fit):
                if may and room[hand]:
                    ways[(*room[:hand], room[hand] - 1, *room[hand + 1 :])] += count
    total = 0
    for room, count in ways.items():
        free = sum(map(all, fits))
        for gaps in room:
            count *= comb(free, gaps)
            free = max(0, free - gaps)
        total += count
    return total
