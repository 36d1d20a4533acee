"""The morale check, between the influence phase and the battle."""

from __future__ import annotations

from rulebook.core.events import Log
from rulebook.core.moves import Move
from rulebook.core.steps import Automatic
from rulebook.fired_up.model.components import MORALES
from rulebook.fired_up.model.events import ArenaEvent
from rulebook.fired_up.model.state import Fighter, State
from rulebook.fired_up.model.strength import coming_morale, power_thumbs
from rulebook.fired_up.phases import bets, highlights


def open_battle_phase(state: State, log: Log) -> None:
    check_morale(state, log)
    highlights.offer(state, "start")
    bets.decide(state, state.speed_order, log)


def check_morale(state: State, log: Log) -> None:
    for name in state.speed_order:
        check_fighter(state, state.fighters[name], log)


def check_fighter(state: State, fighter: Fighter, log: Log) -> None:
    name, before = fighter.name, fighter.morale
    if power_thumbs(state, fighter):
        words = "{fighter}'s power, {power}, is worth one thumb up."
        log.append(ArenaEvent("fired_up.powers.list", words, fighter=name, power=fighter.board.power))
    fighter.morale = coming_morale(state, fighter)
    change = "stays {after}." if fighter.morale == before else "goes from {before} to {after}."
    words = "{fighter} has {cheers:thumb} up and {boos} down: morale " + change
    facts = {
        "cheers": fighter.cheers,
        "boos": fighter.boos,
        "before": MORALES[before],
        "after": MORALES[fighter.morale],
    }
    log.append(ArenaEvent("fired_up.morale.check", words, fighter=name, **facts))
    fighter.cheers = fighter.boos = 0
    for stat, track in fighter.board.tracks.items():
        value, cap = fighter.stat(stat), track.caps[fighter.morale]
        if value > cap:
            fighter.set_stat(stat, cap)
            words = "With {morale} morale, {fighter}'s {stat} drops from {before} to {after}."
            facts = {"fighter": name, "stat": stat, "morale": MORALES[fighter.morale], "before": value, "after": cap}
            log.append(ArenaEvent("fired_up.morale.cap", words, **facts))


CHECK = Automatic[State](
    name="morale", title="Check each fighter's morale", rule="fired_up.morale.check",
    cue=Move("check", ("morale",)), effect=open_battle_phase, then=("start",),
)  # fmt: skip
