"""Heat's events name each car by its colour. Legends take the colours after the players'."""

from __future__ import annotations

from rulebook.core.events import Event

COLOURS = ("Red", "Blue", "Yellow", "Green", "Black", "Grey")


class HeatEvent(Event):
    __slots__ = ()
    seat_names = COLOURS
