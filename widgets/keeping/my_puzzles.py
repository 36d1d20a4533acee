"""The learner's own mistakes, kept as puzzles, one text each. `docs/formats.md` describes them."""

from __future__ import annotations

import json
import time
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from rulebook import Mistake, RulebookError, from_position
from rulebook.core.values import Value
from rulebook.files.text import parse_json
from rulebook_widgets.keeping.store import store

FORMAT, VERSION = "rulebook-puzzle", 1


class OwnPuzzle(NamedTuple):
    name: str
    mistake: Mistake
    names: Sequence[str]
    """What the seats were called."""
    added: int
    """When, in seconds since 1970."""
    solved: bool


class MyPuzzles:
    """One game's. They hold a seat's view, and never another's secrets. A write that fails raises `RulebookError`."""

    def __init__(self, game: str) -> None:
        self.game, self.store = game, store("puzzles")
        self.found_damage = False

    def names(self) -> list[str]:
        return [name for name in self.store.names() if name.rpartition("-")[0] == self.game]

    def name_of(self, mistake: Mistake) -> str:
        """The same decision always has the same name, so a second review adds no twin."""
        told = json.dumps([mistake.view.to_dict(), str(mistake.played)], sort_keys=True)
        return f"{self.game}-{sha256(told.encode()).hexdigest()[:12]}"

    def all(self) -> list[OwnPuzzle]:
        """The unsolved first, and then the newest."""
        found = [puzzle for name in self.names() if (puzzle := self.read(name))]
        return sorted(found, key=lambda puzzle: (puzzle.solved, -puzzle.added, -puzzle.mistake.cost))

    def read(self, name: str) -> OwnPuzzle | None:
        """None if it is gone, of a later version, or damaged, when it is set aside."""
        try:
            text = self.store.read(name)
            return None if text is None else read_puzzle(name, text)
        except RulebookError:
            self.store.set_aside(name)
            self.found_damage = True
            return None

    def add(self, mistake: Mistake, names: Sequence[str]) -> None:
        name = self.name_of(mistake)
        with self.store.locked():
            self.read(name)
            if name not in self.names():
                self.store.write(name, _written(OwnPuzzle(name, mistake, names, int(time.time()), solved=False)))

    def mark_solved(self, mistake: Mistake, name: str = "") -> None:
        """Nothing happens if it is not kept."""
        name = name or self.name_of(mistake)
        with self.store.locked():
            if (puzzle := self.read(name)) and not puzzle.solved:
                self.store.write(name, _written(puzzle._replace(solved=True)))

    def remove(self, name: str) -> None:
        if name in self.names():
            with self.store.locked():
                self.store.remove(name)


def _written(puzzle: OwnPuzzle) -> str:
    return json.dumps(record_of(puzzle))


def record_of(puzzle: OwnPuzzle) -> dict[str, Any]:
    mistake = puzzle.mistake
    record: dict[str, Any] = {"format": FORMAT, "version": VERSION, "added": puzzle.added, "solved": puzzle.solved}
    record |= {"names": list(puzzle.names), "played": str(mistake.played), "better": str(mistake.better)}
    record |= {key: getattr(mistake, key) for key in ("index", "cost", "margin", "chance", "reasons", "points_at")}
    return record | {"position": mistake.view.to_dict()}


def read_puzzle(name: str, text: str) -> OwnPuzzle | None:
    """None if it is of a later version."""
    return puzzle_in(Value(parse_json(text, name)), name.rpartition("-")[0], name)


def puzzle_in(record: Value, game_name: str, name: str = "") -> OwnPuzzle | None:
    record["format"].choice((FORMAT,), "format")
    if record["version"].integer(1, 10**9) > VERSION:
        return None
    record["position"]["game"].choice((game_name,), "game")
    game = from_position(record["position"].raw, seed=0)
    seat = record["position"]["seen_by"].integer(0, game.players - 1)
    played, better = (game.allowed(record[key].text()) for key in ("played", "better"))
    if game.to_move != seat or played == better:
        record.fail("is not a choice of its viewer's.")
    cost, margin, chance = (_share(record[key]) for key in ("cost", "margin", "chance"))
    reasons, parts, names = (
        tuple(one.text() for one in record[key].each()) for key in ("reasons", "points_at", "names")
    )
    index = record["index"].integer(0, 10**9)
    mistake = Mistake(index, played, better, cost, margin, chance, reasons, parts, game.view(seat))
    return OwnPuzzle(name, mistake, names[: game.players], record["added"].integer(0, 2**33), record["solved"].flag())


def _share(value: Value) -> float:
    if type(value.raw) not in (int, float) or not 0 <= value.raw <= 1:
        value.fail("is not a number from 0 to 1.")
    return float(value.raw)
