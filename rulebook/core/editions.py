"""Editions of our rules. A correction starts a new one, and a saved step is replayed under the one it was played by.

That keeps a released save whole, with its history playable. Every new move follows today's rules.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Final

LATEST_EDITION: Final = 2
_in_force: Final = ContextVar("edition", default=LATEST_EDITION)


def edition() -> int:
    """The edition in force: the latest, unless an older saved step is being replayed."""
    return _in_force.get()


@contextmanager
def replaying(old_edition: int) -> Iterator[None]:
    token = _in_force.set(old_edition)
    try:
        yield
    finally:
        _in_force.reset(token)
