"""An error as a player should read it. A script gets the same error with its path, or its rule's id."""

from __future__ import annotations

import re
from collections.abc import Mapping

from rulebook.core.errors import BadData, BrokenRule, RulebookError
from rulebook.core.values import Path

QUOTED = re.compile(r"(?<!\w)'([^']*)'(?!\w)")


def spoken(key: str) -> str:
    return key.replace("_", " ")


def plainly(error: RulebookError, labels: Mapping[Path, str] | None = None) -> str:
    """`labels` are the form's own words for the places where a value may be wrong.

    >>> plainly(BadData("7 is not from 1 to 6.", ("fighters", "Blitz", "wound_slots")))
    'Fighters, Blitz, wound slots: 7 is not from 1 to 6.'
    """
    if not isinstance(error, BadData):
        return error.message if isinstance(error, BrokenRule) else str(error)
    problem = QUOTED.sub(r"“\1”", error.problem)
    path = tuple(key for key in error.path if key not in ("components", "position"))
    starts = (path[:length] for length in range(len(path), 0, -1))
    where = next((labels[start] for start in starts if labels and start in labels), "")
    where = where or ", ".join(f"item {key + 1}" if isinstance(key, int) else spoken(key) for key in path)
    words = f"{where}: {problem}" if where else problem
    return words[:1].upper() + words[1:]
