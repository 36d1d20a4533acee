"""Games as networkx graphs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rulebook.core.game import Game, View
from rulebook.core.steps import OVER
from rulebook.games import engine_named

if TYPE_CHECKING:
    import networkx


def phase_graph(game: str | Game[Any] | View[Any]) -> networkx.DiGraph[str]:
    """A game's steps, with an edge to each that can come next.

    A node has its `kind` (decision, chance, automatic or end), `phase`, `title` and `rule`. The graph has the
    `game`, its `start` and, given a game or a view, its `current` step.

    >>> sorted(phase_graph("fuego")["judge"])
    ['end-round', 'play', 'steal']
    """
    import networkx

    engine = game.engine if isinstance(game, Game | View) else engine_named(game)
    graph: networkx.DiGraph[str] = networkx.DiGraph(game=engine.name, start=next(iter(engine.machine.steps)))
    if isinstance(game, Game | View):
        graph.graph["current"] = game.state.step
    for phase, steps in engine.machine.phases.items():
        for step in steps:
            graph.add_node(step.name, kind=type(step).__name__.lower(), phase=phase, title=step.title, rule=step.rule)
    graph.add_node(OVER, kind="end", phase="game over", title="The game is over", rule=engine.end_rule)
    graph.add_edges_from((step.name, after) for step in engine.machine.steps.values() for after in step.then)
    return graph
