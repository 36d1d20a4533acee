"""The arena: the graph of who faces whom, with locks and the speed order."""

from __future__ import annotations

from functools import cache
from math import atan2, degrees, dist

from rulebook import fired_up
from rulebook.fired_up.model.state import State
from rulebook_widgets.fired_up.board import clicks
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
    icon,
    words,
)
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text

Point = tuple[float, float]
WIDTH, HEIGHT, RADIUS = 368, 264, 27
SPACES: tuple[Point, ...] = ((52, 164), (108, 60), (260, 60), (316, 164), (184, 226))
"""Clockwise, which is to the left of a fighter who looks inward."""
BADGES: tuple[tuple[Point, Point], ...] = (
    ((-32, -8), (-29, 14)),
    ((-30, -12), (-14, -28)),
    ((30, -12), (14, -28)),
    ((32, -8), (29, 14)),
    ((-33, 15), (33, 15)),
)
"""Where each space's speed token and sprint die lie: on the outer side, clear of the arrows."""
FIGURE = "M-5-13a5 5 0 1 0 10 0a5 5 0 1 0-10 0M-7-7H7L13-3 15-12 19-11 16 3 7 0 6 5H-6L-7 0-16 3-19-11-15-12-13-3z"


@cache
def _floor() -> Markup:
    rings = ((184, 122, "#1b1e42", "#5b3fb0"), (172, 111, "#1f2450", "#2e8fb5"), (70, 44, "#242a5e", "#39407c"))
    crowd = {"fill": "none", "stroke": "#8d6fe0", "stroke_width": 4, "stroke_dasharray": "0 9"}
    return join(
        (tag("ellipse", cx=184, cy=142, rx=rx, ry=ry, fill=fill, stroke=rim) for rx, ry, fill, rim in rings),
        tag("ellipse", cx=184, cy=142, rx=178, ry=116.5, stroke_linecap="round", **crowd),
        (disc(x, y, RADIUS, "none", stroke=EDGE, stroke_dasharray="4 4") for x, y in SPACES),
    )


def _arrow(start: Point, end: Point, colour: str, width: float, dashed: bool = False, locked: bool = False) -> Markup:
    """It keeps to one side, so that two fighters face to face have an arrow each."""
    angle, tip = degrees(atan2(end[1] - start[1], end[0] - start[0])), dist(start, end) - RADIUS - 3
    dashes = "5 5" if dashed else None
    lock = locked and tag(
        "g",
        disc(0, 0, 11, GOLD, stroke=NIGHT),
        icon("lock", 0, 0, 0.7, NIGHT),
        transform=f"translate({RADIUS + 17} 8) rotate({-angle:.1f})",
    )
    return tag(
        "g",
        tag("path", d=f"M{RADIUS - 2} 8H{tip - 12:.1f}", stroke=colour, stroke_width=width, stroke_dasharray=dashes),
        tag("path", d=f"M{tip:.1f} 8l-16-8v16z", fill=colour),
        lock,
        transform=f"translate({start[0]} {start[1]}) rotate({angle:.1f})",
    )


def _figure(scene: Scene[State], name: str, place: Point, rank: int | None) -> Markup:
    fighter, colour = scene.state.fighters[name], fighter_colour(name, scene.state.parts)
    squeezed = {"textLength": 45, "lengthAdjust": "spacingAndGlyphs"} if len(name) > 5 else {}
    token, bolt = BADGES[SPACES.index(place)]
    ink = HURT if fighter.fallen else NIGHT
    drawn = join(
        halo(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS, RADIUS),
        disc(0, 0, RADIUS, NIGHT if fighter.fallen else colour, stroke=EDGE if fighter.fallen else WHITE),
        bold(0, -8, "✕", 18, ink) if fighter.fallen else tag("path", d=FIGURE, fill=ink, transform=at(0, -3, 0.85)),
        text(0, 10, name[:7], 12, ink, font_weight=700, **squeezed),
        rank and [disc(*token, 10, NIGHT, stroke=WHITE), bold(*token, str(rank), 13)],
        fighter.hastened and [disc(*bolt, 10, GOLD, stroke=NIGHT), icon("sprint", *bolt, 0.65, NIGHT)],
    )
    if move := clicks.turn_towards(scene, name):
        return scene.plays(move, clicks.label(scene, move), drawn, transform=at(*place))
    if clicks.aim(scene)[0] == "target":
        lit, chosen = clicks.can(scene, "rotate unlock", name), name in scene.picked
        return scene.picks(("target", name), f"Turn {name}", drawn, lit=lit, chosen=chosen, transform=at(*place))
    return tag("g", drawn, transform=at(*place))


def draw_arena(scene: Scene[State], x: float, y: float) -> Markup:
    state, graph = scene.state, fired_up.arena(scene.view)
    places = {name: SPACES[node["space"]] for name, node in graph.nodes.items()}
    fighting = state.duel[0].name if state.position_step in ("dice", "fight", "injuries") else None
    arrows = []
    for name, target, edge in sorted(graph.edges(data=True), key=lambda edge: edge[0] != fighting):
        was = scene.before.state.fighters.get(name) if scene.before else None
        if was and was.facing not in (target, name) and was.facing in places:
            arrows.append(_arrow(places[name], places[was.facing], EDGE, 2, dashed=True))
        colour, width = (WHITE, 8) if name == fighting else (fighter_colour(name, state.parts), 4)
        arrows.append(_arrow(places[name], places[target], colour, width, edge["skipped"], edge["locked"]))
    order = " > ".join(name[:7] for name in state.speed_order)
    return scene.part(
        "arena",
        halo(0, 0, WIDTH, HEIGHT),
        _floor(),
        scene.part("speed", halo(0, 1, WIDTH, 14, 4), order and words(184, 8, f"Fastest first: {order}", 12, FAINT)),
        arrows,
        (_figure(scene, name, places[name], node["speed_rank"]) for name, node in graph.nodes.items()),
        transform=at(x, y),
    )
