"""Tests of an attempt, which say when a try is over and whether it was right."""

from __future__ import annotations

from collections.abc import Callable

from rulebook_widgets.learning.attempt import Attempt

Goal = Callable[[Attempt], bool]


def happens(rule: str, by: int | None = None) -> Goal:
    """An event cited `rule`; with `by`, one of that seat's."""
    return lambda attempt: any(by in (None, event.seat) for event in attempt.citing(rule))


def moved(times: int = 1) -> Goal:
    """The learner has made this many moves."""
    return lambda attempt: len(attempt.moves) >= times


def played(verb: str) -> Goal:
    """The learner has made a move of this kind."""
    return lambda attempt: any(move.verb == verb for move in attempt.moves)


def at_once(attempt: Attempt) -> bool:
    return True


def any_of(*goals: Goal) -> Goal:
    return lambda attempt: any(goal(attempt) for goal in goals)


def all_of(*goals: Goal) -> Goal:
    return lambda attempt: all(goal(attempt) for goal in goals)


def never(goal: Goal) -> Goal:
    return lambda attempt: not goal(attempt)
