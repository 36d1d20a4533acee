"""The arena as things stand: after the coming morale check, if nobody changes it. All here is exact and public.

Each attack is taken alone, as if no other came first.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rulebook.fired_up.model.battle import Battle, Outcome
from rulebook.fired_up.model.components import Highlight, Parts
from rulebook.fired_up.model.conditions import Clause
from rulebook.fired_up.model.judging import compares, holds
from rulebook.fired_up.model.state import Fighter, State
from rulebook.fired_up.model.strength import coming_morale, dice_counts
from rulebook.fired_up.phases.fights import land_injuries
from rulebook.fired_up.phases.highlights import level_met
from rulebook.fired_up.study.odds import tally_odds

DICE_FACTS = ("attack_dice", "defence_dice")


class Attack(NamedTuple):
    attacker: Fighter
    defender: Fighter
    attack_dice: int
    defence_dice: int


def settled(state: State) -> State:
    """A copy in which the morale check has been made, or else the battle on the table has landed."""
    arena = state.copy()
    if state.phase == "influence":
        for name in state.turn.influenced:
            arena.fighters[name].influence -= 1
        for fighter in arena.fighters.values():
            if not fighter.fallen:
                fighter.morale, fighter.cheers, fighter.boos = coming_morale(state, fighter), 0, 0
                fighter.attack = min(fighter.attack, fighter.board.tracks["attack"].caps[fighter.morale])
                fighter.defence = min(fighter.defence, fighter.board.tracks["defence"].caps[fighter.morale])
        arena.step = "start"
    elif state.battle is not None:
        land_injuries(arena, [])
    return arena


def attacks_to_come(arena: State) -> list[Attack]:
    """In speed order, without those that face an empty space."""
    if arena.step in ("end", "cleanup"):
        return []
    waiting = [arena.fighters[name] for name in arena.speed_order if name not in arena.attacked]
    duels = [(fighter, arena.fighters[fighter.facing]) for fighter in waiting if fighter.facing in arena.speed_order]
    return [Attack(attacker, defender, *dice_counts(arena, attacker, defender)) for attacker, defender in duels]


@lru_cache(maxsize=256)
def outcomes(parts: Parts, attack_dice: int, defence_dice: int) -> dict[Outcome, float]:
    odds: dict[Outcome, float] = {}
    for tally, chance in tally_odds(attack_dice, defence_dice, parts.attack_die, parts.defence_die).items():
        outcome = Outcome(tally.damage, tally.wounds, tally.counters)
        odds[outcome] = odds.get(outcome, 0) + chance
    return odds


@lru_cache(maxsize=1024)
def mean_and_variance(parts: Parts, attack_dice: int, defence_dice: int) -> tuple[tuple[float, float], ...]:
    """Of an attack's damage, wounds and counter-attacks."""
    odds = outcomes(parts, attack_dice, defence_dice).items()
    means = [sum(outcome[n] * chance for outcome, chance in odds) for n in range(3)]
    return tuple((mean, sum((o[n] - mean) ** 2 * chance for o, chance in odds)) for n, mean in enumerate(means))


def mean_damage(arena: State, attack: Attack) -> float:
    return mean_and_variance(arena.parts, attack.attack_dice, attack.defence_dice)[0][0]


def is_rolled(clause: Clause) -> bool:
    """Whether it is up to the battle dice, rather than to the arena."""
    return clause.subject == "battle" and clause.about not in DICE_FACTS


def dice_asked(attack: Attack, clause: Clause) -> int:
    return attack.attack_dice if clause.about == "attack_dice" else attack.defence_dice


def is_set_up(arena: State, attack: Attack, clause: Clause) -> bool:
    """Whether a fight card's clause holds, or needs only the right roll."""
    if clause.subject != "battle":
        return holds(arena, attack.attacker, clause)
    return is_rolled(clause) or compares(dice_asked(attack, clause), clause)


def level_chances(arena: State, attack: Attack, card: Highlight) -> tuple[float, ...]:
    """For each level of a fight card, the chance that this attack meets that level or a better one."""
    set_up = tuple(all(is_set_up(arena, attack, clause) for clause in level.clauses) for level in card.levels)
    return roll_chances(arena.parts, attack, card, set_up)


def roll_chances(parts: Parts, attack: Attack, card: Highlight, set_up: tuple[bool, ...]) -> tuple[float, ...]:
    """The same, given the levels for which the arena is `set_up`."""
    attacker, defender, room = attack.attacker, attack.defender, None
    if _counts_the_fallen(parts, card.name):
        room = Outcome(defender.stamina, defender.board.wound_slots - defender.wounds, attacker.stamina)
    return _roll_chances(parts, card.name, set_up, attack.attack_dice, attack.defence_dice, room)


@lru_cache(maxsize=256)
def _counts_the_fallen(parts: Parts, name: str) -> bool:
    return any(clause.about == "eliminations" for level in parts.highlights[name].levels for clause in level.clauses)


@lru_cache(maxsize=8192)
def _roll_chances(
    parts: Parts, name: str, set_up: tuple[bool, ...], attack: int, defence: int, fatal: Outcome | None
) -> tuple[float, ...]:
    levels = parts.highlights[name].levels
    asked = [(n, list(filter(is_rolled, levels[n].clauses))) for n in reversed(range(len(levels))) if set_up[n]]
    best = [0.0] * len(levels)
    for tally, chance in tally_odds(attack, defence, parts.attack_die, parts.defence_die).items() if asked else ():
        fallen = 0
        if fatal:
            fallen = (tally.damage >= fatal.damage or tally.wounds >= fatal.wounds) + (tally.counters >= fatal.counters)
        for n, clauses in asked:
            if all(compares(getattr(tally, clause.about, fallen), clause) for clause in clauses):
                best[n] += chance
                break
    return tuple(sum(best[n:]) for n in range(len(levels)))


def chance_to_win_bet(arena: State, attack: Attack, slot: str, name: str) -> float:
    """The chance that this attack, made now, wins an open early or mid bet for this fighter."""
    poised, total = arena.copy(), 0.0
    poised.attacked = tuple(other for other in arena.speed_order if other != attack.attacker.name)
    poised.bets = ()  # nobody is to be paid
    for outcome, chance in outcomes(arena.parts, attack.attack_dice, attack.defence_dice).items():
        after = poised.copy()
        after.battle = Battle((), (), 0, 0, 0, attack.attack_dice, attack.defence_dice, outcome)
        land_injuries(after, [])
        total += chance * (after.bet_winners.get(slot) == name)
    return total


def chance_to_fall_in(arena: State, attacks: Sequence[Attack], fighter: Fighter) -> float:
    """If all of these attacks are made."""
    lasting = {(fighter.stamina, fighter.wounds): 1.0}
    for attack in (attack for attack in attacks if fighter is attack.attacker or fighter is attack.defender):
        before, lasting = lasting, defaultdict(float)
        for outcome, chance in outcomes(arena.parts, attack.attack_dice, attack.defence_dice).items():
            lost, hurt = (outcome.counters, 0) if attack.attacker is fighter else (outcome.damage, outcome.wounds)
            for (stamina, wounds), so_far in before.items():
                if stamina > lost and wounds + hurt < fighter.board.wound_slots:
                    lasting[stamina - lost, wounds + hurt] += so_far * chance
    return 1 - sum(lasting.values())


def points_met(arena: State, card: Highlight) -> int:
    """What a card would score if it were played now."""
    level = level_met(arena, card)
    return card.levels[level - 1].points if level else 0


def mean_points(card: Highlight, battles: Sequence[Sequence[float]]) -> float:
    """From each battle's `level_chances`, for a player who holds the card whenever waiting is worth more."""
    later = 0.0
    for chances in reversed(battles):
        below = worth = later
        for level, chance in zip(card.levels, chances, strict=True):
            if level.points > below:
                worth, below = worth + (level.points - below) * chance, level.points
        later = worth
    return later


def expected_damage(arena: State, name: str, dealt: bool) -> float:
    """The mean damage that a fighter deals, or else takes, in the attacks to come, counter-attacks included."""
    total = 0.0
    for attack in attacks_to_come(arena):
        (damage, _), _, (counters, _) = mean_and_variance(arena.parts, attack.attack_dice, attack.defence_dice)
        if name in (attack.attacker.name, attack.defender.name):
            total += damage if (attack.attacker.name == name) == dealt else counters
    return total
