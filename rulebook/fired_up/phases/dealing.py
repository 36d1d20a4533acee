"""Dealing highlights, and choosing which two to keep."""

from __future__ import annotations

from itertools import combinations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move
from rulebook.core.steps import Chance, Decision, Verb
from rulebook.fired_up.model.components import HAND_SIZE
from rulebook.fired_up.model.events import ArenaEvent
from rulebook.fired_up.model.state import FACES, KEPT, State
from rulebook.fired_up.phases.turns import begin_turn

KEEP_RULE = "fired_up.highlight.keep"


def draw(state: State, card: str, log: Log) -> None:
    player = state.seats[state.seat]
    player.hand = tuple(sorted((*player.hand, card)))
    rule = "fired_up.setup.players" if state.round == 1 else "fired_up.cleanup.highlights"
    log.append(ArenaEvent(rule, "{who} draws {card}.", state.seat, card=card).secret("{who} draws a highlight."))
    deal_on(state, log)


def deal_on(state: State, log: Log) -> None:
    """Turn to the next seat that is short of cards, or else open the round."""
    for number, seat in enumerate(state.seats):
        if len(seat.hand) < HAND_SIZE:
            state.step, state.seat = "deal", number
            if not state.deck:
                state.discard = ()
                log.append(ArenaEvent("fired_up.cleanup.reshuffle", "The discarded highlights become a new deck."))
            return
    state.step, state.seat = "keep", 0
    words = "Round {round} begins. {who} is the first player."
    log.append(ArenaEvent("fired_up.round.order", words, state.first_player, round=state.round))
    if len(state.seats) == 2:
        state.supply = FACES
        log.append(ArenaEvent("fired_up.two_players.supply", "The supply gets one die of each face."))


def keep_objection(state: State, seat: int, move: Move) -> Refusal | None:
    for card in move.args:
        if card not in state.seats[seat].hand:
            return Refusal(KEEP_RULE, f"{card} is not in your hand.")
    return Refusal(KEEP_RULE, "Keep two different cards.") if len(set(move.args)) < KEPT else None


def keep(state: State, seat: int, move: Move, log: Log) -> None:
    player = state.seats[seat]
    player.hand, player.aside = move.args, tuple(card for card in player.hand if card not in move.args)
    event = ArenaEvent(
        KEEP_RULE, "{who} keeps {kept}, and sets {aside} aside.", seat, kept=move.args, aside=player.aside
    )
    log.append(event.secret("{who} keeps two highlights and sets two aside."))
    if seat + 1 < len(state.seats):
        state.seat += 1
    else:
        begin_turn(state, state.first_player, log)


STEPS = (
    Chance[State](
        name="deal", title="Draw up to four highlights", rule="fired_up.setup.players",
        verb="draw", argument="highlight", pile=lambda state: state.deck, effect=draw, then=("deal", "keep"),
    ),
    Decision[State](
        name="keep", title="Keep two highlights", rule=KEEP_RULE, seat=lambda state: state.seat,
        candidates=lambda state, seat: [Move("keep", pair) for pair in combinations(state.seats[seat].hand, KEPT)],
        verbs=(Verb("keep", "highlight highlight", keep, keep_objection),),
        other_verb=lambda *_: Refusal(KEEP_RULE, "First choose the two highlights to keep for this round."),
        then=("keep", "roll"),
    ),
)  # fmt: skip
