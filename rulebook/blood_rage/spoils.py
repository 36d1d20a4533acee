"""After a battle: the reward, the cards' effects, glory, and where the cards go."""

from __future__ import annotations

from collections.abc import Callable

from rulebook.blood_rage import memory
from rulebook.blood_rage.components import AXES
from rulebook.blood_rage.events import Event, Log
from rulebook.blood_rage.hooks import fire
from rulebook.blood_rage.state import STAGES, Pillage, State, joined
from rulebook.blood_rage.stats import take_reward
from rulebook.blood_rage.steps import Step


def _reward(state: State, battle: Pillage, log: Log) -> None:
    if battle.winner != battle.by:
        text = "{who} did not win, so nobody takes the reward of {province}."
        log.append(Event("blood_rage.pillage.reward", text, battle.by, province=battle.province))
        return
    take_reward(state, battle.by, battle.province, log)
    if battle.province not in state.pillaged:
        state.pillaged = joined(state.pillaged, battle.province)
    fire(state, "plunder", battle.by, battle.province, log)
    if len(battle.fighters) == 1:
        battle.stage = "aftermath"


def _effects(state: State, battle: Pillage, log: Log) -> None:
    for seat in battle.fighters:
        fire(state, "win" if seat == battle.winner else "lose", seat, battle.province, log)
        fire(state, "tally", seat, battle.province, log)


def _glory(state: State, battle: Pillage, log: Log) -> None:
    if battle.winner is not None:
        glory = state.stat(battle.winner, AXES)
        state.gain(battle.winner, "battles", glory)
        text = "{who} gains {glory} glory for the victory: the value of its axes."
        log.append(Event("blood_rage.battle.glory", text, battle.winner, glory=glory))
    for seat in battle.fighters:
        if seat != battle.winner:
            fire(state, "loser_claims", seat, battle.province, log)
    if battle.winner is not None:
        fire(state, "winner_claims", battle.winner, battle.province, log)


def _cleanup(state: State, battle: Pillage, log: Log) -> None:
    for seat in battle.fighters:
        clan = state.clans[seat]
        played, clan.revealed = clan.revealed, ()
        if not played:
            continue
        if seat == battle.winner:
            state.discards = joined(state.discards, *played)
        else:
            memory.take_openly(state, seat, played)
        text = "{who} discards {cards}." if seat == battle.winner else "{who} takes {cards} back."
        cards = tuple([state.parts.cards[card] for card in played])
        log.append(Event("blood_rage.battle.cards", text, seat, cards=cards))


def _aftermath(state: State, battle: Pillage, log: Log) -> None:
    for seat in battle.fighters:
        if seat != battle.winner:
            fire(state, "after_loss", seat, battle.province, log)
        elif seat == battle.by:
            fire(state, "after_plunder", seat, battle.province, log)


def _done(state: State, log: Log) -> None:
    state.pillage = None


def _stage(name: str, settle: Callable[[State, Pillage, Log], None]) -> tuple[str, Step]:
    following = STAGES[STAGES.index(name) + 1]

    def run(state: State, log: Log) -> None:
        battle = state.battle
        battle.stage = following
        settle(state, battle, log)

    return name, Step(run)


SPOILS = dict(
    [
        _stage("reward", _reward),
        _stage("effects", _effects),
        _stage("glory", _glory),
        _stage("cleanup", _cleanup),
        _stage("aftermath", _aftermath),
        ("done", Step(_done)),
    ]
)
