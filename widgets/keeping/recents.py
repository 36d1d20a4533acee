"""One game's kept work: an entry for each table, study, quiz, lesson and puzzle, newest first."""

from __future__ import annotations

import json
import time
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulebook import RulebookError
from rulebook.core.record import Entry
from rulebook.core.values import Value
from rulebook.files.text import parse_json
from rulebook_widgets.keeping.history import History, Numbers, read_history
from rulebook_widgets.keeping.store import store

FORMAT, VERSION = "rulebook-kept", 1
TABLE, STUDY = "table", "study"
MOST_KEPT = {True: 100, False: 10}
"""Of each kind in each game: of work that was begun, and of screens that were only looked at."""


class Work(NamedTuple):
    """All that a panel needs to come back as it is."""

    kind: str
    state: Mapping[str, Any]
    """Small, and ready for JSON."""
    history: History | None = None
    label: str = ""
    """What the list of recent games calls it."""
    private: bool = False
    """It holds secrets of an unfinished game between several people."""


class Recent(NamedTuple):
    name: str
    text: str
    """As stored. If the store's differs, another page has written since."""
    page: str
    updated: int
    """Nanoseconds since 1970."""
    label: str
    begun: bool
    over: bool
    private: bool
    inside: str
    """The entry of a study that was open on top of this one."""
    save: str
    state: Value
    changes: Value

    @property
    def kind(self) -> str:
        return self.name.partition("-")[0]


@dataclass(eq=False)
class Bookmark:
    """Which entry a panel writes to. A panel that replaces its work takes a new one, which leaves the old entry."""

    opening: Entry | None = None
    """The last step that was there before the user did anything."""
    name: str = ""
    text: str = ""
    save: str = ""
    numbers: Numbers = field(default_factory=dict)
    written: object = None


class Recents:
    def __init__(self, game: str) -> None:
        self.store = store(f"kept/{game}")
        self.found_damage = False

    def entries(self, *kinds: str) -> list[Recent]:
        names = (name for name in self.store.names() if name.partition("-")[0] in kinds)
        return sorted(filter(None, map(self.entry, names)), key=lambda entry: -entry.updated)

    def entry(self, name: str) -> Recent | None:
        """None if it is gone, damaged, or from a later Rulebook."""
        try:
            text = self.store.read(name)
            return None if text is None else read_entry(name, text)
        except RulebookError:
            self.set_aside(name)
            return None

    def history(self, entry: Recent) -> History | None:
        if entry.changes.is_none:
            return None
        return read_history(self.store.read(entry.save) or "", entry.save, entry.changes)

    def set_aside(self, *names: str) -> None:
        self.found_damage = True
        for name in filter(None, names):
            self.store.set_aside(name)

    def write(self, mark: Bookmark, work: Work, page: str, inside: str = "") -> None:
        """Keep `work`, unless nothing has changed. If another page has written the entry since, start a new one."""
        history = work.history
        written = (work.state, inside, history and (history.game.entry, len(history.steps), dict(history.notes)))
        if written == mark.written:
            return
        with self.store.locked():
            is_new = not mark.name or self.store.read(mark.name) != mark.text
            name = _new_name(work.kind) if is_new else mark.name
            save, numbers = ("", {}) if is_new else (mark.save, mark.numbers)
            if history and history.has_outgrown(numbers):
                save, (whole, numbers) = _new_name("save"), history.save()
                self.store.write(save, whole)
            record = {
                "format": FORMAT,
                "version": VERSION,
                "page": page,
                "updated": time.time_ns(),
                "label": work.label,
                "begun": not history or history.steps[-1] is not mark.opening or any(history.notes.values()),
                "over": bool(history and history.game.is_over),
                "private": work.private,
                "inside": inside,
                "save": save,
                "state": work.state,
                "changes": history and history.changes_since(numbers),
            }
            text = json.dumps(record)
            self.store.write(name, text)
            if is_new:
                self._forget_the_oldest(work.kind)
            elif save != mark.save:
                self.store.remove(mark.save)
        mark.name, mark.text, mark.save, mark.numbers, mark.written = name, text, save, numbers, written

    def _forget_the_oldest(self, kind: str) -> None:
        entries = self.entries(kind)
        for begun, most in MOST_KEPT.items():
            for entry in [entry for entry in entries if entry.begun == begun][most:]:
                self.store.remove(entry.name)
                self.store.remove(entry.save)


def _new_name(kind: str) -> str:
    return f"{kind}-{uuid.uuid4().hex[:12]}"


def read_entry(name: str, text: str) -> Recent | None:
    record = Value(parse_json(text, name))
    if record["version"].integer(1, 10**9) > VERSION:
        return None
    return Recent(
        name,
        text,
        page=record["page"].text(10_000),
        updated=record["updated"].integer(0, 2**64),
        label=record["label"].text(),
        begun=record["begun"].flag(),
        over=record["over"].flag(),
        private=record["private"].flag(),
        inside=_name_in(record["inside"]),
        save=_name_in(record["save"]),
        state=record["state"],
        changes=record.get("changes"),
    )


def _name_in(value: Value) -> str:
    """Never a path, since the file that it names may be removed."""
    name = value.text(40)
    if name and not name.replace("-", "").isalnum():
        value.fail("is not the name of a kept file.")
    return name
