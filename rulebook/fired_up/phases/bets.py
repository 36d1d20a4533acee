"""Placing bets, deciding them and paying them."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move
from rulebook.fired_up.model.components import SLOTS
from rulebook.fired_up.model.events import ArenaEvent
from rulebook.fired_up.model.judging import meets
from rulebook.fired_up.model.state import Bet, State
from rulebook.fired_up.phases.icons import lacking, pay


def bet_moves(state: State) -> list[Move]:
    cards = state.betting_cards(state.seat)
    return [Move("bet", (slot, name)) for slot in SLOTS if slot not in state.bet_winners for name in cards]


def bet_objection(state: State, seat: int, move: Move) -> Refusal | None:
    slot, name = move.args
    if refusal := lacking(state.turn, "social"):
        return refusal
    if slot in state.bet_winners:
        message = f"The {slot} bet is closed: {state.bet_winners[slot]} has already met it."
        return Refusal("fired_up.bet.closed" if state.delayed_reveal else "fired_up.bet.decide", message)
    if name not in state.betting_cards(seat):
        return Refusal("fired_up.bet.once", f"You have used your {name} card. Each serves once a game.")
    return None


def place_bet(state: State, seat: int, move: Move, log: Log) -> None:
    slot, name = move.args
    pay(state, "social")
    state.bets += (Bet(seat, slot, state.round, name),)
    words = "{who} puts {fighter} face down on the {slot} bet, in round {round}."
    event = ArenaEvent("fired_up.bet.place", words, seat, fighter=name, slot=slot, round=state.round)
    log.append(event.secret("{who} puts a card face down on the {slot} bet, in round {round}."))


def decide(state: State, contenders: tuple[str, ...], log: Log, slots: tuple[str, ...] = SLOTS[:2]) -> None:
    """Close each of these bets that a contender now meets, and pay it unless the reveal is delayed.

    The contenders are the standing fighters and any that have just fallen, fastest first.
    """
    for slot in slots:
        if slot in state.bet_winners:
            continue
        card = state.parts.bets[state.bet_cards[slot]]
        met = [name for name in contenders if meets(state, state.fighters[name], card.clauses)]
        if not met:
            continue
        state.bet_winners = state.bet_winners | {slot: met[0]}
        if len(met) > 1:
            words = "{fighters} meet the {slot} bet together, so it goes to the fastest of them."
            log.append(ArenaEvent("fired_up.bet.tie", words, fighters=tuple(met), slot=slot))
        rule = "fired_up.bet.late" if slot == "late" else "fired_up.bet.decide"
        words = "{fighter} wins the {slot} bet, {card}."
        log.append(ArenaEvent(rule, words, fighter=met[0], slot=slot, card=card.name))
        if not state.delayed_reveal:
            pay_out(state, slot, log)
        elif slot != "late":
            words = "The cards on the {slot} bet stay face down until the end."
            log.append(ArenaEvent("fired_up.option.delayed_reveal", words, slot=slot))


def order_points(state: State, place: int) -> int:
    """The points for the correct bet that has `place` correct ones before it."""
    points = state.parts.order_points
    return points[place] if place < len(points) else 0


def pay_out(state: State, slot: str, log: Log) -> None:
    place = 0
    for bet in state.bets:
        if bet.slot != slot:
            continue
        facts = {"fighter": bet.fighter, "slot": slot, "round": bet.round}
        if bet.fighter != state.bet_winners.get(slot):
            words = "{who} had {fighter} on the {slot} bet: no points."
            log.append(ArenaEvent("fired_up.bet.score", words, bet.seat, points=0, **facts))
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
        log.append(ArenaEvent(rule, words, bet.seat, place=place, **facts))


def settle_at_end(state: State, log: Log) -> None:
    decide(state, state.speed_order, log, ("late",))
    for slot in SLOTS:
        if slot not in state.bet_winners:
            log.append(ArenaEvent("fired_up.bet.unmet", "No fighter met the {slot} bet.", slot=slot))
        if state.delayed_reveal or slot not in state.bet_winners:
            pay_out(state, slot, log)
