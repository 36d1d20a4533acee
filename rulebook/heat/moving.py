"""Steps 3 and 4: reveal, flip, move, and see who has adrenaline."""

from __future__ import annotations

from functools import lru_cache

from rulebook.core.errors import Refusal
from rulebook.core.events import listed
from rulebook.core.moves import Move
from rulebook.heat.components import HEAT, STRESS, Card
from rulebook.heat.driving import drive
from rulebook.heat.events import HeatEvent, Log, shared_event
from rulebook.heat.piles import leave_deck, leave_hand, pay_heat, ready_deck, without
from rulebook.heat.replenishing import replenish
from rulebook.heat.state import Car, State, Turn

_MOVE_WORDS = {
    "boost": ("heat.react.boost", "The boost adds {added}: {who}'s speed is now {speed}."),
    "direct": ("heat.garage.direct", "The card adds {added}: {who}'s speed is now {speed}."),
    "redo": ("heat.garage.unpaid", "{who} makes the move again from space {space}, at speed {speed}."),
}


def reveal(state: State, car: Car, log: Log) -> None:
    """Begin a player's turn."""
    state.turn = Turn(car.distance, car.spot)
    state.phase = "reveal"
    car.played, car.chosen = car.chosen, ()
    for card in car.played:
        leave_hand(state, car, card)
    log.append(shared_event("heat.move.reveal", "{who} reveals {cards}.", car.seat, cards=car.played))
    if state.modes.tournament:
        _hidden_shift(state, car, log)
    if HEAT in car.played:
        car.gear, car.known = 1, tuple(car.hand)  # every playable card had to go, so the rest is heat
        words = "{who}'s hand is cluttered with heat: the car does not move, and drops to gear 1."
        log.append(HeatEvent("heat.play.cluttered", words, car.seat))
        replenish(state, car, log)
    elif state.phase == "reveal":
        _read_cards(state, car, log)


def _hidden_shift(state: State, car: Car, log: Log) -> None:
    old, wanted = car.gear, len(car.played)
    if abs(wanted - old) < 2 or car.engine:
        car.gear, paid = wanted, abs(wanted - old) // 2
        pay_heat(car, paid)
        words = "{who} is now in gear {gear}" + (", and pays {paid} heat for two gears." if paid else ".")
        log.append(HeatEvent("heat.tournament.shift", words, car.seat, old=old, gear=wanted, paid=paid))
        return
    car.gear = (old + wanted) // 2
    words = "{who} has no heat for two gears, and reaches only gear {gear}."
    log.append(HeatEvent("heat.tournament.unpaid", words, car.seat, old=old, gear=car.gear))
    if HEAT in car.played:
        return
    if wanted > old:
        state.phase = "overshift"
    else:
        state.turn.flips += 1


def drop_card(state: State, card: str, log: Log) -> None:
    car = state.mover
    car.played = without(car.played, card)
    car.discard.append(card)
    log.append(HeatEvent("heat.tournament.unpaid", "{who} loses {card} at random.", car.seat, card=card))
    state.phase = "reveal"
    _read_cards(state, car, log)


def _read_cards(state: State, car: Car, log: Log) -> None:
    turn, cards = state.turn, state.parts.cards
    turn.moving = "cards"
    for card in car.played:
        take_effect(turn, cards[card])
    if STRESS in car.played:
        words = "{who} flips for {count:stress card}."
        log.append(shared_event("heat.move.stress", words, car.seat, count=car.played.count(STRESS)))


def take_effect(turn: Turn, card: Card) -> None:
    """Add a played card's speed and symbols to the turn."""
    if len(card.speeds) == 1:
        turn.spaces += card.speeds[0]
    elif card.speeds:
        turn.choosing += (card.id,)
    turn.flips += card.flips
    if card.copies:
        turn.cooldown += card.cool
        turn.reduce += card.reduce
        turn.salvage += card.salvage
        turn.unpaid += (card.id,) * bool(card.heat)
        turn.unscrapped += (card.id,) * bool(card.scrap)
        turn.accelerators += (card.id,) * card.accelerate


def ready_flip(state: State, car: Car, log: Log) -> bool:
    """Get the deck ready for the next flip. False if there is none left to make."""
    turn, speed_cards = state.turn, state.parts.speed_values.keys()
    while turn.flips:
        if not (speed_cards.isdisjoint(car.deck) and speed_cards.isdisjoint(car.discard)):
            ready_deck(car, log)
            return True
        turn.flips -= 1
        turn.flips_made += 1
        words = "{who} has no speed card left to flip, so the flip adds 0."
        log.append(HeatEvent("heat.move.no_speed_card", words, car.seat))
    return False


def settle_move(state: State, car: Car, log: Log) -> str | None:
    """Ask for the flips and choices that a move needs; then make it, and return None."""
    turn = state.turn
    if turn.flips and ready_flip(state, car, log):
        return "flip"
    if turn.choosing:
        return "choose"
    reason, added = turn.moving, turn.spaces
    turn.moving, turn.spaces = "", 0
    turn.speed += added
    if reason == "cards":
        log.append(_speed_told(car.seat, speed_terms(state, car), added))
    else:
        space = state.race.space(turn.start)
        log.append(HeatEvent(*_MOVE_WORDS[reason], car.seat, added=added, speed=turn.speed, space=space))
    if reason == "redo":
        car.distance, car.spot, added = turn.start, turn.start_spot, turn.speed
    drive(state, car, added, log)
    return None


def speed_terms(state: State, car: Car) -> tuple[int, ...]:
    """The numbers that the cards of the play area add to the speed."""
    cards = state.parts.cards
    terms: tuple[int, ...] = ()
    for card in car.played + car.flipped:
        if len(speeds := cards[card].speeds) == 1:
            terms += speeds
    for _, value in state.turn.values:
        terms += (value,)
    return terms


@lru_cache(maxsize=8192)
def _speed_told(seat: int, terms: tuple[int, ...], speed: int) -> HeatEvent:
    words = "{who}'s speed is {total} = {speed}." if len(terms) > 1 else "{who}'s speed is {speed}."
    return HeatEvent("heat.move.speed", words, seat, terms=terms, total=" + ".join(map(str, terms)), speed=speed)


def step(state: State, log: Log) -> str | None:
    car, turn = state.mover, state.turn
    if asking := settle_move(state, car, log):
        return asking
    turn.cooldown += state.parts.cooldown[car.gear - 1]
    if car.seat in state.adrenaline:
        turn.adrenaline = True
        turn.cooldown += 1
        words = "{who} has adrenaline: 1 more speed and 1 more cooldown, if wanted."
        log.append(shared_event("heat.adrenaline.who", words, car.seat))
    state.phase = "react"
    return None


def flip(state: State, card: str, log: Log) -> None:
    car, turn = state.mover, state.turn
    leave_deck(car, card)
    if card in state.parts.speed_values:
        car.flipped += (card,)
        turn.spaces += state.parts.speed_values[card]
        turn.flips -= 1
        turn.flips_made += 1
        log.append(shared_event("heat.move.flip", "{who} flips a speed card: {card}.", car.seat, card=card))
    else:
        car.discard.append(card)
        words = "{who} flips {card}, which is not a speed card, and discards it."
        log.append(shared_event("heat.move.flip", words, car.seat, card=card))


def value_moves(state: State, car: Car) -> list[Move]:
    return [Move("choose", (speed,)) for speed in state.parts.cards[state.turn.choosing[0]].speeds]


def object_to_value(state: State, car: Car, move: Move) -> Refusal | None:
    card = state.parts.cards[state.turn.choosing[0]]
    if move.args[0] not in card.speeds:
        offered = listed([str(speed) for speed in card.speeds], "or")
        return Refusal("heat.garage.values", f"{card.id} counts as {offered}, not {move.args[0]}.")
    return None


def choose_value(state: State, car: Car, move: Move, log: Log) -> None:
    turn, value = state.turn, move.args[0]
    card, turn.choosing = turn.choosing[0], turn.choosing[1:]
    turn.spaces += value
    turn.values += ((card, value),)
    log.append(HeatEvent("heat.garage.values", "{who} counts {card} as {value}.", car.seat, card=card, value=value))
