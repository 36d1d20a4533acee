"""`plot`: anything of `rulebook`'s as a plotly figure."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from numbers import Real
from typing import Any

import networkx

import rulebook
from rulebook import GAMES, Game, RulebookError, View
from rulebook.core.showing import History, Odds
from rulebook.core.values import Value
from rulebook_widgets.kit import Kit
from rulebook_widgets.showing import findings
from rulebook_widgets.showing.bundles import displays_of, drawer
from rulebook_widgets.showing.course import course_chart
from rulebook_widgets.showing.networks import plain_chart
from rulebook_widgets.showing.odds import odds_chart
from rulebook_widgets.showing.phases import phases_chart
from rulebook_widgets.showing.samples import samples_chart

PLOTTED = (
    "a game, a view, a game's history, a graph, odds, what a game's calculator returns, advice, a comparison, "
    "a review, results, a tournament, or a dict of samples"
)


def figure_of(thing: Any, kind: str | None) -> Any:
    if isinstance(thing, Game | View):
        return _of_position(thing, Value(kind or "board", ("kind",)).choice(("board", "phases", "course")))
    if kind is not None:
        raise RulebookError("Only a game or a view has kinds of plot. Leave out the second argument.")
    if isinstance(thing, networkx.Graph):
        return _of_graph(thing)
    if draw := drawer(thing, {**findings.CHARTS, **CHARTS, **displays_of(thing).charts}):
        return draw(thing)
    if isinstance(thing, Mapping) and thing and all(isinstance(p, Real) and 0 <= float(p) <= 1 for p in thing.values()):
        return odds_chart(thing, "Chances")
    if isinstance(thing, Mapping) and thing and all(isinstance(sample, list | tuple) for sample in thing.values()):
        return samples_chart(thing)
    raise RulebookError(f"plot cannot draw this {type(thing).__name__}. It takes {PLOTTED}.")


def _of_position(table: Game[Any] | View[Any], kind: str) -> Any:
    if kind == "phases":
        return phases_chart(rulebook.phase_graph(table))
    if kind == "board":
        return _of_graph(rulebook.graph(table))
    if isinstance(table, View):
        raise RulebookError("A view is one moment. Plot the course of the game itself.")
    return (Kit(table.name).displays.course or course_chart)(table)


def _of_history(history: History[Any]) -> Any:
    if history.game is None or len(history) != len(history.game.history):
        raise RulebookError("Plot the whole of game.history, not a part of it.")
    return _of_position(history.game, "course")


def _of_graph(graph: Any) -> Any:
    if graph.graph.get("game") not in GAMES:
        return plain_chart(graph)
    if "start" in graph.graph and all("phase" in facts for facts in graph.nodes.values()):
        return phases_chart(graph)
    return (Kit(graph.graph["game"]).displays.graph or plain_chart)(graph)


CHARTS: Mapping[type, Callable[[Any], Any]] = {Odds: odds_chart, History: _of_history}
