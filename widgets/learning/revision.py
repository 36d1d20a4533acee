"""A rule missed in the quiz comes back on later days, further apart each time that it is answered rightly."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any, NamedTuple

from rulebook.core.luck import MAX_SEED
from rulebook.core.values import Value

GAPS_IN_DAYS = (1, 3, 7)


def today() -> date:
    return date.today()


class Revision(NamedTuple):
    drill: str
    seed: int
    """With the drill, it makes the question that was missed."""
    due: date
    rights: int = 0
    """Right answers since, each on or after its day."""

    @property
    def is_due(self) -> bool:
        return self.due <= today()

    def written(self) -> dict[str, Any]:
        return {**self._asdict(), "due": self.due.isoformat()}


def read_revision(kept: Value) -> Revision:
    try:
        due = date.fromisoformat(kept["due"].text())
    except ValueError:
        kept["due"].fail("expected a date, such as 2026-12-31")
    rights = kept["rights"].integer(0, len(GAPS_IN_DAYS) - 1)
    return Revision(kept["drill"].text(), kept["seed"].integer(0, MAX_SEED), due, rights)


def after_a_miss(drill: str, seed: int) -> Revision:
    return Revision(drill, seed, today() + timedelta(GAPS_IN_DAYS[0]))


def after_a_right_answer(revision: Revision) -> Revision | None:
    """None once the rule is learnt. An answer before its day changes nothing, as the last one is still fresh."""
    if not revision.is_due:
        return revision
    rights = revision.rights + 1
    if rights == len(GAPS_IN_DAYS):
        return None
    return revision._replace(due=today() + timedelta(GAPS_IN_DAYS[rights]), rights=rights)


def due_now(revisions: Mapping[str, Revision]) -> dict[str, Revision]:
    return {rule: revision for rule, revision in revisions.items() if revision.is_due}
