"""The cars on a road, and the routes by which they have just come."""

from __future__ import annotations

from cmath import phase
from collections.abc import Iterable
from itertools import groupby, pairwise, product
from math import degrees
from typing import Any

from rulebook.heat.model.state import Car, State
from rulebook.heat.model.tracks import Track
from rulebook_widgets.heat.board import news, pieces
from rulebook_widgets.heat.board.news import Stop
from rulebook_widgets.heat.board.road import Road, lane, path, stroke
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.markup import Markup, tag

ROUNDEL = 6.5
"""The least radius that holds a readable letter."""
EVERYWHERE = range(-(10**6), 10**6)


def in_sight(scene: Scene[State]) -> list[Car]:
    """The cars on the track, and any that have only just left it."""
    finished = {event.seat for event in scene.events if event.rule == "heat.finish.hall"}
    finished &= set(scene.state.hall)  # nobody has finished once a season's next race has begun
    cars = scene.state.cars
    return [car for car in cars if car.on_track or car.seat in finished or len(news.stops(scene, car)) > 1]


def _across(road: Road, track: Track, distance: int, spot: int) -> float:
    """On a narrow road, cars stand far enough out for both letters to show."""
    side = lane(track, distance, spot)
    return side * max(1, ROUNDEL / abs(side * road.half_width))


def _route(road: Road, track: Track, visited: list[Stop], shift: int, shown: range) -> str:
    points = []
    for (start, old), (end, new) in pairwise(visited):
        steps = max(1, abs(end - start))
        for step in range(steps + 1):
            along, side = start + (end - start) * step / steps + 0.5 + shift, (end, new) if step else (start, old)
            points.append(road.point(min(max(along, shown.start), shown.stop), _across(road, track, *side)))
    return path(point for point, _ in groupby(points)) if len(set(points)) > 1 else ""


def _scale(road: Road) -> float:
    return max(0.5, min(road.length / 38, road.half_width / 22))


def tyre_marks(road: Road, scene: Scene[State], car: Car, shift: int = 0, shown: range = EVERYWHERE) -> Markup:
    """`shift` moves a car by whole laps, and `shown` is the road in the picture."""
    visited = news.stops(scene, car)
    lap = scene.state.race.track.spaces
    while visited[0][0] < car.distance - lap and len(visited) > 2:  # more would only be drawn over itself
        del visited[0]
    route = _route(road, scene.state.race.track, visited, shift, shown)
    dots = {"stroke_dasharray": "1 6", "stroke_linecap": "round"}
    return stroke([route], pieces.PAINTS[car.seat], 2 + 2 * _scale(road), **dots) if route else Markup()


def car_on(road: Road, scene: Scene[State], car: Car, shift: int = 0, shown: range = EVERYWHERE, **more: Any) -> Markup:
    """It drives only its latest move, as the ones before have been seen."""
    track, visited, spun = scene.state.race.track, news.stops(scene, car), news.has_just_spun(scene, car)
    along, scale, latest = car.distance + shift + 0.5, _scale(road), visited[-3 if spun else -2 :]
    place = road.point(along, _across(road, track, car.distance, car.spot))
    route = _route(road, track, latest, shift, shown)
    spaces = sum(abs(end[0] - start[0]) for start, end in pairwise(latest))
    motion = f"--route:path('{route}');--time:{min(1.1, 0.35 + 0.05 * spaces):.2f}s" if route else None
    here, facing = f"translate({place.real:.1f} {place.imag:.1f})", degrees(phase(road.centre(along)[1]))
    body = tag("g", pieces.car_body(car.seat), class_="spins" if spun else None)
    roundel = pieces.roundel(car.seat, radius=ROUNDEL)
    return tag(
        "g",
        tag("title", scene.names[car.seat]),
        tag(
            "g",
            tag("g", body, transform=f"scale({scale:.2f})"),
            transform=f"{here} rotate({facing:.0f})",
            class_="drives" if route else None,
        ),
        tag("g", roundel, transform=here, class_="drives level" if route else None),
        style=motion,
        data_car=car.seat,
        data_key=f"{car.seat} {latest}",
        **more,
    )


def as_piece(scene: Scene[State], car: Car) -> dict[str, Any]:
    return scene.piece("car", car.seat, f"{car.distance} {car.spot}", f"{scene.names[car.seat]}'s car")


def spots(road: Road, scene: Scene[State], distances: Iterable[int]) -> Markup:
    """Where a car can be put by hand."""
    race, drawn = scene.state.race, []
    for distance, spot in product(distances if scene.by_hand else (), (0, 1)):
        place = road.point(distance + 0.5, _across(road, race.track, distance, spot))
        words = f"Space {race.space(distance)}, {'outside' if spot else 'race line'}"
        shape = {"cx": place.real, "cy": place.imag, "r": min(road.length, road.half_width) / 2, "fill": "transparent"}
        drawn.append(tag("circle", **shape, **scene.place(f"{distance} {spot}", words, "car")))
    return tag("g", drawn)
