"""Judging a second try at a mistake. Any move that is about as good as the better one passes."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Literal

from rulebook.core.moves import Move
from rulebook.study.advice import Adviser
from rulebook.study.intervals import standard_error
from rulebook.study.reasons import Reason, merits
from rulebook.study.review import ALTERNATIVE, Mistake
from rulebook.study.stakes import edge, playout_work

WORK = 20_000
FEWEST_DEALS, MOST_DEALS = 20, 600
SURE = 1.65
"""Standard errors by which a move must trail to fail: one that is as good passes at least 19 times in 20."""
SEED = 7

Grade = Literal["best", "good", "close", "worse", "same"]


class Retry:
    """Call `think` until there is a `grade`. A move passes unless it clearly loses over half of the mistake's cost."""

    def __init__(self, mistake: Mistake, move: Move, names: Sequence[str] = ()) -> None:
        self.mistake, self.move, self.names = mistake, move, names
        self.grade: Grade | None = "best" if move == mistake.better else "same" if move == mistake.played else None
        self.adviser = Adviser(mistake.view, SEED, moves=[mistake.better, move], names=names)
        engine, deal = mistake.view.engine, mistake.view.state.copy()
        engine.fill(deal, Random(SEED))
        self.deals = min(
            max(int(WORK * engine.review_effort / 2 / playout_work(engine, deal)), FEWEST_DEALS), MOST_DEALS
        )

    @property
    def passes(self) -> bool:
        return self.grade in ("best", "good", "close")

    @property
    def cost(self) -> float:
        """Against the better move."""
        return self.adviser.gap(self.mistake.better, self.move).size

    def think(self) -> None:
        self.adviser.think()
        if self.adviser.deals < FEWEST_DEALS:
            return
        better, tried = self.adviser.results.values()
        excess = self.cost - self.mistake.cost / 2
        error = standard_error([one - other for one, other in zip(better, tried, strict=True)])
        if self.adviser.deals >= self.deals or abs(excess) > 3 * error + self.mistake.cost / len(tried) * 10:
            lead = edge(better, tried)
            self.grade = "good" if excess <= 0 else "worse" if lead.size > SURE * lead.error else "close"

    def reasons(self) -> list[Reason]:
        """What a move that passes has for it, or what one that fails costs."""
        if self.grade == "same":
            return [Reason(words, self.mistake.points_at) for words in self.mistake.reasons]
        if self.grade == "worse":
            return self.adviser.reasons(self.move, self.mistake.better, ALTERNATIVE, is_clear=True)
        return merits(self.mistake.view, self.move, self.mistake.played, self.names)
