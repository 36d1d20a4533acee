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


def fill(state: State, rng: Random) -> None:
    if gaps := _gaps(state):
        unseen = unseen_cards(state)
        rng.shuffle(unseen)
        rng.shuffle(gaps)
        for gap, card in _match(state, gaps, unseen):
            clan = state.clans[gap.seat]
            piles = clan.secret_piles
            clan.set_secret_piles(piles | {gap.pile: joined(without(piles[gap.pile], HIDDEN), card.id)})
    if state.dealing:
        state.deck = tuple(sorted((Counter(state.parts.decks[state.age, state.players]) - located(state)).elements()))


def _match(state: State, gaps: list[Gap], unseen: list[Unseen]) -> list[tuple[Gap, Card]]:
    """Give each gap a card. Cards known to be in play go first; then the likely, the remembered, the possible."""

    def possible(gap: int, copy: int) -> bool:
        card, pile = unseen[copy].card, gaps[gap].pile
        if pile == "pack":
            return card.age == state.age
        return (pile != "quests" or card.kind == "quest") and not (state.dealing and card.age == state.age)

    def remembered(gap: int, copy: int) -> bool:
        return bool(unseen[copy].clue & gaps[gap].bit) and possible(gap, copy)

    def likely(gap: int, copy: int) -> bool:
        card, clue = unseen[copy]
        return (not clue & BOX or (card.age < state.age) == gaps[gap].old) and remembered(gap, copy)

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
    return [(gaps[gap], unseen[copy].card) for copy, gap in gap_of.items()]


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
