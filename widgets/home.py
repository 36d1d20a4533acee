"""The user's own folder: progress, saved games and the values from their box."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rulebook import RulebookError
from rulebook.core.components import Box
from rulebook.files.boxes import read_box
from rulebook.games import engine_named

LOCK_SECONDS = 10
IN_BROWSER = sys.platform == "emscripten"
"""There the folder is in memory, and `web/static/storage.js` keeps it."""


def folder() -> Path:
    """`~/.rulebook`, unless `RULEBOOK_HOME` names another."""
    return Path(os.environ.get("RULEBOOK_HOME") or Path.home() / ".rulebook")


def shown(file: Path) -> str:
    """A file of the folder, as its user would look for it."""
    return file.relative_to(folder()).as_posix() if IN_BROWSER else str(file)


def made(file: Path) -> Path:
    """`file`, once the folder for it exists."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RulebookError(f"Cannot make the folder {file.parent}: {error.strerror}.") from None
    return file


@contextmanager
def locked(file: Path) -> Iterator[Path]:
    """Be the only writer of `file`, among all pages. Read it, change it and write it inside one `with`."""
    if IN_BROWSER:  # a tab has the whole folder to itself while it acts
        yield made(file)
        return
    from filelock import FileLock, Timeout

    lock = FileLock(made(file).with_name(f".{file.name}.lock"), timeout=LOCK_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        raise RulebookError(f"Cannot write {file}: another page is still writing it. Try again.") from None
    except OSError as error:
        raise RulebookError(f"Cannot write {file}: {error.strerror}.") from None
    try:
        yield file
    finally:
        lock.release()


def box_file(game: str) -> Path:
    return folder() / "box" / f"{game}.toml"


def box(game: str) -> Box[Any]:
    """The components that every screen uses: the owner's values, if they gave any, over ours."""
    engine = engine_named(game)
    try:
        return read_box(engine, components(game))
    except RulebookError as error:
        raise RulebookError(f"{error} Mend it, or set it aside, on the page “Use your own box”.") from None


def components(game: str) -> Path | None:
    """The file of the owner's values, for `components=` in a script; None if they have entered none."""
    file = box_file(engine_named(game).name)
    return file if file.exists() else None
