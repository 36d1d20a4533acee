"""A study: a game's variations as a tree, with notes."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from rulebook.core.errors import RulebookError
from rulebook.core.files import PathLike, check_nesting, naming_lines, parse_json, tidy, write_text
from rulebook.core.game import Game
from rulebook.core.loading import MAX_NOTE, read_save
from rulebook.core.moves import CHANCE, Move
from rulebook.core.positions import read_position
from rulebook.core.record import Step, save_text
from rulebook.core.values import Value, fold
from rulebook.games import engine_named, from_position
from rulebook.study.sharing import PREFIX, from_line, to_line

if TYPE_CHECKING:
    import networkx


class Difference(NamedTuple):
    path: tuple[str | int, ...]
    left: Any
    right: Any


class Study:
    """`game` stands at the current step, and always stops for chance unless told to roll."""

    def __init__(self, game: Game[Any], steps: Sequence[Step] = (), notes: Mapping[Step, str] | None = None):
        self.game = game.copy()
        self.game.manual = True
        self.notes = dict(notes or {})
        self.children: dict[Step, list[Step]] = {}
        for step in steps or game.step.line():
            self._adopt(step)
        self._last_taken: dict[Step, Step] = {}
        self.jump(game.step)

    @classmethod
    def from_text(cls, text: str, name: str = "The text") -> Study:
        """From a save, a position in JSON, or the line of text of either."""
        text = tidy(text)
        if not text.lstrip().startswith("{") and (PREFIX in text.casefold() or not name.lower().endswith(".json")):
            text = from_line(text)
        data = parse_json(text, name)
        if isinstance(data, dict) and "format" not in map(fold, data):
            with naming_lines(text, name):
                return cls(from_position(data, seed=0, chance="manual"))
        saved = read_save(text, name, engine_named)
        return cls(saved.game, saved.steps, saved.notes)

    @property
    def steps(self) -> list[Step]:
        """Parents before their children."""
        return list(self.children)

    def play(self, move: Move | str | None, roll: bool = False) -> None:
        """Make a move, or with None let the seed choose one outcome. `roll` also settles any chance after it."""
        game = self.game
        if move is None and not roll:
            game.roll()
        elif move is not None or game.to_move == CHANCE:
            allowed = None if move is None else game.allowed(move)
            game.manual = not roll
            game.advance(allowed)
            game.manual = True
        made = game.step
        if made not in self.children and made.parent is not None:
            twins = (step for step in self.children[made.parent] if step.repeats(made))
            self.jump(next(twins, None) or self._adopt(made))

    def edit(self, position: Mapping[str, Any]) -> None:
        """Branch to a position set up by hand, dealing what it leaves unstated."""
        self.jump(self._adopt(self.game.step.staged(self.stage(position))))

    def stage(self, position: Mapping[str, Any]) -> Any:
        """The state that `edit` would branch to."""
        game = self.game
        check_nesting(position, "The position")
        stated = {"players": game.players, "options": dict(game.setup.options), **position}
        setup, state = read_position(game.engine, Value(stated), Random(len(self.children)), game.setup.box)
        if setup != game.setup:
            raise RulebookError("A study keeps its players and options. Start a new one to change them.")
        return state

    def jump(self, step: Step) -> None:
        self.game.go_to(step)
        self._last_taken |= {later.parent: later for later in step.line() if later.parent is not None}

    def back(self) -> None:
        self.jump(self.game.step.parent or self.game.step)

    def redo(self) -> None:
        """Go forward along the line last visited."""
        step = self.game.step
        self.jump(self._last_taken.get(step) or next(iter(self.children[step]), step))

    def annotate(self, note: str) -> None:
        self.notes[self.game.step] = Value(note, ("note",)).text(MAX_NOTE)

    def at(self, step: Step) -> Game[Any]:
        game = self.game.copy()
        game.go_to(step)
        return game

    def graph(self) -> networkx.DiGraph[int]:
        """Nodes are indexes into `steps`."""
        import networkx

        index = {step: number for number, step in enumerate(self.children)}
        tree: networkx.DiGraph[int] = networkx.DiGraph()
        tree.add_nodes_from(index.values())
        tree.add_edges_from((index[step.parent], index[step]) for step in index if step.parent is not None)
        return tree

    def text(self) -> str:
        return save_text(self.game, self.steps, self.notes)

    def save(self, path: PathLike) -> None:
        write_text(path, self.text())

    def line(self, whole: bool = False) -> str:
        """The current position, or the `whole` study, as one line of text."""
        return to_line(self.text() if whole else json.dumps(self.game.position(), separators=(",", ":")))

    def _adopt(self, step: Step) -> Step:
        self.children[step] = []
        if step.parent is not None:
            self.children[step.parent].append(step)
        return step


def differences(left: Any, right: Any, path: tuple[str | int, ...] = ()) -> Iterator[Difference]:
    """Where two positions differ. A list of words, such as a hand, counts as one value."""
    if left == right:
        return
    if isinstance(left, dict) and isinstance(right, dict):
        for key in left | right:
            yield from differences(left.get(key), right.get(key), (*path, key))
    elif _are_rows(left, right):
        for index, pair in enumerate(zip(left, right, strict=True)):
            yield from differences(pair[0], pair[1], (*path, index))
    else:
        yield Difference(path, left, right)


def _are_rows(left: Any, right: Any) -> bool:
    same_length = isinstance(left, list) and isinstance(right, list) and len(left) == len(right)
    return same_length and all(isinstance(item, dict | list) for item in (*left, *right))
