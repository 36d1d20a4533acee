"""Players' names, cut to fit a board."""

from __future__ import annotations

from collections.abc import Sequence


def shortened(names: Sequence[str], letters: int) -> list[str]:
    """No longer than `letters`, and still different from each other.

    >>> shortened(["Alexandra Smith", "Alexandra Jones", "Bartholomew", "Al"], 8)
    ['Alex…Smi', 'Alex…Jon', 'Barthol…', 'Al']
    """
    short = [_cut(name, names, letters) for name in names]
    return [f"{name[: letters - 1]}{seat}" if short.count(name) > 1 else name for seat, name in enumerate(short, 1)]


def _letters_shared(name: str, other: str) -> int:
    return next(n for n in range(len(name) + 1) if name[n : n + 1] != other[n : n + 1])


def _cut(name: str, names: Sequence[str], letters: int) -> str:
    if len(name) <= letters:
        return name
    shared = max((_letters_shared(name, other) for other in names if other != name), default=0)
    if shared < letters - 1:
        return f"{name[: letters - 1].rstrip()}…"
    tail = (letters - 1) // 2
    start = min(shared, len(name) - tail)
    return f"{name[: letters - 1 - tail]}…{name[start : start + tail]}"
