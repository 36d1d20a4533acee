"""Heat's events name each car by its colour. Legends take the colours after the players'."""

from __future__ import annotations

from functools import lru_cache

from rulebook.core.events import Event

COLOURS = ("Red", "Blue", "Yellow", "Green", "Black", "Grey")


class HeatEvent(Event):
    __slots__ = ()
    seat_names = COLOURS


Log = list[Event]

shared_event = lru_cache(maxsize=8192)(HeatEvent)
"""For public events that recur word for word. Never change one, as `secret` would."""
