"""How much a difference in chances matters, and what it costs to measure one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import asin, inf, sqrt
from statistics import fmean
from typing import Any, NamedTuple

from rulebook.core.engine import Engine
from rulebook.core.moves import CHANCE
from rulebook.study.intervals import standard_error
from rulebook.study.search import play_out

CHANCE_STEP = 0.15
A_PLAYOUT = 12.0
"""Work is counted in a bot's decisions, so that a seed repeats on any machine. These are the other things' shares."""
LEAST_SPREAD = 0.25
"""A few deals that agree prove little, so an error is at least this over their number."""


def stake(chance: float) -> float:
    """A chance on a scale that stretches its ends: from 4% to 1% is as far as from 50% to 40%.

    So a blunder still shows in a game that is nearly lost or nearly won.

    >>> round(stake(0.04) - stake(0.01), 2), round(stake(0.5) - stake(0.4), 2)
    (0.1, 0.1)
    """
    return asin(sqrt(min(max(chance, 0.0), 1.0)))


class Edge(NamedTuple):
    """One move's lead over another in the same deals, as a `stake`."""

    size: float
    error: float
    """Its standard error."""
    deals: int


def edge(first: Sequence[float], second: Sequence[float]) -> Edge:
    leads = [stake(one) - stake(other) for one, other in zip(first, second, strict=False)]
    if not leads:
        return Edge(0.0, inf, 0)
    return Edge(fmean(leads), max(standard_error(leads), LEAST_SPREAD / len(leads)), len(leads))


class Meter:
    """A playout's test of when to stop, which counts its work. It also stops after `most` decisions."""

    def __init__(self, far_enough: Callable[[Any], bool], most: float = inf) -> None:
        self.far_enough, self.most = far_enough, most
        self.decisions, self.work = 0, A_PLAYOUT

    def __call__(self, state: Any) -> bool:
        if state.to_move == CHANCE:
            self.work += CHANCE_STEP
            return self.far_enough(state)
        self.decisions += 1
        self.work += 1
        return self.decisions > self.most or self.far_enough(state)


def playout_work(engine: Engine[Any, Any], state: Any) -> float:
    """What one playout from an unmasked state takes."""
    meter = Meter(engine.horizon(state))
    play_out(engine, state.copy(), 0, meter)
    return meter.work
