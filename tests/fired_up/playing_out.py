"""What the engine itself makes of a position, with no help from `study`: every roll is lined up and judged."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from rulebook.core.moves import Move
from rulebook.fired_up.engine import MACHINE
from rulebook.fired_up.model.battle import BODY_PARTS, line_up
from rulebook.fired_up.model.strength import dice_counts
from rulebook.fired_up.phases import turns
from rulebook.fired_up.phases.highlights import level_met

MOST_DICE = 9


class TooManyRolls(Exception):
    pass


def _rolls(die, count):
    for roll in combinations_with_replacement(dict.fromkeys(die), count):
        orders = factorial(count) / prod(map(factorial, Counter(roll).values()))
        yield roll, orders * prod(die.count(face) / len(die) for face in roll)


@cache
def every_battle(attack_die, defence_die, attack, defence):
    """One battle of each kind that a card can tell apart, with the chance of that kind."""
    if attack + defence > MOST_DICE:
        raise TooManyRolls
    is_even = all(len({die.count(part) for part in BODY_PARTS}) == 1 for die in (attack_die, defence_die))
    strikes, kinds = {}, {}
    for roll, chance in _rolls(attack_die, attack):
        shape = (*sorted(map(roll.count, BODY_PARTS)), roll.count("special")) if is_even else roll
        strikes.setdefault(shape, [roll, 0])[1] += chance
    guards = list(_rolls(defence_die, defence))
    for strike, chance in strikes.values():
        for guard, more in guards:
            battle = line_up(strike, guard)
            blocks, hit = sum(line.blocks for line in battle.lines), sum(line.hits > 0 for line in battle.lines)
            kind = battle.outcome, blocks, hit, battle.specials, len(battle.wilds)
            kinds.setdefault(kind, [battle, 0])[1] += chance * more
    return list(kinds.values())


def after(state, move):
    state = state.copy()
    MACHINE.apply(state, move)
    return state


def left_alone(state):
    """The arena if nobody spends another die: after the morale check, or once the battle on the table has landed."""
    state = state.copy()
    if state.battle is not None:
        state.step = "injuries"
        return after(state, Move("apply", ("injuries",)))
    if state.phase != "influence":
        return state
    if state.step == "spend":
        turns.end_turn(state, state.seat, turns.END, [])
    state.step = "morale"
    MACHINE.apply(state, Move("check", ("morale",)), pause=True)
    return state


def attackers(arena):
    waiting = [name for name in arena.speed_order if name not in arena.attacked]
    return [name for name in waiting if not arena.fighters[arena.fighters[name].facing].fallen]


def battles(arena, attacker):
    """Each way that this attack could go if it came next, as a state, with its chance."""
    arena = arena.copy()
    arena.attacked, arena.step = tuple(name for name in arena.speed_order if name != attacker), "fight"
    dice = dice_counts(arena, *arena.duel)
    for battle, chance in every_battle(arena.parts.attack_die, arena.parts.defence_die, *dice):
        arena.battle = battle
        yield arena, chance


def points(state, card):
    level = level_met(state, card)
    return card.levels[level - 1].points if level else 0


def chance_to_earn(arena, attacker, card, wanted):
    return sum(chance for fought, chance in battles(arena, attacker) if points(fought, card) >= wanted)


def chance_to_win(arena, attacker, slot, winner):
    return sum(p for fought, p in battles(arena, attacker) if left_alone(fought).bet_winners.get(slot) == winner)


def damage(arena, name, dealt):
    """The mean over this fighter's battles, each taken alone."""
    total = 0
    for attacker in attackers(arena):
        if name in (attacker, arena.fighters[attacker].facing):
            result = "damage" if (name == attacker) == dealt else "counters"
            total += sum(p * getattr(fought.battle.outcome, result) for fought, p in battles(arena, attacker))
    return total
