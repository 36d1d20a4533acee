"""How many influence icons a condition is away, roughly, where influence can bring it about at all."""

from __future__ import annotations

from rulebook.fired_up.model.conditions import OPPONENTS, Clause
from rulebook.fired_up.model.judging import STATS, TRAITS, how_many, rivals
from rulebook.fired_up.model.state import HIGH, LOW, Fighter, State
from rulebook.fired_up.model.strength import power_thumbs
from rulebook.fired_up.study.standing import Attack, dice_asked

OUT_OF_REACH = 99


def icons_short(state: State, arena: State, fighter: Fighter, clause: Clause) -> int:
    """For a clause that does not hold in `arena`, which is `state` settled."""
    about = clause.about
    if state.phase != "influence":
        return OUT_OF_REACH
    if clause.subject == "fighters":
        lacking = [arena.fighters[name] for name in arena.speed_order]
        costs = sorted(_to_gain(state, arena, one, about) for one in lacking if not TRAITS[about](arena, one))
        more = clause.number - how_many(arena, about)
        return sum(costs[:more]) if 0 < more <= len(costs) else OUT_OF_REACH
    if clause.subject in OPPONENTS:
        fighter = arena.fighters[fighter.facing]
    if clause.sign == "is":
        return _to_gain(state, arena, fighter, about) if clause.wants_more else OUT_OF_REACH
    if about == "influence" and clause.sign != "has" and fighter.influence > clause.number:
        return fighter.influence - clause.number
    if not clause.wants_more or about not in ("attack", "defence", "rivals"):
        return OUT_OF_REACH
    wanted = _to_lead(arena, fighter, about) if clause.sign == "has" else clause.number
    if about != "rivals":
        return _to_raise(state, arena, fighter, about, wanted)
    others = [arena.fighters[name] for name in arena.speed_order if name != fighter.name]
    costs = sorted(_to_turn(other) for other in others if other.facing != fighter.name)
    more = wanted - rivals(arena, fighter)
    return sum(costs[:more]) if 0 < more <= len(costs) else OUT_OF_REACH


def icons_short_in(state: State, arena: State, attack: Attack, clause: Clause) -> int:
    """For a fight card's clause, for which this attack is not set up."""
    if clause.subject != "battle":
        return icons_short(state, arena, attack.attacker, clause)
    fighter, stat = (attack.attacker, "attack") if clause.about == "attack_dice" else (attack.defender, "defence")
    more = clause.number - dice_asked(attack, clause)
    if state.phase != "influence" or more <= 0:
        return OUT_OF_REACH
    return _to_raise(state, arena, fighter, stat, fighter.stat(stat) + more)


def _thumbs(state: State, name: str) -> int:
    """The morale row that a fighter is heading for, before it is held between low and high."""
    fighter = state.fighters[name]
    return fighter.morale + fighter.cheers - fighter.boos + power_thumbs(state, fighter)


def _to_turn(fighter: Fighter) -> int:
    return 1 + fighter.locked if fighter.influence else OUT_OF_REACH


def _to_gain(state: State, arena: State, fighter: Fighter, trait: str) -> int:
    if fighter.fallen:
        return OUT_OF_REACH
    place = arena.speed_order.index(fighter.name)
    if trait == "duelling":
        return _to_turn(arena.fighters[fighter.facing])
    if trait == "slowest":
        behind = [arena.fighters[name] for name in arena.speed_order[place + 1 :]]
        return sum(1 + fighter.hastened if other.influence else OUT_OF_REACH for other in behind)
    if not fighter.influence:
        return OUT_OF_REACH
    if trait == "fastest":
        return sum(1 + arena.fighters[name].hastened for name in arena.speed_order[:place])
    if trait in ("high_morale", "low_morale"):
        return abs((HIGH if trait == "high_morale" else LOW) - _thumbs(state, fighter.name))
    return 1 if trait in ("hastened", "locked") else OUT_OF_REACH


def _to_lead(arena: State, fighter: Fighter, stat: str) -> int:
    """The value that would be the most. The faster fighter takes a tie."""
    values = [STATS[stat](arena, arena.fighters[name]) for name in arena.speed_order]
    place = arena.speed_order.index(fighter.name) if fighter.name in arena.speed_order else len(values)
    return max([value + 1 for value in values[:place]] + values[place + 1 :], default=0)


def _to_raise(state: State, arena: State, fighter: Fighter, stat: str, wanted: int) -> int:
    """Buffs, and the cheers without which the morale check would undo them."""
    track, now = fighter.board.tracks[stat], state.fighters[fighter.name].stat(stat)
    if fighter.fallen or not fighter.influence or not fighter.stat(stat) < wanted <= track.values[-1]:
        return OUT_OF_REACH
    buffs = sum(now <= value < wanted for value in track.values)
    row = next(row for row, cap in enumerate(track.caps) if cap >= wanted)
    return buffs + (row - _thumbs(state, fighter.name) if row > fighter.morale else 0)
