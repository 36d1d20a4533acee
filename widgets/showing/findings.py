"""Advice, comparisons, simulations and tournaments, each as a card and as a chart."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rulebook import Advice, Comparison, Results, Review, Tournament
from rulebook.core.events import counted, listed
from rulebook.games import engine_named
from rulebook.study.results import SECRETS_FIXED
from rulebook_widgets.showing.html import bar, between, card, line, remarks, stand_in_words, table
from rulebook_widgets.showing.reviews import review_card, review_chart
from rulebook_widgets.ui import charts
from rulebook_widgets.ui.charts import Share
from rulebook_widgets.ui.markup import Markup, tag

HOW_ADVICE_IS_MADE = "Each deal is played on a little by the heuristic bot, then rated. compare() plays whole games."


def _seat(game: str, seat: int) -> str:
    return engine_named(game).event.seat_names[seat]


def _shares_table(what: str, measure: str, shares: Sequence[Share]) -> Markup:
    rows = ((share.label, bar(share.chance), between(share.low, share.high)) for share in shares)
    return table((what, measure, "95% interval"), rows)


def _advice(advice: Advice) -> tuple[str, list[Share], list[str]]:
    title = f"{_seat(advice.game, advice.seat)}'s estimated chance to win, from {counted(advice.deals, 'deal')}"
    shares = [Share(str(one.move), one.chance, one.chance - one.margin, one.chance + one.margin) for one in advice]
    notes = [
        "The first two are within the margin of each other." * (advice.is_close and not advice[1].behind.is_clear),
        f"Not tried: {counted(len(advice.untried), 'move')}." * bool(advice.untried),
        HOW_ADVICE_IS_MADE,
        stand_in_words(advice.stand_ins),
    ]
    return title, shares, notes


def advice_card(advice: Advice) -> Markup:
    title, shares, notes = _advice(advice)
    reasons = [line(tag("b", f"{one.move}: "), " ".join(one.reasons)) for one in advice]
    return card(title, _shares_table("Move", "Chance", shares), reasons, remarks(*notes))


def advice_chart(advice: Advice) -> Any:
    return charts.shares(*_advice(advice), axis="Chance to win, with its 95% interval")


def _comparison(found: Comparison) -> tuple[str, list[Share], list[str]]:
    shares = [Share(move, chance, *found.intervals[move]) for move, chance in found.chances.items()]
    notes = []
    for move in found.moves[1:]:
        gap, low, high = (f"{100 * share:+.1f}" for share in found.gap(found.moves[0], move))
        notes.append(f"{found.moves[0]} less {move}: {gap} points (95%: {low} to {high}).")
    played = f"{counted(found.games, 'game')} a move on the same deals, by {listed(list(dict.fromkeys(found.bots)))}"
    notes += [f"{_seat(found.game, found.seat)}'s wins in {played}.", stand_in_words(found.stand_ins)]
    return found.verdict, shares, notes


def comparison_card(found: Comparison) -> Markup:
    title, shares, notes = _comparison(found)
    gaps = len(shares) - 1
    return card(title, _shares_table("Move", "Wins", shares), map(line, notes[:gaps]), remarks(*notes[gaps:]))


def comparison_chart(found: Comparison) -> Any:
    return charts.shares(*_comparison(found), axis="Games won, with the 95% interval")


def _results(results: Results) -> tuple[str, list[Share], list[str]]:
    labels = [_seat(results.game, seat) + f" ({bot})" * (not results.rotated) for seat, bot in enumerate(results.bots)]
    tallies = list(zip(labels, results.wins, results.intervals, strict=True))
    if results.rotated:
        bots = [f"Bot {number} ({bot})" for number, bot in enumerate(results.bots)]
        tallies += zip(bots, results.bot_wins, results.bot_intervals, strict=True)
    shares = [Share(label, wins / max(results.games, 1), *interval) for label, wins, interval in tallies]
    title = f"Wins in {counted(results.games, 'game')} of {engine_named(results.game).title}, seed {results.seed}"
    return title, shares, [SECRETS_FIXED * results.secrets_fixed, stand_in_words(results.stand_ins)]


def results_card(results: Results) -> Markup:
    title, shares, notes = _results(results)
    return card(title, _shares_table("", "Wins", shares), remarks(*notes))


def results_chart(results: Results) -> Any:
    return charts.shares(*_results(results), axis="Games won, with the 95% interval")


def _tournament(found: Tournament) -> tuple[str, list[list[str]], list[str]]:
    title = f"{engine_named(found.game).title}: {counted(found.games, 'game')} for each pair, seed {found.seed}"
    cells = [
        [
            "" if rival == name else f"{found.cross_table[name][rival]:.0%} ± {found.margins[name][rival]:.0%}"
            for rival in found.ratings
        ]
        for name in found.ratings
    ]
    scale = "Each cell is the row's share of its games against the column. 400 rating points mean odds of ten to one."
    return title, cells, [scale, SECRETS_FIXED * found.secrets_fixed, stand_in_words(found.stand_ins)]


def tournament_card(found: Tournament) -> Markup:
    title, cells, notes = _tournament(found)
    rows = ((name, f"{rating:.0f}", *row) for (name, rating), row in zip(found.ratings.items(), cells, strict=True))
    return card(title, table(("Bot", "Rating", *(f"Against {name}" for name in found.ratings)), rows), remarks(*notes))


def tournament_chart(found: Tournament) -> Any:
    title, cells, notes = _tournament(found)
    trace = {
        "type": "heatmap",
        "x": [f"against {charts.plain(name)}" for name in found.ratings],
        "y": [f"{charts.plain(name)}, rated {rating:.0f}" for name, rating in found.ratings.items()],
        "z": [[found.cross_table[name].get(rival) for rival in found.ratings] for name in found.ratings],
        "text": cells,
        "texttemplate": "%{text}",
        "hovertemplate": "%{y} %{x}: %{text}<extra></extra>",
        "hoverongaps": False,
        "colorscale": charts.BAD_TO_GOOD,
        "zmin": 0,
        "zmax": 1,
        "xgap": 3,
        "ygap": 3,
        "showscale": False,
    }
    axes: dict[str, Any] = {"xaxis_showgrid": False, "yaxis": {"autorange": "reversed", "showgrid": False}}
    return charts.noted(charts.figure(charts.plain(title), [trace], height=110 + 56 * len(cells), **axes), *notes)


CARDS: Mapping[type, Callable[[Any], Markup]] = {
    Advice: advice_card,
    Comparison: comparison_card,
    Results: results_card,
    Review: review_card,
    Tournament: tournament_card,
}
CHARTS: Mapping[type, Callable[[Any], Any]] = {
    Advice: advice_chart,
    Comparison: comparison_chart,
    Results: results_chart,
    Review: review_chart,
    Tournament: tournament_chart,
}
