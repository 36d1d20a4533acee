"""How a game is told at the table: its turns, its results, and when the device need not change hands."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from rulebook.core.events import Event
from rulebook.core.machine import S
from rulebook.core.moves import Move


@dataclass(frozen=True)
class Ending(Generic[S]):
    """A step that has just been taken, as an onlooker saw it. It holds no secret."""

    state: S
    """After the step."""
    earlier: Sequence[Event]
    """The log before the step."""
    events: Sequence[Event]
    """The step's own."""
    names: Sequence[str]

    def since(self, *rules: str) -> list[Event]:
        """The log up to the end of the step, from the last earlier event under one of these rules."""
        start = max((index for index, event in enumerate(self.earlier) if event.rule in rules), default=0)
        return [*self.earlier[start:], *self.events]


def has_facts(event: Event) -> bool:
    """A save keeps only the words of events that it cannot replay."""
    return event.template not in ("{words}", "{public}")


def under(events: Iterable[Event], *rules: str) -> list[Event]:
    """The events of these rules, or of families such as `"heat.corner"`."""
    families = tuple(f"{rule}." for rule in rules)
    return [event for event in events if event.rule in rules or event.rule.startswith(families)]


class Result(NamedTuple):
    """Who won something, and why. The table waits until it has been read."""

    headline: str
    reasons: Sequence[Event]
    """Events of the `Ending`. The board marks what has happened since the first."""
    standings: Sequence[tuple[str, str]] = ()
    """Names, each with its score in words, the best first."""
    table_after: Event | None = None
    """Show the table as this event left it, where later steps have changed it."""
    concerns: Collection[int] | None = None
    """With instant bots, it waits only if a person has one of these seats. None is for one that always waits."""
    cleared: bool = False
    """The step has cleared the table, so show it as the step found it."""
    before_clearing: Callable[[Any], None] | None = None
    """Does to that table's state what the step did before clearing it, which is among the `reasons`."""


class Offer(NamedTuple):
    """A decision put to each seat in turn only so that being asked gives no card away. Most often, all decline."""

    question: str
    decline: Move


def _no_names(parts: Any) -> Mapping[str, str]:
    return {}


@dataclass(frozen=True)
class Story:
    """Without one, the log is grouped by who moved, and the only result is the game's."""

    results: Mapping[str, Callable[[Ending[Any]], Result | None]] = field(default_factory=dict)
    """By the name of the automatic step that settles something. That of `OVER` stays on show."""
    heading: Callable[[Event, Sequence[str]], str] | None = None
    """Given the seats' names: the heading of the turn that an event opens, or "" if it opens none."""
    runs: Mapping[str, str] = field(default_factory=dict)
    """By rule, one line for a run of like events: a template, with `{n}`, `{seats}`, and each fact as a tuple."""
    names: Callable[[Any], Mapping[str, str]] = _no_names
    """Given the parts: what a player calls each piece that events and refusals give by its id."""
    offers: Mapping[str, Offer] = field(default_factory=dict)
    """By step. People who share a device are asked all at once."""
    in_the_open: Collection[str] = ()
    """The decisions whose legal moves an onlooker can tell, so that they need no pass of the device."""
    round: str = "round"
    """What the game calls a round."""
