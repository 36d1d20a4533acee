"""What the learner has done, kept in their folder so that it survives a restart."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rulebook import RulebookError
from rulebook.core.values import Value
from rulebook.files.text import parse_json
from rulebook_widgets.keeping.store import store

VERSION = 1


class Progress(NamedTuple):
    done: set[str]
    """Ids of lesson steps and puzzles, and "quiz" once it is passed."""
    missed: set[str]
    """Ids of the quiz's drills whose last answer was wrong."""
    updated: int
    """When, in seconds since 1970."""


def read(game: str) -> Progress:
    """A damaged file is put aside, never overwritten, and the learner starts afresh."""
    files = store("progress")
    try:
        if (text := files.read(game)) is not None:
            data = Value(parse_json(text, game))
            done, missed = ({item.text() for item in data[key].each()} for key in ("done", "missed"))
            return Progress(done, missed, data["updated"].integer(0, 2**62))
    except RulebookError:
        files.set_aside(game)
    return Progress(set(), set(), 0)


def mark_done(game: str, item: str) -> None:
    with _changing(game) as progress:
        progress.done.add(item)


def mark_answer(game: str, drill: str, right: bool) -> None:
    with _changing(game) as progress:
        (progress.missed.discard if right else progress.missed.add)(drill)


@contextmanager
def _changing(game: str) -> Iterator[Progress]:
    files = store("progress")
    try:
        with files.locked():
            done, missed, _ = progress = read(game)
            yield progress
            data = {"version": VERSION, "done": sorted(done), "missed": sorted(missed), "updated": int(time.time())}
            files.write(game, json.dumps(data, indent=1))
    except RulebookError as error:
        raise RulebookError(f"Your progress was not kept. {error}") from None
