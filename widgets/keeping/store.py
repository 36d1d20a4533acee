"""Where kept texts live. A host without a disk gives its own `Store`."""

from __future__ import annotations

import os
import time
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Protocol

from rulebook.core.disk import write_text
from rulebook.files.text import read_text
from rulebook_widgets import home


class Store(Protocol):
    """Texts by name. `read`, `write` and `locked` raise `RulebookError` when they fail."""

    def names(self) -> list[str]: ...

    def read(self, name: str) -> str | None:
        """None if there is no such text."""

    def write(self, name: str, text: str) -> None:
        """All or nothing."""

    def remove(self, name: str) -> None: ...

    def set_aside(self, name: str) -> None:
        """Move a damaged text to where `names` does not list it, and nothing overwrites it."""

    def locked(self) -> AbstractContextManager[object]:
        """Keep other pages from writing meanwhile."""


class FolderStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        try:
            return [file.stem for file in self.folder.iterdir() if file.suffix == ".json"]
        except OSError:
            return []

    def read(self, name: str) -> str | None:
        return read_text(self._file(name)) if os.path.lexists(self._file(name)) else None

    def write(self, name: str, text: str) -> None:
        write_text(home.made(self._file(name)), text)

    def remove(self, name: str) -> None:
        with suppress(OSError):
            self._file(name).unlink()

    def set_aside(self, name: str) -> None:
        with suppress(OSError):
            self._file(name).rename(self.folder / f"{name}.damaged-{time.time_ns()}")

    def locked(self) -> AbstractContextManager[object]:
        return home.locked(self.folder / "all")

    def _file(self, name: str) -> Path:
        return self.folder / f"{name}.json"


def store(part: str) -> Store:
    """One part of what the user keeps, such as "progress"."""
    return FolderStore(home.folder() / part)
