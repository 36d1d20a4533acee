"""Steps 8 and 9: discard, refresh and draw."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Automatic, Chance, Decision, Verb
from rulebook.heat.model.components import HEAT, STRESS
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.piles import draw, leave_hand, next_cards, ready_deck, without
from rulebook.heat.model.state import Car, State, moving_seat
from rulebook.heat.phases import sponsors
from rulebook.heat.phases.playing import object_to_missing
from rulebook.heat.phases.reacting import REACTIONS
from rulebook.heat.phases.rounds import end_turn
from rulebook.heat.phases.slipstreaming import SLIPSTREAM
from rulebook.heat.phases.wrong_moment import not_now

END = Move("end")


def offer_discards(state: State) -> None:
    car = state.mover
    if car.distance >= state.race.finish or not car.on_track:  # its cards no longer matter
        state.step = "replenish"
    elif car.hand:
        state.step = "discard"
    else:
        _offer_refresh(state)


def object_to_discard(state: State, seat: int, move: Move) -> Refusal | None:
    car = state.cars[seat]
    if move.args[0] == HEAT:
        return Refusal("heat.discard.stuck", "Heat cannot be discarded. Cool it back into your engine.")
    if move.args[0] == STRESS:
        return Refusal("heat.discard.stuck", "Stress cannot be discarded. To be rid of it, play it.")
    return object_to_missing(car, move.args, "heat.discard.cards")


def discard(state: State, seat: int, move: Move, log: Log) -> None:
    car = state.cars[seat]
    leave_hand(state, car, move.args[0])
    car.discard.append(move.args[0])
    log.append(HeatEvent("heat.discard.cards", "{who} discards {card}.", seat, card=move.args[0]))
    offer_discards(state)


def end_discards(state: State, seat: int, move: Move, log: Log) -> None:
    _offer_refresh(state)


def _offer_refresh(state: State) -> None:
    state.step = "refresh" if any(state.parts.cards[card].refresh for card in state.mover.played) else "replenish"


def object_to_refresh(state: State, seat: int, move: Move) -> Refusal | None:
    car = state.cars[seat]
    if move.args[0] not in car.played or not state.parts.cards[move.args[0]].refresh:
        return Refusal("heat.garage.refresh", "Only a card in your play area with that symbol can refresh.")
    return None


def refresh(state: State, seat: int, move: Move, log: Log) -> None:
    car, card = state.cars[seat], move.args[0]
    car.played, car.top = without(car.played, card), (card, *car.top)
    log.append(HeatEvent("heat.garage.refresh", "{who} puts {card} on top of the deck.", seat, card=card))
    _offer_refresh(state)


def end_refresh(state: State, seat: int, move: Move, log: Log) -> None:
    state.step = "replenish"


def clear_play_area(state: State, log: Log) -> None:
    car = state.mover
    if state.modes.championship:
        sponsors.spend(state, car, log)
    car.discard += car.played + car.flipped
    car.played = car.flipped = ()
    count = min(state.race.hand - len(car.hand), len(car.deck) + len(car.discard) + len(car.top))
    if count > 0:
        words = "{who} discards the play area and draws {count:card}."
        log.append(HeatEvent("heat.replenish.draw", words, car.seat, count=count))
    else:
        rule = "heat.season.full_hand" if state.modes.championship else "heat.replenish.draw"
        log.append(HeatEvent(rule, "{who} discards the play area, and draws nothing.", car.seat))
    _next_draw(state, car, log)


def _next_draw(state: State, car: Car, log: Log) -> None:
    if len(car.hand) < state.race.hand and ready_deck(car, log):
        state.step = "draw"
    else:
        end_turn(state)


def draw_card(state: State, card: str, log: Log) -> None:
    car = state.mover
    draw(car, card, "heat.replenish.draw", log)
    _next_draw(state, car, log)


STEPS = (
    Decision[State](
        name="discard", title="8. Discard", rule="heat.discard.cards", seat=moving_seat,
        candidates=lambda state, seat: [*moves_with("discard", state.cars[seat].hand), END],
        verbs=(Verb("discard", "card", discard, object_to_discard), Verb("end", "", end_discards)),
        other_verb=not_now("discard, or end your turn (step 8)", (*REACTIONS, SLIPSTREAM)),
        then=("discard", "refresh", "replenish"),
    ),
    Decision[State](
        name="refresh", title="9. Put a refresh card back on the deck", rule="heat.garage.refresh", seat=moving_seat,
        candidates=lambda state, seat: [*moves_with("refresh", state.cars[seat].played), END],
        verbs=(Verb("refresh", "card", refresh, object_to_refresh), Verb("end", "", end_refresh)),
        other_verb=not_now("refresh a card, or end your turn (step 9)", (*REACTIONS, SLIPSTREAM)),
        then=("refresh", "replenish"),
    ),
    Automatic(
        name="replenish", title="9. Discard the play area", rule="heat.replenish.draw", effect=clear_play_area,
        then=("draw", "reveal", "legend", "legend-move", "end-round"),
    ),
    Chance[State](
        name="draw", title="9. Replenish hand", rule="heat.replenish.draw",
        verb="draw", argument="card", pile=lambda state: next_cards(state.mover), effect=draw_card,
        then=("draw", "reveal", "legend", "legend-move", "end-round"),
    ),
)  # fmt: skip
