"""Step 2: everyone lays cards face down."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log, counted, listed
from rulebook.core.moves import Move, move_from
from rulebook.core.steps import Decision, Verb
from rulebook.heat.model.components import GEARS, HEAT
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.piles import less
from rulebook.heat.model.state import Car, Cards, State
from rulebook.heat.phases.rounds import begin_turn
from rulebook.heat.phases.wrong_moment import not_now


def yet_to_play(state: State) -> list[int]:
    return [car.seat for car in state.drivers if not car.chosen and car.seat in state.waiting]


def plays(hand: Sequence[str], count: int) -> list[Cards]:
    """The different ways to play `count` cards from a sorted hand. Heat only makes up the number."""
    playable = [card for card in hand if card != HEAT]
    if len(playable) < count:
        return [tuple(sorted(playable + [HEAT] * (count - len(playable))))]
    return list(dict.fromkeys(combinations(playable, count)))


def allowed_counts(state: State, car: Car) -> list[int]:
    """How many cards the car may play. In a Tournament that number is its new gear."""
    return [gear for gear in GEARS if abs(gear - car.gear) <= 2] if state.modes.tournament else [car.gear]


def moves(state: State, seat: int) -> list[Move]:
    car = state.cars[seat]
    return [move_from(("play", cards)) for count in allowed_counts(state, car) for cards in plays(car.hand, count)]


def object_to_missing(car: Car, cards: Cards, rule: str) -> Refusal | None:
    for card in cards:
        if (held := car.hand.count(card)) < cards.count(card):
            lack = f"only {counted(held, 'copy/copies')} of" if held else "no"
            return Refusal(rule, f"You have {lack} '{card}' in your hand: {listed(car.hand)}.")
    return None


def object_to_play(state: State, seat: int, move: Move) -> Refusal | None:
    car, cards, count = state.cars[seat], move.args, len(move.args)
    if count not in (counts := allowed_counts(state, car)):
        if state.modes.tournament:
            reach = f"{counts[0]} to {counts[-1]}"
            message = f"The number of cards is your new gear: from gear {car.gear}, play {reach}, not {count}."
            return Refusal("heat.tournament.shift", message)
        message = f"In gear {car.gear} you play exactly {counted(car.gear, 'card')}, not {count}."
        return Refusal("heat.play.count", message)
    if refusal := object_to_missing(car, cards, "heat.play.count"):
        return refusal
    playable = [card for card in car.hand if card != HEAT]
    if HEAT in cards and len(playable) >= count:
        return Refusal("heat.play.no_heat", "Heat cannot be played while you have enough other cards.")
    if HEAT in cards and less(playable, cards):
        message = f"Heat only makes up the number: first play all of {listed(playable)}."
        return Refusal("heat.play.cluttered_limits", message)
    return None


def choose_cards(state: State, seat: int, move: Move, log: Log) -> None:
    state.cars[seat].chosen = move.args
    laid = HeatEvent("heat.play.count", "{who} plays face down: {cards}.", seat, cards=move.args)
    log.append(laid.secret("{who} lays cards face down."))
    if not yet_to_play(state):
        begin_turn(state)


STEPS = (
    Decision[State](
        name="play", title="2. Play cards", rule="heat.play.count", seat=lambda state: yet_to_play(state)[0],
        candidates=moves, candidates_are_legal=True,  # filtering them costs random play about 5%
        verbs=(Verb("play", "card*", choose_cards, object_to_play),), other_verb=not_now("play cards (step 2)"),
        then=("play", "reveal", "legend"),
    ),
)  # fmt: skip
