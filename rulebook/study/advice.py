"""Measured answers: how good each move looks, and where a game turned. Both work in slices, so they can stop."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from rulebook.core.game import Game, View
from rulebook.core.moves import CHANCE, Move
from rulebook.core.record import Entry
from rulebook.study.results import Z_95
from rulebook.study.search import play_out, shortlist, standard_error, trial

MOST_CANDIDATES = 16
MOST_MOMENTS = 60
PLAYOUTS_A_MOMENT = 24


class Estimate(NamedTuple):
    move: Move
    chance: float
    margin: float
    """Half the 95% interval of the sampling error. It says nothing of how well the playouts are played."""


class Adviser:
    """Estimates the mover's chance of winning after each move, from their view alone."""

    def __init__(self, view: View[Any], moves: Sequence[Move], seed: int = 0) -> None:
        self.view, self.rng = view, Random(seed)
        self.results: dict[Move, list[float]] = {move: [] for move in shortlist(view, moves, self.rng, MOST_CANDIDATES)}
        self.deals = 0

    def think(self) -> None:
        """Try every candidate in one more deal of the secrets."""
        for move, result in zip(self.results, trial(self.view, list(self.results), self.rng), strict=True):
            self.results[move].append(result)
        self.deals += 1

    def ranking(self) -> list[Estimate]:
        # A few playouts that happen to agree prove little, so the margin is never below one playout's weight.
        estimates = [
            Estimate(move, fmean(results), max(Z_95 * standard_error(results), 1 / len(results)))
            for move, results in self.results.items()
            if results
        ]
        return sorted(estimates, key=lambda estimate: -estimate.chance)


class Moment(NamedTuple):
    entry: Entry
    decisions: int
    """How many decisions had been made."""
    chances: list[float]


class Swing(NamedTuple):
    before: Moment
    after: Moment
    seat: int
    """Whose chance rose most."""

    @property
    def size(self) -> float:
        return self.after.chances[self.seat] - self.before.chances[self.seat]


class Review:
    """Each seat's chance of winning through a game, with every secret known."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game.copy()
        counted, decisions = [], 0
        for entry in game.entry.line():
            decisions += entry.move is not None and entry.seat != CHANCE
            if entry.seat != CHANCE or entry.move is None or entry is game.entry:
                counted.append((entry, decisions))
        counted = list({decisions: (entry, decisions) for entry, decisions in counted}.values())
        stride = -(-len(counted) // MOST_MOMENTS)
        self.waiting = [*counted[:-1:stride], counted[-1]]
        self.moments: list[Moment] = []

    def think(self) -> None:
        """Estimate one more moment. The same seeds serve all, so that swings are not just noise."""
        entry, decisions = self.waiting.pop(0)
        self.game.go_to(entry)
        engine, state = self.game.engine, self.game.state
        runs = [play_out(engine, state.copy(), 2 * seed, engine.horizon(state)) for seed in range(PLAYOUTS_A_MOMENT)]
        chances = [fmean(run[seat] for run in runs) for seat in range(self.game.players)]
        self.moments.append(Moment(entry, decisions, chances))

    def turning_points(self, most: int = 3) -> list[Swing]:
        swings = [
            max(
                (Swing(before, after, seat) for seat in range(self.game.players)),
                key=lambda swing: swing.size,
            )
            for before, after in pairwise(self.moments)
        ]
        largest = sorted(swings, key=lambda swing: -swing.size)[:most]
        return sorted((swing for swing in largest if swing.size > 0), key=lambda swing: swing.before.decisions)
