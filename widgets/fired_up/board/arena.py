"""The arena: who faces whom, with locks and the speed order."""

from __future__ import annotations

from functools import cache, lru_cache
from math import atan2, cos, degrees, dist, radians, sin
from typing import Any, NamedTuple

from rulebook.fired_up.model.state import Fighter, State
from rulebook_widgets.fired_up.board import clicks
from rulebook_widgets.fired_up.board.changes import as_it_was
from rulebook_widgets.fired_up.board.pieces import (
    EDGE,
    FAINT,
    GOLD,
    HURT,
    NIGHT,
    WHITE,
    bold,
    disc,
    fighter_colour,
    fighter_names,
    fitted,
    icon,
    plate,
    words,
)
from rulebook_widgets.playing.motion import anchor, moves
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

Point = tuple[float, float]


class Ring(NamedTuple):
    width: float
    height: float
    top: float
    """The room above the floor, for the speed order."""
    radius: float
    """Of a figure."""
    spaces: tuple[Point, ...]
    """Clockwise, which is to the left of a fighter who looks inward."""


FULL = Ring(316, 192, 16, 23, ((48, 122), (100, 48), (216, 48), (268, 122), (158, 164)))
SMALL = Ring(178, 116, 0, 14, ((22, 72), (52, 20), (126, 20), (156, 72), (89, 99)))
BADGE_ANGLES = ((185, 222), (168, 204), (12, 336), (355, 318), (168, 12))
"""Where each space's speed token and sprint die lie: on the outer side, clear of the arrows."""
FIGURE = "M-5-13a5 5 0 1 0 10 0a5 5 0 1 0-10 0M-7-7H7L13-3 15-12 19-11 16 3 7 0 6 5H-6L-7 0-16 3-19-11-15-12-13-3z"
LUNGE = 0.06
"""How much of the way to its target an attacker steps."""


@cache
def _floor(ring: Ring) -> Markup:
    x, y, ry = ring.width / 2, (ring.height + ring.top) / 2, (ring.height - ring.top) / 2
    ovals = ((1, "#1b1e42", "#5b3fb0"), (11, "#1f2450", "#2e8fb5"), (0.65 * ry, "#242a5e", "#39407c"))
    crowd = {"fill": "none", "stroke": "#8d6fe0", "stroke_width": 4, "stroke_dasharray": "0 9"}
    return join(
        (tag("ellipse", cx=x, cy=y, rx=x - by, ry=ry - by, fill=fill, stroke=rim) for by, fill, rim in ovals),
        tag("ellipse", cx=x, cy=y, rx=x - 6, ry=ry - 6, stroke_linecap="round", **crowd),
        (disc(*space, ring.radius, "none", stroke=EDGE, stroke_dasharray="4 4") for space in ring.spaces),
    )


def _towards(start: Point, end: Point, along: float, aside: float = 0) -> Point:
    (x, y), length = start, dist(start, end)
    right, down = (end[0] - x) / length, (end[1] - y) / length
    return round(x + right * along - down * aside, 1), round(y + down * along + right * aside, 1)


@lru_cache(maxsize=512)
def _arrow(ring: Ring, start: Point, end: Point, colour: str, width: float, dashed: bool, key: str = "") -> Markup:
    """It keeps to one side, so that two fighters face to face have an arrow each. Its origin is its tip."""
    angle, length = degrees(atan2(end[1] - start[1], end[0] - start[0])), dist(start, end) - 2 * ring.radius
    head, tip = ring.radius * 0.6, _towards(start, end, length + ring.radius - 2, ring.radius / 3)
    dashes = "4 4" if dashed else None
    return tag(
        "g",
        tag("path", d=f"M{-length:.1f} 0H{2 - head:.1f}", stroke=colour, stroke_width=width, stroke_dasharray=dashes),
        tag("path", d=f"M0 0l{-head:.1f} {-head / 2:.1f}v{head:.1f}z", fill=colour),
        transform=f"{at(*tip)} rotate({angle:.1f})",
        **(moves(key) if key else {}),
    )


def _token(ring: Ring, name: str, place: Point, new: bool, key: str, face: str) -> Markup:
    """What a spent die leaves behind, so it flies from where that die lay."""
    size = 9 if ring is FULL else 7
    rim = disc(0, 0, size, GOLD, stroke=WHITE if new else NIGHT, stroke_width=2.5 if new else 1)
    return tag("g", rim, icon(name, 0, 0, size / 15, NIGHT), transform=at(*place), **moves(key, f"die {face}"))


def _badge_place(ring: Ring, figure: Point, bearing: float) -> Point:
    angle, far = radians(bearing), ring.radius * 1.45
    return round(figure[0] + far * cos(angle), 1), round(figure[1] + far * sin(angle), 1)


@lru_cache(maxsize=128)
def _body(ring: Ring, name: str, colour: str, fallen: bool) -> Markup:
    radius, ink, fill = ring.radius, HURT if fallen else NIGHT, NIGHT if fallen else colour
    base = (
        halo(-radius, -radius, 2 * radius, 2 * radius, radius),
        disc(0, 0, radius, fill, stroke=EDGE if fallen else WHITE),
    )
    if ring is SMALL:
        return join(base, fitted(0, 0, "✕" if fallen else name[:3], 25, 11, ink))
    return join(
        base,
        bold(0, -8, "✕", 16, ink) if fallen else tag("path", d=FIGURE, fill=ink, transform=at(0, -2, 0.85)),
        plate(-25, 4, 50, 15, NIGHT, 7, stroke=EDGE if fallen else colour),
        fitted(0, 11.5, name, 45, 11, HURT if fallen else WHITE),
    )


def takes_a_turn(scene: Scene[State], name: str, *kinds: str) -> dict[str, Any]:
    """For the editor: any other fighter can be turned to face this one."""
    return scene.place(name, name, *kinds, *(f"target {other}" for other in scene.state.fighters if other != name))


def _figure(scene: Scene[State], ring: Ring, fighter: Fighter, place: Point) -> Markup:
    state, name = scene.state, fighter.name
    drawn = _body(ring, fighter_names(state)[name], fighter_colour(name, state.parts), fighter.fallen)
    more: dict[str, Any] = {"transform": at(*place), **moves(f"fighter {name}"), **anchor(name)}
    if ring is FULL and (move := clicks.turn_towards(scene, name)):
        return scene.plays(move, clicks.label(scene, move), drawn, **more)
    if ring is FULL and clicks.aim(scene)[0] == "target":
        lit, chosen = clicks.can(scene, "rotate unlock", name), name in scene.picked
        return scene.picks(("target", name), f"Turn {name}", drawn, lit=lit, chosen=chosen, **more)
    return tag("g", tag("title", name), drawn, **more, **takes_a_turn(scene, name))


def _facing(scene: Scene[State], ring: Ring, fighter: Fighter, places: dict[str, Point], attacks: bool) -> Markup:
    state, name = scene.state, fighter.name
    was = as_it_was(scene, name)
    start, end = places[name], places[fighter.facing]
    colour, width = (WHITE, ring.radius / 3.5) if attacks else (fighter_colour(name, state.parts), ring.radius / 6)
    turned = was.facing not in (fighter.facing, name) and was.facing in places
    arrow = _arrow(ring, start, end, colour, width, state.fighters[fighter.facing].fallen, f"arrow {name}")
    lock = _towards(start, end, dist(start, end) * 0.42, ring.radius / 3)
    handle = scene.by_hand and [disc(*lock, 12, "transparent"), disc(*lock, 5, NIGHT, stroke=colour, stroke_width=3)]
    return join(
        turned and _arrow(ring, start, places[was.facing], "#6b72ad", 2, True),
        tag("g", arrow, handle, **scene.piece(f"target {name}", "", fighter.facing, f"{name}'s arrow")),
        fighter.locked and _token(ring, "lock", lock, not was.locked, f"lock {name}", "target"),
    )


def _badges(scene: Scene[State], ring: Ring, name: str, rank: int, figure: Point) -> Markup:
    token, bolt = (_badge_place(ring, figure, angle) for angle in BADGE_ANGLES[list(scene.state.fighters).index(name)])
    return join(
        ring is FULL
        and tag(
            "g",
            disc(0, 0, 9, NIGHT, stroke=WHITE),
            bold(0, 0, str(rank), 12),
            transform=at(*token),
            **moves(f"speed {rank}"),
        ),
        scene.state.fighters[name].hastened
        and _token(ring, "sprint", bolt, not as_it_was(scene, name).hastened, f"bolt {name}", "sprint"),
    )


def _speed_order(scene: Scene[State], ring: Ring) -> Markup:
    names = fighter_names(scene.state)
    order = " > ".join(names[name] for name in scene.state.speed_order)
    line = order and words(ring.width / 2, 7, f"Speed: {order}" if len(order) < 44 else order, 11, FAINT)
    return scene.part("speed", halo(3, 2, ring.width - 6, 10, 4), line)


def draw_arena(scene: Scene[State], ring: Ring, x: float, y: float) -> Markup:
    state = scene.state
    places = dict(zip(state.fighters, ring.spaces, strict=False))
    stands, attacker = dict(places), None
    if state.position_step in ("dice", "fight", "injuries"):
        attacker = state.duel[0].name
        start, end = places[attacker], places[state.duel[1].name]
        stands[attacker] = _towards(start, end, LUNGE * dist(start, end))
    return scene.part(
        "arena",
        halo(2, 2, ring.width - 4, ring.height - 4),
        _floor(ring),
        ring is FULL and _speed_order(scene, ring),
        (_facing(scene, ring, state.fighters[name], places, name == attacker) for name in state.speed_order),
        (_figure(scene, ring, fighter, stands[name]) for name, fighter in state.fighters.items()),
        (_badges(scene, ring, name, rank, stands[name]) for rank, name in enumerate(state.speed_order, 1)),
        transform=at(x, y),
        data_focus=bool(scene.moves and not scene.picked),
    )
