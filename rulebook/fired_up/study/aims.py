"""What a Fired Up puzzle asks for: a condition made true, or a fighter knocked out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from rulebook.core.events import Event
from rulebook.core.game import Game
from rulebook.core.values import Value
from rulebook.fired_up.model.conditions import ARENA_SUBJECTS, read_condition, wording
from rulebook.fired_up.model.judging import meets
from rulebook.fired_up.model.state import State
from rulebook.fired_up.model.strength import dice_counts
from rulebook.fired_up.phases.morale import check_morale
from rulebook.fired_up.study import shortfalls
from rulebook.fired_up.study.calculators import chance_to_fall
from rulebook.fired_up.study.casting import Cast
from rulebook.fired_up.study.odds import outcome_odds
from rulebook.study.puzzles import Shortfall


class Aim(NamedTuple):
    task: str
    card: str
    """The highlight in Blue's hand."""
    judge: Callable[[State], Fraction | bool]
    """The chance of success, given the state after the morale check."""
    progress: Callable[[State], float]
    """From 0 to 1, how near that state is."""
    shortfall: Callable[[Game[State], Game[State]], Shortfall]

    def nearness(self, state: State, events: Sequence[Event]) -> float:
        """Of two turns that come equally near, the better try leaves fewer dice."""
        return 0.99 * self.progress(checked(state)) + 0.01 / (1 + state.seats[0].dice)


def checked(state: State) -> State:
    """A copy, after the morale check."""
    state = state.copy()
    state.step = "morale"
    check_morale(state, [])
    return state


def make_true(cast: Cast, condition: str) -> Aim:
    """The task names a start highlight with this very level, if the box has one."""
    clauses = read_condition(Value(condition), ARENA_SUBJECTS)
    asked = {clause.text for clause in clauses}

    def judge(state: State) -> bool:
        return any(meets(state, state.fighters[name], clauses) for name in state.speed_order)

    def progress(state: State) -> float:
        return max(shortfalls.progress(state, name, clauses) for name in state.speed_order)

    aim = partial(Aim, judge=judge, progress=progress, shortfall=lambda lost, won: shortfalls.unmet(lost, clauses))
    for card in map(cast.parts.highlights.__getitem__, cast.parts.deck):
        for number, level in enumerate(card.levels, 1):
            if card.when == "start" and {clause.text for clause in level.clauses} == asked:
                name = card.name.replace("-", " ").capitalize()
                return aim(f"Make **level {number} of {name}** true after the morale check.", card.name)
    return aim(f"Make this true after the morale check: **{wording(clauses)}**", cast.parts.deck[0])


@lru_cache(maxsize=512)
def _falls(dice: tuple[int, int], faces: tuple[tuple[str, ...], tuple[str, ...]], stamina: int, slots: int) -> Fraction:
    """Most lines end in the same few battles: without the cache, proving the puzzles takes a fifth longer."""
    return chance_to_fall(outcome_odds(*dice, *faces), stamina, slots)


def knock_out(victim: str) -> Aim:
    def judge(state: State) -> Fraction:
        attacker, defender = state.duel
        if defender.name != victim:
            return Fraction(0)
        faces, slots = (state.parts.attack_die, state.parts.defence_die), defender.board.wound_slots - defender.wounds
        return _falls(dice_counts(state, attacker, defender), faces, defender.stamina, slots)

    task = f"Give the round's **first attack** the best chance to eliminate **{victim}** as its defender."
    return Aim(task, "finisher", judge, lambda state: 0.0, lambda lost, won: shortfalls.survives(lost, won, victim))
