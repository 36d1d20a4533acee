"""Offering and scoring highlights at the start, in each battle, and at the end."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Event
from rulebook.core.legacy import move_of
from rulebook.core.moves import Move
from rulebook.fired_up.components import Highlight
from rulebook.fired_up.conditions import Clause
from rulebook.fired_up.events import ArenaEvent
from rulebook.fired_up.state import TURN_ORDERS, State

PASS = Move("pass")
AFTER_OFFER = {"start": "attack", "fight": "injuries", "end": "cleanup"}
MOMENTS = {
    "start": "just after the morale check",
    "fight": "during a battle",
    "end": "after the round's last battle",
}


def level_met(state: State, card: Highlight) -> int:
    """The best level of this card that holds now, counting from 1; or 0."""
    names = (state.duel[0].name,) if card.when == "fight" else state.speed_order
    best = 0
    for number, level in enumerate(card.levels, 1):
        if level.harder and best < number - 1:
            continue
        holds = level.holds
        for name in names:
            if holds(state, state.fighters[name]):
                best = number
                break
        if not names and _holds_of_empty_arena(level.clauses, state):
            best = number
    return best


def _holds_of_empty_arena(clauses: tuple[Clause, ...], state: State) -> bool:
    anyone = next(iter(state.fighters.values()))
    return all(clause.subject == "fighters" and clause.holds(state, anyone) for clause in clauses)


def offer(state: State, when: str, asked: int = 0) -> None:
    """Ask the next seat that holds any card, whatever it is, so that being asked gives nothing away."""
    for number in TURN_ORDERS[len(state.seats)][state.first_player][asked:]:
        if state.seats[number].hand:
            state.step, state.seat = when, number
            return
    state.step, state.seat = AFTER_OFFER[when], state.first_player


def _scorable(state: State) -> tuple[str, ...]:
    names: tuple[str, ...] = ()
    for name in state.seats[state.seat].hand:
        card = state.parts.highlights[name]
        if card.when == state.step and level_met(state, card):
            names += (name,)
    return names


def offer_moves(state: State) -> list[Move]:
    state.scorable = names = _scorable(state)
    return [*[move_of("score", name) for name in names], PASS] if names else [PASS]


def offer_objection(state: State, move: Move) -> Refusal | None:
    if move == PASS:
        return None
    if move.verb != "score":
        return Refusal("fired_up.round.order", "This is the battle phase: score a highlight, or pass.")
    card = state.parts.highlights[move.args[0]]
    if card.name not in state.seats[state.seat].hand:
        return Refusal("fired_up.highlight.keep", f"{card.name} is not among the cards that you kept.")
    if card.when != state.step:
        return Refusal("fired_up.highlight.timing", f"{card.name} is scored only {MOMENTS[card.when]}.")
    if not level_met(state, card):
        message = f"No level of {card.name} is met. Its first level asks: {card.levels[0].text}"
        return Refusal("fired_up.highlight.levels", message)
    return None


def score(state: State, name: str) -> list[Event]:
    seat, card = state.seats[state.seat], state.parts.highlights[name]
    level = level_met(state, card)
    points = card.levels[level - 1].points
    seat.score += points
    state.scorable = None
    seat.hand = tuple(other for other in seat.hand if other != name)
    state.discard = tuple(sorted((*state.discard, name)))
    words = "{who} scores {card} at level {level}, for {points:point}."
    event = ArenaEvent("fired_up.highlight.levels", words, state.seat, card=name, level=level, points=points)
    if not seat.hand:
        _ask_next(state)
    return [event]


def _ask_next(state: State) -> None:
    offer(state, state.step, (state.seat - state.first_player) % len(state.seats) + 1)


def decline(state: State) -> list[Event]:
    """Passing is told to nobody else, and to the player only when there was something to score."""
    events: list[Event] = []
    waiting = _scorable(state) if state.scorable is None else state.scorable
    state.scorable = None
    if waiting:
        words = "{who} could score {cards}, but holds on."
        events.append(ArenaEvent("fired_up.highlight.wait", words, state.seat, cards=waiting).secret(None))
    _ask_next(state)
    return events
