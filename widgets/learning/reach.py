"""Whether a try can still meet its goal, found by playing on with copies of it."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any, Protocol

from rulebook import Game, Move
from rulebook_widgets.learning.steps import LessonStep

MOST_TRIED = 300
"""Moves tried after one click. `benchmarks.feedback` checks that more would change no verdict of ours."""


class Try(Protocol):
    """What the search needs of a `StepRun`."""

    step: LessonStep
    game: Game[Any]
    is_due: bool

    @property
    def meets_goal(self) -> bool: ...

    @property
    def may_go_on(self) -> bool: ...

    def after(self, move: Move) -> Try: ...


def within_reach(start: Try, most: int = MOST_TRIED) -> bool:
    """Lines that stray least from the step's own answer come first, so a way to the goal is soon found."""
    waiting: list[tuple[int, int, Try, Move]] = []
    order = count()

    def offer(run: Try, strayed: int) -> None:
        for cost, move in _moves_by_promise(run):
            heappush(waiting, (strayed + cost, next(order), run, move))

    offer(start, 0)
    for _ in range(most):
        if not waiting:
            break
        strayed, _, before, move = heappop(waiting)
        run = before.after(move)
        if run.is_due and run.meets_goal:
            return True
        if not run.is_due or run.may_go_on:
            offer(run, strayed)
    return False


def _moves_by_promise(run: Try) -> Iterator[tuple[int, Move]]:
    """Each legal move, after how far it strays: not at all, in its arguments, or in its verb too."""
    verbs = {notation.split()[0] for notation in run.step.show_me}
    for move in run.game.legal_moves():
        yield 0 if str(move) in run.step.show_me else 1 if move.verb in verbs else 2, move
