"""Charts of a race and of a season, from a game's log."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook.core.events import Event
from rulebook.heat import race_history, season_history
from rulebook.heat.model.events import COLOURS
from rulebook_widgets.heat.board.pieces import PAINTS
from rulebook_widgets.ui import charts

INKS = (*PAINTS[:2], "#d9a400", PAINTS[3], "#565c66", "#a3aab4")
"""The cars' colours, shifted to show on both light and dark pages."""


def car_names(names: Sequence[str]) -> tuple[str, ...]:
    """The players' names, and then the Legends' colours."""
    return (*names, *COLOURS[len(names) :])


def _lines(rows: Sequence[dict[str, Any]], x: str, y: str, names: Sequence[str]) -> list[dict[str, Any]]:
    labels = [charts.plain(name) for name in car_names(names)]
    by_car = [[row for row in rows if row["seat"] == seat and row[y] is not None] for seat in range(len(COLOURS))]
    return [
        charts.line(labels[seat], [row[x] for row in own], [row[y] for row in own], seat, INKS[seat])
        for seat, own in enumerate(by_car)
        if own
    ]


def race_charts(log: Sequence[Event], names: Sequence[str] = ()) -> list[Any]:
    """Places and engines by round, for the latest race."""
    rows = race_history(log)
    rows = [row for row in rows if row["race"] == rows[-1]["race"]]

    rounds = {"dtick": 1 if max((row["round"] for row in rows), default=0) < 25 else 5}
    places, heat = {"dtick": 1, "autorange": "reversed"}, {"dtick": 1, "rangemode": "tozero"}
    return [
        charts.figure(
            "Positions by round", _lines(rows, "round", "place", names), "Round", "Place", xaxis=rounds, yaxis=places
        ),
        charts.figure(
            "Heat in each engine", _lines(rows, "round", "engine", names), "Round", "Heat", xaxis=rounds, yaxis=heat
        ),
    ]


def season_chart(log: Sequence[Event], names: Sequence[str] = ()) -> Any:
    rows = season_history(log)
    rows = [{"race": 0, "seat": seat, "points": 0} for seat in {row["seat"] for row in rows}] + rows
    return charts.figure(
        "Championship standings", _lines(rows, "race", "points", names), "After race", "Points", xaxis_dtick=1
    )
