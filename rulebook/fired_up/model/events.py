"""Fired Up's events, which name each seat by its player colour."""

from rulebook.core.events import Event

COLOURS = ("Blue", "Yellow", "Red", "Purple", "Green")


class ArenaEvent(Event):
    __slots__ = ()
    seat_names = COLOURS
