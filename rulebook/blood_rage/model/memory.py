"""What each seat remembers of cards that it has seen and can see no longer.

A clue says that one copy of a card is in one of some places, held as bits: among a clan's hidden cards, in
the pack that a clan is drafting from (with what it has just picked from it), or back in the box.
"""

from __future__ import annotations

from rulebook.blood_rage.model.events import CLANS
from rulebook.blood_rage.model.state import Memory, State, joined, without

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
    held = 1 << seat
    for viewer, memory in enumerate(state.memories):
        if card in memory and (fitting := [clue for clue in memory[card] if clue & held]):
            used = min(fitting, key=int.bit_count)
            clues = list(memory[card])
            clues.remove(used)
            memory = state.memories[viewer] = memory.copy()
            # It may have been the other copy, so the clue that stays must cover both.
            memory[card] = tuple([clue | used if clue & held else clue for clue in clues])
            if not clues:
                del memory[card]


def take_openly(state: State, seat: int, cards: tuple[str, ...]) -> None:
    """Face-up cards go into a hand, where everyone else remembers them."""
    state.clans[seat].hand = joined(state.clans[seat].hand, *cards)
    for viewer, memory in enumerate(state.memories):
        if viewer != seat:
            state.memories[viewer] = _with_clue(memory, cards, 1 << seat)


def discard_unseen(state: State, seat: int, cards: tuple[str, ...]) -> None:
    """Cards that have left a hand go to the box, and only their owner knows which."""
    held = 1 << seat
    for viewer, memory in enumerate(state.memories):
        if viewer == seat:
            state.memories[viewer] = _with_clue(memory, cards, BOX)
        else:
            state.memories[viewer] = {
                card: tuple([clue | BOX if clue & held else clue for clue in clues]) for card, clues in memory.items()
            }


def pass_packs(state: State, packs: list[tuple[str, ...]], to_box: bool) -> None:
    """The packs, by the seat that gives each up, move on to the left or to the box."""
    destinations = [BOX if to_box else 1 << (seat + 1) % len(packs) << PACK for seat in range(len(packs))]
    for seat, pack in enumerate(packs):
        mine, arriving, memory = 1 << seat << PACK, packs[seat - 1], state.memories[seat].copy()
        for card, clues in state.memories[seat].items():
            if len(clues) == 1 and not clues[0] & PACKS:
                continue
            kept = []
            for clue in clues:
                after = _picked_or_passed(clue, destinations)
                if after & mine and card in arriving:
                    arriving = without(arriving, card)
                elif after != mine:
                    kept.append(after & ~mine)
            memory[card] = tuple(kept)
            if not kept:
                del memory[card]
        state.memories[seat] = _with_clue(memory, pack, destinations[seat])


def _picked_or_passed(clue: int, destinations: list[int]) -> int:
    """A card that may have been in a clan's pack is now in that clan's hand, or wherever the pack went."""
    after = clue & ~PACKS
    if after == clue:
        return clue
    for seat, destination in enumerate(destinations):
        if clue & 1 << seat << PACK:
            after |= 1 << seat | destination
    return after


def forget_old(state: State) -> None:
    """As an age ends, drop clues to the cards of earlier ages that are probably in the box."""
    cards = state.parts.cards
    state.memories = [
        {card: clues for card, clues in memory.items() if cards[card].age == state.age or not clues[0] & BOX}
        for memory in state.memories
    ]


def _with_clue(memory: Memory, cards: tuple[str, ...], clue: int) -> Memory:
    noted = memory.copy()
    for card in cards:
        noted[card] = (*noted.get(card, ()), clue)
    return noted
