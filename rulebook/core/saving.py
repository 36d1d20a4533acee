"""Writing a game's record as a save. `docs/formats.md` describes the format, and `files/saves.py` reads it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any, Final, Protocol

from rulebook.core.components import without_labels
from rulebook.core.disk import MAX_BYTES
from rulebook.core.editions import LATEST_EDITION
from rulebook.core.engine import Engine, Setup
from rulebook.core.errors import RulebookError
from rulebook.core.events import Event
from rulebook.core.luck import Luck
from rulebook.core.positions import write_position
from rulebook.core.record import Entry

FORMAT: Final = "rulebook-save"
VERSION: Final = 2
MAX_ENTRIES: Final = 1_000_000


class Recorded(Protocol):
    """What a save needs of a game."""

    engine: Engine[Any, Any]
    setup: Setup[Any]
    luck: Luck
    manual: bool
    notice: str | None
    state: Any
    entry: Entry


def save_text(
    game: Recorded,
    entries: Sequence[Entry] = (),
    notes: Mapping[Entry, str] | None = None,
    table: Mapping[str, Any] | None = None,
) -> str:
    """A game as JSON. A study gives all its `entries`, parents first; a play table gives who sits where."""
    entries = entries or game.entry.line()
    index = {entry: number for number, entry in enumerate(entries)}
    head = {
        "format": FORMAT,
        "version": VERSION,
        "edition": LATEST_EDITION,
        "game": game.engine.name,
        "seed": game.luck.seed,
        "chance": "manual" if game.manual else "seed",
        "notice": game.notice,
        "table": table,
        "components": without_labels(game.setup.box.sections),
        "supplied": {name: list(section) for name, section in game.setup.box.supplied.items()},
        "position": _write_position(game, game.state),
        "current": index[game.entry],
    }
    lines = [f'"{key}": {json.dumps(value)},' for key, value in head.items()]
    written = (_write_entry(game, entry, index, (notes or {}).get(entry)) for entry in entries)
    rows = ",\n".join(f"  {json.dumps(row)}" for row in written)
    text = "{\n" + "\n".join(lines) + f'\n"steps": [\n{rows}\n]\n}}\n'
    if len(entries) > MAX_ENTRIES or len(text) > MAX_BYTES:
        raise RulebookError("This game is too long for a save, which could not be opened. Keep its position instead.")
    return text


def _write_position(game: Recorded, state: Any) -> dict[str, Any]:
    position = write_position(game.engine, game.setup, state)
    return {key: value for key, value in position.items() if key != "components"}


def _write_entry(game: Recorded, entry: Entry, index: Mapping[Entry, int], note: str | None) -> dict[str, Any]:
    row: dict[str, Any] = {"parent": None if entry.parent is None else index[entry.parent]}
    if entry.is_staged:
        row |= {"position": _write_position(game, entry.snapshot), "drawn": entry.drawn}
    optional = {
        "move": None if entry.move is None else str(entry.move),
        "chance": [str(outcome) for outcome in entry.outcomes],
        "log": [_write_event(event) for event in entry.events],
        "edition": None if entry.edition == LATEST_EDITION else entry.edition,
        "pause": entry.pause,
        "note": note,
    }
    return row | {key: value for key, value in optional.items() if value}


def _write_event(event: Event) -> dict[str, Any]:
    row: dict[str, Any] = {"rule": event.rule, "text": str(event)}
    if event.seen_by is not None:
        public = event.as_seen_by(None)
        row |= {"seen_by": list(event.seen_by), "for_others": None if public is None else str(public)}
    return row
