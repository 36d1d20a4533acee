"""Bots. A bot is a function of a seat's view and its legal moves that returns one of those moves."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any

from rulebook.core.luck import read_seed
from rulebook.core.moves import Move
from rulebook.core.positions import View
from rulebook.core.values import Value
from rulebook.study.search import best_move

Bot = Callable[[View[Any], list[Move]], Move | str]
BOTS = ("random", "heuristic", "search")


def make_bot(name: str, seed: int | None = None, *, iterations: int | None = None) -> Bot:
    """The `random`, `heuristic` or `search` bot. `iterations` is search's budget for one decision."""
    kind = Value(name).choice(BOTS, "bot")
    rng = Random(read_seed(seed))
    budget = None if iterations is None else Value(iterations, ("iterations",)).integer(1, 10**7)

    def choose(view: View[Any], moves: list[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        if kind == "random":
            return rng.choice(moves)
        if kind == "heuristic":
            return view.engine.heuristic(view.state, moves, rng)
        return best_move(view, moves, rng, budget or view.engine.search_iterations)

    return choose
