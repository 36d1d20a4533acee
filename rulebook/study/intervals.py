"""How far a measured figure may be from the truth. Every interval is 95%."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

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
