"""Exact odds as a chart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rulebook import Move, RulebookError
from rulebook_widgets.showing.html import percent, spoken, stand_in_words, title_of
from rulebook_widgets.ui import charts

PATTERNS = ("", "/", ".", "x", "-", "|")
MOST_UPRIGHT = 10
MOST_LABELLED = 16


def odds_chart(odds: Mapping[Any, Any], title: str = "Exact odds", of: str = "") -> Any:
    """A bar for each outcome. Outcomes of several numbers, such as a battle's, get a set of bars for each."""
    if not odds:
        raise RulebookError('There are no outcomes to plot. A game has them when chance is to move: chance="manual".')
    of = of or getattr(odds, "of", "Outcome")
    if all(type(outcome) is int for outcome in odds):
        chart = _upright(title, [_bars(of, odds) | {"width": 0.8}], of, dtick=1 if max(odds) - min(odds) < 30 else None)
    elif all(_is_counts(outcome) for outcome in odds):
        parts = next(iter(odds))._fields
        traces = [
            _bars(title_of(part), _spread(odds, part), PATTERNS[n % len(PATTERNS)]) for n, part in enumerate(parts)
        ]
        chart = _upright(title, [trace | {"text": None} for trace in traces], "How many", dtick=1)
    else:
        bars = _bars(of, {charts.plain(spoken(outcome)): chance for outcome, chance in odds.items()})
        few = len(odds) <= MOST_UPRIGHT
        chart = _upright(title, [bars], of, type="category") if few else _lying(title, bars)
    return charts.noted(chart, stand_in_words(getattr(odds, "stand_ins", ())))


def _is_counts(outcome: Any) -> bool:
    return hasattr(outcome, "_fields") and not isinstance(outcome, Move) and all(type(n) is int for n in outcome)


def _spread(odds: Mapping[Any, Any], part: str) -> dict[int, Fraction]:
    totals: Counter[int] = Counter()
    for outcome, chance in odds.items():
        totals[getattr(outcome, part)] += chance
    return {amount: Fraction(totals[amount]) for amount in sorted(totals)}


def _bars(name: str, odds: Mapping[Any, Any], pattern: str = "") -> dict[str, Any]:
    labels = [charts.plain(percent(chance)) for chance in odds.values()]
    return {
        "type": "bar",
        "name": name,
        "x": list(odds),
        "y": [float(chance) for chance in odds.values()],
        "text": labels if len(odds) <= MOST_LABELLED else None,
        "textposition": "outside",
        "cliponaxis": False,
        "marker": {"pattern": {"shape": pattern, "fillmode": "overlay"}},
    }


def _upright(title: str, traces: list[dict[str, Any]], x: str, **xaxis: Any) -> Any:
    return charts.figure(title, traces, x, "Chance", xaxis=xaxis | {"zeroline": False}, yaxis_tickformat=".0%")


def _lying(title: str, bars: dict[str, Any]) -> Any:
    lying = bars | {"x": bars["y"], "y": bars["x"], "orientation": "h"}
    yaxis = {"type": "category", "autorange": "reversed", "dtick": 1, "ticksuffix": " "}
    return charts.figure(
        title, [lying], "Chance", xaxis_tickformat=".1%", yaxis=yaxis, height=110 + 20 * len(bars["x"])
    )
