"""The values that an owner has entered for one game. Nothing is stored unless the game can run on it."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from rulebook import RulebookError, new_game
from rulebook.core.components import Box, Sections, pack_box, without_labels
from rulebook.core.disk import write_text
from rulebook.core.errors import BadData
from rulebook.core.values import Value
from rulebook.files.boxes import read_components
from rulebook.files.text import read_text
from rulebook.games import engine_named
from rulebook_widgets import home

HEADING = "# The values from your own box. They replace Rulebook's, key by key.\n\n"
REMOVALS: tuple[dict[str, Any], ...] = ({"in_box": False}, {"copies": 0}, {"copies": []})
"""The ways in which a section may let an entry be left out of the game."""


class Change(NamedTuple):
    """One entry of the owner's, before and after. None stands for no value of theirs."""

    section: str
    key: str
    before: Any
    after: Any


class Owned:
    """Each change reads the file afresh under a lock, so that two open pages do not undo each other's work."""

    def __init__(self, game: str) -> None:
        self.engine = engine_named(game)
        self.game = self.engine.name
        self.ours = without_labels(self.engine.shipped.sections)
        self.file = home.box_file(self.game)

    def box(self) -> Box[Any]:
        return home.box(self.game)

    def change(self, wanted: Callable[[Box[Any]], Sections]) -> list[Change]:
        """Store the entries that `wanted` makes of the box as it now stands. None gives an entry up."""
        with home.locked(self.file):
            box = self.box()
            entries = wanted(box)
            changes = [
                Change(section, key, before, after)
                for section, values in entries.items()
                for key, after in values.items()
                if after != (before := box.supplied.get(section, {}).get(key))
            ]
            if changes:
                self._store(_over(box.supplied, entries))
        return changes

    def undo(self, changes: list[Change]) -> list[Change]:
        """Take changes back. Returns those left alone, because their entry has been given another value since."""
        overtaken = []

        def earlier(box: Box[Any]) -> Sections:
            entries: Sections = {}
            for change in changes:
                if box.supplied.get(change.section, {}).get(change.key) == change.after:
                    entries.setdefault(change.section, {})[change.key] = change.before
                else:
                    overtaken.append(change)
            return entries

        self.change(earlier)
        return overtaken

    def removal(self, section: str) -> dict[str, Any] | None:
        """The values that take an entry of this section out of the game, found by asking the game."""
        key = next(iter(self.ours[section]))
        for values in REMOVALS if isinstance(self.ours[section][key], dict) else ():
            try:
                pack_box(self.engine.shipped.sections, Value({section: {key: values}}), self.engine.build_parts)
            except BadData as error:
                if error.path[:2] == (section, key):
                    continue
            return values
        return None

    def set_aside(self) -> Path:
        """Rename the file, so that the game goes back to our values and nothing is lost."""
        try:
            with home.locked(self.file):
                return self.file.rename(self._free_name())
        except OSError as error:
            raise RulebookError(f"Cannot rename {self.file}: {error.strerror}.") from None

    def _free_name(self) -> Path:
        names = (self.file.with_name(f"{self.game}.old-{number}.toml") for number in count(1))
        return next(name for name in names if not name.exists())

    def _store(self, supplied: Sections) -> None:
        box = self.engine.box(supplied)
        for players in self.engine.players:
            new_game(self.game, players, seed=0, components=box)
        text = _file_text(box)
        read_components(text, self.file.name, self.engine.shipped.sections, self.engine.build_parts)
        if self.file.exists() and (old := read_text(self.file)) != _file_text(self.box()):
            write_text(self._free_name(), old)  # it was written by hand, and may hold comments
        write_text(self.file, text)


def _file_text(box: Box[Any]) -> str:
    return HEADING + tomli_w.dumps(box.supplied)


def _over(supplied: Sections, changes: Sections) -> Sections:
    merged = {name: supplied.get(name, {}) | changes.get(name, {}) for name in supplied | changes}
    return {name: {key: v for key, v in values.items() if v is not None} for name, values in merged.items()}
