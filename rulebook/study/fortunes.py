"""A seat's chance of winning through a game, and how much of each change was luck. Every secret is known here."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from rulebook.core.engine import Engine
from rulebook.core.moves import CHANCE, Move
from rulebook.study.search import play_out
from rulebook.study.stakes import playout_work

REDRAWS = 8
SETTLING = 6
"""The most decisions that the bot makes after some luck, so that the evaluation can see what it brought."""
FEWEST_PLAYOUTS, MOST_PLAYOUTS = 2, 200


class Stretch(NamedTuple):
    """A move, and all that followed before the next decision."""

    before: Any
    move: Move | None
    """None for the opening deal."""
    after: Any
    has_luck: bool


class Fortune(NamedTuple):
    chance: float
    """After the stretch."""
    luck: float | None
    """What its dice or cards gave, less what they give on average. None where only playouts can rate a position."""


class Fortunes:
    """A game with no evaluation has each position played out, as often as `work` allows."""

    def __init__(self, engine: Engine[Any, Any], seat: int, seed: int, stretches: Sequence[Stretch], work: float):
        self.engine, self.seat, self.stretches, self.rng = engine, seat, stretches, Random(seed)
        self.playouts = 0
        if not engine.has_prospects:
            each = playout_work(engine, stretches[len(stretches) // 2].before)
            self.playouts = min(max(int(work / each / len(stretches)), FEWEST_PLAYOUTS), MOST_PLAYOUTS)
        self._seed = self.rng.getrandbits(48)

    def __iter__(self) -> Iterator[Fortune]:
        for stretch in self.stretches:
            luck = 0.0 if not stretch.has_luck else None if self.playouts else self._luck(stretch)
            yield Fortune(self.chance(stretch.after), luck)

    def chance(self, state: Any) -> float:
        if state.to_move is None:
            return float(self.seat in state.winners)
        if not self.playouts:
            return self.engine.prospects(state)[self.seat]
        seeds = range(self._seed, self._seed + 2 * self.playouts, 2)
        return fmean(play_out(self.engine, state.copy(), seed, lambda state: False)[self.seat] for seed in seeds)

    @property
    def start(self) -> float:
        """The chance before the opening deal."""
        opening = self.stretches[0]
        if self.playouts or not opening.has_luck:
            return self.chance(opening.before)
        return fmean(self.chance(self._redrawn(opening.before)) for _ in range(8 * REDRAWS))

    def _luck(self, stretch: Stretch) -> float:
        start = stretch.before.copy()
        self.engine.machine.apply(start, stretch.move)
        if not self._pass_cues(start):
            return 0.0
        return self._settled(stretch.after.copy()) - fmean(self._settled(self._redrawn(start)) for _ in range(REDRAWS))

    def _redrawn(self, start: Any) -> Any:
        """What else chance might have brought, up to the next decision."""
        state, machine = start.copy(), self.engine.machine
        while state.to_move == CHANCE:
            verb, pile = machine.chance(state)
            machine.apply(state, Move(verb, (self.rng.choice(pile),)))
        return state

    def _pass_cues(self, state: Any) -> bool:
        """Take the steps of chance that can go only one way. Whether a real one is next."""
        while state.to_move == CHANCE:
            verb, pile = self.engine.machine.chance(state)
            if any(item != pile[0] for item in pile):
                return True
            self.engine.machine.apply(state, Move(verb, (pile[0],)))
        return False

    def _settled(self, state: Any) -> float:
        machine, ties = self.engine.machine, Random(self._seed)
        for _ in range(SETTLING):
            if self._pass_cues(state) or state.to_move is None:
                break
            legal = machine.moves(state)
            machine.apply(state, legal[0] if len(legal) == 1 else self.engine.heuristic(state, legal, ties))
        self._pass_cues(state)
        return self.chance(state)
