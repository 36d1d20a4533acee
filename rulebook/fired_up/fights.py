"""The battle phase: attacks in speed order, their dice, and their injuries."""

from __future__ import annotations

from functools import lru_cache

from rulebook.core.editions import edition
from rulebook.core.events import Event
from rulebook.fired_up import bets
from rulebook.fired_up.battle import explain, line_up
from rulebook.fired_up.events import ArenaEvent
from rulebook.fired_up.highlights import offer
from rulebook.fired_up.morale import check_morale
from rulebook.fired_up.state import Fighter, State


def open_battle_phase(state: State, _: str) -> list[Event]:
    events = check_morale(state)
    offer(state, "start")
    return events + bets.decide(state, state.speed_order)


def dice_counts(state: State, attacker: Fighter, defender: Fighter) -> tuple[int, int]:
    """How many attack and defence dice this battle takes, powers included."""
    if not state.powers:
        return attacker.attack, defender.defence
    face_to_face = defender.facing == attacker.name
    faster = state.speed_order.index(attacker.name) < state.speed_order.index(defender.name)
    fury = state.has_power(attacker, "fury") and attacker.wounds > 0
    ambush = state.has_power(attacker, "ambush") and faster and not face_to_face
    brace = state.has_power(defender, "brace") and face_to_face
    return attacker.attack + fury + ambush, defender.defence + brace


def begin_attack(state: State, _: str) -> list[Event]:
    events: list[Event] = []
    while (attacker := state.attacker) is not None:
        defender = state.fighters[attacker.facing]
        if not defender.fallen:
            state.step = "dice"
            return events + _announce(state, attacker, defender)
        state.attacked += (attacker.name,)
        words = "{fighter} faces the space that {target} left, and skips its attack."
        events.append(ArenaEvent("fired_up.battle.skip", words, fighter=attacker.name, target=defender.name))
    offer(state, "end")
    return events


def _announce(state: State, attacker: Fighter, defender: Fighter) -> list[Event]:
    attack, defence = dice_counts(state, attacker, defender)
    events = [_tell_attack(attacker.name, defender.name, attack, defence)]
    for fighter, helped in ((attacker, attack > attacker.attack), (defender, defence > defender.defence)):
        if helped:
            words, power = "One of {fighter}'s dice comes from its power, {power}.", fighter.board.power
            events.append(ArenaEvent("fired_up.powers.list", words, fighter=fighter.name, power=power))
    return events


@lru_cache(maxsize=2048)
def _tell_attack(attacker: str, defender: str, attack: int, defence: int) -> Event:
    words = "{attacker} attacks {defender}: {attack:die/dice} against {defence}."
    return ArenaEvent(
        "fired_up.battle.order", words, attacker=attacker, defender=defender, attack=attack, defence=defence
    )


def next_die(state: State) -> tuple[str, tuple[str, ...]]:
    attack, defence = dice_counts(state, *state.duel)
    if len(state.attack_roll) < attack:
        return "attack", state.parts.attack_die
    if len(state.defence_roll) < defence:
        return "defend", state.parts.defence_die
    return "resolve", ("battle",)


def roll_attack(state: State, face: str) -> list[Event]:
    state.attack_roll += (face,)
    return []


def roll_defence(state: State, face: str) -> list[Event]:
    state.defence_roll += (face,)
    return []


def resolve(state: State, _: str) -> list[Event]:
    attacker, defender = state.duel
    state.battle = battle = line_up(state.attack_roll, state.defence_roll)
    offer(state, "fight")
    words = "{attacker} rolls {attack}. {defender} rolls {defence}."
    rolled = ArenaEvent(
        "fired_up.battle.dice", words,
        attacker=attacker.name, defender=defender.name, attack=state.attack_roll, defence=state.defence_roll,
    )  # fmt: skip
    return [rolled, *explain(battle, attacker.name, defender.name)]


def land_injuries(state: State, _: str) -> list[Event]:
    assert state.battle is not None, "injuries follow a resolved battle"
    attacker, defender = state.duel
    damage, wounds, counters = state.battle.outcome
    events = _injure(defender, attacker, damage, wounds) + _injure(attacker, defender, counters, 0)
    defender.counters_made += counters
    if attacker.fallen and defender.fallen:
        words = "The attack and the counter-attack land together: both fighters fall."
        events.append(ArenaEvent("fired_up.battle.together", words))
    contenders = standing = state.speed_order
    if attacker.fallen or defender.fallen:
        standing = tuple(name for name in contenders if not state.fighters[name].fallen)
    state.speed_order = contenders if edition() < 2 else standing  # the first edition's bets saw the fallen stand
    events += bets.decide(state, contenders)
    state.speed_order = standing
    state.attacked += (attacker.name,)
    state.attack_roll = state.defence_roll = ()
    state.battle, state.step = None, "attack"
    return events


def _injure(victim: Fighter, by: Fighter, damage: int, wounds: int) -> list[Event]:
    if not damage:
        return []
    before, slots = victim.stamina, victim.board.wound_slots
    victim.stamina, victim.wounds = max(0, before - damage), min(slots, victim.wounds + wounds)
    by.damage_dealt += damage
    by.wounds_dealt += wounds
    words = "{fighter} goes from {before} stamina to {after}, with {wounds} of {slots:wound slot} filled."
    facts = {"before": before, "after": victim.stamina, "wounds": victim.wounds, "slots": slots}
    events: list[Event] = [ArenaEvent("fired_up.battle.result", words, fighter=victim.name, **facts)]
    if victim.fallen:
        by.knockouts += 1
        victim.hastened = victim.locked = False
        cause = "wound slots" if victim.stamina else "stamina"
        words = "{fighter} is out of {cause}, and is eliminated by {by}."
        events.append(ArenaEvent("fired_up.battle.eliminated", words, fighter=victim.name, cause=cause, by=by.name))
    return events
