"""Raising stats, and the rewards of pillage tokens."""

from __future__ import annotations

from rulebook.blood_rage.model.components import ALL_STATS, STATS, STEPS, UNSTATED_TOKEN
from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.state import State
from rulebook.core.events import Log


def raise_stat(state: State, seat: int, name: str, log: Log) -> None:
    clan, stat = state.clans[seat], STATS.index(name)
    step = clan.steps[stat] + 1
    if step == STEPS:
        log.append(Event("blood_rage.stats.raise", "{who}'s {stat} stat is already at the top.", seat, stat=name))
        return
    clan.steps = (*clan.steps[:stat], step, *clan.steps[stat + 1 :])
    text = "{who} raises {stat} to step {step}, worth {value}."
    log.append(Event("blood_rage.stats.raise", text, seat, stat=name, step=step + 1, value=state.stat(seat, stat)))


def take_reward(state: State, seat: int, province: str, log: Log) -> None:
    token = state.tokens[province]
    if token == UNSTATED_TOKEN:
        text = "{who} takes the reward of {province}. Its token is not given, so what follows leaves it out: "
        text += "an axes token would count for this battle's glory."
        log.append(Event("blood_rage.pillage.reward", text, seat, province=province, token=None, glory=0))
        return
    glory = state.parts.token_glory if token == "glory" else 0
    prize = {"glory": "{glory} glory", ALL_STATS: "a step on every stat"}.get(token, "a step of {token}")
    text = "{who} takes the reward of {province}: " + prize + "."
    log.append(Event("blood_rage.pillage.reward", text, seat, province=province, token=token, glory=glory))
    state.gain(seat, "pillage", glory)
    for name in STATS:
        if token in (name, ALL_STATS):
            raise_stat(state, seat, name, log)
