"""A circuit's shape, worked out from a track's data alone.

Each space is a rod of length 1, and the unknowns are the rods' headings. Starting from a plain loop, damped
least squares bends the corners, straightens the rest and packs the whole into a wide box. A step that would
bring two parts of the road together is never taken, so the circuit cannot come to cross itself.

Points are complex numbers with y downwards, so a right turn adds to the heading.
"""

from __future__ import annotations

from math import pi, radians, tau

import numpy as np
from numpy.typing import NDArray

from rulebook.heat.model.tracks import Corner

Reals = NDArray[np.float64]
Points = NDArray[np.complex128]

ROOM, LEAST_ROOM = 2.9, 1.5
"""Between the middles of two stretches of road: wanted, and never undercut."""
SHARPEST = radians(52)
"""At one boundary; much more would fold the inner edge over."""
SLIGHTEST = radians(17)
"""At a corner line."""
BOX = (0.35, 0.155)
"""Width and height, as shares of a lap."""
CORNER_SHARES = {0: 0.24, 1: 0.22, 2: 0.16}
"""How a corner's angle is spread, by distance from its line."""
MOST_WINDING = 0.25
"""Radians a space, on average. Corners that crowd a track are eased to this."""
MOST_STEPS = 40


def bent(spaces: int, corners: tuple[Corner, ...]) -> tuple[complex, ...]:
    """The middle of the road where each space begins, centred on 0."""
    problem = _Problem(spaces, corners)
    starts = 8 if spaces <= 80 else 3 if spaces <= 140 else 1
    _, headings = min((problem.relax(n * pi / starts) for n in range(starts)), key=lambda found: found[0])
    return tuple(complex(point) for point in _points(headings))


def _points(headings: Reals) -> Points:
    rods = np.exp(1j * headings)
    rods -= rods.mean()  # shares out any gap, so that the loop always closes
    points: Points = np.cumsum(rods) - rods
    middle = complex(points.real.min() + points.real.max(), points.imag.min() + points.imag.max()) / 2
    return points - middle


def _corner_angle(corner: Corner) -> float:
    """The lower the limit, the further round it goes."""
    return radians(min(175, max(55, 420 / corner.limit**0.8))) * (1 if corner.turn == "right" else -1)


class _Problem:
    def __init__(self, spaces: int, corners: tuple[Corner, ...]) -> None:
        self.spaces, index = spaces, np.arange(spaces)
        angles = np.array([_corner_angle(corner) for corner in corners])
        self.lines, self.signs = np.array([corner.line for corner in corners]), np.sign(angles)
        self.way = 1 if angles.sum() >= 0 else -1
        self.slightest = min(SLIGHTEST, 3 / len(corners))
        apart = np.abs(index[:, None] - index)
        apart = np.minimum(apart, spaces - apart)
        self.pairs = np.nonzero(np.triu(apart >= 3))
        self.room = np.minimum(ROOM, 0.56 * apart[self.pairs])
        self.least_room = np.minimum(LEAST_ROOM, 0.45 * apart[self.pairs])

        nearest, gap = apart[:, self.lines].argmin(axis=1), apart[:, self.lines].min(axis=1)
        self.wanted = angles[nearest] * np.array([CORNER_SHARES.get(n, 0.0) for n in gap])
        self.wanted *= min(1, MOST_WINDING * spaces / np.abs(self.wanted).sum())
        on_grid = (index < 3) | (index > spaces - 6)
        self.stiffness = np.select([gap == 0, gap < 3, on_grid], [4.0, 2.6, 4.0], 1.6)
        self.bend = np.eye(spaces) - np.roll(np.eye(spaces), -1, axis=1)
        self.lap = np.where(index == 0, self.way * tau, 0.0)
        self.before = np.tri(spaces, k=-1) - (spaces - 1 - index) / spaces
        """How turning each rod moves each point, about the loop's centre."""

    def relax(self, facing: float) -> tuple[float, Reals]:
        headings, damping = self._plain_loop(facing), 4.0
        errors, slopes = self._errors(headings)
        for _ in range(MOST_STEPS):
            # On a busy machine, BLAS's threads make small products many times slower than plain einsum.
            normal = np.einsum("ij,ik", slopes, slopes, optimize=self.spaces > 100) + damping * np.eye(self.spaces)
            step = np.linalg.solve(normal, -np.einsum("ij,i", slopes, errors))
            tried = headings + step * min(1.0, 0.35 / max(np.abs(step).max(), 1e-9))
            new_errors, new_slopes = self._errors(tried)
            gain = 1 - (new_errors @ new_errors) / (errors @ errors + 1e-9)
            if gain > 0 and self._is_clear(tried):
                headings, errors, slopes, damping = tried, new_errors, new_slopes, damping / 3
                if gain < 0.002:
                    break
            else:
                damping *= 6
        return float(errors @ errors), headings

    def _plain_loop(self, facing: float) -> Reals:
        """An oval."""
        index = np.arange(self.spaces)
        turns = 1 - 0.6 * np.cos(2 * (facing + self.way * tau * index / self.spaces))
        headings: Reals = facing + np.cumsum(turns * self.way * tau / turns.sum())
        return headings

    def _is_clear(self, headings: Reals) -> bool:
        points = _points(headings)
        return bool((np.abs(points[self.pairs[0]] - points[self.pairs[1]]) >= self.least_room).all())

    def _errors(self, headings: Reals) -> tuple[Reals, Reals]:
        """How far each wish is from being met, and how each heading changes that."""
        points, rods = _points(headings), np.exp(1j * headings)
        moves, turns = self.before * 1j * rods, self.bend @ headings + self.lap
        gaps = points[self.pairs[0]] - points[self.pairs[1]]
        near = np.abs(gaps) < self.room
        closing = moves[self.pairs[0][near]] - moves[self.pairs[1][near]]
        apart = np.maximum(np.abs(gaps[near]), 1e-9)
        wishes = [
            self._bending(turns),
            (np.array([rods.sum().real, rods.sum().imag]) * 2, np.array([-rods.imag, rods.real]) * 2),
            (apart - self.room[near], ((gaps[near].conj() / apart)[:, None] * closing).real),
            _at_most(np.abs(turns), np.sign(turns)[:, None] * self.bend, SHARPEST, 20),
            _at_most(
                -self.signs * turns[self.lines],
                -self.signs[:, None] * self.bend[self.lines],
                -self.slightest,
                6 / self.slightest,
            ),
        ]
        for axis, slopes, share in ((points.real, moves.real, BOX[0]), (points.imag, moves.imag, BOX[1])):
            slopes = slopes - (slopes[axis.argmin()] + slopes[axis.argmax()]) / 2
            reach = max(2.5, share * self.spaces / 2)
            wishes.append(_at_most(np.abs(axis), np.sign(axis)[:, None] * slopes, reach, 45 / self.spaces))
        return np.concatenate([wish[0] for wish in wishes]), np.concatenate([wish[1] for wish in wishes])

    def _bending(self, turns: Reals) -> tuple[Reals, Reals]:
        """On a straight, a little bend costs dearly and more costs less, so the bends gather into a few sweeps."""
        off = turns - self.wanted
        slight = np.where(self.wanted == 0, 0.16, 0.0)
        errors = off + slight * np.tanh(off / 0.07)
        slopes = 1 + slight / 0.07 / np.cosh(off / 0.07) ** 2
        return self.stiffness * errors, (self.stiffness * slopes)[:, None] * self.bend


def _at_most(values: Reals, slopes: Reals, bound: float, weight: float) -> tuple[Reals, Reals]:
    over = values > bound
    return (values[over] - bound) * weight, slopes[over] * weight
