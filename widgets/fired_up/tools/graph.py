"""Fired Up's graph as a chart: the fighters in their places, and who targets whom."""

from __future__ import annotations

from typing import Any

from rulebook.core.events import counted
from rulebook_widgets.showing import networks
from rulebook_widgets.ui import charts

SPACES = (-132 + 32j, -76 - 72j, 76 - 72j, 132 + 32j, 94j)
"""Clockwise from the left, as in the arena on the table."""


def _caption(fighter: Any, names: list[str]) -> str:
    if fighter["fallen"]:
        return "fallen"
    bets = [f"{names[bet['seat']]}'s {bet['label']} bet" for bet in fighter["pieces"]]
    lines = [
        f"attack {fighter['attack']}, defence {fighter['defence']}",
        f"stamina {fighter['stamina']}, {counted(fighter['wounds'], 'wound')}",
        f"{fighter['morale']} morale" + ", locked" * fighter["locked"],
    ]
    return "\n".join(lines + (bets if len(bets) < 3 else [counted(len(bets), "bet")]))


def arena_chart(graph: Any) -> Any:
    places = {name: SPACES[space] for name, space in graph.nodes(data="space")}
    traces, arrows = [] if graph else [networks.labels([(0j, "No fighter has been drawn yet.")])], []
    for name, fighter in graph.nodes.items():
        colour = charts.INK if fighter["fallen"] else charts.COLOURS[fighter["space"]]
        outward, position = networks.beside(places[name], 27)
        label = fighter["label"] + f"\n#{fighter['speed']}" * bool(fighter["speed"])
        traces += [
            networks.dots(graph, [name], places, size=66, color=colour),
            networks.labels([(places[name], label)], color="#fff", weight=700),
            networks.labels([(outward, _caption(fighter, graph.graph["names"]))], position, size=12),
        ]
        for target in graph[name]:
            lane = 0.035j * (places[target] - places[name]) * graph.has_edge(target, name)
            arrows.append(networks.arrow(places[name] + lane, places[target] + lane, colour, 37, 2.5))
    axes = {"xaxis_range": [-280, 280], "yaxis": {"range": [175, -135], "autorange": False}}
    chart = networks.network(f"Fired Up: round {graph.graph['round']}", traces, annotations=arrows).update_layout(axes)
    return charts.noted(chart, "An arrow leads from a fighter to its target. #1 is the fastest.")
