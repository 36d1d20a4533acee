"""Where things lie on the map: two provinces on each side of Yggdrasil, and a fjord in each corner."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from math import cos, dist, radians, sin
from typing import NamedTuple

from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.components import Parts

Point = tuple[float, float]
FLIPS = ((0, 0), (1, 0), (1, 0), (1, 1), (1, 1), (0, 1), (0, 1), (0, 0))
"""The outer provinces clockwise, as mirror images of the two in the top left quarter."""
AT_SIDE = (2, 3, 6, 7)
OFFSHORE = 64
"""The sea round a map whose box has a fjord that is not in a corner."""
PITCH = 36


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def below(self, top: float) -> Area:
        return Area(self.x, self.y + top, self.width, self.height - top)

    def spots(self, count: int, pitch: float = PITCH) -> list[Point]:
        """Centred rows, which close up when there is little room."""
        rows = max(1, -(-count // int(self.width / (0.78 * pitch))))
        if count > self.width / pitch and self.height >= 28 * (rows + 1):
            rows = max(rows, min(-(-count // int(self.width / pitch)), int(self.height / 28)))
        across = max(1, -(-count // rows))
        (x, y), step, down = self.centre, min(pitch, self.width / across), min(PITCH - 2, self.height / rows)
        cells = (divmod(n, across) for n in range(count))
        return [
            (
                round(x + step * (column - (min(across, count - row * across) - 1) / 2)),
                round(y + down * (row - (rows - 1) / 2)),
            )
            for row, column in cells
        ]


class Chart(NamedTuple):
    """One shape of map."""

    width: int
    height: int
    top: int
    """The height of the top row of provinces."""
    side: int
    """The width of the provinces at the sides."""
    bay: int
    """The width of a fjord."""


WIDE, NARROW = Chart(484, 380, 82, 150, 66), Chart(376, 400, 100, 116, 64)


def margin(parts: Parts) -> int:
    return OFFSHORE * any(parts.outer.index(fjord.split("-")[0]) % 2 == 0 for fjord in parts.fjords)


@lru_cache(maxsize=256)
def area(chart: Chart, parts: Parts, place: str) -> Area:
    """The room for a place's name, token and figures."""
    width, height, top, side, bay = chart
    if place == YGGDRASIL:
        return Area(side + 6, top + 8, width - 2 * side - 12, height - 2 * top - 22)
    number = parts.outer.index(place.split("-")[0])
    if place not in parts.fjords:
        room = Area(0, top, side, height / 2 - top) if number in AT_SIDE else Area(bay, 0, width / 2 - bay, top)
    elif number % 2:
        room = Area(0, 0, bay, top)
    elif number in AT_SIDE:
        room = Area(-OFFSHORE, height / 2 - 48, OFFSHORE, 96)
    else:
        room = Area(width / 2 - 52, -OFFSHORE, 104, OFFSHORE)
    across, down = FLIPS[number]
    x, y = width - room.x - room.width if across else room.x, height - room.y - room.height if down else room.y
    return Area(x + 3, y + 2, room.width - 6, room.height - 4)


def _rim(chart: Chart, angle: float) -> Point:
    """A point on Yggdrasil's edge, from its left at 0 degrees to its top at 90."""
    across, down = chart.width / 2 - chart.side, chart.height / 2 - chart.top
    x, y = (abs(turn(radians(angle))) ** 0.62 for turn in (cos, sin))
    return chart.width / 2 - across * x, chart.height / 2 - down * y


def _flipped(chart: Chart, points: list[Point], across: int, down: int) -> list[Point]:
    return [(chart.width - x if across else x, chart.height - y if down else y) for x, y in points]


def _rugged(corners: list[Point]) -> list[Point]:
    """Neighbours bend alike, as a bend depends only on where it is."""
    points = []
    for (x, y), (to_x, to_y) in pairwise(corners):
        steps = max(1, round(dist((x, y), (to_x, to_y)) / 15))
        points += [(x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(steps)]
    return [(x + 1.8 * sin(y / 7), y + 1.8 * sin(x / 8)) for x, y in points]


def _path(points: list[Point]) -> str:
    """Drawn a little small, to leave a gap between neighbours."""
    axes = []
    for values in zip(*points, strict=True):
        middle, half = (max(values) + min(values)) / 2, (max(values) - min(values)) / 2
        axes.append([middle + (value - middle) * (half - 2.2) / half for value in values])
    return "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in zip(*axes, strict=True)) + "z"


@lru_cache(maxsize=256)
def outline(chart: Chart, parts: Parts, province: str) -> str:
    width, height, top, side, bay = chart
    if province == YGGDRASIL:
        arc = [_rim(chart, angle) for angle in (0, 4, 13, 28, 45, 62, 77, 86, 90)]
        quarters = ((arc, 0, 0), (arc[::-1], 1, 0), (arc, 1, 1), (arc[::-1], 0, 1))
        return _path([point for quarter in quarters for point in _flipped(chart, *quarter)])
    number = parts.outer.index(province)
    border: list[Point] = [(bay, top), (side - 4, top), _rim(chart, 45)]
    if number in AT_SIDE:
        corners = [(side, height / 2), (3, height / 2), (0, height / 2 - 14), (0, top + 10), (9, top), *border]
        angles = (45, 28, 13, 4)
    else:
        corners = [(width / 2, top), (width / 2, 3), (width / 2 - 14, 0), (bay + 10, 0), (bay, 10), *border]
        angles = (45, 62, 77, 86)
    shore = _rugged(_flipped(chart, corners, *FLIPS[number]))
    return _path(shore + _flipped(chart, [_rim(chart, angle) for angle in angles], *FLIPS[number]))
