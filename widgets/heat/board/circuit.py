"""The whole circuit from above."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from rulebook.heat.model.components import Parts
from rulebook.heat.model.race import Race
from rulebook.heat.model.state import State
from rulebook.heat.study.odds import PlayOdds
from rulebook_widgets.heat.board import pieces, traffic
from rulebook_widgets.heat.board.pieces import CREAM, GOLD, INK, box
from rulebook_widgets.heat.board.road import (
    GRASS,
    Loop,
    corner_lines,
    label,
    limit_sign,
    loop,
    numerals,
    path,
    stroke,
    surface,
)
from rulebook_widgets.heat.board.wording import token_mark
from rulebook_widgets.playing.regions import Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

WIDE, NARROW = (412, 220), (370, 200)
SIGN = 10
ALL_NUMBERED, SOME_NUMBERED = 20, 11
"""On spaces shorter than the first, the counts above 9 go in twos; than the second, only the close-up has them."""


def circuit(scene: Scene[State], odds: PlayOdds | None) -> Piece:
    state, size = scene.state, NARROW if scene.narrow else WIDE
    road, cars, lap = loop(state.race.track, *size), traffic.in_sight(scene), range(state.race.track.spaces)
    landings = (road.band(space, space + 1) for space in (odds.landing if odds else ()))
    drawn = scene.part(
        "circuit",
        tag("g", scenery(state.race, state.parts, size)),
        halo(4, 4, size[0] - 8, size[1] - 8),
        tag("path", d="".join(landings), fill=GOLD, fill_opacity=0.6),
        tag("g", odds and corner_lines(road, state.race, lap)),
        tag("g", (_corner(scene, road, index) for index in range(len(state.race.track.corners)))),
        traffic.spots(road, scene, lap),
        tag("g", (traffic.tyre_marks(road, scene, car) for car in cars)),
        tag(
            "g",
            (traffic.car_on(road, scene, car, **traffic.as_piece(scene, car)) for car in cars),
            data_may_overlap=True,
        ),
    )
    return Piece(*size, drawn)


def _corner(scene: Scene[State], road: Loop, index: int) -> Markup:
    """A ring round a corner line, for when a reason points at it."""
    place = road.point(scene.state.race.track.corners[index].line)
    return scene.part(f"corner {index + 1}", halo(place.real - 13, place.imag - 13, 26, 26, 13))


@lru_cache(maxsize=32)
def scenery(race: Race, parts: Parts, size: tuple[int, int]) -> Markup:
    """All that stays the same for a race."""
    track = race.track
    road = loop(track, *size)
    ground = _Ground(road, size)
    signs = [_sign(ground, race, index) for index in range(len(track.corners))]
    tokens = [_token(ground, race, parts, index) for index in range(len(race.road))]
    numbers = numerals(_counts(ground, race), 11, "#d5e8d4")
    return join(
        box(0, 0, *size, GRASS, 10),
        tag("path", d=path(map(road.point, range(track.spaces))) + "z", fill="#376b43"),
        _trees(ground),
        surface(road, race, range(track.spaces)),
        stroke(
            (path(road.point(n + d, a) for d, a in ((0.3, -0.5), (0.7, 0), (0.3, 0.5))) for n in (0, 1)), CREAM, 1.5
        ),
        tokens,
        numbers,
        signs,
    )


class _Ground:
    """The grass, and what has been put on it, so that signs keep off the road and each other."""

    def __init__(self, road: Loop, size: tuple[int, int]) -> None:
        self.road, self.size = road, size
        self.taken = [(road.point(n / 2), road.half_width) for n in range(2 * len(road.knots))]

    def room(self, place: complex) -> float:
        edges = min(place.real, self.size[0] - place.real, place.imag, self.size[1] - place.imag)
        return min(edges, min(abs(place - other) - radius for other, radius in self.taken))

    def beside(self, along: float, side: float, gap: float) -> complex:
        return self.road.point(along, side * (1 + gap / self.road.half_width))

    def claim(self, places: list[complex], radius: float, half_length: float = 0) -> complex:
        """Take the first place with room, or else the roomiest."""
        ends = [half_length * n / 2 for n in range(-2, 3)] if half_length else [0]
        place = max(places, key=lambda place: min(radius, *(self.room(place + end) for end in ends)))
        self.taken += [(place + end, radius) for end in ends]
        return place


def _sign(ground: _Ground, race: Race, index: int) -> Markup:
    corner = race.track.corners[index]
    outside = -1 if corner.turn == "right" else 1
    places = [ground.beside(corner.line + n, side, SIGN + 4) for n in (0, -0.6, 0.6) for side in (outside, -outside)]
    place = ground.claim(places, SIGN + 2)
    sign = limit_sign(place, race.limits[index], SIGN)
    if index not in race.press:
        return sign
    stand = ground.claim([place + 24 * 1j ** (n / 2) for n in range(8)], 11)
    return join(sign, pieces.camera(stand.real, stand.imag))


def _token(ground: _Ground, race: Race, parts: Parts, index: int) -> Markup:
    token, line = parts.road_tokens[race.road[index]], race.track.corners[index].line
    if not (words := token_mark(token, race.weather)[:24]):
        return Markup()
    half, steps = 3.1 * len(words) + 6, (0, 0.7, -0.7, 1.4) if token.limit or token.overheat else (2, 1.3, 2.7, 3.4)
    places = [ground.beside(line + n, side, gap) for gap in (13, 22, 32, 44) for n in steps for side in (1, -1)]
    place = ground.claim(places, 9, half - 7)
    plate = box(place.real - half, place.imag - 8, 2 * half, 16, CREAM, 8)
    return join(
        stroke([path([place, ground.beside(line + steps[0], 0, 0)])], CREAM, 1, stroke_dasharray=2),
        plate,
        label(place, words, 11, INK),
    )


def _counts(ground: _Ground, race: Race) -> Iterator[tuple[complex, int]]:
    """The number of spaces to the next corner, on the outside of the loop where there is room."""
    road, knots = ground.road, ground.road.knots
    clockwise = sum((a.conjugate() * b).imag for a, b in zip(knots, (*knots[1:], knots[0]), strict=True)) > 0
    outside = -1 if clockwise else 1
    for space in range(race.track.spaces if road.length >= SOME_NUMBERED else 0):
        count = race.track.to_corner(space)
        if road.length < ALL_NUMBERED and count > 9 and count % 2:
            continue
        radius = 5 if count < 10 else 7
        for side in (outside, -outside):
            if ground.room(place := ground.beside(space + 0.5, side, radius + 3.5)) >= radius:
                ground.taken.append((place, radius))
                yield place, count
                break


def _trees(ground: _Ground) -> Markup:
    rng, trees = Random(len(ground.road.knots)), []
    for _ in range(40):
        place, size = complex(*(rng.randrange(side) for side in ground.size)), rng.randint(5, 8)
        if ground.room(place) > size + 6:
            trees.append(f"M{place.real:g} {place.imag - size:g}a{size} {size} 0 1 0 .1 0")
    crowns = "".join(trees)
    return join(tag("path", d=crowns, fill="#21432a", transform=at(2, 2)), tag("path", d=crowns, fill="#45844b"))
