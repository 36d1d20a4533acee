"""The engine's messages in a player's words. It writes cards by id, which is what a script must type."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from rulebook.core.components import Box
from rulebook.core.engine import Engine
from rulebook_widgets.kit import Kit

WORD = re.compile(r"'([\w-]+)'|[\w-]+")
Speaker = Callable[[str], str]


@lru_cache(maxsize=16)
def speaker(engine: Engine[Any, Any], box: Box[Any] | None = None) -> Speaker:
    """Puts each piece's name in place of its id, and a step's title in place of its quoted name."""
    names = Kit(engine.name).story.names((box or engine.shipped).parts)
    titles = {step.name: step.title for step in engine.machine.steps.values()}

    def name(found: re.Match[str]) -> str:
        if (quoted := found[1]) is None:
            return names.get(found[0], found[0])
        known = names.get(quoted) or titles.get(quoted)
        return f"“{known}”" if known else found[0]

    return lru_cache(maxsize=2048)(lambda message: WORD.sub(name, message))
