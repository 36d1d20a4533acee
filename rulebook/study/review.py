"""Where a game turned. It works in slices, so it can stop."""

from __future__ import annotations

from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple

from rulebook.core.game import Game
from rulebook.core.moves import CHANCE
from rulebook.core.record import Entry
from rulebook.study.search import play_out

MOST_MOMENTS = 60
PLAYOUTS_A_MOMENT = 24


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
        stops, decisions = [], 0
        for entry in game.entry.line():
            decisions += entry.is_decision
            if entry.seat != CHANCE or entry.move is None or entry is game.entry:
                stops.append((entry, decisions))
        stops = list({decisions: (entry, decisions) for entry, decisions in stops}.values())
        stride = -(-len(stops) // MOST_MOMENTS)
        self.waiting = [*stops[:-1:stride], stops[-1]]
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
