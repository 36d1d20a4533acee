"""Fuego's events, which name the seats after firewood."""

from functools import lru_cache

from rulebook.core import events
from rulebook.fuego.components import Parts

SEATS = ("Ash", "Birch", "Cedar", "Elm")


class Event(events.Event):
    __slots__ = ()
    seat_names = SEATS


@lru_cache(maxsize=1024)
def tell_token(rule: str, words: str, seat: int, token: str, parts: Parts) -> Event:
    """An event about a strike token. Events never change, so games share them."""
    return Event(rule, words, seat, token=parts.token_name(token))
