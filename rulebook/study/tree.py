"""A study: a game's variations as a tree, with notes."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from rulebook.core.disk import PathLike, as_path, write_text
from rulebook.core.errors import RulebookError, quoted
from rulebook.core.events import counted
from rulebook.core.game import Game
from rulebook.core.moves import CHANCE, Move
from rulebook.core.positions import read_position
from rulebook.core.record import Entry
from rulebook.core.saving import save_text
from rulebook.core.tables import Row
from rulebook.core.values import Value, check_nesting, fold
from rulebook.files.addresses import has_link, read_link
from rulebook.files.linked_games import linked_game
from rulebook.files.links import PREFIX, from_line, to_line
from rulebook.files.saves import MAX_NOTE, read_save
from rulebook.files.text import naming_lines, parse_json, read_text, tidy
from rulebook.games import engine_named, from_position

if TYPE_CHECKING:
    import networkx


class Difference(NamedTuple):
    path: tuple[str | int, ...]
    left: Any
    right: Any


class Variation(NamedTuple):
    """One line of a study, from its start to where it stops."""

    moves: tuple[Move, ...]
    note: str
    """The note on its last step."""
    game: Game[Any]
    """A game of its own, at the end of the line."""


class Study:
    """A game's variations as a tree, with notes: what the lab keeps. The game given is left as it is.

    >>> import rulebook
    >>> study = Study(rulebook.from_position({"game": "fuego", "leader": 3, "trick": "G5", "hands": ["Y2 B8"]}))
    >>> low, high = study.branch("play Y2", note="Duck."), study.branch("play B8")
    >>> study
    fuego: 2 variations
      start  <- here
        - play Y2  # Duck.
        - play B8
    """

    def __init__(self, game: Game[Any], entries: Sequence[Entry] = (), notes: Mapping[Entry, str] | None = None):
        if not isinstance(game, Game):
            raise RulebookError(f"A study starts from a game, not {quoted(game)}.")
        self.game = game.copy()
        """The game where the study stands. Move it with the study's own `play`, as it stops at every chance step."""
        self.game.manual, self._rolls = True, not game.manual
        self.notes = dict(notes or {})
        self.children: dict[Entry, list[Entry]] = {}
        for entry in entries or game.entry.line():
            self._adopt(entry)
        self._last_taken: dict[Entry, Entry] = {}
        self._visited = next(iter(self.children))
        self.jump(game.entry)

    @classmethod
    def load(cls, path: PathLike) -> Study:
        """Open a study, a saved game or a position from a file."""
        return cls.from_text(read_text(path), as_path(path).name)

    @classmethod
    def from_text(cls, text: str, name: str = "The text") -> Study:
        """From a save, a position in JSON, or the link or the line of text of either."""
        if not isinstance(text, str):
            raise RulebookError(f"Expected text, not {quoted(text)}.")
        text = tidy(text)
        if has_link(text):
            return cls(*linked_game(read_link(text, engine_named))[:3])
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
        """The steps of every line, parents before their children."""
        self._catch_up()
        return list(self.children)

    @property
    def variations(self) -> list[Variation]:
        """Every line, oldest branch first."""
        ends = [entry for entry, _ in self._outline() if not self.children[entry]]
        return [
            Variation(tuple(step.move for step in end.line() if step.move), self.notes.get(end, ""), self._own(end))
            for end in ends
        ]

    @property
    def rows(self) -> list[Row]:
        """One a step, for pandas: `step` (its node in `graph`), `parent`, `seat`, `move` and `note`."""
        index: dict[Entry | None, int] = {entry: number for number, entry in enumerate(self.entries)}
        return [
            {"step": index[entry], "parent": index.get(entry.parent), "seat": entry.seat}
            | {"move": _label(entry), "note": self.notes.get(entry, "")}
            for entry in self.children
        ]

    def branch(self, *moves: Move | str, note: str = "") -> Game[Any]:
        """Add a line of moves from here, and return the game at its end. The study stays where it stands."""
        self._catch_up()
        here, tried = self.game.entry, self._own(self.game.entry)
        Value(note, ("note",)).text(MAX_NOTE)
        for move in moves:  # so that a wrong one changes nothing
            tried.play(move)
        for move in moves:
            self.play(move)
        if note:
            self.annotate(note)
        end = self._own(self.game.entry)
        self.jump(here)
        return end

    def play(self, move: Move | str | None, roll: bool | None = None) -> None:
        """Make a move and stand after it; with None, let the seed choose an outcome.

        `roll` settles any chance that follows. It is on, unless the study's game had `chance="manual"`.
        """
        self._catch_up()
        game, roll = self.game, self._rolls if roll is None else roll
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
            game.entry = next(twins, None) or self._adopt(made)
            self.jump(game.entry)

    def edit(self, position: Mapping[str, Any]) -> None:
        """Branch to a position set up by hand, dealing what it leaves unstated."""
        self._catch_up()
        self.jump(self._adopt(self.game.entry.staged(self.stage(position))))

    def stage(self, position: Mapping[str, Any]) -> Any:
        """The state that `edit` would branch to."""
        game = self.game
        if not isinstance(position, Mapping):
            raise RulebookError(f"Expected a position, as a dict, not {quoted(position)}.")
        check_nesting(position, "The position")
        stated = {"players": game.players, "options": dict(game.setup.options), **position}
        setup, state = read_position(game.engine, Value(stated), Random(len(self.children)), game.setup.box)
        if setup != game.setup:
            raise RulebookError("A study keeps its players and options. Start a new one to change them.")
        return state

    def jump(self, step: Entry | int) -> None:
        """Stand at a step, given by its number in `rows`."""
        self._catch_up()
        if not isinstance(step, Entry):
            step = self.entries[Value(step, ("step",)).integer(0, len(self.children) - 1)]
        self.game.go_to(step)
        left, self._visited = self._visited, step
        while step is not left and step.parent is not None:  # only as far back as the two lines part
            if left.parent is not None and left.depth > step.depth:
                left = left.parent
            else:
                self._last_taken[step.parent] = step
                step = step.parent

    def back(self) -> None:
        """Go back one step, keeping the line."""
        self.jump(self.game.entry.parent or self.game.entry)

    def redo(self) -> None:
        """Go forward along the line last visited."""
        self._catch_up()
        entry = self.game.entry
        self.jump(self._last_taken.get(entry) or next(iter(self.children[entry]), entry))

    def annotate(self, note: str) -> None:
        """Set the note on the current step."""
        self.notes[self.game.entry] = Value(note, ("note",)).text(MAX_NOTE)

    def at(self, entry: Entry) -> Game[Any]:
        """A copy of `game` at one of `entries`."""
        game = self.game.copy()
        game.go_to(entry)
        return game

    def graph(self) -> networkx.DiGraph[int]:
        """The tree, for networkx. A node is a step's number in `rows`."""
        import networkx

        index = {entry: number for number, entry in enumerate(self.entries)}
        tree: networkx.DiGraph[int] = networkx.DiGraph()
        tree.add_nodes_from(index.values())
        tree.add_edges_from((index[entry.parent], index[entry]) for entry in index if entry.parent is not None)
        return tree

    def text(self) -> str:
        """What `save` writes."""
        return save_text(self.game, self.entries, self.notes)

    def save(self, path: PathLike) -> None:
        """Write a file that `Study.load` and the lab open."""
        write_text(path, self.text())

    def line(self, whole: bool = False) -> str:
        """The current position, or the `whole` study, as one line of text."""
        return to_line(self.text() if whole else json.dumps(self.game.position(), separators=(",", ":")))

    def __repr__(self) -> str:
        lines = []
        for entry, depth in self._outline():
            starts_branch = entry.parent is not None and len(self.children[entry.parent]) > 1
            indent = "  " + "    " * depth
            note = f"  # {' '.join(self.notes[entry].split())}" if self.notes.get(entry) else ""
            here = "  <- here" if entry is self.game.entry else ""
            lines.append(f"{indent[:-2] + '- ' if starts_branch else indent}{_label(entry)}{here}{note}")
        ends = sum(not later for later in self.children.values())
        return "\n".join([f"{self.game.name}: {counted(ends, 'variation')}", *lines])

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.text(), self._rolls)

    def _outline(self) -> Iterator[tuple[Entry, int]]:
        """Each step, line by line, and how many forks lie before it."""
        waiting = [(self.entries[0], 0)]
        while waiting:
            entry, depth = waiting.pop()
            yield entry, depth
            later = self.children[entry]
            waiting += [(child, depth + (len(later) > 1)) for child in reversed(later)]

    def _own(self, entry: Entry) -> Game[Any]:
        """A game at `entry` that treats chance as the study's first game did."""
        game = self.at(entry)
        game.manual = not self._rolls
        return game

    def _catch_up(self) -> None:
        """Take in any moves made on `game` itself."""
        if self.game.entry not in self.children:
            for entry in self.game.entry.line():
                if entry not in self.children:
                    self._adopt(entry)

    def _adopt(self, entry: Entry) -> Entry:
        self.children[entry] = []
        if entry.parent is not None:
            self.children[entry.parent].append(entry)
        return entry


def _unpickled(text: str, rolls: bool) -> Study:
    study = Study.from_text(text)
    study._rolls = rolls
    return study


def _label(entry: Entry) -> str:
    if entry.move is not None:
        return str(entry.move)
    return "start" if entry.parent is None else "a new position" if entry.is_staged else "chance"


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
