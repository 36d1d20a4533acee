"""Whether a try can still meet its goal, found by playing on with copies of it."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import TYPE_CHECKING

from rulebook.core.moves import Move

if TYPE_CHECKING:
    from rulebook_widgets.learning.running import StepRun

MOST_TRIED = 300
"""Moves tried after one click. `benchmarks.feedback` checks that more would change no verdict of ours."""


def within_reach(start: StepRun, most: int = MOST_TRIED) -> bool:
    """Lines that stray least from the step's own answer come first, so a way to the goal is soon found."""
    waiting: list[tuple[int, int, StepRun, Move]] = []
    order = count()

    def offer(run: StepRun, strayed: int) -> None:
        for cost, move in _moves_by_promise(run):
            heappush(waiting, (strayed + cost, next(order), run, move))

    offer(start, 0)
    for _ in range(most):
        if not waiting:
            break
        strayed, _, before, move = heappop(waiting)
        run = before.after(move)
        if run.is_due and run.step.goal(run):
            return True
        if not run.is_due or run.may_go_on:
            offer(run, strayed)
    return False


def _moves_by_promise(run: StepRun) -> Iterator[tuple[int, Move]]:
    """Each legal move, after how far it strays: not at all, in its arguments, or in its verb too."""
    verbs = {notation.split()[0] for notation in run.step.show_me}
    for move in run.game.legal_moves():
        yield 0 if str(move) in run.step.show_me else 1 if move.verb in verbs else 2, move
