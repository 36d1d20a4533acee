"""Questions with a few choices, which the engine answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from rulebook_widgets.learning.attempt import Attempt, Words
from rulebook_widgets.learning.goals import Goal

Numbers = Callable[[int], Iterable[int]]
"""The numbers to offer, given the right one."""
Rules = Callable[[Attempt], Iterable[str]]
"""Ids of rules, with or without the game's prefix, given the question played out."""


class Ask(NamedTuple):
    """A prediction. The step's `show_me` is played out of sight, and `answer` reads the result from it."""

    choices: Sequence[Any] | Callable[[Attempt], Sequence[Any]]
    answer: Callable[[Attempt], Any]
    """One of the choices, or a set of them that are all right."""
    rules: Rules | None = None
    """The rules that decided the answer, the most decisive first. Left out: those of the step's that were cited."""
    happened: Words = ""
    """What a wrong answer is told. Left out: the events under those rules."""

    def by(self, rules: str | Rules) -> Ask:
        """The same question, decided by these rules. Of names parted by spaces, those count that were cited."""
        return self._replace(rules=(lambda a: cited_among(a, rules.split())) if isinstance(rules, str) else rules)

    def telling(self, happened: Words) -> Ask:
        """The same question, with these words for what happened."""
        return self._replace(happened=happened)


def cited_among(attempt: Attempt, rules: Sequence[str]) -> list[str]:
    """Those of the rules that an event cited, or else the first."""
    return [rule for rule in rules if attempt.citing(rule)] or list(rules[:1])


def yes_or_no(test: Goal) -> Ask:
    return Ask(("Yes", "No"), lambda attempt: "Yes" if test(attempt) else "No")


def may(move: str, allowed_by: str = "") -> Ask:
    """Is this move allowed as the step begins? A refusal names its own rule; `allowed_by` names the one for a yes."""

    def rules(attempt: Attempt) -> list[str]:
        return [refusal.rule] if (refusal := attempt.start.why_not(move)) else allowed_by.split()

    allowed = yes_or_no(lambda attempt: attempt.start.why_not(move) is None)
    return allowed.by(rules).telling(why_not(move, ""))


def why_not(move: str, otherwise: str) -> Words:
    """To explain the answer to `may`: the engine's refusal, or these words if the move is allowed."""
    return lambda attempt: refusal.message if (refusal := attempt.start.why_not(move)) else otherwise


def how_many(answer: Callable[[Attempt], int], among: Sequence[int] | Numbers) -> Ask:
    """The right number is offered among others: some tempting ones, or those of `near` or `up_to`."""

    def choices(attempt: Attempt) -> list[int]:
        right = answer(attempt)
        return sorted({right, *(among(right) if callable(among) else among)})

    return Ask(choices, answer)


def near(below: int = 2, count: int = 5) -> Numbers:
    """`count` numbers in a row, starting this far below the right one, or at 0."""
    return lambda right: range(max(0, right - below), max(0, right - below) + count)


def up_to(top: int, spare: int = 0) -> Numbers:
    """From 0 to `top`, or as far as it takes to offer `spare` numbers above the right one."""
    return lambda right: range(max(top, right + spare) + 1)
