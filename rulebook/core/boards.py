"""What every game's board has in common, as a graph and as text."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from math import cos, sin, tau
from typing import Any

from rulebook.core.engine import Engine, Setup
from rulebook.core.machine import S
from rulebook.core.moves import CHANCE, HIDDEN

Attributes = dict[str, Any]


def piece(kind: str, label: str, seat: int | None, **more: Any) -> Attributes:
    """Something that stands on a node."""
    return {"kind": kind, "label": label, "seat": seat, **more}


def node(
    kind: str, label: str, pos: tuple[float, float], pieces: Iterable[Attributes], seat: int | None = None, **more: Any
) -> Attributes:
    """The attributes that every node has, and `more`."""
    return piece(kind, label, seat, pos=pos, pieces=list(pieces), **more)


def on_ring(place: float, places: int, radius: float = 1) -> tuple[float, float]:
    """A point on a circle, clockwise from the top."""
    angle = tau * place / places
    return round(radius * sin(angle), 4), round(radius * cos(angle), 4)


def spaced(cards: Iterable[str]) -> str:
    """A pile on one line, with its hidden cards counted.

    >>> spaced(["Y5", "?", "?"])
    'Y5 (2 hidden)'
    """
    pile = list(cards)
    hidden = [f"({pile.count(HIDDEN)} hidden)"] if HIDDEN in pile else []
    return " ".join([card for card in pile if card != HIDDEN] + hidden)


def tallied(things: Iterable[str]) -> str:
    """`tallied(["ship", "warrior", "warrior"])` is "ship, warrior ×2"."""
    return ", ".join(thing if copies == 1 else f"{thing} ×{copies}" for thing, copies in Counter(things).items())


def columns(rows: Sequence[dict[str, object]]) -> list[str]:
    """Rows under their keys, lined up. A column with nothing in it is left out."""
    headings = dict.fromkeys(key for row in rows for key in row)
    shown = [key for key in headings if any(row.get(key, "") != "" for row in rows)]
    cells = [shown, *([str(row.get(key, "")) for key in shown] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, line, widths)).rstrip() for line in cells] if shown else []


def labelled(facts: dict[str, str]) -> list[str]:
    """A line for each fact that is not empty."""
    return [f"{label}: {fact}" for label, fact in facts.items() if fact]


def text_board(engine: Engine[S, Any], setup: Setup[Any], state: S, seat: int | None = None) -> str:
    """A heading, what comes next, and the game's own lines. A game that has none shows its position."""
    heading = f"{engine.title}, {setup.players} player{'s' * (setup.players > 1)}"
    if seat is not None:
        heading += f", as {engine.event.seat_names[seat]} sees it"
    if engine.text is None:
        lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in engine.write(state).items()]
    else:
        lines = engine.text(state)
    return "\n".join([heading, _what_is_next(engine, state), *lines])


def _what_is_next(engine: Engine[S, Any], state: S) -> str:
    names = engine.event.seat_names
    if state.to_move is None:
        winners = " and ".join(names[seat] for seat in state.winners)
        return f"Game over: won by {winners}" if winners else "Game over: no player won"
    title = engine.machine.steps[state.step].title
    if engine.machine.is_paused(state):
        return f"Paused before: {title}"
    mover = "Chance" if state.to_move == CHANCE else f"{names[state.to_move]} (seat {state.to_move})"
    return f"{mover} to move: {title}"
