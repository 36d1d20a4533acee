"""Fuego's study buttons."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.events import Event
from rulebook.core.game import View
from rulebook.fuego.model.state import FLAMES_EACH, State
from rulebook_widgets.kit import Tool
from rulebook_widgets.ui import charts
from rulebook_widgets.ui.markup import prose
from rulebook_widgets.ui.panel import Exhibit, Panel


def flames_chart(view: View[State], log: Sequence[Event], names: Sequence[str]) -> Panel:
    players, history = view.setup.players, []
    for event in log:
        if event.rule in ("fuego.setup.flames", "fuego.round.next"):
            history = [(FLAMES_EACH,) * players]
        elif "flames" in event.facts:
            history.append(event.facts["flames"])
    history = history or [tuple(view.state.flames)]
    lines = [
        charts.line(charts.plain(names[seat]), range(len(history)), [row[seat] for row in history], seat)
        for seat in range(players)
    ]
    figure = charts.figure(
        "Flames this round",
        lines,
        "Tricks won",
        "Flames",
        xaxis_dtick=1,
        yaxis={"dtick": 1, "rangemode": "tozero"},
    )
    return Exhibit("Flames this round", prose("A line that touches zero loses the round for its side."), [figure])


TOOLS = (Tool("Chart the flames", lambda view: bool(view.state.last_trick), flames_chart),)
