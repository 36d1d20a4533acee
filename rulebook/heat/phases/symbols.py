"""The symbols of upgrades and sponsors that are used in step 5."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Verb
from rulebook.heat.model.components import STRESS
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.piles import deduce_hand, leave_hand, might_hold, pay_heat, without
from rulebook.heat.model.state import Car, State
from rulebook.heat.phases.driving import drive
from rulebook.heat.phases.moving import take_effect
from rulebook.heat.phases.playing import object_to_missing


def might_use(state: State, car: Car) -> bool:
    """Whether, for all that the others can tell, the car has a symbol to use."""
    turn, cards = state.turn, state.parts.cards
    return bool(
        turn.unpaid
        or turn.unscrapped
        or (turn.accelerators and turn.flips_made)
        or (turn.salvage and car.discard)
        or (turn.reduce and might_hold(car, STRESS))
        or any(cards[card].direct and might_hold(car, card) for card in (*car.hand, *car.deck))
        or (car.face_down and any(card.direct and card.kind == "sponsor" for card in cards.values()))
    )


def candidates(state: State, car: Car) -> list[Move]:
    turn = state.turn
    return [
        *moves_with("pay", turn.unpaid),
        *moves_with("scrap", turn.unscrapped),
        *moves_with("direct", car.hand),
        *moves_with("salvage", sorted(set(car.discard)) if turn.salvage else ()),
        Move("reduce"),
        Move("accelerate"),
    ]


def object_to_pay(state: State, seat: int, move: Move) -> Refusal | None:
    if move.args[0] not in state.turn.unpaid:
        return Refusal("heat.garage.heat", f"You owe no heat for '{move.args[0]}'.")
    return None


def pay(state: State, seat: int, move: Move, log: Log) -> None:
    car, turn, card = state.cars[seat], state.turn, state.parts.cards[move.args[0]]
    turn.unpaid = without(turn.unpaid, card.id)
    if car.engine >= card.heat:
        pay_heat(car, card.heat)
        words = "{who} pays {paid} heat for {card}."
        log.append(HeatEvent("heat.garage.heat", words, seat, paid=card.heat, card=card.id))
        return
    car.played = without(car.played, card.id)
    car.discard.append(card.id)
    lost = card.speeds[0] if len(card.speeds) == 1 else 0
    if picks := [n for n, (name, _) in enumerate(turn.values) if name == card.id]:
        lost = turn.values[picks[-1]][1]
        turn.values = turn.values[: picks[-1]] + turn.values[picks[-1] + 1 :]
    turn.speed = max(0, turn.speed - lost)
    turn.cooldown = max(0, turn.cooldown - card.cool)
    turn.reduce = max(0, turn.reduce - card.reduce)
    turn.salvage = max(0, turn.salvage - card.salvage)
    turn.unscrapped = without(turn.unscrapped, card.id)
    turn.accelerators = without(turn.accelerators, card.id)
    turn.moving, turn.flips = "redo", 1
    words = "{who} cannot pay {owed} heat for {card}, so discards it and flips for a replacement."
    log.append(HeatEvent("heat.garage.unpaid", words, seat, owed=card.heat, card=card.id))


def object_to_scrap(state: State, seat: int, move: Move) -> Refusal | None:
    if move.args[0] not in state.turn.unscrapped:
        return Refusal("heat.garage.scrap", f"You have nothing to scrap for '{move.args[0]}'.")
    return None


def scrap(state: State, seat: int, move: Move, log: Log) -> None:
    turn, card = state.turn, move.args[0]
    turn.unscrapped = without(turn.unscrapped, card)
    turn.scraps = state.parts.cards[card].scrap
    words = "{who} scraps {count:card} for {card}."
    log.append(HeatEvent("heat.garage.scrap", words, seat, count=turn.scraps, card=card))


def object_to_reduce(state: State, seat: int, move: Move) -> Refusal | None:
    car = state.cars[seat]
    if not state.turn.reduce:
        return Refusal("heat.garage.reduce", "You have no reduce-stress symbol left to use this turn.")
    return object_to_missing(car, (STRESS,), "heat.garage.reduce")


def reduce(state: State, seat: int, move: Move, log: Log) -> None:
    car = state.cars[seat]
    state.turn.reduce -= 1
    leave_hand(state, car, STRESS)
    car.discard.append(STRESS)
    log.append(HeatEvent("heat.garage.reduce", "{who} discards 1 stress from hand.", seat))


def object_to_salvage(state: State, seat: int, move: Move) -> Refusal | None:
    car = state.cars[seat]
    if not state.turn.salvage:
        return Refusal("heat.garage.salvage", "You have no salvage symbol left to use this turn.")
    if move.args[0] not in car.discard:
        return Refusal("heat.garage.salvage", f"There is no '{move.args[0]}' in your discards.")
    return None


def salvage(state: State, seat: int, move: Move, log: Log) -> None:
    car, card = state.cars[seat], move.args[0]
    state.turn.salvage -= 1
    if len(car.deck) == len(car.salvaged):
        deduce_hand(car)
    car.discard.remove(card)
    car.salvaged = tuple(sorted((*car.salvaged, *car.top, card)))
    car.deck, car.top = sorted((*car.deck, *car.top, card)), ()
    log.append(HeatEvent("heat.garage.salvage", "{who} shuffles {card} into the deck.", seat, card=card))


def object_to_direct(state: State, seat: int, move: Move) -> Refusal | None:
    if not state.parts.cards[move.args[0]].direct:
        return Refusal("heat.garage.direct", f"'{move.args[0]}' has no direct-play symbol.")
    return object_to_missing(state.cars[seat], move.args, "heat.garage.direct")


def direct(state: State, seat: int, move: Move, log: Log) -> None:
    car, card = state.cars[seat], move.args[0]
    leave_hand(state, car, card)
    car.played += (card,)
    state.turn.moving = "direct"
    take_effect(state.turn, state.parts.cards[card])
    log.append(HeatEvent("heat.garage.direct", "{who} plays {card} from hand.", seat, card=card))


def object_to_accelerate(state: State, seat: int, move: Move) -> Refusal | None:
    if not state.turn.accelerators:
        return Refusal("heat.garage.accelerate", "You have no accelerate symbol left to use this turn.")
    if not state.turn.flips_made:
        return Refusal("heat.garage.accelerate", "Accelerate adds 1 for each flip, and you have made none.")
    return None


def accelerate(state: State, seat: int, move: Move, log: Log) -> None:
    car, turn = state.cars[seat], state.turn
    turn.accelerators = turn.accelerators[1:]
    turn.speed += turn.flips_made
    words = "{who} accelerates for {added:flip}: the speed is now {speed}."
    log.append(HeatEvent("heat.garage.accelerate", words, seat, added=turn.flips_made, speed=turn.speed))
    drive(state, car, turn.flips_made, log)


VERBS: tuple[Verb[State], ...] = (
    Verb("pay", "card", pay, object_to_pay),
    Verb("scrap", "card", scrap, object_to_scrap),
    Verb("reduce", "", reduce, object_to_reduce),
    Verb("salvage", "card", salvage, object_to_salvage),
    Verb("direct", "card", direct, object_to_direct),
    Verb("accelerate", "", accelerate, object_to_accelerate),
)
