"""Fuego's events, which name the seats after firewood."""

from rulebook.core import events

SEATS = ("Ash", "Birch", "Cedar", "Elm")


class Event(events.Event):
    __slots__ = ()
    seat_names = SEATS
