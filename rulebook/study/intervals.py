"""How far a measured figure may be from the truth. Every interval is 95%."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean
from typing import NamedTuple

Z_95 = 1.959964


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The interval of a share, which holds up near 0 and 1."""
    share, pull = wins / games, Z_95**2 / games
    spread = Z_95 * sqrt(share * (1 - share) / games + pull / (4 * games))
    return max(0.0, (share + pull / 2 - spread) / (1 + pull)), min(1.0, (share + pull / 2 + spread) / (1 + pull))


def paired_interval(only_first: int, only_second: int, pairs: int) -> tuple[float, float]:
    """The interval of one share less another on the same deals, from the deals that only one of them won.

    It is Bonett and Price's adjusted Wald interval, which stays open when few deals differ.
    """
    first, second = (only_first + 1) / (pairs + 2), (only_second + 1) / (pairs + 2)
    spread = Z_95 * sqrt((first + second - (first - second) ** 2) / (pairs + 2))
    return max(-1.0, first - second - spread), min(1.0, first - second + spread)


def standard_error(results: Sequence[float]) -> float:
    if len(results) < 2:
        return 0.5
    mean = fmean(results)
    return sqrt(sum((result - mean) ** 2 for result in results) / (len(results) - 1) / len(results))


def mean_margin(results: Sequence[float]) -> float:
    """Half the interval of a mean. A few results that agree prove little, so it is at least the weight of one."""
    return max(Z_95 * standard_error(results), 1 / len(results))


class Difference(NamedTuple):
    """One mean less another, and half its interval."""

    size: float
    margin: float

    @property
    def is_clear(self) -> bool:
        return abs(self.size) > self.margin

    @property
    def is_sure(self) -> bool:
        """Clear with room to spare, as it must be when it is the largest of many that were looked at."""
        return abs(self.size) > 1.5 * self.margin


def paired_gap(first: Sequence[float], second: Sequence[float]) -> Difference:
    """From the deals that both were tried in, where shared luck cancels. Few deals widen it, as Student's t does."""
    differences = [one - other for one, other in zip(first, second, strict=False)]
    if len(differences) < 2:
        return Difference(sum(differences), inf)
    freedom = len(differences) - 1
    student = Z_95 + 2.4 / freedom + 3 / freedom**2 + 5.4 / freedom**4
    return Difference(fmean(differences), max(student * standard_error(differences), 1 / len(differences)))
