"""The steps of a game, and writing them as a save file. `docs/formats.md` describes the format."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rulebook.core.components import without_labels
from rulebook.core.editions import LATEST_EDITION, edition, replaying
from rulebook.core.errors import RulebookError
from rulebook.core.events import Event
from rulebook.core.files import MAX_BYTES
from rulebook.core.luck import Run, outcomes_of
from rulebook.core.moves import Move
from rulebook.core.positions import write_position

if TYPE_CHECKING:
    from rulebook.core.game import Game

FORMAT = "rulebook-save"
VERSION = 2
MAX_STEPS = 1_000_000
SNAPSHOT_EVERY = 32
"""Undo replays from the last snapshot and leaves new ones on its way, so `play` never copies the state."""

Entry = tuple[int | None, Move | None, Sequence[Run], Sequence[Event], int]
"""A step's `seat`, `move`, runs of chance, `events` and `drawn`."""


@dataclass(slots=True, eq=False, repr=False)
class Step:
    """One `play` and the chance that followed. Steps never change, so games and branches share them.

    A step with no move is the opening deal or, if it `is_staged`, a position that was set up by hand.
    """

    parent: Step | None
    seat: int | None
    move: Move | None
    outcomes: Sequence[Move]
    events: Sequence[Event]
    drawn: int
    """How many chance steps there have been, which is the place reached in the game's luck."""
    depth: int
    snapshot: Any
    """The state after this step, or None until a replay has need of it."""
    edition: int = LATEST_EDITION
    """The edition of the rules that it was played by."""

    @classmethod
    def first(cls, state: Any, earlier: Sequence[Event] = (), drawn: int = 0) -> Step:
        return cls(None, None, None, (), earlier, drawn, 0, state)

    def staged(self, state: Any) -> Step:
        """A step after this one that replaces the position."""
        return Step(self, None, None, (), (), self.drawn, self.depth + 1, state)

    def followed_by(self, entries: Iterable[Entry]) -> Step:
        """The last of a line of new steps after this one."""
        step = self
        for seat, move, runs, events, drawn in entries:
            outcomes = outcomes_of(runs) if runs else ()
            step = Step(step, seat, move, outcomes, events, drawn, step.depth + 1, None, edition())
        return step

    def state_after(self, apply: Callable[[Any, Move], object]) -> Any:
        """A fresh copy of the state after this step."""
        since = []
        base = self
        while base.snapshot is None:
            since.append(base)
            assert base.parent is not None, "the first step always has a snapshot"
            base = base.parent
        state = base.snapshot.copy()
        for step in reversed(since):
            with replaying(step.edition):
                for move in (step.move, *step.outcomes):
                    if move is not None:
                        apply(state, move)
            if step.depth % SNAPSHOT_EVERY == 0:
                step.snapshot = state.copy()
        return state

    @property
    def is_staged(self) -> bool:
        return self.move is None and not self.outcomes

    def repeats(self, other: Step) -> bool:
        return (self.move, self.outcomes, self.edition) == (other.move, other.outcomes, other.edition)

    def line(self) -> list[Step]:
        """The steps from the first to this one."""
        steps = [self]
        while (parent := steps[-1].parent) is not None:
            steps.append(parent)
        return steps[::-1]


def save_text(
    game: Game[Any],
    steps: Sequence[Step] = (),
    notes: Mapping[Step, str] | None = None,
    table: Mapping[str, Any] | None = None,
) -> str:
    """A game as JSON. A study gives all its `steps`, parents first; a play table gives who sits where."""
    engine, setup = game.engine, game.setup
    steps = steps or game.step.line()
    index = {step: number for number, step in enumerate(steps)}

    def position(state: Any) -> dict[str, Any]:
        return {key: value for key, value in write_position(engine, setup, state).items() if key != "components"}

    def write_step(step: Step) -> dict[str, Any]:
        entry: dict[str, Any] = {"parent": None if step.parent is None else index[step.parent]}
        if step.is_staged:
            entry |= {"position": position(step.snapshot), "drawn": step.drawn}
        optional = {
            "move": step.move and str(step.move),
            "chance": [str(outcome) for outcome in step.outcomes],
            "log": [_write_event(event) for event in step.events],
            "edition": step.edition != LATEST_EDITION and step.edition,
            "note": (notes or {}).get(step),
        }
        return entry | {key: value for key, value in optional.items() if value}

    head = {
        "format": FORMAT,
        "version": VERSION,
        "edition": LATEST_EDITION,
        "game": engine.name,
        "seed": game.luck.seed,
        "chance": "manual" if game.manual else "seed",
        "notice": game.notice,
        "table": table,
        "components": without_labels(setup.box.sections),
        "supplied": {name: list(section) for name, section in setup.box.supplied.items()},
        "position": position(game.state),
        "current": index[game.step],
    }
    lines = [f'"{key}": {json.dumps(value)},' for key, value in head.items()]
    rows = ",\n".join(f"  {json.dumps(write_step(step))}" for step in steps)
    text = "{\n" + "\n".join(lines) + f'\n"steps": [\n{rows}\n]\n}}\n'
    if len(steps) > MAX_STEPS or len(text) > MAX_BYTES:
        raise RulebookError("This game is too long for a save, which could not be opened. Keep its position instead.")
    return text


def _write_event(event: Event) -> dict[str, Any]:
    entry: dict[str, Any] = {"rule": event.rule, "text": str(event)}
    if event.seen_by is not None:
        public = event.as_seen_by(None)
        entry |= {"seen_by": list(event.seen_by), "for_others": None if public is None else str(public)}
    return entry
