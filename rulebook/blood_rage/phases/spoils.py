"""After a battle: the reward, the cards' effects, glory, and where the cards go."""

from __future__ import annotations

from rulebook.blood_rage.model import memory
from rulebook.blood_rage.model.components import AXES
from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.hooks import fire
from rulebook.blood_rage.model.state import State, joined
from rulebook.blood_rage.model.stats import take_reward
from rulebook.blood_rage.phases.common import TURN
from rulebook.core.events import Log
from rulebook.core.steps import Automatic


def _reward(state: State, log: Log) -> None:
    battle = state.battle
    battle.stage = "effects"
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


def _effects(state: State, log: Log) -> None:
    battle = state.battle
    battle.stage = "glory"
    for seat in battle.fighters:
        fire(state, "win" if seat == battle.winner else "lose", seat, battle.province, log)
        fire(state, "tally", seat, battle.province, log)


def _glory(state: State, log: Log) -> None:
    battle = state.battle
    battle.stage = "cleanup"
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


def _cleanup(state: State, log: Log) -> None:
    battle = state.battle
    battle.stage = "aftermath"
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


def _aftermath(state: State, log: Log) -> None:
    battle = state.battle
    battle.stage = "done"
    for seat in battle.fighters:
        if seat != battle.winner:
            fire(state, "after_loss", seat, battle.province, log)
        elif seat == battle.by:
            fire(state, "after_plunder", seat, battle.province, log)


def _done(state: State, log: Log) -> None:
    state.pillage = None


STEPS = (
    Automatic(
        name="reward", title="A pillager who won takes the reward", rule="blood_rage.pillage.reward",
        effect=_reward, then=("effects", "aftermath", "raise", "raise_other", "settle"),
    ),
    Automatic(
        name="effects", title="Cards act on the win, the loss and the deaths", rule="blood_rage.ruling.sequence",
        effect=_effects, then=("glory", "raise", "settle"),
    ),
    Automatic(
        name="glory", title="The winner gains glory for its axes", rule="blood_rage.battle.glory",
        effect=_glory, then=("cleanup", "retain", "settle"),
    ),
    Automatic(
        name="cleanup", title="The winner discards, and losers take their cards back", rule="blood_rage.battle.cards",
        effect=_cleanup, then=("aftermath",),
    ),
    Automatic(
        name="aftermath", title="Upgrades offer a free invasion or move", rule="blood_rage.ruling.sequence",
        effect=_aftermath, then=("done", "land", "move_on", "settle"),
    ),
    Automatic(name="done", title="End the pillage", rule="blood_rage.action.turn", effect=_done, then=TURN),
)  # fmt: skip
