"""For code cells: a chart of anything, and controls over a function."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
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
