"""The road round the viewer's car, straightened and enlarged. On a phone, a long stretch goes on in a second strip."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from rulebook.heat.model.race import Race
from rulebook.heat.model.state import Car, State
from rulebook.heat.study.odds import Outcome, PlayOdds
from rulebook_widgets.heat.board import news, pieces, traffic
from rulebook_widgets.heat.board.pieces import CREAM, GOLD, ICE, INK, ORANGE, box, fitted, left
from rulebook_widgets.heat.board.road import (
    CORNER,
    GRASS,
    LEGEND,
    Straight,
    corner_lines,
    lane,
    limit_sign,
    numerals,
    sector_kind,
    surface,
)
from rulebook_widgets.heat.board.wording import percent, token_mark, weather_effect
from rulebook_widgets.playing.regions import Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text

HEIGHT, MIDDLE, HALF_WIDTH = 101, 46, 21
COUNTS, SPACES, CAPTIONS = 11, 79, 92
"""How far down each row of words is."""
USUAL, WIDEST, ON_A_PHONE = 18, 21, 13
"""Spaces shown: as a rule, when that takes in more cars, and in each strip of a phone."""
PALE = "#c5dac7"
Landings = Mapping[int, Mapping[Outcome, Fraction]]


class Strip(NamedTuple):
    shown: range
    """The distances."""
    width: float
    margin: float

    @property
    def road(self) -> Straight:
        length = (self.width - self.margin - 4) / len(self.shown)
        return Straight(complex(self.margin - self.shown.start * length, MIDDLE), length, HALF_WIDTH)


def window(scene: Scene[State], odds: PlayOdds | None) -> range:
    """The distances shown: all of the car's own move, then as many other cars as fit."""
    state = scene.state
    racing = traffic.in_sight(scene)
    own = state.cars[scene.me]
    car = own if own in racing else max(racing, key=lambda car: car.distance, default=own)
    visited = [distance for distance, _ in news.stops(scene, car) if distance > car.distance - WIDEST]
    looks_ahead = state.phase in ("shift", "play") and bool(scene.moves or len(visited) == 1)
    needed = [car.distance] if looks_ahead else visited
    if state.is_mid_turn and car is state.mover:
        needed.append(state.turn.start)
    needed += [car.distance + outcome.speed for outcome in (odds.outcomes if odds else ())]
    needed += [car.distance + _length(state, move.args) for move in scene.moves if move.verb == "slipstream"]
    first, last = min(needed) - 1, max(needed) + (1 if scene.narrow else 2)
    if looks_ahead:
        asks_about_legends = state.modes.legends and "standings" in scene.point_at
        last = max(last, car.distance + (9 if scene.narrow and not asks_about_legends else 12))
    elif not scene.narrow:
        last = max(last, car.distance + 4)
    least, most = USUAL, WIDEST
    if scene.narrow:
        least = ceil((last + 1 - first) / ON_A_PHONE) * ON_A_PHONE
        most = max(least, WIDEST) if "race line" in scene.point_at else least
    for distance in sorted((other.distance for other in racing), key=lambda distance: abs(distance - car.distance)):
        if max(last, distance + 1) - min(first, distance - 1) < most:
            first, last = min(first, distance - 1), max(last, distance + 1)
    return range(first, max(last + 1, first + least))


def _length(state: State, args: tuple[int, ...]) -> int:
    return args[0] if args else state.parts.slipstream


def closeup(scene: Scene[State], odds: PlayOdds | None, width: float) -> Piece:
    shown, landings = window(scene, odds), _landings(scene, odds) if odds else {}
    if scene.narrow:
        strips = [Strip(range(n, n + ON_A_PHONE), width, 4) for n in shown[::ON_A_PHONE]]
        height = HEIGHT * len(strips) + 14
        key = [text(width / 2, height - 8, "Above: the count to the corner. Below: the space.", 11, PALE)]
    else:
        strips, height = [Strip(shown, width, 58)], HEIGHT
        key = [
            fitted(4, COUNTS, "to corner", 46, 11, CREAM),
            tag("path", d="M14 42h16v-6l13 10-13 10v-6h-16z", fill="#6f9c78"),
            left(4, SPACES, "cost" if landings else "space", 11, PALE),
            left(4, CAPTIONS, "" if not landings else "chance" if len(landings) > 1 else "lands", 11, PALE),
        ]
    whole = range(shown.start, strips[-1].shown.stop)
    drawn = (
        tag("g", _strip(scene, strip, whole, landings), transform=at(0, HEIGHT * n)) for n, strip in enumerate(strips)
    )
    ground = box(0, 0, width, height, GRASS, 10), halo(4, 4, width - 8, height - 8)
    return Piece(width, height, scene.part("close-up", ground, key, drawn, data_focus=True))


def _strip(scene: Scene[State], strip: Strip, whole: range, landings: Landings) -> Markup:
    state, road, shown = scene.state, strip.road, strip.shown
    race, marks, cars = state.race, [], []
    for car in traffic.in_sight(scene):
        lapped = whole.start + (car.distance - whole.start) % race.track.spaces
        shift = lapped - car.distance if car.distance not in whole and lapped in whole else 0
        marks.append(traffic.tyre_marks(road, scene, car, shift, shown))
        if car.distance + shift in shown:
            drawn = traffic.car_on(road, scene, car, shift, shown)
            cars.append(_with_handle(scene, road, car, shift, drawn) if scene.by_hand else drawn)
    here = {distance: outcomes for distance, outcomes in landings.items() if distance in shown}
    spaces = [(complex(road.point(n + 0.5).real, SPACES), race.space(n)) for n in shown if n not in here]
    return join(
        tag("g", _markings(race, strip)),
        numerals(spaces[:: ceil(16 / road.length)], 11, PALE),
        tag("g", (_corner(scene, road.point(n).real, index) for n, index in _lines(race, shown).items())),
        scene.part(
            "race line", halo(strip.margin + 1, MIDDLE - HALF_WIDTH, len(shown) * road.length - 2, 2 * HALF_WIDTH)
        ),
        tag("g", _prices(race, road, here) if landings else _captions(state, strip)),
        traffic.spots(road, scene, shown),
        tag("g", marks),
        tag("g", _slipstreams(scene, strip)),
        tag(
            "g",
            cars,
            data_may_overlap=not all(car.on_track for car in traffic.in_sight(scene)),
            pointer_events=None if scene.by_hand else "none",
        ),
    )


def _corner(scene: Scene[State], x: float, index: int) -> Markup:
    """A lesson points at whichever corner is in sight, and a reason at one by its number."""
    outline = halo(x - 9, 25, 18, 42, 2)
    return join(scene.part("corner", outline), scene.part(f"corner {index + 1}", outline))


def _with_handle(scene: Scene[State], road: Straight, car: Car, shift: int, drawn: Markup) -> Markup:
    """A car to pick up by hand. On a phone its handle reaches out over the verge, to be big enough for a finger."""
    place = road.point(car.distance + shift + 0.5, lane(scene.state.race.track, car.distance, car.spot))
    handle = box(place.real - 20, MIDDLE - 40 * (place.imag < MIDDLE), 40, 40, "transparent")
    return tag("g", scene.narrow and handle, drawn, **traffic.as_piece(scene, car))


def _lines(race: Race, shown: range) -> dict[int, int]:
    """Each corner line's distance, with its corner's index."""
    return {n: index for n in shown for index, corner in enumerate(race.track.corners) if corner.line == race.space(n)}


@lru_cache(maxsize=64)
def _markings(race: Race, strip: Strip) -> Markup:
    road, shown, lines = strip.road, strip.shown, _lines(race, strip.shown)
    signs = {n: max(road.point(n).real, strip.margin + 8) for n in lines}
    counts = []
    for n in shown[:: ceil(18 / road.length)]:
        count = race.track.to_corner(n)
        clear = 13 + 3.8 * len(str(count))
        nudge = max(0, clear - road.length / 2) * ((n in lines) - (n + 1 in lines))
        x = road.point(n + 0.5).real + nudge
        if abs(nudge) < road.length - 18 and all(abs(x - sign) > clear - 1 for sign in signs.values()):
            counts.append((complex(x, COUNTS), count))  # or else the sign takes this number's room
    return join(
        surface(road, race, shown),
        numerals(counts, 12, CREAM, font_weight=700),
        (limit_sign(complex(signs[n], 13), race.limits[index], 11) for n, index in lines.items()),
        (pieces.camera(signs[n], MIDDLE + HALF_WIDTH) for n, index in lines.items() if index in race.press),
    )


def _captions(state: State, strip: Strip) -> list[Markup]:
    """Under the road: what each line and sector is."""
    race, parts, shown = state.race, state.parts, strip.shown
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
    drawn, free, road = [], strip.margin, strip.road
    for n, (words, colour) in sorted(found.items()):
        width = 6.2 * len(words)
        x = max(free, min(road.point(n).real - 24, strip.width - width - 4))
        if x + width <= strip.width:
            drawn.append(left(x, CAPTIONS, words, 11, colour))
            free = x + width + 8
    return drawn


def _landings(scene: Scene[State], odds: PlayOdds) -> Landings:
    """Each space that the car may drive to, with the ways in which it may get there."""
    race, start = scene.state.race, scene.state.cars[scene.me].distance
    ends: dict[int, dict[Outcome, Fraction]] = defaultdict(dict)
    for outcome, chance in odds.outcomes.items():
        farthest = start + outcome.speed
        ends[farthest - race.space(farthest - outcome.reached) if outcome.spin else outcome.distance][outcome] = chance
    return dict(ends)


def _prices(race: Race, road: Straight, landings: Landings) -> list[Markup]:
    """Light each landing, and give its chance and what the turn then costs."""
    tints, drawn = [], []
    for distance, outcomes in landings.items():
        spins, heat = any(o.spin for o in outcomes), {o.heat for o in outcomes}
        cost = "spin" if spins else f"{min(heat)}{'+' * (len(heat) > 1)} heat" if max(heat) else "free"
        colour = "#ff6b6b" if spins else ORANGE if max(heat) else GOLD
        x, chance = road.point(distance).real, sum(outcomes.values(), Fraction(0))
        middle = road.point(distance + 0.5, lane(race.track, distance, 1))
        tints.append(box(x + 1, MIDDLE - HALF_WIDTH, road.length - 2, 2 * HALF_WIDTH, colour, 3, fill_opacity=0.85))
        drawn.append(numerals([(middle, race.space(distance))], 11, INK, data_may_overlap=True))
        drawn.append(box(x + 0.5, SPACES - 7, road.length - 1, 27, colour, 4))
        for y, words in ((SPACES, cost), (CAPTIONS, percent(chance) if chance < 1 else "here")):
            drawn.append(fitted(middle.real, y, words, road.length - 3, 11, INK, text_anchor="middle"))
    lit = range(min(landings), max(landings) + 2) if landings else range(0)
    return [*tints, corner_lines(road, race, lit, 1), *drawn]


def _slipstreams(scene: Scene[State], strip: Strip) -> list[Markup]:
    drawn, road = [], strip.road
    for move in (move for move in scene.moves if move.verb == "slipstream"):
        length = _length(scene.state, move.args)
        if (distance := scene.state.cars[scene.me].distance + length) in strip.shown:
            x = road.point(distance + 0.5).real
            area = (x - road.length / 2 + 4, MIDDLE - HALF_WIDTH + 3, road.length - 8, 2 * HALF_WIDTH - 6)
            finger = box(x - 20.5, MIDDLE - HALF_WIDTH, 41, 2 * HALF_WIDTH, "transparent")
            outside = road.point(distance, 0.9 * lane(scene.state.race.track, distance, 1))  # the last spot to fill
            words = text(x, outside.imag, f"+{length}", 12, GOLD, font_weight=800, data_may_overlap=True)
            drawn.append(
                scene.plays(move, f"Slipstream {length} to here", finger, halo(*area, 2), box(*area, "#0008", 2), words)
            )
    return drawn
