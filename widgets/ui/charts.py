"""Plotly figures that read on light and dark pages alike."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from textwrap import wrap
from typing import Any, NamedTuple

from rulebook_widgets import home
from rulebook_widgets.ui.plain_figure import PlainFigure

PLOTLY = "application/vnd.plotly.v1+json"
CHARTS = "application/vnd.rulebook.charts+json"
"""The charts inside a widget, listed in its output so that they can be stored as a picture and compared."""
INK = "#7d838c"
GRID = "rgba(125,131,140,0.25)"
COLOURS = ("#e8590c", "#1c7ed6", "#2f9e44", "#ae3ec9", "#e0a800", "#868e96")
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "cross", "star")
"""One for each colour, so that no line is told by colour alone."""
BAD_TO_GOOD = ((0, "#d9601a"), (0.5, "#f4efe6"), (1, "#2b7bd0"))
LOW_TO_HIGH = ((0, "#fff7ec"), (0.5, "#fc8d59"), (1, "#7f0000"))
"""Spelt out, as plotly.js lacks most of the scales that Python's plotly knows by name."""
LETTERS_A_NOTE = 105
NOTE_HEIGHT = 16


def plain(words: str) -> str:
    """Users' text for a chart, where plotly would read tags. It decodes no escaped quotes."""
    return escape(words, quote=False)


def figure(title: str, traces: Iterable[Mapping[str, Any]], x: str = "", y: str = "", **layout: Any) -> Any:
    """A plotly `Figure` from trace dicts, with axis titles `x` and `y`. Pass users' text through `plain`.

    In the browser it is a `PlainFigure`, so a panel may use only what that has.
    """
    axis = {"gridcolor": GRID, "zerolinecolor": GRID, "automargin": True, "fixedrange": True}
    base = {
        "template": "none",
        "title": {"text": title, "x": 0, "xref": "paper", "font": {"size": 16}},
        "font": {"color": INK, "size": 13},
        "colorway": COLOURS,
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "height": 360,
        "margin": {"l": 64, "r": 20, "t": 50, "b": 50},
        "xaxis": {**axis, "title": {"text": x}},
        "yaxis": {**axis, "title": {"text": y}},
    }
    if home.IN_BROWSER:
        return PlainFigure(traces, base).update_layout(**layout)
    from plotly.graph_objects import Figure  # slow to import, and most lessons show no chart

    return Figure(list(traces), base).update_layout(**layout)


def line(name: str, xs: Iterable[Any], ys: Iterable[Any], index: int, colour: str = "") -> dict[str, Any]:
    """The trace of the `index`th of several lines."""
    marker = {
        "symbol": SYMBOLS[index % len(SYMBOLS)],
        "size": 8,
        "color": colour or COLOURS[index % len(COLOURS)],
    }
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": name,
        "x": list(xs),
        "y": list(ys),
        "marker": marker,
    }


def path(points: Sequence[tuple[float | None, float | None]], colour: str, width: float) -> dict[str, Any]:
    """The trace of a bare line, which breaks at each `(None, None)`."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    style = {"line": {"color": colour, "width": width, "simplify": False}, "showlegend": False, "hoverinfo": "skip"}
    return {"type": "scatter", "mode": "lines", "x": xs, "y": ys, **style}


def noted(chart: Any, *notes: str) -> Any:
    """The chart with small print under its title, such as what it rests on. Empty notes are left out."""
    lines = [plain(part) for note in notes for part in wrap(note, LETTERS_A_NOTE)]
    room, layout = NOTE_HEIGHT * len(lines) + 10 * bool(lines), chart.layout
    # The last break is there because plotly places a title of one line differently.
    subtitle = {"text": "<br>".join([*lines, " "]), "font": {"size": 12, "color": INK}}
    place = {"xref": "container", "x": 0.01, "yref": "container", "y": 1, "yanchor": "top", "pad": {"t": 24}}
    title = {"subtitle": subtitle, **place} if lines else {}
    return chart.update_layout(title=title, height=layout["height"] + room, margin_t=layout["margin"]["t"] + room)


class Share(NamedTuple):
    """A measured chance, and its interval."""

    label: str
    chance: float
    low: float
    high: float


def shares(title: str, rows: Sequence[Share], notes: Sequence[str] = (), axis: str = "") -> Any:
    """A dot for each chance, on a whisker for its interval."""
    whiskers = {
        "array": [min(row.high, 1) - row.chance for row in rows],
        "arrayminus": [row.chance - max(row.low, 0) for row in rows],
        "thickness": 2,
        "width": 5,
    }
    trace = {
        "type": "scatter",
        "mode": "markers+text",
        "x": [row.chance for row in rows],
        "y": [plain(row.label) for row in rows],
        "text": [f"{row.chance:.1%}" for row in rows],
        "textposition": "top center",
        "cliponaxis": False,
        "error_x": whiskers,
        "marker": {"size": 11},
        "hovertemplate": "%{y}: %{text}<extra></extra>",
    }
    yaxis = {"type": "category", "range": [len(rows) - 0.5, -0.8], "dtick": 1, "ticksuffix": " "}
    size: dict[str, Any] = {"height": 130 + 38 * len(rows), "xaxis_tickformat": ".1~%"}
    return noted(figure(plain(title), [trace], axis, yaxis=yaxis, **size), *notes)


def written(chart: Any) -> dict[str, Any]:
    """A figure as the data of a `PLOTLY` output."""
    return {**json.loads(chart.to_json()), "config": {"displayModeBar": False, "responsive": True}}
