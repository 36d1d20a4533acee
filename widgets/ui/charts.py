"""Plotly figures that read on light and dark pages alike."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

INK = "#7d838c"
GRID = "rgba(125,131,140,0.25)"
COLOURS = ("#e8590c", "#1c7ed6", "#2f9e44", "#ae3ec9", "#e0a800", "#868e96")
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "cross", "star")
"""One for each colour, so that no line is told by colour alone."""


def plain(words: str) -> str:
    """Users' text for a chart, where plotly would read tags. It decodes no escaped quotes."""
    return escape(words, quote=False)


def figure(title: str, traces: Iterable[Mapping[str, Any]], x: str = "", y: str = "", **layout: Any) -> Any:
    """A plotly `Figure` from trace dicts, with axis titles `x` and `y`. Pass users' text through `plain`."""
    from plotly.graph_objects import Figure  # slow to import, and most lessons show no chart

    axis = {"gridcolor": GRID, "zerolinecolor": GRID, "automargin": True, "fixedrange": True}
    base = {
        "template": "none",
        "title": {"text": title, "x": 0, "xref": "paper", "font": {"size": 16}},
        "font": {"color": INK, "size": 13},
        "colorway": COLOURS,
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "height": 360,
        "margin": {"l": 50, "r": 20, "t": 50, "b": 50},
        "xaxis": {**axis, "title": {"text": x}},
        "yaxis": {**axis, "title": {"text": y}},
    }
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
