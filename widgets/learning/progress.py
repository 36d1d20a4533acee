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
from rulebook_widgets.learning.revision import Revision, after_a_miss, after_a_right_answer, read_revision

VERSION = 1


class Progress(NamedTuple):
    done: set[str]
    """Ids of lesson steps and puzzles, and "quiz" once it is passed."""
    missed: set[str]
    """Ids of the quiz's drills whose last answer was wrong."""
    updated: int
    """When, in seconds since 1970."""
    revise: dict[str, Revision]
    """By the id of each rule that decided a missed question."""


def read(game: str) -> Progress:
    """A damaged file is put aside, never overwritten, and the learner starts afresh."""
    files = store("progress")
    try:
        if (text := files.read(game)) is not None:
            return parsed(text, game)
    except RulebookError:
        files.set_aside(game)
    return Progress(set(), set(), 0, {})


def parsed(text: str, name: str) -> Progress:
    data = Value(parse_json(text, name))
    done, missed = ({item.text() for item in data[key].each()} for key in ("done", "missed"))
    revise = {rule: read_revision(kept) for rule, kept in data.get("revise", {}).entries().items()}
    return Progress(done, missed, data["updated"].integer(0, 2**62), revise)


def written(progress: Progress) -> str:
    data = {
        "version": VERSION,
        "done": sorted(progress.done),
        "missed": sorted(progress.missed),
        "updated": progress.updated,
        "revise": {rule: revision.written() for rule, revision in sorted(progress.revise.items())},
    }
    return json.dumps(data, indent=1)


def mark_done(game: str, item: str) -> None:
    with _changing(game) as progress:
        progress.done.add(item)


def mark_miss(game: str, drill: str, seed: int, rule: str) -> None:
    with _changing(game) as progress:
        progress.missed.add(drill)
        progress.revise[rule] = after_a_miss(drill, seed)


def mark_right(game: str, drill: str, rule: str) -> None:
    with _changing(game) as progress:
        progress.missed.discard(drill)
        if rule in progress.revise and (later := after_a_right_answer(progress.revise.pop(rule))):
            progress.revise[rule] = later


@contextmanager
def _changing(game: str) -> Iterator[Progress]:
    files = store("progress")
    try:
        with files.locked():
            progress = read(game)
            yield progress
            files.write(game, written(progress._replace(updated=int(time.time()))))
    except RulebookError as error:
        raise RulebookError(f"Your progress was not kept. {error}") from None
