"""The road round the viewer's car, straightened and enlarged."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache

from rulebook.heat.model.components import Parts
from rulebook.heat.model.race import Race
from rulebook.heat.model.state import State
from rulebook.heat.study.odds import Outcome, PlayOdds
from rulebook_widgets.heat.board import pieces, traffic
from rulebook_widgets.heat.board.pieces import CREAM, FAINT, GOLD, ICE, INK, ORANGE, box, left
from rulebook_widgets.heat.board.road import (
    CORNER,
    GRASS,
    LEGEND,
    Straight,
    corner_lines,
    label,
    lane,
    limit_sign,
    sector_kind,
    surface,
)
from rulebook_widgets.heat.board.wording import percent, token_mark, weather_effect
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, join, tag, text

WIDTH, HEIGHT = 880, 132
MARGIN, MIDDLE, HALF_WIDTH = 62, 59, 26
USUAL, WIDEST = 18, 21
"""Spaces shown: as a rule, and when that takes in more cars."""


def window(scene: Scene[State], odds: PlayOdds | None) -> range:
    """The distances shown: all of the car's own move, then as many other cars as fit."""
    state = scene.state
    racing = traffic.in_sight(scene)
    own = state.cars[scene.me]
    car = own if own in racing else max(racing, key=lambda car: car.distance, default=own)
    needed = [distance for distance, _ in traffic.stops(scene, car)]
    if state.is_mid_turn and car is state.mover:
        needed.append(state.turn.start)
    needed += [car.distance + outcome.speed for outcome in (odds.outcomes if odds else ())]
    needed += [car.distance + _length(state, move.args) for move in scene.moves if move.verb == "slipstream"]
    first, last = min(needed) - 1, max(needed) + 2
    others = [distance for other in racing for distance, _ in traffic.stops(scene, other)]
    picking = state.phase in ("shift", "play") and not any("end" in event.facts for event in scene.events)
    last = max(last, car.distance + (12 if picking else 4))
    for distance in sorted(others, key=lambda distance: abs(distance - car.distance)):
        if max(last, distance + 1) - min(first, distance - 1) < WIDEST:
            first, last = min(first, distance - 1), max(last, distance + 1)
    first -= state.race.track.to_corner(first - 1) == 0  # a sign at the very edge would cover the labels
    return range(first, max(last + 1, first + USUAL))


def _length(state: State, args: tuple[int, ...]) -> int:
    return args[0] if args else state.parts.slipstream


def _road(shown: range) -> Straight:
    length = (WIDTH - MARGIN - 6) / len(shown)
    return Straight(complex(MARGIN - shown.start * length, MIDDLE), length, HALF_WIDTH)


def closeup(scene: Scene[State], odds: PlayOdds | None) -> Markup:
    state, shown = scene.state, window(scene, odds)
    road, race = _road(shown), state.race
    cars = []
    for car in traffic.in_sight(scene):
        lapped = shown.start + (car.distance - shown.start) % race.track.spaces
        if lapped in shown:
            shift = 0 if car.distance in shown else lapped - car.distance
            cars.append(traffic.car_on(road, scene, car, shift, (shown.start, shown.stop)))
    corners = (
        scene.part("corner", halo(road.point(n).real - 17, 5, 34, 84))
        for n in shown
        if any(corner.line == race.space(n) for corner in race.track.corners)
    )
    return scene.part(
        "close-up",
        tag("g", _markings(race, state.parts, shown)),
        halo(3, 3, WIDTH - 6, HEIGHT - 6),
        tag("g", corners),
        scene.part("race line", halo(MARGIN - 2, MIDDLE - HALF_WIDTH - 4, WIDTH - MARGIN - 4, 2 * HALF_WIDTH + 8)),
        tag("g", _landings(scene, road, odds) if odds else _captions(state, road, shown)),
        traffic.layered(cars),
        tag("g", _slipstreams(scene, road)),
    )


@lru_cache(maxsize=64)
def _markings(race: Race, parts: Parts, shown: range) -> Markup:
    road, track = _road(shown), race.track
    lines = {n: index for n in shown for index, corner in enumerate(track.corners) if corner.line == race.space(n)}
    drawn = [
        box(0, 0, WIDTH, HEIGHT, GRASS, 12),
        surface(road, race, shown),
        left(5, 17, "to corner", 12, "#d5e8d4", **pieces.squeezed("to corner", 12, 50)),
        left(6, 99, "space", 12, "#b5cbb7"),
        tag("path", d="M14 55h20v-7l14 11-14 11v-7h-20z", fill="#6f9c78"),
    ]
    for n in shown:
        x = road.point(n + 0.5).real
        nudge = max(0, 28 - road.length / 2) * ((n in lines) - (n + 1 in lines))
        if n not in lines or road.length > 38:  # in a long view, the sign takes this number's room
            drawn.append(text(x + nudge, 17, track.to_corner(n), 14, CREAM, font_weight=700))
        drawn.append(text(x, 99, race.space(n), 12, "#b5cbb7"))
    for n, index in lines.items():
        x = road.point(n).real
        drawn.append(limit_sign(complex(x, 18), race.limits[index], 14))
        drawn += [pieces.camera(x, 99)] * (index in race.press)
    return join(drawn)


def _captions(state: State, road: Straight, shown: range) -> list[Markup]:
    """Under the road: what each line and sector is."""
    race, parts = state.race, state.parts
    found: dict[int, tuple[str, str]] = {}
    for n in reversed(shown):
        space, index = race.space(n), race.track.sector(n)
        begins = race.track.corners[index].line == space
        token = parts.road_tokens[race.road[index]] if index < len(race.road) else None
        mark = token_mark(token, race.weather) if token else ""
        if token and token.weather:
            mark += f": {weather_effect(parts.weather[race.weather])}"
        if any(corner.legend_line == space for corner in race.track.corners):
            found[n] = "legend line" if state.modes.legends else "Legends only", LEGEND
        if n == shown.start and sector_kind(race, n):
            found[n] = f"{mark} →", ICE
        if begins:
            found[n] = f"corner {index + 1}" + f" · {mark}" * bool(mark) + " →" * bool(sector_kind(race, n)), CORNER
        if space == 0:
            found[n] = "FINISH" if n == race.finish else "start" if n == 0 else "lap line", CREAM
    drawn, free = [], 0.0
    for n, (words, colour) in sorted(found.items()):
        x = max(free, min(road.point(n).real - 24, WIDTH - 7 * len(words) - 4))
        free = x + 7 * len(words) + 10
        if free < WIDTH + 10:
            drawn.append(left(x, 119, words, 13, colour))
    return drawn


def _landings(scene: Scene[State], road: Straight, odds: PlayOdds) -> list[Markup]:
    """Each space that the car may drive to, with its chance and what the turn then costs."""
    race, start = scene.state.race, scene.state.cars[scene.me].distance
    ends: dict[int, dict[Outcome, Fraction]] = defaultdict(dict)
    for outcome, chance in odds.outcomes.items():
        farthest = start + outcome.speed
        ends[farthest - race.space(farthest - outcome.reached) if outcome.spin else outcome.distance][outcome] = chance
    drawn = [left(6, 120, "chance" if len(ends) > 1 else "lands", 12, FAINT)]
    tints = []
    for distance, outcomes in ends.items():
        spins, heat = any(o.spin for o in outcomes), {o.heat for o in outcomes}
        cost = "spin" if spins else f"{min(heat)}{'+' * (len(heat) > 1)} heat" if max(heat) else "free"
        colour = "#ff6b6b" if spins else ORANGE if max(heat) else GOLD
        x, chance = road.point(distance).real, sum(outcomes.values(), Fraction(0))
        middle = road.point(distance + 0.5, lane(race.track, distance, 1))
        tints.append(box(x + 1, MIDDLE - HALF_WIDTH, road.length - 2, 2 * HALF_WIDTH, colour, 3, fill_opacity=0.85))
        drawn += [
            label(middle, cost, 12, INK, font_weight=700, **pieces.squeezed(cost, 13, road.length - 9)),
            box(x + 1, 110, road.length - 2, 19, colour, 5),
            text(middle.real, 120, percent(chance) if chance < 1 else "here", 12, INK, font_weight=700),
        ]
    return [*tints, corner_lines(road, race, range(min(ends), max(ends) + 2), 1), *drawn]


def _slipstreams(scene: Scene[State], road: Straight) -> list[Markup]:
    drawn = []
    for move in (move for move in scene.moves if move.verb == "slipstream"):
        length = _length(scene.state, move.args)
        x = road.point(scene.state.cars[scene.me].distance + length).real
        area = (x + 4, MIDDLE - HALF_WIDTH + 3, road.length - 8, 2 * HALF_WIDTH - 6)
        words = text(x + road.length / 2, MIDDLE, f"+{length}", 16, GOLD, font_weight=800)
        drawn.append(scene.plays(move, f"Slipstream {length} to here", halo(*area, 2), box(*area, "#0004", 2), words))
    return drawn
