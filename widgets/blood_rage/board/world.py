"""The map: a ring of provinces round Yggdrasil, with the fjords between them."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from math import atan2, cos, degrees, hypot, radians, sin

from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.components import OUTER, Parts
from rulebook.blood_rage.model.figures import strength_of
from rulebook.blood_rage.model.state import State
from rulebook_widgets.blood_rage.board import clicks, pieces
from rulebook_widgets.blood_rage.board.pieces import CREAM, EMBER, FAINT, INK
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text

WIDTH, HEIGHT = 584, 496
STRETCH, TREE, COAST, PITCH = 1.16, 82, 237, 36
SPAN = 360 / OUTER
REGION_COLOURS = (("#6e5c28", "#c9ab52"), ("#2f5474", "#78aedb"), ("#55565f", "#b9bac6"), ("#5d3a5e", "#c48cc6"))
Point = tuple[float, float]


def _point(angle: float, radius: float) -> Point:
    return WIDTH / 2 + STRETCH * radius * cos(radians(angle)), HEIGHT / 2 + radius * sin(radians(angle))


def _angle(parts: Parts, province: str) -> float:
    """Of a province's middle. This start puts the fjords in the corners."""
    return SPAN * (parts.outer.index(province) - 2.5)


def _coast(angle: float) -> float:
    squared: float = (abs(cos(radians(angle))) ** 3 + abs(sin(radians(angle))) ** 3) ** (-1 / 3)
    return COAST * squared + 3 * sin(radians(angle * 23)) + 2 * sin(radians(angle * 41))


def centre(parts: Parts, place: str) -> Point:
    if place == YGGDRASIL:
        return WIDTH / 2, HEIGHT / 2
    if place in parts.fjords:
        angle = _angle(parts, place.split("-")[0]) + SPAN / 2
        return _point(angle, 268 if angle % 90 else 205)
    angle = _angle(parts, place)
    return _point(angle, 193 if _at_side(angle) else 186)


def _at_side(angle: float) -> bool:
    return abs(cos(radians(angle))) > abs(sin(radians(angle)))


def _token_spot(angle: float) -> str:
    """At the sides, it leans towards the level border to keep clear of the name."""
    level = 180 * round(angle / 180)
    return at(*_point(level + 0.42 * (angle - level) if _at_side(angle) else angle, 114))


def region_colours(parts: Parts, province: str) -> tuple[str, str]:
    """A fill and an edge."""
    if province == YGGDRASIL:
        return "#24573a", "#6fbf8a"
    return REGION_COLOURS[list(dict.fromkeys(parts.regions.values())).index(parts.regions[province]) % 4]


def _outline(middle: float) -> str:
    def edge(radius: float, side: int) -> float:
        return middle + side * (SPAN / 2 - degrees(2.5 / radius))

    start, end = edge(COAST, -1), edge(COAST, 1)
    rim = [_point(angle, _coast(angle)) for angle in (start + (end - start) * n / 18 for n in range(19))]
    start, end = edge(TREE, 1), edge(TREE, -1)
    hub = [_point(start + (end - start) * n / 6, TREE + 5) for n in range(7)]
    return "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in rim + hub) + "z"


def _spots(count: int, x: float, y: float, columns: int = 3, rows: int = 2) -> list[str]:
    """Transforms for `count` figures in centred rows round a point, shrunk if they would not fit."""
    scale = 1.0
    while count > int(columns / scale) * int(rows / scale):
        scale -= 0.05
    needed = max(1, -(-count // int(columns / scale)))
    across = max(1, -(-count // needed))
    spots = []
    for n in range(count):
        row, column = divmod(n, across)
        in_row = min(across, count - row * across)
        step = PITCH * scale
        spots.append(at(x + step * (column - (in_row - 1) / 2), y + (step - 2) * (row - (needed - 1) / 2), scale))
    return spots


def _villages(parts: Parts, province: str) -> list[str]:
    x, y = centre(parts, province)
    return _spots(parts.villages[province], x, y + 19)


@lru_cache(maxsize=256)
def _land(parts: Parts, province: str, fate: str) -> Markup:
    """`fate` is "ruin", "doom" or nothing."""
    (x, y), shape = centre(parts, province), _outline(_angle(parts, province))
    fill, edge = ("#1c1719", "#4a3530") if fate == "ruin" else region_colours(parts, province)
    ground = join(
        tag("path", d=shape, fill=fill, stroke=EMBER if fate == "doom" else edge, stroke_width=1.5),
        tag("path", d=shape, class_="halo"),
    )
    if fate == "ruin":
        cracks = "M-44 30-22 22-12 34 8 24 20 36 44 26M-12 34-16 46M8 24 12 16M-40-34-20-26-4-38 14-28 38-36"
        return join(
            ground,
            tag("path", d=cracks, fill="none", stroke="#8a3416", stroke_width=2, transform=at(x, y)),
            text(x, y - 12, province, 14, "#a8958e"),
            text(x, y + 6, "destroyed", 12, "#a8958e", font_style="italic"),
        )
    region = parts.regions[province][:12]
    return join(
        ground,
        text(x, y - 42, province[:12], 14, CREAM, font_weight=700),
        [
            tag("rect", x=x - 60, y=y - 33, width=120, height=16, rx=8, fill=EMBER),
            text(x, y - 25, [tag("tspan", "DOOM ", font_weight=700), region], 12, INK),
        ]
        if fate == "doom"
        else text(x, y - 25, region, 12, "#e4e0d4"),
        (
            tag("circle", r=14, fill="#0004", stroke=edge, stroke_dasharray="3 2", transform=spot)
            for spot in _villages(parts, province)
        ),
    )


@lru_cache(maxsize=1)
def _tree() -> Markup:
    shape = {"cx": WIDTH / 2, "cy": HEIGHT / 2, "rx": TREE * STRETCH, "ry": TREE}
    boughs = "M0 62V-8M0 24Q-8 0-44-10M0 24Q8 0 44-10M0 4Q-6-14-24-30M0 4Q6-14 24-30M0 50Q-8 64-30 66M0 50Q8 64 30 66"
    return join(
        tag("ellipse", fill="#24573a", stroke="#6fbf8a", stroke_width=1.5, **shape),
        tag("ellipse", class_="halo", **shape),
        tag("path", d=boughs, fill="none", stroke="#37734f", stroke_width=7, stroke_linecap="round",
            transform=at(WIDTH / 2, HEIGHT / 2)),
        text(WIDTH / 2, HEIGHT / 2 - 64, YGGDRASIL, 14, CREAM, font_weight=700),
    )  # fmt: skip


def _army(scene: Scene[State], place: str) -> list[tuple[int, str]]:
    return [(seat, figure) for seat, clan in enumerate(scene.state.clans) for figure in clan.figures.get(place, ())]


def _figures(scene: Scene[State], place: str, army: list[tuple[tuple[int, str], int]], spots: list[str]) -> Markup:
    state, drawn = scene.state, []
    arrived = Counter((e.seat, e.facts.get("figure")) for e in scene.events if e.facts.get("to") == place)
    for ((seat, figure), count), spot in zip(army, spots, strict=False):
        face = pieces.figure(seat, figure, shown_strength(state, seat, figure, place), count, arrived[seat, figure] > 0)
        arrived[seat, figure] -= 1
        drawn.append(clicks.standing(scene, seat, figure, place, face, spot))
    return join(drawn)


def shown_strength(state: State, seat: int, figure: str, place: str = "") -> int:
    card = state.parts.cards.get(figure)
    if card and card.effect == "tree_dweller" and place == YGGDRASIL:
        return card.amount
    return strength_of(state, seat, figure)


def _province(scene: Scene[State], name: str) -> Markup:
    state, parts = scene.state, scene.state.parts
    army = [(piece, 1) for piece in _army(scene, name)]
    if name == YGGDRASIL:
        army = army if len(army) <= 8 else list(Counter(_army(scene, name)).items())
        ground, spots = _tree(), _spots(len(army), WIDTH / 2, HEIGHT / 2 + 20, 4, 2 if len(army) <= 8 else 3)
        where = at(WIDTH / 2, HEIGHT / 2 - 42)
    else:
        fate = "ruin" if name in state.destroyed else "doom" if name in state.doom[:1] else ""
        ground, spots = _land(parts, name, fate), _villages(parts, name)
        where = _token_spot(_angle(parts, name))
    token = name in state.tokens and clicks.token(
        scene, name, pieces.token(state.tokens[name], parts.token_glory, name in state.pillaged), where
    )
    return clicks.place(scene, name, ground, _battlefield(state, name), token, _figures(scene, name, army, spots))


def _battlefield(state: State, name: str) -> Markup:
    if not state.pillage or state.pillage.province != name:
        return Markup()
    look = {"fill": "#e0202022", "stroke": "#ff5a4a", "stroke_width": 4}
    if name == YGGDRASIL:
        return tag("ellipse", cx=WIDTH / 2, cy=HEIGHT / 2, rx=TREE * STRETCH, ry=TREE, **look)
    return tag("path", d=_outline(_angle(state.parts, name)), **look)


def _fjord(scene: Scene[State], name: str) -> Markup:
    x, y = centre(scene.state.parts, name)
    army = [(piece, 1) for piece in _army(scene, name)]
    waves = "M-30 12q5-6 10 0t10 0t10 0t10 0t10 0t10 0"
    dead = set(scene.state.parts.neighbours[name]) <= set(scene.state.destroyed)
    fill, edge = ("#141c22", "#2f4553") if dead else ("#143c55", "#5aa3c9")
    water = join(
        tag("rect", x=x - 56, y=y - 38, width=112, height=76, rx=34, fill=fill, stroke=edge),
        halo(x - 54, y - 36, 108, 72, 32),
        not army
        and [
            text(x, y - 6, "fjord", 13, FAINT, font_style="italic"),
            tag("path", d=waves, fill="none", stroke=edge, transform=at(x, y)),
        ],
    )
    return clicks.place(scene, name, water, _figures(scene, name, army, _spots(len(army), x, y)))


def _arrow(start: Point, end: Point, colour: str) -> Markup:
    dx, dy = end[0] - start[0], end[1] - start[1]
    tip = hypot(dx, dy) - 44
    shape = f"M14-2H{tip - 12:.0f}V-8L{tip:.0f} 0 {tip - 12:.0f} 8V2H14z"
    turned = f"{at(*start)} rotate({degrees(atan2(dy, dx)):.0f})"
    return tag("path", d=shape, fill=colour, stroke=INK, opacity=0.85, transform=turned, pointer_events="none")


def draw(scene: Scene[State]) -> Markup:
    parts = scene.state.parts
    journeys = {
        (event.facts["origin"], event.facts["to"]): event.seat or 0
        for event in scene.events
        if "origin" in event.facts and "to" in event.facts
    }
    return tag(
        "g",
        (_province(scene, name) for name in parts.provinces),
        (_fjord(scene, name) for name in parts.fjords),
        (_arrow(centre(parts, a), centre(parts, b), pieces.CLAN_COLOURS[seat]) for (a, b), seat in journeys.items()),
    )
