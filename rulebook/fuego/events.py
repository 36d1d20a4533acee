"""Fuego's events, which name the seats after firewood."""

from functools import cache, lru_cache

from rulebook.core import events
from rulebook.fuego.components import Parts

SEATS = ("Ash", "Birch", "Cedar", "Elm")
DEALT = "{who} is dealt {n:card}."


class Event(events.Event):
    __slots__ = ()
    seat_names = SEATS


class Deal(Event):
    """A hand being dealt. All that the others see is its size, so games share what they are told."""

    __slots__ = ()

    def __init__(self, seat: int, cards: tuple[str, ...]) -> None:
        self.rule, self.template, self.seat = "fuego.setup.deal", "{who} is dealt {cards}.", seat
        self.facts = {"cards": cards, "n": len(cards)}
        self.seen_by, self.for_others = (seat,), DEALT

    def as_seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else _tell_hand_size(self.seat, self.facts["n"])


@cache
def _tell_hand_size(seat: int, size: int) -> Event:
    return Event("fuego.setup.deal", DEALT, seat, n=size)


@lru_cache(maxsize=1024)
def tell_token(rule: str, words: str, seat: int, token: str, parts: Parts) -> Event:
    """An event about a strike token. Events never change, so games share them."""
    return Event(rule, words, seat, token=parts.token_name(token))
