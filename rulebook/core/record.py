"""The record of a game: a chain of entries, from which any earlier moment can be rebuilt."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from rulebook.core.editions import LATEST_EDITION, replaying
from rulebook.core.events import Event
from rulebook.core.machine import CONTINUE, Machine
from rulebook.core.moves import CHANCE, Move
from rulebook.core.showing import Bundle, Types, shown
from rulebook.core.steps import Automatic

SNAPSHOT_EVERY: Final = 32
"""Undo replays from the last snapshot and leaves new ones on its way, so `play` never copies the state."""


@dataclass(slots=True, eq=False, repr=False)
class Entry:
    """One `play` and the chance that followed. Entries never change, so games and branches share them.

    An entry with no move is the opening deal or, if it `is_staged`, a position that was set up by hand.
    """

    parent: Entry | None
    seat: int | None
    move: Move | None
    outcomes: Sequence[Move]
    """What fell, and any cues that were passed."""
    events: Sequence[Event]
    drawn: int
    """How many outcomes there have been, which is the place reached in the game's luck."""
    depth: int
    snapshot: Any
    """The state after this entry, or None until a replay has need of it."""
    edition: int = LATEST_EDITION
    """The edition of the rules that it was played by."""
    pause: bool = False
    """Whether it was to stop before the first automatic step."""

    @classmethod
    def first(cls, state: Any, earlier: Sequence[Event] = (), drawn: int = 0) -> Entry:
        return cls(None, None, None, (), earlier, drawn, 0, state)

    def staged(self, state: Any) -> Entry:
        """An entry after this one that replaces the position."""
        return Entry(self, None, None, (), (), self.drawn, self.depth + 1, state)

    def state_after(self, machine: Machine[Any]) -> Any:
        """A fresh copy of the state after this entry."""
        since = []
        base = self
        while base.snapshot is None:
            since.append(base)
            assert base.parent is not None, "the first entry always has a snapshot"
            base = base.parent
        state = base.snapshot.copy()
        for entry in reversed(since):
            with replaying(entry.edition):
                entry.replay(machine, state)
            if entry.depth % SNAPSHOT_EVERY == 0:
                entry.snapshot = state.copy()
        return state

    def replay(self, machine: Machine[Any], state: Any) -> None:
        """Take `state` from before this entry to after it. The caller puts its edition in force."""
        for move in (self.move, *self.outcomes):
            if move is not None:
                machine.apply(state, move, pause=self.pause)

    def steps(self, machine: Machine[Any]) -> Iterator[tuple[str, Any, int]]:
        """Replay this entry slowly. After each step: its name, the one state as it now is, and the events so far."""
        assert self.parent is not None, "the first entry has no steps"
        state, told = self.parent.state_after(machine), 0
        waiting = [move for move in (self.move, *self.outcomes) if move is not None]
        is_first = True
        while True:
            name, step = state.step, machine.steps.get(state.step)
            runs_itself = isinstance(step, Automatic) and step.cue is None and not (is_first and self.move)
            if (runs_itself and self.pause) or not (runs_itself or waiting):
                return
            with replaying(self.edition):
                told += len(machine.apply(state, CONTINUE if runs_itself else waiting.pop(0), pause=True))
            is_first = False
            yield name, state, told

    @property
    def is_decision(self) -> bool:
        return self.move is not None and self.seat != CHANCE

    @property
    def is_staged(self) -> bool:
        return self.move is None and not self.outcomes

    def repeats(self, other: Entry) -> bool:
        same_play = self.move == other.move and list(self.outcomes) == list(other.outcomes)
        return same_play and (self.edition, self.pause) == (other.edition, other.pause)

    def line(self) -> list[Entry]:
        """The entries from the first to this one."""
        entries = [self]
        while (parent := entries[-1].parent) is not None:
            entries.append(parent)
        return entries[::-1]

    def since_staged(self) -> list[Entry]:
        """The `line`, from the last position that was set up by hand."""
        entries = self.line()
        return entries[max(index for index, entry in enumerate(entries) if entry.is_staged) :]

    def log(self) -> list[Event]:
        """The events up to here, secrets too. Setting up a position by hand starts a new log."""
        return [event for entry in self.since_staged() for event in entry.events]


class Played(NamedTuple):
    """One decision of a game's `history`."""

    seat: int
    move: Move
    events: tuple[Event, ...]
    """All that followed before the next decision, secrets too."""

    def _repr_mimebundle_(self, include: Types = None, exclude: Types = None) -> Bundle:
        return shown(self, include, exclude)


def decisions(last: Entry) -> list[tuple[Entry, Played]]:
    """Each player's move on the way to `last`, with its entry. Chance played by hand joins the move before it."""
    found: list[tuple[Entry, Played]] = []
    for entry in last.since_staged():
        if entry.is_decision and entry.move is not None and entry.seat is not None:
            found.append((entry, Played(entry.seat, entry.move, tuple(entry.events))))
        elif found:
            first, played = found[-1]
            found[-1] = first, Played(played.seat, played.move, (*played.events, *entry.events))
    return found
