"""A game's steps as a chart: one row a step, in bands by phase, with an arc to each step that can come next."""

from __future__ import annotations

from itertools import groupby
from math import cos, pi, sin
from textwrap import wrap
from typing import Any

from rulebook.games import engine_named
from rulebook_widgets.ui import charts

KINDS = {
    "decision": ("A player decides", "square", charts.COLOURS[0]),
    "chance": ("Chance", "diamond", charts.COLOURS[1]),
    "automatic": ("The rules act", "circle", charts.COLOURS[5]),
    "end": ("The end", "star", charts.COLOURS[2]),
}
ROW_HEIGHT = 30
LETTERS_A_LINE = 46
ARC_POINTS = 9


def phases_chart(graph: Any) -> Any:
    """Arcs on the right lead down the page, and arcs on the left lead back up."""
    order = list(dict.fromkeys(phase for _, phase in graph.nodes(data="phase")))
    steps = sorted(graph, key=lambda step: order.index(graph.nodes[step]["phase"]))
    rows, current = {step: row for row, step in enumerate(steps)}, graph.graph.get("current")
    leaving = [edge for edge in graph.edges if edge[0] == current]
    traces = [
        _arcs([edge for edge in graph.edges if edge not in leaving], rows, "rgba(125,131,140,0.4)", 1),
        _arcs(leaving, rows, charts.COLOURS[3], 2.5),
        *(_steps(graph, kind, rows) for kind in KINDS),
    ]
    if current in rows:
        ring = {"symbol": "circle-open", "size": 24, "color": charts.COLOURS[3], "line": {"width": 3}}
        traces.append({"mode": "markers", "name": "Now", "x": [0], "y": [rows[current]], "marker": ring})
    titles = ["<br>".join(map(charts.plain, wrap(graph.nodes[step]["title"], LETTERS_A_LINE))) for step in steps]
    yaxis = {
        "tickvals": list(rows.values()),
        "ticktext": [
            f"<b>▶ {title}</b> " if row == rows.get(current) else f"{title} " for row, title in enumerate(titles)
        ],
        "range": [len(steps) - 0.5, -0.5],
        "tickfont": {"size": 12},
        "showgrid": False,
        "zeroline": False,
    }
    chart = charts.figure(
        f"The steps of {charts.plain(engine_named(graph.graph['game']).title)}",
        traces,
        xaxis={"visible": False, "range": [-1.1, 1.6]},
        yaxis=yaxis,
        height=110 + ROW_HEIGHT * len(steps),
        legend={"orientation": "h", "y": 0, "yanchor": "top", "x": 1, "xanchor": "right"},
        margin={"b": 60},
        **_bands(graph, rows),
    )
    return charts.noted(chart, "Arcs on the right lead down to a later step; arcs on the left lead back up.")


def _bands(graph: Any, rows: dict[str, int]) -> dict[str, Any]:
    shapes, labels = [], []
    for number, (phase, steps) in enumerate(groupby(rows, lambda step: graph.nodes[step]["phase"])):
        own = [rows[step] for step in steps]
        edges = {"xref": "paper", "x0": 0, "x1": 1, "y0": own[0] - 0.5, "y1": own[-1] + 0.5}
        shade = f"rgba(125,131,140,{0.05 if number % 2 else 0.15})"
        shapes.append({"type": "rect", **edges, "fillcolor": shade, "line": {"width": 0}, "layer": "below"})
        where = {"xref": "paper", "x": 0.99, "xanchor": "right", "y": own[0]}
        labels.append({"text": f"<b>{charts.plain(phase)}</b>", "showarrow": False, **where})
    return {"shapes": shapes, "annotations": labels}


def _steps(graph: Any, kind: str, rows: dict[str, int]) -> dict[str, Any]:
    name, symbol, colour = KINDS[kind]
    steps = [step for step in rows if graph.nodes[step]["kind"] == kind]
    hovers = [
        (f"{step} ({graph.nodes[step]['rule']})", f"then: {', '.join(graph[step]) or 'nothing'}") for step in steps
    ]
    return {
        "mode": "markers",
        "name": name,
        "x": [0] * len(steps),
        "y": [rows[step] for step in steps],
        "marker": {"symbol": symbol, "size": 13, "color": colour},
        "hovertext": ["<br>".join(map(charts.plain, lines)) for lines in hovers],
        "hoverinfo": "text",
    }


def _arcs(edges: list[tuple[str, str]], rows: dict[str, int], colour: str, width: float) -> dict[str, Any]:
    points: list[tuple[float | None, float | None]] = []
    for start, end in ((rows[step], rows[after]) for step, after in edges):
        reach = (abs(end - start) / len(rows)) ** 0.7 * (1 if end > start else -1)
        for turn in (pi * n / (ARC_POINTS - 1) for n in range(ARC_POINTS)):
            if start == end:
                x, y = -0.09 * sin(turn), start + 0.3 * sin(2 * turn)
            else:
                x, y = reach * sin(turn), start + (end - start) * (1 - cos(turn)) / 2
            points.append((round(x, 3), round(y, 2)))
        points.append((None, None))
    arcs = charts.path(points, colour, width)
    return arcs | {"line": arcs["line"] | {"shape": "spline"}}
