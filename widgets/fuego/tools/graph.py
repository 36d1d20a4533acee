"""Fuego's graph as a chart: the seats round the table, and who steals from whom."""

from __future__ import annotations

from typing import Any

from rulebook_widgets.showing import networks
from rulebook_widgets.ui import charts

WIDTH, DEPTH = 150, 100
SIDES = (("circle", charts.COLOURS[0]), ("square", charts.COLOURS[1]))


def _holding(seat: Any) -> str:
    tokens = [piece["label"] for piece in seat["pieces"] if piece["kind"] == "token"]
    extras = ["white flame"] * seat["white"] + ["heat"] * seat["heat"] + [f"token {token}" for token in tokens]
    return "\n".join(filter(None, (seat["label"], " ".join(seat["hand"]), *extras)))


def table_chart(graph: Any) -> Any:
    places = {seat: complex(WIDTH * x, -DEPTH * y) for seat, (x, y) in graph.nodes(data="pos")}
    edges = {kind: [edge for edge in graph.edges(data="kind") if edge[2] == kind] for kind in ("steals", "partner")}
    traces = [networks.links(edges["partner"], places, "rgba(125,131,140,0.3)")]
    for side, (symbol, colour) in enumerate(SIDES):
        seats = [seat for seat, own in graph.nodes(data="side") if own == side]
        name = " and ".join(graph.nodes[seat]["label"] for seat in seats)
        traces.append(networks.dots(graph, seats, places, name, size=46, symbol=symbol, color=colour))
    for seat, facts in graph.nodes.items():
        place = places[seat]
        outward, position = networks.beside(place, 28)
        played = " ".join(piece["label"] for piece in facts["pieces"] if piece["kind"] == "card")
        traces += [
            networks.labels([(place, str(facts["flames"]))], size=20, color="#fff"),
            networks.labels([(outward, _holding(facts))], position),
            networks.labels([(place * 0.36 + 14 - 10j, played)], size=17, weight=700),
        ]
    arrows = [networks.arrow(places[thief], places[victim], clear=34) for thief, victim, _ in edges["steals"]]
    axes = {"xaxis_range": [-2.2 * WIDTH, 2.2 * WIDTH], "yaxis": {"range": [2 * DEPTH, -2 * DEPTH], "autorange": False}}
    chart = networks.network("Fuego: flames at each seat", traces, annotations=arrows).update_layout(axes)
    return charts.noted(chart, "An arrow leads from a thief to its victim. The cards in the middle are this trick's.")
