"""Offering and scoring highlights at the start, in each battle, and at the end."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move
from rulebook.core.steps import Decision, Verb
from rulebook.fired_up.model.components import Highlight
from rulebook.fired_up.model.events import ArenaEvent
from rulebook.fired_up.model.judging import meets
from rulebook.fired_up.model.state import State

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
        if level.plus and best < number - 1:
            continue
        needs_nobody = not names and all(clause.subject == "fighters" for clause in level.clauses)
        for name in state.fighters if needs_nobody else names:
            if meets(state, state.fighters[name], level.clauses):
                best = number
                break
    return best


def offer(state: State, when: str, asked: int = 0) -> None:
    """Ask the next seat that holds any card, whatever it is, so that being asked gives nothing away."""
    for place in range(asked, len(state.seats)):
        number = (state.first_player + place) % len(state.seats)
        if state.seats[number].hand:
            state.step, state.seat = when, number
            return
    state.step, state.seat = AFTER_OFFER[when], state.first_player


def _cards_for_now(state: State, seat: int) -> list[str]:
    return [name for name in state.seats[seat].hand if state.parts.highlights[name].when == state.step]


def score_objection(state: State, seat: int, move: Move) -> Refusal | None:
    card = state.parts.highlights[move.args[0]]
    if card.name not in state.seats[seat].hand:
        return Refusal("fired_up.highlight.keep", f"{card.name} is not among the cards that you kept.")
    if card.when != state.step:
        return Refusal("fired_up.highlight.timing", f"{card.name} is scored only {MOMENTS[card.when]}.")
    if not level_met(state, card):
        message = f"No level of {card.name} is met. Its first level asks: {card.levels[0].text}"
        return Refusal("fired_up.highlight.levels", message)
    return None


def score(state: State, seat: int, move: Move, log: Log) -> None:
    player, card = state.seats[seat], state.parts.highlights[move.args[0]]
    level = level_met(state, card)
    points = card.levels[level - 1].points
    player.score += points
    player.hand = tuple(other for other in player.hand if other != card.name)
    state.discard = tuple(sorted((*state.discard, card.name)))
    words = "{who} scores {card} at level {level}, for {points:point}."
    log.append(ArenaEvent("fired_up.highlight.levels", words, seat, card=card.name, level=level, points=points))
    if not player.hand:
        _ask_next(state)


def decline(state: State, seat: int, move: Move, log: Log) -> None:
    """Passing is told to nobody else, and to the player only when there was something to score."""
    cards = _cards_for_now(state, seat)
    if cards and (waiting := [name for name in cards if level_met(state, state.parts.highlights[name])]):
        words = "{who} could score {cards}, but holds on."
        log.append(ArenaEvent("fired_up.highlight.wait", words, seat, cards=tuple(waiting)).secret(None))
    _ask_next(state)


def _ask_next(state: State) -> None:
    offer(state, state.step, (state.seat - state.first_player) % len(state.seats) + 1)


def scoring_step(when: str, title: str) -> Decision[State]:
    return Decision[State](
        name=when, title=title, rule="fired_up.highlight.timing", seat=lambda state: state.seat,
        candidates=lambda state, seat: [Move("score", (name,)) for name in _cards_for_now(state, seat)] + [PASS],
        verbs=(Verb("score", "highlight", score, score_objection), Verb("pass", "", decline)),
        other_verb=lambda *_: Refusal("fired_up.round.order", "This is the battle phase: score a highlight, or pass."),
        then=(when, AFTER_OFFER[when]),
    )  # fmt: skip
