"""What a battle may come to, from one view: who can gather what, and which hidden cards could stop mine."""

from __future__ import annotations

from typing import NamedTuple

from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.figures import room, shift, strength_there
from rulebook.blood_rage.model.secrets import unseen_cards
from rulebook.blood_rage.model.state import Pillage, State
from rulebook.blood_rage.phases.battle import terms_of
from rulebook.blood_rage.phases.pillage import fighters
from rulebook.core.machine import Machine
from rulebook.core.moves import HIDDEN, Move


def within_call(state: State, seat: int, province: str) -> list[tuple[str, str]]:
    """The figures that a clan has next to a province, each with its place, the strongest first."""
    figures = state.clans[seat].figures
    near = [(figure, place) for place in state.parts.neighbours[province] for figure in figures.get(place, ())]
    return sorted(near, key=lambda found: -strength_there(state, seat, found[0], province))


def after_full_call(start: State, province: str, first: int) -> State:
    """The table once each clan in turn has sent in its strongest figure, for as long as any can."""
    state = start.copy()
    waiting = {seat: within_call(state, seat, province) for seat in state.clockwise(first)}
    while any(waiting.values()) and room(state, province) > 0:
        for seat, near in waiting.items():
            if near and room(state, province) > 0:
                shift(state, seat, *near.pop(0), province)
    return state


class Hand(NamedTuple):
    """What a viewer can tell of another clan's cards, one entry a copy."""

    size: int
    possible: list[Card]
    certain: list[Card]

    @classmethod
    def of(cls, state: State, seat: int) -> Hand:
        clan, held = state.clans[seat], 1 << seat
        size = (clan.hand + clan.face_down).count(HIDDEN)
        clues = [
            (card, clue)
            for card, clue in (unseen_cards(state) if size else ())
            if clue & held and (card.age == state.age or clan.carried or clue == held)
        ]
        certain = [card for card, clue in clues if clue == held and not (card.kind == "quest" and clan.quests)]
        return cls(size, certain if len(certain) == size else [card for card, _ in clues], certain)

    @property
    def late_strength(self) -> int:
        """The most that it could add after the reveal."""
        late = sorted((card.bonus for card in self.possible if card.effect == "late"), reverse=True)
        return sum(late[: max(0, self.size - 1)])


def ready_to_fight(start: State, province: str, by: int) -> State:
    """The battle as the figures stand, with no card in any hand."""
    state = start.copy()
    state.pillage, state.pending = Pillage(province, by, by, "cards", fighters=fighters(state, province, by)), ()
    for clan in state.clans:
        clan.hand = clan.face_down = ()
    return state


def totals(machine: Machine[State], ready: State, cards: dict[int, Card]) -> dict[int, int] | None:
    """Each fighter's strength once these cards have acted. None if a rescue could be paid for, or all play again."""
    effects = {card.effect for card in cards.values()}
    if "replay" in effects and "cancel" not in effects:
        return None
    state = ready.copy()
    battle = state.battle
    for seat, card in cards.items():
        state.clans[seat].face_down = (card.id,)
    while state.step not in ("skip-late", "compare"):
        machine.settle(state)
        moves = machine.moves(state)
        if Move("save") in moves:
            return None
        machine.apply(state, max(moves, key=lambda move: _strength_kept(state, move)), pause=True)
    return {seat: sum(term.strength for term in terms_of(state, seat)) for seat in battle.fighters}


def _strength_kept(state: State, move: Move) -> int:
    if move.verb == "spare":
        return strength_there(state, state.pending[0].seat, move.args[0], state.battle.province)
    return move.verb == "boost"


def margins(
    machine: Machine[State], ready: State, seat: int, card: Card | None, rival: int, hand: Hand
) -> dict[Card, int | None]:
    """By how much a card wins against each that the one rival may play, with None as in `totals`."""
    found: dict[Card, int | None] = {}
    alike: dict[tuple[str, str, int], int | None] = {}
    for other in hand.possible:
        key = other.kind, other.effect * (other.kind == "battle"), other.bonus
        if key not in alike:
            strengths = totals(machine, ready, {rival: other} | ({seat: card} if card else {}))
            alike[key] = None if strengths is None else strengths[seat] - strengths[rival]
        found[other] = alike[key]
    return found


def is_sure(found: dict[Card, int | None], hand: Hand) -> bool:
    """Whether it wins whatever the rival plays, and adds after the reveal."""
    return bool(found) and all(margin is not None and margin > hand.late_strength for margin in found.values())
