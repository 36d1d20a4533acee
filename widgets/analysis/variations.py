"""What a step of a study is called on screen."""

from __future__ import annotations

from typing import Any

from rulebook import CHANCE
from rulebook.core.record import Entry
from rulebook_widgets.playing.scene import Scene


def step_label(step: Entry, scene: Scene[Any]) -> str:
    """Who did what. Seen from a seat, a move that told that seat less than the whole is not spelt out."""
    if step.move is None:
        return "start" if step.parent is None else "set up by hand" if step.is_staged else "luck"
    seat = scene.view.seat
    seen = bool(step.events) and step.events[0].as_seen_by(seat) is step.events[0]
    mover = "luck" if step.seat in (None, CHANCE) else scene.names[step.seat or 0]
    return f"{mover}: {step.move if seen or seat in (None, step.seat) else '(secret)'}"
