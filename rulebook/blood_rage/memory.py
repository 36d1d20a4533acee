"""What each seat remembers of cards that it has seen and can see no longer.

A clue says that one copy of a card is in one of some places, held as bits: among a clan's hidden cards, in
the pack that a clan is drafting from (with what it has just picked from it), or back in the box.
"""

from __future__ import annotations

from functools import cache, lru_cache

from rulebook.blood_rage.events import CLANS
from rulebook.blood_rage.state import Memory, State

PACK = len(CLANS)
"""Shifts a clan's bit to that of its pack."""
PACKS = ((1 << PACK) - 1) << PACK
BOX = 1 << 2 * PACK
WHEREABOUTS = (*CLANS, *(f"{clan}-pack" for clan in CLANS), "box")
"""The name of each bit."""


def show(state: State, seat: int, card: str) -> None:
    """One of a clan's hidden cards is turned face up, which uses up a clue about it."""
    if state.parts.cards[card].age < state.age:
        state.clans[seat].carried = False
    bit = 1 << seat
    for viewer, memory in enumerate(state.memories):
        if card in memory and (fitting := [clue for clue in memory[card] if clue & bit]):
            used = min(fitting, key=int.bit_count)
            clues = list(memory[card])
            clues.remove(used)
            memory = state.memories[viewer] = memory.copy()
            # It may have been the other copy, so the clue that stays must cover both.
            memory[card] = tuple(clue | used if clue & bit else clue for clue in clues)
            if not clues:
                del memory[card]


def take_openly(state: State, seat: int, cards: tuple[str, ...]) -> None:
    """Face-up cards go into a hand, where everyone else remembers them."""
    clan = state.clans[seat]
    clan.hand = tuple(sorted(clan.hand + cards))
    for viewer, memory in enumerate(state.memories):
        if viewer != seat and cards:
            state.memories[viewer] = _noting(memory.copy(), cards, 1 << seat)


def discard_unseen(state: State, seat: int, cards: tuple[str, ...]) -> None:
    """Cards that have left a hand go to the box, and only their owner knows which."""
    bit = 1 << seat
    for viewer, memory in enumerate(state.memories):
        if viewer == seat:
            state.memories[viewer] = _noting(memory.copy(), cards, BOX)
        else:
            state.memories[viewer] = {card: _maybe_boxed(clues, bit) for card, clues in memory.items()}


def pass_packs(state: State, to_box: bool) -> None:
    """Call just before the packs move on, to the left or to the box."""
    players = state.players
    for seat, clan in enumerate(state.clans):
        mine = 1 << seat << PACK
        arriving = list(state.clans[seat - 1].pack)
        memory = state.memories[seat].copy()
        for card, clues in state.memories[seat].items():
            if len(clues) == 1 and not clues[0] & PACKS:
                continue
            kept = []
            for clue in clues:
                clue = _passed(clue, players, to_box)
                if clue & mine and card in arriving:
                    arriving.remove(card)
                elif clue != mine:
                    kept.append(clue & ~mine)
            memory[card] = tuple(kept)
            if not kept:
                del memory[card]
        state.memories[seat] = _noting(memory, clan.pack, BOX if to_box else 1 << (seat + 1) % players << PACK)


def forget_old(state: State) -> None:
    """As an age ends, drop clues to the cards of earlier ages that are probably in the box."""
    cards = state.parts.cards
    state.memories = [
        {card: clues for card, clues in memory.items() if cards[card].age == state.age or not clues[0] & BOX}
        for memory in state.memories
    ]


@lru_cache(maxsize=4096)
def _maybe_boxed(clues: tuple[int, ...], bit: int) -> tuple[int, ...]:
    return tuple(clue | BOX if clue & bit else clue for clue in clues)


@cache
def _passed(clue: int, players: int, to_box: bool) -> int:
    after = clue & ~PACKS
    for seat in range(players):
        if clue & 1 << seat << PACK:
            after |= 1 << seat | (BOX if to_box else 1 << (seat + 1) % players << PACK)
    return after


def _noting(memory: Memory, cards: tuple[str, ...], clue: int) -> Memory:
    for card in cards:
        memory[card] = (*memory.get(card, ()), clue)
    return memory
