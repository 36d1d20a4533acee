"""Where things lie on a stretch of road, curved or straight, and its markings."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from math import floor

from rulebook.heat.model.race import Race
from rulebook.heat.model.tracks import Track
from rulebook_widgets.heat.board.layout import outline
from rulebook_widgets.heat.board.pieces import CREAM, INK, RED
from rulebook_widgets.ui.markup import Markup, join, tag, text

ASPHALT, GRASS = "#454a52", "#2f5d3a"
CORNER, LEGEND = "#ffffff", "#ffcf33"
"""As on the printed boards, where a learner will look for them."""
SECTOR_TINTS = {"slip": "#2f7f86", "boost": "#96592b", "weather": "#4569ad"}
LONGEST_SPACE = 40
HALF_WIDTH = 0.66
"""Of the circuit's road, in spaces."""


class Road:
    """`along` counts spaces, so space 3 runs from 3 to 4. `across` is 1 at the driver's right edge, -1 at the left."""

    length: float
    half_width: float

    def centre(self, along: float) -> tuple[complex, complex]:
        """The middle of the road, and the way it faces."""
        raise NotImplementedError

    def point(self, along: float, across: float = 0) -> complex:
        middle, facing = self.centre(along)
        return middle + 1j * facing * across * self.half_width

    def edge(self, start: float, end: float, across: float) -> list[complex]:
        return [self.point(start, across), self.point(end, across)]

    def band(self, start: float, end: float, left: float = -1, right: float = 1) -> str:
        return path([*self.edge(start, end, left), *self.edge(end, start, right)]) + "z"

    def rung(self, along: float, reach: float = 1) -> str:
        return path([self.point(along, -reach), self.point(along, reach)])


@dataclass(frozen=True)
class Straight(Road):
    origin: complex
    length: float
    half_width: float

    def centre(self, along: float) -> tuple[complex, complex]:
        return self.origin + along * self.length, 1


@dataclass(frozen=True, eq=False)
class Loop(Road):
    knots: tuple[complex, ...]
    length: float
    half_width: float

    def centre(self, along: float) -> tuple[complex, complex]:
        """On the quadratic B-spline of the knots."""
        nearest = floor(along + 0.5)
        part = along + 0.5 - nearest
        last, here, following = (self.knots[(nearest + n) % len(self.knots)] for n in (-1, 0, 1))
        facing = (here - last) * (1 - part) + (following - here) * part
        return here + ((last - here) * (1 - part) ** 2 + (following - here) * part**2) / 2, facing / abs(facing)

    def edge(self, start: float, end: float, across: float) -> list[complex]:
        steps = max(1, round(abs(end - start) * 1.5))
        return [self.point(start + (end - start) * n / steps, across) for n in range(steps + 1)]


@lru_cache(maxsize=32)
def loop(track: Track, width: float, height: float) -> Loop:
    """The circuit, as large as fits a picture of this size with its signs."""
    knots = outline(track.spaces, track.corners)
    reach_x, reach_y = max(knot.real for knot in knots), max(knot.imag for knot in knots)
    length = min(LONGEST_SPACE, (width / 2 - 19) / (reach_x + HALF_WIDTH), (height / 2 - 16) / (reach_y + HALF_WIDTH))
    half_width = length * min(HALF_WIDTH, 0.8 * _tightest_radius(knots))  # or the inner edge would fold over
    return Loop(tuple(knot * length + complex(width, height) / 2 for knot in knots), length, half_width)


def _tightest_radius(knots: tuple[complex, ...]) -> float:
    bends = ((knots[n - 2], knots[n - 1], knots[n]) for n in range(len(knots)))
    return min(abs(c - a) ** 2 / 4 / (abs(a - 2 * b + c) + 1e-9) for a, b, c in bends)


def path(points: Iterable[complex]) -> str:
    """In steps from the first point, which are shorter to write."""
    tenths = [(round(10 * point.real), round(10 * point.imag)) for point in points]
    steps = "".join(f"{(x - a) / 10:+g}{(y - b) / 10:+g}" for (a, b), (x, y) in pairwise(tenths))
    return f"M{tenths[0][0] / 10},{tenths[0][1] / 10}l{steps}"


def stroke(paths: Iterable[str], colour: str, width: float, **more: object) -> Markup:
    return tag("path", d="".join(paths), fill="none", stroke=colour, stroke_width=width, **more)


def label(place: complex, words: object, size: float = 12, fill: str = CREAM, **more: object) -> Markup:
    return text(place.real, place.imag, words, size, fill, **more)


def numerals(numbers: Iterable[tuple[complex, int]], size: float, fill: str, **more: object) -> Markup:
    """Many labels alike, in few bytes."""
    each = (tag("text", number, x=round(place.real), y=round(place.imag + 0.36 * size)) for place, number in numbers)
    return tag("g", each, font_size=size, fill=fill, text_anchor="middle", **more)


def lane(track: Track, space: int, spot: int) -> float:
    """How far across the road a spot is."""
    return 0.48 if track.side(space, spot) == "right" else -0.48


def sector_kind(race: Race, space: int) -> str:
    sector = race.sector(space)
    if sector == type(sector)():
        return ""
    if race.road[race.track.sector(space)] == "weather":
        return "weather"
    return "boost" if sector.free_boost else "slip"


def surface(road: Road, race: Race, spaces: range) -> Markup:
    """Asphalt and paint, for these spaces."""
    track, scale = race.track, road.half_width / 15
    first, end = spaces.start, spaces.stop
    bends = [(n, c) for n in spaces for c in track.corners if c.line == n % track.spaces]
    kerbs = [path(road.edge(max(first, n - 1.5), min(end, n + 1.5), side)) for n, _ in bends for side in (-1.14, 1.14)]
    runs = [(side, list(run)) for side, run in groupby(spaces, lambda n: lane(track, n, 0))]
    race_line = [path(road.edge(run[0], run[-1] + 1, side * 1.95)) for side, run in runs]
    legend_lines = [road.rung(n) for n in spaces for c in track.corners if c.legend_line == n % track.spaces]
    return join(
        stroke(kerbs, CREAM, 4.5 * scale),
        stroke(kerbs, RED, 4.5 * scale, stroke_dasharray=5 * scale),
        stroke([path(road.edge(first, end, 0))], ASPHALT, 2 * road.half_width, stroke_linejoin="round"),
        (
            tag("path", d="".join(tinted), fill=colour)
            for kind, colour in SECTOR_TINTS.items()
            if (tinted := [road.band(n, n + 1) for n in spaces if sector_kind(race, n) == kind])
        ),
        stroke([path(road.edge(first, end, 0))], "#dfe3e8", 0.8 * scale, stroke_dasharray=3 * scale),
        stroke([road.rung(n) for n in spaces], "#aab0b9", 0.9 * scale),
        stroke(race_line, "#fff", 3 * scale, stroke_linecap="round"),
        stroke(legend_lines, LEGEND, 2 * scale),
        corner_lines(road, race, spaces),
        (_chequers(road, n) for n in spaces if n % track.spaces == 0),
    )


def corner_lines(road: Road, race: Race, spaces: range, reach: float = 1.3) -> Markup:
    """Also drawn over any lit spaces, which would tint them yellow."""
    lines = {corner.line for corner in race.track.corners}
    return stroke([road.rung(n, reach) for n in spaces if race.space(n) in lines], CORNER, road.half_width / 3)


def _chequers(road: Road, along: int) -> Markup:
    side = road.half_width / 4 / road.length
    squares = (
        road.band(along + (row % 2 - 1) * side, along + row % 2 * side, row / 4 - 1, row / 4 - 0.75) for row in range(8)
    )
    white = tag("path", d=road.band(along - side, along + side), fill="#fff")
    return join(white, tag("path", d="".join(squares), fill=INK))


def limit_sign(place: complex, limit: int, radius: float) -> Markup:
    disc = tag("circle", cx=place.real, cy=place.imag, r=radius, fill="#fff", stroke=RED, stroke_width=radius / 3.6)
    return join(disc, label(place, limit, max(11, radius * (1.25 if limit < 10 else 1.05)), INK, font_weight=800))
