"""The battle phase: attacks in speed order, their dice, and their injuries."""

from __future__ import annotations

from rulebook.core.editions import edition
from rulebook.core.events import Log
from rulebook.core.moves import Move
from rulebook.core.steps import Automatic, Chance
from rulebook.fired_up.model.battle import DICE_TO_WOUND, WILD_REASONS, Battle, Line, line_up
from rulebook.fired_up.model.events import ArenaEvent
from rulebook.fired_up.model.state import Fighter, State
from rulebook.fired_up.model.strength import dice_counts, dice_step
from rulebook.fired_up.phases import bets
from rulebook.fired_up.phases.highlights import offer, scoring_step


def begin_attack(state: State, log: Log) -> None:
    while (attacker := state.attacker) is not None:
        defender = state.fighters[attacker.facing]
        if not defender.fallen:
            _announce(state, attacker, defender, log)
            state.step = dice_step(state)
            return
        state.attacked += (attacker.name,)
        words = "{fighter} faces the space that {target} left, and skips its attack."
        log.append(ArenaEvent("fired_up.battle.skip", words, fighter=attacker.name, target=defender.name))
    offer(state, "end")


def _announce(state: State, attacker: Fighter, defender: Fighter, log: Log) -> None:
    attack, defence = dice_counts(state, attacker, defender)
    words = "{attacker} attacks {defender}: {attack:die/dice} against {defence}."
    facts = {"attacker": attacker.name, "defender": defender.name, "attack": attack, "defence": defence}
    log.append(ArenaEvent("fired_up.battle.order", words, **facts))
    for fighter, helped in ((attacker, attack > attacker.attack), (defender, defence > defender.defence)):
        if helped:
            words, power = "One of {fighter}'s dice comes from its power, {power}.", fighter.board.power
            log.append(ArenaEvent("fired_up.powers.list", words, fighter=fighter.name, power=power))


def roll_attack(state: State, face: str, log: Log) -> None:
    state.attack_roll += (face,)
    state.step = dice_step(state)


def roll_defence(state: State, face: str, log: Log) -> None:
    state.defence_roll += (face,)
    state.step = dice_step(state)


def resolve(state: State, log: Log) -> None:
    (attacker, defender), attack, defence = state.duel, state.attack_roll, state.defence_roll
    words = "{attacker} rolls {attack}. {defender} rolls {defence}."
    facts = {"attacker": attacker.name, "defender": defender.name, "attack": attack, "defence": defence}
    log.append(ArenaEvent("fired_up.battle.dice", words, **facts))
    state.battle = line_up(attack, defence)
    explain(state.battle, attacker.name, defender.name, log)
    offer(state, "fight")


def explain(battle: Battle, attacker: str, defender: str, log: Log) -> None:
    """The battle step by step, ending with its totals."""
    for part, purpose in battle.wilds:
        log.append(ArenaEvent("fired_up.battle.wild", WILD_REASONS[purpose], part=part, purpose=purpose))
    for line in battle.lines:
        if line.attacks:
            _explain_line(line, log)
    if battle.specials:
        words = "Nothing can block {damage:special attack}: {damage} damage."
        log.append(ArenaEvent("fired_up.battle.special", words, damage=battle.specials))
    if blanks := battle.attack_blanks + battle.defence_blanks:
        log.append(ArenaEvent("fired_up.battle.blank", "Nothing comes of {blanks:blank}.", blanks=blanks))
    damage, wounds, counters = battle.outcome
    words = "In all: {damage} damage and {wounds:wound} to {defender}, {counters} damage to {attacker}."
    totals = {"damage": damage, "wounds": wounds, "counters": counters, "battle": battle}
    log.append(ArenaEvent("fired_up.battle.result", words, attacker=attacker, defender=defender, **totals))


def _explain_line(line: Line, log: Log) -> None:
    facts = {"part": line.part, "attacks": line.attacks, "defences": line.defences + line.wilds}
    tally = "On the {part}, {attacks:attack die/attack dice} against {defences}: "
    if hits := line.hits:
        log.append(ArenaEvent("fired_up.battle.hit", tally + "{damage} damage.", damage=hits, **facts))
    else:
        log.append(ArenaEvent("fired_up.battle.block", tally + "blocked.", **facts))
    if line.wound:
        rule = "fired_up.battle.wound" if line.attacks == DICE_TO_WOUND else "fired_up.battle.one_wound"
        log.append(ArenaEvent(rule, "{attacks} dice on the {part}, not all blocked: 1 wound.", **facts))
    if counters := line.counters:
        words = "On the {part}, {counters:defence die/defence dice} to spare: {counters:counter-attack}."
        log.append(ArenaEvent("fired_up.battle.counter", words, counters=counters, **facts))


def land_injuries(state: State, log: Log) -> None:
    assert state.battle is not None, "injuries follow a resolved battle"
    attacker, defender = state.duel
    damage, wounds, counters = state.battle.outcome
    _injure(defender, attacker, damage, wounds, log)
    _injure(attacker, defender, counters, 0, log)
    defender.counters_made += counters
    if attacker.fallen and defender.fallen:
        words = "The attack and the counter-attack land together: both fighters fall."
        log.append(ArenaEvent("fired_up.battle.together", words))
    contenders = standing = state.speed_order
    if attacker.fallen or defender.fallen:
        standing = tuple(name for name in contenders if not state.fighters[name].fallen)
    state.speed_order = contenders if edition() < 2 else standing  # the first edition's bets saw the fallen stand
    bets.decide(state, contenders, log)
    state.speed_order = standing
    state.attacked += (attacker.name,)
    state.attack_roll = state.defence_roll = ()
    state.battle, state.step = None, "attack"


def _injure(victim: Fighter, by: Fighter, damage: int, wounds: int, log: Log) -> None:
    if not damage:
        return
    before, slots = victim.stamina, victim.board.wound_slots
    victim.stamina, victim.wounds = max(0, before - damage), min(slots, victim.wounds + wounds)
    by.damage_dealt += damage
    by.wounds_dealt += wounds
    words = "{fighter} goes from {before} stamina to {after}, with {wounds} of {slots:wound slot} filled."
    facts = {"before": before, "after": victim.stamina, "wounds": victim.wounds, "slots": slots}
    log.append(ArenaEvent("fired_up.battle.result", words, fighter=victim.name, **facts))
    if victim.fallen:
        by.knockouts += 1
        victim.hastened = victim.locked = False
        cause = "wound slots" if victim.stamina else "stamina"
        words = "{fighter} is out of {cause}, and is eliminated by {by}."
        log.append(ArenaEvent("fired_up.battle.eliminated", words, fighter=victim.name, cause=cause, by=by.name))


STEPS = (
    scoring_step("start", "Score start highlights"),
    Automatic[State](
        name="attack", title="The next fighter in speed order attacks", rule="fired_up.battle.order",
        cue=Move("begin", ("attack",)), effect=begin_attack,
        then=("dice", "defence-dice", "resolve", "end", "cleanup"),  # a track in the owner's box may start at 0 dice
    ),
    Chance[State](
        name="dice", title="Roll an attack die", rule="fired_up.battle.dice",
        verb="attack", argument="strike", pile=lambda state: state.parts.attack_die, effect=roll_attack,
        then=("dice", "defence-dice", "resolve"),
    ),
    Chance[State](
        name="defence-dice", title="Roll a defence die", rule="fired_up.battle.dice",
        verb="defend", argument="guard", pile=lambda state: state.parts.defence_die, effect=roll_defence,
        then=("defence-dice", "resolve"),
    ),
    Automatic[State](
        name="resolve", title="Line up the dice by body part", rule="fired_up.battle.hit",
        cue=Move("resolve", ("battle",)), effect=resolve, then=("fight", "injuries"),
    ),
    scoring_step("fight", "Score fight highlights"),
    Automatic[State](
        name="injuries", title="Apply damage and wounds", rule="fired_up.battle.result",
        cue=Move("apply", ("injuries",)), effect=land_injuries, then=("attack",),
    ),
    scoring_step("end", "Score end highlights"),
)  # fmt: skip
