"""The step machine: the one place that looks up a game's next step and takes it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, Generic, Protocol, Self, TypeVar

from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.luck import Dealer
from rulebook.core.moves import CHANCE, Move
from rulebook.core.steps import OVER, Automatic, Chance, Decision, Step

CONTINUE: Final = Move("continue")
"""Resumes a game that is paused before an automatic step with no cue of its own."""


class State(Protocol):
    """A small mutable object: no generators, no closures, and a cheap `copy()`."""

    to_move: int | None
    """A seat, `CHANCE`, or None once the game is over. The machine sets it; the rules never do."""

    @property
    def step(self) -> str:
        """The name of the step that comes next, or `OVER`."""

    @property
    def phase(self) -> str: ...

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""

    def copy(self) -> Self: ...


S = TypeVar("S", bound=State)


def _first_seat(state: object) -> int:
    return 0


class Machine(Generic[S]):
    """Plays a table of steps on a state. It keeps nothing of any one game in progress."""

    def __init__(self, phases: Mapping[str, Sequence[Step[S]]], resumer: Callable[[S], int] = _first_seat) -> None:
        """`phases` is the table, in the order of play. `resumer` is the seat that says `continue` at a pause."""
        self.phases = phases
        self.steps = {step.name: step for steps in phases.values() for step in steps}
        self.resumer = resumer
        self.grammar: dict[str, str] = {}
        """Every verb, those of chance too, with the kinds of its arguments."""
        self.resuming_moves = {CONTINUE}
        for step in self.steps.values():
            if isinstance(step, Decision):
                self.grammar |= {verb.name: verb.arguments for verb in step.verbs}
            elif isinstance(step, Chance):
                self.grammar[step.verb] = step.argument
            elif isinstance(step, Automatic) and step.cue is not None:
                self.resuming_moves.add(step.cue)

    def is_paused(self, state: S) -> bool:
        return isinstance(self.steps.get(state.step), Automatic)

    def settle(self, state: S) -> None:
        """Work out who is to move, for a state that has just been started, staged or paused."""
        step = None if state.step == OVER else self.steps[state.step]
        if isinstance(step, Decision):
            state.to_move = step.seat(state)
        elif isinstance(step, Automatic) and step.cue is None:
            state.to_move = self.resumer(state)
        else:
            state.to_move = None if step is None else CHANCE

    def moves(self, state: S) -> list[Move]:
        """The legal moves of the seat to move: never empty, and the same on its masked state."""
        step, seat = self.steps[state.step], state.to_move
        assert seat is not None
        return step.moves(state, seat) if isinstance(step, Decision) else [CONTINUE]

    def objection(self, state: S, move: Move) -> Refusal | None:
        """Why the seat to move may not make this well-formed move; None exactly when `moves` lists it."""
        step, seat = self.steps[state.step], state.to_move
        assert seat is not None
        if isinstance(step, Decision):
            return step.objection(state, seat, move)
        return None if move == CONTINUE else Refusal(step.rule, f"There is nothing to decide. Next: {step.title}.")

    def chance(self, state: S) -> tuple[str, Sequence[Any]]:
        """When no player is to move: a verb, and equally likely items. At a pause, its cue is the only way on."""
        step = self.steps[state.step]
        if isinstance(step, Chance):
            return step.verb, step.pile(state)
        assert isinstance(step, Automatic) and step.cue is not None
        return step.cue.verb, step.cue.args

    def apply(self, state: S, move: Move | None, dealer: Dealer | None = None, pause: bool = False) -> Log:
        """Take the next step by a move known to be legal, then run on until somebody is needed.

        Without a `dealer` it also stops for chance, and at each cue. With `pause` it stops before any automatic step.
        """
        log: Log = []
        if move is not None:
            self._take(state, move, log)
        while (name := state.step) != OVER:
            step = self.steps[name]
            if isinstance(step, Decision):
                state.to_move = step.seat(state)
                return log
            if isinstance(step, Chance):
                if dealer is None:
                    state.to_move = CHANCE
                    return log
                step.effect(state, dealer.pick(step.verb, step.pile(state)), log)
            elif isinstance(step, Automatic):
                if pause or (step.cue is not None and dealer is None):
                    break
                if step.cue is not None and dealer is not None:
                    dealer.pass_cue(step.cue)
                step.effect(state, log)
        self.settle(state)
        return log

    def _take(self, state: S, move: Move, log: Log) -> None:
        step = self.steps[state.step]
        if isinstance(step, Decision):
            assert state.to_move is not None
            step.verb_named[move.verb].effect(state, state.to_move, move, log)
        elif isinstance(step, Chance):
            step.effect(state, move.args[0], log)
        elif isinstance(step, Automatic):
            step.effect(state, log)
