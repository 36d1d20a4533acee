"""The cars on a road, and the routes by which they have just come."""

from __future__ import annotations

from cmath import phase
from itertools import pairwise
from math import degrees

from rulebook.heat.model.state import Car, State
from rulebook_widgets.heat.board import pieces
from rulebook_widgets.heat.board.road import Road, lane, path, stroke
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.markup import Markup, join, tag

Stop = tuple[int, int]
"""A distance and a spot."""


def stops(scene: Scene[State], car: Car) -> list[Stop]:
    """Where the car has been in the latest events, ending where it is."""
    moves = [event.facts for event in scene.events if event.seat == car.seat and "end" in event.facts]
    if not moves or moves[-1]["end"] != car.distance:
        return [(car.distance, car.spot)]
    spot = scene.before.state.cars[car.seat].spot if scene.before else 0
    return [(moves[0]["start"], spot), *((move["end"], move["spot"]) for move in moves)]


def in_sight(scene: Scene[State]) -> list[Car]:
    """The cars on the track, and any that have only just left it."""
    finished = {event.seat for event in scene.events if event.rule == "heat.finish.hall"}
    finished &= set(scene.state.hall)  # nobody has finished once a season's next race has begun
    return [car for car in scene.state.cars if car.on_track or car.seat in finished or len(stops(scene, car)) > 1]


def _route(road: Road, state: State, visited: list[Stop], shift: int, reach: tuple[float, float]) -> list[complex]:
    track, points = state.race.track, []
    for (start, old), (end, new) in pairwise(visited):
        steps = max(1, 2 * abs(end - start))
        for step in range(steps + 1):
            along = start + (end - start) * step / steps + 0.5 + shift
            turned = min(1, step / 3, step / steps * 2)
            across = lane(track, start, old) * (1 - turned) + lane(track, end, new) * turned
            points.append(road.point(min(max(along, reach[0]), reach[1]), across))
    return points


def car_on(
    road: Road, scene: Scene[State], car: Car, shift: int = 0, reach: tuple[float, float] = (-1e9, 1e9)
) -> tuple[Markup, Markup]:
    """A car's tyre marks and the car. `shift` moves it by whole laps, and `reach` is the road in the picture."""
    state, visited = scene.state, stops(scene, car)
    along = car.distance + shift + 0.5
    place = road.point(along, lane(state.race.track, car.distance, car.spot))
    scale = max(0.5, min(road.length / 38, road.half_width / 20))
    route = path(_route(road, state, visited, shift, reach)) if len(set(visited)) > 1 else ""
    spun = any(event.rule == "heat.corner.spin" and event.seat == car.seat for event in scene.events)
    spaces = sum(abs(end[0] - start[0]) for start, end in pairwise(visited))
    motion = f"--route:path('{route}');--time:{min(1.1, 0.35 + 0.05 * spaces):.2f}s" if route else None
    here, facing = f"translate({place.real:.1f} {place.imag:.1f})", degrees(phase(road.centre(along)[1]))
    body = tag(
        "g", tag("g", pieces.car_body(car.seat), class_="spins" if spun else None), transform=f"scale({scale:.2f})"
    )
    drawn = tag(
        "g",
        tag("title", scene.names[car.seat]),
        tag("g", body, transform=f"{here} rotate({facing:.0f})", class_=route and "drives"),
        tag(
            "g", pieces.roundel(car.seat, radius=max(6.2, 6.5 * scale)), transform=here, class_=route and "drives level"
        ),
        style=motion,
        data_car=car.seat,
        data_key=f"{car.seat} {visited}",
    )
    marks = stroke([route], pieces.PAINTS[car.seat], 3 * scale, stroke_dasharray="1 6", stroke_linecap="round")
    return marks if route else tag("g"), drawn


def layered(cars: list[tuple[Markup, Markup]]) -> Markup:
    return join(tag("g", (marks for marks, _ in cars)), tag("g", (car for _, car in cars)))
