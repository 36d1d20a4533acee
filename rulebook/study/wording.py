"""Text that every kind of result prints."""

from __future__ import annotations

from collections.abc import Iterable, Sequence


def aligned(rows: Iterable[Sequence[str]]) -> list[str]:
    """An indented table: the first column to the left, and the rest to the right."""
    table = list(rows)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return [
        "  ".join(["", label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip() for label, *cells in table
    ]


def stand_in_lines(stand_ins: Sequence[str]) -> list[str]:
    return [f"These figures rest on stand-in values: {', '.join(stand_ins)}."] if stand_ins else []
