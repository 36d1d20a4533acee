"""A review as a card and as a chart."""

from __future__ import annotations

from itertools import accumulate
from typing import Any

from rulebook import Review
from rulebook.games import engine_named
from rulebook.study.wording import points
from rulebook_widgets.showing.html import card, line, remarks, stand_in_words, table
from rulebook_widgets.ui import charts
from rulebook_widgets.ui.markup import Markup, tag

CAUSES = {"luck": "Luck", "own": "Own moves", "others": "Others' play"}
DASHES = ("dot", "dash", "dashdot")
HOW = "Decisions are judged on the seat's view; the chances know every secret, and their parts are rough."


def _title(review: Review) -> str:
    name, first, last = engine_named(review.game).event.seat_names[review.seat], review.points[0], review.points[-1]
    return f"{name}'s chance to win went from {first.chance:.0%} to {last.chance:.0%}"


def review_card(review: Review) -> Markup:
    parts = " · ".join(f"{CAUSES[cause]} {points(total, signed=True)}" for cause, total in review.totals.items())
    rows = [
        (
            one.index,
            tag("code", str(one.played)),
            tag("code", str(one.better)),
            f"{points(one.cost)} ± {points(one.margin).split()[0]}",
            " ".join(one.reasons),
        )
        for one in review.mistakes
    ]
    listed = bool(rows) and table(("Decision", "Played", "Better", "Cost", "Why"), rows)
    return card(
        _title(review), line(parts), line(review.verdict), listed, remarks(HOW, stand_in_words(review.stand_ins))
    )


def review_chart(review: Review) -> Any:
    decisions, chances = [point.decisions for point in review.points], [point.chance for point in review.points]
    plain = {"type": "scatter", "mode": "lines", "x": decisions}
    traces = [{**plain, "name": "Chance to win", "y": chances, "line": {"width": 3}}]
    for (cause, name), dash in zip(CAUSES.items(), DASHES, strict=True):
        so_far = list(accumulate(getattr(point, cause) for point in review.points))
        traces.append({**plain, "name": f"{name}, so far", "y": so_far, "line": {"width": 1.5, "dash": dash}})
    marks = [
        {
            "x": one.index,
            "y": review.chances[one.index],
            "text": str(number),
            "hovertext": charts.plain(f"{one.played} cost {points(one.cost)}; better was {one.better}"),
        }
        for number, one in enumerate(review.mistakes, 1)
    ]
    layout: dict[str, Any] = {"annotations": marks, "yaxis_tickformat": ".0%", "height": 400}
    chart = charts.figure(charts.plain(_title(review)), traces, "Decisions made, by every seat", **layout)
    return charts.noted(chart, f"{review.verdict} {HOW}", stand_in_words(review.stand_ins))
