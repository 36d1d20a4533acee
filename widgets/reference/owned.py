"""The values that an owner has entered for one game. Nothing is stored unless the game can run on it."""

from __future__ import annotations

from itertools import count
from pathlib import Path
from typing import Any

import tomli_w

from rulebook import RulebookError, new_game
from rulebook.core.component_files import read_components
from rulebook.core.components import Box, Sections, pack_box, without_labels
from rulebook.core.errors import BadData
from rulebook.core.files import read_text, write_text
from rulebook.core.values import Value
from rulebook.games import engine_named
from rulebook_widgets import home

HEADING = "# The values from your own box. They replace Rulebook's, key by key.\n\n"
REMOVALS: tuple[dict[str, Any], ...] = ({"in_box": False}, {"copies": 0}, {"copies": []})
"""The ways in which a section may let an entry be left out of the game."""


class Owned:
    """Each method reads the file afresh, so that two open pages do not undo each other's work."""

    def __init__(self, game: str) -> None:
        self.engine = engine_named(game)
        self.game = self.engine.name
        self.ours = without_labels(self.engine.shipped.sections)
        self.file = home.box_file(self.game)

    def box(self) -> Box[Any]:
        return home.box(self.game)

    def put(self, section: str, values: dict[str, Any]) -> None:
        """Make these entries the owner's. None goes back to ours, or deletes one that they added."""
        self._store(_over(self.box().supplied, {section: values}))

    def take_file(self, text: str, name: str) -> int:
        """Add the values in an edited export or a file of the owner's own. Returns how many there were."""
        before = self.box()
        given = read_components(text, name, before.sections, self.engine.build_parts).supplied
        changes: Sections = {}
        for section, values in given.items():
            for key, value in values.items():
                # An old export must not pass our value off as the owner's.
                is_reverted = value == self.ours[section].get(key) != before.sections[section].get(key)
                changes.setdefault(section, {})[key] = None if is_reverted else value
        if changes:
            self._store(_over(before.supplied, changes))
        return sum(map(len, changes.values()))

    def restore(self, supplied: Sections) -> None:
        self._store(supplied)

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
        aside = self._free_name()
        try:
            return self.file.rename(aside)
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
        write_text(home.made(self.file), text)


def _file_text(box: Box[Any]) -> str:
    return HEADING + tomli_w.dumps(box.supplied)


def _over(supplied: Sections, changes: Sections) -> Sections:
    merged = {name: supplied.get(name, {}) | changes.get(name, {}) for name in supplied | changes}
    return {name: {key: v for key, v in values.items() if v is not None} for name, values in merged.items()}
