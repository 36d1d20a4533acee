"""Events: what happened, under which rule, and who saw it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any, ClassVar, Self


class Event:
    """One line of a game's log. Its words are built only when someone reads them.

    The template names its facts. `{who}` is the event's seat, `{victim:seat}` names another seat (or
    several), `{n:flame}` counts a noun ("1 flame", "2 flames"), and a tuple is listed with commas.
    Facts must not change afterwards, so pass tuples, not the state's lists. Each game subclasses this
    to give its `seat_names`.

    >>> str(Event("fuego.steal.left", "{who} steals {n:flame}.", 0, n=2))
    'Seat 0 steals 2 flames.'
    """

    __slots__ = ("facts", "for_others", "rule", "seat", "seen_by", "template")
    seat_names: ClassVar[Sequence[str]] = tuple(f"Seat {seat}" for seat in range(8))

    def __init__(self, rule: str, template: str, seat: int | None = None, /, **facts: Any) -> None:
        self.rule = rule
        self.template = template
        self.seat = seat
        self.facts = facts
        self.seen_by: Collection[int] | None = None
        self.for_others: str | None = None

    def secret(self, for_others: str | None, seen_by: Collection[int] | None = None) -> Self:
        """Show this only to its own seat, or to `seen_by`. The rest read `for_others`, or nothing."""
        self.seen_by = seen_by if seen_by is not None else () if self.seat is None else (self.seat,)
        self.for_others = for_others
        return self

    def as_seen_by(self, seat: int | None) -> Event | None:
        """This event with only the facts that `seat` may know. None is an onlooker."""
        if self.seen_by is None or seat in self.seen_by:
            return self
        if self.for_others is None:
            return None
        public = type(self)(self.rule, self.for_others, self.seat)
        for name in _facts_named(self.for_others):
            public.facts[name] = self.facts[name]
        return public

    def text(self, names: Sequence[str] = ()) -> str:
        """The words, with `names` for the first seats."""
        wording = _Wording((*names, *self.seat_names[len(names) :]))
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


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    """The events as `seat` saw them. None is an onlooker."""
    return [seen for event in events if (seen := event.as_seen_by(seat)) is not None]


@lru_cache(maxsize=1024)
def _facts_named(template: str) -> tuple[str, ...]:
    return tuple(name for _, name, _, _ in Formatter().parse(template) if name and name != "who")


class _Wording(Formatter):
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
