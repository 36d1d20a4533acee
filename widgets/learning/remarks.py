"""Words that depend on what happened in a try."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from rulebook_widgets.learning.attempt import Attempt, Words, prefixed
from rulebook_widgets.learning.goals import Goal


@dataclass(frozen=True)
class Remark:
    condition: Goal
    words: Words
    otherwise: Words

    def __call__(self, attempt: Attempt) -> str:
        return attempt.fill(self.words if self.condition(attempt) else self.otherwise)


def when(condition: Goal, words: Words, otherwise: Words = "") -> Remark:
    """These words, only for a try of which `condition` holds."""
    return Remark(condition, words, otherwise)


def told(*rules: str) -> Callable[[Attempt], str]:
    """What the learner saw happen under these rules, or families of rules, in the engine's words."""

    def words(attempt: Attempt) -> str:
        wanted = tuple(prefixed(attempt.game.engine.name, rule) for rule in rules)
        return " ".join(str(event) for event in attempt.seen if event.rule.startswith(wanted))

    return words
