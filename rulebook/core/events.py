"""Events: what happened, under which rule, and who saw it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from string import Formatter
from types import MappingProxyType
from typing import Any, ClassVar, Self

from rulebook.core.showing import Bundle, Types, shown


class Event:
    """One line of a game's log. It never changes, and its words are built only when someone reads them.

    The template names its facts. `{who}` is the event's seat, `{victim:seat}` names another seat (or
    several), `{n:flame}` counts a noun ("1 flame", "2 flames"), and a tuple is listed with commas.
    Pass tuples, never the state's lists. Each game subclasses this to give its `seat_names`.

    >>> str(Event("fuego.steal.left", "{who} steals {n:flame}.", 0, n=2))
    'Seat 0 steals 2 flames.'
    """

    __slots__ = ("_facts", "_rule", "_seat", "_secrecy", "_template")
    seat_names: ClassVar[Sequence[str]] = tuple(f"Seat {seat}" for seat in range(8))

    def __init__(self, rule: str, template: str, seat: int | None = None, /, **facts: Any) -> None:
        self._rule = rule
        self._template = template
        self._seat = seat
        self._facts = facts
        self._secrecy: tuple[tuple[int, ...], str | None] | None = None

    @property
    def rule(self) -> str:
        """The id of the rule that it happened under."""
        return self._rule

    @property
    def template(self) -> str:
        """Its words, with a named gap for each fact."""
        return self._template

    @property
    def seat(self) -> int | None:
        """The seat that it is about, if any."""
        return self._seat

    @property
    def facts(self) -> Mapping[str, Any]:
        """The numbers and names that it is made of."""
        return MappingProxyType(self._facts)

    @property
    def seen_by(self) -> tuple[int, ...] | None:
        """The seats that saw it whole, or None if everyone did."""
        return None if self._secrecy is None else self._secrecy[0]

    def secret(self, for_others: str | None, seen_by: Iterable[int] | None = None) -> Self:
        """This event, shown only to its own seat or to `seen_by`. The rest read `for_others`, or nothing."""
        seats = tuple(seen_by) if seen_by is not None else () if self._seat is None else (self._seat,)
        event = type(self)(self._rule, self._template, self._seat)
        event._facts, event._secrecy = self._facts, (seats, for_others)
        return event

    def as_seen_by(self, seat: int | None) -> Event | None:
        """This event with only the facts that `seat` may know. None is an onlooker."""
        if self._secrecy is None or seat in self._secrecy[0]:
            return self
        if (for_others := self._secrecy[1]) is None:
            return None
        named = {name: fact for name, fact in self._facts.items() if _names_fact(for_others, name)}
        return type(self)(self._rule, for_others, self._seat, **named)

    def text(self, names: Sequence[str] = ()) -> str:
        """The words, with `names` for the first seats."""
        wording = Wording((*names, *self.seat_names[len(names) :]))
        who = "" if self.seat is None else wording.format_field(self.seat, "seat")
        return wording.format(self.template, who=who, **self.facts)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<{self.rule}: {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and (self.rule, str(self)) == (other.rule, str(other))

    def __hash__(self) -> int:
        return hash((self.rule, str(self)))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (type(self), self._rule, self._template, self._seat, self._facts, self._secrecy)

    def _repr_mimebundle_(self, include: Types = None, exclude: Types = None) -> Bundle:
        return shown(self, include, exclude)


def _unpickled(
    kind: type[Event], rule: str, template: str, seat: int | None, facts: dict[str, Any], secrecy: Any
) -> Event:
    event = kind(rule, template, seat, **facts)
    return event if secrecy is None else event.secret(secrecy[1], secrecy[0])


Log = list[Event]
"""The events of one move, to which each step adds its own."""


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    """The events as `seat` saw them. None is an onlooker."""
    shown = []
    for event in events:
        if (seen := event if event._secrecy is None else event.as_seen_by(seat)) is not None:
            shown.append(seen)
    return shown


def _names_fact(template: str, name: str) -> bool:
    return f"{{{name}}}" in template or f"{{{name}:" in template


class Wording(Formatter):
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, tuple | list):
            return listed([self.format_field(item, format_spec) for item in value])
        if format_spec == "seat":
            return str(self.names[value])
        if len(format_spec) > 2 and format_spec[0].isalpha():
            return counted(value, format_spec)
        return format(value, format_spec)


def counted(number: int, noun: str) -> str:
    """`counted(2, "flame")` is "2 flames". Give an irregular plural after a slash: `"die/dice"`."""
    one, _, many = noun.partition("/")
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(words: Sequence[str], joiner: str = "and") -> str:
    """`listed(["a", "b", "c"])` is "a, b and c"."""
    if len(words) < 2:
        return words[0] if words else "nothing"
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"
