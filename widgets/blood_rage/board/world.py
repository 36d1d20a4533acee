"""The map: a ring of provinces round Yggdrasil, with the fjords between them."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from math import atan2, degrees, dist

from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.components import Parts
from rulebook.blood_rage.model.figures import strength_there
from rulebook.blood_rage.model.state import State
from rulebook_widgets.blood_rage.board import clicks, pieces
from rulebook_widgets.blood_rage.board.geography import NARROW, PITCH, WIDE, Chart, Point, area, margin, outline
from rulebook_widgets.blood_rage.board.pieces import CREAM, EMBER, FAINT, INK, centred, write
from rulebook_widgets.blood_rage.board.sheets import earlier
from rulebook_widgets.playing.motion import moves
from rulebook_widgets.playing.regions import Piece
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag

REGION_COLOURS = (("#6e5c28", "#c9ab52"), ("#2f5474", "#78aedb"), ("#55565f", "#b9bac6"), ("#5d3a5e", "#c48cc6"))
HEADING = 38
"""The height of a province's name, region and token."""
CROWD = 16
"""With more figures than this in Yggdrasil, those alike are drawn once, with a count."""
CRACKS = "M-44 30-22 22-12 34 8 24 20 36 44 26M-12 34-16 40M8 24 12 18M-40-30-20-22-4-34 14-24 38-32"
BOUGHS = "M0 62V-8M0 24Q-8 0-44-10M0 24Q8 0 44-10M0 4Q-6-14-24-30M0 4Q6-14 24-30M0 50Q-8 64-30 66M0 50Q8 64 30 66"
DOOM = join(
    tag("title", "Ragnarok destroys this province next"),
    tag("rect", x=-17, y=-10, width=34, height=20, rx=5, fill=EMBER, stroke=INK),
    centred(0, 0, "DOOM", fill=INK, bold=True, room=31),
)


def _chart(scene: Scene[State]) -> Chart:
    return NARROW if scene.narrow else WIDE


def region_colours(parts: Parts, province: str) -> tuple[str, str]:
    """A fill and an edge."""
    if province == YGGDRASIL:
        return "#24573a", "#6fbf8a"
    return REGION_COLOURS[list(dict.fromkeys(parts.regions.values())).index(parts.regions[province]) % 4]


@lru_cache(maxsize=256)
def _villages(chart: Chart, parts: Parts, province: str, doomed: bool) -> list[Point]:
    """The doom marker takes the spot after the last village."""
    return area(chart, parts, province).below(HEADING).spots(parts.villages[province] + doomed)


def _token_spot(chart: Chart, parts: Parts, province: str) -> Point:
    room = area(chart, parts, province)
    return room.centre[0] + (0 if province == YGGDRASIL else min(32, room.width / 2 - 27)), room.y + 28


@lru_cache(maxsize=256)
def _land(chart: Chart, parts: Parts, province: str, fate: str, fought_over: bool) -> Markup:
    """`fate` is "ruin", "doom" or nothing."""
    room, shape = area(chart, parts, province), outline(chart, parts, province)
    x, y = room.centre
    fill, edge = ("#1c1719", "#4a3530") if fate == "ruin" else region_colours(parts, province)
    border = "#ff5a4a" if fought_over else EMBER if fate == "doom" else edge
    ground = join(
        tag("path", d=shape, fill=fill, stroke=border, stroke_width=4 if fought_over else 1.5, stroke_linejoin="round"),
        tag("path", d=shape, class_="halo"),
    )
    if fate == "ruin":
        return join(
            ground,
            tag("path", d=CRACKS, fill="none", stroke="#8a3416", stroke_width=2, transform=at(x, y, 0.85)),
            centred(x, y - 8, province[:12], 12, "#a8958e"),
            centred(x, y + 7, "destroyed", fill="#a8958e", font_style="italic"),
        )
    name = centred(x, room.y + 11, province[:12], 12, CREAM, bold=True, room=room.width - 8)
    if province == YGGDRASIL:
        look = {"fill": "none", "stroke": "#37734f", "stroke_width": 7, "stroke_linecap": "round"}
        return join(ground, tag("path", d=BOUGHS, transform=at(x, y + 4), **look), name)
    end = _token_spot(chart, parts, province)[0] - 29
    villages = _villages(chart, parts, province, fate == "doom")[: parts.villages[province]]
    return join(
        ground,
        name,
        write(end, room.y + 28, parts.regions[province][:12], fill="#e4e0d4", anchor="end", room=end - room.x - 3),
        tag(
            "g",
            (tag("circle", cx=x, cy=y, r=11) for x, y in villages),
            fill="#0004",
            stroke=edge,
            stroke_dasharray="3 2",
        ),
    )


def _arrivals(scene: Scene[State], place: str) -> Counter[tuple[int | None, str]]:
    """The figures that have come since the viewer's last move, and have not left again."""
    arrived: Counter[tuple[int | None, str]] = Counter()
    for event in scene.events:
        figure = event.seat, event.facts.get("figure", "")
        if event.facts.get("to") == place:
            arrived[figure] += 1
        elif event.facts.get("origin") == place and arrived[figure]:
            arrived[figure] -= 1
    return arrived


def _figures(scene: Scene[State], place: str, villages: list[Point] | None = None) -> Markup:
    state, drawn = scene.state, []
    army = [(seat, figure) for seat, clan in enumerate(state.clans) for figure in clan.figures.get(place, ())]
    if not army:
        return Markup()
    crowded = place == YGGDRASIL and len(army) > CROWD
    stacks = list(Counter(army).items()) if crowded else [(piece, 1) for piece in army]
    room = area(_chart(scene), state.parts, place).below(HEADING * (place == YGGDRASIL))
    spots = villages or room.spots(len(stacks), pieces.STACK + 12 if crowded else PITCH)
    arrived = _arrivals(scene, place)
    later = Counter(army)
    for ((seat, figure), count), spot in zip(stacks, spots, strict=False):
        later[seat, figure] -= count
        new = later[seat, figure] < arrived[seat, figure]
        face = pieces.figure(seat, figure, strength_there(state, seat, figure, place), count, new)
        kind, number = f"{seat} {figure}", army.count((seat, figure)) - later[seat, figure]
        motion = moves(f"{kind} {place} {number}", kind, "reserve" if seat == scene.me else f"clan {seat}", "valhalla")
        drawn.append(clicks.standing(scene, seat, figure, place, face, transform=at(*spot), **motion))
    return join(drawn)


def _token(scene: Scene[State], name: str) -> Markup:
    state, pillaged = scene.state, name in scene.state.pillaged
    face = pieces.token(state.tokens[name], state.parts.token_glory, pillaged)
    if pillaged and name not in earlier(scene).pillaged:
        face += pieces.star(35 if name == YGGDRASIL else 24, -8)
    return clicks.token(scene, name, face, at(*_token_spot(_chart(scene), state.parts, name)))


def _province(scene: Scene[State], name: str) -> Markup:
    state, parts, chart = scene.state, scene.state.parts, _chart(scene)
    fate = "ruin" if name in state.destroyed else "doom" if name in state.doom[:1] else ""
    villages = [] if name == YGGDRASIL else _villages(chart, parts, name, fate == "doom")
    return clicks.place(
        scene,
        name,
        _land(chart, parts, name, fate, state.pillage is not None and state.pillage.province == name),
        fate == "doom" and tag("g", DOOM, transform=at(*villages[-1]), **moves("doom")),
        name in state.tokens and _token(scene, name),
        _figures(scene, name, villages),
    )


def _fjord(scene: Scene[State], name: str) -> Markup:
    parts = scene.state.parts
    room = area(_chart(scene), parts, name)
    (x, y), ships = room.centre, _figures(scene, name)
    dead = set(parts.neighbours[name]) <= set(scene.state.destroyed)
    fill, edge = ("#141c22", "#2f4553") if dead else ("#143c55", "#5aa3c9")
    water = tag("rect", rx=22, fill=fill, stroke=edge, **room._asdict())
    waves = tag("path", d=f"M{x - 20:g} {y + 10:g}q5-6 10 0t10 0t10 0t10 0", fill="none", stroke=edge)
    empty = [centred(x, y - 6, "fjord", 12, FAINT, font_style="italic"), waves]
    return clicks.place(
        scene, name, water, halo(room.x + 3, room.y + 3, room.width - 6, room.height - 6, 19), ships or empty
    )


def _arrow(start: Point, end: Point, colour: str) -> Markup:
    """Thin and dotted, as it crosses whatever lies between."""
    tip = round(max(dist(start, end) - 40, 34))
    turned = f"{at(*start)} rotate({degrees(atan2(end[1] - start[1], end[0] - start[0])):.0f})"
    line = tag("path", d=f"M16 0H{tip - 10}", stroke=colour, stroke_width=2, stroke_dasharray="2 4")
    head = tag("path", d=f"M{tip - 10}-5l10 5-10 5z", fill=colour, stroke=INK)
    return tag("g", line, head, transform=turned, pointer_events="none")


def draw(scene: Scene[State]) -> Piece:
    parts, chart = scene.state.parts, _chart(scene)
    journeys = {
        tuple(area(chart, parts, event.facts[end]).below(HEADING / 2).centre for end in ("origin", "to")): event.seat
        or 0
        for event in scene.events
        if "origin" in event.facts
        and event.facts.get("figure") in scene.state.clans[event.seat or 0].figures.get(event.facts.get("to", ""), ())
    }
    sea = margin(parts)
    drawn = tag(
        "g",
        (_province(scene, name) for name in parts.provinces),
        (_fjord(scene, name) for name in parts.fjords),
        (_arrow(start, end, pieces.CLAN_COLOURS[seat]) for (start, end), seat in journeys.items()),
        transform=at(sea, sea),
    )
    return Piece(chart.width + 2 * sea, chart.height + 2 * sea, drawn)
