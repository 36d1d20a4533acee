"""A circuit's shape, worked out from a track's data alone.

Each space is a rod of length 1, and the unknowns are the rods' headings. Starting from a plain loop, damped
least squares bends the corners, straightens the rest and packs the whole into a wide box. A step that would
bring two parts of the road together is never taken, so the circuit cannot come to cross itself.

Points are complex numbers with y downwards, so a right turn adds to the heading.
"""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import copysign, cos, pi, radians, tanh, tau
from typing import NamedTuple

from rulebook.heat.model.tracks import Corner
from rulebook_widgets.heat.board.least_squares import Reals, Wishes, damped_step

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
LEAST_DAMPING = 1e-8
"""Turning the whole loop may cost nothing, and with no damping that step would have no size."""


def bent(spaces: int, corners: tuple[Corner, ...]) -> tuple[complex, ...]:
    """The middle of the road where each space begins, centred on 0."""
    problem = _Problem(spaces, corners)
    starts = 8 if spaces <= 80 else 3 if spaces <= 140 else 1
    _, best = min((problem.relax(n * pi / starts) for n in range(starts)), key=lambda found: found[0])
    return tuple(best.points)


class _Loop(NamedTuple):
    headings: Reals
    rods: Sequence[complex]
    points: Sequence[complex]
    near: Sequence[tuple[int, int]]
    """The pairs of points that have less than `ROOM`, though they are not neighbours."""


def _loop(headings: Reals) -> _Loop:
    rods, spaces = [rect(1, heading) for heading in headings], len(headings)
    gap = sum(rods) / spaces  # shared out, so that the loop always closes
    points = list(accumulate((rod - gap for rod in rods[:-1]), initial=0j))
    xs, ys = [point.real for point in points], [point.imag for point in points]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    near = []
    for one, point in enumerate(points):
        other, last = one + 3, min(spaces - 1, spaces + one - 3)
        while other <= last:
            spare = abs(point - points[other]) - ROOM
            if spare < 0:
                near.append((one, other))
            other += max(1, int(spare / (1 + abs(gap))))  # the points between cannot be near
    return _Loop(headings, rods, [point - middle for point in points], near)


def _corner_angle(corner: Corner) -> float:
    """The lower the limit, the further round it goes."""
    return radians(min(175, max(55, 420 / corner.limit**0.8))) * (1 if corner.turn == "right" else -1)


class _Problem:
    def __init__(self, spaces: int, corners: tuple[Corner, ...]) -> None:
        self.spaces = spaces
        angles = {corner.line: _corner_angle(corner) for corner in corners}
        self.signs = {line: copysign(1, angle) for line, angle in angles.items()}
        self.way = 1 if sum(angles.values()) >= 0 else -1
        self.slightest = min(SLIGHTEST, 3 / len(corners))
        wanted, self.stiffness = [], []
        for space in range(spaces):
            gap, line = min((self._apart(space, line), line) for line in angles)
            on_grid = space < 3 or space > spaces - 6
            wanted.append(angles[line] * CORNER_SHARES.get(gap, 0.0))
            self.stiffness.append(4.0 if gap == 0 else 2.6 if gap < 3 else 4.0 if on_grid else 1.6)
        easing = min(1, MOST_WINDING * spaces / sum(map(abs, wanted)))
        self.wanted = [turn * easing for turn in wanted]

    def _apart(self, one: int, other: int) -> int:
        return min(abs(one - other), self.spaces - abs(one - other))

    def relax(self, facing: float) -> tuple[float, _Loop]:
        loop, damping = self._plain_loop(facing), 4.0
        cost, wishes = self._wishes(loop)
        for _ in range(MOST_STEPS):
            step = damped_step(self.spaces, wishes, max(damping, LEAST_DAMPING))
            share = min(1.0, 0.35 / max(*map(abs, step), 1e-9))
            tried = _loop([heading + change * share for heading, change in zip(loop.headings, step, strict=True)])
            new_cost, new_wishes = self._wishes(tried) if self._is_clear(tried) else (cost + 1, wishes)
            gain = 1 - new_cost / (cost + 1e-9)
            if gain > 0:
                loop, cost, wishes, damping = tried, new_cost, new_wishes, damping / 3
                if gain < 0.002:
                    break
            else:
                damping *= 6
        return cost, loop

    def _plain_loop(self, facing: float) -> _Loop:
        """An oval."""
        turns = [1 - 0.6 * cos(2 * (facing + self.way * tau * n / self.spaces)) for n in range(self.spaces)]
        whole = sum(turns)
        return _loop([facing + turned * self.way * tau / whole for turned in accumulate(turns)])

    def _is_clear(self, loop: _Loop) -> bool:
        return all(
            abs(loop.points[one] - loop.points[other]) >= min(LEAST_ROOM, 0.45 * self._apart(one, other))
            for one, other in loop.near
        )

    def _wishes(self, loop: _Loop) -> tuple[float, Wishes]:
        """How far each wish is from being met, and how each heading changes that. First, the errors' squares."""
        gap = sum(loop.rods)
        closing = [
            (2 * gap.real, [-2 * rod.imag for rod in loop.rods]),
            (2 * gap.imag, [2 * rod.real for rod in loop.rods]),
        ]
        wishes = Wishes(list(self._turning(loop.headings)), [*closing, *self._room(loop), *self._packing(loop)])
        return sum(wish[1] ** 2 for wish in wishes.between) + sum(wish[0] ** 2 for wish in wishes.wide), wishes

    def _turning(self, headings: Reals) -> Iterator[tuple[int, float, float]]:
        """On a straight, a little bend costs dearly and more costs less, so the bends gather into a few sweeps."""
        for space, (wanted, stiffness) in enumerate(zip(self.wanted, self.stiffness, strict=True)):
            before = (space - 1) % self.spaces
            turn = headings[space] - headings[before] + (space == 0) * self.way * tau
            slight, swerve = 0.16 * (wanted == 0), tanh((turn - wanted) / 0.07)
            slope = 1 + slight / 0.07 * (1 - swerve**2)
            yield before, stiffness * (turn - wanted + slight * swerve), -stiffness * slope
            if abs(turn) > SHARPEST:
                yield before, 20 * (abs(turn) - SHARPEST), -copysign(20, turn)
            if (sign := self.signs.get(space)) and sign * turn < self.slightest:
                weight = 6 / self.slightest
                yield before, weight * (self.slightest - sign * turn), weight * sign

    def _room(self, loop: _Loop) -> Iterator[tuple[float, Reals]]:
        for one, other in loop.near:
            gap = loop.points[one] - loop.points[other]
            apart, room = max(abs(gap), 1e-9), min(ROOM, 0.56 * self._apart(one, other))
            if apart < room:
                along = gap.conjugate() / apart * 1j
                slopes = [0.0] * self.spaces
                slopes[one:other] = [-(along * rod).real for rod in loop.rods[one:other]]
                yield apart - room, slopes

    def _packing(self, loop: _Loop) -> Iterator[tuple[float, Reals]]:
        """Turning a rod moves every point after it, and the box's middle with the two that are furthest out."""
        weight = 45 / self.spaces
        for along, share in ((1, BOX[0]), (-1j, BOX[1])):
            places = [(point * along).real for point in loop.points]
            lowest, highest = places.index(min(places)), places.index(max(places))
            moves = [weight * (rod * along * 1j).real for rod in loop.rods]
            behind = [-move * ((n < lowest) + (n < highest)) / 2 for n, move in enumerate(moves)]
            ahead = [move + middle for move, middle in zip(moves, behind, strict=True)]
            reach = max(2.5, share * self.spaces / 2)
            for n, place in enumerate(places):
                if abs(place) > reach:
                    yield weight * (place - copysign(reach, place)), ahead[:n] + behind[n:]
