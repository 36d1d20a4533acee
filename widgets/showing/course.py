"""How a game went, as a line for each side."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from rulebook import Game
from rulebook.core.record import decisions
from rulebook_widgets.ui import charts

DASHES = ("solid", "dash", "dot", "dashdot")
"""So that one line does not hide another."""


def course_chart(
    game: Game[Any],
    what: str = "Score",
    measure: Callable[[Game[Any]], Sequence[float]] = lambda game: game.scores,
    stage: str = "a round",
) -> Any:
    """Each seat's `measure` before every decision, and now."""
    past, rows = game.copy(), []
    rounds: dict[int | None, int] = {}
    for made, stop in enumerate([*(entry.parent for entry, _ in decisions(game.entry)), game.entry]):
        past.go_to(stop or game.entry)
        rows.append(list(measure(past)))
        rounds.setdefault(past.round, made)
    lines = []
    for seat, name in enumerate(game.engine.event.seat_names[: game.players]):
        changes = [n for n, row in enumerate(rows) if n in (0, len(rows) - 1) or row[seat] != rows[n - 1][seat]]
        line = charts.line(charts.plain(name), changes, [rows[n][seat] for n in changes], seat)
        lines.append(line | {"line": {"shape": "hv", "dash": DASHES[seat % len(DASHES)]}})
    chart = charts.figure(f"{charts.plain(game.engine.title)}: the course of the game", lines, "Decisions made", what)
    if max(map(max, rows)) - min(map(min, rows)) < 10:
        chart.update_yaxes(dtick=1)
    for made in list(rounds.values())[1:]:
        chart.add_vline(made, line={"color": charts.INK, "width": 1})
    return charts.noted(chart, f"A grey line marks the start of {stage}." * (len(rounds) > 1))
