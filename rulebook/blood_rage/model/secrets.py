"""Hiding what a seat may not know, and dealing it afresh to fit what the seat remembers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.memory import BOX, PACK
from rulebook.blood_rage.model.state import State, joined, without
from rulebook.blood_rage.phases.gifts import round_size
from rulebook.core.errors import require
from rulebook.core.moves import HIDDEN

ANYWHERE = -1
SWAPS_A_GAP = 6


class Unseen(NamedTuple):
    card: Card
    clue: int
    """Where it may be; see `memory.py`."""


class Gap(NamedTuple):
    seat: int
    pile: str
    old: bool
    """Stands for the card kept from an earlier age."""
    bit: int
    """The place that a clue must name to fit it."""


Liking = Callable[[Gap, Card], float]
"""How many times likelier than by chance a player is to have a card there."""


def mask(state: State, seat: int | None) -> State:
    masked = state.copy()
    masked.memories = [known if who in (seat, state.players) else {} for who, known in enumerate(state.memories)]
    masked.deck = (HIDDEN,) * len(state.deck)
    for other, clan in enumerate(masked.clans):
        if other != seat:
            clan.hand, clan.pack = (HIDDEN,) * len(clan.hand), (HIDDEN,) * len(clan.pack)
            clan.quests, clan.face_down = (HIDDEN,) * len(clan.quests), (HIDDEN,) * len(clan.face_down)
    return masked


def located(state: State) -> Counter[str]:
    """Every card whose place the state shows."""
    cards = Counter(state.discards)
    for clan in state.clans:
        cards.update(clan.hand + clan.pack + clan.quests + clan.upgrades + clan.face_down + clan.revealed)
    del cards[HIDDEN]
    return cards


def in_play(state: State) -> Counter[str]:
    """Every card of this age and those before it."""
    return Counter(card for age in range(1, state.age + 1) for card in state.parts.decks[age, state.players])


def unseen_cards(state: State) -> list[Unseen]:
    """The copies that a masked state does not show, each with what its viewer remembers of it."""
    memory = next((memory for memory in state.memories if memory), {})
    visible = {1 << seat: clan.hand + clan.quests + clan.face_down for seat, clan in enumerate(state.clans)}
    unseen = []
    for card, copies in (in_play(state) - located(state)).items():
        clues = [clue for clue in memory.get(card, ()) if card not in visible.get(clue & ~BOX, ())]
        unseen += [Unseen(state.parts.cards[card], clue) for clue in (clues + [ANYWHERE] * copies)[:copies]]
    return unseen


def _gaps(state: State) -> list[Gap]:
    gaps = []
    drafting = state.phase == "gifts" and not state.dealing
    for seat, clan in enumerate(state.clans):
        old = clan.carried
        just_picked = round_size(state) - len(clan.pack) if drafting else 0
        for pile, cards in clan.secret_piles.items():
            for left in range(cards.count(HIDDEN), 0, -1):
                from_pack = pile == "pack" or left <= just_picked
                gaps.append(Gap(seat, pile, old and not from_pack, 1 << seat << (PACK if from_pack else 0)))
                old = False
    return gaps


def fill(state: State, rng: Random, liking: Liking | None = None) -> None:
    if gaps := _gaps(state):
        unseen = unseen_cards(state)
        rng.shuffle(unseen)
        rng.shuffle(gaps)
        gap_of = _match(state, gaps, unseen)
        if liking is not None:
            _favour(state, gaps, unseen, gap_of, liking, rng)
        for copy, at in gap_of.items():
            gap, card = gaps[at], unseen[copy].card
            clan = state.clans[gap.seat]
            piles = clan.secret_piles
            clan.set_secret_piles(piles | {gap.pile: joined(without(piles[gap.pile], HIDDEN), card.id)})
    if state.dealing:
        state.deck = tuple(sorted((Counter(state.parts.decks[state.age, state.players]) - located(state)).elements()))


def _possible(state: State, gap: Gap, copy: Unseen) -> bool:
    card = copy.card
    if gap.pile == "pack":
        return card.age == state.age
    return (gap.pile != "quests" or card.kind == "quest") and not (state.dealing and card.age == state.age)


def _remembered(state: State, gap: Gap, copy: Unseen) -> bool:
    return bool(copy.clue & gap.bit) and _possible(state, gap, copy)


def _likely(state: State, gap: Gap, copy: Unseen) -> bool:
    return (not copy.clue & BOX or (copy.card.age < state.age) == gap.old) and _remembered(state, gap, copy)


def _favour(
    state: State, gaps: list[Gap], unseen: list[Unseen], gap_of: dict[int, int], liking: Liking, rng: Random
) -> None:
    """Swap cards by the Metropolis rule, so that each lies in a gap about as often as it is liked there."""
    fitting = {gap: [copy for copy, each in enumerate(unseen) if _likely(state, gap, each)] for gap in set(gaps)}
    open_to = [fitting[gap] for gap in gaps]
    copy_in = {gap: copy for copy, gap in gap_of.items()}
    for gap in [gap for gap in copy_in if open_to[gap]] * SWAPS_A_GAP:
        old, new = copy_in[gap], open_to[gap][int(rng.random() * len(open_to[gap]))]
        other = gap_of.get(new)
        if not (unseen[old].clue & BOX if other is None else old in open_to[other]):
            continue
        odds = liking(gaps[gap], unseen[new].card) / liking(gaps[gap], unseen[old].card)
        if other is not None:
            odds *= liking(gaps[other], unseen[old].card) / liking(gaps[other], unseen[new].card)
        if new != old and rng.random() < odds:
            copy_in[gap], gap_of[new] = new, gap
            if other is None:
                del gap_of[old]
            else:
                copy_in[other], gap_of[old] = old, other


def _match(state: State, gaps: list[Gap], unseen: list[Unseen]) -> dict[int, int]:
    """The gap of each copy dealt. Cards known to be in play go first; then the likely, the remembered, the possible."""

    def possible(gap: int, copy: int) -> bool:
        return _possible(state, gaps[gap], unseen[copy])

    def remembered(gap: int, copy: int) -> bool:
        return _remembered(state, gaps[gap], unseen[copy])

    def likely(gap: int, copy: int) -> bool:
        return _likely(state, gaps[gap], unseen[copy])

    copy_in: dict[int, int] = {}
    for copy, (_, clue) in enumerate(unseen):
        if not clue & BOX:
            _augment(copy, len(gaps), lambda copy, gap: remembered(gap, copy), copy_in, set())
    gap_of = {copy: gap for gap, copy in copy_in.items()}
    for gap in range(len(gaps)):
        require(
            gap in copy_in
            or any(_augment(gap, len(unseen), fits, gap_of, set()) for fits in (likely, remembered, possible)),
            "blood_rage.gifts.deal",
            "There are not enough cards left to deal all the hidden ones.",
        )
    return gap_of


def _augment(item: int, size: int, fits: Callable[[int, int], bool], owner: dict[int, int], tried: set[int]) -> bool:
    """Find `item` a partner, moving others if need be. Whatever was matched before stays matched."""
    for partner in range(size):
        if partner not in owner and fits(item, partner):
            owner[partner] = item
            return True
    for partner in list(owner):
        if partner not in tried and fits(item, partner):
            tried.add(partner)
            if _augment(owner[partner], size, fits, owner, tried):
                owner[partner] = item
                return True
    return False
