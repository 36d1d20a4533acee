"""Placing bets, deciding them and paying them."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Event
from rulebook.core.moves import Move
from rulebook.fired_up.events import ArenaEvent
from rulebook.fired_up.icons import lacking, pay
from rulebook.fired_up.state import SLOTS, Bet, State


def bet_moves(state: State) -> list[Move]:
    moves = []
    cards = state.betting_cards(state.seat)
    for slot in SLOTS:
        if slot not in state.bet_winners:
            for name in cards:
                moves.append(state.fighters[name].board.moves.bet[slot])
    return moves


def bet_objection(state: State, move: Move) -> Refusal | None:
    slot, name = move.args
    if refusal := lacking(state.turn, "social"):
        return refusal
    if slot in state.bet_winners:
        message = f"The {slot} bet is closed: {state.bet_winners[slot]} has already met it."
        return Refusal("fired_up.bet.closed" if state.delayed_reveal else "fired_up.bet.decide", message)
    if name not in state.betting_cards(state.seat):
        return Refusal("fired_up.bet.once", f"You have used your {name} card. Each serves once a game.")
    return None


def place_bet(state: State, slot: str, name: str) -> list[Event]:
    pay(state, "social")
    state.bets += (Bet(state.seat, slot, state.round, name),)
    words = "{who} puts {fighter} face down on the {slot} bet, in round {round}."
    event = ArenaEvent("fired_up.bet.place", words, state.seat, fighter=name, slot=slot, round=state.round)
    return [event.secret("{who} puts a card face down on the {slot} bet, in round {round}.")]


def decide(state: State, contenders: tuple[str, ...], slots: tuple[str, ...] = SLOTS[:2]) -> list[Event]:
    """Close each of these bets that a contender now meets, and pay it unless the reveal is delayed.

    The contenders are the standing fighters and any that have just fallen, fastest first.
    """
    events: list[Event] = []
    for slot in slots:
        if slot in state.bet_winners:
            continue
        card = state.parts.bets[state.bet_cards[slot]]
        holds = card.holds
        met = [name for name in contenders if holds(state, state.fighters[name])]
        if not met:
            continue
        state.bet_winners = state.bet_winners | {slot: met[0]}
        if len(met) > 1:
            words = "{fighters} meet the {slot} bet together, so it goes to the fastest of them."
            events.append(ArenaEvent("fired_up.bet.tie", words, fighters=tuple(met), slot=slot))
        rule = "fired_up.bet.late" if slot == "late" else "fired_up.bet.decide"
        words = "{fighter} wins the {slot} bet, {card}."
        events.append(ArenaEvent(rule, words, fighter=met[0], slot=slot, card=card.name))
        if not state.delayed_reveal:
            events += pay_out(state, slot)
        elif slot != "late":
            words = "The cards on the {slot} bet stay face down until the end."
            events.append(ArenaEvent("fired_up.option.delayed_reveal", words, slot=slot))
    return events


def order_points(state: State, place: int) -> int:
    """The points for the correct bet that has `place` correct ones before it."""
    points = state.parts.order_points
    return points[place] if place < len(points) else 0


def pay_out(state: State, slot: str) -> list[Event]:
    events: list[Event] = []
    place = 0
    for bet in state.bets:
        if bet.slot != slot:
            continue
        facts = {"fighter": bet.fighter, "slot": slot, "round": bet.round}
        if bet.fighter != state.bet_winners.get(slot):
            words = "{who} had {fighter} on the {slot} bet: no points."
            events.append(ArenaEvent("fired_up.bet.score", words, bet.seat, points=0, **facts))
            continue
        for_round, for_order = state.parts.round_points[bet.round - 1], order_points(state, place)
        place += 1
        state.seats[bet.seat].score += for_round + for_order
        facts |= {"for_round": for_round, "for_order": for_order, "points": for_round + for_order}
        words = (
            "{who} had {fighter} on the {slot} bet, and scores {points}: "
            "{for_round} for round {round}, and {for_order} for correct bet number {place}."
        )
        rule = "fired_up.bet.score" if bet.round in (1, 3) else "fired_up.bet.other_rounds"
        events.append(ArenaEvent(rule, words, bet.seat, place=place, **facts))
    return events


def settle_at_end(state: State) -> list[Event]:
    events = decide(state, state.speed_order, ("late",))
    for slot in SLOTS:
        if slot not in state.bet_winners:
            events.append(ArenaEvent("fired_up.bet.unmet", "No fighter met the {slot} bet.", slot=slot))
        if state.delayed_reveal or slot not in state.bet_winners:
            events += pay_out(state, slot)
    return events
