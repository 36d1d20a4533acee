"""Blood Rage's graph as a chart: the provinces and fjords as on the map, with each clan's strength."""

from __future__ import annotations

from cmath import rect
from math import radians
from typing import Any

from rulebook.blood_rage.model.components import OUTER
from rulebook_widgets.blood_rage.board.pieces import CLAN_COLOURS
from rulebook_widgets.blood_rage.board.world import REGION_COLOURS
from rulebook_widgets.showing import networks
from rulebook_widgets.ui import charts

CLAN_SYMBOLS = ("circle", "hexagon", "square", "pentagon")
ACROSS, DOWN, PITCH = 215, 165, 22


def _place(pos: tuple[float, float]) -> complex:
    """The map is turned half a province, which puts the fjords in its corners."""
    turned = complex(pos[0], -pos[1]) * rect(1, radians(-180 / OUTER))
    return complex(ACROSS * turned.real, DOWN * turned.imag)


def _caption(place: Any) -> str:
    if place["kind"] == "fjord":
        return "fjord"
    fate = "destroyed" if place["destroyed"] else "pillaged" if place["pillaged"] else place["reward"] or ""
    doom = ", doom" if place["doom"] == 1 else ""
    return f"{place['label']}\n{fate}{doom}"


def map_chart(graph: Any) -> Any:
    places = {name: _place(pos) for name, pos in graph.nodes(data="pos")}
    regions = [region for region in dict.fromkeys(region for _, region in graph.nodes(data="region")) if region]
    fills = {region: REGION_COLOURS[number % len(REGION_COLOURS)][0] for number, region in enumerate(regions)}
    lands = [name for name, kind in graph.nodes(data="kind") if kind == "province"]
    colours = [
        "#23252b" if graph.nodes[n]["destroyed"] else fills.get(graph.nodes[n]["region"], "#27703a") for n in lands
    ]
    traces = [
        networks.links(graph.edges, places),
        networks.dots(graph, lands, places, size=94, color=colours, opacity=1),
        networks.dots(graph, [name for name in graph if name not in lands], places, size=62, color="#17465f"),
        networks.labels(
            ((places[n] - 12j, _caption(facts)) for n, facts in graph.nodes.items()), size=12, color="#fff"
        ),
    ]
    for seat, clan in enumerate(graph.graph["clans"]):
        strengths = []
        for name, facts in graph.nodes.items():
            pieces = {piece["seat"] for piece in facts["pieces"]}
            there = [other for other, strength in enumerate(facts["strength"]) if strength or other in pieces]
            if seat in there:
                shift = PITCH * (there.index(seat) - (len(there) - 1) / 2)
                strengths.append((places[name] + shift + (18j if name in lands else 10j), str(facts["strength"][seat])))
        label = f"{graph.graph['names'][seat]}: {clan['glory']} glory"
        style = {"size": 21, "color": CLAN_COLOURS[seat], "symbol": CLAN_SYMBOLS[seat]}
        traces.append(networks.tokens(strengths, label, "#1d2126", **style))
    chart = networks.network(f"Blood Rage: each clan's strength, age {graph.graph['age']}", traces, 560)
    return charts.noted(chart, "A province's strength counts the ships in its fjord.")
