"""What each seat remembers of cards that it has seen and can see no longer.

A clue says that one copy of a card is in one of some places, held as bits: among a clan's hidden cards, in
the pack that a clan is drafting from (with what it has just picked from it), or back in the box.

No rule reads a memory, so play only notes each piece of news. The clues are worked out when someone asks.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from rulebook.blood_rage.cards import Card
from rulebook.blood_rage.events import CLANS

if TYPE_CHECKING:
    from rulebook.blood_rage.state import State

PACK = len(CLANS)
"""Shifts a clan's bit to that of its pack."""
PACKS = ((1 << PACK) - 1) << PACK
BOX = 1 << 2 * PACK
WHEREABOUTS = (*CLANS, *(f"{clan}-pack" for clan in CLANS), "box")
"""The name of each bit."""


Memory = dict[str, tuple[int, ...]]
"""For a card, where each remembered copy may be. It is replaced, never changed, so copies share it."""
News = tuple[Callable[..., None], *tuple[Any, ...]]
"""A function that updates a list of memories, and its other arguments."""


class Memories:
    """One memory a seat, then an onlooker's."""

    __slots__ = ("_known", "news")

    def __init__(self, known: tuple[Memory, ...], news: tuple[News, ...] = ()) -> None:
        self._known, self.news = known, news

    @classmethod
    def blank(cls, players: int) -> Memories:
        return cls(tuple([{} for _ in range(players + 1)]))

    def copy(self) -> Memories:
        return Memories(self._known, self.news)

    def open_to(self, seat: int | None) -> Memories:
        """Only a seat's own memory and the onlooker's."""
        *seats, onlooker = self._caught_up()
        return Memories((*[memory if other == seat else {} for other, memory in enumerate(seats)], onlooker))

    def __getitem__(self, viewer: int) -> Memory:
        return self._caught_up()[viewer]

    def __setitem__(self, viewer: int, memory: Memory) -> None:
        known = list(self._caught_up())
        known[viewer] = memory
        self._known = tuple(known)

    def __iter__(self) -> Iterator[Memory]:
        return iter(self._caught_up())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Memories) and self._caught_up() == other._caught_up()

    def _caught_up(self) -> tuple[Memory, ...]:
        if self.news:
            known = list(self._known)
            for learn, *facts in self.news:
                learn(known, *facts)
            self._known, self.news = tuple(known), ()
        return self._known


def show(state: State, seat: int, card: str) -> None:
    """One of a clan's hidden cards is turned face up, which uses up a clue about it."""
    if state.parts.cards[card].age < state.age:
        state.clans[seat].carried = False
    state.memories.news += ((_see_shown, seat, card),)


def take_openly(state: State, seat: int, cards: tuple[str, ...]) -> None:
    """Face-up cards go into a hand, where everyone else remembers them."""
    clan = state.clans[seat]
    clan.hand = tuple(sorted(clan.hand + cards))
    state.memories.news += ((_see_taken, seat, cards),)


def discard_unseen(state: State, seat: int, cards: tuple[str, ...]) -> None:
    """Cards that have left a hand go to the box, and only their owner knows which."""
    state.memories.news += ((_see_discard, seat, cards),)


def pass_packs(state: State, packs: list[tuple[str, ...]], to_box: bool) -> None:
    """The packs, by the seat that gives each up, move on to the left or to the box."""
    state.memories.news += ((_see_passed, packs, to_box),)


def forget_old(state: State) -> None:
    """As an age ends, drop clues to the cards of earlier ages that are probably in the box."""
    state.memories.news += ((_forget, state.parts.cards, state.age),)


def _see_shown(memories: list[Memory], seat: int, card: str) -> None:
    bit = 1 << seat
    for viewer, memory in enumerate(memories):
        if card in memory and (fitting := [clue for clue in memory[card] if clue & bit]):
            used = min(fitting, key=int.bit_count)
            clues = list(memory[card])
            clues.remove(used)
            memory = memories[viewer] = memory.copy()
            # It may have been the other copy, so the clue that stays must cover both.
            memory[card] = tuple(clue | used if clue & bit else clue for clue in clues)
            if not clues:
                del memory[card]


def _see_taken(memories: list[Memory], seat: int, cards: tuple[str, ...]) -> None:
    for viewer, memory in enumerate(memories):
        if viewer != seat and cards:
            memories[viewer] = _noting(memory.copy(), cards, 1 << seat)


def _see_discard(memories: list[Memory], seat: int, cards: tuple[str, ...]) -> None:
    bit = 1 << seat
    for viewer, memory in enumerate(memories):
        if viewer == seat:
            memories[viewer] = _noting(memory.copy(), cards, BOX)
        else:
            memories[viewer] = {card: _maybe_boxed(clues, bit) for card, clues in memory.items()}


def _see_passed(memories: list[Memory], packs: list[tuple[str, ...]], to_box: bool) -> None:
    players = len(packs)
    for seat, pack in enumerate(packs):
        mine = 1 << seat << PACK
        arriving = list(packs[seat - 1])
        memory = memories[seat].copy()
        for card, clues in memories[seat].items():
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
        memories[seat] = _noting(memory, pack, BOX if to_box else 1 << (seat + 1) % players << PACK)


def _forget(memories: list[Memory], cards: Mapping[str, Card], age: int) -> None:
    memories[:] = [
        {card: clues for card, clues in memory.items() if cards[card].age == age or not clues[0] & BOX}
        for memory in memories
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
