"""What the learner has done, kept in their folder so that it survives a restart."""

from __future__ import annotations

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rulebook import RulebookError
from rulebook.core.files import parse_json, read_text, write_text
from rulebook.core.values import Value
from rulebook_widgets import home

VERSION = 1


class Progress(NamedTuple):
    done: set[str]
    """Ids of lesson steps and puzzles, and "quiz" once it is passed."""
    missed: set[str]
    """Ids of the quiz's drills whose last answer was wrong."""
    updated: int
    """When, in seconds since 1970."""


def _file(game: str) -> Path:
    return home.folder() / "progress" / f"{game}.json"


def read(game: str) -> Progress:
    """A damaged file is put aside, never overwritten, and the learner starts afresh."""
    file = _file(game)
    try:
        data = Value(parse_json(read_text(file), file.name))
        done, missed = ({item.text() for item in data[key].each()} for key in ("done", "missed"))
        return Progress(done, missed, data["updated"].integer(0, 2**62))
    except RulebookError:
        with suppress(OSError):
            file.rename(file.with_suffix(f".damaged-{time.time_ns()}"))
        return Progress(set(), set(), 0)


def mark_done(game: str, item: str) -> None:
    progress = read(game)
    _write(game, progress.done | {item}, progress.missed)


def mark_answer(game: str, drill: str, right: bool) -> None:
    progress = read(game)
    _write(game, progress.done, progress.missed - {drill} if right else progress.missed | {drill})


def _write(game: str, done: set[str], missed: set[str]) -> None:
    data = {"version": VERSION, "done": sorted(done), "missed": sorted(missed), "updated": int(time.time())}
    with suppress(RulebookError):  # a read-only disk must not stop a lesson
        write_text(home.made(_file(game)), json.dumps(data, indent=1))
