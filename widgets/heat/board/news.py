"""What has happened to each car since the viewer's last move."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.events import Event
from rulebook.heat.model.state import Car, State
from rulebook_widgets.playing.scene import Scene

Stop = tuple[int, int]
"""A distance and a spot."""


def _same_race_before(scene: Scene[State]) -> State | None:
    before = scene.before.state if scene.before else None
    return before if before and before.round and before.season.race == scene.state.season.race else None


def events_of(scene: Scene[State], car: Car) -> Sequence[Event]:
    """None once a season has gone on to its next race."""
    if scene.before and scene.before.state.season.race != scene.state.season.race:
        return ()
    return [event for event in scene.events if event.seat == car.seat]


def stops(scene: Scene[State], car: Car) -> list[Stop]:
    """Where the car has been, ending where it is."""
    moves = [event.facts for event in events_of(scene, car) if "end" in event.facts]
    if not moves or moves[-1]["end"] != car.distance:
        return [(car.distance, car.spot)]
    spot = scene.before.state.cars[car.seat].spot if scene.before else 0
    return [(moves[0]["start"], spot), *((move["end"], move["spot"]) for move in moves)]


def has_just_spun(scene: Scene[State], car: Car) -> bool:
    moves = [event for event in events_of(scene, car) if "end" in event.facts]
    return bool(moves) and moves[-1].rule == "heat.corner.spin"


def progress(scene: Scene[State], car: Car) -> str:
    """The spaces gained, as "+7", or that it spun."""
    visited = stops(scene, car)
    return "spun" if has_just_spun(scene, car) else _signed(visited[-1][0] - visited[0][0])


def engine_change(scene: Scene[State], car: Car) -> str:
    before = _same_race_before(scene)
    return _signed(car.engine - before.cars[car.seat].engine) if before else ""


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else ""
