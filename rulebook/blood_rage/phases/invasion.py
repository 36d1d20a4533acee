"""Invading: as an action, from Valhalla, or free from a card."""

from __future__ import annotations

from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.components import HORNS
from rulebook.blood_rage.model.events import Event, figure_name
from rulebook.blood_rage.model.figures import closed, put, reserve, strength_of
from rulebook.blood_rage.model.hooks import HOOKS, Use, fire
from rulebook.blood_rage.model.state import State, without
from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move, move_from


def cost_to_invade(state: State, seat: int, figure: str) -> int:
    return 0 if figure in state.parts.free_invaders else strength_of(state, seat, figure)


def below_horns(state: State, seat: int) -> bool:
    return state.clans[seat].on_board < state.stat(seat, HORNS)


def landings(state: State, figure: str, vacant: tuple[str, ...]) -> tuple[str, ...]:
    """Where a figure may invade, given the `open_provinces`."""
    parts = state.parts
    if figure in parts.ships:
        return tuple([fjord for fjord in parts.fjords if not set(parts.neighbours[fjord]).issubset(state.destroyed)])
    return vacant if figure in parts.tree_dwellers else vacant[:-1]


def arrivals(verb: str, figure: str, places: tuple[str, ...]) -> list[Move]:
    return [move_from((verb, (figure, place))) for place in places]


def invasions(state: State, seat: int, vacant: tuple[str, ...]) -> list[Move]:
    clan = state.clans[seat]
    moves: list[Move] = []
    if below_horns(state, seat):
        for figure in dict.fromkeys(reserve(state, seat)):
            if cost_to_invade(state, seat, figure) <= clan.rage:
                moves += arrivals("invade", figure, landings(state, figure, vacant))
        if "revive" in clan.powers and clan.powers["revive"][0].amount <= clan.rage:
            for figure in dict.fromkeys(clan.valhalla):
                moves += arrivals("revive", figure, landings(state, figure, vacant))
    return moves


def cannot_land(state: State, seat: int, figure: str, place: str) -> Refusal | None:
    if not below_horns(state, seat):
        horns = state.stat(seat, HORNS)
        return Refusal(
            "blood_rage.invade.horns", f"Your horns allow {horns} figures on the board, and you have {horns}."
        )
    if figure in state.parts.ships:
        if place not in state.parts.fjords:
            return Refusal("blood_rage.invade.fjord", f"A ship goes into a fjord, and {place} is a province.")
        if place not in landings(state, figure, ()):
            return Refusal("blood_rage.ruling.dead_fjord", f"Both provinces beside {place} are destroyed.")
        return None
    if place == YGGDRASIL and figure not in state.parts.tree_dwellers:
        return Refusal(
            "blood_rage.invade.yggdrasil", "Yggdrasil has no villages to invade. Invade elsewhere, then march in."
        )
    return closed(state, place)


def object_to_invade(state: State, seat: int, move: Move) -> Refusal | None:
    figure, place = move.args
    clan, name = state.clans[seat], figure_name(figure)
    if figure not in reserve(state, seat):
        if figure in clan.valhalla:
            return Refusal("blood_rage.valhalla.release", f"Your {name} is in Valhalla until the age ends.")
        return Refusal("blood_rage.invade.cost", f"You have no {name} in your reserve.")
    if (cost := cost_to_invade(state, seat, figure)) > clan.rage:
        return Refusal("blood_rage.invade.cost", f"Invading with your {name} costs {cost} rage; you have {clan.rage}.")
    return cannot_land(state, seat, figure, place)


def invade(state: State, seat: int, move: Move, log: Log) -> None:
    figure, place = move.args
    clan, cost = state.clans[seat], cost_to_invade(state, seat, figure)
    clan.rage -= cost
    rule = "blood_rage.invade.upgraded" if figure in clan.powers else "blood_rage.invade.cost"
    card = state.parts.cards.get(figure)
    cause = {"effect": card} if card and card.effect == "invade_free" else {}
    text = "{who} invades {to} with its {figure}, for {cost} rage."
    log.append(Event(rule, text, seat, figure=figure, to=place, cost=cost, **cause))
    land(state, seat, figure, place, log)


def object_to_revive(state: State, seat: int, move: Move) -> Refusal | None:
    (figure, place), clan, rule = move.args, state.clans[seat], "blood_rage.card.actions"
    if "revive" not in clan.powers:
        return Refusal(rule, "You have no clan upgrade that brings figures back from Valhalla.")
    if figure not in clan.valhalla:
        return Refusal(rule, "That figure is not in Valhalla.")
    if (cost := clan.powers["revive"][0].amount) > clan.rage:
        return Refusal(rule, f"That costs {cost} rage; you have {clan.rage}.")
    return cannot_land(state, seat, figure, place)


def revive(state: State, seat: int, move: Move, log: Log) -> None:
    figure, place = move.args
    clan = state.clans[seat]
    card = clan.powers["revive"][0]
    clan.rage -= card.amount
    clan.valhalla = without(clan.valhalla, figure)
    text = "{who} uses {effect}: its {figure} invades {to} from Valhalla, for {cost} rage."
    log.append(Event(card.rule, text, seat, figure=figure, to=place, cost=card.amount, effect=card))
    land(state, seat, figure, place, log)


def land(state: State, seat: int, figure: str, place: str, log: Log) -> None:
    """Put an invader on the board, and let the cards answer."""
    put(state, seat, figure, place)
    if not state.clans[seat].powers or figure in state.parts.ships:
        return
    if card := state.parts.cards.get(figure):
        if place == YGGDRASIL:
            log.append(Event(card.rule, "{who}'s {effect} has strength {n} here.", seat, effect=card, n=card.amount))
        if hook := HOOKS["arrive"].get(card.effect):
            hook(Use(state, seat, card, place, log))
    fire(state, "invade", seat, place, log)
    if state.pillage is None:
        fire(state, "invade_on_turn", seat, place, log)
