"""Reading a save back into a game, with its branches and notes."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple

from rulebook.core.components import LABELS, Box, spelt_like, without_labels
from rulebook.core.editions import LATEST_EDITION, replaying
from rulebook.core.engine import Engine
from rulebook.core.errors import BadData, BrokenRule, RulebookError
from rulebook.core.events import Event
from rulebook.core.game import Game
from rulebook.core.luck import MAX_SEED, Luck
from rulebook.core.moves import CHANCE
from rulebook.core.positions import read_position
from rulebook.core.record import Entry
from rulebook.core.saving import FORMAT, MAX_ENTRIES, VERSION
from rulebook.core.values import Value, fold
from rulebook.files.text import naming_lines, parse_json

MAX_DRAWN = 5_000_000
MAX_NOTE = 10_000
KEYS = ("format", "version", "edition", "game", "seed", "chance", "notice", "table", "components", "supplied")
STEP_KEYS = ("parent", "position", "drawn", "move", "chance", "log", "edition", "pause", "note")


class Saved(NamedTuple):
    game: Game[Any]
    entries: list[Entry]
    """Every branch, parents first."""
    notes: dict[Entry, str]
    table: Value
    """What a play table stored about its seats, unchecked."""


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """A long save makes many objects and little garbage. Collecting as it grows would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_garbage_collection()
def read_save(text: str, name: str, engine_named: Callable[[object], Engine[Any, Any]]) -> Saved:
    data = parse_json(text, name)
    head = Value({fold(key): value for key, value in data.items()} if isinstance(data, dict) else {})
    if not isinstance(stated := head.get("format").raw, str) or fold(stated) != fold(FORMAT):
        hint = " If it is a position, open it in the what-if lab or with from_position." * ("players" in head)
        raise RulebookError(f'{name} is not a Rulebook save: it lacks "format": "{FORMAT}".{hint}')
    with naming_lines(text, name):
        if (version := head["version"].integer(1, 10**9)) > VERSION:
            raise RulebookError(f"{name} is in save format version {version}. Update Rulebook to open it.")
        save = Value(data).table(*KEYS, "position", "current", "steps")
        try:
            engine = engine_named(save["game"].raw)
        except BadData as error:
            save["game"].fail(error.problem)
        return _Reader(engine, save).read()


def _respelt(ours: dict[str, Any], table: Value) -> dict[str, Any]:
    """A table of saved values, with our letter case for each key that we know, at any depth."""
    return {
        key: _respelt(ours[key], value) if isinstance(ours.get(key), dict) else value.raw
        for key, value in spelt_like(ours, table).items()
    }


class _Reader:
    def __init__(self, engine: Engine[Any, Any], save: Value) -> None:
        self.engine = engine
        self.save = save
        seed = save["seed"].integer(-MAX_SEED, MAX_SEED)
        self.rng = Random(seed)
        self.setup, self.state = read_position(engine, save["position"], self.rng, self.read_box())
        manual = save["chance"].choice(("seed", "manual")) == "manual"
        self.game = Game(engine, self.setup, Luck(seed), Entry.first(self.state), manual)
        self.rows = [row.table(*STEP_KEYS) for row in save["steps"].each(1, MAX_ENTRIES)]
        self.parents = [None, *(e["parent"].integer(0, n) for n, e in enumerate(self.rows[1:]))]
        self.edition = save.get("edition", 1).integer(1, LATEST_EDITION)
        self.current = save["current"].integer(0, len(self.rows) - 1)

    def read_box(self) -> Box[Any]:
        """The values that the game was played with, over today's, in case a section has been added."""
        shipped, saved = self.engine.shipped, self.save["components"]
        sections = dict(shipped.sections)
        for name, section in saved.table(*sections).entries().items():
            given = _respelt(sections[name], section)
            sections[name] = sections[name] | {key: value for key, value in given.items() if key not in LABELS}
        supplied = {
            name: {key: sections[name][key] for key in keys.choices(sections[name], "key")}
            for name, keys in self.save.get("supplied", {}).table(*sections).entries().items()
        }
        if sections == shipped.sections and not supplied:
            return shipped
        return Box(sections, supplied, self.engine.build_parts(Value(without_labels(sections), saved.path)))

    def read(self) -> Saved:
        game, position = self.game, self.game.position()
        game.notice = self.save["notice"].text(MAX_NOTE) if "notice" in self.save else None
        entries: dict[int, Entry] = {}
        stale = None
        for number, parent in enumerate(self.parents):
            if parent is None or parent in entries:
                try:
                    entries[number] = self.replay(self.rows[number], None if parent is None else entries[parent])
                except BrokenRule as error:
                    stale = stale or f"Step {number} of this file is not legal under today's rules: {error}."
        if self.current in entries:
            game.go_to(entries[self.current])
        if self.current not in entries or game.position() != position:
            stale = stale or "The moves in this file do not lead to its saved position under today's rules."
            entries = {self.current: self.read_only_past()}
            game.go_to(entries[self.current])
            game.notice = f"{stale} The game opens at its saved position, and the log before it is read-only."
        elif stale:
            game.notice = f"{stale} That side branch is left out; its notes are kept on the current step."
        if self.lacks_chance():
            game.advance(None)
            entries[len(self.rows)] = game.entry
        return Saved(game, list(entries.values()), self.read_notes(entries), self.save.get("table"))

    def replay(self, row: Value, parent: Entry | None) -> Entry:
        game = self.game
        if parent is None or "position" in row:
            setup, state = read_position(self.engine, row["position"], self.rng, self.setup.box)
            if setup != self.setup:
                row["position"].fail("has other players or options than the saved game.")
            if parent is not None:
                return parent.staged(state)
            return Entry.first(state, self.read_log(row), row.get("drawn", 0).integer(0, MAX_DRAWN))
        if game.entry is not parent:
            game.go_to(parent)
        outcomes = [outcome.text() for outcome in row.get("chance", []).each()]
        with replaying(row.get("edition", self.edition).integer(1, LATEST_EDITION)):
            move = game.allowed(row["move"].text()) if "move" in row or not outcomes else None
            game.advance(move, outcomes, row.get("pause", False).flag())
        if self.lacks_chance():
            raise BrokenRule(self.engine.turn_rule, "A roll or a draw is missing")
        return game.entry

    def lacks_chance(self) -> bool:
        game = self.game
        return not game.manual and game.to_move == CHANCE and not (game.entry.pause and game.is_paused)

    def read_only_past(self) -> Entry:
        line = [self.current]
        while (parent := self.parents[line[-1]]) is not None:
            line.append(parent)
        rows = [self.rows[number] for number in reversed(line)]
        drawn = rows[0].get("drawn", 0).integer(0, MAX_DRAWN)
        drawn += sum(len(row.get("chance", []).each()) for row in rows)
        return Entry.first(self.state, [event for row in rows for event in self.read_log(row)], drawn)

    def read_log(self, row: Value) -> list[Event]:
        events = []
        for item in row.get("log", []).each(most=MAX_ENTRIES):
            line = item.table("rule", "text", "seen_by", "for_others")
            public = line["for_others"].text(MAX_NOTE) if "for_others" in line else None
            event = self.engine.event(line["rule"].text(), "{words}", words=line["text"].text(MAX_NOTE), public=public)
            if "seen_by" in line:
                seats = [seat.integer(0, 99) for seat in line["seen_by"].each()]
                event = event.secret(None if public is None else "{public}", seats)
            events.append(event)
        return events

    def read_notes(self, entries: dict[int, Entry]) -> dict[Entry, str]:
        """Notes whose step could not be replayed move to the current one, so that none is lost."""
        notes: dict[Entry, list[str]] = {}
        for number, row in enumerate(self.rows):
            if "note" in row:
                notes.setdefault(entries.get(number, self.game.entry), []).append(row["note"].text(10**7))
        return {entry: "\n".join(texts) for entry, texts in notes.items()}
