"""Settle one situation from a real table, step by step, with the engine's own rules."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from rulebook.core.events import Event, Log
from rulebook.core.showing import Rows
from rulebook.core.values import Value
from rulebook.files.boxes import Components, read_box
from rulebook.fired_up.engine import ENGINE
from rulebook.fired_up.model.components import ROUNDS
from rulebook.fired_up.model.events import COLOURS
from rulebook.fired_up.model.state import Bet, State
from rulebook.fired_up.phases.bets import pay_out
from rulebook.fired_up.phases.fights import explain
from rulebook.fired_up.phases.morale import check_fighter
from rulebook.fired_up.study.calculators import line_up_battle


def _state(components: Components, powers: bool = False, **position: Any) -> State:
    setup = ENGINE.setup(Value(len(COLOURS)), Value({"powers": powers}), read_box(ENGINE, components))
    return ENGINE.read(setup, Value(position))


def referee_battle(
    attack: Sequence[str] | str, defence: Sequence[str] | str, *, components: Components = None
) -> list[Event]:
    """How two rolls resolve."""
    log: Log = []
    explain(line_up_battle(attack, defence, components=components), "the attacker", "the defender", log)
    return Rows(log)


def referee_morale(fighter: str, *, components: Components = None, powers: bool = False, **values: Any) -> list[Event]:
    """One fighter's morale check, given any of `morale`, `cheers`, `boos`, `attack` and `defence`.

    With `powers`, the fighter's power counts.
    """
    name = Value(fighter).choice(read_box(ENGINE, components).parts.fighters, "fighter")
    stated = Value(values).table("morale", "cheers", "boos", "attack", "defence").raw
    state = _state(components, powers, step="morale", fighters={name: stated})
    log: Log = []
    check_fighter(state, state.fighters[name], log)
    return Rows(log)


def referee_bet(
    winner: str, cards: Sequence[Mapping[str, Any]], *, slot: str = "mid", components: Components = None
) -> list[Event]:
    """What a bet pays. Each card, in the order placed, has `player` (a colour), `round` and `fighter`."""
    state = _state(components)
    slot = Value(slot, ("slot",)).choice(state.bet_cards, "slot")
    name = Value(winner, ("winner",)).text(30)
    state.bet_winners = {slot: name}
    for item in Value(cards, ("cards",)).each(1, 25):
        card = item.table("player", "round", "fighter")
        backed = card["fighter"].text(30)
        bet = Bet(
            COLOURS.index(card["player"].choice(COLOURS, "colour")),
            slot,
            card["round"].integer(1, ROUNDS),
            name if backed.casefold() == name.casefold() else backed,
        )
        if any((bet.seat, bet.fighter) == (other.seat, other.fighter) for other in state.bets):
            item.fail(f"{COLOURS[bet.seat]} has only one card for {bet.fighter}.")
        state.bets += (bet,)
    state.bets = tuple(sorted(state.bets, key=lambda bet: bet.round))
    log: Log = []
    pay_out(state, slot, log)
    return Rows(log)
