"""The whole circuit from above."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from rulebook.heat.model.components import Parts
from rulebook.heat.model.race import Race
from rulebook.heat.model.state import State
from rulebook.heat.study.odds import PlayOdds
from rulebook_widgets.heat.board import pieces, traffic
from rulebook_widgets.heat.board.pieces import CREAM, GOLD, INK, box
from rulebook_widgets.heat.board.road import GRASS, Loop, corner_lines, label, limit_sign, loop, path, stroke, surface
from rulebook_widgets.heat.board.wording import token_mark
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, join, tag

WIDTH, HEIGHT = 684, 330
SIGN = 12
SMALLEST_NUMBERED = 17
"""Spaces shorter than this have no room for their numbers; the close-up still has them."""


def circuit(scene: Scene[State], odds: PlayOdds | None) -> Markup:
    state = scene.state
    road = loop(state.race.track, WIDTH, HEIGHT)
    landings = (road.band(space, space + 1) for space in (odds.landing if odds else ()))
    cars = [traffic.car_on(road, scene, car) for car in traffic.in_sight(scene)]
    return scene.part(
        "circuit",
        tag("g", scenery(state.race, state.parts)),
        halo(3, 3, WIDTH - 6, HEIGHT - 6),
        tag("path", d="".join(landings), fill=GOLD, fill_opacity=0.6),
        tag("g", odds and corner_lines(road, state.race, range(state.race.track.spaces))),
        traffic.layered(cars),
    )


@lru_cache(maxsize=32)
def scenery(race: Race, parts: Parts) -> Markup:
    """All that stays the same for a race."""
    track = race.track
    road = loop(track, WIDTH, HEIGHT)
    ground = _Ground(road)
    signs = [_sign(ground, race, index) for index in range(len(track.corners))]
    tokens = [_token(ground, race, parts, index) for index in range(len(race.road))]
    numbers = [_count(ground, race, space) for space in range(track.spaces) if road.length >= SMALLEST_NUMBERED]
    middle = path(road.edge(0, track.spaces, 0)) + "z"
    return join(
        box(0, 0, WIDTH, HEIGHT, GRASS, 12),
        tag("path", d=middle, fill="#376b43", stroke="#284f32", stroke_width=road.half_width * 2.9),
        _trees(ground),
        surface(road, race, range(track.spaces)),
        stroke((path(road.point(n + d, a) for d, a in ((0.3, -0.5), (0.7, 0), (0.3, 0.5))) for n in (0, 1)), CREAM, 2),
        numbers,
        tokens,
        signs,
    )


class _Ground:
    """The grass, and what has been put on it, so that signs keep off the road and each other."""

    def __init__(self, road: Loop) -> None:
        self.road = road
        self.taken = [(road.point(n / 2), road.half_width) for n in range(2 * len(road.knots))]

    def room(self, place: complex) -> float:
        edges = min(place.real, WIDTH - place.real, place.imag, HEIGHT - place.imag)
        return min(edges, min(abs(place - other) - radius for other, radius in self.taken))

    def beside(self, along: float, side: float, gap: float) -> complex:
        return self.road.point(along, side * (1 + gap / self.road.half_width))

    def claim(self, places: list[complex], radius: float, half_length: float = 0) -> complex:
        """Take the first place with room, or else the roomiest."""
        ends = (-half_length, 0, half_length) if half_length else (0,)
        place = max(places, key=lambda place: min(radius, *(self.room(place + end) for end in ends)))
        self.taken += [(place + end, radius) for end in ends]
        return place


def _sign(ground: _Ground, race: Race, index: int) -> Markup:
    corner = race.track.corners[index]
    outside = -1 if corner.turn == "right" else 1
    places = [ground.beside(corner.line + n, side, SIGN + 6) for n in (0, -0.6, 0.6) for side in (outside, -outside)]
    place = ground.claim(places, SIGN + 2)
    sign = limit_sign(place, race.limits[index], SIGN)
    if index not in race.press:
        return sign
    stand = ground.claim([place + 26 * 1j ** (n / 2) for n in range(8)], 11)
    return join(sign, pieces.camera(stand.real, stand.imag))


def _token(ground: _Ground, race: Race, parts: Parts, index: int) -> Markup:
    token, line = parts.road_tokens[race.road[index]], race.track.corners[index].line
    if not (words := token_mark(token, race.weather)[:24]):
        return Markup()
    half, steps = 3.4 * len(words) + 6, (0, 0.7, -0.7, 1.4) if token.limit or token.overheat else (2, 1.3, 2.7, 3.4)
    places = [ground.beside(line + n, side, gap) for gap in (15, 26, 40, 54) for n in steps for side in (1, -1)]
    place = ground.claim(places, 10, half - 8)
    plate = box(place.real - half, place.imag - 9, 2 * half, 18, CREAM, 9)
    return join(
        stroke([path([place, ground.beside(line + steps[0], 0, 0)])], CREAM, 1), plate, label(place, words, 12, INK)
    )


def _count(ground: _Ground, race: Race, space: int) -> Markup:
    """The number of spaces to the next corner, on the outside of the loop where there is room."""
    knots = ground.road.knots
    clockwise = sum((a.conjugate() * b).imag for a, b in zip(knots, (*knots[1:], knots[0]), strict=True)) > 0
    outside = -1 if clockwise else 1
    for side in (outside, -outside):
        if ground.room(place := ground.beside(space + 0.5, side, 11)) >= 6:
            ground.taken.append((place, 7))
            return label(place, race.track.to_corner(space), 12, "#d5e8d4")
    return Markup()


def _trees(ground: _Ground) -> Markup:
    rng, trees = Random(len(ground.road.knots)), []
    for _ in range(70):
        place, size = complex(rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)), rng.uniform(6, 11)
        if ground.room(place) > size + 9:
            trees.append(tag("circle", cx=place.real + 2, cy=place.imag + 2, r=size, fill="#21432a"))
            trees.append(tag("circle", cx=place.real, cy=place.imag, r=size, fill=rng.choice(("#3f7d49", "#4a8a4c"))))
    return join(trees)
