"""What beats a wrong move in a puzzle: the best replies and the luck, played out to the end."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from rulebook.core.events import Event
from rulebook.core.game import Game
from rulebook.core.moves import Move
from rulebook.study.puzzles import Puzzle, Shortfall, Solver

TIE_BREAK = Fraction(1, 10**15)
"""The most that nearness adds to a chance: too little to reorder two chances that differ."""


class Ply(NamedTuple):
    """One move or outcome of a line, and the game after it."""

    game: Game[Any]
    seat: int
    likelihood: Fraction = Fraction(1)
    """Of an outcome."""


class Refutation(NamedTuple):
    chance: Fraction
    """Of success after the wrong move, with best play from then on."""
    best: Fraction
    """The same after a best move."""
    line: list[Ply]
    """From the wrong move to a failure."""
    shortfall: Shortfall


def refute(puzzle: Puzzle, game: Game[Any], move: Move, values: Mapping[Move, Fraction]) -> Refutation:
    """The solver tries its best after `move`, the others defend, and luck does its worst. `values` are the moves'."""
    best = max(values, key=values.__getitem__)
    line = _played_out(Solver(game.engine, _graded(puzzle)), game, move)
    lost = line[-1].game.copy()
    if puzzle.shortfall:
        shortfall = puzzle.shortfall(lost, _played_out(Solver(game.engine, puzzle, lucky=True), game, best)[-1].game)
    else:
        shortfall = _last_event(lost)
    return Refutation(values[move], values[best], line, shortfall)


def _played_out(solver: Solver, start: Game[Any], first: Move) -> list[Ply]:
    game, line = start.copy(), []
    for move in solver.after(game.state, game.open_log(), first).moves:
        seat, likelihood = game.to_move or 0, game.outcomes().get(move, Fraction(1))
        game.play(move)
        line.append(Ply(game.copy(), seat, likelihood))
    return line


def _graded(puzzle: Puzzle) -> Puzzle:
    """The same puzzle, in which a near miss is worth a little more than a wide one."""
    if (nearness := puzzle.nearness) is None:
        return puzzle

    def success(state: Any, events: Sequence[Event]) -> Fraction | bool | None:
        chance = puzzle.success(state, events)
        return chance if chance is None or chance == 1 else chance + TIE_BREAK * Fraction(nearness(state, events))

    return replace(puzzle, success=success)


def _last_event(lost: Game[Any]) -> Shortfall:
    last = lost.open_log()[-1:]
    rule = last[0].rule if last else lost.engine.end_rule if lost.is_over else lost.engine.turn_rule
    return Shortfall(rule, " ".join([*map(str, last), "The task is not met."]))
