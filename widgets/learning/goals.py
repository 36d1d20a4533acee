"""Tests of an attempt, which say when a try is over, whether it was right, and what it lacked."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rulebook_widgets.learning.attempt import Attempt, Words, prefixed, sentences

Goal = Callable[[Attempt], bool]
Reading = Callable[[Attempt], Any]


@dataclass(frozen=True)
class Need:
    """A goal that can say how things stand."""

    test: Goal
    unmet: Words
    """True of every try that fails the test."""
    met: Words = ""
    """True of every try that passes it, for `never`."""

    def __call__(self, attempt: Attempt) -> bool:
        return bool(self.test(attempt))


def lacking(goal: Goal, attempt: Attempt) -> str:
    """What the try lacks. Nothing if the goal is met, or is a plain function."""
    return attempt.fill(goal.unmet) if isinstance(goal, Need) and not goal(attempt) else ""


def needs(test: Goal, otherwise: Words) -> Need:
    """`test`, with words that are true of every try that fails it."""
    return Need(test, otherwise)


def _compared(holds: Callable[[Any, Any], bool], read: Reading, wanted: Any, otherwise: str) -> Need:
    def target(attempt: Attempt) -> Any:
        return wanted(attempt) if callable(wanted) else wanted

    return Need(lambda a: holds(read(a), target(a)), lambda a: a.fill(otherwise, actual=read(a), wanted=target(a)))


def equals(read: Reading, wanted: Any, otherwise: str) -> Need:
    """What is `read` from the try is `wanted`, which may be read too. The words may name `{actual}` and `{wanted}`."""
    return _compared(operator.eq, read, wanted, otherwise)


def reaches(read: Reading, wanted: Any, otherwise: str) -> Need:
    """As `equals`, but more is as good."""
    return _compared(operator.ge, read, wanted, otherwise)


def stays_within(read: Reading, wanted: Any, otherwise: str) -> Need:
    """As `equals`, but less is as good."""
    return _compared(operator.le, read, wanted, otherwise)


def happens(rule: str, by: int | None = None, otherwise: Words = "") -> Need:
    """An event cited `rule`; with `by`, one of that seat's."""

    def cited(attempt: Attempt) -> str:
        full = prefixed(attempt.game.engine.name, rule)
        return sentences(str(event) for event in attempt.seen if event.rule == full)

    def missing(attempt: Attempt) -> str:
        engine = attempt.game.engine
        title = engine.catalogue.rules[prefixed(engine.name, rule)].title
        return cited(attempt) or f"This step needs the rule “{title}” to come into play, and it did not."

    return Need(lambda a: any(by in (None, event.seat) for event in a.citing(rule)), otherwise or missing, cited)


def moved(times: int = 1) -> Goal:
    """The learner has made this many moves."""
    return lambda attempt: len(attempt.moves) >= times


def played(verb: str, otherwise: Words = "") -> Need:
    """The learner has made a move of this kind."""
    return Need(lambda attempt: any(move.verb == verb for move in attempt.moves), otherwise)


def at_once(attempt: Attempt) -> bool:
    return True


def _all_lacking(goals: tuple[Goal, ...]) -> Words:
    return lambda attempt: sentences(lacking(goal, attempt) for goal in goals)


def any_of(*goals: Goal) -> Need:
    return Need(lambda attempt: any(goal(attempt) for goal in goals), _all_lacking(goals))


def all_of(*goals: Goal) -> Need:
    """A failed try is told each part that it lacks."""
    return Need(lambda attempt: all(goal(attempt) for goal in goals), _all_lacking(goals))


def in_order(*goals: Goal) -> Need:
    """As `all_of`, but a part is tested, and told, only once those before it are met."""
    return Need(all_of(*goals), lambda a: next(lacking(goal, a) for goal in goals if not goal(a)))


def never(goal: Goal, otherwise: Words = "") -> Need:
    return Need(lambda attempt: not goal(attempt), otherwise or (goal.met if isinstance(goal, Need) else ""))
