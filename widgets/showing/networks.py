"""Drawing a networkx graph at given places. Each game's board graph is made of these pieces."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from textwrap import shorten
from typing import Any

import networkx

from rulebook_widgets.showing.html import spoken
from rulebook_widgets.ui import charts

Places = Mapping[Any, complex]
"""Where each node is, with y running down the page as on the board."""
EDGE = "rgba(125,131,140,0.6)"


def network(title: str, traces: Iterable[Mapping[str, Any]], height: int = 520, **layout: Any) -> Any:
    frame: dict[str, Any] = {
        "xaxis": {"visible": False},
        "yaxis": {"visible": False, "scaleanchor": "x", "autorange": "reversed"},
        "legend": {"orientation": "h", "itemsizing": "constant", "y": 0, "yanchor": "top"},
        "margin": {"l": 10, "r": 10, "b": 30},
        "hovermode": "closest",
    }
    return charts.figure(charts.plain(title), traces, height=height, **frame).update_layout(**layout)


def coordinates(points: Iterable[complex]) -> dict[str, list[float]]:
    listed = list(points)
    return {"x": [round(point.real, 2) for point in listed], "y": [round(point.imag, 2) for point in listed]}


def links(edges: Iterable[Sequence[Any]], places: Places, colour: str = EDGE, width: float = 1.5) -> dict[str, Any]:
    points: list[tuple[float | None, float | None]] = []
    for edge in edges:
        points += [*((round(places[end].real, 2), round(places[end].imag, 2)) for end in edge[:2]), (None, None)]
    return charts.path(points, colour, width)


def arrow(start: complex, end: complex, colour: str = charts.INK, clear: int = 30, width: float = 2) -> dict[str, Any]:
    """An annotation that stops `clear` pixels short of each end."""
    ends = {"ax": start.real, "ay": start.imag, "x": end.real, "y": end.imag}
    style = {"arrowhead": 2, "arrowwidth": width, "arrowcolor": colour, "standoff": clear, "startstandoff": clear}
    return {"axref": "x", "ayref": "y", "text": "", **{key: round(value, 2) for key, value in ends.items()}, **style}


def dots(graph: Any, nodes: Iterable[Any], places: Places, name: str = "", **marker: Any) -> dict[str, Any]:
    """Markers that tell all of a node's attributes under the pointer. With a `name`, they are in the legend."""
    listed = list(nodes)
    return {
        "mode": "markers",
        "name": charts.plain(name),
        "showlegend": bool(name),
        **coordinates(places[node] for node in listed),
        "marker": {"opacity": 1, **marker},
        "hovertext": [_attributes(node, graph.nodes[node]) for node in listed],
        "hoverinfo": "text",
    }


def labels(words: Iterable[tuple[complex, str]], position: str = "middle center", **font: Any) -> dict[str, Any]:
    """Text at points. A new line in it starts one on the chart."""
    listed = list(words)
    return {
        "mode": "text",
        **coordinates(point for point, _ in listed),
        "text": [charts.plain(text).replace("\n", "<br>") for _, text in listed],
        "textposition": position,
        "textfont": font,
        "cliponaxis": False,
        "showlegend": False,
        "hoverinfo": "skip",
    }


def tokens(pieces: Sequence[tuple[complex, str]], name: str, ink: str = "#fff", **marker: Any) -> dict[str, Any]:
    """Markers with a letter or a number on each. With a `name` they are in the legend, even if there are none."""
    drawn = labels(pieces, size=12, color=ink, weight=700) if pieces else {"x": [None], "y": [None]}
    return drawn | {"mode": "markers+text", "marker": marker, "name": charts.plain(name), "showlegend": bool(name)}


def beside(place: complex, gap: float) -> tuple[complex, str]:
    """The point and the `position` for a caption on the side of `place` that is away from the middle."""
    if abs(place.real) > abs(place.imag) / 2:
        return (place + gap, "middle right") if place.real > 0 else (place - gap, "middle left")
    return (place + gap * 1j, "bottom center") if place.imag > 0 else (place - gap * 1j, "top center")


def _attributes(node: Any, facts: Mapping[str, Any]) -> str:
    told = {key: value for key, value in facts.items() if key not in ("pos", "label") and value is not None}
    if isinstance(pieces := told.get("pieces"), list):
        told["pieces"] = [piece.get("label") if isinstance(piece, dict) else piece for piece in pieces]
    lines = [str(node), *(shorten(f"{key}: {spoken(value)}", 90) for key, value in told.items())]
    return "<br>".join(map(charts.plain, lines))


def plain_chart(graph: Any) -> Any:
    """Any graph, with no knowledge of what it stands for."""
    laid_out: Any = dict(graph.nodes(data="pos"))
    if any(point is None for point in laid_out.values()):
        laid_out = networkx.kamada_kawai_layout(networkx.Graph(graph), weight=None)
    places = {node: 100 * complex(*point).conjugate() for node, point in laid_out.items()}
    arrows = [arrow(places[edge[0]], places[edge[1]], clear=11, width=1.5) for edge in graph.edges]
    traces = [
        links([] if graph.is_directed() else graph.edges, places),
        dots(graph, graph, places, size=16, color=charts.COLOURS[0]),
        labels(((place, f"{graph.nodes[node].get('label', node)}\n ") for node, place in places.items()), "top center"),
    ]
    return network(str(graph.graph.get("title", "")), traces, annotations=arrows if graph.is_directed() else [])
