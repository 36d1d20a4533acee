"""One damped least-squares step, in plain Python, for unknowns that mostly touch only their neighbours."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from operator import mul
from typing import NamedTuple

Reals = Sequence[float]


class Wishes(NamedTuple):
    """Each error to be made small, with how the unknowns change it."""

    between: Sequence[tuple[int, float, float]]
    """`(n, error, slope)`: the error grows by `slope` with unknown `n`, and falls as much with the next, in a ring."""
    wide: Sequence[tuple[float, Reals]]
    """`(error, slopes)`, with a slope for every unknown."""


def damped_step(size: int, wishes: Wishes, damping: float) -> list[float]:
    """The change that makes least the errors' squares plus `damping` times its own.

    The neighbours' wishes give a tridiagonal matrix. The few others are added to it by the Woodbury identity.
    """
    ties, pull = [0.0] * size, [0.0] * size
    for n, error, slope in wishes.between:
        ties[n] += slope * slope
        pull[n] -= slope * error
        pull[(n + 1) % size] += slope * error
    closing, ties[-1] = sqrt(ties[-1]), 0.0  # the tie from the last to the first is outside the band
    wide = [*wishes.wide, (0.0, [-closing, *[0.0] * (size - 2), closing])]
    band = _Band([damping + ties[n] + ties[n - 1] for n in range(size)], ties)
    rows, start = [band.forward(slopes) for _, slopes in wide], band.forward(pull)
    crossed = [[_dot(row, other) + (other is row) for other in rows[: n + 1]] for n, row in enumerate(rows)]
    weights = _solved(crossed, [error + _dot(row, start) for (error, _), row in zip(wide, rows, strict=True)])
    columns = zip(*rows, strict=True)
    return band.backward([first - _dot(column, weights) for first, column in zip(start, columns, strict=True)])


def _dot(one: Reals, other: Reals) -> float:
    """As far as the shorter goes."""
    return float(sum(map(mul, one, other)))


class _Band:
    """The Cholesky factor of a matrix with this diagonal, and `-ties[n]` between `n` and the next."""

    def __init__(self, diagonal: Reals, ties: Reals) -> None:
        self.pivots: list[float] = []
        self.links = [0.0]
        for value, tie in zip(diagonal, ties, strict=True):
            self.pivots.append(sqrt(value - self.links[-1] ** 2))
            self.links.append(tie / self.pivots[-1])

    def forward(self, values: Reals) -> list[float]:
        return _swept(values, self.links, self.pivots)

    def backward(self, values: Reals) -> list[float]:
        return _swept(values[::-1], self.links[::-1], self.pivots[::-1])[::-1]


def _swept(values: Reals, links: Reals, pivots: Reals) -> list[float]:
    last = 0.0
    return [last := (value + link * last) / pivot for value, link, pivot in zip(values, links, pivots, strict=False)]


def _solved(lower: Sequence[Reals], wanted: Reals) -> list[float]:
    """For a symmetric, positive definite matrix, given as its lower triangle."""
    factor: list[list[float]] = []
    for given in lower:
        row: list[float] = []
        for value, earlier in zip(given, factor, strict=False):
            row.append((value - _dot(row, earlier)) / earlier[-1])
        factor.append([*row, sqrt(given[-1] - _dot(row, row))])
    found: list[float] = []
    for value, row in zip(wanted, factor, strict=True):
        found.append((value - _dot(found, row)) / row[-1])
    for n, row in reversed(list(enumerate(factor))):
        found[n] /= row[n]
        found[:n] = [value - found[n] * weight for value, weight in zip(found[:n], row, strict=False)]
    return found
