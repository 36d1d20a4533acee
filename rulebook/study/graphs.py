"""Games as networkx graphs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rulebook.core.errors import RulebookError
from rulebook.core.game import Game, View
from rulebook.core.steps import OVER
from rulebook.games import engine_named

if TYPE_CHECKING:
    import networkx


def graph(view: Game[Any] | View[Any]) -> networkx.Graph[Any]:
    """The board, as a fresh graph with the pieces on it. A view gives no secret; a game gives them all.

    Every node has a `kind`, `label`, `seat`, `pos` and `pieces`, and every edge a `kind`. docs/graphs.md has the rest.

    >>> import rulebook
    >>> graph(rulebook.new_game("fuego", players=4, seed=1)).edges[0, 1]
    {'kind': 'steals'}
    """
    if not isinstance(view, Game | View):
        raise RulebookError(f"graph needs a game or a view, such as new_game('heat'), not a {type(view).__name__}.")
    engine, state = view.engine, view.state
    if engine.graph is None:
        raise RulebookError(f"{engine.title} has no board graph: its Engine gives no `graph`. Try phase_graph.")
    board = engine.graph(state)
    board.graph.setdefault("names", list(engine.event.seat_names[: view.setup.players]))
    board.graph.update(
        game=engine.name, title=engine.title, phase=state.phase, current=state.step, to_move=state.to_move,
        winners=list(state.winners), seen_by=view.seat if isinstance(view, View) else None,
    )  # fmt: skip
    return board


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
