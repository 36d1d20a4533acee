"""Heat's graph as a chart: the spaces along the circuit, with its corners and cars."""

from __future__ import annotations

from typing import Any

from rulebook.heat.engine import ENGINE
from rulebook_widgets.heat.board.layout import outline
from rulebook_widgets.heat.board.pieces import LETTERS
from rulebook_widgets.heat.tools.charts import INKS
from rulebook_widgets.showing import html, networks
from rulebook_widgets.ui import charts

NUMBERED_EVERY = 5


def _lines(graph: Any) -> list[complex]:
    """Where each space begins: as on the board for a track of ours, and otherwise round a ring."""
    spaces, track = graph.graph["spaces"], ENGINE.shipped.parts.tracks.get(graph.graph["track"])
    lines = [corner["space"] for corner in graph.graph["corners"]]
    if track and track.spaces == spaces and [corner.line for corner in track.corners] == lines:
        return list(outline(spaces, track.corners))
    return [complex(x, -y) * spaces / 6 for _, (x, y) in graph.nodes(data="pos")]


def circuit_chart(graph: Any) -> Any:
    if len(graph) != graph.graph["spaces"]:  # a part of the track
        return networks.plain_chart(graph)
    lines = _lines(graph)
    steps = [after - line for line, after in zip(lines, [*lines[1:], lines[0]], strict=True)]
    places = {space: lines[space] + steps[space] / 2 for space in graph}
    across = [1j * step / abs(step) for step in steps]
    limits = {space: limit for space, limit in graph.nodes(data="limit") if limit is not None}
    marks = {(space, end): lines[space] + end * across[space] for space in (0, *limits) for end in (-0.6, 0.6)}
    signs = [(lines[space] - 1.15 * across[space], str(limit)) for space, limit in limits.items()]
    numbers = [(places[space] + 0.9 * across[space], str(space)) for space in graph if not space % NUMBERED_EVERY]
    sign = {"size": 24, "color": "#fff", "line": {"color": html.RED, "width": 3}}
    traces = [
        networks.links(graph.edges, places),
        networks.links((((space, -0.6), (space, 0.6)) for space in limits), marks, html.RED, 3),
        networks.links([((0, -0.6), (0, 0.6))], marks, charts.INK, 5),
        networks.dots(graph, graph, places, size=8, color=charts.INK),
        networks.labels([*numbers, (lines[0] - 1.1 * across[0], "finish")], size=11),
        networks.tokens(signs, "", "#1d2126", **sign),
    ]
    cars = [(car, space) for space, pieces in graph.nodes(data="pieces") for car in pieces]
    for car, space in sorted(cars, key=lambda found: found[0]["seat"]):
        place = places[space] + across[space] * (-0.3 if car["spot"] == "line" else 0.3)
        name = f"{car['label']}: space {space}" + f", gear {car['gear']}, {car['engine']} heat" * (not car["legend"])
        traces.append(networks.tokens([(place, LETTERS[car["seat"]])], name, size=18, color=INKS[car["seat"]]))
    return networks.network(f"Heat: round {graph.graph['round']}", traces, 480)
