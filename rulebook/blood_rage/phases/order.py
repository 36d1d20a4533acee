"""The order of play. Which step comes next follows from the table alone, so a position need not name it."""

from rulebook.blood_rage.model.components import RAGE, Parts
from rulebook.blood_rage.model.state import Clan, State
from rulebook.blood_rage.phases import actions, battle, choices, pillage, quests, ragnarok, setting_up
from rulebook.core.engine import Setup


def start(setup: Setup[Parts]) -> State:
    clans = [Clan(rage=setup.parts.tracks[RAGE][0]) for _ in range(setup.players)]
    return State(setup.parts, next_step, clans, [{} for _ in range(setup.players + 1)], setup.options["first_draft"])


def next_step(state: State) -> str:
    """A waiting choice interrupts a pillage, and a pillage interrupts the phase."""
    if state.pending:
        return choices.next_step(state)
    if state.pillage:
        return pillage.next_step(state) if state.pillage.stage == "call" else battle.next_step(state)
    if state.phase == "action":
        return actions.next_step(state)
    if state.phase == "gifts":
        return "deal" if state.dealing else "gifts"
    if state.phase == "discard":
        return "discard" if quests.must_discard(state) else "end-discards"
    if state.phase == "ragnarok":
        return "ragnarok" if ragnarok.runaways(state) else "destroy"
    return setting_up.next_step(state) if state.phase == "setup" else state.phase
