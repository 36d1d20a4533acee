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
    return [
        places_chart(rows, names),
        _by_round("Heat in each engine", rows, "engine", "Heat", names, rangemode="tozero"),
    ]


def places_chart(rows: Sequence[dict[str, Any]], names: Sequence[str] = ()) -> Any:
    return _by_round("Positions by round", rows, "place", "Place", names, autorange="reversed")


def _by_round(title: str, rows: Sequence[dict[str, Any]], key: str, y: str, names: Sequence[str], **yaxis: Any) -> Any:
    latest = [row for row in rows if row["race"] == rows[-1]["race"]]
    rounds = {"dtick": 1 if max((row["round"] for row in latest), default=0) < 25 else 5}
    lines = _lines(latest, "round", key, names)
    return charts.figure(title, lines, "Round", y, xaxis=rounds, yaxis={"dtick": 1, **yaxis})


def season_chart(log: Sequence[Event], names: Sequence[str] = ()) -> Any:
    return points_chart(season_history(log), names)


def points_chart(races: Sequence[dict[str, Any]], names: Sequence[str] = ()) -> Any:
    rows = [*({"race": 0, "seat": seat, "points": 0} for seat in {row["seat"] for row in races}), *races]
    return charts.figure(
        "Championship standings", _lines(rows, "race", "points", names), "After race", "Points", xaxis_dtick=1
    )
