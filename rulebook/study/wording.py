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


def points(change: float, signed: bool = False) -> str:
    """A change of chance, in points of a hundred.

    >>> points(0.123), points(0.004), points(-0.01, signed=True), points(-0.001, signed=True)
    ('12 points', '0.4 points', '−1 point', '0 points')
    """
    size = round(100 * abs(change), 1 if abs(change) < 0.0095 and not signed else None)
    sign = ("−" if change < 0 else "+") * (signed and size > 0)
    return f"{sign}{size:g} point{'s' * (size != 1)}"
