"""Puzzles, and the exhaustive search that proves their answers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, NamedTuple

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
NEGLIGIBLE = Fraction(1, 10**12)
"""Chances that are closer than this differ only by a refutation's tie-break."""


class Shortfall(NamedTuple):
    """Why a line of play fails its puzzle."""

    rule: str
    """The id of the rule that beats it."""
    words: str
    points_at: tuple[str, ...] = ()
    """Parts of the board."""
    sequel: tuple[Game[Any], ...] = ()
    """Later moments of the game, where the failure does not show until the rules have run on."""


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
    nearness: Callable[[Any, Sequence[Event]], float] | None = None
    """From 0 to 1, how near a failure came, so that a refutation shows the solver's best try."""
    shortfall: Callable[[Game[Any], Game[Any]], Shortfall] | None = None
    """Given the game at the end of a failing line, and at the end of a best one. By default, the last event."""

    def for_box(self, box: Box[Any]) -> Puzzle:
        return self.recast(box) if self.recast and box.supplied else self

    def stage(self, game: str, components: Components = None) -> Game[Any]:
        return from_position({"game": game, **self.position}, seed=0, components=components, chance="manual")

    def move_values(self, game: Game[Any]) -> dict[Move, Fraction]:
        """The chance of success after each move or outcome, with best play on both sides from then on."""
        search, events = Solver(game.engine, self), game.open_log()
        return {move: search.after(game.state, events, move).chance for move in game.legal_moves()}


def puzzles_of(game: str) -> Sequence[Puzzle]:
    """A game's puzzles, easy to hard, if it has any."""
    engine = engine_named(game)
    with blaming_its_package(engine.name):
        module = optional_module(engine.package, "study.puzzles")
        return () if module is None else tuple(module.PUZZLES)


class Line(NamedTuple):
    """Best play on both sides, and its exact chance of success."""

    chance: Fraction
    moves: tuple[Move, ...]
    """With one outcome for each step of chance."""


class Solver:
    """Where luck matters, its lines show the likeliest of the worst outcomes, or with `lucky` of the best."""

    def __init__(self, engine: Engine[Any, Any], puzzle: Puzzle, lucky: bool = False) -> None:
        self.engine, self.puzzle, self.lucky, self.visited = engine, puzzle, lucky, 0

    def after(self, state: Any, events: list[Event], move: Move) -> Line:
        self.visited += 1
        if self.visited > MOST_POSITIONS:
            raise RulebookError("This puzzle has too many lines to prove")
        state = state.copy()
        events = events + self.engine.machine.apply(state, move)
        success, seat = self.puzzle.success(state, events), state.to_move
        if success is not None or seat is None:
            return Line(Fraction(success or 0), (move,))
        rest = self._luck(state, events) if seat == CHANCE else self._choice(state, events, seat in self.puzzle.seats)
        return Line(rest.chance, (move, *rest.moves))

    def _luck(self, state: Any, events: list[Event]) -> Line:
        verb, pile = self.engine.machine.chance(state)
        lines = [(n, self.after(state, events, Move(verb, (item,)))) for item, n in Counter(pile).items()]
        extreme = (max if self.lucky else min)(line.chance for _, line in lines)
        alike = [(n, line) for n, line in lines if abs(line.chance - extreme) < NEGLIGIBLE]
        _, shown = max(alike, key=lambda pair: (pair[0], pair[1].chance))
        return Line(sum((n * line.chance for n, line in lines), Fraction(0)) / len(pile), shown.moves)

    def _choice(self, state: Any, events: list[Event], solves: bool) -> Line:
        lines = []
        for reply in self.engine.machine.moves(state):
            lines.append(self.after(state, events, reply))
            if lines[-1].chance == 1 if solves else lines[-1].chance < NEGLIGIBLE:
                break
        return (max if solves else min)(lines, key=lambda line: line.chance)
