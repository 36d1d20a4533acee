"""Moves with their reasons, pointed at on the board."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from typing import Any

from rulebook.core.moves import Move
from rulebook.study.reasons import Reason
from rulebook_widgets.ui.markup import Markup, tag


def parts_of_move(move: Move) -> tuple[str, ...]:
    """A board names its parts as moves do: a card, a province, a fighter. A number is never a part's name."""
    return (move.verb, *(part for word in move.args if isinstance(word, str) for part in word.split("/")))


def parts_of_reasons(reasons: Iterable[Reason]) -> tuple[str, ...]:
    return tuple(part for reason in reasons for part in reason.points_at)


def reasoned(heading: Any, reasons: Sequence[str], parts: Sequence[str], act: str, chosen: bool) -> Markup:
    """A move to choose from a list. Hovering points at its `parts`, with no word to Python."""
    return tag(
        "button",
        tag("span", heading, class_="move"),
        tag("span", " ".join(reasons), class_="why"),
        type="button",
        class_="reasoned",
        data_act=act,
        data_points=json.dumps(list(dict.fromkeys(parts))),
        aria_pressed=str(chosen).lower(),
    )
