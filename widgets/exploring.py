"""For code cells: a chart of anything, and controls over a function."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulebook import Game
    from rulebook_widgets.showing.exercises import Marking
    from rulebook_widgets.showing.varying import Varied


def plot(thing: Any, kind: str | None = None) -> Any:
    """A plotly `Figure` of a game, a view, a graph, odds, a history, advice, a comparison, results or a tournament.

    For a game, `kind` is `"board"` (its graph, with the pieces), `"phases"` or `"course"`.
    """
    from rulebook_widgets.showing.plotting import figure_of

    return figure_of(thing, kind)


def vary(function: Callable[..., Any], /, **controls: Any) -> Varied:
    """A control for each argument of `function`, and below them what it returns: a board, a chart, a table or text.

    A control is an ipywidgets widget or, as for `interact`, a list of choices, a range such as `(1, 6)`, or a flag.
    The widget has `controls`, by name, and the latest `result`.
    """
    from rulebook_widgets.showing.varying import Varied

    return Varied(function, controls)


def your_turn(game: Game[Any], answer: str, goal: str | Callable[[Game[Any]], object]) -> Marking:
    """Check an exercise on a copy of `game`, and say what happened. `answer` is moves, parted by semicolons.

    `goal` is the id of a rule that an event must cite, or a test of the game after the moves.
    """
    from rulebook_widgets.showing.exercises import mark

    return mark(game, answer, goal)
