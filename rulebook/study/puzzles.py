"""Puzzles, and the exhaustive search that proves their answers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from rulebook.core.components import Box
from rulebook.core.engine import Engine
from rulebook.core.errors import RulebookError
from rulebook.core.events import Event
from rulebook.core.game import Game
from rulebook.core.moves import CHANCE, Move
from rulebook.files.boxes import Components
from rulebook.games import engine_named, from_position
from rulebook.registry import blaming_its_package, optional_module

MOST_POSITIONS = 300_000


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A position played with everything open, against the best defence."""

    id: str
    title: str
    level: Literal["easy", "medium", "hard"]
    task: str
    position: Mapping[str, Any]
    """As `from_position` takes it, without the game's name."""
    success: Callable[[Any, Sequence[Event]], Fraction | bool | None]
    """Given the state and the events so far: the exact chance of success, or None to play on."""
    idea: str
    """Shown once it is solved."""
    seats: tuple[int, ...] = (0,)
    """The seats that the solver plays. Every other seat resists."""
    recast: Callable[[Box[Any]], Puzzle] | None = None
    """Builds the same idea from another box, or raises `RulebookError` with what that box lacks."""

    def for_box(self, box: Box[Any]) -> Puzzle:
        return self.recast(box) if self.recast and box.supplied else self

    def stage(self, game: str, components: Components = None) -> Game[Any]:
        return from_position({"game": game, **self.position}, seed=0, components=components, chance="manual")

    def move_values(self, game: Game[Any]) -> dict[Move, Fraction]:
        """The chance of success after each move or outcome, with best play on both sides from then on."""
        search, events = _Search(game.engine, self), game.open_log()
        return {move: search.after(game.state, events, move) for move in game.legal_moves()}


def puzzles_of(game: str) -> Sequence[Puzzle]:
    """A game's puzzles, easy to hard, if it has any."""
    engine = engine_named(game)
    with blaming_its_package(engine.name):
        module = optional_module(engine.package, "study.puzzles")
        return () if module is None else tuple(module.PUZZLES)


class _Search:
    def __init__(self, engine: Engine[Any, Any], puzzle: Puzzle) -> None:
        self.engine, self.puzzle, self.visited = engine, puzzle, 0

    def after(self, state: Any, events: list[Event], move: Move) -> Fraction:
        self.visited += 1
        if self.visited > MOST_POSITIONS:
            raise RulebookError("This puzzle has too many lines to prove")
        state = state.copy()
        events = events + self.engine.machine.apply(state, move)
        success, seat = self.puzzle.success(state, events), state.to_move
        if success is not None or seat is None:
            return Fraction(success or 0)
        if seat == CHANCE:
            verb, pile = self.engine.machine.chance(state)
            weighted = (n * self.after(state, events, Move(verb, (item,))) for item, n in Counter(pile).items())
            return sum(weighted, Fraction(0)) / len(pile)
        choose, ideal = (max, 1) if seat in self.puzzle.seats else (min, 0)
        best = Fraction(1 - ideal)
        for reply in self.engine.machine.moves(state):
            best = choose(best, self.after(state, events, reply))
            if best == ideal:
                break
        return best
