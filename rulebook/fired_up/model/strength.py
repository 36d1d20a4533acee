"""What a fighter brings to battle, powers included: its morale and its dice."""

from __future__ import annotations

from rulebook.fired_up.model.state import HIGH, LOW, Fighter, State

MORALE_POWERS = ("showboat", "stubborn")


def power_thumbs(state: State, fighter: Fighter) -> int:
    if not state.powers or state.phase != "influence":
        return 0
    power = fighter.board.power
    return int((power == "showboat" and not fighter.boos) or (power == "stubborn" and fighter.boos > 0))


def coming_morale(state: State, fighter: Fighter) -> int:
    """The fighter's morale row once the thumbs now beside it have been counted."""
    row = fighter.morale + fighter.cheers - fighter.boos + power_thumbs(state, fighter)
    return LOW if row < LOW else HIGH if row > HIGH else row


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


def dice_step(state: State) -> str:
    """The attack dice are rolled, then the defence dice, and then they are lined up."""
    attack, defence = dice_counts(state, *state.duel)
    return (
        "dice"
        if len(state.attack_roll) < attack
        else "defence-dice"
        if len(state.defence_roll) < defence
        else "resolve"
    )
