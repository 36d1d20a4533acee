"""Moving cards between a car's engine, hand, deck and discards."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable, Sequence

from rulebook.core.events import Log
from rulebook.heat.model.components import HEAT
from rulebook.heat.model.events import HeatEvent
from rulebook.heat.model.state import Car, Cards, State


def without(cards: Sequence[str], card: str) -> Cards:
    """`cards` less one copy of `card`, if it is there."""
    if card not in cards:
        return tuple(cards)
    place = cards.index(card)
    return (*cards[:place], *cards[place + 1 :])


def less(cards: Iterable[str], taken: Iterable[str]) -> list[str]:
    """`cards` less one copy for each of `taken` that is there."""
    rest = list(cards)
    for card in taken:
        if card in rest:
            rest.remove(card)
    return rest


def shared(cards: Sequence[str], others: Iterable[str]) -> list[str]:
    """Those of `cards` that `others` has too, copy for copy."""
    return less(cards, less(cards, others))


def pay_heat(car: Car, heat: int) -> None:
    car.engine -= heat
    car.discard += [HEAT] * heat


def leave_hand(state: State, car: Car, card: str) -> None:
    car.hand.remove(card)
    if card in car.known:
        car.known = without(car.known, card)
    elif car.face_down_in_hand and state.parts.cards[card].kind == "sponsor":
        car.face_down_in_hand -= 1
    if card in car.face_down:
        _turn_up(car, card)


def _turn_up(car: Car, sponsor: str) -> None:
    """A sponsor has shown. It counts as a copy seen before if it can, or the count would give away a twin."""
    unplaced = less((*car.hand, *car.deck), (*car.known, *car.salvaged))
    if car.face_down.count(sponsor) > unplaced.count(sponsor):
        car.face_down = without(car.face_down, sponsor)


def deduce_hand(car: Car) -> None:
    """With no unknown card in the deck, every card not seen elsewhere has to be in the hand."""
    car.known, car.face_down_in_hand = tuple(less(car.hand, car.face_down)), len(car.face_down)


def gain_openly(car: Car, card: str) -> None:
    insort(car.hand, card)
    car.known = tuple(sorted((*car.known, card)))


def might_hold(car: Car, card: str) -> bool:
    """Whether, for all that the others can tell, the card may be in this hand."""
    return card in car.hand or car.deck.count(card) > car.salvaged.count(card)


def ready_deck(car: Car, log: Log) -> bool:
    """Remake an empty deck, as a card is needed. False if there is still none to take."""
    if car.deck or car.top:
        return True
    if not car.discard:
        return False
    car.deck, car.discard = sorted(car.discard), []
    deduce_hand(car)
    words = "{who} has no deck left, and shuffles {count:discard} into a new one."
    log.append(HeatEvent("heat.cards.reshuffle", words, car.seat, count=len(car.deck)))
    return True


def next_cards(car: Car) -> Sequence[str]:
    """The equally likely cards that the deck may give next."""
    return car.top[:1] or car.deck


def leave_deck(car: Car, card: str) -> None:
    if car.top:
        car.top = car.top[1:]
        return
    car.deck.remove(card)
    if car.salvaged:
        car.salvaged = without(car.salvaged, card)
    if card in car.face_down:
        _turn_up(car, card)


def draw(car: Car, card: str, rule: str, log: Log) -> None:
    if car.top:
        car.top = car.top[1:]
        gain_openly(car, card)
    else:
        car.deck.remove(card)
        car.salvaged = ()
        insort(car.hand, card)
    log.append(HeatEvent(rule, "{who} draws: {card}.", car.seat, card=card).secret(None))
