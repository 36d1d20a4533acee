"""Hiding what a seat cannot know, and dealing it afresh."""

from __future__ import annotations

from random import Random

from rulebook.core.errors import require
from rulebook.core.moves import HIDDEN
from rulebook.fuego.model.cards import DECK
from rulebook.fuego.model.state import State


def mask(state: State, seat: int | None) -> State:
    seen = state.copy()
    seen.stock = [HIDDEN] * len(state.stock)
    seen.hands = [hand if other == seat else [HIDDEN] * len(hand) for other, hand in enumerate(seen.hands)]
    return seen


def all_cards(state: State) -> list[str]:
    """Every card on the table, in whichever place."""
    held = [card for seat in range(state.players) for card in state.playable(seat)]
    return [*held, *state.stock, *state.discards, *(play.card for play in state.trick)]


def fill(state: State, rng: Random) -> None:
    """Deal the hidden cards, giving no hand a suit that it has failed to follow."""
    placed = set(all_cards(state))
    free = [card for card in DECK if card not in placed]
    rng.shuffle(free)
    discards = list(state.discards)
    piles = [*zip(state.hands, state.voids, strict=True)]
    piles += [(pile, "") for pile in (*state.torches, state.stock, discards)]
    gaps = [(pile, at, lacks) for pile, lacks in piles for at, card in enumerate(pile) if card == HIDDEN]
    gaps.sort(key=lambda gap: -len(gap[2]))
    require(len(gaps) <= len(free), "fuego.setup.deck", "There are more cards here than the deck holds.")
    holder: dict[str, int] = {}

    def place(gap: int, tried: set[str]) -> bool:
        """Find this gap a card, if need be by moving another gap's (an augmenting path)."""
        pile, at, lacks = gaps[gap]
        fitting = [card for card in free if card[0] not in lacks]
        for card in sorted(fitting, key=holder.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in holder or place(holder[card], tried):
                    holder[card], pile[at] = gap, card
                    return True
        return False

    for gap in range(len(gaps)):
        require(place(gap, set()), "fuego.trick.follow", "No deal fits the suits that the hands lack.")
    state.discards = tuple(discards)
    for pile in (*state.hands, state.stock):
        pile.sort()
