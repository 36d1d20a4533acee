"""Heat in a notebook's cells."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook import Game
from rulebook.heat.study.history import RaceHistory, SeasonHistory, race_history
from rulebook.heat.study.odds import Outcome, PlayOdds, Preview
from rulebook_widgets.heat.tools.charts import places_chart, points_chart
from rulebook_widgets.heat.tools.graph import circuit_chart
from rulebook_widgets.kit import Displays
from rulebook_widgets.showing import html
from rulebook_widgets.ui import charts
from rulebook_widgets.ui.markup import Markup

HEADINGS = ("Speed", "Ends on space", "Corners", "Heat paid", "Spins out")


def _cells(outcome: Outcome) -> Sequence[Any]:
    corners = "; ".join(f"limit {limit}, {owed} owed" for _, limit, owed in outcome.corners)
    return outcome.speed, outcome.space, corners or "–", outcome.heat, html.spoken(outcome.spin)


def _risk(odds: PlayOdds) -> str:
    return f"{html.percent(odds.spin)} to spin out" if odds.spin else "No risk of spinning out"


def play_card(odds: PlayOdds) -> Markup:
    most = max(odds.outcomes.values())
    rows = ((*_cells(outcome), html.bar(chance, most)) for outcome, chance in odds.outcomes.items())
    return html.card(_risk(odds), html.table((*HEADINGS, "Chance"), rows))


def play_chart(odds: PlayOdds) -> Any:
    """A bar for each speed, stacked by what it costs."""
    traces = []
    for number, cost in enumerate(sorted({(one.spin, one.heat * (not one.spin)) for one in odds.outcomes})):
        spin, heat = cost
        own = {one: chance for one, chance in odds.outcomes.items() if (one.spin, one.heat * (not one.spin)) == cost}
        name = "spins out" if spin else f"{heat} heat"
        colour = html.RED if spin else charts.COLOURS[1 + number % (len(charts.COLOURS) - 1)]
        bars = {"x": [one.speed for one in own], "y": [float(chance) for chance in own.values()]}
        words = {"text": [f"{name}<br>space {one.space}" for one in own], "textposition": "auto", "cliponaxis": False}
        traces.append({"type": "bar", "name": name, **bars, **words, "marker": {"color": colour}})
    axes = {"xaxis_dtick": 1, "yaxis_tickformat": ".0%"}
    return charts.figure(charts.plain(_risk(odds)), traces, "Speed", "Chance", barmode="stack", **axes)


def preview_card(preview: Preview) -> Markup:
    rows = ((label, *_cells(outcome)) for label, outcome in zip(("Slowest", "Fastest"), preview, strict=True))
    return html.card("", html.table(("", *HEADINGS), rows))


def race_course(game: Game[Any]) -> Any:
    return places_chart(race_history(game.open_log()))


DISPLAYS = Displays(
    cards={PlayOdds: play_card, Preview: preview_card},
    charts={PlayOdds: play_chart, RaceHistory: places_chart, SeasonHistory: points_chart},
    graph=circuit_chart,
    course=race_course,
    undrawn=("hand", "cards face down"),
)
