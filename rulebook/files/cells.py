"""A component value as a line of text, for a cell of a spreadsheet or a field of a form."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from rulebook.core.components import is_retyped
from rulebook.core.errors import quoted
from rulebook.core.values import Value, fold

NOTHING = "-"
"""Stands for 0, no, no text or an empty list. A blank could as well be an oversight."""
HUGE = 10**9
_FLAGS = {"y": True, "x": True, "1": True, "n": False, "0": False}


def cell_text(value: Any, sample: Any = None, between_rows: str = " / ") -> str:
    """A list is its words. A list of tables is rows of words, in the order of the keys in `sample`.

    >>> cell_text([{"line": 8, "limit": 4}, {"line": 22, "limit": 3}])
    '8 4 / 22 3'
    """
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, list):
        return str(value) or NOTHING
    if not any(isinstance(item, dict | list) for item in value):
        return " ".join(map(str, value)) or NOTHING
    order = {key: place for place, key in enumerate(row_keys(sample or value))}
    rows = (
        [row[key] for key in sorted(row, key=lambda key: order.get(fold(key), 0))] if isinstance(row, dict) else row
        for row in value
    )
    return between_rows.join(cell_text(row) for row in rows)


def row_keys(sample: Any) -> list[str]:
    """The keys of each row, if `sample` is a list of tables."""
    return list(sample[0]) if isinstance(sample, list) and sample and isinstance(sample[0], dict) else []


def read_cell(cell: Value, sample: Any) -> Any:
    """The value in a cell, of the same kind as `sample`. Without one it stays text, for the game to judge."""
    text = cell.text(10_000)
    if text in (NOTHING, "–", "—") and sample is not None:
        return type(sample)()
    if isinstance(sample, bool):
        return _FLAGS[text.lower()] if text.lower() in _FLAGS else cell.flag()
    if isinstance(sample, int):
        return cell.integer(-HUGE, HUGE)
    if not isinstance(sample, list):
        return text
    if sample and isinstance(sample[0], dict | list):
        rows = Value([row for row in re.split(r"[/\n]", text) if row.strip()], cell.path)
        return [_read_row(row, sample[0]) for row in rows.each()]
    return [read_cell(item, sample[0] if sample else None) for item in cell.each()]


def _read_row(row: Value, sample: dict[str, Any] | list[Any]) -> Any:
    words = row.each(most=len(sample))
    if isinstance(sample, list):
        return [read_cell(word, like) for word, like in zip(words, sample, strict=False)]
    return {
        key: read_cell(Value(word.raw, (*row.path, key)), sample[key]) for word, key in zip(words, sample, strict=False)
    }


def columns_of(entries: Iterable[Any]) -> dict[str, Any]:
    """Each key of some entries that are tables, with a sample of its values."""
    columns: dict[str, Any] = {}
    for entry in entries:
        for key, value in entry.items() if isinstance(entry, dict) else ():
            if key not in columns or columns[key] in ("", []):
                columns[key] = value
    return columns


def read_typed(cell: Value, old: Any, sample: Any) -> Any:
    """One typed value that is to replace `old`, or None for a blank that changes nothing."""
    if cell.text(10_000):
        value = read_cell(cell, sample)
        return old if is_retyped(old, value) else value
    if old not in (None, "", []):
        cell.fail(f"is blank, where it was {quoted(cell_text(old))}. Write the value, or {NOTHING} for none.")
    return None


def read_entry(cells: Value, old: Mapping[str, Any], columns: Mapping[str, Any]) -> dict[str, Any]:
    """A card, fighter or track: `old`, under a table of typed values."""
    known = {fold(key): key for key in (*old, *columns)}
    entry = dict(old)
    for typed, cell in cells.entries().items():
        key = known.get(fold(typed), typed)
        value = read_typed(Value(cell.raw, (*cells.path, key)), old.get(key), columns.get(key))
        if value is not None:
            entry[key] = value
    return entry
