"""A game's log as rows, ready for a chart."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rulebook.core.events import Event
from rulebook.core.showing import Rows
from rulebook.heat.model.events import COLOURS


class RaceHistory(Rows[dict[str, Any]]):
    """What `race_history` returns."""


class SeasonHistory(Rows[dict[str, Any]]):
    """What `season_history` returns."""


def race_history(log: Iterable[Event]) -> list[dict[str, Any]]:
    """A row for each car after each round, from round 0 on the grid. A Legend's `engine` is None."""
    rows: dict[tuple[int, int, int], dict[str, Any]] = {}
    for event in log:
        facts = event.facts
        if "distances" not in facts:
            continue
        done = facts["round"] - (event.rule == "heat.round.order")
        for place, seat in enumerate(facts["order"], 1):
            row = {"race": facts["race"], "round": done, "seat": seat, "car": COLOURS[seat], "place": place}
            row["distance"] = facts["distances"][seat]
            row["engine"] = facts["engines"][seat] if seat < len(facts["engines"]) else None
            rows.setdefault((facts["race"], done, seat), row)
    return RaceHistory(rows.values())


def season_history(log: Iterable[Event]) -> list[dict[str, Any]]:
    """A row for each car after each race of a Championship, with its points so far."""
    return SeasonHistory(
        {
            "race": facts["race"],
            "seat": seat,
            "car": COLOURS[seat],
            "place": place,
            "points": facts["points"][seat],
        }
        for facts in (event.facts for event in log if "points" in event.facts)
        for place, seat in enumerate(facts["order"], 1)
    )
