"""A study: a game's variations as a tree, with notes."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from rulebook.core.disk import PathLike, write_text
from rulebook.core.errors import RulebookError
from rulebook.core.game import Game
from rulebook.core.moves import CHANCE, Move
from rulebook.core.positions import read_position
from rulebook.core.record import Entry
from rulebook.core.saving import save_text
from rulebook.core.values import Value, check_nesting, fold
from rulebook.files.links import PREFIX, from_line, to_line
from rulebook.files.saves import MAX_NOTE, read_save
from rulebook.files.text import naming_lines, parse_json, tidy
from rulebook.games import engine_named, from_position

if TYPE_CHECKING:
    import networkx


class Difference(NamedTuple):
    path: tuple[str | int, ...]
    left: Any
    right: Any


class Study:
    """`game` stands at the current entry, and always stops for chance unless told to roll."""

    def __init__(self, game: Game[Any], entries: Sequence[Entry] = (), notes: Mapping[Entry, str] | None = None):
        self.game = game.copy()
        self.game.manual = True
        self.notes = dict(notes or {})
        self.children: dict[Entry, list[Entry]] = {}
        for entry in entries or game.entry.line():
            self._adopt(entry)
        self._last_taken: dict[Entry, Entry] = {}
        self.jump(game.entry)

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
        return cls(saved.game, saved.entries, saved.notes)

    @property
    def entries(self) -> list[Entry]:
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
        made = game.entry
        if made not in self.children and made.parent is not None:
            twins = (entry for entry in self.children[made.parent] if entry.repeats(made))
            self.jump(next(twins, None) or self._adopt(made))

    def edit(self, position: Mapping[str, Any]) -> None:
        """Branch to a position set up by hand, dealing what it leaves unstated."""
        self.jump(self._adopt(self.game.entry.staged(self.stage(position))))

    def stage(self, position: Mapping[str, Any]) -> Any:
        """The state that `edit` would branch to."""
        game = self.game
        check_nesting(position, "The position")
        stated = {"players": game.players, "options": dict(game.setup.options), **position}
        setup, state = read_position(game.engine, Value(stated), Random(len(self.children)), game.setup.box)
        if setup != game.setup:
            raise RulebookError("A study keeps its players and options. Start a new one to change them.")
        return state

    def jump(self, entry: Entry) -> None:
        self.game.go_to(entry)
        self._last_taken |= {later.parent: later for later in entry.line() if later.parent is not None}

    def back(self) -> None:
        self.jump(self.game.entry.parent or self.game.entry)

    def redo(self) -> None:
        """Go forward along the line last visited."""
        entry = self.game.entry
        self.jump(self._last_taken.get(entry) or next(iter(self.children[entry]), entry))

    def annotate(self, note: str) -> None:
        self.notes[self.game.entry] = Value(note, ("note",)).text(MAX_NOTE)

    def at(self, entry: Entry) -> Game[Any]:
        game = self.game.copy()
        game.go_to(entry)
        return game

    def graph(self) -> networkx.DiGraph[int]:
        """Nodes are indexes into `entries`."""
        import networkx

        index = {entry: number for number, entry in enumerate(self.children)}
        tree: networkx.DiGraph[int] = networkx.DiGraph()
        tree.add_nodes_from(index.values())
        tree.add_edges_from((index[entry.parent], index[entry]) for entry in index if entry.parent is not None)
        return tree

    def text(self) -> str:
        return save_text(self.game, self.entries, self.notes)

    def save(self, path: PathLike) -> None:
        write_text(path, self.text())

    def line(self, whole: bool = False) -> str:
        """The current position, or the `whole` study, as one line of text."""
        return to_line(self.text() if whole else json.dumps(self.game.position(), separators=(",", ":")))

    def _adopt(self, entry: Entry) -> Entry:
        self.children[entry] = []
        if entry.parent is not None:
            self.children[entry.parent].append(entry)
        return entry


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
