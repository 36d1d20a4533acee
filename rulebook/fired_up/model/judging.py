"""Whether a condition holds. The standing fighters are those in `speed_order`.

A fallen fighter is tried only by a bet, in the battle that fells it.
"""

from __future__ import annotations

from collections.abc import Callable

from rulebook.core.editions import edition
from rulebook.fired_up.model.battle import Battle
from rulebook.fired_up.model.conditions import OPPONENTS, Clause
from rulebook.fired_up.model.state import HIGH, LOW, Fighter, State
from rulebook.fired_up.model.strength import coming_morale

ONLY_WHILE_STANDING = frozenset(("rivals", "hastened", "locked", "fastest", "slowest", "duelling"))


def meets(state: State, fighter: Fighter, condition: tuple[Clause, ...]) -> bool:
    """`fighter` is the attacker, or the fighter being tried."""
    for clause in condition:  # noqa: SIM110 - a generator costs more than most clauses do
        if not holds(state, fighter, clause):
            return False
    return True


def holds(state: State, fighter: Fighter, clause: Clause) -> bool:
    subject, about, sign = clause.subject, clause.about, clause.sign
    if subject == "battle":
        return state.battle is not None and compares(FACTS[about](state, state.battle), clause)
    if subject == "fighters":
        return compares(how_many(state, about), clause)
    if subject in OPPONENTS:
        fighter = state.fighters[fighter.facing]
        if about == "fallen" and clause.wants_more:  # the first edition saw a target only as it fell
            return fighter.fallen and (fighter.name in state.speed_order or edition() >= 2)
    if fighter.name not in state.speed_order and (
        subject in OPPONENTS or sign == "has" or about in ONLY_WHILE_STANDING
    ):
        return False
    if sign == "is":
        return TRAITS[about](state, fighter) == clause.wants_more
    if sign == "has":
        values = [STATS[about](state, state.fighters[name]) for name in state.speed_order]
        fastest_of_the_tied = values.index(max(values) if clause.wants_more else min(values))
        return state.speed_order[fastest_of_the_tied] == fighter.name
    return compares(STATS[about](state, fighter), clause)


def compares(value: int, clause: Clause) -> bool:
    if clause.sign == ">=":
        return value >= clause.number
    return value <= clause.number if clause.sign == "<=" else value == clause.number


def how_many(state: State, trait: str) -> int:
    has, count = TRAITS[trait], 0
    for name in state.fighters if trait == "fallen" else state.speed_order:
        count += has(state, state.fighters[name])
    return count


def rivals(state: State, fighter: Fighter) -> int:
    """How many standing fighters face this one."""
    return [state.fighters[name].facing for name in state.speed_order].count(fighter.name)


def duelling(state: State, fighter: Fighter) -> bool:
    """Whether this fighter and a standing one face each other."""
    if state.fighters[fighter.facing].facing != fighter.name:
        return False
    return fighter.facing in state.speed_order or edition() < 2  # the first edition counted a fallen rival


def _eliminations(state: State, battle: Battle) -> int:
    attacker, defender = state.duel
    damage, wounds, counters = battle.outcome
    beaten = damage >= defender.stamina or defender.wounds + wounds >= defender.board.wound_slots
    return beaten + (counters >= attacker.stamina)


STATS: dict[str, Callable[[State, Fighter], int]] = {
    "attack": lambda state, fighter: fighter.attack,
    "defence": lambda state, fighter: fighter.defence,
    "stamina": lambda state, fighter: fighter.stamina,
    "wounds": lambda state, fighter: fighter.wounds,
    "influence": lambda state, fighter: fighter.influence,
    "rivals": rivals,
    "stamina_lost": lambda state, f: f.board.stamina - f.stamina,
    "damage_dealt": lambda state, f: f.damage_dealt,
    "wounds_dealt": lambda state, f: f.wounds_dealt,
    "counters_made": lambda state, f: f.counters_made,
    "knockouts": lambda state, fighter: fighter.knockouts,
}
TRAITS: dict[str, Callable[[State, Fighter], bool]] = {
    "hastened": lambda state, fighter: fighter.hastened,
    "locked": lambda state, fighter: fighter.locked,
    "wounded": lambda state, fighter: fighter.wounds > 0,
    "fallen": lambda state, fighter: fighter.fallen,
    "fastest": lambda state, fighter: state.speed_order[:1] == (fighter.name,),
    "slowest": lambda state, fighter: state.speed_order[-1:] == (fighter.name,),
    "high_morale": lambda state, fighter: coming_morale(state, fighter) == HIGH,
    "low_morale": lambda state, fighter: coming_morale(state, fighter) == LOW,
    "duelling": duelling,
}
FACTS: dict[str, Callable[[State, Battle], int]] = {
    "damage": lambda state, battle: battle.outcome.damage,
    "wounds": lambda state, battle: battle.outcome.wounds,
    "counters": lambda state, battle: battle.outcome.counters,
    "blocks": lambda state, b: sum(line.blocks for line in b.lines),
    "parts_hit": lambda state, b: sum(line.hits > 0 for line in b.lines),
    "specials": lambda state, battle: battle.specials,
    "wilds": lambda state, battle: len(battle.wilds),
    "attack_dice": lambda state, battle: battle.attack_dice,
    "defence_dice": lambda state, battle: battle.defence_dice,
    "eliminations": _eliminations,
}
