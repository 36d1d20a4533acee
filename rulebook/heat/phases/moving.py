"""Step 3: reveal, flip and move. Step 5 flips and chooses in the same way."""

from __future__ import annotations

from rulebook.core.errors import Refusal
from rulebook.core.events import Log, listed
from rulebook.core.moves import Move, moves_with
from rulebook.core.steps import Automatic, Chance, Decision, Verb
from rulebook.heat.model.components import HEAT, STRESS, Card
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.piles import leave_deck, leave_hand, next_cards, pay_heat, ready_deck, without
from rulebook.heat.model.state import Car, State, Turn, moving_seat
from rulebook.heat.phases.driving import drive
from rulebook.heat.phases.wrong_moment import not_now


def reveal(state: State, log: Log) -> None:
    car = state.mover
    state.turn = Turn(car.distance, car.spot)
    car.played, car.chosen = car.chosen, ()
    for card in car.played:
        leave_hand(state, car, card)
    log.append(HeatEvent("heat.move.reveal", "{who} reveals {cards}.", car.seat, cards=car.played))
    if state.modes.tournament:
        _hidden_shift(state, car, log)
    if HEAT in car.played:
        car.gear, car.known = 1, tuple(car.hand)  # every playable card had to go, so the rest is heat
        words = "{who}'s hand is cluttered with heat: the car does not move, and drops to gear 1."
        log.append(HeatEvent("heat.play.cluttered", words, car.seat))
        state.step = "replenish"
    elif len(car.played) > car.gear:  # a Tournament's shift up went unpaid
        state.step = "drop"
    else:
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
    if wanted < old and HEAT not in car.played:
        state.turn.flips += 1


def drop_card(state: State, card: str, log: Log) -> None:
    car = state.mover
    car.played = without(car.played, card)
    car.discard.append(card)
    log.append(HeatEvent("heat.tournament.unpaid", "{who} loses {card} at random.", car.seat, card=card))
    _read_cards(state, car, log)


def _read_cards(state: State, car: Car, log: Log) -> None:
    turn, cards = state.turn, state.parts.cards
    turn.moving = "cards"
    for card in car.played:
        take_effect(turn, cards[card])
    if STRESS in car.played:
        words = "{who} flips for {count:stress card}."
        log.append(HeatEvent("heat.move.stress", words, car.seat, count=car.played.count(STRESS)))
    prepare_move(state, log)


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


def _ready_flip(state: State, car: Car, log: Log) -> bool:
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


def prepare_move(state: State, log: Log) -> None:
    """A move waits for its flips, and then for its choices of speed."""
    in_step_3 = state.turn.moving == "cards"
    if _ready_flip(state, state.mover, log):
        state.step = "flip" if in_step_3 else "react-flip"
    elif state.turn.choosing:
        state.step = "choose" if in_step_3 else "react-choose"
    else:
        state.step = "move" if in_step_3 else "react-move"


def move_by_cards(state: State, log: Log) -> None:
    car, turn = state.mover, state.turn
    speed, terms = turn.take_move(), speed_terms(state, car)
    words = "{who}'s speed is {total} = {speed}." if len(terms) > 1 else "{who}'s speed is {speed}."
    total = " + ".join(map(str, terms))
    log.append(HeatEvent("heat.move.speed", words, car.seat, terms=terms, total=total, speed=speed))
    drive(state, car, speed, log)
    state.step = "adrenaline"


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


def flip(state: State, card: str, log: Log) -> None:
    car, turn = state.mover, state.turn
    leave_deck(car, card)
    if card in state.parts.speed_values:
        car.flipped += (card,)
        turn.spaces += state.parts.speed_values[card]
        turn.flips -= 1
        turn.flips_made += 1
        log.append(HeatEvent("heat.move.flip", "{who} flips a speed card: {card}.", car.seat, card=card))
    else:
        car.discard.append(card)
        words = "{who} flips {card}, which is not a speed card, and discards it."
        log.append(HeatEvent("heat.move.flip", words, car.seat, card=card))
    prepare_move(state, log)


def object_to_value(state: State, seat: int, move: Move) -> Refusal | None:
    card = state.parts.cards[state.turn.choosing[0]]
    if move.args[0] not in card.speeds:
        offered = listed([str(speed) for speed in card.speeds], "or")
        return Refusal("heat.garage.values", f"{card.id} counts as {offered}, not {move.args[0]}.")
    return None


def choose_value(state: State, seat: int, move: Move, log: Log) -> None:
    turn, value = state.turn, move.args[0]
    card, turn.choosing = turn.choosing[0], turn.choosing[1:]
    turn.spaces += value
    turn.values += ((card, value),)
    log.append(HeatEvent("heat.garage.values", "{who} counts {card} as {value}.", seat, card=card, value=value))
    prepare_move(state, log)


FLIP = Chance[State](
    name="flip", title="3. Flip for a speed card", rule="heat.move.flip",
    verb="flip", argument="card", pile=lambda state: next_cards(state.mover), effect=flip,
    then=("flip", "choose", "move"),
)  # fmt: skip
CHOOSE = Decision[State](
    name="choose", title="3. Choose a card's speed", rule="heat.garage.values", seat=moving_seat,
    candidates=lambda state, seat: moves_with("choose", state.parts.cards[state.turn.choosing[0]].speeds),
    verbs=(Verb("choose", "number", choose_value, object_to_value),), other_verb=not_now("choose a card's speed"),
    then=("choose", "move"),
)  # fmt: skip
STEPS = (
    Automatic(
        name="reveal", title="3. Reveal your cards", rule="heat.move.reveal", effect=reveal,
        then=("move", "flip", "choose", "drop", "replenish"),
    ),
    Chance[State](
        name="drop", title="3. Lose a card for an unpaid shift", rule="heat.tournament.unpaid",
        verb="drop", argument="card", pile=lambda state: state.mover.played, effect=drop_card,
        then=("move", "flip", "choose"),
    ),
    FLIP,
    CHOOSE,
    Automatic(name="move", title="3. Move", rule="heat.move.speed", effect=move_by_cards, then=("adrenaline",)),
)  # fmt: skip
