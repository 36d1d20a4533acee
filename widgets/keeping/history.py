"""A game's steps as a save that is seldom rewritten, and the few changes since, so that a click stays cheap."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from itertools import takewhile
from math import isqrt
from random import Random
from typing import Any, NamedTuple

from rulebook import Game
from rulebook.core.editions import LATEST_EDITION, replaying
from rulebook.core.errors import BrokenRule
from rulebook.core.positions import read_position, write_position
from rulebook.core.record import Entry
from rulebook.core.saving import MAX_ENTRIES, save_text
from rulebook.core.values import Value
from rulebook.files.saves import read_save
from rulebook.games import engine_named

FEW_STEPS = 32
PATIENCE = 3
"""Each click writes the changes, and a save costs as much as all the steps. The two together are least if the save is
rewritten after about this many times the square root of its length."""
RULES_CHANGED = "The latest moves cannot be replayed under today's rules. The game opens at its last position."

Numbers = Mapping[Entry, int]
"""Each step's place in a save."""


class History(NamedTuple):
    game: Game[Any]
    steps: Sequence[Entry]
    """Every branch, parents first."""
    notes: Mapping[Entry, str]

    def save(self) -> tuple[str, Numbers]:
        game = self.game.copy()
        game.manual = True  # a table's earlier steps may come from a study, which stops for chance
        return save_text(game, self.steps), {step: number for number, step in enumerate(self.steps)}

    def has_outgrown(self, saved: Numbers) -> bool:
        later = self._later(saved)
        too_many = len(later) > max(FEW_STEPS, PATIENCE * isqrt(len(saved)))
        return too_many or any(step.parent is None or step.pause for step in later)

    def _later(self, saved: Numbers) -> Sequence[Entry]:
        """Steps are only added or taken back at the end, so those that are not saved come last."""
        return list(takewhile(lambda step: step not in saved, reversed(self.steps)))[::-1]

    def changes_since(self, saved: Numbers) -> dict[str, Any]:
        later = self._later(saved)
        numbers: dict[Entry | None, int] = {step: len(saved) + place for place, step in enumerate(later)}

        def number(step: Entry | None) -> int:
            return saved[step] if step is not None and step in saved else numbers[step]

        return {
            "saved": len(saved),
            "edition": LATEST_EDITION,
            "steps": [{"parent": number(step.parent), **self._change(step)} for step in later],
            "current": number(self.game.entry),
            "notes": [{"step": number(step), "note": words} for step, words in self.notes.items() if words],
            "position": _position(self.game, self.game.state),
        }

    def _change(self, step: Entry) -> dict[str, Any]:
        if step.is_staged:
            return {"position": _position(self.game, step.snapshot)}
        return {"move": step.move and str(step.move), "chance": list(map(str, step.outcomes))}


def _position(game: Game[Any], state: Any) -> dict[str, Any]:
    position = write_position(game.engine, game.setup, state)
    return {key: value for key, value in position.items() if key != "components"}


def _staged(game: Game[Any], position: Value) -> Entry:
    """Go on to a position that was set up by hand."""
    _, state = read_position(game.engine, position, Random(0), game.setup.box)
    game.go_to(game.entry.staged(state))
    return game.entry


def read_history(save: str, name: str, changes: Value) -> History:
    """If a corrected rule stops the replay, the position and the notes still come back."""
    game, saved, _, _ = read_save(save, name, engine_named)
    count = changes["saved"].integer(1, MAX_ENTRIES)
    numbered = dict(enumerate(saved)) if len(saved) == count else {}
    with replaying(changes["edition"].integer(1, LATEST_EDITION)):
        steps = [*saved, *_replay(game, numbered, count, changes["steps"])]
    current = numbered.get(changes["current"].integer(0, 2 * MAX_ENTRIES))
    game.go_to(current or steps[-1])
    if json.loads(json.dumps(_position(game, game.state))) != changes["position"].raw:
        steps.append(_staged(game, changes["position"]))
        game.notice = RULES_CHANGED
    notes: dict[Entry, list[str]] = {}
    for entry in changes["notes"].each(most=MAX_ENTRIES):
        step = numbered.get(entry["step"].integer(0, 2 * MAX_ENTRIES), game.entry)
        notes.setdefault(step, []).append(entry["note"].text(10**7))
    return History(game, steps, {step: "\n".join(texts) for step, texts in notes.items()})


def _replay(game: Game[Any], numbered: dict[int, Entry], first: int, entries: Value) -> list[Entry]:
    """The steps that are still legal. They are added to `numbered` too."""
    made = []
    for number, entry in enumerate(entries.each(most=MAX_ENTRIES), first):
        parent = numbered.get(entry["parent"].integer(0, number - 1))
        if parent is None:
            continue
        if game.entry is not parent:
            game.go_to(parent)
        try:
            if "position" in entry:
                _staged(game, entry["position"])
            else:
                move = game.allowed(entry["move"].text()) if "move" in entry else None
                game.advance(move, [outcome.text() for outcome in entry["chance"].each()])
        except BrokenRule:
            game.go_to(parent)
        else:
            numbered[number] = game.entry
            made.append(game.entry)
    return made
